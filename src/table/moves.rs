//! Moves and resignations.

use super::command::Question;
use super::document::Document;
use super::event::{Event, Refusal, Response};
use super::seats::Seats;
use crate::input::MoveList;
use crate::record::Record;
use crate::y_core::{IllegalMove, Move, Player};

pub(super) fn play_for_person(document: &mut Document, seats: &mut Seats, list: &MoveList) -> Response {
    check(document.record(), seats, list)?;
    let events = list.moves.iter().map(|&mv| make_move(document, seats, mv, false)).collect();
    if list.resigns {
        list.apply_resignation(&mut document.edit().game);
    }
    Ok(events)
}

/// A move that is not due, or not legal, is dropped.
pub(super) fn play_for_computer(document: &mut Document, seats: &mut Seats, mv: Move) -> Option<Event> {
    let is_due = seats.is_computers_turn(document.record()) && document.game().check(mv).is_ok();
    is_due.then(|| make_move(document, seats, mv, true))
}

/// Tries a person's moves on a copy of the position.
fn check(record: &Record, seats: &Seats, MoveList { moves, resigns }: &MoveList) -> Result<(), Refusal> {
    let game = &record.game;
    let has_computer = record.computer.is_some();
    if *resigns && (has_computer || !game.is_open()) {
        return Err(Refusal::ListCannotResign);
    }
    if seats.is_computers_turn(record) {
        return Err(Refusal::ComputersTurn);
    }
    if has_computer && game.is_open() && moves.len() > game.position().next_place().stones_left() {
        return Err(Refusal::OneTurnAtATime);
    }
    let mut trial = game.position().clone();
    for &mv in moves {
        let number = (moves.len() > 1).then_some(trial.moves().len() + 1);
        // The position does not know of a resignation or a loss on time.
        let judged = if game.shows_an_ending() { Err(IllegalMove::GameOver) } else { trial.play(mv) };
        judged.map_err(|cause| Refusal::Illegal(mv, cause, number))?;
    }
    Ok(())
}

/// The one path by which a move reaches the game. Away from its end, a move only starts a variation.
fn make_move(document: &mut Document, seats: &mut Seats, mv: Move, by_computer: bool) -> Event {
    let Record { game, paused, .. } = document.edit();
    let made = if game.is_open() {
        *paused = false;
        game.play(mv)
    } else {
        game.append(game.view(), mv).map(drop)
    };
    debug_assert!(made.is_ok(), "both callers check the move");
    seats.await_reply(game);
    Event::Moved { number: game.position().moves().len(), mv, by_computer }
}

pub(super) fn offer_resignation(record: &Record, named: Option<Player>) -> Response {
    let opposite_computer = record.computer.map(|computer| computer.player.other());
    let player = named.or(opposite_computer).unwrap_or(record.game.player_at_end());
    check_resignation(record, player)?;
    Ok(vec![Event::Asks(Question::Resign(player))])
}

pub(super) fn resign(document: &mut Document, player: Player) -> Response {
    check_resignation(document.record(), player)?;
    document.edit().game.resign(player).map_err(|_| Refusal::AlreadyOver)?;
    Ok(Vec::new())
}

fn check_resignation(record: &Record, player: Player) -> Result<(), Refusal> {
    if record.game.is_over() {
        Err(Refusal::AlreadyOver)
    } else if record.is_computer(player) {
        Err(Refusal::ComputerCannotResign)
    } else {
        Ok(())
    }
}
