//! Typing at a board: the one way to name a cell or a command, on every screen that has a board.
//!
//! No key's meaning depends on time, and nothing that a key has done is ever taken back. A key that
//! may begin a cell's name only opens the line, and has its other meaning when it is entered alone.

use crossterm::event::{KeyCode, KeyEvent};

use super::board::BoardView;
use super::keys::{self, CURSOR_LETTERS};
use super::line_edit::LineEdit;
use crate::text;

#[derive(Default)]
pub struct CommandLine {
    open: Option<OpenLine>,
    /// The last key, if it moved the cursor but a digit would make it the start of a name.
    cursor_letter: Option<char>,
}

pub struct OpenLine {
    pub edit: LineEdit,
    /// False if the line was opened just by typing.
    pub has_colon: bool,
}

/// What is to be done with a key.
pub enum Route {
    /// It has its usual meaning on the screen.
    Screen,
    /// It has opened or closed the line, and that is all.
    Done,
    /// It is for the text of the line.
    Edit,
    Complete,
    Enter(OpenLine),
}

impl OpenLine {
    /// Its character in lower case, if it has just one.
    pub fn lone_key(&self) -> Option<char> {
        let mut chars = self.edit.text().trim().chars();
        chars.next().filter(|_| chars.next().is_none()).map(|key| key.to_ascii_lowercase())
    }

    /// The character that opened the line, while nothing has followed it.
    pub fn first_key(&self) -> Option<char> {
        self.lone_key().filter(|key| !self.has_colon && self.edit.text().len() == key.len_utf8())
    }
}

impl CommandLine {
    pub fn get(&self) -> Option<&OpenLine> {
        self.open.as_ref()
    }

    pub fn edit(&mut self) -> Option<&mut LineEdit> {
        self.open.as_mut().map(|line| &mut line.edit)
    }

    /// As the colon does, with some text to begin with.
    pub fn open(&mut self, text: &str) {
        self.open = Some(OpenLine { edit: LineEdit::new(text), has_colon: true });
    }

    /// `has_meaning` says whether the screen has a use for the key.
    pub fn route(&mut self, key: KeyEvent, board: &BoardView, has_meaning: bool) -> Route {
        let cursor_letter = self.cursor_letter.take();
        if self.open.is_some() {
            return self.route_in_line(key);
        }
        let Some(typed) = keys::letter(key) else { return Route::Screen };
        match cursor_letter {
            Some(letter) if typed.is_ascii_digit() => self.open_bare(&format!("{letter}{typed}")),
            // A capital is no cursor letter, and begins a name like any other.
            _ if key.code.as_char().is_some_and(|it| CURSOR_LETTERS.contains(&it)) => {
                self.cursor_letter = board.begins_a_name(typed).then_some(typed);
                return Route::Screen;
            }
            _ if typed == ':' => self.open(""),
            _ if has_meaning && !board.begins_a_name(typed) => return Route::Screen,
            // Even a character that means nothing opens the line, or Enter would place a stone at the cursor.
            _ => self.open_bare(&typed.to_string()),
        }
        Route::Done
    }

    /// A click closes a line of one key. Returns whether the click may go on to the screen.
    pub fn give_way_to_click(&mut self) -> bool {
        self.cursor_letter = None;
        self.open.take_if(|line| line.first_key().is_some());
        self.open.is_none()
    }

    fn open_bare(&mut self, text: &str) {
        self.open = Some(OpenLine { edit: LineEdit::new(text), has_colon: false });
    }

    fn route_in_line(&mut self, key: KeyEvent) -> Route {
        let is_one_key = self.open.as_ref().is_some_and(|line| line.first_key().is_some());
        match key.code {
            KeyCode::Enter => self.open.take().map_or(Route::Done, Route::Enter),
            KeyCode::Tab => Route::Complete,
            KeyCode::Esc => {
                self.open = None;
                Route::Done
            }
            KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down if is_one_key => {
                self.open = None;
                Route::Screen
            }
            _ => Route::Edit,
        }
    }
}

/// What may follow a first key. `alone` is what Enter would do, such as `for a hint`.
pub fn what_may_follow(key: char, board: &BoardView, alone: Option<&str>) -> String {
    let mut names = board.names_beginning(key);
    let cells = match (names.next(), names.last()) {
        (None, _) => return "no cell begins with this; Esc goes back".to_owned(),
        (Some(only), None) => only.to_owned(),
        (Some(first), Some(last)) => format!("{first} to {last}"),
    };
    alone.map_or(cells.clone(), |alone| format!("{cells}, or Enter {alone}"))
}

/// Makes a word as much longer as is certain. Returns what to say, unless the word speaks for itself.
pub fn complete_word(line: &mut LineEdit, words: &[String]) -> Option<String> {
    let typed = line.text().trim_start().to_lowercase();
    let mut matching: Vec<&str> =
        words.iter().map(String::as_str).filter(|word| word.starts_with(&typed)).collect();
    matching.sort_unstable();
    let Some(start) = text::common_start(&matching) else {
        return Some("There is nothing to complete here.".to_owned());
    };
    *line = LineEdit::new(&start);
    (matching.len() > 1).then(|| matching.iter().map(|word| word.trim_end()).collect::<Vec<_>>().join(" "))
}
