//! Games on disk: read within the size limit, and written all or nothing.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};

use super::folders::Folders;
use super::{draft, system};
use crate::club::person;
use crate::drawing::smooth::Page;
use crate::input::limits;
use crate::record::Record;
use crate::save::{self, Wanted};
use crate::text;

const IS_A_FOLDER: &str = "this is a folder, not a file";

/// What a file's extension asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Json,
    Sgf,
    Svg,
    Png,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let known = [("json", Self::Json), ("sgf", Self::Sgf), ("svg", Self::Svg), ("png", Self::Png)];
        known.into_iter().find(|(name, _)| extension.eq_ignore_ascii_case(name)).map(|entry| entry.1)
    }

    /// What a file in this format will lack, if that is worth saying.
    pub fn omissions(self, record: &Record) -> Option<String> {
        if self == Self::Png && !Page::of(record).png_has_every_letter() {
            return Some("PNG's font lacks some letters of the names or labels; SVG shows them".to_owned());
        }
        let parts = [
            (record.computer.is_some(), "the computer's seat"),
            (record.series.has_begun(), "the series score"),
            (record.is_strict_now(), "that the game is strict"),
            (record.is_aided && person::both(record).is_some(), "that the game was aided"),
            (!record.unknown_keys.is_empty(), "the unknown keys"),
        ];
        let lacking: Vec<&str> =
            parts.into_iter().filter_map(|(is_there, name)| is_there.then_some(name)).collect();
        (self == Self::Sgf && !lacking.is_empty())
            .then(|| format!("SGF does not hold {}", lacking.join(" or ")))
    }

    pub fn write(self, record: &Record) -> Result<Vec<u8>, save::WriteError> {
        match self {
            Self::Json => save::to_json(record).map(String::into_bytes),
            Self::Sgf => save::to_sgf(record).map(String::into_bytes),
            Self::Svg => Ok(Page::of(record).to_svg().into_bytes()),
            Self::Png => Ok(Page::of(record).to_png()),
        }
    }
}

/// An error that names its file. The system's error number means nothing to a player.
pub fn file_error(path: &Path, cause: impl ToString) -> anyhow::Error {
    anyhow!("{}: {}", text::printable(&path.display().to_string()), plain_cause(cause))
}

/// Without the error's number, or the full stop that Windows puts before it.
pub fn plain_cause(cause: impl ToString) -> String {
    let cause = cause.to_string();
    cause.split_once(" (os error").map_or(&*cause, |(plain, _)| plain.trim_end_matches('.')).to_owned()
}

fn expand_home(path: &Path) -> PathBuf {
    Folders::of_this_process().locate(path)
}

/// Reads just enough to tell that a file is over the limit.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let (path, mut bytes) = (expand_home(path), Vec::new());
    // Windows would call a folder "denied", as if another program were in the way.
    if path.is_dir() {
        return Err(io::Error::other(IS_A_FOLDER));
    }
    system::patiently(|| File::open(&path))?.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A pipe or a device would hang the game, or be destroyed by a save.
pub fn require_ordinary(path: &Path) -> io::Result<()> {
    match fs::metadata(expand_home(path)) {
        Ok(found) if found.is_dir() => Err(io::Error::other(IS_A_FOLDER)),
        Ok(found) if !found.is_file() => Err(io::Error::other("this is not an ordinary file")),
        _ => Ok(()),
    }
}

/// A game, with the bytes that it came from.
pub fn load(path: &Path, wanted: Wanted) -> Result<(Record, Vec<u8>)> {
    let bytes = read(path).map_err(|cause| file_error(path, cause))?;
    Ok((save::read_savable(&bytes, wanted).map_err(|cause| file_error(path, cause))?, bytes))
}

/// The one spelling of a path, with links followed, even to a file that is not there yet.
pub fn resolve(path: &Path) -> PathBuf {
    /// Links that lead in a circle have no end.
    const MOST_LINKS: usize = 40;
    let mut path = expand_home(path);
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path.set_file_name("");
        path.push(target);
    }
    let path = std::path::absolute(&path).unwrap_or(path);
    let in_real_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(in_real_folder).unwrap_or(path)
}

/// Writes beside the file and then renames, so that the old content or the new is always whole.
pub fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    require_ordinary(path)?;
    let path = resolve(path);
    if path.is_symlink() {
        return Err(io::Error::other("its links lead in a circle"));
    }
    if let Some(folder) = path.parent() {
        draft::clear_abandoned(folder);
    }
    draft::replace(&path, content)
}

/// Makes a folder, and those above it, for this user alone.
pub fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
