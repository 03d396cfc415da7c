//! Where the cells stand in a picture, and how large its stones are. Units are those of `quadrants`.

mod bent;
mod lattice;

use super::quadrants::{Pixel, character_at, rectangle};
use crate::drawing::canvas::Spot;
use crate::drawing::geometry::{left_of, nearest_on_line, unit};
use crate::drawing::scene::{Dash, DashEnd};
use crate::drawing::shape::{Border, Shape};
use crate::y_core::{Cell, Point};

/// The width of the smallest stone: a single `●`.
pub(super) const BEAD: i32 = 1;
/// A stone up to this wide is no more than two rows high.
const SMALL_STONE: i32 = 4;
/// Cells are never further apart than this, however large the window.
const WIDEST_SPACING: i32 = 24;

/// What stands on the cells. A round stone can stand between two rows, and a letter cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pieces {
    Letters,
    Stones,
}

#[derive(Clone, Debug)]
pub(super) struct Plan {
    pub size: Spot,
    /// The cells that are drawn.
    pub cells: Vec<Cell>,
    /// By a cell's index, the middle of its stone.
    centres: Vec<Point>,
    /// The same before rounding. The rim follows these, and so stays smooth.
    exact: Vec<Point>,
    /// A stone's width in columns.
    pub stone: i32,
    /// How far the wood reaches beyond the middles of the outermost cells.
    pub reach: f64,
    /// How many columns of text fit on a cell, clear of the next.
    pub caption_width: i32,
    /// The width and height of a tile, where the cells stand too close for anything but bricks.
    brick: Option<Point>,
    /// Whether the cells stand on an even pitch, so that every link is level or at one slant.
    pub is_lattice: bool,
    /// Letters and numbers round the edge, where the cells do not show their names.
    pub coordinates: Vec<Coordinate>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Coordinate {
    /// Where its text starts.
    pub spot: Spot,
    pub line: Line,
}

/// A line of cells on the triangle or the rhombus, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    /// It is written on a border, given by its place in [`Shape::borders`].
    Letter {
        letter: usize,
        border: usize,
    },
    Row(usize),
}

impl Plan {
    /// The largest true plan that fits the room.
    pub fn fitting(shape: &Shape, room: Spot, pieces: Pieces) -> Option<Self> {
        match shape.board().triangle_size() {
            Some(_) => lattice::fitting(shape, room, pieces),
            None => bent::fitting(shape, room, pieces),
        }
    }

    /// The smallest true plan, for a room that none fits.
    pub fn scrolled(shape: &Shape, room: Spot, pieces: Pieces) -> Self {
        match shape.board().triangle_size() {
            Some(_) => lattice::smallest(shape, pieces),
            None => bent::smallest(shape, room),
        }
    }

    /// A plan that fits the room, even if cells must share characters.
    pub fn squeezed(shape: &Shape, room: Spot) -> Self {
        bent::squeezed(shape, room)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.centres[cell.index()]
    }

    pub fn exact(&self, cell: Cell) -> Point {
        self.exact[cell.index()]
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        character_at(self.centre(cell))
    }

    /// Where text of some width starts, to stand in the middle of a cell.
    pub fn caption_start(&self, cell: Cell, width: i32) -> Spot {
        ((self.centre(cell).x - f64::from(width) / 2.0).ceil() as i32, self.spot(cell).1)
    }

    /// The pixels that are a cell's own, whatever the shape of its faces: its brick, or else the characters
    /// of a small stone, which then has one colour behind it.
    pub fn core(&self, cell: Cell) -> impl Iterator<Item = Pixel> {
        let centre = self.centre(cell);
        let small_stone = Point::new(self.stone.into(), height(self.stone).into());
        let half =
            self.brick.unwrap_or(if self.stone <= SMALL_STONE { small_stone } else { Point::default() })
                * 0.5;
        let (mut low, mut high) = (centre - half, centre + half);
        if self.brick.is_none() {
            (low.y, high.y) = (2.0 * (low.y / 2.0).floor(), 2.0 * (high.y / 2.0).ceil());
        }
        rectangle(low, high)
    }

    pub fn is_beads(&self) -> bool {
        self.stone == BEAD
    }

    /// Whether a mark or a figure has room for a disc under it.
    pub fn has_discs(&self) -> bool {
        self.stone >= 6
    }

    /// Where a dashed line starts and ends: at the middle of a cell, or at the edge of the wood.
    pub fn ends_of(&self, dash: Dash, borders: &[Border]) -> (Point, Point) {
        let start = self.centre(dash.from);
        let border = match dash.to {
            DashEnd::Cell(cell) => return (start, self.centre(cell)),
            DashEnd::Border(border) => &borders[border],
        };
        // A border runs clockwise and `y` points down, so the outside is opposite to `left_of`.
        let beyond = |pair: &[Cell]| {
            let (from, to) = (self.exact(pair[0]), self.exact(pair[1]));
            [from, to].map(|end| end - left_of(unit(to - from)) * self.reach)
        };
        let edge: Vec<Point> = border.cells.windows(2).flat_map(beyond).collect();
        (start, nearest_on_line(&edge, start).unwrap_or(start))
    }

    pub fn radius(&self) -> f64 {
        radius(self.stone)
    }
}

/// The widest stone that leaves some wood between cells so far apart.
fn stone_for(spacing: f64) -> i32 {
    match spacing {
        ..2.9 => BEAD,
        ..7.5 => ((0.85 * spacing) as i32).max(3),
        _ => (0.8 * spacing) as i32,
    }
}

/// A little more than half the width gives `▟██▙` over `▜██▛`, where exactly half would give a cross.
fn radius(stone: i32) -> f64 {
    match stone {
        BEAD => 0.6,
        3 => 1.5,
        _ => f64::from(stone) / 2.0 + 0.05,
    }
}

/// A stone's height in half rows. A bead takes its whole character.
fn height(stone: i32) -> i32 {
    stone.max(2)
}

fn reach(stone: i32) -> f64 {
    match stone {
        BEAD => 1.0,
        3 => 2.25,
        _ => f64::from(stone) / 2.0 + f64::from((stone + 2) / 5).max(1.0),
    }
}
