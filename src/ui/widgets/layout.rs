//! Where the board and the panel stand. Drawing and clicks both ask here.

use ratatui::layout::Rect;

use crate::drawing::canvas::Spot;
use crate::drawing::smooth::CharSize;
use crate::drawing::theme::Theme;

pub const SMALLEST_WINDOW: Spot = (40, 14);
/// The columns of a panel under the board, and its fewest rows.
const STACKED_PANEL: Spot = (36, 16);

/// Between the panel and the edge of the window.
const MARGIN: i32 = 1;
/// What the default board needs to be whole.
const DEFAULT_BOARD_COLUMNS: i32 = 23;

/// The terminal, as far as drawing cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// Columns and rows.
    pub size: Spot,
    pub theme: Theme,
    /// Whether the terminal has announced 24-bit colour.
    pub has_true_color: bool,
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

/// What stands with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Hidden,
    /// In a narrow window it gives way, so that the default board is whole.
    Usual,
    /// It keeps its width, for a lesson's text.
    Wide,
    /// It also keeps its place, while boards of different sizes come and go.
    Fixed,
}

/// A window's columns and rows, to be shared between a board and a panel.
#[derive(Clone, Copy)]
pub struct Space {
    pub window: Spot,
    pub panel: Panel,
}

impl Space {
    /// The most that the board's picture may take.
    pub fn board_room(self) -> Spot {
        match self.panel {
            Panel::Hidden => (self.window.0, (self.window.1 - 1).max(1)),
            _ if self.is_stacked() => self.room_above_panel(),
            _ => self.room_beside_panel(),
        }
    }

    /// The panel's width, and the gap before it.
    fn panel_columns(self) -> (i32, i32) {
        match self.window.0 {
            columns @ ..100 if self.panel == Panel::Usual => {
                ((columns - DEFAULT_BOARD_COLUMNS - 1 - MARGIN).clamp(15, 20), 1)
            }
            ..100 => (20, 1),
            100..140 => (25, 2),
            _ => (30, 4),
        }
    }

    /// In a tall window the panel stands under the board, if the board can then be much wider.
    fn is_stacked(self) -> bool {
        // A board is a little over twice as many columns wide as it is rows high.
        let board_width = |(columns, rows): Spot| columns.min(9 * rows / 4);
        5 * board_width(self.room_above_panel()) > 6 * board_width(self.room_beside_panel())
    }

    fn room_beside_panel(self) -> Spot {
        let (panel, gap) = self.panel_columns();
        ((self.window.0 - panel - gap - MARGIN).max(1), (self.window.1 - 1).max(1))
    }

    fn room_above_panel(self) -> Spot {
        (self.window.0, self.window.1 - 1 - STACKED_PANEL.1 - 1)
    }
}

impl Layout {
    pub fn new(space: Space, picture: Spot) -> Self {
        let room = space.board_room();
        let board_size = (picture.0.min(room.0), picture.1.min(room.1));
        match space.panel {
            Panel::Hidden => {
                let board_corner = ((room.0 - board_size.0) / 2, (room.1 - board_size.1) / 2);
                Self { board_corner, board_size, panel_corner: (0, 0), panel_size: (0, 0) }
            }
            _ if space.is_stacked() => Self::stacked(space, board_size),
            _ => Self::side_by_side(space, board_size),
        }
    }

    /// The panel takes the rows that the board leaves.
    fn stacked(space: Space, board_size: Spot) -> Self {
        let (window, room) = (space.window, space.board_room());
        let board_corner = ((room.0 - board_size.0) / 2, ((room.1 - board_size.1) / 4).min(4));
        let panel_corner = ((window.0 - STACKED_PANEL.0) / 2, board_corner.1 + board_size.1 + 1);
        let panel_size = (STACKED_PANEL.0, window.1 - 1 - panel_corner.1);
        Self { board_corner, board_size, panel_corner, panel_size }
    }

    /// The board and the panel stay together in the middle, however wide the window is.
    fn side_by_side(space: Space, board_size: Spot) -> Self {
        let (room, (panel, gap)) = (space.board_room(), space.panel_columns());
        let spare = room.0 - board_size.0;
        if space.panel == Panel::Fixed {
            // The widest board that these rows could hold.
            let widest = room.0.min(5 * room.1 / 2).max(board_size.0);
            let left = (room.0 - widest) / 2;
            let board_corner = (left + (widest - board_size.0) / 2, (room.1 - board_size.1) / 2);
            let (panel_corner, panel_size) = ((left + widest + gap, MARGIN), (panel, room.1 - MARGIN));
            return Self { board_corner, board_size, panel_corner, panel_size };
        }
        let breathing = (spare / 3).min(6);
        let board_corner = ((spare - breathing) / 2, (room.1 - board_size.1) / 2);
        let top = board_corner.1.min(room.1 - 28).max(MARGIN);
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
        let space = Space { window, panel: Panel::Usual };
        let layout = Layout::new(space, space.board_room());
        let rect =
            |(x, y): Spot, (width, height): Spot| Rect::new(x as u16, y as u16, width as u16, height as u16);
        let (board, panel) =
            (rect(layout.board_corner, layout.board_size), rect(layout.panel_corner, layout.panel_size));
        let above_footer = rect((0, 0), (window.0, window.1 - 1));
        assert!(
            !board.intersects(panel) && above_footer.union(board).union(panel) == above_footer,
            "{window:?}"
        );
        assert!(panel.width >= if window.0 < 45 { 15 } else { 20 } && panel.height >= 12, "{window:?}");
        assert!(panel.top() > 0 && panel.right() < above_footer.right(), "{window:?}");
    }
    let room = |window| Space { window, panel: Panel::Usual }.board_room();
    assert_eq!([(80, 24), (60, 60), SMALLEST_WINDOW].map(room), [(58, 23), (60, 42), (23, 13)]);
}
