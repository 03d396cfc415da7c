//! The playing screen. It alone has a game that is kept.

mod action;
mod actions;
mod advice;
mod chains;
mod coach;
mod commands;
mod first_letter;
mod keeping;
mod keys;
mod learning;
mod move_list;
mod moves;
mod panel;
mod prompt;
mod rematch;
mod seating;
mod state;
mod typing;

use std::time::Duration;

pub use keeping::Source;
pub use keys::key_help;
pub use state::Play;
pub use typing::settle as settle_first_letter;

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
use action::Action;
use first_letter::FirstLetter;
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
        match (&mut self.prompt, typed) {
            (Some(prompt), _) => {
                let is_taken = cx.edit(&mut prompt.line, typed);
                typing::point_at_typed_cell(self);
                is_taken
            }
            (None, Typed::Key(key)) => typing::take_letter(self, key, cx),
            (None, Typed::Paste(_)) => false,
        }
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
            Reply::Thought(id, report) => {
                let is_reviewing =
                    |play: &Self| play.advice.review.as_ref().is_some_and(|review| review.moves_left() > 0);
                let was_reviewing = is_reviewing(self);
                moves::hear_engine(self, id, report);
                if was_reviewing && !is_reviewing(self) {
                    learning::collect_turning_points(self, cx);
                }
            }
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

    fn pass_time(&mut self, time: Duration, cx: &mut Context<Self>) {
        if self.running_clock().is_some() {
            self.record.game.spend(time);
            if self.game().is_over() {
                self.keeping.note_change();
            }
        }
        typing::pass_time(self, time, cx);
    }

    fn next_tick(&self) -> Option<Duration> {
        let letter = self.first_letter.as_ref().and_then(FirstLetter::deadline);
        [self.until_the_clock_changes(), letter].into_iter().flatten().min()
    }

    fn refresh(&mut self, has_focus: bool, cx: &mut Context<Self>) {
        self.has_focus = has_focus;
        self.board.fit(cx.window);
        self.keeping.keep_changes(&self.record, cx);
        learning::count_result(self, cx);
        let may_be_taken_back = self.first_letter.as_ref().is_some_and(FirstLetter::holds_the_game);
        let computer_waits = may_be_taken_back || (self.is_open() && self.record.paused);
        let turn = self.computers_task();
        let may_think = self.is_at_the_board() && !(turn.is_some() && computer_waits);
        self.advice.direct_engine(&self.record.game, turn, may_think, cx);
    }

    fn prompt(&self) -> Option<(&str, &LineEdit)> {
        self.prompt.as_ref().map(|prompt| (prompt.label(), &prompt.line))
    }

    fn unsaved(&self) -> Option<&'static str> {
        self.keeping.failure().map(|_| "game")
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let scene = Scene {
            move_numbers: self.move_numbers,
            cell_names: !self.move_numbers,
            notes: coach::notes::notes(self),
            ratings: coach::notes::shading(self),
            ..Scene::of(self.position())
        };
        self.board.draw(surface, scene);
        let layout = self.board.layout();
        panel::draw(self, &mut surface.part(layout.panel_corner, layout.panel_size), frame);
    }
}
