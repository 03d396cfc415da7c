//! Writing a file all or nothing: a draft is written beside it, and then takes its place.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::system;

const PREFIX: &str = ".game-of-y-";
const RANDOM_LETTERS: usize = 6;

/// A draft is empty and unlocked only for an instant, between its creation and its lock.
const EMPTY_FOR_LONGEST: Duration = Duration::from_secs(2);

/// `path` has had its links followed.
pub(super) fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok().map(|found| found.permissions());
    if existing.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("the file is read-only"));
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    let create = |name: &Path| File::create_new(name);
    let mut draft =
        tempfile::Builder::new().prefix(PREFIX).rand_bytes(RANDOM_LETTERS).make_in(folder, create)?;
    let file = draft.as_file_mut();
    // Some file systems have no locks or no permissions, and the game matters more than either.
    let _ = file.try_lock();
    if let Some(permissions) = existing {
        let _ = file.set_permissions(permissions);
    }
    file.write_all(content)?;
    system::sync(file)?;
    // On Windows a lock keeps readers out, so it must not pass to the file itself.
    if cfg!(windows) {
        let _ = file.unlock();
    }
    // Unlike tempfile's own, this renaming works on Windows while others have the file open to read.
    system::patiently(|| fs::rename(draft.path(), path))?;
    draft.disable_cleanup(true);
    // A power cut can undo the renaming until the folder is synced, which not every system allows.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Removes the drafts that a kill has left in a folder. Whoever is still writing one holds its lock.
pub(super) fn clear_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_draft(&entry.file_name().to_string_lossy()) && is_abandoned(&entry) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_draft(name: &str) -> bool {
    let is_random =
        |rest: &str| rest.len() == RANDOM_LETTERS && rest.bytes().all(|c| c.is_ascii_alphanumeric());
    name.strip_prefix(PREFIX).is_some_and(is_random)
}

fn is_abandoned(entry: &fs::DirEntry) -> bool {
    let Some(found) = entry.metadata().ok().filter(fs::Metadata::is_file) else { return false };
    let age = found.modified().ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
    let has_had_its_lock = found.len() > 0 || age > EMPTY_FOR_LONGEST;
    has_had_its_lock && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
}
