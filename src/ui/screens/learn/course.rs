//! The list of lessons, with those that the player has done.

use crossterm::event::KeyCode::{Char, Enter, Esc};

use super::exercise_view::Exercises;
use super::lesson::Lessons;
use crate::drawing::Scene;
use crate::drawing::theme::{PLAIN, QUIET, STRONG};
use crate::frontend::FileRequest;
use crate::learning::course::LESSONS;
use crate::ui::host::open;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crate::ui::widgets::{board, panel};

const LIST_COLUMNS: i32 = 34;
const HEAD: i32 = 2;

pub struct Course {
    name: String,
    /// For each lesson.
    is_done: Vec<bool>,
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    Start,
    Pick(usize),
    Back,
    Quit,
}

const KEYS: &[Binding<Course, Action>] = &[
    bind("↑↓", arrows!(Action::Step)).always("choose").on_click(None),
    bind("enter", &[(Enter, Action::Start), (Char(' '), Action::Start)]).always("start"),
    bind("esc", &[(Esc, Action::Back)]).always("back"),
    bind("q", &[(Char('q'), Action::Quit)]).always("quit"),
];

impl Course {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), is_done: vec![false; LESSONS.len()], selected: 0 }
    }
}

impl Screen for Course {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Step(direction) => {
                self.selected =
                    self.selected.saturating_add_signed(direction.step().1 as isize).min(LESSONS.len() - 1);
            }
            Action::Pick(lesson) => {
                self.selected = lesson;
                self.act(Action::Start, cx);
            }
            Action::Start => {
                cx.request(FileRequest::ReadProgress);
                cx.navigate(open(Exercises::new(Lessons::starting_at(self.selected, &self.name))));
            }
            Action::Back => cx.navigate(Navigation::Close),
            Action::Quit => cx.navigate(Navigation::Quit),
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if let Some(direction) = pointer.vertical_wheel() {
            self.act(Action::Step(direction), cx);
        }
    }

    /// When a lesson has been done, the first that has not is offered.
    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        let is_done: Vec<bool> =
            LESSONS.iter().map(|lesson| cx.progress.of(&self.name).has_done(lesson.id)).collect();
        if is_done != self.is_done {
            self.selected = is_done.iter().position(|&is_done| !is_done).unwrap_or(self.selected);
            self.is_done = is_done;
        }
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let (theme, (columns, rows)) = (frame.window.theme, surface.size());
        if let Some(position) = LESSONS[self.selected].tasks[0].position() {
            let preview = &mut surface.part((LIST_COLUMNS + 2, HEAD), (columns, rows.min(32) - HEAD));
            board::preview(preview, &Scene::of(&position), frame.window);
        }
        let x = surface.text((1, 0), "The course", STRONG);
        let done = self.is_done.iter().filter(|&&is_done| is_done).count();
        surface.line((x + 2, 0), &format!("{done} of {} done: {}", LESSONS.len(), self.name), QUIET);
        let in_sight = LESSONS.len().min((rows - HEAD) as usize);
        let first = (self.selected + 1).saturating_sub(in_sight);
        for (y, index) in (HEAD..).zip(first..first + in_sight) {
            let style = if index == self.selected { theme.accent().bold() } else { PLAIN };
            surface.button((1, y), (LIST_COLUMNS, 1), Action::Pick(index));
            surface.text((1, y), if index == self.selected { "►" } else { "" }, style);
            surface.text((3, y), &format!("{:2} {}", index + 1, LESSONS[index].title), style);
            surface.text((LIST_COLUMNS - 5, y), if self.is_done[index] { "done" } else { "" }, QUIET);
        }
        if let Some(notice) = frame.notice {
            let y = (HEAD + in_sight as i32 + 1).min(rows - 2);
            panel::notice(&mut surface.part((1, 0), (columns, rows)), y, notice, theme);
        }
    }
}
