//! The players' progress in the data folder. A file that cannot be read is never written over.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{files, json_file};
use crate::input::limits;
use crate::learning::progress::{Event, Progress};

const NAME: &str = "progress.json";
const FORMAT: &str = "game-of-y progress";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: String,
    version: u64,
    players: T,
}

/// The error names the file and what is wrong with it.
pub(super) fn read(folder: &Path) -> Result<Progress> {
    // The version comes first, since a newer file's events may be of kinds that are not known here.
    let Some(Stored::<serde::de::IgnoredAny> { format, version, .. }) = json_file::read(folder, NAME)? else {
        return Ok(Progress::default());
    };
    ensure!(format == FORMAT, "{NAME}: this is not a file of progress");
    ensure!(version <= VERSION, "{NAME}: version {version} needs a newer game-of-y");
    Ok(json_file::read::<Stored<Progress>>(folder, NAME)?.map(|stored| stored.players).unwrap_or_default())
}

/// Adds to what the file holds now, and returns the whole. The caller holds the folder's lock.
pub(super) fn add(folder: &Path, name: &str, event: Event) -> Result<Progress> {
    let mut players = read(folder)?;
    players.add(name, event);
    let stored = Stored { format: FORMAT.to_owned(), version: VERSION, players };
    let text = crate::formats::pretty::json(&serde_json::to_value(&stored)?);
    let file_error = |cause: String| files::file_error(Path::new(NAME), cause);
    limits::check_file(text.len()).map_err(file_error)?;
    files::write(&folder.join(NAME), text.as_bytes()).map_err(|cause| file_error(cause.to_string()))?;
    Ok(stored.players)
}
