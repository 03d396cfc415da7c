//! Whose clock runs, and what may be put back on it.

use std::time::Duration;

use super::document::Document;
use super::event::{Event, Refusal, Response};
use crate::record::Record;
use crate::y_core::{ByPlayer, Game, Player};

/// Whose time passes while the players are at the board. The computer waits while a person looks
/// back, and so does its clock.
pub(super) fn running(record: &Record) -> Option<Player> {
    let player = record.game.player_on_clock()?;
    let waits = record.paused || (record.is_computer(player) && !record.game.at_end());
    (!waits).then_some(player)
}

/// Until a clock with so much left shows another second.
pub(super) fn until_next_second(left: Duration) -> Duration {
    match left.subsec_nanos() {
        0 => left.min(Duration::from_secs(1)),
        nanoseconds => Duration::new(0, nanoseconds),
    }
}

/// Whether so much time is little for this player: a tenth of what they began with, but at least
/// ten seconds and at most a minute.
pub fn is_short(left: Duration, game: &Game, player: Player) -> bool {
    let limit = |base: Duration| (base / 10).clamp(Duration::from_secs(10), Duration::from_secs(60));
    game.time_controls().is_some_and(|controls| left <= limit(controls[player].base()))
}

pub(super) fn spend(document: &mut Document, player: Player, time: Duration) -> Option<Event> {
    let is_short = |game: &Game| game.time_left(player).is_some_and(|left| is_short(left, game, player));
    let was_short = is_short(document.game());
    document.spend(time);
    (!was_short && is_short(document.game()) && !document.game().is_over())
        .then_some(Event::TimeIsShort(player))
}

pub(super) fn pause(document: &mut Document) -> Response {
    document.game().player_on_clock().ok_or(Refusal::NoClockRunning)?;
    document.edit().paused ^= true;
    Ok(Vec::new())
}

/// Moves the end of a game under way. The game would set the clocks to what they showed there, but
/// only undo gives time back: here a player gains no more than the increment for each turn added.
pub(super) fn without_refund(game: &mut Game, move_the_end: impl FnOnce(&mut Game)) {
    let mut most = ByPlayer::from_fn(|player| game.time_left(player).unwrap_or_default());
    let played = game.tree()[game.end()].depth;
    move_the_end(game);
    let Some(controls) = game.time_controls() else { return };
    for number in played + 1..=game.tree()[game.end()].depth {
        let place = game.start().turns().place_of(number);
        if place.earns_increment() {
            most[place.player()] += controls[place.player()].increment();
        }
    }
    for player in Player::BOTH {
        game.set_time_left(player, game.time_left(player).unwrap_or_default().min(most[player]));
    }
}
