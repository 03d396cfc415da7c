//! What is known of the kept games without reading them. It is only a cache: deleting it loses nothing.
//!
//! ```text
//! index/unfinished/NAME   an empty file for each game that may be unfinished
//! index/stamp             when games/ last changed, as of the last time that the above was complete
//! index/catalogue         a line for each game that has been read, so that none is read twice
//! ```
//!
//! Keeping a game updates its mark and the stamp. If anything else changes `games/`, the stamp no
//! longer matches, and the folder is gone through again.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};

use super::files;
use crate::y_core::Player;

/// A file in the folder of games.
pub(super) struct Listed {
    pub path: PathBuf,
    pub modified: SystemTime,
    pub length: u64,
}

/// What a game's file holds, in brief.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Entry {
    /// The file's name, time and length. A file that has changed has another key.
    key: String,
    pub is_over: bool,
    /// The players' names, the rules and the board.
    pub words: String,
}

pub(super) struct Index {
    folder: PathBuf,
    games: PathBuf,
}

fn nanoseconds(time: SystemTime) -> u128 {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos()
}

impl Listed {
    /// None for anything but an ordinary file.
    pub fn new(path: PathBuf, found: &fs::Metadata) -> Option<Self> {
        Some(Self { path, modified: found.modified().ok().filter(|_| found.is_file())?, length: found.len() })
    }

    fn key(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        format!("{name} {} {}", nanoseconds(self.modified), self.length)
    }

    /// None for a damaged file.
    fn read(&self) -> Option<Entry> {
        let (record, _) = files::load(&self.path).ok()?;
        let [first, second] = Player::BOTH.map(|player| record.name(player));
        // Few keyboards have the accent of misère.
        let words = format!("{first} v {second} {}", record.game.title().replace("Misère", "Misère misere"));
        Some(Entry { key: self.key(), is_over: record.game.is_over(), words })
    }
}

/// Failures to write are passed over throughout: they leave the index out of date, and no worse.
impl Index {
    pub fn new(folder: PathBuf, games: PathBuf) -> Self {
        Self { folder, games }
    }

    /// What the stamp would be if it were written now.
    pub fn fresh_stamp(&self) -> Option<String> {
        Some(nanoseconds(fs::metadata(&self.games).ok()?.modified().ok()?).to_string())
    }

    /// Whether every unfinished game has its mark.
    pub fn is_complete(&self) -> bool {
        let path = self.folder.join("stamp");
        let written = path.is_file().then(|| fs::read_to_string(path).ok()).flatten();
        self.fresh_stamp()
            .is_none_or(|fresh| Some(fresh) == written && self.folder.join("unfinished").is_dir())
    }

    pub fn write_stamp(&self, stamp: &str) {
        let path = self.folder.join("stamp");
        if files::create_folder(&self.folder.join("unfinished")).is_ok()
            && files::require_ordinary(&path).is_ok()
        {
            let _ = fs::write(path, stamp);
        }
    }

    /// Returns whether the mark is now as it should be.
    pub fn mark(&self, game: &Path, is_unfinished: bool) -> bool {
        let marks = self.folder.join("unfinished");
        let mark = marks.join(game.file_name().unwrap_or_default());
        match (is_unfinished, mark.exists()) {
            (true, false) => files::create_folder(&marks).and_then(|()| File::create(mark)).is_ok(),
            (false, true) => fs::remove_file(mark).is_ok(),
            _ => true,
        }
    }

    /// The games that have a mark. Some may have been finished or deleted since.
    pub fn marked(&self) -> impl Iterator<Item = PathBuf> {
        let marks = fs::read_dir(self.folder.join("unfinished")).into_iter().flatten().flatten();
        marks.map(|mark| self.games.join(mark.file_name()))
    }

    /// Goes through games in order, until `visit` breaks, and reads those that are not in the catalogue.
    /// Each is added as it is read, so a pass that is cut short is not wasted.
    pub fn go_through(
        &self,
        games: &[Listed],
        mut visit: impl FnMut(&Listed, &Entry) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let known = self.read_catalogue(games.len());
        let mut catalogue = self.open_catalogue();
        for game in games {
            let entry = match known.get(&game.key()) {
                Some(entry) => entry.clone(),
                None => {
                    let Some(entry) = game.read() else { continue };
                    if let (Some(catalogue), Ok(line)) = (&mut catalogue, serde_json::to_string(&entry)) {
                        // The break comes first, to end any line that a kill left half written.
                        let _ = catalogue.write_all(format!("\n{line}").as_bytes());
                    }
                    entry
                }
            };
            visit(game, &entry)?;
        }
        ControlFlow::Continue(())
    }

    fn open_catalogue(&self) -> Option<File> {
        let path = self.folder.join("catalogue");
        files::create_folder(&self.folder).and_then(|()| files::require_ordinary(&path)).ok()?;
        File::options().append(true).read(true).create(true).open(path).ok()
    }

    /// The catalogue only grows, so it is started afresh once most of it is of files that are gone.
    fn read_catalogue(&self, games: usize) -> HashMap<String, Entry> {
        let lines = self.open_catalogue().into_iter().flat_map(|file| BufReader::new(file).split(b'\n'));
        let entries =
            lines.map_while(Result::ok).filter_map(|line| serde_json::from_slice::<Entry>(&line).ok());
        let known: HashMap<String, Entry> = entries.map(|entry| (entry.key.clone(), entry)).collect();
        if known.len() > 2 * games + 100 {
            let _ = fs::remove_file(self.folder.join("catalogue"));
            return HashMap::new();
        }
        known
    }
}
