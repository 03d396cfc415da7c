//! The boards that can be generated, one generator a file.

mod mudcrack;
mod official;
mod rings;
mod triangle;

use super::{BoardError, BoardErrorKind};

/// Which kind of board a [`Board`](super::Board) is. `size` counts the cells on a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// A triangle of hexagons.
    Triangle {
        /// 2 to 26, or up to 37 for the triangle that holds a game of Hex.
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

/// A kind of board, before its size is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Triangle,
    Official,
    Mudcrack,
    /// A triangle with two of its corners filled, which leaves the game of Hex.
    Hex,
}

impl Family {
    /// The families that `--topology` and a save's `topology` name.
    pub const TOPOLOGIES: [Self; 3] = [Self::Triangle, Self::Official, Self::Mudcrack];

    pub fn key(self) -> &'static str {
        match self {
            Self::Triangle => "triangle",
            Self::Official => "official",
            Self::Mudcrack => "mudcrack",
            Self::Hex => "hex",
        }
    }

    pub fn parse_topology(text: &str) -> Option<Self> {
        Self::TOPOLOGIES.into_iter().find(|family| text.trim().eq_ignore_ascii_case(family.key()))
    }

    pub fn sizes(self) -> Vec<usize> {
        match self {
            Self::Triangle => (2..=26).collect(),
            Self::Official => (3..=25).step_by(2).collect(),
            Self::Mudcrack => (5..=19).collect(),
            Self::Hex => (2..=19).collect(),
        }
    }

    pub fn default_size(self) -> usize {
        match self {
            Self::Triangle => 11,
            Self::Official | Self::Mudcrack => 9,
            Self::Hex => 7,
        }
    }

    pub fn check(self, size: usize) -> Result<(), BoardError> {
        let sizes = self.sizes();
        if sizes.contains(&size) {
            return Ok(());
        }
        let subject = match self {
            Self::Hex => "the size of Hex".to_owned(),
            _ => format!("the {} board's size", self.key()),
        };
        let odd = if self == Self::Official { "odd, " } else { "" };
        let (low, high) = (sizes[0], sizes[sizes.len() - 1]);
        let message = format!("{subject} must be {odd}from {low} to {high}, not {size}");
        Err(BoardError::new(BoardErrorKind::Size, message))
    }
}

/// Both are counted from 0: `(2, 2)` is `c3`. Only the hidden frame of Hex goes past `z`, with `za`, `zb` and
/// so on, which keeps the names in order.
fn cell_name(letter: usize, number: usize) -> String {
    format!("{}{}{}", "z".repeat(letter / 26), char::from(b'a' + (letter % 26) as u8), number + 1)
}
