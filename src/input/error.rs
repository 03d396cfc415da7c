//! Why a file was refused, and where.

use std::fmt;

use crate::y_core::IllegalMove;

/// Why a file's content was refused. The text names the place and the cause.
///
/// ```
/// use game_of_y::save::{self, ReadErrorKind};
/// use game_of_y::y_core::IllegalMove;
///
/// let error = save::read(b"(;SZ[5]\n;B[a3]\n;W[a3])").unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::IllegalMove(IllegalMove::Occupied));
/// assert_eq!(error.line(), Some(3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", self.place())]
pub struct ReadError {
    kind: ReadErrorKind,
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
}

/// What is wrong with a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// It is empty, cut short, or not JSON or SGF.
    Syntax,
    /// It holds another game, another program's data, or something that a game here cannot hold.
    Unsupported,
    /// It was saved by a newer release.
    NewerVersion,
    /// It is over a limit.
    TooLarge,
    /// A value is missing, or is not one that its key or property can have.
    InvalidValue,
    /// The board cannot be made.
    InvalidBoard,
    /// A move or a stone names no cell of the board.
    UnknownCell,
    /// A move is made by the wrong colour.
    OutOfTurn,
    /// A move breaks a rule.
    IllegalMove(IllegalMove),
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, line: None, column: None, cause: crate::text::printable(&cause.to_string()) }
    }

    pub(crate) fn too_large(cause: String) -> Self {
        Self::new(ReadErrorKind::TooLarge, cause)
    }

    pub(crate) fn of_kind(self, kind: ReadErrorKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(crate) fn in_column(self, column: usize) -> Self {
        Self { column: Some(column), ..self }
    }

    /// Puts words before the cause, such as the number of the move.
    pub(crate) fn prefixed(self, context: impl fmt::Display) -> Self {
        Self { cause: crate::text::printable(&format!("{context}{}", self.cause)), ..self }
    }

    /// What is wrong.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// The line at fault, from 1, unless the fault is in the file as a whole.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The column at fault, where JSON cannot be parsed.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    fn place(&self) -> String {
        match (self.line, self.column) {
            (Some(line), Some(column)) => format!("line {line}, column {column}: "),
            (Some(line), None) => format!("line {line}: "),
            (None, _) => String::new(),
        }
    }
}
