//! What a front end knows of the kept games and of the club evening.

use std::sync::Arc;

use super::club_words;
use super::settings::Renaming;
use crate::club::{Evening, Format, Pair, Results, person};
use crate::record::Record;

#[derive(Default)]
pub struct Club {
    /// Empty until somebody has asked for them to be read.
    results: Arc<Results>,
    pub(super) evening: Option<Evening>,
    next_pair: Option<[String; 2]>,
    /// The pair that this run has seated last.
    pub(super) seated: Option<[String; 2]>,
    pub(super) errand: Option<Errand>,
}

/// Something that waits until the kept games have been read.
#[derive(Clone, Debug)]
pub enum Errand {
    /// With whether today's are asked for.
    Standings {
        is_today: bool,
    },
    Begin(Vec<String>),
    /// The evening's standings if there is one, and else those of all time.
    UsualStandings,
    ShowEvening,
    /// Seats the next pair, or ends the evening if there is none.
    Next,
    SetFormat(Format),
    Join(Vec<String>),
    Leave(Vec<String>),
    End,
    Rename(Renaming),
    /// These two are the front end's own: it completes the name that is being typed, or lists the games.
    CompleteName,
    List,
}

/// What comes next in a club evening.
pub enum UpNext {
    Pair([String; 2]),
    FinalTable,
}

impl UpNext {
    /// A sentence, and the purpose of the key or word that goes on to it.
    pub fn words(&self) -> (String, &'static str) {
        match self {
            Self::Pair(pair) => (club_words::next(Some(pair)), "to seat them"),
            Self::FinalTable => (club_words::next(None), "to end the evening with its table"),
        }
    }
}

impl Club {
    /// None unless there is an evening, and the board is free for its next game.
    pub fn up_next(&self, record: &Record) -> Option<UpNext> {
        let evening = self.evening()?;
        let is_seated =
            |name: &String| evening.is_present(name) && !person::seats_of(record, name).is_empty();
        let is_idle = record.game.moves().is_empty()
            && !self.seated.as_ref().is_some_and(|pair| pair.iter().all(is_seated));
        (record.game.is_over() || is_idle)
            .then(|| self.next_pair.clone().map_or(UpNext::FinalTable, UpNext::Pair))
    }

    /// The record of two people whose game has ended and counts.
    pub fn score_after(&self, record: &Record) -> Option<String> {
        let names = person::both(record).filter(|_| person::has_counted(record))?;
        Some(club_words::score(names, Pair::of(&self.results, names).wins))
    }

    pub fn results(&self) -> &Arc<Results> {
        &self.results
    }

    pub fn evening(&self) -> Option<&Evening> {
        self.evening.as_ref()
    }

    /// The first player's first.
    pub fn next_pair(&self) -> Option<&[String; 2]> {
        self.next_pair.as_ref()
    }

    pub fn set_results(&mut self, results: Arc<Results>) {
        self.results = results;
        self.find_next_pair();
    }

    pub fn set_evening(&mut self, evening: Option<Evening>) {
        self.evening = evening;
        self.find_next_pair();
    }

    fn find_next_pair(&mut self) {
        self.next_pair = self.evening.as_ref().and_then(|evening| evening.next_pair(&self.results));
    }

    /// Those who have played or are at the evening, and whose names begin so. They are sorted.
    pub fn names_beginning(&self, typed: &str) -> Vec<&str> {
        let known = self
            .results
            .people()
            .iter()
            .map(String::as_str)
            .chain(self.evening.iter().flat_map(Evening::present));
        let mut names =
            Vec::from_iter(known.filter(|name| name.to_lowercase().starts_with(&typed.to_lowercase())));
        names.sort_by_cached_key(|name| person::key(name));
        names.dedup_by_key(|name| person::key(name));
        names
    }

    /// A known person's name as it is usually spelt.
    pub(super) fn spelling(&self, name: &str) -> String {
        self.results
            .people()
            .iter()
            .find(|known| person::is_same(known, name))
            .map_or(name, String::as_str)
            .to_owned()
    }
}
