//! Changes to the game in play: moves, undo and redo, resigning and pausing.

use super::state::Play;
use crate::engine::Report;
use crate::input::illegal_move;
use crate::text;
use crate::ui::screen::Context;
use crate::ui::shared::Shared;
use crate::y_core::{Game, IllegalMove, Move};

/// Plays all of a person's moves, or none. Returns whether it did.
pub fn play_for_person(play: &mut Play, moves: &[Move], shared: &mut Shared) -> bool {
    if let Err(refusal) = check(play, moves) {
        shared.warn(refusal);
        return false;
    }
    for &mv in moves {
        make_move(play, mv);
    }
    follow_last_move(play);
    true
}

/// Tries a person's moves on a copy of the position. The error is for the player to read.
fn check(play: &Play, moves: &[Move]) -> Result<(), String> {
    if play.is_computers_turn() {
        return Err("It is the computer's turn.".to_owned());
    }
    if moves.len() > play.position().next_place().stones_left()
        && play.record.computer.is_some()
        && play.is_open()
    {
        let unit = if play.position().stone_phrase().is_some() { "turn" } else { "move" };
        return Err(format!("Against the computer, type one {unit} at a time."));
    }
    let mut trial = play.position().clone();
    for &mv in moves {
        // The position does not know of a resignation or a loss on time.
        let judged = if play.shows_an_ending() { Err(IllegalMove::GameOver) } else { trial.play(mv) };
        let Err(cause) = judged else { continue };
        let name = trial.board().move_name(mv);
        return Err(match cause {
            _ if moves.len() > 1 => text::sentence(illegal_move(trial.moves().len() + 1, name, cause)),
            IllegalMove::Occupied => format!("{name} is occupied."),
            IllegalMove::GameOver => {
                "The game is over. Press a for a rematch, or u to take it back.".to_owned()
            }
            _ => text::sentence(cause),
        });
    }
    Ok(())
}

/// The one path by which a move reaches the game. Away from its end, a move only starts a variation.
fn make_move(play: &mut Play, mv: Move) {
    let (is_open, game) = (play.is_open(), &mut play.record.game);
    let is_made = if is_open { game.play(mv).is_ok() } else { game.append(game.view(), mv).is_ok() };
    if is_made {
        play.record.paused &= !is_open;
        play.awaits_reply = Some(play.game().view());
        play.keeping.note_change();
    }
}

pub fn hear_engine(play: &mut Play, id: u64, report: Report) {
    let had_hint = play.advice.hinted_move().is_some();
    if let Some(computers_move) = play.advice.hear(id, report) {
        make_move(play, computers_move);
        // The person's cursor stays where they put it, unless the stone could be out of sight.
        if play.board.scrolls() {
            follow_last_move(play);
        }
    } else if let Some(cell) = play.advice.hinted_move().and_then(Move::cell).filter(|_| !had_hint) {
        play.board.point_at(cell);
    }
}

pub fn follow_last_move(play: &mut Play) {
    if let Some(cell) = play.position().moves().last().and_then(|mv| mv.cell()) {
        play.board.point_at(cell);
    }
}

/// Looks at another position of the game, which stays as it is.
pub fn look<T>(play: &mut Play, step: impl FnOnce(&mut Game) -> T) {
    let before = play.game().view();
    step(&mut play.record.game);
    if play.game().view() != before {
        (play.awaits_reply, play.advice.is_on_lesson) = (None, false);
        follow_last_move(play);
    }
}

/// Tries a change that returns whether it did anything, and says `otherwise` if it did not.
pub fn change(
    play: &mut Play,
    attempt: impl FnOnce(&mut Game) -> bool,
    otherwise: &str,
    shared: &mut Shared,
) {
    if attempt(&mut play.record.game) { play.keeping.note_change() } else { shared.tell(otherwise) }
}

pub fn undo(play: &mut Play, shared: &mut Shared) {
    // In a variation, the stone to take back is the one in sight, not the game's last.
    if !play.game().on_main_line() {
        look(play, Game::step_back);
        // As in the game, the computer's reply goes with the move that it answered.
        let is_a_reply =
            |play: &Play| play.computer().is_some_and(|seat| seat.player == play.position().player_to_move());
        while is_a_reply(play) && !play.game().on_main_line() {
            look(play, Game::step_back);
        }
        return;
    }
    if !play.game().at_end() {
        return shared
            .tell("Undo works at the end of the game. Press Esc to go there, or try a variation from here.");
    }
    let steps = steps_to_undo(play);
    if steps == 0 {
        return shared.tell("There is nothing to undo.");
    }
    for _ in 0..steps {
        play.record.game.undo();
    }
    play.keeping.note_change();
}

/// Undo takes back an ending, or else goes back to before a person's last move.
fn steps_to_undo(play: &Play) -> usize {
    if play.game().is_conceded() {
        return 1;
    }
    let (position, computer) = (play.position(), play.record.computer.map(|computer| computer.player));
    let is_a_persons = |number| Some(position.player_of_move(number)) != computer;
    (1..=position.moves().len()).rev().position(is_a_persons).map_or(0, |replies| replies + 1)
}

pub fn redo(play: &mut Play, shared: &mut Shared) {
    if !play.game().on_main_line() {
        return look(play, Game::step_forward);
    }
    change(play, Game::redo, "There is nothing to redo.", shared);
    // The computer's reply was taken back with the person's move, so it comes back with it.
    while play.is_computers_turn() && play.record.game.redo() {
        play.keeping.note_change();
    }
}

pub fn offer_resignation(play: &mut Play, cx: &mut Context<Play>) {
    if play.game().is_over() {
        return cx.warn(text::sentence(IllegalMove::GameOver));
    }
    let player = play.record.computer.map_or(play.game().player_at_end(), |computer| computer.player.other());
    cx.ask(format!("{}, do you resign?", play.record.name(player)), move |play, cx| {
        change(play, |game| game.resign(player).is_ok(), "The game is already over.", cx);
    });
}

pub fn pause(play: &mut Play, shared: &mut Shared) {
    if play.game().player_on_clock().is_none() {
        return shared.tell("No clock is running.");
    }
    play.record.paused = !play.record.paused;
    play.keeping.note_change();
}
