//! The list of kept games. Only the rows in sight are read, so its length costs nothing.

use std::collections::HashMap;
use std::ops::Range;
use std::path::PathBuf;

use super::canvas::Spot;
use super::line_edit::LineEdit;
use super::message::Summary;

/// Each game takes two lines.
pub const ROW_HEIGHT: i32 = 2;
/// The lines above the list, and those below it with the footer.
pub const HEAD: i32 = 2;
pub const FOOT: i32 = 4;

#[derive(Clone, Debug, Default)]
pub struct GameList {
    pub paths: Vec<PathBuf>,
    pub summaries: HashMap<usize, Summary>,
    pub selected: usize,
    top: usize,
    pub path: LineEdit,
}

pub fn page_length(window: Spot) -> usize {
    ((window.1 - HEAD - FOOT) / ROW_HEIGHT).max(1) as usize
}

impl GameList {
    pub fn select(&mut self, row: usize, window: Spot) {
        self.selected = row.min(self.paths.len().saturating_sub(1));
        self.top = self.top.clamp((self.selected + 1).saturating_sub(page_length(window)), self.selected);
        let rows = self.in_sight(window);
        self.summaries.retain(|row, _| rows.contains(row));
    }

    pub fn in_sight(&self, window: Spot) -> Range<usize> {
        self.top..self.paths.len().min(self.top + page_length(window))
    }
}
