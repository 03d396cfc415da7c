//! Turns messages into changes of the model.

mod advice;
mod deeds;
mod input;
mod play;
mod prompt;
mod screens;
mod setup;

use std::time::Duration;

use super::action::Action;
use super::line_edit::LineEdit;
use super::message::{Effect, Message, SaveResult};
use super::model::{Deed, Mode, Model, Purpose};

pub fn update(model: &mut Model, message: Message) -> Vec<Effect> {
    match message {
        Message::Input(event) => model.receive(event),
        Message::Elapsed(time) => model.pass_time(time),
        Message::Thought(id, report) => model.hear(id, report),
        Message::Saved(path, SaveResult::Ask(question)) => model.ask(question, Deed::Replace(path)),
        Message::Saved(path, SaveResult::Exported) => {
            model.tell(format!("Saved a diagram as {}", path.display()))
        }
        Message::Saved(path, SaveResult::Saved(omissions)) => {
            let omissions = omissions.map(|omissions| format!(", but {omissions}.")).unwrap_or_default();
            model.tell(format!("Saved as {}{omissions}", path.display()));
            (model.file, model.at_risk) = (Some(path), None);
        }
        Message::Suggested(name) => model.open_prompt(Purpose::SaveAs, LineEdit::offering(&name)),
        Message::Opened(record, file) => {
            model.replace_game(*record);
            model.opened_from(file);
        }
        Message::Failed(cause) => model.warn(cause),
        Message::Listed(paths) => model.show_games(paths),
        Message::Summarised(row, summary) => {
            if let Mode::Games(list) = &mut model.mode {
                list.summaries.insert(row, *summary);
            }
        }
        Message::Completed(path, candidates) => model.complete_path(&path, &candidates),
        Message::UnfinishedGame => {
            let has_begun = !model.position().moves().is_empty() || model.is_computers_turn();
            if model.notice.is_none() && !has_begun && matches!(model.mode, Mode::Play) {
                model.tell("You have an unfinished game. Press o to pick it up, or start with --continue.");
            }
        }
    }
    model.direct_engine();
    std::mem::take(&mut model.effects)
}

impl Model {
    fn act(&mut self, action: Action) {
        match (action, &self.mode) {
            (Action::Quit, Mode::Confirm { deed: Deed::Quit, .. }) => self.carry_out(Deed::Quit),
            (Action::Quit, _) => self.leave_game(Deed::Quit),
            (Action::Suspend, _) => self.effects.push(Effect::Suspend),
            (Action::Repaint, _) => self.effects.push(Effect::Repaint),
            (_, Mode::Play) => self.act_in_play(action),
            (_, Mode::Prompt(_)) => self.act_in_prompt(action),
            (_, Mode::Confirm { .. }) => self.answer(action),
            (_, Mode::Help(_)) => self.act_in_help(action),
            (_, Mode::NewGame(_)) => self.act_in_form(action),
            (_, Mode::Games(_)) => self.act_in_list(action),
            (_, Mode::Setup(_)) => self.act_in_setup(action),
        }
    }

    fn pass_time(&mut self, time: Duration) {
        if self.running_clock().is_some() {
            self.record.game.spend(time);
            if self.game().is_over() {
                self.changed();
            }
        }
    }

    fn changed(&mut self) {
        if !matches!(self.effects.last(), Some(Effect::Keep)) {
            self.effects.push(Effect::Keep);
        }
    }
}
