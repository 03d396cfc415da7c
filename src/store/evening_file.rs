//! The club evening in the data folder. The file is there only while an evening is under way.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::json_file::{self, JsonFile};
use super::lock::Lock;
use super::{files, system};
use crate::club::Evening;

const NAME: &str = "club.json";
const VERSION: u64 = 1;

#[derive(Serialize)]
struct Stored<T> {
    version: u64,
    #[serde(flatten)]
    evening: T,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// With a remark on any unknown keys. The error names the file and what is wrong with it.
pub(super) fn read(folder: &Path) -> Result<Option<(Evening, Option<String>)>> {
    let Some(file) = JsonFile::read(folder, NAME)? else { return Ok(None) };
    let Versioned { version } = file.known()?;
    ensure!(version <= VERSION, "{NAME}: version {version} needs a newer game-of-y");
    let evening: Evening = file.known()?;
    ensure!(
        evening.members() <= Evening::MOST_MEMBERS,
        "{NAME}: it has more than {} members",
        Evening::MOST_MEMBERS
    );
    let remark = file.remark(&Stored { version, evening: &evening });
    Ok(Some((evening, remark)))
}

/// None ends the evening.
pub(super) fn write(_: &Lock, folder: &Path, evening: Option<&Evening>) -> Result<()> {
    let path = folder.join(NAME);
    let Some(evening) = evening else {
        return match system::patiently(|| fs::remove_file(&path)) {
            Err(cause) if cause.kind() != ErrorKind::NotFound => Err(cause.into()),
            _ => Ok(()),
        };
    };
    if read(folder).is_err() {
        json_file::set_aside(&path)?;
    }
    let mut whole = JsonFile::read(folder, NAME)?.map_or(Value::Null, |file| file.value);
    json_file::overlay(&mut whole, serde_json::to_value(Stored { version: VERSION, evening })?);
    Ok(files::write(&path, &serde_json::to_vec_pretty(&whole)?)?)
}
