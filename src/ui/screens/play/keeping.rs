//! When the game in play must be written, and where `s` saves it.

use std::path::PathBuf;

use crate::record::Record;
use crate::ui::message::FileRequest;
use crate::ui::shared::Shared;

/// Where a game comes from.
#[derive(Debug)]
pub enum Source {
    /// It is new, and in no file yet.
    Nowhere,
    /// A file of the player's.
    File(PathBuf),
    /// The data folder.
    Kept,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Keeping {
    /// Where `s` saves to.
    file: Option<PathBuf>,
    /// Whether the runtime has yet to hear that this is not the game whose files it knows.
    is_new: bool,
    has_changed: bool,
    /// Why the game is in no file, while it is not.
    failure: Option<String>,
}

impl Keeping {
    pub fn new(record: &Record, source: Source) -> Self {
        let is_new = matches!(source, Source::Nowhere);
        let file = if let Source::File(path) = source { Some(path) } else { None };
        // A game is kept from its first move, which may have come with the flags.
        Self { file, is_new, has_changed: is_new && !record.game.moves().is_empty(), failure: None }
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn note_change(&mut self) {
        self.has_changed = true;
    }

    pub fn note_result(&mut self, result: Result<(), String>) {
        self.failure = result.err();
    }

    pub fn note_saved(&mut self, path: PathBuf) {
        (self.file, self.failure) = (Some(path), None);
    }

    /// Has the game written, once however many moves one key has made.
    pub fn keep_changes(&mut self, record: &Record, shared: &mut Shared) {
        if std::mem::take(&mut self.has_changed) {
            self.send(FileRequest::Keep(Box::new(record.clone())), shared);
        }
    }

    /// Has whatever is not on disk yet written, as the game is left. A clock changes without a move.
    pub fn flush(&mut self, record: &Record, shared: &mut Shared) {
        self.has_changed |= self.failure.is_some();
        if self.has_changed {
            self.keep_changes(record, shared);
        } else {
            self.keep_clock(record, shared);
        }
    }

    pub fn keep_clock(&mut self, record: &Record, shared: &mut Shared) {
        if record.game.player_on_clock().is_some() {
            self.send(FileRequest::KeepClock(Box::new(record.clone())), shared);
        }
    }

    /// Saves to the game's own file, or else asks for a name to offer.
    pub fn save(&mut self, record: &Record, shared: &mut Shared) {
        match self.file.clone() {
            Some(path) => self.save_as(record, path, false, shared),
            None => shared.request(FileRequest::SuggestName),
        }
    }

    pub fn save_as(&mut self, record: &Record, path: PathBuf, replace: bool, shared: &mut Shared) {
        self.send(FileRequest::Save { record: Box::new(record.clone()), path, replace }, shared);
    }

    fn send(&mut self, request: FileRequest, shared: &mut Shared) {
        if std::mem::take(&mut self.is_new) {
            shared.request(FileRequest::Detach);
        }
        shared.request(request);
    }
}
