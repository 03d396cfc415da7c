//! What comes into the screens.

use std::time::Duration;

use crossterm::event::Event;

use crate::drawing::smooth::CharSize;
use crate::engine::Report;
use crate::frontend::Reply;

/// Something that happened.
#[derive(Debug)]
pub enum Message {
    /// The first message, before anything is drawn.
    Start,
    /// A key, a click, a paste or a resize.
    Input(Event),
    /// The terminal can show pictures, and its characters have this size; or it cannot.
    Pixels(Option<CharSize>),
    /// The terminal has 24-bit colour.
    TrueColor,
    /// Time has passed.
    Elapsed(Duration),
    /// A report from the job with this id.
    Engine(u64, Report),
    Store(Reply),
    /// The command line asks for one of the sections for learning.
    Enter(Section),
    /// The process is about to stop for a while.
    Suspending,
    /// The process is about to end.
    Ending,
}

/// The places to learn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Course,
    Puzzles,
    Progress,
}

impl Section {
    pub(super) const ALL: [Self; 3] = [Self::Course, Self::Puzzles, Self::Progress];

    /// Its name, and a line about it.
    pub(super) fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Course => ("The course", "Short lessons to play through, from the first stone on."),
            Self::Puzzles => ("Puzzles", "Find the one winning move. They follow your rating."),
            Self::Progress => ("Progress", "Your lessons, your puzzle rating and your level."),
        }
    }
}
