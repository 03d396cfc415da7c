//! The boards that can be generated, one generator a file.

mod mudcrack;
mod official;
mod rings;
mod triangle;

use super::BoardError;

/// Which kind of board a [`Board`](super::Board) is. `size` counts the cells on a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topology {
    /// A triangle of hexagons.
    Triangle {
        /// 2 to 26.
        size: usize,
    },
    /// The bent board with three pentagons.
    Official {
        /// Odd, 3 to 25.
        size: usize,
    },
    /// An irregular board.
    Mudcrack {
        /// 5 to 19.
        size: usize,
        /// Picks one of the boards of that size.
        seed: u64,
    },
    /// A board that was described cell by cell.
    Custom,
}

/// A generator, before its size is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Triangle,
    Official,
    Mudcrack,
}

impl Family {
    pub const ALL: [Self; 3] = [Self::Triangle, Self::Official, Self::Mudcrack];

    pub fn key(self) -> &'static str {
        ["triangle", "official", "mudcrack"][self as usize]
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|family| text.trim().eq_ignore_ascii_case(family.key()))
    }

    pub fn sizes(self) -> Vec<usize> {
        match self {
            Self::Triangle => (2..=26).collect(),
            Self::Official => (3..=25).step_by(2).collect(),
            Self::Mudcrack => (5..=19).collect(),
        }
    }

    pub fn default_size(self) -> usize {
        if self == Self::Triangle { 11 } else { 9 }
    }

    /// Only Mudcrack uses the seed.
    pub fn generate(self, size: usize, seed: u64) -> Result<super::Board, BoardError> {
        match self {
            Self::Triangle => super::Board::triangle(size),
            Self::Official => super::Board::official(size),
            Self::Mudcrack => super::Board::mudcrack(size, seed),
        }
    }

    pub fn check(self, size: usize) -> Result<(), BoardError> {
        let sizes = self.sizes();
        if sizes.contains(&size) {
            return Ok(());
        }
        let odd = if self == Self::Official { "odd, " } else { "" };
        let (name, low, high) = (self.key(), sizes[0], sizes[sizes.len() - 1]);
        Err(BoardError(format!("the {name} board's size must be {odd}from {low} to {high}, not {size}")))
    }
}

/// Both are counted from 0: `(2, 2)` is `c3`.
fn cell_name(letter: usize, number: usize) -> String {
    format!("{}{}", char::from(b'a' + letter as u8), number + 1)
}
