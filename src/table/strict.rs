//! What a strict game does not allow until it has ended.

use super::command::{Command, Question, Step, Wish};
use super::event::Refusal;
use crate::club::person;
use crate::record::Record;

pub(super) fn check(command: &Command, record: &Record) -> Result<(), Refusal> {
    if record.is_strict_now() && is_forbidden(command, record) { Err(Refusal::Strict) } else { Ok(()) }
}

fn is_forbidden(command: &Command, record: &Record) -> bool {
    match command {
        Command::Advise(wish) | Command::AdviseAfterAsking(wish) => *wish != Wish::PutAway,
        Command::Undo | Command::Redo | Command::Promote | Command::Look(Step::Variation { .. }) => true,
        Command::Play(_) => !record.game.at_end(),
        Command::SeatComputer(..) | Command::UnseatComputer | Command::HandOver => true,
        Command::Confirm(question) => !matches!(question, Question::Resign(_) | Question::Handicap(_)),
        Command::Rename(names) => !record.game.moves().is_empty() && person::would_unseat(record, names),
        _ => false,
    }
}
