//! All that the list and the standings need of one game.

use std::hash::BuildHasher;

use serde::{Deserialize, Serialize};

use super::person;
use crate::date::Date;
use crate::record::Record;
use crate::text;
use crate::y_core::{Player, Rules, Setup};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Summary {
    pub players: [String; 2],
    /// Whether each is a person who gave a name.
    is_named: [bool; 2],
    /// The rules and the board.
    pub title: String,
    pub moves: usize,
    /// Whether the first player won, and how the game ended.
    result: Option<(bool, String)>,
    pub(super) started: Option<Date>,
    pub(super) ended: Option<Date>,
    pub(super) would_count: bool,
    /// `aided`, `studied` or `strict`.
    pub mark: Option<String>,
    /// The handicap, if nothing else sets the game apart from standard Y on equal clocks.
    pub(super) plain_with_stones: Option<usize>,
    /// The same for all copies of a game that has an id.
    pub(super) identity: Option<u64>,
    /// The same for two games with the same board and moves.
    pub(super) fingerprint: u64,
}

impl Summary {
    pub fn of(record: &Record) -> Self {
        let (game, start) = (&record.game, record.game.start());
        let moves = Vec::from_iter(game.moves().into_iter().map(|mv| game.board().move_name(mv)));
        let is_plain = matches!(start.rules(), Rules::Standard | Rules::Handicap(_))
            && start.as_setup() == Setup::default()
            && !game.has_time_odds();
        let hasher = foldhash::quality::FixedState::default();
        Self {
            players: Player::BOTH.map(|player| record.name(player).to_owned()),
            is_named: Player::BOTH.map(|player| person::in_seat(record, player).is_some()),
            title: game.title(),
            moves: moves.len(),
            result: game.outcome().map(|won| (won.player == Player::First, won.by.key().to_owned())),
            started: record.started,
            ended: record.ended,
            would_count: person::would_count(record),
            mark: mark_of(record).map(str::to_owned),
            plain_with_stones: is_plain.then_some(start.rules().handicap()),
            identity: record.id.as_ref().map(|id| hasher.hash_one((id, record.started.map(Date::instant)))),
            fingerprint: hasher.hash_one((game.title(), moves)),
        }
    }

    pub fn name(&self, player: Player) -> &str {
        &self.players[usize::from(player == Player::Second)]
    }

    /// The names of those who are people.
    pub fn people(&self) -> impl Iterator<Item = &str> {
        self.players.iter().zip(self.is_named).filter_map(|(name, is_named)| is_named.then_some(&**name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.people().any(|it| person::is_same(it, name))
    }

    pub fn winner(&self) -> Option<Player> {
        self.result.as_ref().map(|&(first_won, _)| if first_won { Player::First } else { Player::Second })
    }

    /// `connection`, `resignation` or `time`.
    pub fn ending(&self) -> Option<&str> {
        self.result.as_ref().map(|(_, by)| &**by)
    }

    /// `Ada won`, or `3 moves so far`. `shown` may cut a name short.
    pub fn state(&self, shown: impl Fn(&str) -> String) -> String {
        match self.winner() {
            Some(winner) => format!("{} won", shown(self.name(winner))),
            None => format!("{} so far", text::count(self.moves, "move")),
        }
    }
}

/// Aid and study matter only where the game would otherwise count.
pub fn mark_of(record: &Record) -> Option<&'static str> {
    let has_people = person::both(record).is_some();
    let marks = [
        (record.is_studied && has_people, "studied"),
        (record.is_aided && has_people, "aided"),
        (record.is_strict, "strict"),
    ];
    marks.into_iter().find_map(|(applies, mark)| applies.then_some(mark))
}
