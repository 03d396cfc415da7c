//! The playing screen's part in saving and opening: the name's prompt, and the store's replies.

use std::path::PathBuf;

use super::club;
use super::events::{send, with_words};
use super::state::{Play, Prompt, Purpose};
use crate::frontend::errands::{follow_renaming, report_of_renaming};
use crate::frontend::line::{self, Verb};
use crate::frontend::path::{completion_remark, typed_path};
use crate::frontend::{FileRequest, Reply, SaveResult, Words};
use crate::table::Command;
use crate::ui::screen::Context;
use crate::ui::widgets::line_edit::LineEdit;

pub fn save_as(play: &Play, name: &str, cx: &mut Context<Play>) {
    if name.trim().is_empty() {
        cx.warn("Not saved: the name is empty.");
    } else {
        cx.save(play.record(), Some(typed_path(name)), false);
    }
}

pub fn complete_name(play: &Play, cx: &mut Context<Play>) {
    if let Some(prompt) = play.prompt.as_ref().filter(|prompt| prompt.purpose == Purpose::SaveAs) {
        cx.request(FileRequest::Complete(prompt.line.text().to_owned()));
    }
}

pub fn on_reply(play: &mut Play, reply: Reply, cx: &mut Context<Play>) {
    match reply {
        Reply::Autosaved(result) => send(play, Command::Written(result), cx),
        Reply::Opened(record, source) => send(play, Command::Begin(record, source), cx),
        Reply::Saved(path, result) => on_saved(play, path, &result, cx),
        Reply::Suggested(name) => {
            play.prompt = Some(Prompt { purpose: Purpose::SaveAs, line: LineEdit::offering(&name) });
        }
        Reply::Completed(path, names) => {
            put_completed_path(play, &path, cx);
            if let Some(remark) = completion_remark(&names) {
                cx.tell(remark);
            }
        }
        Reply::Results(_) => club::run_errand(play, cx),
        Reply::Renamed { renaming, games, failures } => {
            cx.notice = Some(report_of_renaming(&renaming, games, &failures));
            send(play, follow_renaming(renaming, cx), cx);
        }
        Reply::UnfinishedGame => mention_unfinished_game(play, cx),
        _ => {}
    }
}

fn on_saved(play: &mut Play, path: PathBuf, result: &SaveResult, cx: &mut Context<Play>) {
    let text = Words::saved(&path, result);
    match result {
        SaveResult::Ask(_) => cx.ask(text, |play, cx| cx.save(play.record(), Some(path), true)),
        SaveResult::Exported(None) => cx.tell(text),
        SaveResult::Exported(Some(_)) => cx.warn(text),
        SaveResult::Saved(_) => {
            cx.tell(text);
            // The game is safe now, even if the data folder cannot be written.
            send(play, Command::Written(Ok(())), cx);
        }
    }
}

fn put_completed_path(play: &mut Play, path: &str, cx: &mut Context<Play>) {
    if let Some(prompt) = &mut play.prompt {
        prompt.line = LineEdit::new(path);
    } else if let Some(line) = cx.line().edit() {
        let typed = line::path_in(line.text(), play.table.game().board()).unwrap_or_default();
        let command = line.text()[..line.text().len() - typed.len()].trim_end();
        *line = LineEdit::new(&format!("{command} {path}"));
    }
}

/// Only to somebody who has not started on anything else.
fn mention_unfinished_game(play: &Play, cx: &mut Context<Play>) {
    let has_begun = !play.table.position().moves().is_empty() || play.table.is_computers_turn();
    if !has_begun
        && play.up_next.is_none()
        && play.prompt.is_none()
        && cx.line().get().is_none()
        && cx.notice.is_none()
    {
        let offer =
            with_words(play, |words| words.offer(Verb::Open, "to pick it up, or start with --continue"));
        cx.tell(format!("You have an unfinished game. {offer}"));
    }
}
