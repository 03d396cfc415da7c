//! The data folder and the player's files. A [`Store`] carries out a front end's requests, and knows
//! which files are the game's.

mod archive;
mod backlog;
mod cache;
mod completion;
mod draft;
mod evening_file;
pub mod files;
mod folders;
mod json_file;
mod kept_file;
mod lock;
mod own_file;
mod progress_file;
mod renaming;
mod settings_file;
mod system;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};

pub use archive::Archive;
pub use folders::Folders;

use crate::club::Evening;
use crate::frontend::path::typed_path;
use crate::frontend::{FileRequest, Renaming, Reply, SaveResult};
use crate::record::Record;
use crate::save::{self, Wanted};
use crate::table::Source;
use archive::Known;
use backlog::Backlog;
use kept_file::KeptFile;
use lock::Lock;
use own_file::{OwnFile, free_name};

const BUSY: &str = "another copy of the program is using the data folder";

/// Where the first game comes from.
#[derive(Debug)]
pub enum Origin {
    /// Flags, or nothing at all.
    Flags,
    /// A link, which belongs to no file.
    Link,
    /// A file of the player's, with its bytes.
    File(PathBuf, Vec<u8>),
    /// The data folder.
    Kept(Known),
}

pub struct Store {
    archive: Archive,
    folders: Folders,
    kept: KeptFile,
    own: OwnFile,
    backlog: Backlog,
    /// What is odd about the files of progress and of the evening is mentioned once.
    has_read_progress: bool,
    has_read_evening: bool,
}

impl Store {
    pub fn new(archive: Archive, folders: Folders) -> Self {
        Self {
            archive,
            folders,
            kept: KeptFile::default(),
            own: OwnFile::default(),
            backlog: Backlog::default(),
            has_read_progress: false,
            has_read_evening: false,
        }
    }

    pub(crate) fn archive(&self) -> &Archive {
        &self.archive
    }

    /// From here on, this is the game whose files are written.
    pub(crate) fn attach(&mut self, record: &mut Record, origin: Origin) -> Source {
        // The players have been asked before leaving a game that was not kept.
        (self.kept, self.own, self.backlog.game) = Default::default();
        match origin {
            Origin::Flags => Source::New,
            Origin::Link => Source::Prepared,
            Origin::File(name, content) => {
                let path = self.folders.locate(&name);
                // A kept game is the same game, with the same result, however it is reached.
                if let Some(path) = self.archive.own_name_for(&path) {
                    archive::date_by_name(record, &path);
                    return self.attach(record, Origin::Kept(Known { path, content }));
                }
                self.own = OwnFile::opened(name, &path, content, record);
                Source::File
            }
            Origin::Kept(known) => {
                self.kept = KeptFile::opened(known, record);
                Source::Kept
            }
        }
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
            (self.backlog.evening.iter().count(), "a change to the club evening"),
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
                (self.kept, self.own, self.backlog.game) = Default::default();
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
                let (record, known) = archive::load(&path)?;
                Some(self.opened(record, Origin::Kept(known)))
            }
            FileRequest::ReadResults => {
                // A game that has just ended must be among them.
                let mut replies = self.catch_up();
                replies.push(Reply::Results(Arc::new(self.archive.results())));
                return Ok(replies);
            }
            FileRequest::Preview(path) => {
                let record = files::load(&path, Wanted::default()).map(|(record, _)| Box::new(record));
                Some(Reply::Previewed(path, record.map_err(|cause| cause.to_string())))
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
            FileRequest::ReadEvening => return Ok(self.read_evening()),
            FileRequest::WriteEvening(evening) => {
                self.backlog.evening = Some(evening);
                None
            }
            FileRequest::Rename(renaming) => Some(self.rename(renaming)?),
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
        let (Backlog { game, progress, settings, evening, .. }, mut replies) =
            (std::mem::take(&mut self.backlog), Vec::new());
        let lock = || lock.as_ref().map_err(String::clone);
        if let Some(record) = game {
            replies.push(Reply::Autosaved(lock().and_then(|lock| self.autosave(lock, &record))));
        }
        if !progress.is_empty() {
            let add = |lock| self.archive.add_progress(lock, progress).map_err(files::plain_cause);
            replies.push(Reply::Progress(lock().and_then(add)));
        }
        if let Some(Err(cause)) =
            evening.map(|evening| lock().and_then(|lock| self.write_evening(lock, evening)))
        {
            replies.push(Reply::Warning(format!("The club evening is not being kept: {cause}.")));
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
        self.archive.delete(&self.lock_at_once()?, path)?;
        self.kept.known.take_if(|known| known.path == path);
        Ok(())
    }

    /// For what the player has asked for, and can ask for again.
    fn lock_at_once(&self) -> Result<Lock> {
        self.archive.lock(self.backlog.patience())?.ok_or_else(|| anyhow!(BUSY))
    }

    fn rename(&mut self, renaming: Renaming) -> Result<Reply> {
        let lock =
            self.lock_at_once().map_err(|cause| anyhow!("Not renamed: {}.", files::plain_cause(cause)))?;
        let (games, failures) = renaming::rename(&self.archive, &lock, &renaming, self.kept.known.as_mut())?;
        Ok(Reply::Renamed { renaming, games, failures })
    }

    /// There is nothing to say while a change of ours still waits to be written.
    fn read_evening(&mut self) -> Vec<Reply> {
        let is_first = !std::mem::replace(&mut self.has_read_evening, true);
        let (evening, remark) = match self.archive.folder().map(evening_file::read) {
            _ if self.backlog.evening.is_some() => return Vec::new(),
            Ok(Ok(Some((evening, remark)))) => (Some(evening), remark),
            Ok(Err(cause)) => (None, Some(format!("The club evening was passed over. {cause}"))),
            Ok(Ok(None)) | Err(_) => (None, None),
        };
        [Reply::Evening(evening)].into_iter().chain(remark.filter(|_| is_first).map(Reply::Warning)).collect()
    }

    fn write_evening(&self, lock: &Lock, evening: Option<Evening>) -> Result<(), String> {
        let folder = self.archive.folder().map_err(files::plain_cause)?;
        evening_file::write(lock, folder, evening.as_ref()).map_err(files::plain_cause)
    }

    fn autosave(&mut self, lock: &Lock, record: &Record) -> Result<(), String> {
        // A game that was kept before it was saved goes on in that file, and leaves no stale twin.
        if let Some(opened) = self.own.as_opened.take() {
            self.kept.known = self.archive.find(opened.into_bytes());
        }
        self.kept.write(&self.archive, lock, record)
    }

    /// Brings the kept copy's clocks and view up to date.
    fn update_kept(&mut self, record: Box<Record>) {
        if self.kept.known.is_some() || self.backlog.game.is_some() {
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

    /// The name may end in `--game N`, as on the command line.
    fn open(&mut self, name: PathBuf) -> Result<Reply> {
        let numbered = name.to_str().and_then(|typed| {
            let (file, number) = typed.rsplit_once(" --game ")?;
            Some((typed_path(file), Wanted::numbered(Some(number.trim().parse().ok()?))))
        });
        let (name, wanted) = numbered.unwrap_or((name, Wanted::default()));
        let path = self.folders.locate(&name);
        let content = files::require_ordinary(&path).and_then(|()| files::read(&path));
        let content = content.map_err(|cause| files::file_error(&name, cause))?;
        let record = save::read_savable(&content, wanted).map_err(|cause| files::file_error(&name, cause))?;
        Ok(self.opened(record, Origin::File(name, content)))
    }

    fn opened(&mut self, mut record: Record, origin: Origin) -> Reply {
        let source = self.attach(&mut record, origin);
        Reply::Opened(Box::new(record), source)
    }
}
