//! What comes into the screens.

use std::time::Duration;

use crossterm::event::Event;

use crate::drawing::smooth::CharSize;
use crate::engine::Report;
use crate::frontend::{Reply, Section};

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
