//! The playing screen. It alone has a game that is kept.

mod actions;
mod advice;
mod advice_view;
mod commands;
mod keeping;
mod keys;
mod move_list;
mod moves;
mod panel;
mod prompt;
mod review;
mod state;

use std::time::Duration;

pub use keeping::Source;
pub use keys::key_help;
pub use state::Play;

use crate::drawing::Scene;
use crate::ui::message::Reply;
use crate::ui::screen::{Context, Frame, Screen};
use crate::ui::widgets::board::Touch;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::Binding;
use crate::ui::widgets::line_edit::{LineEdit, Typed};
use crate::ui::widgets::path::completion_remark;
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use keys::Action;
use prompt::{Prompt, Purpose};

impl Screen for Play {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        if self.prompt.is_some() { keys::AT_THE_PROMPT } else { keys::AT_THE_BOARD }
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match self.prompt.take() {
            Some(prompt) => commands::act_at_prompt(self, prompt, action, cx),
            None => actions::act(self, action, cx),
        }
    }

    fn type_text(&mut self, typed: Typed, cx: &mut Context<Self>) -> bool {
        self.prompt.as_mut().is_some_and(|prompt| cx.edit(&mut prompt.line, typed))
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if self.prompt.is_some() {
            return;
        }
        match (self.board.touch(pointer), pointer.vertical_wheel()) {
            (Touch::Clicked, _) => self.act(Action::Accept, cx),
            (Touch::Missed, Some(Direction::Up)) => self.act(Action::StepBack, cx),
            (Touch::Missed, Some(_)) => self.act(Action::StepForward, cx),
            (Touch::Steered | Touch::Missed, _) => {}
        }
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match reply {
            Reply::Thought(id, report) => moves::hear_engine(self, id, report),
            Reply::Saved(path, result) => actions::hear_saved(self, path, result, cx),
            Reply::Suggested(name) => {
                self.prompt = Some(Prompt::new(Purpose::SaveAs, LineEdit::offering(&name)))
            }
            Reply::Completed(path, names) => {
                if let Some(prompt) = &mut self.prompt {
                    prompt.replace_path(&path);
                }
                if let Some(remark) = completion_remark(&names) {
                    cx.tell(remark);
                }
            }
            _ => {}
        }
    }

    fn pass_time(&mut self, time: Duration, _cx: &mut Context<Self>) {
        if self.running_clock().is_some() {
            self.record.game.spend(time);
            if self.game().is_over() {
                self.keeping.note_change();
            }
        }
    }

    /// Until a digit of the running clock changes.
    fn next_tick(&self) -> Option<Duration> {
        let left = self.game().time_left(self.running_clock()?)?;
        Some(match left.subsec_nanos() {
            0 => left.min(Duration::from_secs(1)),
            nanoseconds => Duration::new(0, nanoseconds),
        })
    }

    fn refresh(&mut self, has_focus: bool, cx: &mut Context<Self>) {
        self.has_focus = has_focus;
        self.board.fit(cx.window);
        self.keeping.keep_changes(&self.record, cx);
        self.advice.direct_engine(&self.record, self.is_at_the_board(), cx);
    }

    fn prompt(&self) -> Option<(&str, &LineEdit)> {
        self.prompt.as_ref().map(|prompt| (prompt.label(), &prompt.line))
    }

    fn unsaved(&self) -> Option<&'static str> {
        self.keeping.failure().map(|_| "game")
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let hinted = self.advice.hinted_move().and_then(|mv| mv.cell());
        let scene = Scene {
            move_numbers: self.move_numbers,
            cell_names: !self.move_numbers,
            marks: Vec::from_iter(hinted.map(|cell| (cell, "*"))),
            ratings: advice_view::shading(&self.advice, self.position()),
            ..Scene::of(self.position())
        };
        self.board.draw(surface, scene);
        let layout = self.board.layout();
        panel::draw(self, &mut surface.part(layout.panel_corner, layout.panel_size), frame);
    }
}
