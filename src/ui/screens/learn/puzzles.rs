//! Puzzles without end, each chosen to suit the player's record.

use super::problem::{Problem, ProblemSource};
use crate::drawing::canvas::shorten;
use crate::frontend::Services;
use crate::learning::course::Objective;
use crate::learning::progress::Event;
use crate::learning::puzzles::Puzzle;

pub struct Puzzles {
    name: String,
    puzzle: Option<Puzzle>,
    /// The player's rating when the puzzle was set, and whether its result has been recorded.
    rating: u32,
    is_counted: bool,
}

impl Puzzles {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), puzzle: None, rating: 0, is_counted: false }
    }

    fn count(&mut self, solved: bool, services: &mut Services) {
        if let Some(puzzle) = self.puzzle.as_ref().filter(|_| !self.is_counted) {
            services.add_progress(
                &self.name,
                Event::Puzzle { id: puzzle.id.clone(), rating: puzzle.rating, solved },
            );
            self.is_counted = true;
        }
    }
}

impl ProblemSource for Puzzles {
    fn next(&mut self, services: &mut Services) -> Option<Problem> {
        let history = services.progress.of(&self.name);
        let puzzle = self.puzzle.insert(history.next_puzzle(&mut services.random)?);
        (self.rating, self.is_counted) = (history.rating(), false);
        let position = puzzle.position()?;
        Some(Problem {
            prompt: format!("{} to move and win.", position.color_to_move()),
            first_answer: puzzle.solution.first().and_then(|name| position.board().parse_move(name).ok()),
            position,
            goal: Objective::PlainWin,
            title: if puzzle.is_own() {
                "From your own game".to_owned()
            } else {
                format!("Puzzle, rated {}", puzzle.rating)
            },
            subtitle: format!("{}, rated {}", shorten(&self.name, 9), self.rating),
            teaching: "",
        })
    }

    fn note_miss(&mut self, services: &mut Services) {
        self.count(false, services);
    }

    fn note_solved(&mut self, services: &mut Services) -> String {
        let comes_back = if self.is_counted { " This one will come back." } else { "" };
        self.count(true, services);
        let (rating, themes) =
            (services.progress.of(&self.name).rating(), self.puzzle.as_ref().map(|it| it.themes.join(", ")));
        let themes = themes.filter(|themes| !themes.is_empty()).map(|themes| format!("Themes: {themes}.\n"));
        let change = i64::from(rating) - i64::from(self.rating);
        format!("{}Rating {rating} ({change:+}).{comes_back}", themes.unwrap_or_default())
    }
}
