//! Reads the terminal on a thread of its own: keys, clicks, pastes, and its answers to our questions.

#[cfg(any(not(unix), test))]
mod alt_codes;
#[cfg(any(not(unix), test))]
mod bursts;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod partial_answer;

use std::io;
use std::sync::Arc;

use super::graphics::Unanswered;
use super::wake::Input;

/// Hands each input to `deliver`, until the terminal closes.
pub(super) fn start(unanswered: Arc<Unanswered>, deliver: impl Fn(Input) + Send + 'static) -> io::Result<()> {
    let read = move || {
        // However reading ends, there is no terminal left to report it on.
        let _ = read_all(&unanswered, &deliver);
        unanswered.give_up();
        deliver(Input::Closed);
    };
    std::thread::Builder::new().spawn(read).map(drop)
}

/// crossterm's own reader drops the terminal's answers, or takes them for keys.
#[cfg(unix)]
fn read_all(unanswered: &Unanswered, deliver: &impl Fn(Input)) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use rustix::io::Errno;

    use super::graphics::Answer;

    let terminal = io::stdin();
    let mut decoder = decoder::Decoder::default();
    let mut bytes = [0; 4096];
    loop {
        let patience =
            decoder.patience(unanswered.time_left()).and_then(|time| Timespec::try_from(time).ok());
        let watched = &mut [PollFd::new(&terminal, PollFlags::IN)];
        let inputs = match poll(watched, patience.as_ref()) {
            Ok(0) => Ok(decoder.time_out()),
            Ok(_) => match rustix::io::read(&terminal, &mut bytes) {
                Ok(0) => return Ok(()),
                count => count.map(|count| decoder.feed(&bytes[..count])),
            },
            Err(cause) => Err(cause),
        };
        let inputs = match inputs {
            Err(Errno::INTR | Errno::AGAIN) => continue,
            other => other?,
        };
        let has_answer = inputs.iter().any(|input| matches!(input, Input::Answer(_)));
        if has_answer || (inputs.is_empty() && decoder.is_within_answer()) {
            unanswered.extend();
        }
        for input in inputs {
            if matches!(input, Input::Answer(Answer::Attributes { .. })) {
                unanswered.close_one();
            }
            deliver(input);
        }
    }
}

#[cfg(not(unix))]
fn read_all(_: &Unanswered, deliver: &impl Fn(Input)) -> io::Result<()> {
    use crossterm::event::{poll, read};

    let mut alt_codes = alt_codes::AltCodes::default();
    loop {
        let first = alt_codes.mend(read()?);
        let next = |patience| Ok(if poll(patience)? { Some(alt_codes.mend(read()?)) } else { None });
        for event in bursts::gather(first, next)? {
            deliver(Input::Event(event));
        }
    }
}
