//! What the line at the foot of the screen does with what was typed.

use super::action::Action;
use super::prompt::{Command, Prompt, Purpose};
use super::state::Play;
use super::{actions, moves, seating};
use crate::input::MoveList;
use crate::record::Record;
use crate::text;
use crate::ui::message::FileRequest;
use crate::ui::screen::Context;
use crate::ui::settings::Setting;
use crate::ui::widgets::path::typed_path;
use crate::y_core::Player;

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
        Command::Game(pasted) => open_pasted(play, pasted, cx),
        Command::Resign => actions::act(play, Action::Resign, cx),
        Command::Computer(words) => seating::obey(play, words, cx),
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
    for player in Player::BOTH.into_iter().filter(|&player| !play.record.is_computer(player)) {
        cx.remember(Setting::Name(player, play.record.given_name(player).unwrap_or_default().to_owned()));
    }
    play.note_change_if_begun();
}

fn open_pasted(play: &mut Play, pasted: &str, cx: &mut Context<Play>) {
    match pasted.parse::<Record>() {
        Ok(record) => actions::leave_game(play, cx, |play, cx| play.begin(record, true, cx)),
        Err(cause) => cx.warn(text::sentence(format_args!("that game cannot be read: {cause}"))),
    }
}

fn play_list(play: &mut Play, written: &str, cx: &mut Context<Play>) {
    let list = match MoveList::parse(play.game().board(), written, play.position().moves().len()) {
        Ok(list) => list,
        Err(cause) if written.contains(|c: char| c.is_ascii_digit()) => {
            return cx.warn(text::sentence(cause));
        }
        Err(cause) => {
            return cx.warn(
                text::sentence(cause) + " The commands are swap, resign, players, computer, save and open.",
            );
        }
    };
    if list.resigns && (play.record.computer.is_some() || !play.is_open()) {
        return cx.warn("A list can end in resign only at the end of an open game between two people.");
    }
    if moves::play_for_person(play, &list.moves, cx) {
        list.apply_resignation(&mut play.record.game);
        play.keeping.note_change();
    }
}
