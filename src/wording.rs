//! How boards and results are put into words for players.

use crate::y_core::{Ending, Game};

impl Game {
    /// The board's name, for a heading.
    pub(crate) fn title(&self) -> String {
        match self.hex_size() {
            Some(size) => format!("Hex in Y, {size} by {size}"),
            None => self.board().to_string(),
        }
    }
}

impl Ending {
    /// What follows "wins". A connection shows on the board and needs no words.
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::Connection => "",
            Self::Resignation => " by resignation",
            Self::Time => " on time",
        }
    }
}
