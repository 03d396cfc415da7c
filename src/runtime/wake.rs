//! What the other threads send to the event loop.

use crossterm::event::Event;

use super::graphics::Answer;
use crate::ui::Message;

#[cfg_attr(not(unix), allow(dead_code))]
pub(super) enum Wake {
    Message(Message),
    Answer(Answer),
    Resized,
    /// The window has come to the front.
    Uncovered,
    /// The process has been asked to suspend itself.
    Stop,
    Continued,
    /// With the exit status.
    End(u8),
}

/// What is read from the terminal.
#[derive(Debug, PartialEq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub(super) enum Input {
    Event(Event),
    Answer(Answer),
    /// The terminal has gone.
    Closed,
}

impl From<Input> for Wake {
    fn from(input: Input) -> Self {
        /// The status after SIGHUP, which only a session's leader is sure to get.
        const HUNG_UP: u8 = 129;
        match input {
            Input::Event(Event::Resize(..)) => Self::Resized,
            Input::Event(Event::FocusGained) => Self::Uncovered,
            Input::Event(event) => Self::Message(Message::Input(event)),
            Input::Answer(answer) => Self::Answer(answer),
            Input::Closed => Self::End(HUNG_UP),
        }
    }
}
