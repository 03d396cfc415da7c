//! The data folder, where every game is kept in a file of its own.

use std::collections::HashMap;
use std::fs;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};

use etcetera::BaseStrategy;

use super::index::{Index, Listed};
use super::lock::Lock;
use super::{draft, files, progress_file, settings_file, system};
use crate::frontend::{Reply, Setting, Settings, Summary};
use crate::learning::progress::{Event, Progress};
use crate::record::Record;
use crate::seed::fresh_seed;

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
        self.path.is_file() && files::read(&self.path).is_ok_and(|now| now == self.content)
    }
}

/// The folder of kept games and settings.
#[derive(Clone, Debug)]
pub struct Archive {
    /// None when the platform has no such folder.
    folder: Option<PathBuf>,
    /// As they were when first asked for, with a remark on their file; or why they were passed over.
    settings: OnceLock<Result<(Settings, Option<String>), String>>,
}

impl Archive {
    /// The platform's data folder.
    pub fn standard() -> Self {
        let base = etcetera::base_strategy::choose_native_strategy().ok().map(|base| base.data_dir());
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        Self { folder: chosen.or(base).map(|base| base.join("game-of-y")), settings: OnceLock::new() }
    }

    /// Any other folder.
    #[cfg(feature = "internals")]
    pub fn at(folder: &Path) -> Self {
        Self { folder: Some(folder.to_owned()), settings: OnceLock::new() }
    }

    fn folder(&self) -> io::Result<&Path> {
        self.folder.as_deref().ok_or_else(|| io::Error::other("there is no home folder"))
    }

    fn games(&self) -> io::Result<PathBuf> {
        Ok(self.folder()?.join("games"))
    }

    fn index(&self) -> io::Result<Index> {
        Ok(Index::new(self.folder()?.join("index"), self.games()?))
    }

    /// Writes a game over its own file, but only if that still holds what this process knows of it.
    /// Otherwise another copy of the program has been there, and the game gets a new file.
    pub(super) fn keep(
        &self,
        _: &Lock,
        known: Option<&Known>,
        content: Vec<u8>,
        is_over: bool,
    ) -> io::Result<Known> {
        let games = self.games()?;
        let path = match known.filter(|known| known.is_unchanged()) {
            Some(known) => known.path.clone(),
            None => {
                let stamp = chrono::Utc::now().format("%Y%m%d-%H%M%S%.6f");
                games.join(format!("{stamp}-{:08x}.json", fresh_seed() as u32))
            }
        };
        self.change_game(&path, !is_over, || {
            files::create_folder(&games)?;
            draft::replace(&files::resolve(&path), &content)
        })?;
        Ok(Known { path, content })
    }

    pub(super) fn delete(&self, _: &Lock, path: &Path) -> io::Result<()> {
        self.change_game(path, false, || system::patiently(|| fs::remove_file(path)))
    }

    /// Changes a game's file, and keeps the index complete if it was. The caller holds the lock.
    fn change_game(
        &self,
        path: &Path,
        is_unfinished: bool,
        change: impl FnOnce() -> io::Result<()>,
    ) -> io::Result<()> {
        let index = self.index()?;
        let was_complete = index.is_complete();
        change()?;
        let is_complete = index.mark(path, is_unfinished) && was_complete;
        if let Some(stamp) = index.fresh_stamp().filter(|_| is_complete) {
            index.write_stamp(&stamp);
        }
        Ok(())
    }

    /// None if another copy of the program holds it for longer than `patience`.
    pub(super) fn lock(&self, patience: Duration) -> io::Result<Option<Lock>> {
        Lock::take(self.folder()?, patience)
    }

    /// The kept games, newest first.
    pub fn list(&self) -> Vec<PathBuf> {
        self.listing().into_iter().map(|game| game.path).collect()
    }

    fn listing(&self) -> Vec<Listed> {
        let entries = self.games().and_then(fs::read_dir).into_iter().flatten().flatten();
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        newest_first(shown.filter_map(|entry| Listed::new(entry.path(), &entry.metadata().ok()?)))
    }

    /// The kept file that holds exactly this, if there is one.
    pub(super) fn find(&self, content: Vec<u8>) -> Option<Known> {
        let is_same = |game: &Listed| {
            game.length == content.len() as u64 && files::read(&game.path).is_ok_and(|found| found == content)
        };
        self.listing().into_iter().take(RECENT).find(is_same).map(|game| Known { path: game.path, content })
    }

    /// The game that `--continue` resumes. Damaged files are passed over. If the index cannot tell,
    /// the games are gone through, and `progress` hears how many have been, of how many.
    pub(crate) fn latest_unfinished(
        &self,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<(Record, Known)> {
        let index = self.index().ok()?;
        if index.is_complete() {
            return latest_marked(&index);
        }
        let (mut found, mut seen) = (None, 0);
        self.rebuild(&index, |game, is_over, total| {
            seen += 1;
            progress(seen, total);
            found = if is_over { None } else { load_unfinished(&game.path) };
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        found
    }

    /// Makes the index complete, however long that takes.
    pub(crate) fn complete_index(&self) {
        let Ok(index) = self.index() else { return };
        // A move that is made during a pass outdates it, but the next has little to read.
        for _ in 0..3 {
            if !index.is_complete() {
                self.rebuild(&index, |_, _, _| ControlFlow::Continue(()));
            }
        }
    }

    /// Marks every unfinished game, newest first. `visit` is told whether each is over, and their number.
    fn rebuild(&self, index: &Index, mut visit: impl FnMut(&Listed, bool, usize) -> ControlFlow<()>) {
        // A kill that leaves a draft also leaves the stamp out of date, so this is the time to look.
        if let Ok(games) = self.games() {
            draft::clear_abandoned(&games);
        }
        let (stamp, games) = (index.fresh_stamp(), self.listing());
        let mut all_are_marked = true;
        let pass = index.go_through(&games, |game, entry| {
            all_are_marked &= entry.is_over || index.mark(&game.path, true);
            visit(game, entry.is_over, games.len())
        });
        if let Some(stamp) = stamp.filter(|_| pass.is_continue() && all_are_marked) {
            index.write_stamp(&stamp);
        }
    }

    /// Every game with the words that find it, as an answer for the list. This may take seconds.
    pub fn catalogue(&self) -> Reply {
        let mut games = HashMap::new();
        if let Ok(index) = self.index() {
            let _ = index.go_through(&self.listing(), |game, entry| {
                let words = format!("{} {}", entry.words, local_date(game.modified));
                games.insert(game.path.clone(), words.to_lowercase());
                ControlFlow::Continue(())
            });
        }
        Reply::Catalogued(games)
    }

    /// The defaults, if they were passed over.
    pub(crate) fn settings(&self) -> Settings {
        self.read_settings().as_ref().map(|(settings, _)| settings.clone()).unwrap_or_default()
    }

    /// What a player must be told of the file of settings.
    pub(crate) fn remark_on_settings(&self) -> Option<String> {
        match self.read_settings() {
            Ok((_, remark)) => remark.clone(),
            Err(cause) => Some(format!("Your settings were passed over. {cause}")),
        }
    }

    fn read_settings(&self) -> &Result<(Settings, Option<String>), String> {
        self.settings.get_or_init(|| match self.folder() {
            Ok(folder) => settings_file::read(folder).map_err(|cause| cause.to_string()),
            Err(_) => Ok(Default::default()),
        })
    }

    /// With a remark on the file.
    pub(crate) fn progress(&self) -> anyhow::Result<(Progress, Option<String>)> {
        progress_file::read(self.folder()?)
    }

    /// Returns everybody's progress as it then is.
    pub(super) fn add_progress(&self, lock: &Lock, events: Vec<(String, Event)>) -> anyhow::Result<Progress> {
        progress_file::add(lock, self.folder()?, events)
    }

    pub(super) fn remember(&self, lock: &Lock, changes: Vec<Setting>) -> io::Result<()> {
        settings_file::change(lock, self.folder()?, changes)
    }
}

fn newest_first(games: impl Iterator<Item = Listed>) -> Vec<Listed> {
    let mut games: Vec<Listed> = games.collect();
    games.sort_unstable_by(|a, b| (b.modified, &b.path).cmp(&(a.modified, &a.path)));
    games
}

fn latest_marked(index: &Index) -> Option<(Record, Known)> {
    let marked =
        index.marked().filter_map(|path| Listed::new(path.clone(), &fs::symlink_metadata(path).ok()?));
    for game in newest_first(marked) {
        match load_unfinished(&game.path) {
            Some(found) => return Some(found),
            // Another program has finished or damaged it.
            None => _ = index.mark(&game.path, false),
        }
    }
    None
}

fn load_unfinished(path: &Path) -> Option<(Record, Known)> {
    let (record, content) = files::load(path).ok()?;
    (!record.game.is_over()).then(|| (record, Known { path: path.to_owned(), content }))
}

/// Empty for a time that no calendar has.
fn local_date(time: SystemTime) -> String {
    let seconds =
        time.duration_since(std::time::UNIX_EPOCH).ok().and_then(|since| since.as_secs().try_into().ok());
    let time = seconds.and_then(|seconds| chrono::DateTime::from_timestamp(seconds, 0));
    time.map(|time| time.with_timezone(&chrono::Local).format("%Y-%m-%d %H:%M").to_string())
        .unwrap_or_default()
}

pub(super) fn summarise(path: &Path) -> Summary {
    Summary {
        date: fs::metadata(path).and_then(|found| found.modified()).map(local_date).unwrap_or_default(),
        record: files::load(path).map(|(record, _)| record).map_err(|cause| cause.to_string()),
    }
}
