//! What each player has done. Only events are stored, and every figure follows from them, so two
//! copies of the program can both add to one file.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::auto_level;
use super::course::lessons;
use super::puzzles::{Puzzle, Selection};
use crate::engine::coach::Idea;
use crate::level::Level;
use crate::y_core::Random;

const FIRST_RATING: f32 = 900.0;
/// Elo's factor is larger for the first puzzles, to find the player's strength sooner.
const EARLY_PUZZLES: usize = 10;
const FACTORS: (f32, f32) = (100.0, 40.0);
/// A missed puzzle comes back after so many others.
const WAIT_AFTER_A_MISS: usize = 5;
/// One puzzle in so many is from the player's own games, while there are any.
const OWN_ONE_IN: usize = 3;
/// The next puzzle is any of so many that are nearest to the player's rating.
const NEAREST: usize = 8;
/// Older reviews no longer say what a player misses.
const RECENT_REVIEWS: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Lesson {
        id: String,
    },
    /// It counts as solved only without a wrong move or a hint.
    Puzzle {
        id: String,
        rating: u32,
        solved: bool,
    },
    /// A game against the computer, with its level in tenths.
    Game {
        tenths: i32,
        auto: bool,
        won: bool,
    },
    TurningPoint {
        puzzle: Puzzle,
    },
    /// The names of the ideas that a reviewed game missed. A later review of that game takes its place.
    Review {
        game: String,
        missed: Vec<String>,
    },
}

impl Event {
    /// The first version of the file of progress that can hold it.
    pub fn version(&self) -> u64 {
        if matches!(self, Self::Review { .. }) { 2 } else { 1 }
    }
}

/// One player's events, the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History(Vec<Event>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress(BTreeMap<String, History>);

impl Progress {
    /// Returns whether the event was news.
    pub fn add(&mut self, name: &str, event: Event) -> bool {
        let History(events) = self.0.entry(name.to_owned()).or_default();
        let is_known = match &event {
            Event::Lesson { .. } | Event::Review { .. } => events.contains(&event),
            Event::TurningPoint { puzzle } => own_puzzles(events).any(|known| known.id == puzzle.id),
            Event::Puzzle { .. } | Event::Game { .. } => false,
        };
        if !is_known {
            events.push(event);
        }
        !is_known
    }

    pub fn of(&self, name: &str) -> &History {
        static NONE: History = History(Vec::new());
        self.0.get(name).unwrap_or(&NONE)
    }

    /// Sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

fn own_puzzles(events: &[Event]) -> impl Iterator<Item = &Puzzle> {
    events
        .iter()
        .filter_map(|event| if let Event::TurningPoint { puzzle } = event { Some(puzzle) } else { None })
}

impl History {
    pub fn has_done(&self, lesson: &str) -> bool {
        self.0.iter().any(|event| matches!(event, Event::Lesson { id } if id == lesson))
    }

    /// The first lesson that has not been done, from one on, or else from the start.
    pub fn next_lesson(&self, from: usize) -> Option<usize> {
        (from..lessons().len()).chain(0..from).find(|&at| !self.has_done(lessons()[at].id))
    }

    /// Each try at a puzzle: its id, its rating, and whether it was solved.
    fn tries(&self) -> impl Iterator<Item = (&str, u32, bool)> {
        self.0.iter().filter_map(|event| match event {
            Event::Puzzle { id, rating, solved } => Some((id.as_str(), *rating, *solved)),
            _ => None,
        })
    }

    /// How many tries succeeded, of how many.
    pub fn puzzles_solved(&self) -> (usize, usize) {
        (self.tries().filter(|&(.., solved)| solved).count(), self.tries().count())
    }

    /// The puzzle rating at the start, and after each first try. A second try knows the answer, and does not count.
    pub fn ratings(&self) -> Vec<f32> {
        let (mut ratings, mut seen) = (vec![FIRST_RATING], HashSet::new());
        for (id, puzzle_rating, solved) in self.tries() {
            let (early, later) = FACTORS;
            let (now, factor) =
                (ratings[ratings.len() - 1], if ratings.len() <= EARLY_PUZZLES { early } else { later });
            let expected = 1.0 / (1.0 + 10f32.powf((puzzle_rating as f32 - now) / 400.0));
            if seen.insert(id) {
                ratings.push(now + factor * (f32::from(solved) - expected));
            }
        }
        ratings
    }

    pub fn rating(&self) -> u32 {
        self.ratings().last().map_or(0, |rating| rating.round() as u32)
    }

    /// A missed puzzle that is due, or in its turn one of the player's own, or else a new one that suits.
    /// The choice follows from the history alone, so a puzzle that is left unanswered is set again.
    pub fn next_puzzle(&self, selection: Selection) -> Option<Puzzle> {
        let count = self.tries().count();
        // For each puzzle that has been tried: how many tries ago, and whether it was solved then.
        let latest: HashMap<&str, (usize, bool)> =
            self.tries().enumerate().map(|(at, (id, _, solved))| (id, (count - at - 1, solved))).collect();
        let is_wanted = |puzzle: &&Puzzle| selection == Selection::ANY && puzzle.position().is_some();
        let own: Vec<&Puzzle> = own_puzzles(&self.0).filter(is_wanted).collect();
        let all = || own.iter().copied().chain(selection.puzzles().map(|puzzle| -> &Puzzle { puzzle }));
        let age = |puzzle: &&Puzzle| latest.get(&*puzzle.id).map(|&(age, _)| age);
        let is_due = |puzzle: &&Puzzle| matches!(latest.get(&*puzzle.id), Some(&(age, false)) if age >= WAIT_AFTER_A_MISS);
        // Missed ones take every other turn at most, so that a bad day does not shut new ones out.
        let missed = all().filter(is_due).max_by_key(age).filter(|_| count.is_multiple_of(2));
        let new_own = own
            .iter()
            .copied()
            .find(|puzzle| age(puzzle).is_none())
            .filter(|_| count.is_multiple_of(OWN_ONE_IN));

        let rating = selection.rating.unwrap_or_else(|| self.rating());
        let mut unseen = Vec::from_iter(selection.of_its_theme().filter(|puzzle| age(puzzle).is_none()));
        unseen.sort_by_key(|puzzle| puzzle.rating.abs_diff(rating));
        let suitable = unseen.get(Random::new(count as u64).below(unseen.len().clamp(1, NEAREST))).copied();
        let oldest = || selection.of_its_theme().max_by_key(age);
        missed.or(new_own).or(suitable).or_else(oldest).cloned()
    }

    /// The ideas that each of the latest reviewed games missed.
    pub fn recent_reviews(&self) -> Vec<&[String]> {
        let mut seen = HashSet::new();
        let latest_of_each_game = self.0.iter().rev().filter_map(|event| match event {
            Event::Review { game, missed } if seen.insert(game) => Some(&missed[..]),
            _ => None,
        });
        latest_of_each_game.take(RECENT_REVIEWS).collect()
    }

    /// Those ideas with how often each was missed, the most often first.
    pub fn missed_ideas(&self) -> Vec<(Idea, usize)> {
        let mut counts = BTreeMap::new();
        for idea in self.recent_reviews().into_iter().flatten().filter_map(|name| Idea::named(name)) {
            *counts.entry(idea).or_default() += 1;
        }
        let mut counts = Vec::from_iter(counts);
        counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        counts
    }

    /// Each game against the computer: its level, whether that was `auto`, and whether it was won.
    fn games(&self) -> impl Iterator<Item = (Level, bool, bool)> {
        self.0.iter().filter_map(|event| match *event {
            Event::Game { tenths, auto, won } => Some((Level::nearest(tenths), auto, won)),
            _ => None,
        })
    }

    /// The level of each game against the computer.
    pub fn levels(&self) -> Vec<Level> {
        self.games().map(|(level, ..)| level).collect()
    }

    pub fn best_level_beaten(&self) -> Option<Level> {
        self.games().filter(|&(.., won)| won).map(|(level, ..)| level).max()
    }

    /// The level that `auto` gives the next game.
    pub fn auto_level(&self) -> Level {
        auto_level::after(self.games().filter(|&(_, is_auto, _)| is_auto).map(|(.., won)| won))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ratings and ids of so many puzzles in a row, each solved if `solves` says so of its place.
    fn sitting(progress: &mut Progress, count: usize, solves: impl Fn(usize) -> bool) -> Vec<Puzzle> {
        let mut shown = Vec::new();
        for at in 0..count {
            let puzzle = progress.of("Ada").next_puzzle(Selection::ANY).unwrap();
            progress.add(
                "Ada",
                Event::Puzzle { id: puzzle.id.clone(), rating: puzzle.rating, solved: solves(at) },
            );
            shown.push(puzzle);
        }
        shown
    }

    #[test]
    fn puzzles_get_harder_for_a_player_who_solves_them_and_none_repeats() {
        let shown = sitting(&mut Progress::default(), 30, |_| true);
        assert!(shown[29].rating > shown[0].rating + 400);
        assert!((0..30).all(|at| !shown[..at].contains(&shown[at])));
    }

    #[test]
    fn a_missed_puzzle_comes_back_once_and_counts_once() {
        let mut progress = Progress::default();
        let shown = sitting(&mut progress, 20, |at| at > 0);
        assert_eq!(Vec::from_iter((0..20).filter(|&at| shown[at] == shown[0])), [0, 6]);
        assert_eq!((progress.of("Ada").ratings().len(), progress.of("Ada").puzzles_solved()), (20, (19, 20)));
    }

    #[test]
    fn missed_ideas_count_each_recent_game_once() {
        let mut progress = Progress::default();
        let mut review = |game: &str, missed: &str| {
            let missed = missed.split_whitespace().map(str::to_owned).collect();
            progress.add("Ada", Event::Review { game: game.to_owned(), missed })
        };
        review("long ago", "swap");
        (2..RECENT_REVIEWS).for_each(|game| _ = review(&game.to_string(), ""));
        review("a", "ladder");
        review("b", "centre unheard-of");
        assert!(review("a", "ladder centre") && !review("b", "centre unheard-of"));
        assert_eq!(progress.of("Ada").missed_ideas(), [(Idea::Centre, 2), (Idea::Ladder, 1)]);
    }

    #[test]
    fn only_games_at_the_auto_level_move_it() {
        let mut progress = Progress::default();
        let first = progress.of("Ada").auto_level();
        progress.add("Ada", Event::Game { tenths: 40, auto: false, won: true });
        assert_eq!(
            (progress.of("Ada").auto_level(), progress.of("Ada").best_level_beaten()),
            (first, Level::new(4))
        );
        progress.add("Ada", Event::Game { tenths: 25, auto: true, won: false });
        assert!(progress.of("Ada").auto_level() < first && progress.of("Ben").auto_level() == first);
    }
}
