//! The part of a board that is drawn, and the borders round it.
//!
//! For Y that is the whole board. Hex is played on a triangle whose two far corners are filled with
//! stones. That frame is hidden, and the rest is turned over, so that a1 is where Hex players expect it:
//!
//! ```text
//!     X
//!   a2  b2       →     a1  b1
//! a1  b1  O              a2  b2
//! ```

use crate::y_core::{Board, Cell, Color, Point, Position, Side};

/// It changes only with the game, so a picture can be laid out for it once.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    board: Board,
    hex_size: Option<usize>,
    /// Each cell's letter and row, from 0. Empty unless the board is the triangle.
    grid: Vec<(usize, usize)>,
}

/// What gives a border its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    /// One of Y's three sides, which both players need.
    Side(Side),
    /// One of the two borders of Hex that this colour must join.
    Goal(Color),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Border {
    pub edge: Edge,
    /// Clockwise as drawn, from corner to corner.
    pub cells: Vec<Cell>,
}

impl Shape {
    pub fn of(position: &Position) -> Self {
        let board = position.board().clone();
        let grid = board.grid().map(|(_, place)| place).collect();
        Self { hex_size: position.hex_size(), board, grid }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side of the rhombus, if this is Hex.
    pub fn hex_size(&self) -> Option<usize> {
        self.hex_size
    }

    /// A cell's letter and row, both from 0, on the triangle and in Hex.
    pub fn letter_and_row(&self, cell: Cell) -> Option<(usize, usize)> {
        self.grid.get(cell.index()).copied()
    }

    /// False only for the frame of Hex.
    pub fn shows(&self, cell: Cell) -> bool {
        match (self.hex_size, self.letter_and_row(cell)) {
            (Some(size), Some((letter, row))) => letter < size && row < size,
            _ => true,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.board.cells().filter(|&cell| self.shows(cell))
    }

    pub fn neighbors(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.board.neighbors(cell).iter().copied().filter(|&other| self.shows(other))
    }

    /// Every pair of neighbours once, the lower cell first.
    pub fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.board.links().filter(|&(a, b)| self.shows(a) && self.shows(b))
    }

    /// Where a cell is drawn; `y` points up.
    pub fn point(&self, cell: Cell) -> Point {
        let point = self.board.point(cell);
        if self.hex_size.is_some() { Point::new(point.x, -point.y) } else { point }
    }

    /// The point midway between the corners.
    pub fn middle(&self) -> Point {
        let corners: Vec<Point> = self.borders().iter().map(|border| self.point(border.cells[0])).collect();
        corners.iter().fold(Point::default(), |sum, &corner| sum + corner) * (1.0 / corners.len() as f64)
    }

    /// The place in [`Self::borders`] of the border by which a colour reaches a side.
    pub fn border_towards(&self, side: Side, color: Color) -> usize {
        match (self.hex_size, side, color) {
            (None, Side::Right, _) | (Some(_), Side::Bottom, _) => 0,
            (None, Side::Bottom, _) | (Some(_), Side::Right, Color::White) => 1,
            (None, Side::Left, _) | (Some(_), Side::Right, Color::Black) => 2,
            (Some(_), Side::Left, _) => 3,
        }
    }

    /// Clockwise as drawn: Y's right, bottom and left, or the top, right, bottom and left of Hex.
    pub fn borders(&self) -> Vec<Border> {
        let Some(size) = self.hex_size else {
            let border = |side| Border { edge: Edge::Side(side), cells: self.board.side(side).to_vec() };
            return Side::ALL.map(border).into();
        };
        // Cells come by letter and then by row, so the rhombus is `size` runs of `size`.
        let cells: Vec<Cell> = self.cells().collect();
        let border = |color, place: &dyn Fn(usize) -> (usize, usize)| Border {
            edge: Edge::Goal(color),
            cells: (0..size).map(place).map(|(letter, row)| cells[letter * size + row]).collect(),
        };
        let last = size - 1;
        vec![
            border(Color::Black, &|step| (step, 0)),
            border(Color::White, &|step| (last, step)),
            border(Color::Black, &|step| (last - step, last)),
            border(Color::White, &|step| (0, last - step)),
        ]
    }
}
