//! Where the board and the panel stand. Drawing and clicks both ask here.

use ratatui::layout::Rect;

use crate::drawing::canvas::Spot;
use crate::drawing::smooth::CharSize;
use crate::drawing::theme::Theme;

pub const SMALLEST_WINDOW: Spot = (40, 14);
/// The columns of a panel under the board, and its fewest rows.
const STACKED_PANEL: Spot = (36, 16);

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

/// In a tall window the panel stands under the board, if the board can then be much wider.
fn is_stacked(window: Spot) -> bool {
    // A board is a little over twice as many columns wide as it is rows high.
    let board_width = |(columns, rows): Spot| columns.min(9 * rows / 4);
    5 * board_width(room_above_panel(window)) > 6 * board_width(room_beside_panel(window))
}

fn room_beside_panel(window: Spot) -> Spot {
    let (panel, gap) = panel_columns(window);
    ((window.0 - panel - gap).max(1), (window.1 - 1).max(1))
}

fn room_above_panel(window: Spot) -> Spot {
    (window.0, window.1 - 1 - STACKED_PANEL.1 - 1)
}

/// The most that the board's picture may take.
pub fn board_room(window: Spot) -> Spot {
    if is_stacked(window) { room_above_panel(window) } else { room_beside_panel(window) }
}

impl Layout {
    pub fn new(window: Spot, picture: Spot) -> Self {
        if is_stacked(window) { Self::stacked(window, picture) } else { Self::side_by_side(window, picture) }
    }

    /// The panel takes the rows that the board leaves.
    fn stacked(window: Spot, picture: Spot) -> Self {
        let room = board_room(window);
        let board_size = (picture.0.min(room.0), picture.1.min(room.1));
        let board_corner = ((room.0 - board_size.0) / 2, ((room.1 - board_size.1) / 4).min(4));
        let panel_corner = ((window.0 - STACKED_PANEL.0) / 2, board_corner.1 + board_size.1 + 1);
        let panel_size = (STACKED_PANEL.0, window.1 - 1 - panel_corner.1);
        Self { board_corner, board_size, panel_corner, panel_size }
    }

    /// The board and the panel stay together in the middle, however wide the window is.
    fn side_by_side(window: Spot, picture: Spot) -> Self {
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

#[test]
fn the_board_and_the_panel_share_any_window_without_overlapping() {
    for window in (40..220).step_by(3).flat_map(|columns| (14..90).map(move |rows| (columns, rows))) {
        let layout = Layout::new(window, board_room(window));
        let rect =
            |(x, y): Spot, (width, height): Spot| Rect::new(x as u16, y as u16, width as u16, height as u16);
        let (board, panel) =
            (rect(layout.board_corner, layout.board_size), rect(layout.panel_corner, layout.panel_size));
        let above_footer = rect((0, 0), (window.0, window.1 - 1));
        assert!(
            !board.intersects(panel) && above_footer.union(board).union(panel) == above_footer,
            "{window:?}"
        );
        assert!(panel.width >= 21 && panel.height >= 13, "{window:?}");
    }
    assert_eq!((board_room((80, 24)), board_room((60, 60))), ((58, 23), (60, 42)));
}
