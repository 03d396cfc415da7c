//! Typing a cell's name straight at the board. [`first_letter`](super::first_letter) has the idea.

use std::time::Duration;

use crossterm::event::KeyEvent;

use super::action::Action;
use super::first_letter::{Before, FirstLetter, Meaning, begins_a_name};
use super::prompt::{Prompt, Purpose};
use super::state::Play;
use super::{actions, keys};
use crate::ui::screen::Context;
use crate::ui::widgets::keys::{action, letter};

/// Takes a key that is one of the board's letters. Returns whether it was.
pub fn take_letter(play: &mut Play, key: KeyEvent, cx: &mut Context<Play>) -> bool {
    let Some(letter) = letter(key).filter(|&letter| begins_a_name(play.game().board(), letter)) else {
        return false;
    };
    let meaning = match action(keys::AT_THE_BOARD, key) {
        Some(action) if must_wait(play, action) => Meaning::Waiting(action),
        action => Meaning::Done(act_reversibly(play, action, cx)),
    };
    play.first_letter = Some(FirstLetter::new(letter, meaning));
    true
}

/// What the other player would see, and what reaches beyond the screen, cannot be taken back.
fn must_wait(play: &Play, action: Action) -> bool {
    match action {
        Action::Hint | Action::Shading | Action::Connections | Action::Review => true,
        Action::Quit | Action::Theme | Action::HandOver => true,
        Action::Save => play.keeping.has_file(),
        _ => false,
    }
}

fn act_reversibly(play: &mut Play, action: Option<Action>, cx: &mut Context<Play>) -> Before {
    let mut before = Before { cursor: play.board.cursor(), move_numbers: play.move_numbers, game: None };
    let Some(action) = action else { return before };
    // A long study is slow to copy, and moving the cursor must stay instant.
    let copy =
        (!matches!(action, Action::Step(_))).then(|| Box::new((play.record.clone(), play.keeping.clone())));
    let view = play.game().view();
    actions::act(play, action, cx);
    before.game = copy.filter(|copy| copy.1 != play.keeping || view != play.game().view());
    before
}

/// Decides what the first letter meant, now that a key, or else a click or a paste, has followed it.
/// Returns whether the key was a digit that made it a name.
pub fn settle(play: &mut Play, key: Option<KeyEvent>, cx: &mut Context<Play>) -> bool {
    let Some(first) = play.first_letter.take() else { return false };
    let Some(digit) = key.and_then(letter).filter(char::is_ascii_digit) else {
        if let Meaning::Waiting(action) = first.meaning {
            actions::act(play, action, cx);
        }
        return false;
    };
    if let Meaning::Done(before) = first.meaning {
        take_back(play, before);
    }
    play.prompt = Some(Prompt::command(&format!("{}{digit}", first.letter)));
    point_at_typed_cell(play);
    true
}

/// The cursor shows where a stone would go before Enter places it.
pub fn point_at_typed_cell(play: &mut Play) {
    let command = play.prompt.as_ref().filter(|prompt| prompt.purpose == Purpose::Command);
    if let Some(cell) = command.and_then(|prompt| play.game().board().cell(prompt.line.text().trim())) {
        play.board.point_at(cell);
    }
}

fn take_back(play: &mut Play, before: Before) {
    play.board.point_at(before.cursor);
    play.move_numbers = before.move_numbers;
    if let Some(game) = before.game {
        (play.record, play.keeping) = *game;
        // The change has been kept already, so this must be too.
        play.keeping.note_change();
    }
}

pub fn pass_time(play: &mut Play, time: Duration, cx: &mut Context<Play>) {
    let Some(first) = &mut play.first_letter else { return };
    first.time_left = first.time_left.saturating_sub(time);
    if first.time_left.is_zero() {
        settle(play, None, cx);
    }
}
