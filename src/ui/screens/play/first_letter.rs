//! A letter that may turn out to begin a cell's name, although it is also a key.
//!
//! One of the board's letters does what it always does. If a digit follows within a second, the
//! letter began a name after all: what it did is taken back, and the prompt opens with both. Only
//! what cannot be taken back, such as quitting or showing a hint, waits for the second to pass.

use std::time::Duration;

use super::action::Action;
use super::keeping::Keeping;
use crate::record::Record;
use crate::y_core::{Board, Cell};

/// How long a digit may take to follow its letter.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct FirstLetter {
    pub letter: char,
    pub time_left: Duration,
    pub meaning: Meaning,
}

/// What has become of the letter's meaning as a key.
pub enum Meaning {
    Waiting(Action),
    Done(Before),
}

/// What a letter may have changed, as it was. A dialog that it opened is simply closed.
pub struct Before {
    pub cursor: Cell,
    pub move_numbers: bool,
    /// Only if the letter changed the game.
    pub game: Option<Box<(Record, Keeping)>>,
}

impl FirstLetter {
    pub fn new(letter: char, meaning: Meaning) -> Self {
        Self { letter, time_left: PATIENCE, meaning }
    }

    /// Whether the game may yet be put back, so that the computer must not answer it.
    pub fn holds_the_game(&self) -> bool {
        matches!(&self.meaning, Meaning::Done(before) if before.game.is_some())
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.meaning, Meaning::Waiting(_))
    }

    /// When something is to happen without a key. For most letters nothing is, and idling costs nothing.
    pub fn deadline(&self) -> Option<Duration> {
        (self.is_waiting() || self.holds_the_game()).then_some(self.time_left)
    }
}

/// Whether some cell's name is this letter and a number.
pub fn begins_a_name(board: &Board, letter: char) -> bool {
    let is_number = |rest: &str| rest.starts_with(|c: char| c.is_ascii_digit());
    board.cells().any(|cell| board.name(cell).strip_prefix(letter).is_some_and(is_number))
}
