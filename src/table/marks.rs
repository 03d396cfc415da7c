//! A game's dates and id, and whether it was aided or only studied.

use super::command::Source;
use super::document::Document;
use crate::date::Date;
use crate::record::Record;
use crate::y_core::Game;

pub(super) struct Marks {
    /// As of the last command.
    stage: Stage,
    /// Once both hold, the computer has moved for a person, or a person has taken its moves over.
    computer_has_moved: bool,
    seats_have_changed: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Stage {
    moves: usize,
    is_over: bool,
}

impl Stage {
    fn of(game: &Game) -> Self {
        Self { moves: game.tree()[game.end()].depth, is_over: game.is_over() }
    }
}

impl Marks {
    /// A game that comes finished from outside the data folder was not played here.
    pub fn new(record: &mut Record, source: Source) -> Self {
        let stage = Stage::of(&record.game);
        record.is_studied |= stage.is_over && matches!(source, Source::File | Source::Prepared);
        let is_the_computers = |number| record.is_computer(record.game.start().player_of_move(number));
        Self {
            // Moves that come with a new game are being played now.
            stage: if source == Source::New { Stage::default() } else { stage },
            computer_has_moved: (1..=stage.moves).any(is_the_computers),
            seats_have_changed: false,
        }
    }

    pub fn note_computers_move(&mut self) {
        self.computer_has_moved = true;
    }

    pub fn note_change_of_seats(&mut self, game: &Game) {
        self.seats_have_changed |= Stage::of(game).moves > 0;
    }

    pub fn follow(&mut self, document: &mut Document, shows_advice: bool, now: Date) {
        let stage = Stage::of(document.game());
        let before = std::mem::replace(&mut self.stage, stage);
        let is_aided = shows_advice || (self.computer_has_moved && self.seats_have_changed);
        if is_aided && !(before.is_over && stage.is_over) && !document.record().is_aided {
            document.mark_as_aided();
        }
        if stage != before {
            let record = document.edit();
            if !record.is_studied {
                record.started.get_or_insert(now.to_the_second());
                record.id.get_or_insert_with(|| format!("{:x}", now.instant().timestamp_micros()));
            }
            if stage.is_over != before.is_over {
                record.ended = stage.is_over.then(|| now.to_the_second());
            }
        }
    }
}
