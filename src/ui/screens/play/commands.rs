//! What the line at the foot of the screen does with what was typed.

use super::keys::Action;
use super::prompt::{Command, Prompt, Purpose};
use super::state::Play;
use super::{actions, moves};
use crate::text;
use crate::ui::message::FileRequest;
use crate::ui::screen::Context;
use crate::ui::widgets::path::typed_path;
use crate::y_core::{Move, split_moves};

/// The prompt has been taken off the screen, and is put back unless the action closes it.
pub fn act_at_prompt(play: &mut Play, prompt: Prompt, action: Action, cx: &mut Context<Play>) {
    let line = prompt.line.text();
    match (action, prompt.purpose) {
        (Action::Back, _) => {}
        (Action::Accept, Purpose::Command) => run(play, line, cx),
        (Action::Accept, Purpose::Comment) => play.set_comment(line),
        (Action::Accept, Purpose::SaveAs) if line.trim().is_empty() => {
            cx.warn("Not saved: the name is empty.")
        }
        (Action::Accept, Purpose::SaveAs) => play.keeping.save_as(&play.record, typed_path(line), false, cx),
        _ => {
            if let Some(path) = prompt.path().filter(|_| action == Action::Complete) {
                cx.request(FileRequest::Complete(path.to_owned()));
            }
            play.prompt = Some(prompt);
        }
    }
}

fn run(play: &mut Play, line: &str, cx: &mut Context<Play>) {
    let line = line.trim().trim_start_matches(':');
    // A board file may name a cell `w` or `help`, and then the cell is meant.
    let starts_with_cell =
        line.split(' ').next().is_some_and(|word| play.game().board().cell(word).is_some());
    match if starts_with_cell { Command::Moves(line) } else { Command::parse(line) } {
        Command::Moves("") => {}
        Command::Moves(list) => play_list(play, list, cx),
        Command::Resign => actions::act(play, Action::Resign, cx),
        Command::Players(names) => rename(play, names, cx),
        Command::Save("") => actions::act(play, Action::Save, cx),
        Command::Save(path) => play.keeping.save_as(&play.record, typed_path(path), false, cx),
        Command::Open("") => actions::act(play, Action::Open, cx),
        Command::Open(path) => {
            let path = typed_path(path);
            actions::leave_game(play, cx, |_, cx| cx.request(FileRequest::Open(path)));
        }
        Command::Quit => actions::act(play, Action::Quit, cx),
        Command::Help => actions::act(play, Action::Help, cx),
    }
}

fn rename(play: &mut Play, names: &str, cx: &mut Context<Play>) {
    if let Err(cause) = play.record.set_names(names) {
        return cx.warn(text::sentence(cause));
    }
    // A game is kept only from its first move.
    if !play.game().line_in_view().is_empty() {
        play.keeping.note_change();
    }
}

fn play_list(play: &mut Play, list: &str, cx: &mut Context<Play>) {
    let board = play.game().board();
    match split_moves(list).map(|name| board.parse_move(name)).collect::<Result<Vec<Move>, _>>() {
        Ok(parsed) => moves::play_for_person(play, &parsed, cx),
        Err(cause) if list.contains(|c: char| c.is_ascii_digit()) => cx.warn(text::sentence(cause)),
        Err(cause) => {
            cx.warn(text::sentence(cause) + " The commands are swap, resign, players, save and open.")
        }
    }
}
