//! Whether a result goes into a person's progress.

use std::collections::HashSet;

use super::event::Event;
use crate::record::Record;
use crate::y_core::{Game, Move, NodeId, Rules};

/// A game counts once, when it first ends, and only as it was played between one person and the computer.
pub(super) struct Scoring {
    can_count: bool,
    /// The moves that were made in the game itself. In a variation a person may move for both sides,
    /// so a game that has taken one over proves nothing.
    played: HashSet<NodeId>,
}

impl Scoring {
    pub fn new(record: &Record) -> Self {
        let game = &record.game;
        Self {
            can_count: !game.is_over() && !record.is_studied,
            played: game.tree().ancestors(game.end()).collect(),
        }
    }

    /// The last so many moves of the main line have just been made.
    pub fn note_played(&mut self, game: &Game, moves: usize) {
        self.played.extend(game.tree().ancestors(game.end()).take(moves));
    }

    /// Seating the computer before the first stone is just a way to start a game against it.
    pub fn note_change_of_seats(&mut self, record: &Record) {
        self.can_count &= record.game.moves().is_empty();
    }

    /// The result, if the game has just ended and counts. Levels measure the standard game alone.
    pub fn follow(&mut self, record: &Record) -> Option<Event> {
        let (game, start) = (&record.game, record.game.start());
        let outcome = game.outcome()?;
        let is_first_ending = std::mem::take(&mut self.can_count);
        let computer = record.computer.filter(|_| is_first_ending && start.rules() == Rules::Standard)?;
        let person = computer.player.other();
        let was_played = game.tree().ancestors(game.end()).all(|node| self.played.contains(&node));
        let is_persons_stone = |(number, mv)| mv != Move::Swap && start.player_of_move(number) == person;
        (was_played && (1..).zip(game.moves()).any(is_persons_stone)).then_some(Event::Counted {
            person,
            level: computer.level,
            is_auto: computer.is_auto,
            won: outcome.player == person,
        })
    }
}
