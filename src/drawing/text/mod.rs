//! The board's picture: laid out once for a size, then painted for each frame and asked about clicks.

mod net;
mod tiles;

use super::canvas::{Canvas, Spot};
use super::scene::Scene;
use super::theme::{QUIET, Theme};
use crate::y_core::{Board, Cell, Point};
use net::Net;
use tiles::Tiles;

#[derive(Clone, Debug)]
pub enum Picture {
    Tiles(Tiles),
    Net(Net),
}

impl Picture {
    /// The largest true picture that fits the room, or else the smallest true one, to be scrolled.
    pub fn new(board: &Board, theme: Theme, room: Spot) -> Self {
        // A board file may have tiles too small for any screen; its net can always be drawn.
        let tiles = (theme == Theme::Tiles).then(|| Tiles::new(board, room)).flatten();
        tiles.map_or_else(|| Self::Net(Net::new(board, room, true)), Self::Tiles)
    }

    /// A picture that fits the room even if detail is lost.
    pub fn preview(board: &Board, theme: Theme, room: Spot) -> Self {
        if theme == Theme::Tiles {
            Self::Tiles(Tiles::preview(board, room))
        } else {
            Self::Net(Net::new(board, room, false))
        }
    }

    pub fn size(&self) -> Spot {
        match self {
            Self::Tiles(tiles) => tiles.size(),
            Self::Net(net) => net.size,
        }
    }

    /// The character at the middle of a cell.
    pub fn spot(&self, cell: Cell) -> Spot {
        match self {
            Self::Tiles(tiles) => tiles.spot(cell),
            Self::Net(net) => net.spots[cell.index()],
        }
    }

    pub fn cell_at(&self, spot: Spot) -> Option<Cell> {
        match self {
            Self::Tiles(tiles) => tiles.cell_at(spot),
            Self::Net(net) => net.cell_at(spot),
        }
    }

    /// Paints with the picture's top left at `origin`.
    pub fn paint(&self, canvas: &mut Canvas, origin: Spot, scene: &Scene, theme: Theme) {
        match self {
            Self::Tiles(tiles) => tiles.paint(canvas, origin, scene),
            Self::Net(net) => net.paint(canvas, origin, scene, theme),
        }
    }
}

fn shifted(spot: Spot, origin: Spot) -> Spot {
    (spot.0 + origin.0, spot.1 + origin.1)
}

/// Writes a row's number so that it ends just before a column.
fn row_number(canvas: &mut Canvas, origin: Spot, (before, y): Spot, row: usize) {
    let number = (row + 1).to_string();
    canvas.text(shifted(((before - 1 - number.len() as i32).max(0), y), origin), &number, QUIET);
}

/// How many pixels, which are half a character tall, a unit of the board takes across and down.
/// Small pictures may stretch sideways a little, since every column helps them.
fn fitting_scale(board: &Board, extent: Point, room: Point) -> Point {
    let (across, down) = (room.x.max(1.0) / extent.x, room.y.max(1.0) / extent.y);
    let stretch = if down * board.mean_spacing() < 7.0 { 1.2 } else { 1.08 };
    Point::new(across.min(down * stretch), down.min(across * 1.05))
}
