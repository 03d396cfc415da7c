//! What the coach has been asked, and what it has found. Nothing runs unless it was asked for.

use crate::engine::coach::{Explanation, Mistake, Review};
use crate::engine::{Analysis, Attempt, Hint, Report, Task};
use crate::y_core::{Game, Move, NodeId, Position};

/// A command never starts the engine itself. It records a wish here, and the job follows from the wishes.
#[derive(Default)]
pub struct Advice {
    /// These two stay on from move to move.
    pub shows_odds: bool,
    pub shows_links: bool,
    /// The position that `in_view` is about. None while no advice is wanted.
    position: Option<Position>,
    pub in_view: Findings,
    pub review: Option<Review>,
    pub retry: Option<Retry>,
}

/// What is known of the position in view. It goes when another position comes.
#[derive(Default)]
pub struct Findings {
    pub wants_hint: bool,
    pub hint: Option<Hint>,
    /// Every move's odds.
    pub analysis: Option<Analysis>,
    pub explanation: Option<Explanation>,
    /// The verdict on the last move, if that was a second try at a mistake.
    pub attempt: Option<Attempt>,
    /// A line that is shown as ghost stones.
    pub preview: Option<Vec<Move>>,
}

/// A second try at a mistake of the review. Each lesson begins as one.
#[derive(Clone, Copy)]
pub struct Retry {
    /// The mistake's number, and the position before it.
    pub number: usize,
    pub from: NodeId,
    /// Whether the better move and its reason have been asked for.
    pub shows_answer: bool,
}

impl Retry {
    /// Whether the move in view is a try.
    pub fn is_attempt_in_view(self, game: &Game) -> bool {
        game.tree()[game.view()].parent == Some(self.from) && !game.on_main_line()
    }

    /// Whether the position in view is the one before the mistake, or follows from a try.
    fn is_at_hand(self, game: &Game) -> bool {
        let follows_a_try = || {
            !game.on_main_line()
                && game.tree().ancestors(game.view()).any(|node| game.tree()[node].parent == Some(self.from))
        };
        game.view() == self.from || follows_a_try()
    }
}

impl Advice {
    /// Whether anything at all has been asked for.
    pub fn is_wanted(&self) -> bool {
        self.shows_odds || self.shows_links || self.in_view.wants_hint || self.review.is_some()
    }

    /// The moves to choose from, best first.
    pub fn best_moves(&self) -> Option<&Analysis> {
        self.in_view.hint.as_ref().map(|hint| &hint.analysis).or(self.in_view.analysis.as_ref())
    }

    /// A review is of the main line, and says nothing while a variation is in view.
    pub fn review_in_view(&self, game: &Game) -> Option<&Review> {
        self.review.as_ref().filter(|_| game.on_main_line())
    }

    pub fn finished_review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|review| review.moves_left() == 0)
    }

    /// The review's verdict on the move in view, if that was a mistake.
    pub fn mistake_in_view(&self, game: &Game) -> Option<&Mistake> {
        // The end of the game belongs to the summary, and a second try is about the next move.
        let review = self.review_in_view(game).filter(|_| !game.at_end() && self.retry.is_none())?;
        review.mistake(game.position().moves().len())
    }

    /// The mistake that was made in the position in view, while a better move is being asked for.
    pub fn question_in_view(&self, game: &Game) -> Option<&Mistake> {
        let retry = self.retry.filter(|retry| retry.from == game.view() && !retry.shows_answer)?;
        self.review.as_ref()?.mistake(retry.number)
    }

    /// The mistake whose better move and reason are on show.
    pub fn answer_in_view(&self, game: &Game) -> Option<&Mistake> {
        let retry = self.retry.filter(|retry| retry.from == game.view() && retry.shows_answer);
        retry.and_then(|retry| self.review.as_ref()?.mistake(retry.number)).or(self.mistake_in_view(game))
    }

    /// What is wrong with the second try in view. A short search is noisy, so a try works if it is
    /// the review's own move, or wins back most of what the mistake lost.
    pub fn fault_of_attempt(&self, game: &Game) -> Option<&Mistake> {
        let original = self.review.as_ref()?.mistake(self.retry?.number)?;
        let is_the_better_move = game.position().moves().last() == Some(&original.better.mv);
        let tolerated = (original.loss.cost / 2.0).clamp(0.03, 0.1);
        let fault = self.in_view.attempt.as_ref()?.judgement.mistake.as_ref();
        fault.filter(|fault| !is_the_better_move && fault.loss.cost > tolerated)
    }

    /// The moves that go on from a fork in view, each with a letter. A game in play shows none, and
    /// nor does a second try at a mistake, which they would give away.
    pub fn alternatives(&self, game: &Game) -> Vec<(char, Move, NodeId)> {
        if game.is_open() || self.retry.is_some() || game.branches(game.view()).is_empty() {
            return Vec::new();
        }
        let lettered = ('A'..='Z').zip(&game.tree()[game.view()].children);
        lettered.filter_map(|(letter, &node)| Some((letter, game.tree()[node].mv?, node))).collect()
    }

    pub(super) fn take_in(&mut self, report: Report) {
        match report {
            Report::Hint(hint) => self.in_view.hint = Some(hint),
            Report::Analysis(analysis) => self.in_view.analysis = Some(analysis),
            Report::Explanation(explanation) => self.in_view.explanation = Some(explanation),
            Report::Attempt(attempt) => self.in_view.attempt = Some(*attempt),
            Report::Judgement(judgement) => {
                if let Some(review) = &mut self.review {
                    review.add(*judgement);
                }
            }
            Report::Move(_) | Report::Defence(_) => {}
        }
    }

    /// Findings go with their position, a review with its game's moves, and a retry with its place.
    pub(super) fn follow(&mut self, game: &Game) {
        self.review.take_if(|review| review.end.moves() != game.moves());
        let has_review = self.review.is_some();
        self.retry.take_if(|retry| !has_review || !retry.is_at_hand(game));
        if self.position.take_if(|position| position != game.position()).is_some() {
            self.in_view = Findings::default();
        }
        if self.position.is_none() && self.is_wanted() {
            self.position = Some(game.position().clone());
        }
    }

    /// The engine does one thing at a time. These are its jobs, the most pressing first.
    pub(super) fn wanted_job<'a>(&'a self, game: &'a Game) -> Option<(Task, &'a Position)> {
        let (position, found) = (game.position(), &self.in_view);
        if self.shows_links && found.explanation.is_none() {
            return Some((Task::Explain, position));
        }
        if found.wants_hint && found.hint.is_none() {
            return Some((Task::Hint, position));
        }
        if self.retry.is_some_and(|retry| retry.is_attempt_in_view(game)) && found.attempt.is_none() {
            return Some((Task::JudgeAttempt, position));
        }
        if let Some(review) = self.review.as_ref().filter(|review| review.moves_left() > 0) {
            return Some((Task::Review, &review.end));
        }
        (self.shows_odds && position.winner().is_none()).then_some((Task::Analyse, position))
    }
}
