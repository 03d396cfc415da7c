//! The order of play, which is written here and nowhere else.
//!
//! ```text
//! move        1  2  3  4  5  6
//! standard    A  B  A  B  A  B
//! handicap 3  A  A  A  B  A  B
//! Master Y    A  B  B  A  A  B
//! ```

use super::{Player, Rules};

/// How many moves each turn has. A swap counts as a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turns {
    first: usize,
    later: usize,
}

/// Where a move stands in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// From 1.
    pub turn: usize,
    /// Which of the turn's stones it is, from 1, and how many the turn has.
    pub stone: usize,
    pub stones: usize,
}

impl Turns {
    pub(super) fn from_the_start(rules: Rules) -> Self {
        Self { first: rules.first_turn(), later: rules.later_turn() }
    }

    /// For a game that is taken up after its opening turn.
    pub(super) fn all_alike(rules: Rules) -> Self {
        Self { first: rules.later_turn(), later: rules.later_turn() }
    }

    /// The first move is number 1, and number 0 stands in a turn 0 before the game.
    pub fn place_of(self, number: usize) -> Place {
        match number.checked_sub(self.first + 1) {
            None => Place { turn: number.min(1), stone: number, stones: self.first },
            Some(past) => {
                Place { turn: 2 + past / self.later, stone: 1 + past % self.later, stones: self.later }
            }
        }
    }
}

impl Place {
    pub fn player(self) -> Player {
        if self.turn % 2 == 1 { Player::First } else { Player::Second }
    }

    /// This stone, and those that follow it in its turn.
    pub fn stones_left(self) -> usize {
        self.stones + 1 - self.stone
    }

    pub fn ends_turn(self) -> bool {
        self.stone == self.stones
    }

    /// The first turn is played off the clock, and every later one earns the increment as it ends.
    pub fn earns_increment(self) -> bool {
        self.turn > 1 && self.ends_turn()
    }
}
