//! Puzzles without end, each chosen to suit the player's record.

use super::sheet::Sheet;
use crate::drawing::canvas::shorten;
use crate::engine::coach::Motif;
use crate::frontend::services::Services;
use crate::learning::page::{Objective, Page, Question};
use crate::learning::progress::Event;
use crate::learning::puzzles::{Puzzle, Selection};

pub(super) struct Puzzles {
    pub selection: Selection,
    puzzle: Option<Puzzle>,
    /// The player's rating when the puzzle was set.
    rating: u32,
    /// Whether it was solved without help, once that has been recorded.
    result: Option<bool>,
}

impl Puzzles {
    pub fn new(selection: Selection) -> Self {
        Self { selection, puzzle: None, rating: 0, result: None }
    }

    pub fn next(&mut self, name: &str, services: &Services) -> Option<Sheet> {
        let history = services.progress.of(name);
        let puzzle = self.puzzle.insert(history.next_puzzle(self.selection)?);
        (self.rating, self.result) = (history.rating(), None);
        let position = puzzle.position()?;
        let mut question = Question::new(Objective::PlainWin);
        question.answers.extend(puzzle.moves_of_solution(position.board()).first());
        let mut text = format!("{} to move and win.", position.color_to_move());
        text.extend(self.selection.motif.map(|motif| format!(" The theme is {}.", motif.name())));
        Some(Sheet {
            title: if puzzle.is_own() {
                "From your own game".to_owned()
            } else {
                format!("Puzzle, rated {}", puzzle.rating)
            },
            subtitle: format!("{}, rated {}", shorten(name, 9), self.rating),
            page: Page { task: Some(question), ..Page::new(position, text) },
            place: None,
        })
    }

    /// Only the first result counts: the first wrong move, hint or skip, or else the solution.
    pub fn count(&mut self, solved: bool, name: &str, services: &mut Services) {
        if let Some(puzzle) = self.puzzle.as_ref().filter(|_| self.result.is_none()) {
            services
                .add_progress(name, Event::Puzzle { id: puzzle.id.clone(), rating: puzzle.rating, solved });
            self.result = Some(solved);
        }
    }

    /// What is said once it is solved: its idea, and the new rating.
    pub fn afterword(&self, name: &str, services: &Services) -> String {
        let rating = services.progress.of(name).rating();
        let change = i64::from(rating) - i64::from(self.rating);
        let comes_back = if self.result == Some(false) { " This one will come back." } else { "" };
        format!("{}Rating {rating} ({change:+}).{comes_back}", self.idea().unwrap_or_default())
    }

    /// The theme that is being practised, or else the one that says most.
    fn idea(&self) -> Option<String> {
        let puzzle = self.puzzle.as_ref()?;
        let position = puzzle.position()?;
        let found = Motif::found_in(&position, &puzzle.moves_of_solution(position.board()));
        let practised = found.iter().find(|(motif, _)| Some(*motif) == self.selection.motif);
        let (motif, sentence) = practised.or(found.first())?;
        Some(format!("The idea: {}. {sentence}\n\n", motif.name()))
    }
}
