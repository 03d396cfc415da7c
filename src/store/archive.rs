//! The data folder, where every game is kept in a file of its own.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};

use chrono::{DateTime, NaiveDateTime, Utc};
use etcetera::BaseStrategy;

use super::cache::{Cache, Listed};
use super::lock::Lock;
use super::{draft, files, progress_file, settings_file, system};
use crate::club::{KeptGame, Results};
use crate::date::Date;
use crate::frontend::{Setting, Settings};
use crate::learning::progress::{Event, Progress};
use crate::record::Record;
use crate::save::Wanted;
use crate::seed::fresh_seed;

/// How many of the newest games are compared with one that was opened from a file.
const RECENT: usize = 200;
/// A kept game's name begins with the time at which its file was made, in UTC.
const STAMP: &str = "%Y%m%d-%H%M%S%.6f";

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

    pub(super) fn folder(&self) -> io::Result<&Path> {
        self.folder.as_deref().ok_or_else(|| io::Error::other("there is no home folder"))
    }

    fn games(&self) -> io::Result<PathBuf> {
        Ok(self.folder()?.join("games"))
    }

    /// Writes a game over its own file, or else to a new one.
    pub(super) fn keep(&self, _: &Lock, own: Option<PathBuf>, content: Vec<u8>) -> io::Result<Known> {
        let games = self.games()?;
        let new = || games.join(format!("{}-{:08x}.json", Utc::now().format(STAMP), fresh_seed() as u32));
        let path = own.unwrap_or_else(new);
        files::create_folder(&games)?;
        draft::replace(&files::resolve(&path), &content)?;
        Ok(Known { path, content })
    }

    pub(super) fn delete(&self, _: &Lock, path: &Path) -> io::Result<()> {
        system::patiently(|| fs::remove_file(path))
    }

    /// The folder's own name for a file, if that is one of the kept games.
    pub(super) fn own_name_for(&self, path: &Path) -> Option<PathBuf> {
        let (games, path) = (self.games().ok()?, files::resolve(path));
        (path.parent()? == files::resolve(&games)).then_some(games.join(path.file_name()?))
    }

    /// None if another copy of the program holds it for longer than `patience`.
    pub(super) fn lock(&self, patience: Duration) -> io::Result<Option<Lock>> {
        Lock::take(self.folder()?, patience)
    }

    /// The files that were changed last come first.
    fn listing(&self) -> Vec<Listed> {
        let entries = self.games().and_then(fs::read_dir).into_iter().flatten().flatten();
        let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut games =
            Vec::from_iter(shown.filter_map(|entry| Listed::new(entry.path(), &entry.metadata().ok()?)));
        games.sort_unstable_by(|a, b| b.modified.cmp(&a.modified).then_with(|| b.path.cmp(&a.path)));
        games
    }

    /// The kept file that holds exactly this, if there is one.
    pub(super) fn find(&self, content: Vec<u8>) -> Option<Known> {
        let is_same = |game: &Listed| {
            game.length == content.len() as u64 && files::read(&game.path).is_ok_and(|found| found == content)
        };
        self.listing().into_iter().take(RECENT).find(is_same).map(|game| Known { path: game.path, content })
    }

    /// The game that `--continue` resumes. Damaged files are passed over. `progress` hears of each game
    /// that is not in the cache: how many have been read, and how many there are.
    pub(crate) fn latest_unfinished(
        &self,
        mut progress: impl FnMut(usize, usize),
    ) -> Option<(Record, Known)> {
        let games = self.listing();
        let mut cache = Cache::open(self.folder().ok()?, &games);
        games.iter().find_map(|game| {
            let (misses, summary) = (cache.misses, cache.take(game));
            if cache.misses > misses {
                progress(cache.misses, games.len());
            }
            summary.filter(|summary| summary.winner().is_none())?;
            load(&game.path).ok().filter(|(record, _)| !record.game.is_over())
        })
    }

    /// Every kept game in brief. The first time, this reads them all.
    pub(crate) fn results(&self) -> Results {
        let (Ok(folder), games) = (self.folder(), self.listing()) else { return Results::default() };
        let mut cache = Cache::open(folder, &games);
        let summarise = |game: Listed| {
            let (summary, made) =
                (cache.take(&game), stamp_of(&game.path).unwrap_or_else(|| in_calendar(game.modified)));
            KeptGame::new(game.path, made, summary)
        };
        Results::new(games.into_iter().map(summarise).collect())
    }

    /// Clears what a kill has left, and fills the cache so that no key must wait for that. Returns
    /// whether there is a game to continue.
    pub(crate) fn tidy(&self) -> bool {
        let (Ok(folder), Ok(games)) = (self.folder(), self.games()) else { return false };
        draft::clear_abandoned(&games);
        let games = self.listing();
        let mut cache = Cache::open(folder, &games);
        games.iter().filter_map(|game| cache.take(game)).filter(|summary| summary.winner().is_none()).count()
            > 0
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

/// A kept game. One that an earlier release kept gets the date in its file's name.
pub(super) fn load(path: &Path) -> anyhow::Result<(Record, Known)> {
    let (mut record, content) = files::load(path, Wanted::default())?;
    date_by_name(&mut record, path);
    Ok((record, Known { path: path.to_owned(), content }))
}

pub(super) fn date_by_name(record: &mut Record, path: &Path) {
    let has_other_shape = record.unknown_keys.iter().any(|unknown| unknown.is_among(&["started"]));
    if record.started.is_none() && !has_other_shape && !record.game.moves().is_empty() {
        record.started = stamp_of(path).map(|made| Date::local(made).to_the_second());
    }
}

fn stamp_of(path: &Path) -> Option<DateTime<Utc>> {
    let name = path.file_name()?.to_str().filter(|name| name.starts_with(|c: char| c.is_ascii_digit()))?;
    Some(NaiveDateTime::parse_and_remainder(name, "%Y%m%d-%H%M%S%.f").ok()?.0.and_utc())
}

/// A file may have a time that no calendar has.
fn in_calendar(time: SystemTime) -> DateTime<Utc> {
    let since = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    DateTime::from_timestamp_nanos(since.as_nanos().try_into().unwrap_or(i64::MAX))
}
