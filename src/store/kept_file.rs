//! The file in the data folder that holds the game in play.

use super::archive::{Archive, Known};
use super::files;
use super::lock::Lock;
use crate::record::Record;
use crate::save;

#[derive(Default)]
pub(super) struct KeptFile {
    pub known: Option<Known>,
    /// Whether the game was finished when it was last read or written.
    has_result: bool,
    /// Whether a finished game has had to go to a second file, where its result must not count again.
    is_copy: bool,
}

impl KeptFile {
    pub fn opened(known: Known, record: &Record) -> Self {
        Self { known: Some(known), has_result: record.game.is_over(), is_copy: false }
    }

    /// Writes over the file only if it still holds what this process knows of it. Otherwise it has been
    /// deleted, or another copy of the program has been there, and the game gets a new file.
    pub fn write(&mut self, archive: &Archive, lock: &Lock, record: &Record) -> Result<(), String> {
        let mut content = self.content_of(record)?;
        if self.known.as_ref().is_some_and(|known| known.content == content) {
            return Ok(());
        }
        let own = self.known.as_ref().filter(|known| known.is_unchanged()).map(|known| known.path.clone());
        if own.is_none() && self.has_result {
            self.is_copy = true;
            content = self.content_of(record)?;
        }
        self.known = Some(archive.keep(lock, own, content).map_err(files::plain_cause)?);
        self.has_result = record.game.is_over();
        Ok(())
    }

    fn content_of(&self, record: &Record) -> Result<Vec<u8>, String> {
        let copy = self.is_copy.then(|| {
            let mut copy = record.clone();
            copy.is_studied = true;
            copy
        });
        save::to_json(copy.as_ref().unwrap_or(record))
            .map(String::into_bytes)
            .map_err(|cause| cause.to_string())
    }
}
