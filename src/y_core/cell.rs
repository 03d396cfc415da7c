//! Cells, and the moves that fill them.

/// A cell of one [`Board`](super::Board). Cells sort as their names do: by letter, then number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u16);

impl Cell {
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u16)
    }

    /// The cell's place in [`Board::cells`](super::Board::cells).
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// What a player does in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// Puts a stone on an empty cell.
    Place(Cell),
    /// The pie rule: the first stone stays as it is, and the players exchange colours.
    Swap,
}

impl Move {
    /// The cell that the move fills, if it fills one.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Place(cell) => Some(cell),
            Self::Swap => None,
        }
    }
}
