//! Carries out the front end's requests for files, and knows which files are the game's.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::archive::{self, Archive, Known};
use super::own_file::{OwnFile, free_name};
use super::{completion, files};
use crate::record::Record;
use crate::save;
use crate::ui::{FileRequest, GameNews, Message, Reply, SaveResult};

pub(super) struct Store {
    archive: Archive,
    /// The game's file in the data folder.
    kept: Option<Known>,
    own: OwnFile,
}

impl Store {
    pub fn new(archive: Archive, kept: Option<Known>, own: OwnFile) -> Self {
        Self { archive, kept, own }
    }

    /// Returns what the front end should hear of it.
    pub fn carry_out(&mut self, request: FileRequest) -> Option<Message> {
        self.attempt(request).unwrap_or_else(|cause| Some(Message::Failed(cause.to_string())))
    }

    fn attempt(&mut self, request: FileRequest) -> Result<Option<Message>> {
        let reply = |reply| Some(Message::Reply(reply));
        Ok(match request {
            FileRequest::Keep(record) => Some(Message::Game(GameNews::Kept(self.keep(&record)))),
            FileRequest::KeepClock(record) => {
                self.update_kept(&record);
                None
            }
            FileRequest::Detach => {
                (self.kept, self.own) = (None, OwnFile::default());
                None
            }
            FileRequest::Save { record, path, replace } => reply(self.save(&record, path, replace)?),
            FileRequest::SuggestName => reply(Reply::Suggested(free_name())),
            FileRequest::Open(path) => Some(self.open(path)?),
            FileRequest::OpenOrResume { path, .. } if files::expand_home(&path).is_file() => {
                Some(self.open(path)?)
            }
            FileRequest::Resume(path) | FileRequest::OpenOrResume { kept: path, .. } => {
                Some(self.resume(path)?)
            }
            FileRequest::List => reply(Reply::Listed(self.archive.list())),
            FileRequest::Summarise(path) => {
                let summary = Box::new(archive::summarise(&path));
                reply(Reply::Summarised(path, summary))
            }
            FileRequest::Delete(path) => {
                self.archive.delete(&path).map_err(|cause| files::file_error(&path, cause))?;
                self.kept.take_if(|known| known.path == path);
                None
            }
            FileRequest::Complete(typed) => {
                let (path, names) = completion::complete(&typed);
                reply(Reply::Completed(path, names))
            }
            FileRequest::ReadProgress => {
                Some(Message::Progress(self.archive.progress().map_err(files::plain_cause)))
            }
            FileRequest::RecordProgress(name, event) => Some(Message::Progress(
                self.archive.record_progress(&name, event).map_err(files::plain_cause),
            )),
            FileRequest::Remember(setting) => {
                // A folder that cannot be written is reported at the first move, when it matters.
                let _ = self.archive.remember(setting);
                None
            }
        })
    }

    fn keep(&mut self, record: &Record) -> Result<(), String> {
        let content = save::to_json(record).map_err(|cause| cause.to_string())?.into_bytes();
        // A game that was kept before it was saved goes on in that file, and leaves no stale twin.
        if let Some(opened) = self.own.as_opened.take() {
            self.kept = self.archive.find(opened.into_bytes());
        }
        if self.kept.as_ref().is_none_or(|known| known.content != content) {
            let kept = self.archive.keep(self.kept.as_ref(), content, record.game.is_over());
            self.kept = Some(kept.map_err(files::plain_cause)?);
        }
        Ok(())
    }

    /// Brings the kept copy's clocks and view up to date. No move is at stake, so a failure is passed over.
    fn update_kept(&mut self, record: &Record) {
        if self.kept.is_some() {
            let _ = self.keep(record);
        }
    }

    fn save(&mut self, record: &Record, path: PathBuf, replace: bool) -> Result<Reply> {
        let result = self.own.save(record, &path, replace);
        let result = result.map_err(|cause| anyhow!("Not saved. {}", files::file_error(&path, cause)))?;
        if matches!(result, SaveResult::Saved(_)) {
            // The kept copy is found again by matching the file, when that is opened.
            self.update_kept(record);
        }
        Ok(Reply::Saved(path, result))
    }

    fn open(&mut self, path: PathBuf) -> Result<Message> {
        files::require_ordinary(&path).map_err(|cause| files::file_error(&path, cause))?;
        let (record, content) = files::load(&path)?;
        (self.kept, self.own) = (None, OwnFile::opened(&path, content, &record));
        Ok(Message::Opened(Box::new(record), Some(path)))
    }

    fn resume(&mut self, path: PathBuf) -> Result<Message> {
        let (record, content) = files::load(&path)?;
        (self.kept, self.own) = (Some(Known { path, content }), OwnFile::default());
        Ok(Message::Opened(Box::new(record), None))
    }
}
