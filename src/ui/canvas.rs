//! A canvas that also notes what can be clicked, so one pass serves the eye and the mouse.

use std::ops::{Deref, DerefMut};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::action::Action;
use crate::drawing::canvas;
pub use crate::drawing::canvas::{Spot, shorten, width, wrap};

pub struct Canvas<'a> {
    canvas: canvas::Canvas<'a>,
    buttons: &'a mut Vec<(Rect, Action)>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, buttons: &'a mut Vec<(Rect, Action)>) -> Self {
        Self { canvas: canvas::Canvas::new(buffer), buttons }
    }

    pub fn part(&mut self, corner: Spot, size: Spot) -> Canvas<'_> {
        Canvas { canvas: self.canvas.part(corner, size), buttons: self.buttons }
    }

    pub fn below(&mut self, y: i32) -> Canvas<'_> {
        Canvas { canvas: self.canvas.below(y), buttons: self.buttons }
    }

    pub fn button(&mut self, corner: Spot, size: Spot, action: Action) {
        self.buttons.push((self.canvas.clip(corner, size), action));
    }

    /// Writes text that can be clicked.
    pub fn link(&mut self, spot: Spot, label: &str, style: Style, action: Action) -> i32 {
        self.button(spot, (width(label), 1), action);
        self.text(spot, label, style)
    }
}

impl<'a> Deref for Canvas<'a> {
    type Target = canvas::Canvas<'a>;

    fn deref(&self) -> &Self::Target {
        &self.canvas
    }
}

impl DerefMut for Canvas<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.canvas
    }
}
