//! Changes to what has been played: undo and redo, promoting and deleting variations, comments and marks.

use super::clock;
use super::command::{Question, Step};
use super::document::Document;
use super::event::{Event, Refusal, Response};
use super::seats::Seats;
use crate::record::Record;
use crate::y_core::{Game, Markup};

/// Whether the players have said yes to what a command would destroy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Consent {
    NotAsked,
    Given,
}

pub(super) fn undo(document: &mut Document, seats: &Seats, consent: Consent) -> Response {
    let game = document.game();
    if !game.on_main_line() {
        return step_back_in_variation(document, seats);
    }
    if !game.at_end() {
        return Err(Refusal::UndoAwayFromTheEnd);
    }
    let steps = steps_to_undo(document.record()).ok_or(Refusal::NothingToUndo)?;
    if game.is_over() && consent == Consent::NotAsked {
        return Ok(vec![Event::Asks(Question::UndoResult)]);
    }
    document.edit().is_studied |= document.game().is_over();
    for _ in 0..steps {
        document.edit().game.undo();
    }
    Ok(Vec::new())
}

/// The stone to take back is the one in sight, not the game's last. As in the game, the computer's
/// reply goes with the move that it answered.
fn step_back_in_variation(document: &mut Document, seats: &Seats) -> Response {
    let events = document.look(Step::Back)?;
    while seats.computer_is_to_move(document.record()) && !document.game().on_main_line() {
        document.look(Step::Back)?;
    }
    Ok(events)
}

/// Undo takes back an ending, or else goes back to before a person's last move.
fn steps_to_undo(record: &Record) -> Option<usize> {
    if record.game.is_conceded() {
        return Some(1);
    }
    let position = record.game.position();
    let is_a_persons = |number| !record.is_computer(position.player_of_move(number));
    (1..=position.moves().len()).rev().position(is_a_persons).map(|replies| replies + 1)
}

pub(super) fn redo(document: &mut Document, seats: &Seats) -> Response {
    if !document.game().on_main_line() {
        return document.look(Step::Forward);
    }
    if !document.game().can_redo() {
        return Err(Refusal::NothingToRedo);
    }
    loop {
        clock::without_refund(&mut document.edit().game, |game| _ = game.redo());
        // The computer's reply was taken back with the person's move, so it comes back with it.
        if !seats.is_computers_turn(document.record()) || !document.game().can_redo() {
            return Ok(Vec::new());
        }
    }
}

pub(super) fn promote(document: &mut Document, consent: Consent) -> Response {
    require_variation(document.game())?;
    match (document.game().is_over(), consent) {
        (true, Consent::NotAsked) => return Ok(vec![Event::Asks(Question::ReplaceResult)]),
        // This undoes the ending, and so the clocks go back as they do for undo.
        (true, Consent::Given) => {
            document.edit().is_studied = true;
            document.edit().game.promote_variation();
        }
        (false, _) => clock::without_refund(&mut document.edit().game, |game| _ = game.promote_variation()),
    }
    Ok(Vec::new())
}

pub(super) fn delete(document: &mut Document, consent: Consent) -> Response {
    require_variation(document.game())?;
    if consent == Consent::NotAsked {
        return Ok(vec![Event::Asks(Question::Delete)]);
    }
    document.edit().game.delete_from_view();
    Ok(Vec::new())
}

fn require_variation(game: &Game) -> Result<(), Refusal> {
    if game.on_main_line() { Err(Refusal::OnMainLine) } else { Ok(()) }
}

pub(super) fn comment(document: &mut Document, text: &str) -> Response {
    if text.trim() != document.game().comment() {
        document.edit().game.set_comment(text.trim());
    }
    Ok(Vec::new())
}

pub(super) fn mark(document: &mut Document, markup: Markup) -> Response {
    let (view, is_changed) = (document.game().view(), *document.game().markup() != markup);
    if is_changed {
        *document.edit().game.markup_at(view) = markup;
    }
    Ok(Vec::new())
}
