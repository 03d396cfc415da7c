//! The two games that an SGF file may hold, and which game of a file is wanted.

use std::num::NonZeroUsize;

use crate::input::{ReadError, ReadErrorKind};
use crate::text;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wanted {
    /// What the file holds, if it does not say.
    pub game: Option<SgfGame>,
    /// The game's place in a collection, from 0.
    pub index: usize,
}

impl Wanted {
    /// People count the games from 1.
    pub fn numbered(number: Option<NonZeroUsize>) -> Self {
        Self { game: None, index: number.map_or(0, |number| number.get() - 1) }
    }

    pub fn not_among(self, games: usize) -> ReadError {
        let cause = format!("there is no game {}: it holds {}", self.index + 1, text::count(games, "game"));
        ReadError::new(ReadErrorKind::InvalidValue, cause)
    }
}

/// The games that share SGF's `GM[11]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SgfGame {
    /// Y, on the triangle.
    Y,
    /// Hex, which is held as a position of Y: see [`Setup::hex`](crate::y_core::Setup::hex).
    Hex,
}

impl SgfGame {
    pub(crate) const ALL: [Self; 2] = [Self::Y, Self::Hex];

    /// The name in `--as`.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Y => "y",
            Self::Hex => "hex",
        }
    }

    /// The name in `RU`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Y => "Y",
            Self::Hex => "Hex",
        }
    }
}
