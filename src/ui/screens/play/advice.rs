//! What the engine has been asked, and what it has said. Nothing runs unless it was asked for.
//!
//! A key never starts the engine itself. It records a wish, such as a hint, and after every message
//! [`Advice::direct_engine`] compares the job that the wishes call for with the one that is running.

use std::mem::discriminant;

use crate::engine::coach::{Explanation, Review};
use crate::engine::{Analysis, Attempt, Hint, Report, Task};
use crate::ui::message::{Control, Job};
use crate::ui::shared::Shared;
use crate::y_core::{Game, Move, NodeId, Position};

#[derive(Default)]
pub struct Advice {
    /// The latest job. It stays after it has finished, so that it is not started again.
    job: Option<Job>,
    /// These two stay on from move to move.
    pub is_shading: bool,
    pub shows_connections: bool,
    /// The position that `in_view` is about. None while no advice is wanted.
    position: Option<Position>,
    pub in_view: Findings,
    pub review: Option<Review>,
    /// Whether the position in view was reached as one of the review's lessons.
    pub is_on_lesson: bool,
    pub retry: Option<Retry>,
}

/// What is known of the position in view. It goes when another position comes.
#[derive(Default)]
pub struct Findings {
    pub wants_hint: bool,
    pub hint: Option<Hint>,
    /// The figures of the shading.
    pub analysis: Option<Analysis>,
    pub explanation: Option<Explanation>,
    /// The verdict on the last move, if that was a second try at a mistake.
    pub attempt: Option<Attempt>,
    /// A line that is shown as ghost stones.
    pub preview: Option<Vec<Move>>,
}

/// A second try at a mistake of the review.
#[derive(Clone, Copy)]
pub struct Retry {
    /// The mistake's number, and the position before it.
    pub number: usize,
    pub from: NodeId,
}

impl Retry {
    /// Whether the move in view is a try.
    pub fn is_attempt_in_view(self, game: &Game) -> bool {
        game.tree()[game.view()].parent == Some(self.from) && !game.on_main_line()
    }
}

impl Advice {
    pub fn put_away(&mut self) {
        *self = Self { job: self.job.take(), ..Self::default() };
    }

    /// Whether anything at all has been asked for.
    pub fn is_wanted(&self) -> bool {
        self.is_shading || self.shows_connections || self.in_view.wants_hint || self.review.is_some()
    }

    /// The moves that the panel lists, best first.
    pub fn best_moves(&self) -> Option<&Analysis> {
        self.in_view.hint.as_ref().map(|hint| &hint.analysis).or(self.in_view.analysis.as_ref())
    }

    pub fn hinted_move(&self) -> Option<Move> {
        Some(self.in_view.hint.as_ref()?.analysis.moves.first()?.mv)
    }

    /// A review is of the main line, and says nothing while a variation is in view.
    pub fn review_in_view(&self, game: &Game) -> Option<&Review> {
        self.review.as_ref().filter(|_| game.on_main_line())
    }

    /// Takes a report in. Returns the computer's move, if that is what it was.
    pub fn hear(&mut self, id: u64, report: Report) -> Option<Move> {
        // A report from any job but the latest is about a position that has changed.
        self.job.as_ref().filter(|job| job.id == id)?;
        match report {
            Report::Move(mv) => return Some(mv),
            Report::Hint(hint) => self.in_view.hint = Some(hint),
            Report::Analysis(analysis) => self.in_view.analysis = Some(analysis),
            Report::Explanation(explanation) => self.in_view.explanation = Some(explanation),
            Report::Judgement(judgement) => self.review.as_mut()?.add(*judgement),
            Report::Attempt(attempt) => self.in_view.attempt = Some(*attempt),
            Report::Defence(_) => {}
        }
        None
    }

    /// Starts, changes or stops the engine's job to suit the game and the wishes. `turn` is the
    /// computer's own move, if that is due.
    pub fn direct_engine(&mut self, game: &Game, turn: Option<Task>, may_think: bool, shared: &mut Shared) {
        self.drop_outdated(game);
        let wanted = turn.map(|task| (task, game.position())).or_else(|| self.wanted_job(game));
        let wanted = wanted.filter(|_| may_think);
        let is_unchanged = match (&self.job, wanted) {
            (None, None) => true,
            // A task's figures, such as its time, drift while it runs, and are no reason to start over.
            (Some(job), Some((task, position))) => {
                discriminant(&job.task) == discriminant(&task) && job.position == *position
            }
            (Some(_), None) | (None, Some(_)) => false,
        };
        if is_unchanged {
            return;
        }
        self.job = wanted.map(|(task, position)| shared.start_job(task, position.clone()));
        if self.job.is_none() {
            shared.control(Control::Think(None));
        }
    }

    /// Findings go with their position, a review with its game's ending, and a retry with its place.
    fn drop_outdated(&mut self, game: &Game) {
        self.review.take_if(|review| !game.is_over() || review.end.moves() != game.moves());
        let has_review = self.review.is_some();
        self.retry
            .take_if(|retry| !has_review || !(game.view() == retry.from || retry.is_attempt_in_view(game)));
        if self.position.take_if(|position| position != game.position()).is_some() {
            self.in_view = Findings::default();
        }
        if self.position.is_none() && self.is_wanted() {
            self.position = Some(game.position().clone());
        }
    }

    /// The engine does one thing at a time. These are its jobs, the most pressing first.
    fn wanted_job<'a>(&'a self, game: &'a Game) -> Option<(Task, &'a Position)> {
        let (position, found) = (game.position(), &self.in_view);
        if self.shows_connections && found.explanation.is_none() {
            return Some((Task::Explain, position));
        }
        if found.wants_hint && found.hint.is_none() {
            return Some((Task::Hint, position));
        }
        if self.retry.is_some_and(|retry| retry.is_attempt_in_view(game)) && found.attempt.is_none() {
            return Some((Task::JudgeAttempt, position));
        }
        if let Some(review) = self.review.as_ref().filter(|review| review.moves_left() > 0) {
            return Some((Task::Review(review.moves_left()), &review.end));
        }
        (self.is_shading && position.winner().is_none()).then_some((Task::Analyse, position))
    }
}
