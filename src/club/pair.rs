//! Two people's record, and the handicap that it calls for.

use std::collections::HashMap;

use super::results::{Meeting, Results};
use crate::record::Record;
use crate::series::{Handicap, Series};
use crate::y_core::{ByPlayer, Player};

/// The seats are only a way to tell the two apart.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub wins: ByPlayer<u32>,
    /// The handicap of their last game, and their results since they took it up.
    terms: Handicap,
    series: Series,
}

const EXCHANGED: ByPlayer<Player> = ByPlayer { first: Player::Second, second: Player::First };

impl Pair {
    pub const STRANGERS: Self = Self {
        wins: ByPlayer { first: 0, second: 0 },
        terms: Handicap::EVEN,
        series: Series {
            wins: ByPlayer { first: 0, second: 0 },
            streak: ByPlayer { first: 0, second: 0 },
            knows_handicaps: false,
        },
    };

    pub fn of(results: &Results, names: [&str; 2]) -> Self {
        let [Some(first), Some(second)] = names.map(|name| results.number_of(name)) else {
            return Self::STRANGERS;
        };
        let is_theirs = |it: &&Meeting| it.people.iter().all(|(_, person)| [first, second].contains(person));
        Pairs::of(results.meetings().iter().filter(is_theirs)).get(first, second)
    }

    pub fn games(self) -> u32 {
        self.wins.first + self.wins.second
    }

    /// The rule is the series', as if the two had played nobody else in between.
    pub fn handicap(self) -> Handicap {
        self.series.change_from(self.terms).map_or(self.terms, |(handicap, _)| handicap)
    }

    /// Their results by this game's seats, if it counts and its handicap is the one that they last played with.
    pub(crate) fn series_for(results: &Results, record: &Record) -> Option<Series> {
        let pair =
            Self::of(results, super::person::both(record).filter(|_| super::person::would_count(record))?);
        (pair.terms == Handicap::of(record.game.start()) && pair.series.has_begun()).then_some(pair.series)
    }

    /// Adds a game. `handicap` is None for one that says nothing about a fair handicap.
    pub fn add(&mut self, winner: Player, handicap: Option<Handicap>) {
        self.wins[winner] += 1;
        let Some(handicap) = handicap else { return };
        let handicap = if handicap.stones == 0 { Handicap::EVEN } else { handicap };
        if handicap != self.terms {
            (self.terms, self.series) = (handicap, Series::default());
        }
        self.series = self.series.with_win(winner, handicap.stones);
    }

    fn exchanged(self) -> Self {
        Self {
            wins: EXCHANGED.map(|player| self.wins[player]),
            terms: self.terms.reseated(EXCHANGED),
            series: self.series.reseated(EXCHANGED),
        }
    }
}

/// The pairs of some games, by the people's numbers with the lower first.
#[derive(Debug, Default)]
pub(super) struct Pairs(HashMap<(usize, usize), Pair>);

impl Pairs {
    pub fn of<'a>(meetings: impl Iterator<Item = &'a Meeting>) -> Self {
        let mut pairs = HashMap::new();
        for meeting in meetings.filter(|meeting| meeting.counts) {
            let ByPlayer { first, second } = meeting.people;
            let seat = |player| if first < second { player } else { EXCHANGED[player] };
            let handicap =
                meeting.plain_with_stones.map(|stones| Handicap { to: seat(Player::First), stones });
            let pair = pairs.entry((first.min(second), first.max(second))).or_insert(Pair::STRANGERS);
            pair.add(seat(meeting.winner), handicap);
        }
        Self(pairs)
    }

    pub fn get(&self, first: usize, second: usize) -> Pair {
        let pair = self.0.get(&(first.min(second), first.max(second))).copied().unwrap_or(Pair::STRANGERS);
        if first < second { pair } else { pair.exchanged() }
    }
}
