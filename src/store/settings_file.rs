//! The settings in the data folder.

use std::io;
use std::path::Path;

use anyhow::{Result, anyhow};

use super::{files, json_file};
use crate::frontend::{Setting, Settings};

const NAME: &str = "settings.json";
/// The first release kept the new-game form's choices alone, in this file.
const OLDER_NAME: &str = "new-game.json";

/// The error names the file and what is wrong with it.
pub(super) fn read(folder: &Path) -> Result<Settings> {
    let (name, settings) = match json_file::read::<Settings>(folder, NAME)? {
        Some(settings) => (NAME, settings),
        None => {
            let mut settings = Settings::default();
            if let Some(choices) = json_file::read(folder, OLDER_NAME)? {
                settings.apply(Setting::NewGame(choices));
            }
            (OLDER_NAME, settings)
        }
    };
    settings.check().map_err(|cause| anyhow!("{name}: {cause}"))?;
    Ok(settings)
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
