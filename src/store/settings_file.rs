//! The settings in the data folder.

use std::io;
use std::path::Path;

use anyhow::{Result, anyhow};
use serde_json::Value;

use super::files;
use super::json_file::{self, JsonFile};
use super::lock::Lock;
use crate::frontend::{Setting, Settings};

const NAME: &str = "settings.json";
/// The first release kept the new-game form's choices alone, in this file.
const OLDER_NAME: &str = "new-game.json";

/// With a remark on any unknown keys. The error names the file and what is wrong with it.
pub(super) fn read(folder: &Path) -> Result<(Settings, Option<String>)> {
    let (settings, file) = read_whole(folder)?;
    let remark = file.and_then(|file| file.remark(&settings));
    Ok((settings, remark))
}

fn read_whole(folder: &Path) -> Result<(Settings, Option<JsonFile>)> {
    let file = JsonFile::read(folder, NAME)?;
    let (name, settings) = match &file {
        Some(file) => (NAME, file.known::<Settings>()?),
        None => {
            let mut settings = Settings::default();
            if let Some(older) = JsonFile::read(folder, OLDER_NAME)? {
                settings.apply(Setting::NewGame(older.known()?));
            }
            (OLDER_NAME, settings)
        }
    };
    settings.check().map_err(|cause| anyhow!("{name}: {cause}"))?;
    Ok((settings, file))
}

/// Changes some settings, and leaves the others as they are on disk now.
pub(super) fn change(_: &Lock, folder: &Path, changes: Vec<Setting>) -> io::Result<()> {
    let path = folder.join(NAME);
    let (mut settings, file) = match read_whole(folder) {
        Ok(found) => found,
        Err(_) => {
            json_file::set_aside(&path)?;
            (Settings::default(), None)
        }
    };
    changes.into_iter().for_each(|setting| settings.apply(setting));
    let mut whole = file.map_or(Value::Null, |file| file.value);
    json_file::overlay(&mut whole, serde_json::to_value(&settings)?);
    files::write(&path, &serde_json::to_vec_pretty(&whole)?)
}
