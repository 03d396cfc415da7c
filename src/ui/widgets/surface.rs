//! A canvas that also notes what can be clicked, so one pass serves the eye and the mouse.

use std::ops::{Deref, DerefMut};

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::drawing::canvas::{Canvas, Spot, width};

/// Parts of the window, each with the action that a click on it asks for.
pub struct Buttons<A>(Vec<(Rect, A)>);

impl<A> Default for Buttons<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A: Copy> Buttons<A> {
    /// Where buttons overlap, the one drawn last is on top.
    pub fn at(&self, (x, y): Spot) -> Option<A> {
        let position = Position::new(x as u16, y as u16);
        self.0.iter().rfind(|(area, _)| area.contains(position)).map(|&(_, action)| action)
    }
}

pub struct Surface<'a, A> {
    canvas: Canvas<'a>,
    buttons: &'a mut Buttons<A>,
}

impl<'a, A> Surface<'a, A> {
    pub fn new(canvas: Canvas<'a>, buttons: &'a mut Buttons<A>) -> Self {
        Self { canvas, buttons }
    }

    /// The same part of the window, with another kind of button.
    pub fn with_buttons<B>(self, buttons: &'a mut Buttons<B>) -> Surface<'a, B> {
        Surface { canvas: self.canvas, buttons }
    }

    /// Columns and rows.
    pub fn size(&self) -> Spot {
        (self.width(), self.height())
    }

    /// A part of this surface, with coordinates of its own.
    pub fn part(&mut self, corner: Spot, size: Spot) -> Surface<'_, A> {
        Surface { canvas: self.canvas.part(corner, size), buttons: self.buttons }
    }

    pub fn below(&mut self, y: i32) -> Surface<'_, A> {
        Surface { canvas: self.canvas.below(y), buttons: self.buttons }
    }

    pub fn button(&mut self, corner: Spot, size: Spot, action: A) {
        self.buttons.0.push((self.canvas.clip(corner, size), action));
    }

    /// Writes text that can be clicked, and returns the column after it.
    pub fn link(&mut self, spot: Spot, label: &str, style: Style, action: A) -> i32 {
        self.button(spot, (width(label), 1), action);
        self.text(spot, label, style)
    }
}

impl<'a, A> Deref for Surface<'a, A> {
    type Target = Canvas<'a>;

    fn deref(&self) -> &Self::Target {
        &self.canvas
    }
}

impl<A> DerefMut for Surface<'_, A> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.canvas
    }
}
