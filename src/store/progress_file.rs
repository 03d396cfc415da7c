//! The players' progress in the data folder. A file that cannot be read is never written over.

use std::path::Path;

use anyhow::{Result, ensure};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::files;
use super::json_file::JsonFile;
use super::lock::Lock;
use crate::club::person;
use crate::input::limits;
use crate::learning::progress::{Event, Progress};

const NAME: &str = "progress.json";
const FORMAT: &str = "game-of-y progress";
/// A file has the lowest version that its events allow, so that older programs can share it for longer.
const NEWEST_VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    format: String,
    version: u64,
    players: T,
}

/// With a remark on any unknown keys. The error names the file and what is wrong with it.
pub(super) fn read(folder: &Path) -> Result<(Progress, Option<String>)> {
    let Some(file) = JsonFile::read(folder, NAME)? else { return Ok((Progress::default(), None)) };
    let stored = known_part(&file)?;
    let remark = file.remark(&stored);
    Ok((stored.players, remark))
}

fn known_part(file: &JsonFile) -> Result<Stored<Progress>> {
    // The version comes first, since a newer file's events may be of kinds that are not known here.
    let Stored::<IgnoredAny> { format, version, .. } = file.known()?;
    ensure!(format == FORMAT, "{NAME}: this is not a file of progress");
    ensure!(version <= NEWEST_VERSION, "{NAME}: version {version} needs a newer game-of-y");
    file.known()
}

/// Adds to what the file holds now, and returns the whole.
pub(super) fn add(_: &Lock, folder: &Path, events: Vec<(String, Event)>) -> Result<Progress> {
    let (mut progress, mut whole) = match JsonFile::read(folder, NAME)? {
        Some(file) => (known_part(&file)?.players, file.value),
        None => {
            let empty = Stored { format: FORMAT.to_owned(), version: 1, players: Progress::default() };
            (Progress::default(), serde_json::to_value(empty)?)
        }
    };
    ensure!(whole.is_object(), "{NAME}: this is not a file of progress");
    for (name, event) in events {
        let written = serde_json::to_value(&event)?;
        let version = whole["version"].as_u64().max(Some(event.version()));
        if progress.add(&name, event) {
            whole["version"] = version.into();
            match &mut whole["players"][&name] {
                Value::Array(history) => history.push(written),
                history => *history = vec![written].into(),
            }
        }
    }
    write(folder, &whole)?;
    Ok(progress)
}

/// Gives a person's events to the new name, after any that it has.
pub(super) fn rename(_: &Lock, folder: &Path, old: &str, new: &str) -> Result<()> {
    let Some(mut file) = JsonFile::read(folder, NAME)? else { return Ok(()) };
    let progress = known_part(&file)?.players;
    let spellings =
        Vec::from_iter(progress.names().filter(|name| person::is_same(name, old) && *name != new));
    let players = file.value.get_mut("players").and_then(Value::as_object_mut);
    let Some(players) = players.filter(|_| !spellings.is_empty()) else { return Ok(()) };
    for spelling in spellings {
        let events = players.shift_remove(spelling);
        if let (Value::Array(history), Some(Value::Array(events))) =
            (players.entry(new).or_insert(Value::Array(Vec::new())), events)
        {
            history.extend(events);
        }
    }
    write(folder, &file.value)
}

fn write(folder: &Path, whole: &Value) -> Result<()> {
    let text = crate::formats::pretty::json(whole);
    let refuse = |cause: String| files::file_error(Path::new(NAME), cause);
    limits::check_file(text.len()).map_err(refuse)?;
    files::write(&folder.join(NAME), text.as_bytes()).map_err(|cause| refuse(cause.to_string()))
}
