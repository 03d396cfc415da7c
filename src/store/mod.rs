//! The data folder and the player's files. A [`Store`] carries out a front end's requests, and knows
//! which files are the game's.

mod archive;
mod completion;
mod draft;
pub mod files;
mod folders;
mod index;
mod json_file;
mod own_file;
mod progress_file;
mod settings_file;

use std::path::PathBuf;

use anyhow::{Result, anyhow};

pub use archive::Archive;
pub use folders::Folders;

use crate::frontend::{FileRequest, Reply, SaveResult};
use crate::record::Record;
use crate::save;
use crate::table::Source;
use archive::Known;
use own_file::{OwnFile, free_name};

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
}

impl Store {
    pub fn new(archive: Archive, folders: Folders) -> Self {
        Self { archive, folders, kept: None, own: OwnFile::default() }
    }

    pub(crate) fn archive(&self) -> &Archive {
        &self.archive
    }

    /// From here on, this is the game whose files are written.
    pub(crate) fn attach(&mut self, record: &Record, origin: Origin) {
        (self.kept, self.own) = match origin {
            Origin::Flags => (None, OwnFile::default()),
            Origin::File(name, content) => {
                let path = self.folders.locate(&name);
                (None, OwnFile::opened(name, &path, content, record))
            }
            Origin::Kept(known) => (Some(known), OwnFile::default()),
        };
    }

    pub(crate) fn carry_out(&mut self, request: FileRequest) -> Option<Reply> {
        self.attempt(request).unwrap_or_else(|cause| Some(Reply::Failed(cause.to_string())))
    }

    fn attempt(&mut self, request: FileRequest) -> Result<Option<Reply>> {
        Ok(match request {
            FileRequest::Autosave(record) => Some(Reply::Autosaved(self.autosave(&record))),
            FileRequest::SaveClocks(record) => {
                self.update_kept(&record);
                None
            }
            FileRequest::Detach => {
                (self.kept, self.own) = (None, OwnFile::default());
                None
            }
            FileRequest::Save { record, path, replace } => Some(match path.or(self.own.name.clone()) {
                Some(name) => self.save(&record, name, replace)?,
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
                self.archive.delete(&path).map_err(|cause| files::file_error(&path, cause))?;
                self.kept.take_if(|known| known.path == path);
                None
            }
            FileRequest::Complete(typed) => {
                let (path, names) = completion::complete(&typed, &self.folders);
                Some(Reply::Completed(path, names))
            }
            FileRequest::ReadProgress => {
                Some(Reply::Progress(self.archive.progress().map_err(files::plain_cause)))
            }
            FileRequest::RecordProgress(name, event) => {
                Some(Reply::Progress(self.archive.record_progress(&name, event).map_err(files::plain_cause)))
            }
            FileRequest::Remember(setting) => {
                // A folder that cannot be written is reported at the first move, when it matters.
                let _ = self.archive.remember(setting);
                None
            }
        })
    }

    fn autosave(&mut self, record: &Record) -> Result<(), String> {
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
            let _ = self.autosave(record);
        }
    }

    fn save(&mut self, record: &Record, name: PathBuf, replace: bool) -> Result<Reply> {
        let result = self.own.save(record, &name, &self.folders.locate(&name), replace);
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
