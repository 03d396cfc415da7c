//! The data folder and the player's files. A [`Store`] carries out a front end's requests, and knows
//! which files are the game's.

mod archive;
mod backlog;
mod completion;
mod draft;
pub mod files;
mod folders;
mod index;
mod json_file;
mod lock;
mod own_file;
mod progress_file;
mod settings_file;
mod system;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};

pub use archive::Archive;
pub use folders::Folders;

use crate::frontend::{FileRequest, Reply, SaveResult};
use crate::record::Record;
use crate::save;
use crate::table::Source;
use archive::Known;
use backlog::Backlog;
use lock::Lock;
use own_file::{OwnFile, free_name};

const BUSY: &str = "another copy of the program is using the data folder";

/// Where the first game comes from.
#[derive(Debug)]
pub enum Origin {
    /// Flags, or nothing at all.
    Flags,
    /// A file of the player's, with its bytes.
    File(PathBuf, Vec<u8>),
    /// The data folder.
    Kept(Known),
}

impl Origin {
    pub(crate) fn source(&self) -> Source {
        match self {
            Self::Flags => Source::New,
            Self::File(..) => Source::File,
            Self::Kept(_) => Source::Kept,
        }
    }
}

pub struct Store {
    archive: Archive,
    folders: Folders,
    /// The game's file in the data folder.
    kept: Option<Known>,
    own: OwnFile,
    backlog: Backlog,
    /// Unknown keys in the file of progress are mentioned once.
    has_read_progress: bool,
}

impl Store {
    pub fn new(archive: Archive, folders: Folders) -> Self {
        Self {
            archive,
            folders,
            kept: None,
            own: OwnFile::default(),
            backlog: Backlog::default(),
            has_read_progress: false,
        }
    }

    pub(crate) fn archive(&self) -> &Archive {
        &self.archive
    }

    /// From here on, this is the game whose files are written.
    pub(crate) fn attach(&mut self, record: &Record, origin: Origin) {
        // The players have been asked before leaving a game that was not kept.
        self.backlog.game = None;
        (self.kept, self.own) = match origin {
            Origin::Flags => (None, OwnFile::default()),
            Origin::File(name, content) => {
                let path = self.folders.locate(&name);
                (None, OwnFile::opened(name, &path, content, record))
            }
            Origin::Kept(known) => (Some(known), OwnFile::default()),
        };
    }

    pub(crate) fn carry_out(&mut self, request: FileRequest) -> Vec<Reply> {
        let mut replies =
            self.attempt(request).unwrap_or_else(|cause| vec![Reply::Warning(cause.to_string())]);
        replies.extend(self.catch_up());
        replies
    }

    /// How soon to call [`catch_up`](Self::catch_up), while some writes wait for the lock.
    pub(crate) fn next_retry(&self) -> Option<Duration> {
        self.backlog.next_retry()
    }

    pub(crate) fn catch_up(&mut self) -> Vec<Reply> {
        self.write_backlog(self.backlog.patience())
    }

    /// Waits a while for the lock, as the program ends. Also returns what is lost besides the game.
    pub(crate) fn finish(&mut self) -> (Vec<Reply>, Option<String>) {
        let replies = self.write_backlog(backlog::LAST_WAIT);
        let parts = [
            (self.backlog.progress.len(), "your latest progress"),
            (self.backlog.settings.len(), "a change of settings"),
        ];
        let lost: Vec<&str> = parts.into_iter().filter(|part| part.0 > 0).map(|part| part.1).collect();
        (replies, (!lost.is_empty()).then(|| format!("{} could not be kept: {BUSY}", lost.join(" and "))))
    }

    /// Writes to the data folder only join the backlog here.
    fn attempt(&mut self, request: FileRequest) -> Result<Vec<Reply>> {
        Ok(Vec::from_iter(match request {
            FileRequest::Autosave(record) => {
                self.backlog.game = Some(record);
                None
            }
            FileRequest::SaveClocks(record) => {
                self.update_kept(record);
                None
            }
            FileRequest::Detach => {
                (self.kept, self.own, self.backlog.game) = (None, OwnFile::default(), None);
                None
            }
            FileRequest::Save { record, path, replace } => Some(match path.or(self.own.name.clone()) {
                Some(name) => self.save(record, name, replace)?,
                None => Reply::Suggested(free_name(&self.folders)),
            }),
            FileRequest::Open(name) => Some(self.open(name)?),
            FileRequest::OpenOrResume { path, .. } if self.folders.locate(&path).is_file() => {
                Some(self.open(path)?)
            }
            FileRequest::Resume(path) | FileRequest::OpenOrResume { kept: path, .. } => {
                let (record, content) = files::load(&path)?;
                Some(self.opened(record, Origin::Kept(Known { path, content })))
            }
            FileRequest::List => Some(Reply::Listed(self.archive.list())),
            FileRequest::Summarise(path) => {
                let summary = Box::new(archive::summarise(&path));
                Some(Reply::Summarised(path, summary))
            }
            FileRequest::Delete(path) => {
                self.delete(&path).map_err(|cause| files::file_error(&path, cause))?;
                None
            }
            FileRequest::Complete(typed) => {
                let (path, names) = completion::complete(&typed, &self.folders);
                Some(Reply::Completed(path, names))
            }
            FileRequest::ReadProgress => return Ok(self.read_progress()),
            FileRequest::RecordProgress(name, event) => {
                self.backlog.progress.push((name, event));
                None
            }
            FileRequest::Remember(setting) => {
                self.backlog.settings.push(setting);
                None
            }
        }))
    }

    fn write_backlog(&mut self, patience: Duration) -> Vec<Reply> {
        if self.backlog.is_empty() {
            return Vec::new();
        }
        let Some(lock) = self.archive.lock(patience).map_err(files::plain_cause).transpose() else {
            self.backlog.note_refusal();
            return Vec::from_iter(
                self.backlog.game.as_ref().map(|_| Reply::Autosaved(Err(BUSY.to_owned()))),
            );
        };
        let (Backlog { game, progress, settings, .. }, mut replies) =
            (std::mem::take(&mut self.backlog), Vec::new());
        let lock = || lock.as_ref().map_err(String::clone);
        if let Some(record) = game {
            replies.push(Reply::Autosaved(lock().and_then(|lock| self.autosave(lock, &record))));
        }
        if !progress.is_empty() {
            let add = |lock| self.archive.add_progress(lock, progress).map_err(files::plain_cause);
            replies.push(Reply::Progress(lock().and_then(add)));
        }
        if let (Ok(lock), false) = (lock(), settings.is_empty()) {
            // A folder that cannot be written is reported at the first move, when it matters.
            let _ = self.archive.remember(lock, settings);
        }
        replies
    }

    fn read_progress(&mut self) -> Vec<Reply> {
        match self.archive.progress() {
            Ok((stored, remark)) => {
                let is_first = !std::mem::replace(&mut self.has_read_progress, true);
                let progress = Reply::Progress(Ok(self.backlog.added_to(stored)));
                [progress].into_iter().chain(remark.filter(|_| is_first).map(Reply::Warning)).collect()
            }
            Err(cause) => vec![Reply::Progress(Err(files::plain_cause(cause)))],
        }
    }

    fn delete(&mut self, path: &Path) -> Result<()> {
        let lock = self.archive.lock(self.backlog.patience())?.ok_or_else(|| anyhow!(BUSY))?;
        self.archive.delete(&lock, path)?;
        self.kept.take_if(|known| known.path == path);
        Ok(())
    }

    fn autosave(&mut self, lock: &Lock, record: &Record) -> Result<(), String> {
        let content = save::to_json(record).map_err(|cause| cause.to_string())?.into_bytes();
        // A game that was kept before it was saved goes on in that file, and leaves no stale twin.
        if let Some(opened) = self.own.as_opened.take() {
            self.kept = self.archive.find(opened.into_bytes());
        }
        if self.kept.as_ref().is_none_or(|known| known.content != content) {
            let kept = self.archive.keep(lock, self.kept.as_ref(), content, record.game.is_over());
            self.kept = Some(kept.map_err(files::plain_cause)?);
        }
        Ok(())
    }

    /// Brings the kept copy's clocks and view up to date.
    fn update_kept(&mut self, record: Box<Record>) {
        if self.kept.is_some() || self.backlog.game.is_some() {
            self.backlog.game = Some(record);
        }
    }

    fn save(&mut self, record: Box<Record>, name: PathBuf, replace: bool) -> Result<Reply> {
        let result = self.own.save(&record, &name, &self.folders.locate(&name), replace);
        let result = result.map_err(|cause| anyhow!("Not saved. {}", files::file_error(&name, cause)))?;
        if matches!(result, SaveResult::Saved(_)) {
            // The kept copy is found again by matching the file, when that is opened.
            self.update_kept(record);
        }
        Ok(Reply::Saved(name, result))
    }

    fn open(&mut self, name: PathBuf) -> Result<Reply> {
        let path = self.folders.locate(&name);
        let content = files::require_ordinary(&path).and_then(|()| files::read(&path));
        let content = content.map_err(|cause| files::file_error(&name, cause))?;
        let record = save::read(&content).map_err(|cause| files::file_error(&name, cause))?;
        Ok(self.opened(record, Origin::File(name, content)))
    }

    fn opened(&mut self, record: Record, origin: Origin) -> Reply {
        let source = origin.source();
        self.attach(&record, origin);
        Reply::Opened(Box::new(record), source)
    }
}
