//! What the learner has in front of them, and what they can ask for.

use crate::learning::page::Page;
use crate::y_core::Move;

/// A page of a lesson, or a puzzle.
pub struct Sheet {
    pub title: String,
    pub subtitle: String,
    pub page: Page,
    /// In the course, the lesson and its page, counted from 0. No term is said that is taught later.
    pub place: Option<(usize, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Play(Move),
    TakeBack,
    Hint,
    Next,
    Previous,
    Skip,
    /// Sets a solved task once more.
    Again,
}

/// How a learner does things in one front end, such as `press Tab`.
pub struct Manner {
    pub place: &'static str,
    pub swap: &'static str,
    pub hint: &'static str,
    pub next: &'static str,
    pub skip: &'static str,
    pub practise: &'static str,
}
