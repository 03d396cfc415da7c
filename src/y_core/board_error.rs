//! Why a board cannot be made.

use std::fmt;

/// Why a board cannot be made. The text names the size, cell or link at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError {
    kind: BoardErrorKind,
    message: String,
}

/// What is wrong with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardErrorKind {
    /// There is no such board of that size, or it has too many cells.
    Size,
    /// A cell's name is not allowed, is used twice, or is not among the cells.
    Name,
    /// The graph is not a triangulated disc whose rim is the three sides.
    Shape,
}

impl BoardError {
    pub(super) fn new(kind: BoardErrorKind, message: String) -> Self {
        Self { kind, message }
    }

    /// What is wrong.
    pub fn kind(&self) -> BoardErrorKind {
        self.kind
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for BoardError {}
