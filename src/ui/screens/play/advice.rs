//! What the engine has been asked, and what it has said. Nothing runs unless it was asked for.
//!
//! A key never starts the engine itself. It records a wish, such as a hint, and after every message
//! [`Advice::direct_engine`] compares the job that the wishes call for with the one that is running.

use std::mem::discriminant;
use std::time::Duration;

use super::review::{Mistake, Review};
use crate::engine::{self, Candidate, Report, Task};
use crate::record::{Computer, Record};
use crate::ui::message::{Control, Job};
use crate::ui::shared::Shared;
use crate::y_core::{Game, Move, Position};

#[derive(Default)]
pub struct Advice {
    /// The latest job. It stays after it has finished, so that it is not started again.
    job: Option<Job>,
    hint: Option<Hint>,
    is_shading: bool,
    /// For the position in view, best first.
    ratings: Vec<Candidate>,
    review: Option<Review>,
}

pub struct Hint {
    /// The position that it was asked for.
    position: Position,
    /// None until the engine has answered.
    pub answer: Option<Move>,
}

impl Advice {
    pub fn ask_for_hint(&mut self, position: &Position) {
        self.hint = Some(Hint { position: position.clone(), answer: None });
    }

    pub fn toggle_shading(&mut self) {
        (self.is_shading, self.hint) = (!self.is_shading, None);
    }

    pub fn start_review(&mut self, game: &Game) {
        self.review = Some(Review { position: game.final_position(), verdicts: Vec::new() });
    }

    pub fn put_away(&mut self) {
        (self.hint, self.is_shading, self.review) = (None, false, None);
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn hinted_move(&self) -> Option<Move> {
        self.hint.as_ref()?.answer
    }

    pub fn is_shading(&self) -> bool {
        self.is_shading
    }

    pub fn ratings(&self) -> &[Candidate] {
        &self.ratings
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// A review is of the main line, and says nothing while a variation is in view.
    pub fn review_in_view(&self, game: &Game) -> Option<&Review> {
        self.review.as_ref().filter(|_| game.on_main_line())
    }

    pub fn mistake_in_view(&self, game: &Game) -> Option<Mistake> {
        self.review_in_view(game)?.mistake(game.position().moves().len())
    }

    /// Takes a report in. Returns the computer's move, if that is what it was.
    pub fn hear(&mut self, id: u64, report: Report) -> Option<Move> {
        // A report from any job but the latest is about a position that has changed.
        let task = self.job.as_ref().filter(|job| job.id == id)?.task;
        match report {
            Report::Move(mv) if task == Task::Hint => self.hint.as_mut()?.answer = Some(mv),
            Report::Move(mv) => return Some(mv),
            Report::Ratings(ratings) => self.ratings = ratings,
            Report::Verdict(verdict) => self.review.as_mut()?.verdicts.push(verdict),
        }
        None
    }

    /// Starts, changes or stops the engine's job to suit the game and the wishes.
    pub fn direct_engine(&mut self, record: &Record, may_think: bool, shared: &mut Shared) {
        self.drop_outdated(&record.game);
        let wanted = if may_think { self.wanted_job(record) } else { None };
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
        self.ratings.clear();
    }

    /// A hint goes with its position, and a review with its game's ending.
    fn drop_outdated(&mut self, game: &Game) {
        self.hint.take_if(|hint| hint.position != *game.position());
        self.review.take_if(|review| !game.is_over() || review.position.moves() != game.moves());
    }

    /// The engine does one thing at a time. These are its jobs, the most pressing first.
    fn wanted_job<'a>(&'a self, record: &'a Record) -> Option<(Task, &'a Position)> {
        let position = record.game.position();
        if let Some(computer) = computer_to_move(record) {
            let task = Task::Move(computer.level, thinking_time(&record.game, computer));
            return (!record.paused).then_some((task, position));
        }
        if self.hint.as_ref().is_some_and(|hint| hint.answer.is_none()) {
            return Some((Task::Hint, position));
        }
        if let Some(review) = self.review.as_ref().filter(|review| !review.is_done()) {
            return Some((Task::Review(review.verdicts.len()), &review.position));
        }
        (self.is_shading && position.winner().is_none()).then_some((Task::Analyse, position))
    }
}

/// The computer moves only at the end of the game, so that looking back does not set it off.
fn computer_to_move(record: &Record) -> Option<Computer> {
    let game = &record.game;
    record
        .computer
        .filter(|computer| game.at_end() && !game.is_over() && computer.player == game.player_at_end())
}

/// The usual time, or less if the computer's clock is short.
fn thinking_time(game: &Game, computer: Computer) -> Duration {
    match game.time_left(computer.player).zip(game.time_control()) {
        Some((left, control)) => {
            engine::time_for_move(game.position(), left, control.increment()).min(engine::USUAL_TIME)
        }
        None => engine::USUAL_TIME,
    }
}
