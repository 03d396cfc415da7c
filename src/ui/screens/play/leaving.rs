//! Leaving the game on the board.

use super::events::send;
use super::state::Play;
use crate::frontend::Words;
use crate::record::Record;
use crate::table::{Command, Source};
use crate::ui::screen::{Context, Navigation};

/// Leaving a game needs no question, unless it could not be kept.
pub fn leave_game(
    play: &mut Play,
    cx: &mut Context<Play>,
    leave: impl FnOnce(&mut Play, &mut Context<Play>) + 'static,
) {
    send(play, Command::Flush, cx);
    match play.table.autosave_failure() {
        Some(_) => cx.ask(Words::LEAVE_UNSAVED, leave),
        None => leave(play, cx),
    }
}

/// Puts a game on the board that comes from no file.
pub fn open_prepared(play: &mut Play, record: Box<Record>, cx: &mut Context<Play>) {
    leave_game(play, cx, |play, cx| send(play, Command::Begin(record, Source::Prepared), cx));
}

/// Goes to a screen that may put another game on the board.
pub fn leave_for(
    play: &mut Play,
    cx: &mut Context<Play>,
    screen: impl FnOnce(&Play, &mut Context<Play>) -> Navigation + 'static,
) {
    leave_game(play, cx, move |play, cx| {
        let screen = screen(play, cx);
        cx.navigate(screen);
    });
}
