//! The two colours and the two players. A swap changes which player has which colour.

use std::fmt;
use std::str::FromStr;

use super::UnknownName;

/// The colour of a stone.
///
/// ```
/// use game_of_y::y_core::Color;
///
/// assert_eq!("w".parse(), Ok(Color::White));
/// assert_eq!(Color::White.other().to_string(), "Black");
/// ```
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
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    pub(crate) fn other_if(self, exchange: bool) -> Self {
        if exchange { self.other() } else { self }
    }

    /// The name in files and `--json` output.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }

    /// The initial in SGF and GTP.
    pub(crate) fn letter(self) -> &'static str {
        match self {
            Self::Black => "B",
            Self::White => "W",
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is = |name: &str| text.trim().eq_ignore_ascii_case(name);
        Self::BOTH.into_iter().find(|color| is(color.key()) || is(color.letter()))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}

impl FromStr for Color {
    type Err = UnknownName;

    /// Reads a colour's name or its initial, in either case.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        Self::parse(text).ok_or_else(|| UnknownName::new(text, "black or white"))
    }
}

/// One of the two people. A swap changes a player's colour, never the order of play.
///
/// ```
/// use game_of_y::y_core::Player;
///
/// assert_eq!("First".parse(), Ok(Player::First));
/// assert_eq!(Player::First.other().to_string(), "second");
/// ```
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
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|player| text.trim().eq_ignore_ascii_case(player.key()))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for Player {
    type Err = UnknownName;

    /// Reads `first` or `second`, in either case.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        Self::parse(text).ok_or_else(|| UnknownName::new(text, "first or second"))
    }
}
