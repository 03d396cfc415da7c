//! The list of kept games. Typing filters it, or names a file.

mod row;

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use crossterm::event::KeyCode::{Delete, Enter, Esc, PageDown, PageUp, Tab};

use crate::club::{KeptGame, Period, Results};
use crate::drawing::Scene;
use crate::drawing::theme::{PLAIN, QUIET, STRONG};
use crate::frontend::path::{completion_remark, typed_path};
use crate::frontend::{FileRequest, Reply};
use crate::record::Record;
use crate::text;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::shared::Shared;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::layout::Window;
use crate::ui::widgets::line_edit::{LineEdit, Typed};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crate::ui::widgets::{board, panel};

/// Each game takes two lines.
const ROW_HEIGHT: i32 = 2;
/// The lines above the list, and those below it with the footer.
const HEAD: i32 = 2;
const FOOT: i32 = 4;
const LIST_COLUMNS: i32 = 43;

#[derive(Default)]
pub struct Games {
    results: Arc<Results>,
    /// Where only two people's games are listed.
    pair: Option<([String; 2], Period)>,
    /// The games that could be listed, by their places in the results.
    all: Vec<usize>,
    /// What finds each of them. It is worked out at the first letter.
    words: Vec<String>,
    /// Those that have every typed word.
    listed: Vec<usize>,
    /// The selected game's file, and what that holds once it has been read.
    previewed: Option<PathBuf>,
    preview: Option<Result<Box<Record>, String>>,
    selected: usize,
    /// The first row in sight.
    top: usize,
    typed: LineEdit,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    Page(Direction),
    /// A click: selects a row, or opens it if it is selected.
    Pick(usize),
    Open,
    Delete,
    Complete,
    Back,
}

const KEYS: &[Binding<Games, Action>] = &[
    bind("↑↓", arrows!(Action::Step)).always("choose").on_click(None),
    bind("", &[(PageUp, Action::Page(Direction::Up)), (PageDown, Action::Page(Direction::Down))]),
    bind("enter", &[(Enter, Action::Open)]).always("open"),
    bind("del", &[(Delete, Action::Delete)]).always("delete"),
    bind("tab", &[(Tab, Action::Complete)]).always("complete the path"),
    bind("esc", &[(Esc, Action::Back)]).always("back"),
];

fn page_length(window: Window) -> usize {
    ((window.size.1 - HEAD - FOOT) / ROW_HEIGHT).max(1) as usize
}

impl Games {
    pub fn new(shared: &mut Shared) -> Self {
        shared.request(FileRequest::ReadResults);
        Self::default()
    }

    /// The results must have been read.
    pub fn of_pair(names: [String; 2], period: Period, shared: &Shared) -> Self {
        let mut games = Self { pair: Some((names, period)), ..Self::default() };
        games.list(shared.club.results().clone());
        games
    }

    fn list(&mut self, results: Arc<Results>) {
        let is_wanted = |game: &KeptGame| {
            let has_both = |names: &[String; 2]| {
                game.summary.as_ref().is_some_and(|it| names.iter().all(|name| it.has(name)))
            };
            self.pair.as_ref().is_none_or(|(names, period)| has_both(names) && period.includes(game))
        };
        self.all = (0..results.games().len()).filter(|&index| is_wanted(&results.games()[index])).collect();
        (self.results, self.words) = (results, Vec::new());
        self.filter();
    }

    fn in_sight(&self, window: Window) -> Range<usize> {
        self.top..self.listed.len().min(self.top + page_length(window))
    }

    fn selected_path(&self) -> Option<PathBuf> {
        Some(self.results.games()[*self.listed.get(self.selected)?].file.clone())
    }

    fn move_selection(&mut self, direction: Direction, rows: usize) {
        self.selected = self.selected.saturating_add_signed(direction.step().1 as isize * rows as isize);
    }

    fn resume_selected(&self, cx: &mut Context<Self>) {
        if let Some(path) = self.selected_path() {
            cx.request(FileRequest::Resume(path));
        }
    }

    /// A path wins over the selected game.
    fn open(&self, cx: &mut Context<Self>) {
        let typed = self.typed.text().trim();
        match self.selected_path() {
            _ if typed.is_empty() => self.resume_selected(cx),
            Some(kept) => cx.request(FileRequest::OpenOrResume { path: typed_path(typed), kept }),
            None => cx.request(FileRequest::Open(typed_path(typed))),
        }
    }

    fn filter(&mut self) {
        let terms = row::terms(self.typed.text());
        if terms.is_empty() {
            return self.listed.clone_from(&self.all);
        }
        if self.words.is_empty() {
            self.words = self.all.iter().map(|&index| row::words(&self.results.games()[index])).collect();
        }
        let matching = self
            .all
            .iter()
            .zip(&self.words)
            .filter(|(_, words)| terms.iter().all(|term| words.contains(term)));
        self.listed = matching.map(|(&index, _)| index).collect();
    }

    fn title(&self) -> String {
        match &self.pair {
            Some((names, _)) => names.each_ref().map(|name| text::shortened(name)).join(" and "),
            None => "Your games".to_owned(),
        }
    }

    /// Where the selection stands in the list.
    fn whereabouts(&self) -> String {
        match (self.selected + 1, self.listed.len()) {
            (_, 0) => String::new(),
            (number, count) if count < self.all.len() => format!("{number} of {count} that match"),
            (number, count) => format!("{number} of {count}, newest first"),
        }
    }

    fn offer_to_delete(&self, cx: &mut Context<Self>) {
        let Some(path) = self.selected_path() else { return };
        cx.ask("Delete the selected game for good?", |_, cx| {
            cx.request(FileRequest::Delete(path));
            cx.request(FileRequest::ReadResults);
        });
    }
}

impl Screen for Games {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Step(direction) => self.move_selection(direction, 1),
            Action::Page(direction) => self.move_selection(direction, page_length(cx.window)),
            Action::Pick(row) if row == self.selected => self.resume_selected(cx),
            Action::Pick(row) => self.selected = row,
            Action::Open => self.open(cx),
            Action::Delete => self.offer_to_delete(cx),
            Action::Complete => cx.request(FileRequest::Complete(self.typed.text().to_owned())),
            Action::Back => cx.navigate(Navigation::Close),
        }
    }

    fn type_text(&mut self, typed: Typed, cx: &mut Context<Self>) -> bool {
        // With no text after the caret to delete, the key deletes a game.
        let is_for_the_list = matches!(typed, Typed::Key(key) if key.code == Delete)
            && self.typed.split_at_caret().1.is_empty();
        let before = self.typed.text().to_owned();
        let is_taken = !is_for_the_list && cx.edit(&mut self.typed, typed);
        if self.typed.text() != before {
            self.selected = 0;
            self.filter();
        }
        is_taken
    }

    fn point(&mut self, pointer: Pointer, _cx: &mut Context<Self>) {
        if let Some(direction) = pointer.vertical_wheel() {
            self.move_selection(direction, 1);
        }
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match reply {
            Reply::Results(results) => self.list(results),
            Reply::Previewed(path, record) if self.previewed.as_ref() == Some(&path) => {
                self.preview = Some(record)
            }
            Reply::Completed(path, names) => {
                self.typed = LineEdit::new(&path);
                self.filter();
                if let Some(remark) = completion_remark(&names) {
                    cx.tell(remark);
                }
            }
            _ => {}
        }
    }

    /// Scrolls to the selection, and asks for its game.
    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        self.selected = self.selected.min(self.listed.len().saturating_sub(1));
        self.top = self.top.clamp((self.selected + 1).saturating_sub(page_length(cx.window)), self.selected);
        if self.previewed != self.selected_path() {
            (self.previewed, self.preview) = (self.selected_path(), None);
            self.selected_path().into_iter().for_each(|path| cx.request(FileRequest::Preview(path)));
        }
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let theme = frame.window.theme;
        let size = surface.size();
        let surface = &mut surface.part((1, 0), size);
        let (columns, rows) = surface.size();
        let list_columns = LIST_COLUMNS.max(columns * 2 / 5).min(columns);
        let path_row = rows + 1 - FOOT;

        let x = surface.text((0, 0), &self.title(), STRONG);
        surface.text((x + 2, 0), &self.whereabouts(), QUIET);
        if self.all.is_empty() && self.pair.is_some() {
            surface.paragraph(HEAD, "They have no game in this period.", QUIET);
        } else if self.all.is_empty() {
            surface.paragraph(HEAD, "None yet. Every game is kept here from its first move.", QUIET);
        } else if self.listed.is_empty() {
            surface.paragraph(
                HEAD,
                "No game has that name, board, result or date. Enter opens it as a path.",
                QUIET,
            );
        }
        for (y, index) in (HEAD..).step_by(ROW_HEIGHT as usize).zip(self.in_sight(frame.window)) {
            let row = &mut surface.part((0, y), (list_columns, ROW_HEIGHT));
            row.button((0, 0), (list_columns, ROW_HEIGHT), Action::Pick(index));
            row::draw(row, &self.results.games()[self.listed[index]], index == self.selected, theme);
        }

        let preview = &mut surface.part((list_columns + 1, 0), (columns, path_row));
        match &self.preview {
            Some(Ok(record)) => {
                board::preview(preview, &Scene::of(&record.game.final_position()), frame.window)
            }
            Some(Err(cause)) => _ = preview.paragraph(HEAD, cause, theme.alert()),
            None => {}
        }

        let x = surface.text((0, path_row), "Find, or open a path: ", theme.accent());
        self.typed.draw(&mut surface.part((x, path_row), (columns, 1)), PLAIN);
        if let Some(notice) = frame.notice {
            panel::notice(surface, path_row + 1, notice, theme);
        }
    }
}
