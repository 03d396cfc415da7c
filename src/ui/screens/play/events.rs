//! Sends commands to the table, and shows the events that come back.

use super::keys;
use super::state::Play;
use crate::frontend::line::Verb;
use crate::frontend::{Control, FileRequest, Words};
use crate::table::{Command, Event, Question};
use crate::ui::screen::Context;
use crate::ui::widgets::board::BoardView;
use crate::y_core::{Ending, Move};

pub fn send(play: &mut Play, command: Command, cx: &mut Context<Play>) {
    let events = play.table.apply(command, cx.now);
    cx.serve(&events, play.record());
    for event in events {
        move_cursor(play, &event, cx);
        show(play, event, cx);
    }
}

/// For the game that the program starts with, which no command has begun.
pub fn start(play: &mut Play, cx: &mut Context<Play>) {
    let began = [Event::Began { is_new: false }];
    cx.serve(&began, play.record());
    cx.request(FileRequest::ReadEvening);
    began.into_iter().for_each(|event| show(play, event, cx));
}

/// Lends the words for this screen, which name its keys.
pub fn with_words<T>(play: &Play, say: impl FnOnce(&Words) -> T) -> T {
    say(&Words { table: &play.table, how: &|verb| keys::how(verb, &play.board) })
}

fn show(play: &Play, event: Event, cx: &mut Context<Play>) {
    if let Some(notice) = with_words(play, |words| words.notice(&event)) {
        cx.notice = Some(notice);
    }
    let is_lost_on_time = || play.table.game().outcome().is_some_and(|outcome| outcome.by == Ending::Time);
    if matches!(event, Event::Ended) && is_lost_on_time() {
        cx.control(Control::Bell);
    }
    if let Event::Asks(question) = event {
        let text = with_words(play, |words| words.question(&question));
        let way_out = keys::letter_of(Verb::Back).filter(|_| matches!(question, Question::UndoResult));
        cx.ask_or(text, way_out, |play, cx| send(play, Command::Confirm(question), cx));
    }
}

fn move_cursor(play: &mut Play, event: &Event, cx: &Context<Play>) {
    let stone = match *event {
        Event::Began { .. } => {
            (play.board, play.prompt) =
                (BoardView::new(play.table.position(), cx.window, play.panel(cx)), None);
            None
        }
        // The person's cursor stays where they put it, unless the stone could be out of sight.
        Event::Moved { by_computer: true, .. } if !play.board.scrolls() => None,
        Event::Moved { mv, .. } | Event::HintFound(mv) => Some(mv),
        Event::Looked => play.table.position().moves().last().copied(),
        _ => None,
    };
    if let Some(cell) = stone.and_then(Move::cell) {
        play.board.point_at(cell);
    }
}
