//! The data folder, where every game is kept in a file of its own.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;

use super::files;
use super::seed::fresh_seed;
use crate::record::Record;
use crate::ui::{Choices, Summary};

/// How many of the newest games are compared with one that was opened from a file.
const RECENT: usize = 200;

/// A file, and what it held when this process last read or wrote it.
#[derive(Clone, Debug)]
pub struct Known {
    pub path: PathBuf,
    pub content: Vec<u8>,
}

impl Known {
    pub fn is_unchanged(&self) -> bool {
        files::read(&self.path).is_ok_and(|now| now == self.content)
    }
}

/// The folder of kept games.
#[derive(Clone, Debug)]
pub struct Archive {
    /// None when the platform has no such folder.
    folder: Option<PathBuf>,
}

impl Archive {
    /// The platform's data folder.
    pub fn standard() -> Self {
        let base = etcetera::base_strategy::choose_native_strategy().ok().map(|base| base.data_dir());
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        Self { folder: chosen.or(base).map(|base| base.join("game-of-y")) }
    }

    /// Any other folder.
    pub fn at(folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()) }
    }

    fn path(&self, name: &str) -> io::Result<PathBuf> {
        Ok(self.folder.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?.join(name))
    }

    /// Writes a game over its own file, but only if that still holds what this process knows of it.
    /// Otherwise another copy of the program has been there, and the game gets a new file.
    pub(super) fn keep(&self, known: Option<&Known>, content: Vec<u8>) -> io::Result<Known> {
        let games = self.path("games")?;
        fs::create_dir_all(&games)?;
        let lock = self.lock();
        let path = match known.filter(|known| lock.is_some() && known.is_unchanged()) {
            Some(known) => known.path.clone(),
            None => {
                let stamp = chrono::Utc::now().format("%Y%m%d-%H%M%S%.6f");
                games.join(format!("{stamp}-{:08x}.json", fresh_seed() as u32))
            }
        };
        files::write(&path, &content)?;
        Ok(Known { path, content })
    }

    /// Makes checking a file and replacing it one step. None if another copy holds on too long.
    fn lock(&self) -> Option<File> {
        let lock = File::create(self.path(".lock").ok()?).ok()?;
        for _ in 0..100 {
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(3)),
                // On a file system without locks, the check of the content has to do alone.
                Ok(()) | Err(TryLockError::Error(_)) => return Some(lock),
            }
        }
        None
    }

    /// The kept games, newest first.
    pub fn list(&self) -> Vec<PathBuf> {
        let entries = self.path("games").and_then(fs::read_dir).into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| {
            let found = entry.metadata().ok().filter(fs::Metadata::is_file)?;
            let name = entry.file_name();
            (!name.as_encoded_bytes().starts_with(b".")).then_some((found.modified().ok()?, entry.path()))
        });
        let mut dated: Vec<_> = dated.collect();
        dated.sort_unstable();
        dated.into_iter().rev().map(|(_, path)| path).collect()
    }

    /// The kept file that holds exactly this, if there is one.
    pub(super) fn find(&self, content: Vec<u8>) -> Option<Known> {
        let is_same = |path: &PathBuf| {
            fs::metadata(path).is_ok_and(|found| found.len() == content.len() as u64)
                && files::read(path).is_ok_and(|found| found == content)
        };
        self.list().into_iter().take(RECENT).find(is_same).map(|path| Known { path, content })
    }

    /// The game that `--continue` resumes. Damaged files are passed over.
    pub(crate) fn latest_unfinished(&self) -> Option<(Record, Known)> {
        self.list().into_iter().find_map(|path| {
            let (record, content) = files::load(&path).ok()?;
            (!record.game.is_over()).then_some((record, Known { path, content }))
        })
    }

    pub(super) fn choices(&self) -> Option<Choices> {
        let path = self.path("new-game.json").ok().filter(|path| path.is_file())?;
        serde_json::from_slice(&files::read(&path).ok()?).ok()
    }

    pub(super) fn remember(&self, choices: &Choices) -> io::Result<()> {
        fs::create_dir_all(self.path("")?)?;
        files::write(&self.path("new-game.json")?, &serde_json::to_vec_pretty(choices)?)
    }
}

pub(super) fn summarise(path: &Path) -> Summary {
    let since_1970 = fs::metadata(path)
        .and_then(|found| found.modified())
        .ok()
        .and_then(|time| time.duration_since(std::time::UNIX_EPOCH).ok());
    let changed =
        since_1970.and_then(|time| chrono::DateTime::from_timestamp(time.as_secs().try_into().ok()?, 0));
    Summary {
        date: changed
            .map(|time| time.with_timezone(&chrono::Local).format("%Y-%m-%d %H:%M").to_string())
            .unwrap_or_default(),
        record: files::load(path).map(|(record, _)| record).map_err(|cause| cause.to_string()),
    }
}
