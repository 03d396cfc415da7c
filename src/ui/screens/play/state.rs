//! What the playing screen has besides the table.

use crate::record::Record;
use crate::table::{Source, Table};
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::layout::Window;
use crate::ui::widgets::line_edit::LineEdit;

pub struct Play {
    pub(super) table: Table,
    pub(super) board: BoardView,
    pub(super) prompt: Option<Prompt>,
    pub(super) move_numbers: bool,
}

/// A text that is being typed in the footer. Unlike the command line, it stops the clock.
pub struct Prompt {
    pub purpose: Purpose,
    pub line: LineEdit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    SaveAs,
    Comment,
}

impl Play {
    pub fn new(record: Record, source: Source, window: Window) -> Self {
        let board = BoardView::new(record.game.position(), window);
        Self { table: Table::new(record, source), board, prompt: None, move_numbers: false }
    }

    pub fn record(&self) -> &Record {
        self.table.record()
    }
}
