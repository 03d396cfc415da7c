//! The list of lessons, with those that the player has done.

use crossterm::event::KeyCode::{Char, End, Enter, Esc, Home, PageDown, PageUp};

use crate::drawing::Scene;
use crate::drawing::theme::{QUIET, STRONG};
use crate::frontend::Section;
use crate::learning::course::lessons;
use crate::learning::puzzles::Selection;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::list::{self, Row};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crate::ui::widgets::{board, panel};

const LIST_COLUMNS: i32 = 32;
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
    /// So many lessons down the list.
    Leap(isize),
    Start,
    Pick(usize),
    Practise,
    Glossary,
    Back,
    Quit,
}

const KEYS: &[Binding<Course, Action>] = &[
    bind("↑↓", arrows!(Action::Step)).always("choose").on_click(None),
    bind("", &[(PageUp, Action::Leap(-10)), (PageDown, Action::Leap(10))]),
    bind("", &[(Home, Action::Leap(isize::MIN)), (End, Action::Leap(isize::MAX))]),
    bind("enter", &[(Enter, Action::Start), (Char(' '), Action::Start)]).always("start"),
    bind("p", &[(Char('p'), Action::Practise)]).always("its puzzles"),
    bind("/", &[(Char('/'), Action::Glossary)]).always("glossary"),
    bind("esc", &[(Esc, Action::Back)]).always("back"),
    bind("q", &[(Char('q'), Action::Quit)]).always("quit"),
];

impl Course {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), is_done: vec![false; lessons().len()], selected: 0 }
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for (at, lesson) in lessons().iter().enumerate() {
            if at == 0 || lessons()[at - 1].part != lesson.part {
                rows.push(Row::Heading(lesson.part));
            }
            let note = if self.is_done[at] { "done" } else { "" };
            rows.push(Row::Entry(format!("{:2} {}", at + 1, lesson.title), note.to_owned()));
        }
        rows
    }
}

impl Screen for Course {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let enter = |section| Navigation::Enter(section, self.name.clone());
        match action {
            Action::Step(direction) => self.selected = list::step(self.selected, direction, lessons().len()),
            Action::Leap(rows) => {
                self.selected = self.selected.saturating_add_signed(rows).min(lessons().len() - 1)
            }
            Action::Pick(lesson) => {
                self.selected = lesson;
                self.act(Action::Start, cx);
            }
            Action::Start => cx.navigate(enter(Section::Lesson(self.selected))),
            Action::Practise => {
                cx.navigate(enter(Section::Puzzles(Selection::of(lessons()[self.selected].motif))))
            }
            Action::Glossary => cx.navigate(enter(Section::Glossary(None))),
            Action::Back => cx.navigate(Navigation::Close),
            Action::Quit => cx.navigate(Navigation::Quit),
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if let Some(direction) = pointer.vertical_wheel() {
            self.act(Action::Step(direction), cx);
        }
    }

    /// When a lesson has been done, the next that has not is offered.
    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        let history = cx.progress.of(&self.name);
        let is_done = Vec::from_iter(lessons().iter().map(|lesson| history.has_done(lesson.id)));
        if is_done != self.is_done {
            self.selected = history.next_lesson(self.selected).unwrap_or(self.selected);
            self.is_done = is_done;
        }
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let (theme, (columns, rows)) = (frame.window.theme, surface.size());
        if let Some(page) = lessons()[self.selected].pages.iter().find(|page| page.task.is_some()) {
            let preview = &mut surface.part((LIST_COLUMNS + 3, HEAD), (columns, rows.min(32) - HEAD));
            board::preview(preview, &Scene::of(&page.position), frame.window);
        }
        let x = surface.text((1, 0), "The course", STRONG);
        let done = self.is_done.iter().filter(|&&is_done| is_done).count();
        surface.line((x + 2, 0), &format!("{done} of {} done: {}", lessons().len(), self.name), QUIET);
        let room = &mut surface.part((1, HEAD), (LIST_COLUMNS, rows - HEAD - 1));
        list::draw(room, &self.rows(), self.selected, Action::Pick, theme);
        // A notice covers the foot of the list until the next key.
        let messages = panel::Messages::new(frame.notice, None, frame.window);
        messages.draw(&mut surface.part((1, 0), (columns - 2, rows)), rows + 2);
    }
}
