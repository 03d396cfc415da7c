//! Mends a person's name all over the data folder. Each file is replaced whole, so a kill half way
//! leaves some with the old name and some with the new, and the same renaming finishes the work.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::archive::{Archive, Known};
use super::files::{self, Format};
use super::lock::Lock;
use super::{evening_file, progress_file, settings_file};
use crate::club::person;
use crate::frontend::{Renaming, Setting};
use crate::save;

/// Returns how many games were changed, and what went wrong with any file. `in_play` follows its file.
pub(super) fn rename(
    archive: &Archive,
    lock: &Lock,
    renaming: &Renaming,
    mut in_play: Option<&mut Known>,
) -> Result<(usize, Vec<String>)> {
    let (folder, Renaming { old, new }) = (archive.folder()?, renaming);
    let (mut games, mut failures) = (0, Vec::new());
    for game in archive.results().games() {
        if game.summary.as_ref().is_some_and(|summary| summary.has(old)) {
            let known =
                in_play.as_deref_mut().filter(|known| known.path == game.file && known.is_unchanged());
            match (rename_in_game(&game.file, renaming), known) {
                (Ok(content), Some(known)) => (known.content, games) = (content, games + 1),
                (Ok(_), None) => games += 1,
                (Err(cause), _) => failures.push(files::file_error(&game.file, cause).to_string()),
            }
        }
    }
    let in_evening = evening_file::read(folder).and_then(|found| match found {
        Some((mut evening, _)) => {
            evening.rename(old, new);
            evening_file::write(lock, folder, Some(&evening))
        }
        None => Ok(()),
    });
    let in_settings = match settings_file::read(folder) {
        Ok((settings, _)) if settings.mentions(old) => {
            settings_file::change(lock, folder, vec![Setting::Renamed(renaming.clone())])
        }
        _ => Ok(()),
    };
    let others = [progress_file::rename(lock, folder, old, new), in_evening, in_settings.map_err(Into::into)];
    failures.extend(others.into_iter().filter_map(Result::err).map(files::plain_cause));
    Ok((games, failures))
}

/// Returns the file's new content.
fn rename_in_game(path: &Path, Renaming { old, new }: &Renaming) -> Result<Vec<u8>> {
    let (modified, bytes) = (fs::metadata(path)?.modified()?, files::read(path)?);
    let mut record = save::read(&bytes)?;
    ensure!(record.omitted.is_empty(), "writing it would drop {}", record.omitted.join(", "));
    person::seats_of(&record, old).into_iter().for_each(|player| record.set_name(player, new));
    let content = if save::is_sgf(&bytes) { Format::Sgf } else { Format::Json }.write(&record)?;
    super::draft::replace(path, &content)?;
    // `--continue` goes by this time, so it all but stays. The cache must still see that it has moved.
    let _ = File::options()
        .write(true)
        .open(path)
        .and_then(|file| file.set_modified(modified + Duration::from_micros(1)));
    Ok(content)
}
