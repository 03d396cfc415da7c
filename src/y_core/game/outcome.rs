//! How a game ends.

use std::fmt;
use std::str::FromStr;

use crate::y_core::{Color, Player, UnknownName};

/// How a game ended. As text it is `connection`, `resignation` or `time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// A chain joins all three sides: the winner's, or in misère the loser's.
    Connection,
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Time,
}

impl Ending {
    /// The name in files and `--json` output.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Connection => "connection",
            Self::Resignation => "resignation",
            Self::Time => "time",
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key())
    }
}

impl FromStr for Ending {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let endings = [Self::Connection, Self::Resignation, Self::Time];
        let found = endings.into_iter().find(|ending| text.trim().eq_ignore_ascii_case(ending.key()));
        found.ok_or_else(|| UnknownName::new(text, "connection, resignation or time"))
    }
}

/// Who won, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The winner.
    pub player: Player,
    /// The winner's stones.
    pub color: Color,
    /// How the game ended.
    pub by: Ending,
}

/// A loss off the board: by resignation or on time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Concession {
    pub loser: Player,
    pub by: Ending,
}
