//! The small values that everything else speaks in.

use std::fmt;
use std::ops::{BitAnd, BitOr};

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

/// The colour of a stone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Color {
    /// Places the first stone of an ordinary game.
    #[default]
    Black,
    /// Places the second.
    White,
}

impl Color {
    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The other colour.
    pub fn other(self) -> Self {
        self.other_if(true)
    }

    pub(crate) fn other_if(self, exchange: bool) -> Self {
        Self::BOTH[self as usize ^ usize::from(exchange)]
    }

    /// The name in files and `--json` output.
    pub(crate) fn key(self) -> &'static str {
        ["black", "white"][self as usize]
    }

    /// The initial in SGF and GTP.
    pub(crate) fn letter(self) -> &'static str {
        ["B", "W"][self as usize]
    }

    /// Reads a name or its initial, in either case.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is = |name: &str| text.trim().eq_ignore_ascii_case(name);
        Self::BOTH.into_iter().find(|color| is(color.key()) || is(color.letter()))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Black", "White"][*self as usize])
    }
}

/// One of the two people. A swap changes a player's colour, never the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Makes the first move.
    First,
    /// Answers it.
    Second,
}

impl Player {
    /// First, then second.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The name in files, flags and `--json` output.
    pub(crate) fn key(self) -> &'static str {
        ["first", "second"][self as usize]
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|player| text.trim().eq_ignore_ascii_case(player.key()))
    }
}

/// What a player does in one turn.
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

/// One side of a board, as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// From the top corner to the bottom right.
    Right,
    /// From the bottom right corner to the bottom left.
    Bottom,
    /// From the bottom left corner to the top.
    Left,
}

impl Side {
    /// Clockwise from the top corner.
    pub const ALL: [Self; 3] = [Self::Right, Self::Bottom, Self::Left];
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["right", "bottom", "left"][*self as usize])
    }
}

/// A set of sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    /// All three: what a winning chain touches.
    pub const ALL: Self = Self(0b111);

    /// Whether the side is in the set.
    pub fn contains(self, side: Side) -> bool {
        !(self & side.into()).is_empty()
    }

    /// Whether the set has no side.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many sides are in the set.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The sides in the set, clockwise from the top corner.
    pub fn iter(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.contains(side))
    }
}

impl From<Side> for Sides {
    fn from(side: Side) -> Self {
        Self(1 << side as u8)
    }
}

impl BitOr for Sides {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Sides {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
