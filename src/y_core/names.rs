//! Names as people type them: which are allowed, how they sort, and how they are found.

use std::collections::HashMap;
use std::fmt;

use super::Cell;

const MAX_NAME_LENGTH: usize = 16;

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
