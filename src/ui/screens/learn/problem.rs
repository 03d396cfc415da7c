//! Where exercises come from: a lesson's tasks, or one puzzle after another.

use crate::frontend::Services;
use crate::learning::course::Objective;
use crate::y_core::{Move, Position};

/// One thing to solve.
pub struct Problem {
    pub position: Position,
    pub goal: Objective,
    /// The move that a first hint points to, where that is known already.
    pub first_answer: Option<Move>,
    pub title: String,
    pub subtitle: String,
    /// What the player is to do.
    pub prompt: String,
    /// Shown while the player thinks.
    pub teaching: &'static str,
}

pub trait ProblemSource {
    /// None when there are no more.
    fn next(&mut self, services: &mut Services) -> Option<Problem>;

    /// The first wrong move, hint or skip.
    fn note_miss(&mut self, _services: &mut Services) {}

    /// Returns what is left to say of it.
    fn note_solved(&mut self, services: &mut Services) -> String;
}
