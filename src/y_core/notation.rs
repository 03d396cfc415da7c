//! Cells and moves as text. Reading a move is apart from judging it.

use std::collections::HashMap;
use std::fmt;

use super::{Board, Cell, Move};

const MAX_NAME_LENGTH: usize = 16;

/// Text that names no cell of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownCell(String);

impl UnknownCell {
    /// The text, without the spaces around it.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for UnknownCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no cell {} on this board", quote(&self.0))
    }
}

impl std::error::Error for UnknownCell {}

/// Text that is not the name of a colour, a player, a side or an ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    text: String,
    expected: &'static str,
}

impl UnknownName {
    pub(crate) fn new(text: &str, expected: &'static str) -> Self {
        Self { text: text.trim().to_owned(), expected }
    }

    /// The text, without the spaces around it.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is not {}", quote(&self.text), self.expected)
    }
}

impl std::error::Error for UnknownName {}

impl Board {
    /// Reads a cell's name or `swap`, in either case. A name means nothing without its board, which
    /// is why [`Move`] has no `FromStr` or `Display`.
    ///
    /// ```
    /// use game_of_y::y_core::Board;
    ///
    /// let board = Board::triangle(5)?;
    /// assert_eq!(board.move_name(board.parse_move("B2")?), "b2");
    /// assert_eq!(board.parse_move("e5").unwrap_err().text(), "e5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_move(&self, text: &str) -> Result<Move, UnknownCell> {
        if text.trim().eq_ignore_ascii_case("swap") {
            Ok(Move::Swap)
        } else {
            self.parse_cell(text).map(Move::Place)
        }
    }

    pub(crate) fn parse_cell(&self, text: &str) -> Result<Cell, UnknownCell> {
        self.cell(text).ok_or_else(|| UnknownCell(text.trim().to_owned()))
    }

    /// A move as players write it.
    pub fn move_name(&self, mv: Move) -> &str {
        mv.cell().map_or("swap", |cell| self.name(cell))
    }
}

/// The moves in a list such as `1. b2 2. swap` or `b2,c2`.
pub(crate) fn split_moves(text: &str) -> impl Iterator<Item = &str> {
    fn without_number(word: &str) -> &str {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let numbered = rest.len() < word.len() && rest.starts_with(['.', ')', ':']);
        if numbered { rest.trim_start_matches(['.', ')', ':']) } else { word }
    }
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .map(without_number)
        .filter(|word| !word.is_empty())
}

/// Someone's text, cut short and quoted for a message.
pub(super) fn quote(text: &str) -> String {
    let shown: String = text.chars().take(2 * MAX_NAME_LENGTH).collect();
    format!("{shown:?}{}", if shown.len() < text.len() { "..." } else { "" })
}

/// A name for a new cell, in its stored form.
pub(super) fn cell_name(text: &str) -> Result<String, String> {
    let name = text.trim().to_lowercase();
    let well_formed = (1..=MAX_NAME_LENGTH).contains(&name.chars().count())
        && name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_');
    if !well_formed {
        Err(format!("{} cannot name a cell: use 1 to {MAX_NAME_LENGTH} letters or digits", quote(text)))
    } else if name == "swap" || name == "resign" {
        Err(format!("{} cannot name a cell: it is a move", quote(text)))
    } else {
        Ok(name)
    }
}

fn split_name(name: &str) -> (&str, Option<u64>) {
    let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (letters, name[letters.len()..].parse().ok())
}

pub(super) fn sort_key(name: &str) -> (String, Option<u64>, String) {
    let (letters, number) = split_name(name);
    (letters.to_owned(), number, name.to_owned())
}

/// Looks a name up as written, and then with its case, spaces and leading zeros forgiven.
pub(super) fn find(cells: &HashMap<String, Cell>, text: &str) -> Option<Cell> {
    if let Some(&cell) = cells.get(text) {
        return Some(cell);
    }
    let name = text.trim().to_lowercase();
    if let Some(&cell) = cells.get(&name) {
        return Some(cell);
    }
    // `c 02` is `c2`.
    let (letters, number) = split_name(&name);
    let letters = letters.strip_suffix(' ').filter(|letter| letter.len() == 1).unwrap_or(letters);
    cells.get(&format!("{letters}{}", number?)).copied()
}
