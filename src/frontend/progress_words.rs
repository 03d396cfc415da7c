//! A player's progress, in phrases that follow a heading.

use crate::engine::coach::Idea;
use crate::learning::course::{lesson_on, lessons};
use crate::learning::progress::History;
use crate::text;

const IDEAS_SHOWN: usize = 3;

pub fn lessons_done(history: &History) -> String {
    let done = lessons().iter().filter(|lesson| history.has_done(lesson.id)).count();
    format!("{done} of {} done", lessons().len())
}

/// The ideas that are missed most: each with how often, and its lesson.
pub fn weaknesses(history: &History) -> Vec<(Idea, usize, usize)> {
    let with_lesson = |(idea, count)| Some((idea, count, lesson_on(idea)?));
    history.missed_ideas().into_iter().filter_map(with_lesson).take(IDEAS_SHOWN).collect()
}

pub fn ideas(history: &History) -> String {
    match (history.recent_reviews().len(), weaknesses(history).len()) {
        (0, _) => "review a game to see what you miss most".to_owned(),
        (games, 0) => format!("nothing missed in {}", text::count(games, "reviewed game")),
        (games, _) => format!("missed most in {}", text::count(games, "reviewed game")),
    }
}

pub fn puzzles(history: &History) -> String {
    match history.puzzles_solved() {
        (_, 0) => "none tried yet".to_owned(),
        (solved, tried) => format!("rating {}; {solved} of {tried} solved", history.rating()),
    }
}

pub fn level(history: &History) -> String {
    let auto = history.auto_level();
    match (history.levels().len(), history.best_level_beaten()) {
        (0, _) => "no game against the computer yet".to_owned(),
        (games, None) => format!("{}, none won yet; auto is {auto}", text::count(games, "game")),
        (_, Some(level)) => format!("beat level {level}; auto is {auto}"),
    }
}
