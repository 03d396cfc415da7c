//! The glossary: one term's picture, beside the list of terms and what this one means.

use crossterm::event::KeyCode::{Char, Enter, Esc};

use crate::drawing::canvas::wrap;
use crate::drawing::theme::PLAIN;
use crate::drawing::{Notes, Scene};
use crate::frontend::Section;
use crate::learning::glossary::{Term, terms, terms_in};
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::coach_notes::notes_of;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{self, Binding, arrows, bind};
use crate::ui::widgets::layout::Panel;
use crate::ui::widgets::line_edit::Typed;
use crate::ui::widgets::list::{self, Row};
use crate::ui::widgets::panel;
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;

/// The rows that are kept for a term's meaning, so that the list holds still from one term to the next.
const MEANING_ROWS: i32 = 14;

pub struct Glossary {
    /// The learner's.
    name: String,
    /// The terms that were just said, and then all of them.
    entries: Vec<&'static Term>,
    just_said: usize,
    selected: usize,
    /// The picture of the entry with this number.
    shown: Option<(usize, BoardView, Notes)>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    Pick(usize),
    Lesson,
    Back,
    Quit,
}

const KEYS: &[Binding<Glossary, Action>] = &[
    bind("↑↓", arrows!(Action::Step)).always("choose").on_click(None),
    bind("a-z", &[]).always("jump"),
    bind("enter", &[(Enter, Action::Lesson)]).when("its lesson", |glossary| glossary.lesson().is_some()),
    bind("esc", &[(Esc, Action::Back), (Char('/'), Action::Back)]).always("back"),
    bind("q", &[(Char('q'), Action::Quit)]).always("quit"),
];

impl Glossary {
    pub fn for_text(said: &str, name: &str) -> Self {
        let mut entries = terms_in(said);
        let just_said = entries.len();
        entries.extend(terms());
        Self { name: name.to_owned(), entries, just_said, selected: 0, shown: None }
    }

    pub fn at(title: Option<&str>, name: &str) -> Self {
        let selected = terms().iter().position(|term| Some(term.title) == title).unwrap_or(0);
        Self { selected, ..Self::for_text("", name) }
    }

    fn lesson(&self) -> Option<usize> {
        Some(self.entries.get(self.selected)?.taught_at()?.0)
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows =
            Vec::from_iter(self.entries.iter().map(|term| Row::Entry(term.title.to_owned(), String::new())));
        rows.insert(self.just_said, Row::Heading("Glossary"));
        if self.just_said > 0 {
            rows.insert(0, Row::Heading("Just said"));
        }
        rows
    }
}

impl Screen for Glossary {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Step(direction) => {
                self.selected = list::step(self.selected, direction, self.entries.len())
            }
            Action::Pick(entry) => self.selected = entry,
            Action::Lesson => match self.lesson() {
                Some(lesson) => cx.navigate(Navigation::Enter(Section::Lesson(lesson), self.name.clone())),
                None => cx.tell("No lesson is about this term."),
            },
            Action::Back => cx.navigate(Navigation::Close),
            Action::Quit => cx.navigate(Navigation::Quit),
        }
    }

    /// A letter goes to the next term that begins with it.
    fn type_text(&mut self, typed: Typed, _cx: &mut Context<Self>) -> bool {
        let Typed::Key(key) = typed else { return false };
        let Some(letter) = keys::letter(key) else { return false };
        let mut onward = (self.selected + 1..self.entries.len()).chain(self.just_said..=self.selected);
        let next = onward
            .find(|&at| at >= self.just_said && self.entries[at].title.to_lowercase().starts_with(letter));
        next.inspect(|&at| self.selected = at).is_some()
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if let Some(direction) = pointer.vertical_wheel() {
            self.act(Action::Step(direction), cx);
        }
    }

    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        match (&mut self.shown, self.entries.get(self.selected)) {
            (Some((entry, board, _)), _) if *entry == self.selected => board.fit(cx.window, Panel::Fixed),
            (_, Some(Term { page, .. })) => {
                let board = BoardView::new(&page.position, cx.window, Panel::Fixed);
                self.shown =
                    Some((self.selected, board, notes_of(page.figure(), &page.position, &page.text)));
            }
            (_, None) => {}
        }
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let Some((entry, board, notes)) = &self.shown else { return };
        let page = &self.entries[*entry].page;
        board.draw_still(
            surface,
            Scene { cell_names: true, notes: notes.clone(), ..Scene::of(&page.position) },
        );

        let layout = board.layout();
        let surface = &mut surface.part(layout.panel_corner, layout.panel_size);
        let (columns, rows) = surface.size();
        let text = frame.notice.map_or(&page.text, |notice| &notice.text);
        let list_rows = (rows - 1 - MEANING_ROWS.max(wrap(text, columns).len() as i32)).max(1);
        let room = &mut surface.part((0, 0), (columns, list_rows));
        list::draw(room, &self.rows(), self.selected, Action::Pick, frame.window.theme);
        let top = list_rows + panel::gap(surface);
        surface.paragraph(top, text, PLAIN);
    }
}
