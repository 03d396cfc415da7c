//! All the kept games in order, and which of them count.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use chrono::{DateTime, NaiveDate, Utc};

use super::person;
use super::summary::Summary;
use crate::date::Date;
use crate::text;
use crate::y_core::{ByPlayer, Player};

/// A file in the folder of games.
#[derive(Debug)]
pub struct KeptGame {
    pub file: PathBuf,
    pub started: Date,
    /// When the file was made. It is finer than `started`, and so orders the games of one second.
    pub(super) kept: DateTime<Utc>,
    /// None for a damaged file.
    pub summary: Option<Summary>,
    pub counts: bool,
}

/// A finished game between two people, who go by their numbers in [`Results::people`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    /// Its place in [`Results::games`].
    pub game: usize,
    pub people: ByPlayer<usize>,
    pub winner: Player,
    pub counts: bool,
    /// The handicap, if nothing else sets the game apart from standard Y on equal clocks.
    pub plain_with_stones: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Results {
    games: Vec<KeptGame>,
    people: Vec<String>,
    /// Each person's number, by the key of their name.
    numbers: HashMap<String, usize>,
    meetings: Vec<Meeting>,
}

impl KeptGame {
    /// A game without a date of its own began when its file was made.
    pub fn new(file: PathBuf, kept: DateTime<Utc>, summary: Option<Summary>) -> Self {
        let own = summary.as_ref().and_then(|summary| summary.started);
        let started = own.unwrap_or_else(|| Date::local(kept).to_the_second());
        Self { file, started, kept, summary, counts: false }
    }

    /// Its end, or else its start.
    fn last_played(&self) -> Date {
        self.summary.as_ref().and_then(|summary| summary.ended).unwrap_or(self.started)
    }

    pub fn was_played_since(&self, day: NaiveDate) -> bool {
        self.last_played().day() >= day
    }
}

impl Results {
    pub fn new(mut games: Vec<KeptGame>) -> Self {
        let order = |game: &KeptGame| (game.started.instant(), game.kept);
        games.sort_unstable_by(|a, b| order(b).cmp(&order(a)).then_with(|| b.file.cmp(&a.file)));
        let mut results = Self { games, ..Self::default() };
        results.find_people();
        results.find_meetings();
        results
    }

    /// The newest first.
    pub fn games(&self) -> &[KeptGame] {
        &self.games
    }

    /// Everybody who has played, each in their commonest spelling.
    pub fn people(&self) -> &[String] {
        &self.people
    }

    pub(super) fn number_of(&self, name: &str) -> Option<usize> {
        self.numbers.get(&person::key(name)).copied()
    }

    /// In the order in which they ended.
    pub(super) fn meetings(&self) -> &[Meeting] {
        &self.meetings
    }

    /// How many games all of these people have a seat in.
    pub fn games_with(&self, names: &[&str]) -> usize {
        let summaries = self.games.iter().filter_map(|game| game.summary.as_ref());
        summaries.filter(|summary| names.iter().all(|name| summary.has(name))).count()
    }

    pub fn remark_on_damage(&self) -> Option<String> {
        let damaged = self.games.iter().filter(|game| game.summary.is_none()).count();
        let verb = if damaged == 1 { "was" } else { "were" };
        (damaged > 0).then(|| format!("{} {verb} passed over", text::count(damaged, "damaged game")))
    }

    /// Of two spellings that are equally common, the earlier wins.
    fn find_people(&mut self) {
        let names =
            || self.games.iter().rev().filter_map(|game| game.summary.as_ref()).flat_map(Summary::people);
        let mut uses = HashMap::<&str, usize>::new();
        names().for_each(|name| *uses.entry(name).or_default() += 1);
        let mut most_uses = Vec::new();
        for (name, uses) in names().filter_map(|name| uses.remove_entry(name)) {
            let number = *self.numbers.entry(person::key(name)).or_insert(self.people.len());
            if number == self.people.len() {
                self.people.push(name.to_owned());
                most_uses.push(uses);
            } else if uses > most_uses[number] {
                (self.people[number], most_uses[number]) = (name.to_owned(), uses);
            }
        }
    }

    /// A game gives one result, however many files it has come to be in: that of the earliest file in
    /// which it was finished, aided or studied.
    ///
    /// A finished game without `ended` is an earlier release's, which has no id and kept a game anew
    /// each time that it was studied. Such games count once for the same people and moves.
    fn find_meetings(&mut self) {
        let (mut settled, mut seen) = (HashSet::new(), HashSet::new());
        for index in (0..self.games.len()).rev() {
            let Some((summary, people)) = self.between_people(index) else { continue };
            let settles = summary.winner().is_some() || !summary.would_count;
            let is_copy =
                settles && summary.identity.is_some_and(|identity| !settled.insert((people, identity)));
            let Some(winner) = summary.winner() else { continue };
            let counts = summary.would_count
                && !is_copy
                && (summary.ended.is_some() || seen.insert((people, summary.fingerprint)));
            let meeting =
                Meeting { game: index, people, winner, counts, plain_with_stones: summary.plain_with_stones };
            self.games[index].counts = counts;
            self.meetings.push(meeting);
        }
        self.meetings.sort_by_key(|meeting| self.games[meeting.game].last_played().instant());
    }

    fn between_people(&self, game: usize) -> Option<(&Summary, ByPlayer<usize>)> {
        let summary = self.games[game].summary.as_ref()?;
        let mut numbers = summary.people().filter_map(|name| self.number_of(name));
        let people = ByPlayer { first: numbers.next()?, second: numbers.next()? };
        (people.first != people.second).then_some((summary, people))
    }
}
