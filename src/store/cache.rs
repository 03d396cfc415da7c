//! A summary of each kept game, so that none is read twice. Deleting the cache loses nothing.
//!
//! Each line has a key and a summary. The key is made of all that the file system tells of the game's
//! file, so a file that has changed in any way has no line. Lines are only added, which needs no lock.

use std::collections::HashMap;
use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::files;
use crate::club::Summary;
use crate::save;

const NAME: &str = "cache.jsonl";
/// A file's times move in ticks, so one that is younger than this could change again unseen.
const LONGEST_TICK: Duration = Duration::from_millis(20);

/// A file in the folder of games.
pub(super) struct Listed {
    pub path: PathBuf,
    pub modified: SystemTime,
    pub length: u64,
    key: u64,
}

impl Listed {
    /// None for anything but an ordinary file.
    pub fn new(path: PathBuf, found: &fs::Metadata) -> Option<Self> {
        let (modified, length) = (found.modified().ok().filter(|_| found.is_file())?, found.len());
        // A program can put the time of a file's content back, but not that of its last change.
        #[cfg(unix)]
        let changed = {
            use std::os::unix::fs::MetadataExt;
            (found.ctime(), found.ctime_nsec())
        };
        #[cfg(not(unix))]
        let changed = found.created().ok();
        // Another version of the program may read the same file differently.
        let known = (env!("CARGO_PKG_VERSION"), path.file_name(), modified, length, changed);
        let key = foldhash::quality::FixedState::default().hash_one(known);
        Some(Self { path, modified, length, key })
    }
}

/// Failures to write are passed over: they only leave more to read the next time.
pub(super) struct Cache {
    /// None stands for a damaged file.
    known: HashMap<u64, Option<Summary>>,
    file: Option<File>,
    /// How many games have had to be read.
    pub misses: usize,
}

impl Cache {
    /// Holds only what is known of these games.
    pub fn open(folder: &Path, games: &[Listed]) -> Self {
        remove_older_index(folder);
        let path = folder.join(NAME);
        let open = || {
            files::require_ordinary(&path).ok().filter(|()| !games.is_empty())?;
            File::options()
                .append(true)
                .read(true)
                .create(true)
                .open(&path)
                .or_else(|_| File::open(&path))
                .ok()
        };
        let mut cache = Self { known: HashMap::new(), file: open(), misses: 0 };
        let mut lines = 0;
        for line in cache.file.iter().flat_map(|file| BufReader::new(file).split(b'\n').map_while(Result::ok))
        {
            cache.known.extend(serde_json::from_slice::<(u64, Option<Summary>)>(&line).ok());
            lines += 1;
        }
        // Once most of it is of files that have changed or gone, it is begun afresh.
        if lines > 2 * games.len() + 100 && fs::remove_file(&path).is_ok() {
            cache.file = open();
            for game in games {
                cache.known.get(&game.key).into_iter().for_each(|summary| cache.add(game, summary));
            }
        }
        cache
    }

    /// None for a file that is damaged or cannot be read.
    pub fn take(&mut self, game: &Listed) -> Option<Summary> {
        if let Some(known) = self.known.remove(&game.key) {
            return known;
        }
        self.misses += 1;
        let is_settled = game.modified.elapsed().map_or(true, |age| age > LONGEST_TICK);
        let summary = save::read(&files::read(&game.path).ok()?).ok().as_ref().map(Summary::of);
        if is_settled {
            self.add(game, &summary);
        }
        summary
    }

    fn add(&self, game: &Listed, summary: &Option<Summary>) {
        if let (Some(mut file), Ok(line)) = (self.file.as_ref(), serde_json::to_string(&(game.key, summary)))
        {
            // The break comes first, to end any line that a kill left half written.
            let _ = file.write_all(format!("\n{line}").as_bytes());
        }
    }
}

/// Version 0.1 had three caches there, and makes them again if it is run.
fn remove_older_index(folder: &Path) {
    let index = folder.join("index");
    // Without its stamp, that version trusts none of the rest.
    let _ = fs::remove_file(index.join("stamp"));
    let _ = fs::remove_file(index.join("catalogue"));
    let _ = fs::remove_dir_all(index.join("unfinished"));
    let _ = fs::remove_dir(index);
}
