//! The triangle of hexagons.
//!
//! ```text
//!     a3
//!   a2  b2
//! a1  b1  c1
//! ```

use super::{Family, Topology, cell_name};
use crate::y_core::embedding::CORNERS;
use crate::y_core::{Board, BoardError, Cell, CellSpec};

/// Letters and rows, from 0, of a triangle's cells in their sorted order.
pub(super) fn places(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..size).flat_map(move |letter| (0..size - letter).map(move |row| (letter, row)))
}

pub(super) fn places_around(
    (letter, row): (usize, usize),
    size: usize,
) -> impl Iterator<Item = (usize, usize)> {
    [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]
        .into_iter()
        .filter_map(move |(right, up)| letter.checked_add_signed(right).zip(row.checked_add_signed(up)))
        .filter(move |(letter, row)| letter + row < size)
}

/// The place so many steps clockwise along one side.
pub(super) fn place_on_side(side: usize, step: usize, size: usize) -> (usize, usize) {
    [(step, size - 1 - step), (size - 1 - step, 0), (0, step)][side]
}

impl Board {
    /// The triangle with `size` cells on a side, from 2 to 26.
    pub fn triangle(size: usize) -> Result<Self, BoardError> {
        Family::Triangle.check(size)?;
        let name = |(letter, row)| cell_name(letter, row);
        let [top, right, left] = CORNERS;
        let fraction = |steps: usize| steps as f64 / (size - 1) as f64;
        let cell = |place: (usize, usize)| CellSpec {
            name: name(place),
            neighbors: places_around(place, size).map(name).collect(),
            point: Some(
                (left + (right - left) * fraction(place.0) + (top - left) * fraction(place.1)).rounded(),
            ),
        };
        let cells: Vec<CellSpec> = places(size).map(cell).collect();
        let sides =
            [0, 1, 2].map(|side| (0..size).map(|step| name(place_on_side(side, step, size))).collect());
        Self::described(Topology::Triangle { size }, &cells, &sides)
    }

    /// The side length, if this is the triangle.
    pub(crate) fn triangle_size(&self) -> Option<usize> {
        match self.topology() {
            Topology::Triangle { size } => Some(size),
            _ => None,
        }
    }

    /// Each cell of the triangle with its letter and row, both from 0. Empty on other boards.
    pub(crate) fn grid(&self) -> impl Iterator<Item = (Cell, (usize, usize))> + use<> {
        self.cells().zip(places(self.triangle_size().unwrap_or(0)))
    }
}
