//! What the playing screen has besides the table.

use crate::frontend::club::UpNext;
use crate::record::Record;
use crate::table::{Source, Table};
use crate::ui::shared::Shared;
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::layout::Panel;
use crate::ui::widgets::line_edit::LineEdit;

pub struct Play {
    pub(super) table: Table,
    pub(super) board: BoardView,
    pub(super) prompt: Option<Prompt>,
    pub(super) move_numbers: bool,
    pub(super) up_next: Option<UpNext>,
    /// The two people's record, once this game has counted.
    pub(super) score: Option<String>,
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
    pub fn new(record: Record, source: Source, shared: &Shared) -> Self {
        let board = BoardView::new(record.game.position(), shared.window, chosen_panel(shared));
        Self {
            table: Table::new(record, source),
            board,
            prompt: None,
            move_numbers: false,
            up_next: None,
            score: None,
        }
    }

    pub fn record(&self) -> &Record {
        self.table.record()
    }

    /// A hidden panel comes back while it has something to say that the footer cannot.
    pub(super) fn panel(&self, shared: &Shared) -> Panel {
        let is_commenting = self.prompt.as_ref().is_some_and(|prompt| prompt.purpose == Purpose::Comment);
        let is_needed = is_commenting
            || self.up_next.is_some()
            || self.table.advice().is_wanted()
            || self.table.autosave_failure().is_some();
        if is_needed { Panel::Usual } else { chosen_panel(shared) }
    }
}

fn chosen_panel(shared: &Shared) -> Panel {
    if shared.settings.shows_panel() { Panel::Usual } else { Panel::Hidden }
}
