//! The settings in the data folder.

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::{Result, anyhow};
use serde::de::DeserializeOwned;

use super::files;
use crate::input::encoding::{self, Hints};
use crate::ui::{Setting, Settings};

const NAME: &str = "settings.json";
/// The first release kept the new-game form's choices alone, in this file.
const OLDER_NAME: &str = "new-game.json";

/// The error names the file and what is wrong with it.
pub(super) fn read(folder: &Path) -> Result<Settings> {
    let (name, settings) = match parse::<Settings>(folder, NAME)? {
        Some(settings) => (NAME, settings),
        None => {
            let mut settings = Settings::default();
            if let Some(choices) = parse(folder, OLDER_NAME)? {
                settings.apply(Setting::NewGame(choices));
            }
            (OLDER_NAME, settings)
        }
    };
    settings.check().map_err(|cause| anyhow!("{name}: {cause}"))?;
    Ok(settings)
}

/// None if there is no such file.
fn parse<T: DeserializeOwned>(folder: &Path, name: &str) -> Result<Option<T>> {
    let (path, blame) = (folder.join(name), |cause: String| files::blame(Path::new(name), cause));
    let bytes = match files::require_ordinary(&path).and_then(|()| files::read(&path)) {
        Ok(bytes) => bytes,
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(cause) => return Err(blame(cause.to_string())),
    };
    let decoded = encoding::decode(&bytes, Hints::NONE).map_err(|cause| blame(cause.to_string()))?;
    serde_json::from_str(&decoded.text).map(Some).map_err(|cause| blame(cause.to_string()))
}

/// Changes one setting, and leaves the others as they are on disk now.
pub(super) fn change(folder: &Path, setting: Setting) -> io::Result<()> {
    let path = folder.join(NAME);
    let mut settings = match read(folder) {
        Ok(settings) => settings,
        Err(_) => {
            // Somebody may have edited the file, and want it back.
            if path.exists() {
                std::fs::rename(&path, path.with_extension("json.damaged"))?;
            }
            Settings::default()
        }
    };
    settings.apply(setting);
    files::write(&path, &serde_json::to_vec_pretty(&settings)?)
}
