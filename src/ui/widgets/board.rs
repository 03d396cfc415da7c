//! The board on any screen: its picture, its cursor, its scrolling and its clicks.

use ratatui::style::Style;

use super::cursor::{Cursor, Direction};
use super::layout::{Layout, Panel, Space, Window};
use super::pointer::Pointer;
use crate::drawing::canvas::{Canvas, Spot, width};
use crate::drawing::shape::Shape;
use crate::drawing::{Picture, Scene};
use crate::y_core::{Cell, Position};

/// A preview narrower than this shows nothing worth seeing.
const NARROWEST_PREVIEW: i32 = 16;

/// Shows any position on one board, beside a panel.
#[derive(Clone)]
pub struct BoardView {
    shape: Shape,
    window: Window,
    panel: Panel,
    picture: Picture,
    cursor: Cursor,
    /// How much of the picture is out of sight to the left and above.
    scroll: Spot,
}

/// What the mouse did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// It clicked a cell, which now has the cursor.
    Clicked,
    /// It moved the cursor or the picture.
    Steered,
    Missed,
}

impl BoardView {
    /// The cursor starts on the last stone, or else on the empty cell nearest to the middle.
    pub fn new(position: &Position, window: Window, panel: Panel) -> Self {
        let shape = Shape::of(position);
        let cursor = match position.moves().iter().rev().find_map(|mv| mv.cell()) {
            Some(last) => Cursor::at(&shape, last),
            None => Cursor::central(&shape, |cell| position.stone(cell).is_none()),
        };
        let picture = Picture::new(
            &shape,
            window.theme,
            window.pixels(),
            Space { window: window.size, panel }.board_room(),
        );
        let mut view = Self { shape, window, panel, picture, cursor, scroll: (0, 0) };
        view.scroll_to_cursor();
        view
    }

    /// Lays the picture out again, if the window or the panel has changed.
    pub fn fit(&mut self, window: Window, panel: Panel) {
        // Colours are chosen when painting, and need no new layout.
        self.window.has_true_color = window.has_true_color;
        if (self.window, self.panel) != (window, panel) {
            (self.window, self.panel) = (window, panel);
            self.picture = Picture::new(
                &self.shape,
                window.theme,
                window.pixels(),
                Space { window: window.size, panel }.board_room(),
            );
            self.scroll_to_cursor();
        }
    }

    pub fn layout(&self) -> Layout {
        Layout::new(Space { window: self.window.size, panel: self.panel }, self.picture.size())
    }

    pub fn has_panel(&self) -> bool {
        self.panel != Panel::Hidden
    }

    /// The cell under the cursor.
    pub fn cursor(&self) -> Cell {
        self.cursor.cell
    }

    /// False only for the frame round a game of Hex.
    pub fn shows(&self, cell: Cell) -> bool {
        self.shape.shows(cell)
    }

    pub fn cursor_name(&self) -> &str {
        self.shape.board().name(self.cursor.cell)
    }

    /// The cell with this name, unless it is hidden.
    pub fn cell(&self, name: &str) -> Option<Cell> {
        self.shape.board().cell(name).filter(|&cell| self.shows(cell))
    }

    /// In order.
    pub fn names_beginning(&self, first: char) -> impl Iterator<Item = &str> {
        self.shape
            .cells()
            .map(|cell| self.shape.board().name(cell))
            .filter(move |name| name.starts_with(first))
    }

    pub fn begins_a_name(&self, first: char) -> bool {
        self.names_beginning(first).next().is_some()
    }

    /// Whether some of the picture is out of sight.
    pub fn scrolls(&self) -> bool {
        self.hidden() != (0, 0)
    }

    pub fn point_at(&mut self, cell: Cell) {
        if cell != self.cursor.cell && self.shape.shows(cell) {
            self.cursor = Cursor::at(&self.shape, cell);
            self.scroll_to_cursor();
        }
    }

    pub fn step(&mut self, direction: Direction) {
        self.cursor = self.cursor.moved(&self.shape, direction);
        self.scroll_to_cursor();
    }

    pub fn touch(&mut self, pointer: Pointer) -> Touch {
        let (Pointer::Hover(spot) | Pointer::Click(spot) | Pointer::Wheel(spot, _)) = pointer;
        let Some(spot) = self.layout().within_board(spot) else { return Touch::Missed };
        if let Pointer::Wheel(_, direction) = pointer {
            self.scroll_by(direction, (4, 2));
            return Touch::Steered;
        }
        let is_click = matches!(pointer, Pointer::Click(_));
        if let Some(direction) = self.arrow_at(spot).filter(|_| is_click) {
            let (columns, rows) = self.layout().board_size;
            self.scroll_by(direction, (columns / 2, rows / 2));
            return Touch::Steered;
        }
        let Some(cell) = self.picture.cell_at((spot.0 + self.scroll.0, spot.1 + self.scroll.1)) else {
            return Touch::Missed;
        };
        // Unlike the keys, this does not scroll: the picture holds still under the pointer.
        self.cursor = Cursor::at(&self.shape, cell);
        if is_click { Touch::Clicked } else { Touch::Steered }
    }

    /// Draws a scene with the cursor, in the board's place on a canvas that fills the window.
    pub fn draw(&self, canvas: &mut Canvas, scene: Scene) {
        self.draw_still(canvas, Scene { cursor: Some(self.cursor.cell), ..scene });
    }

    /// The same without the cursor.
    pub fn draw_still(&self, canvas: &mut Canvas, scene: Scene) {
        let layout = self.layout();
        let canvas = &mut canvas.part(layout.board_corner, layout.board_size);
        let scene = Scene { shape: self.shape.clone(), ..scene };
        self.picture.paint(canvas, (-self.scroll.0, -self.scroll.1), &scene, self.window.has_true_color);
        for (_, spot, label) in self.arrows() {
            canvas.text(spot, label, Style::reset().reversed());
        }
    }

    /// The signs at the edges beyond which there is more to see.
    fn arrows(&self) -> impl Iterator<Item = (Direction, Spot, &'static str)> {
        let ((left, above), hidden) = (self.scroll, self.hidden());
        let (columns, rows) = self.layout().board_size;
        Direction::ALL.into_iter().filter_map(move |direction| {
            let (has_more, spot, label) = match direction {
                Direction::Left => (left > 0, (0, rows / 2), "◄"),
                Direction::Right => (left < hidden.0, (columns - 1, rows / 2), "►"),
                Direction::Up => (above > 0, (0, 0), "▲ more"),
                Direction::Down => (above < hidden.1, (columns - 6, rows - 1), "▼ more"),
            };
            has_more.then_some((direction, spot, label))
        })
    }

    fn arrow_at(&self, (x, y): Spot) -> Option<Direction> {
        let covers =
            |&(_, spot, label): &(_, Spot, &str)| y == spot.1 && (0..width(label)).contains(&(x - spot.0));
        self.arrows().find(covers).map(|(direction, ..)| direction)
    }

    /// Keeps the cursor a quarter of the view away from its edges.
    fn scroll_to_cursor(&mut self) {
        let (spot, shown) = (self.picture.spot(self.cursor.cell), self.layout().board_size);
        let follow =
            |scroll: i32, at: i32, shown: i32| scroll.min(at - shown / 4).max(at + shown / 4 + 1 - shown);
        self.scroll_to((follow(self.scroll.0, spot.0, shown.0), follow(self.scroll.1, spot.1, shown.1)));
    }

    fn scroll_by(&mut self, direction: Direction, (columns, rows): Spot) {
        let (across, down) = direction.step();
        self.scroll_to((self.scroll.0 + across * columns, self.scroll.1 + down * rows));
    }

    fn scroll_to(&mut self, (x, y): Spot) {
        let hidden = self.hidden();
        self.scroll = (x.clamp(0, hidden.0), y.clamp(0, hidden.1));
    }

    /// How many columns and rows of the picture do not fit.
    fn hidden(&self) -> Spot {
        let (whole, shown) = (self.picture.size(), self.layout().board_size);
        (whole.0 - shown.0, whole.1 - shown.1)
    }
}

/// Draws a whole board in the middle of a canvas, without a cursor.
pub fn preview(canvas: &mut Canvas, scene: &Scene, window: Window) {
    if canvas.width() >= NARROWEST_PREVIEW {
        let room = (canvas.width(), canvas.height());
        let picture = Picture::preview(&scene.shape, window.theme, window.pixels(), room);
        let (columns, rows) = picture.size();
        picture.paint(canvas, ((room.0 - columns) / 2, (room.1 - rows) / 2), scene, window.has_true_color);
    }
}
