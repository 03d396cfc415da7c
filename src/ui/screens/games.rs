//! The list of kept games. Only the rows in sight are read, so its length costs nothing.
//! Typing filters it, or names a file.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;

use crossterm::event::KeyCode::{Delete, Enter, Esc, PageDown, PageUp, Tab};

use crate::drawing::Scene;
use crate::drawing::canvas::{Canvas, shorten, width};
use crate::drawing::theme::{PLAIN, QUIET, STRONG, Theme};
use crate::frontend::path::{completion_remark, typed_path};
use crate::frontend::{Control, FileRequest, Reply, Summary, Words};
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::shared::Shared;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::layout::Window;
use crate::ui::widgets::line_edit::{LineEdit, Typed};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crate::ui::widgets::{board, panel};
use crate::y_core::Player;

/// Each game takes two lines.
const ROW_HEIGHT: i32 = 2;
/// The lines above the list, and those below it with the footer.
const HEAD: i32 = 2;
const FOOT: i32 = 4;
const LIST_COLUMNS: i32 = 43;
const LEAST_RESULT_COLUMNS: i32 = 12;

#[derive(Default)]
pub struct Games {
    /// Newest first.
    all: Vec<PathBuf>,
    /// Those that have every typed word.
    paths: Vec<PathBuf>,
    catalogue: Catalogue,
    /// For the rows in sight. None while it has been asked for and has not come.
    summaries: HashMap<PathBuf, Option<Summary>>,
    selected: usize,
    /// The first row in sight.
    top: usize,
    typed: LineEdit,
}

/// The words that find each game. They are asked for at the first letter, since a large folder is slow to read.
#[derive(Default)]
enum Catalogue {
    #[default]
    NotAsked,
    Awaited {
        then_open: bool,
    },
    Ready(HashMap<PathBuf, String>),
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
        shared.request(FileRequest::List);
        Self::default()
    }

    fn in_sight(&self, window: Window) -> Range<usize> {
        self.top..self.paths.len().min(self.top + page_length(window))
    }

    fn summary(&self, row: usize) -> Option<&Summary> {
        self.summaries.get(self.paths.get(row)?)?.as_ref()
    }

    fn move_selection(&mut self, direction: Direction, rows: usize) {
        self.selected = self.selected.saturating_add_signed(direction.step().1 as isize * rows as isize);
    }

    fn resume_selected(&self, cx: &mut Context<Self>) {
        if let Some(path) = self.paths.get(self.selected) {
            cx.request(FileRequest::Resume(path.clone()));
        }
    }

    /// A path wins over the selected game.
    fn open(&mut self, cx: &mut Context<Self>) {
        let typed = self.typed.text().trim();
        let path = typed_path(typed);
        match (&mut self.catalogue, self.paths.get(self.selected)) {
            _ if typed.is_empty() => self.resume_selected(cx),
            (Catalogue::Awaited { then_open }, _) if !typed.contains(['/', '\\', '.']) => *then_open = true,
            (Catalogue::Ready(_), Some(kept)) => {
                cx.request(FileRequest::OpenOrResume { path, kept: kept.clone() })
            }
            _ => cx.request(FileRequest::Open(path)),
        }
    }

    fn filter(&mut self, shared: &mut Shared) {
        let typed = self.typed.text().to_lowercase();
        let wanted: Vec<&str> = typed.split_whitespace().collect();
        self.paths.clone_from(&self.all);
        match &self.catalogue {
            _ if wanted.is_empty() => {}
            Catalogue::Ready(words) => self.paths.retain(|path| {
                words.get(path).is_some_and(|words| wanted.iter().all(|word| words.contains(word)))
            }),
            Catalogue::Awaited { .. } => {}
            Catalogue::NotAsked => {
                self.catalogue = Catalogue::Awaited { then_open: false };
                shared.control(Control::Catalogue);
            }
        }
    }

    /// Where the selection stands in the list.
    fn whereabouts(&self) -> String {
        let (number, count) = (self.selected + 1, self.paths.len());
        match self.catalogue {
            Catalogue::Awaited { .. } => "searching…".to_owned(),
            _ if count == 0 => String::new(),
            _ if count < self.all.len() => format!("{number} of {count} that match"),
            _ => format!("{number} of {count}, newest first"),
        }
    }

    fn offer_to_delete(&self, cx: &mut Context<Self>) {
        let Some(path) = self.paths.get(self.selected).cloned() else { return };
        cx.ask("Delete the selected game for good?", |_, cx| {
            cx.request(FileRequest::Delete(path));
            cx.request(FileRequest::List);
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
            self.filter(cx);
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
            Reply::Listed(paths) => {
                self.all = paths;
                self.filter(cx);
            }
            Reply::Catalogued(words) => {
                let then_open = matches!(self.catalogue, Catalogue::Awaited { then_open: true });
                self.catalogue = Catalogue::Ready(words);
                self.filter(cx);
                if then_open {
                    self.open(cx);
                }
            }
            Reply::Summarised(path, summary) => _ = self.summaries.insert(path, Some(*summary)),
            Reply::Completed(path, names) => {
                self.typed = LineEdit::new(&path);
                self.filter(cx);
                if let Some(remark) = completion_remark(&names) {
                    cx.tell(remark);
                }
            }
            _ => {}
        }
    }

    /// Scrolls to the selection, and asks for the rows that have come into sight.
    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        self.selected = self.selected.min(self.paths.len().saturating_sub(1));
        self.top = self.top.clamp((self.selected + 1).saturating_sub(page_length(cx.window)), self.selected);
        let in_sight = &self.paths[self.in_sight(cx.window)];
        self.summaries.retain(|path, _| in_sight.contains(path));
        for path in in_sight {
            if !self.summaries.contains_key(path) {
                self.summaries.insert(path.clone(), None);
                cx.request(FileRequest::Summarise(path.clone()));
            }
        }
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let theme = frame.window.theme;
        let size = surface.size();
        let surface = &mut surface.part((1, 0), size);
        let (columns, rows) = surface.size();
        let list_columns = LIST_COLUMNS.max(columns * 2 / 5).min(columns);
        let path_row = rows + 1 - FOOT;

        let x = surface.text((0, 0), "Your games", STRONG);
        surface.text((x + 2, 0), &self.whereabouts(), QUIET);
        if self.all.is_empty() {
            surface.paragraph(HEAD, "None yet. Every game is kept here from its first move.", QUIET);
        } else if self.paths.is_empty() {
            surface.paragraph(HEAD, "No game has that name, board or date. Enter opens it as a path.", QUIET);
        }
        for (y, index) in (HEAD..).step_by(ROW_HEIGHT as usize).zip(self.in_sight(frame.window)) {
            let row = &mut surface.part((0, y), (list_columns, ROW_HEIGHT));
            row.button((0, 0), (list_columns, ROW_HEIGHT), Action::Pick(index));
            if let Some(summary) = self.summary(index) {
                draw_row(row, summary, index == self.selected, theme);
            }
        }

        let preview = &mut surface.part((list_columns + 1, 0), (columns, path_row));
        match self.summary(self.selected).map(|summary| &summary.record) {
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

fn draw_row(canvas: &mut Canvas, summary: &Summary, is_selected: bool, theme: Theme) {
    let (style, detail) = if is_selected { (theme.accent().bold(), PLAIN) } else { (PLAIN, QUIET) };
    canvas.text((0, 0), if is_selected { "►" } else { "" }, style);
    let date_start = canvas.width() - width(&summary.date);
    canvas.text((date_start, 0), &summary.date, detail);
    let Ok(record) = &summary.record else {
        canvas.text((2, 0), "A damaged file", style);
        return;
    };
    let [first, second] = Player::BOTH.map(|player| shorten(record.name(player), (date_start - 6) / 2));
    canvas.text((2, 0), &format!("{first} v {second}"), style);
    let title = shorten(&record.game.title(), canvas.width() - LEAST_RESULT_COLUMNS - 3);
    let x = canvas.line((2, 1), &title, detail) + 1;
    let result = shorten(&Words::state_of(record), canvas.width() - x);
    canvas.text((canvas.width() - width(&result), 1), &result, detail);
}
