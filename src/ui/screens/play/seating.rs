//! Handing a seat to the computer, and taking it back.

use super::state::Play;
use crate::record::{Computer, Level};
use crate::text;
use crate::ui::screen::Context;
use crate::y_core::Player;

/// The key: the computer takes over the player to move, or gives its seat back.
pub fn hand_over(play: &mut Play, cx: &mut Context<Play>) {
    let player = play.position().player_to_move();
    match play.computer() {
        // Where the players only look, the computer waits to be asked.
        Some(computer)
            if computer.player == player && !play.is_computers_turn() && !play.shows_an_ending() =>
        {
            seat(play, Some(computer), cx);
        }
        Some(_) => seat(play, None, cx),
        None if play.shows_an_ending() => {
            cx.tell("Step back first, and the computer can play on from there.")
        }
        None if play.game().is_over() => {
            seat(play, Some(Computer { player, level: play.last_level, is_auto: false }), cx)
        }
        None => {
            cx.ask(format!("Let the computer play for {}?", play.record.name(player)), move |play, cx| {
                seat(play, Some(Computer { player, level: play.last_level, is_auto: false }), cx);
            })
        }
    }
}

/// The command: `first`, `second` or `off`, and perhaps a level.
pub fn obey(play: &mut Play, words: &str, cx: &mut Context<Play>) {
    let (which, level) = words.split_once(' ').unwrap_or((words, ""));
    let level = if level.is_empty() { Ok(play.last_level) } else { level.parse::<Level>() };
    match (Player::parse(which), level) {
        (_, Err(cause)) => cx.warn(text::sentence(cause)),
        (Some(player), Ok(level)) => seat(play, Some(Computer { player, level, is_auto: false }), cx),
        (None, _) if which.eq_ignore_ascii_case("off") => seat(play, None, cx),
        (None, _) => {
            cx.warn("Say computer first, second or off, and a level if you like: computer second 2.")
        }
    }
}

fn seat(play: &mut Play, computer: Option<Computer>, cx: &mut Context<Play>) {
    let name = |play: &Play, seat: Computer| format!("{}", play.position().color_of(seat.player));
    match (computer, play.computer()) {
        (Some(new), _) => cx.tell(format!(
            "The computer plays {}, at level {}. z takes the seat back.",
            name(play, new),
            new.level
        )),
        (None, Some(old)) => cx.tell(format!("{} is yours to play.", name(play, old))),
        (None, None) => return,
    }
    play.last_level = computer.or(play.computer()).map_or(play.last_level, |seat| seat.level);
    play.awaits_reply = Some(play.game().view());
    play.advice.retry = None;
    // Seating the computer before the first stone is just a way to start a game against it.
    play.counts &= play.game().moves().is_empty();
    play.study_partner = computer;
    // Who played a finished game is part of its record, and stays.
    if !play.game().is_over() {
        match computer {
            Some(computer) => play.record.seat_computer(computer),
            None => play.record.unseat_computer(),
        }
        play.note_change_if_begun();
    }
}
