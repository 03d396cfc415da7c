//! What a strict game does not allow until it has ended.

use super::command::{Command, Question, Step, Wish};
use super::event::Refusal;
use crate::club::person;
use crate::record::Record;
use crate::y_core::Player;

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
        Command::Rename(names) => {
            let unseats = |(player, name): (Player, &String)| {
                person::in_seat(record, player).is_some_and(|seated| !person::is_same(seated, name))
            };
            !record.game.moves().is_empty() && Player::BOTH.into_iter().zip(names).any(unseats)
        }
        _ => false,
    }
}
