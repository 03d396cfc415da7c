//! The themes of the puzzles, to choose one to practise.

use crossterm::event::KeyCode::{Char, Enter, Esc};

use crate::drawing::Scene;
use crate::drawing::theme::{PLAIN, STRONG};
use crate::engine::coach::Motif;
use crate::frontend::Section;
use crate::learning::glossary;
use crate::learning::puzzles::Selection;
use crate::text;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::board;
use crate::ui::widgets::coach_notes::notes_of;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::list::{self, Row};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;

const LIST_COLUMNS: i32 = 32;
const HEAD: i32 = 2;

pub struct Themes {
    name: String,
    /// No theme, and then each of them.
    choices: Vec<Selection>,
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

const KEYS: &[Binding<Themes, Action>] = &[
    bind("↑↓", arrows!(Action::Step)).always("choose").on_click(None),
    bind("enter", &[(Enter, Action::Start), (Char(' '), Action::Start)]).always("practise"),
    bind("esc", &[(Esc, Action::Back)]).always("back"),
    bind("q", &[(Char('q'), Action::Quit)]).always("quit"),
];

impl Themes {
    /// It stands in front of the puzzles that it replaces, and keeps their rating.
    pub fn new(now: Selection, name: &str) -> Self {
        let motifs = [None].into_iter().chain(Motif::ALL.map(Some));
        let choices = Vec::from_iter(motifs.map(|motif| Selection { motif, ..now }));
        let selected = choices.iter().position(|&choice| choice == now).unwrap_or(0);
        Self { name: name.to_owned(), choices, selected }
    }
}

fn row(choice: &Selection) -> Row {
    let name = choice.motif.map_or("any theme", Motif::name);
    Row::Entry(text::capitalised(name), choice.of_its_theme().count().to_string())
}

impl Screen for Themes {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Step(direction) => {
                self.selected = list::step(self.selected, direction, self.choices.len())
            }
            Action::Start => self.act(Action::Pick(self.selected), cx),
            Action::Pick(choice) => {
                cx.navigate(Navigation::Close);
                cx.navigate(Navigation::Close);
                cx.navigate(Navigation::Enter(Section::Puzzles(self.choices[choice]), self.name.clone()));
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

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let (columns, rows) = surface.size();
        surface.text((1, 0), "Puzzles by theme", STRONG);
        let entries = Vec::from_iter(self.choices.iter().map(row));
        let room = &mut surface.part((1, HEAD), (LIST_COLUMNS, rows - HEAD));
        list::draw(room, &entries, self.selected, Action::Pick, frame.window.theme);

        let term = self.choices[self.selected].motif.and_then(|motif| glossary::look_up(motif.name()).ok());
        let about =
            term.map_or("Puzzles of every kind, and some from your own reviewed games.", |it| &it.page.text);
        room.paragraph(entries.len() as i32 + 1, about, PLAIN);
        if let Some(term) = term {
            let scene = Scene {
                cell_names: true,
                notes: notes_of(term.page.figure(), &term.page.position, about),
                ..Scene::of(&term.page.position)
            };
            let preview = &mut surface.part((LIST_COLUMNS + 3, 0), (columns, rows.min(32)));
            board::preview(preview, &scene, frame.window);
        }
    }
}
