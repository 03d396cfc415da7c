//! One line of text being typed.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;

use super::keys::typed_char;
use crate::drawing::canvas::{Canvas, width};
use crate::drawing::theme::QUIET;
use crate::input::limits;
use crate::text;

/// Input that may be for a line of text.
#[derive(Clone, Copy, Debug)]
pub enum Typed<'a> {
    Key(KeyEvent),
    Paste(&'a str),
}

/// What a line made of some input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edited {
    Whole,
    /// The line is full, so some of the text was left out.
    Cut,
    /// The key is not one for editing.
    NotForMe,
}

#[derive(Clone, Debug, Default)]
pub struct LineEdit {
    text: String,
    /// In bytes.
    caret: usize,
    /// An offered text is replaced by the first thing typed, and kept by any editing key.
    offered: bool,
}

impl LineEdit {
    /// The longest thing that is typed is a comment.
    pub const MOST_CHARS: usize = limits::COMMENT_CHARS;

    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), caret: text.len(), offered: false }
    }

    pub fn offering(text: &str) -> Self {
        Self { offered: true, ..Self::new(text) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text, if some has been typed and the caret is at its end.
    pub fn being_typed(&self) -> Option<&str> {
        (!self.offered && self.caret == self.text.len() && self.caret > 0).then_some(&self.text)
    }

    pub fn split_at_caret(&self) -> (&str, &str) {
        self.text.split_at(self.caret)
    }

    pub fn take(&mut self, typed: Typed) -> Edited {
        match typed {
            Typed::Key(key) => self.press(key),
            Typed::Paste(text) => self.insert(text),
        }
    }

    fn insert(&mut self, typed: &str) -> Edited {
        if std::mem::take(&mut self.offered) {
            *self = Self::default();
        }
        let room = Self::MOST_CHARS.saturating_sub(self.text.chars().count());
        let fitting = text::printable(&typed.chars().take(room).collect::<String>());
        self.text.insert_str(self.caret, &fitting);
        self.caret += fitting.len();
        if typed.chars().count() > room { Edited::Cut } else { Edited::Whole }
    }

    fn press(&mut self, key: KeyEvent) -> Edited {
        if let Some(c) = typed_char(key) {
            return self.insert(c.encode_utf8(&mut [0; 4]));
        }
        let (before, after) = self.split_at_caret();
        let back = self.caret - before.graphemes(true).next_back().map_or(0, str::len);
        let ahead = self.caret + after.graphemes(true).next().map_or(0, str::len);
        let word = before.trim_end_matches([' ', '/']).trim_end_matches(|c| c != ' ' && c != '/').len();
        let (caret, erase_to) = match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Left, _) => (back, back),
            (KeyCode::Right, _) => (ahead, ahead),
            (KeyCode::Home, _) | (KeyCode::Char('a'), true) => (0, 0),
            (KeyCode::End, _) | (KeyCode::Char('e'), true) => (self.text.len(), self.text.len()),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => (back, self.caret),
            (KeyCode::Delete, _) => (self.caret, ahead),
            (KeyCode::Char('w'), true) => (word, self.caret),
            (KeyCode::Char('u'), true) => (0, self.caret),
            _ => return Edited::NotForMe,
        };
        self.text.replace_range(caret..erase_to, "");
        (self.caret, self.offered) = (caret, false);
        Edited::Whole
    }

    /// Draws the text and its caret on a canvas's first row, scrolled so that the caret shows.
    pub fn draw(&self, canvas: &mut Canvas, style: Style) {
        self.draw_with_ghost(canvas, style, None);
    }

    /// The same, with the rest of what the text could be completed to.
    pub fn draw_with_ghost(&self, canvas: &mut Canvas, style: Style, whole: Option<&str>) {
        let (before, after) = self.split_at_caret();
        let ghost = whole.map(|whole| String::from_iter(whole.chars().skip(before.chars().count())));
        let before = text::printable(before);
        let style = if self.offered { style.underlined() } else { style };
        let start = (canvas.width() - 2 - width(&before)).min(0);
        let caret = canvas.text((start, 0), &before, style);
        let (after, style) = ghost.as_deref().map_or((after, style), |ghost| (ghost, QUIET));
        canvas.text((caret, 0), after, style);
        canvas.text((caret, 0), after.graphemes(true).next().unwrap_or(" "), style.reversed());
    }
}
