//! Where the board and the panel stand. Drawing and clicks both ask here.

use ratatui::layout::Rect;

use crate::drawing::canvas::Spot;
use crate::drawing::smooth::CharSize;
use crate::drawing::theme::Theme;

pub const SMALLEST_WINDOW: Spot = (40, 14);

/// The terminal, as far as drawing cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// Columns and rows.
    pub size: Spot,
    pub theme: Theme,
    /// Known only if the terminal can show pictures.
    pub char_size: Option<CharSize>,
}

impl Window {
    /// The other themes are always text.
    pub fn wants_pixels(self) -> bool {
        self.theme == Theme::Tiles
    }

    /// A character's size, if boards are to be drawn in pixels.
    pub fn pixels(self) -> Option<CharSize> {
        self.char_size.filter(|_| self.wants_pixels())
    }

    pub fn is_too_small(self) -> bool {
        self.size.0 < SMALLEST_WINDOW.0 || self.size.1 < SMALLEST_WINDOW.1
    }

    pub fn area(self) -> Rect {
        Rect::new(0, 0, self.size.0 as u16, self.size.1 as u16)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub board_corner: Spot,
    pub board_size: Spot,
    pub panel_corner: Spot,
    pub panel_size: Spot,
}

/// The panel's width, and the gap before it.
fn panel_columns(window: Spot) -> (i32, i32) {
    match window.0 {
        ..100 => (21, 1),
        100..140 => (25, 2),
        _ => (30, 4),
    }
}

/// The most that the board's picture may take.
pub fn board_room(window: Spot) -> Spot {
    let (panel, gap) = panel_columns(window);
    ((window.0 - panel - gap).max(1), (window.1 - 1).max(1))
}

impl Layout {
    /// The board and the panel stay together in the middle, however wide the window is.
    pub fn new(window: Spot, picture: Spot) -> Self {
        let (room, (panel, gap)) = (board_room(window), panel_columns(window));
        let board_size = (picture.0.min(room.0), picture.1.min(room.1));
        let spare = room.0 - board_size.0;
        let breathing = (spare / 3).min(6);
        let board_corner = ((spare - breathing) / 2, (room.1 - board_size.1) / 2);
        let top = if window.1 >= 30 { board_corner.1.min(room.1 - 28).max(1) } else { 0 };
        let panel_corner = (board_corner.0 + board_size.0 + breathing + gap, top);
        Self { board_corner, board_size, panel_corner, panel_size: (panel, room.1 - top) }
    }

    /// A place in the window as a place in the board's area, if it lies there.
    pub fn within_board(&self, (x, y): Spot) -> Option<Spot> {
        let (x, y) = (x - self.board_corner.0, y - self.board_corner.1);
        ((0..self.board_size.0).contains(&x) && (0..self.board_size.1).contains(&y)).then_some((x, y))
    }
}
