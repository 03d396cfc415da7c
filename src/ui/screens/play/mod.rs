//! The playing screen. It turns input into the table's commands, and draws the table.

mod action;
mod board_notes;
mod chains;
mod choices;
mod club;
mod events;
mod files;
mod input;
mod keys;
mod leaving;
mod move_list;
mod panel;
mod review_graph;
mod state;
mod turn;

use std::time::Duration;

pub use events::{send, start};
pub use input::end;
pub use keys::key_help;
pub use leaving::open_prepared;
pub use state::Play;

use crate::drawing::Scene;
use crate::drawing::theme::Theme;
use crate::engine::Report;
use crate::frontend::line::{self, Verb};
use crate::frontend::{FileRequest, Reply};
use crate::table::Command;
use crate::ui::screen::{Context, Frame, Screen};
use crate::ui::widgets::board::{BoardView, Touch};
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::Binding;
use crate::ui::widgets::line_edit::{LineEdit, Typed};
use crate::ui::widgets::panel::{Messages, Paragraph};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crate::y_core::Cell;
use action::Action;
use state::Purpose;

impl Screen for Play {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        if self.prompt.is_some() { keys::AT_THE_PROMPT } else { keys::AT_THE_BOARD }
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        input::act(self, action, cx);
    }

    fn board(&self) -> Option<&BoardView> {
        self.prompt.is_none().then_some(&self.board)
    }

    fn point_at(&mut self, cell: Cell) {
        self.board.point_at(cell);
    }

    fn words(&self) -> Vec<String> {
        let spell =
            |(_, word, rest): (Verb, &str, &str)| format!("{word}{}", if rest.is_empty() { "" } else { " " });
        line::WORDS.map(spell).to_vec()
    }

    fn complete(&self, line: &str, cx: &mut Context<Self>) -> bool {
        let path = line::path_in(line, self.table.game().board());
        path.inspect(|&path| cx.request(FileRequest::Complete(path.to_owned()))).is_some()
            || club::start_to_complete(self, line, cx)
    }

    fn enter_line(&mut self, line: &str, cx: &mut Context<Self>) {
        input::enter_line(self, line, cx);
    }

    fn type_text(&mut self, typed: Typed, cx: &mut Context<Self>) -> bool {
        self.prompt.as_mut().is_some_and(|prompt| cx.edit(&mut prompt.line, typed))
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if self.prompt.is_some() {
            return;
        }
        match (self.board.touch(pointer), pointer.vertical_wheel()) {
            (Touch::Clicked, _) => self.act(Action::Place, cx),
            (Touch::Missed, Some(Direction::Up)) => self.act(Action::Do(Verb::Back), cx),
            (Touch::Missed, Some(_)) => self.act(Action::Do(Verb::Forward), cx),
            (Touch::Steered | Touch::Missed, _) => {}
        }
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        files::on_reply(self, reply, cx);
    }

    fn on_report(&mut self, report: Report, cx: &mut Context<Self>) {
        send(self, Command::EngineReported(report), cx);
    }

    fn pass_time(&mut self, time: Duration, cx: &mut Context<Self>) {
        send(self, Command::TimePassed(time), cx);
    }

    fn next_tick(&self) -> Option<Duration> {
        self.table.next_tick()
    }

    /// Typing a cell is part of a move; every other dialog stops the clock and the engine.
    fn refresh(&mut self, has_focus: bool, cx: &mut Context<Self>) {
        self.score = cx.club.score_after(self.record());
        self.up_next = cx.club.up_next(self.record());
        self.board.fit(cx.window, self.panel(cx));
        send(self, Command::Attend(has_focus && self.prompt.is_none()), cx);
    }

    fn prompt(&self) -> Option<(&str, &LineEdit)> {
        let prompt = self.prompt.as_ref()?;
        Some((if prompt.purpose == Purpose::SaveAs { "Save as: " } else { "Comment: " }, &prompt.line))
    }

    fn status(&self, theme: Theme) -> Vec<Paragraph> {
        if self.board.has_panel() { Vec::new() } else { turn::in_brief(&self.table, theme) }
    }

    fn unsaved(&self) -> Option<&'static str> {
        self.table.autosave_failure().map(|_| "game")
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let scene = Scene {
            move_numbers: self.move_numbers,
            cell_names: frame.shows_cell_names && !self.move_numbers,
            notes: board_notes::notes(&self.table, self.board.cursor()),
            ratings: board_notes::shading(&self.table),
            ..Scene::of(self.table.position())
        };
        self.board.draw(surface, scene);
        if self.board.has_panel() {
            let layout = self.board.layout();
            panel::draw(self, &mut surface.part(layout.panel_corner, layout.panel_size), frame);
        } else {
            // A notice covers the foot of the board until the next key.
            let (columns, rows) = surface.size();
            let messages = Messages::new(frame.notice, frame.question, frame.window);
            messages.draw(&mut surface.part((1, 0), (columns - 2, rows)), rows + 2);
        }
    }
}
