//! When the game must be written to the data folder.

use super::command::Source;
use super::document::Document;
use super::event::Event;
use crate::y_core::{Game, NodeId};

pub(super) struct Autosave {
    /// The revision that was last sent to be written. None for a game that no file has.
    sent: Option<u64>,
    /// Whether the game is written even though nothing has been played in it.
    keeps_unplayed: bool,
    /// Why the game is in no file, while it is not.
    failure: Option<String>,
}

impl Autosave {
    pub fn new(source: Source) -> Self {
        Self {
            sent: matches!(source, Source::File | Source::Kept).then_some(0),
            keeps_unplayed: matches!(source, Source::Prepared | Source::Kept),
            failure: None,
        }
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn note_result(&mut self, result: Result<(), String>) {
        self.failure = result.err();
    }

    /// Asks for one write, however many changes there have been since the last.
    pub fn follow(&mut self, document: &Document) -> Option<Event> {
        let is_due = self.sent != Some(document.revision());
        if !is_due || !(self.keeps_unplayed || has_begun(document.game())) {
            return None;
        }
        // Once the game has a file, that must follow it even back to an empty board.
        (self.sent, self.keeps_unplayed) = (Some(document.revision()), true);
        Some(Event::WantsAutosave)
    }

    /// Tries a failed write again, or else brings a running clock up to date.
    pub fn flush(&self, game: &Game) -> Option<Event> {
        match self.failure {
            Some(_) => Some(Event::WantsAutosave),
            None => game.player_on_clock().map(|_| Event::WantsClocksSaved),
        }
    }
}

fn has_begun(game: &Game) -> bool {
    let root = &game.tree()[NodeId::ROOT];
    !root.children.is_empty() || !root.comment.is_empty() || !root.markup.is_empty() || game.is_conceded()
}
