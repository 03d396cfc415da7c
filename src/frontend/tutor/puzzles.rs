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
    has_been_solved: bool,
}

pub(super) fn subtitle(name: &str, services: &Services) -> String {
    format!("{}, rated {}", shorten(name, 9), services.progress.of(name).rating())
}

impl Puzzles {
    pub fn new(selection: Selection) -> Self {
        Self { selection, puzzle: None, rating: 0, result: None, has_been_solved: false }
    }

    pub fn next(&mut self, name: &str, services: &Services) -> Option<Sheet> {
        let history = services.progress.of(name);
        let puzzle = self.puzzle.insert(history.next_puzzle(self.selection)?);
        (self.rating, self.result, self.has_been_solved) = (history.rating(), None, false);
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
            subtitle: subtitle(name, services),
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
    pub fn afterword(&mut self, name: &str, services: &Services) -> String {
        let idea = self.idea().unwrap_or_default();
        if std::mem::replace(&mut self.has_been_solved, true) {
            return idea + "A second try does not count.";
        }
        let rating = services.progress.of(name).rating();
        let change = i64::from(rating) - i64::from(self.rating);
        let comes_back = if self.result == Some(false) { " This one will come back." } else { "" };
        format!("{idea}Rating {rating} ({change:+}).{comes_back}")
    }

    /// The theme that is being practised, or else the one that says most.
    fn idea(&self) -> Option<String> {
        let puzzle = self.puzzle.as_ref()?;
        let position = puzzle.position()?;
        let found = Motif::found_in(&position, &puzzle.moves_of_solution(position.board()));
        // That a cell is a pentagon does not tell why it wins.
        let practised = self.selection.motif.filter(|&motif| motif != Motif::Pentagon);
        let practised = found.iter().find(|(motif, _)| Some(*motif) == practised);
        let (motif, sentence) = practised.or(found.first())?;
        Some(format!("The idea: {}. {sentence}\n\n", motif.name()))
    }
}
