//! The mouse, in the few terms that screens need.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::cursor::Direction;
use crate::drawing::canvas::Spot;

/// Each has the pointer's place in the window.
#[derive(Clone, Copy, Debug)]
pub enum Pointer {
    Hover(Spot),
    Click(Spot),
    Wheel(Spot, Direction),
}

impl Pointer {
    pub fn from_event(mouse: MouseEvent) -> Option<Self> {
        let spot = (mouse.column.into(), mouse.row.into());
        match mouse.kind {
            MouseEventKind::Moved | MouseEventKind::Drag(_) => Some(Self::Hover(spot)),
            MouseEventKind::Down(MouseButton::Left) => Some(Self::Click(spot)),
            MouseEventKind::ScrollUp => Some(Self::Wheel(spot, Direction::Up)),
            MouseEventKind::ScrollDown => Some(Self::Wheel(spot, Direction::Down)),
            MouseEventKind::ScrollLeft => Some(Self::Wheel(spot, Direction::Left)),
            MouseEventKind::ScrollRight => Some(Self::Wheel(spot, Direction::Right)),
            MouseEventKind::Down(_) | MouseEventKind::Up(_) => None,
        }
    }

    /// Up or down, if the wheel was turned.
    pub fn vertical_wheel(self) -> Option<Direction> {
        match self {
            Self::Wheel(_, direction @ (Direction::Up | Direction::Down)) => Some(direction),
            _ => None,
        }
    }
}
