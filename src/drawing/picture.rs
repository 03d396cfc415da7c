//! A board laid out for the terminal: in pixels where it has them, and otherwise in text.

use super::canvas::{Canvas, Spot};
use super::scene::Scene;
use super::shape::Shape;
use super::smooth::{self, CharSize};
use super::text;
use super::theme::Theme;
use crate::y_core::Cell;

#[derive(Clone, Debug)]
pub enum Picture {
    Smooth(Box<smooth::Picture>),
    Text(Box<text::Picture>),
}

impl Picture {
    /// The largest true picture that fits the room, or else the smallest true one, to be scrolled.
    pub fn new(shape: &Shape, theme: Theme, pixels: Option<CharSize>, room: Spot) -> Self {
        match pixels.and_then(|char_size| smooth::Picture::new(shape, char_size, room)) {
            Some(picture) => Self::Smooth(Box::new(picture)),
            None => Self::Text(Box::new(text::Picture::new(shape, theme, room))),
        }
    }

    /// A picture that fits the room even if detail is lost.
    pub fn preview(shape: &Shape, theme: Theme, pixels: Option<CharSize>, room: Spot) -> Self {
        match pixels {
            Some(char_size) => Self::Smooth(Box::new(smooth::Picture::preview(shape, char_size, room))),
            None => Self::Text(Box::new(text::Picture::preview(shape, theme, room))),
        }
    }

    /// In columns and rows.
    pub fn size(&self) -> Spot {
        match self {
            Self::Smooth(picture) => picture.size(),
            Self::Text(picture) => picture.size(),
        }
    }

    /// The character at the middle of a cell.
    pub fn spot(&self, cell: Cell) -> Spot {
        match self {
            Self::Smooth(picture) => picture.spot(cell),
            Self::Text(picture) => picture.spot(cell),
        }
    }

    pub fn cell_at(&self, spot: Spot) -> Option<Cell> {
        match self {
            Self::Smooth(picture) => picture.cell_at(spot),
            Self::Text(picture) => picture.cell_at(spot),
        }
    }

    /// Paints with the picture's top left at `origin`.
    pub fn paint(&self, canvas: &mut Canvas, origin: Spot, scene: &Scene, has_true_color: bool) {
        match self {
            Self::Smooth(picture) => canvas.overlay(origin, picture.size(), picture.figures(scene)),
            Self::Text(picture) => picture.paint(canvas, origin, scene, has_true_color),
        }
    }
}
