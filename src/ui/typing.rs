//! Joins the command line to a screen that has a board.

use crossterm::event::KeyCode;

use super::screen::{Context, Screen};
use super::widgets::command_line::{self, OpenLine, Route};
use super::widgets::keys;
use super::widgets::line_edit::Typed;
use crate::formats::link;

/// Returns whether the key or the paste was for the command line.
pub fn take<S: Screen>(screen: &mut S, typed: Typed, cx: &mut Context<S>) -> bool {
    let Some(board) = screen.board() else { return false };
    let route = match typed {
        Typed::Key(key) => cx.line().route(key, board, keys::action(screen.keys(), key, screen).is_some()),
        Typed::Paste(_) if cx.line().get().is_some() => Route::Edit,
        // A link waits on the line for Enter, since it replaces the game.
        Typed::Paste(text) if link::is_link(text) => {
            cx.line().open("");
            Route::Edit
        }
        Typed::Paste(_) => Route::Screen,
    };
    match route {
        Route::Screen => return false,
        Route::Done => {}
        Route::Edit => cx.edit_line(typed),
        Route::Complete => complete(screen, cx),
        Route::Enter(line) => enter(screen, &line, cx),
    }
    // The cursor shows where a stone would go before Enter places it.
    if let Some(cell) = cx.line().get().and_then(|line| screen.board()?.cell(line.edit.text())) {
        screen.point_at(cell);
    }
    true
}

/// What to show after the key that opened the line, while nothing has followed it.
pub fn what_may_follow<S: Screen>(screen: &S, line: &OpenLine) -> Option<String> {
    let key = line.first_key()?;
    Some(command_line::what_may_follow(key, screen.board()?, keys::meaning_alone(screen.keys(), key, screen)))
}

fn enter<S: Screen>(screen: &mut S, line: &OpenLine, cx: &mut Context<S>) {
    let text = line.edit.text().trim();
    // After a colon `w` is a word, and a board file may name a cell with one letter.
    let is_a_key = !line.has_colon && screen.board().is_some_and(|board| board.cell(text).is_none());
    let as_key = |key| keys::action(screen.keys(), KeyCode::Char(key).into(), screen);
    let as_word = || keys::with_word(screen.keys(), text);
    match line.lone_key().filter(|_| is_a_key).and_then(as_key).or_else(as_word) {
        Some(action) => screen.act(action, cx),
        None if text.is_empty() => {}
        None => screen.enter_line(text, cx),
    }
}

fn complete<S: Screen>(screen: &S, cx: &mut Context<S>) {
    let typed = cx.line().get().map(|line| line.edit.text().to_owned()).unwrap_or_default();
    if screen.complete(&typed, cx) {
        return;
    }
    if let Some(remark) = cx.line().edit().and_then(|line| command_line::complete_word(line, &screen.words()))
    {
        cx.tell(remark);
    }
}
