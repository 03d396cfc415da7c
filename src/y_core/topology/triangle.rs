//! The triangle of hexagons.
//!
//! ```text
//!     a3
//!   a2  b2
//! a1  b1  c1
//! ```

use super::{Family, Topology, cell_name};
use crate::y_core::embedding::CORNERS;
use crate::y_core::{Board, BoardError, Cell, CellSpec, Side};

/// Letters and rows, from 0, of a triangle's cells in their sorted order.
pub(super) fn coords(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..size).flat_map(move |letter| (0..size - letter).map(move |row| (letter, row)))
}

pub(super) fn coords_around(
    (letter, row): (usize, usize),
    size: usize,
) -> impl Iterator<Item = (usize, usize)> {
    [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)]
        .into_iter()
        .filter_map(move |(right, up)| letter.checked_add_signed(right).zip(row.checked_add_signed(up)))
        .filter(move |(letter, row)| letter + row < size)
}

/// The letter and row so many steps clockwise along one side.
pub(super) fn coord_on_side(side: Side, step: usize, size: usize) -> (usize, usize) {
    match side {
        Side::Right => (step, size - 1 - step),
        Side::Bottom => (size - 1 - step, 0),
        Side::Left => (0, step),
    }
}

impl Board {
    /// The triangle with `size` cells on a side, from 2 to 26.
    pub fn triangle(size: usize) -> Result<Self, BoardError> {
        Family::Triangle.check(size)?;
        Self::triangle_of_any_size(size)
    }

    pub(crate) fn triangle_of_any_size(size: usize) -> Result<Self, BoardError> {
        let name = |(letter, row)| cell_name(letter, row);
        let [top, right, left] = CORNERS;
        let fraction = |steps: usize| steps as f64 / (size - 1) as f64;
        let cell = |coord: (usize, usize)| CellSpec {
            name: name(coord),
            neighbors: coords_around(coord, size).map(name).collect(),
            point: Some(
                (left + (right - left) * fraction(coord.0) + (top - left) * fraction(coord.1)).rounded(),
            ),
        };
        let cells: Vec<CellSpec> = coords(size).map(cell).collect();
        let sides =
            Side::ALL.map(|side| (0..size).map(|step| name(coord_on_side(side, step, size))).collect());
        Self::described(Topology::Triangle { size }, &cells, &sides)
    }

    /// The side length, if this is the triangle.
    pub(crate) fn triangle_size(&self) -> Option<usize> {
        match self.topology() {
            Topology::Triangle { size } => Some(size),
            _ => None,
        }
    }

    /// The cell with this one's letter for its row, and its row for its letter. Other boards have none.
    pub(crate) fn transposed(&self, cell: Cell) -> Option<Cell> {
        let (_, (letter, row)) = self.grid().nth(cell.index())?;
        self.cell(&cell_name(row, letter))
    }

    /// Each cell of the triangle with its letter and row, both from 0. Empty on other boards.
    pub(crate) fn grid(&self) -> impl Iterator<Item = (Cell, (usize, usize))> + use<> {
        self.cells().zip(coords(self.triangle_size().unwrap_or(0)))
    }
}
