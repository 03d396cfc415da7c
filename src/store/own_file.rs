//! The file that the player opened or saved to, and the questions that guard it.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::archive::Known;
use super::files::{self, Format};
use super::folders::Folders;
use crate::frontend::SaveResult;
use crate::record::Record;
use crate::save;

#[derive(Default)]
pub(super) struct OwnFile {
    /// The path as the player gave it.
    pub name: Option<PathBuf>,
    known: Option<Known>,
    /// What the file holds that saving over it would drop.
    omitted: Vec<String>,
    /// The game as it was opened, in the archive's format, until it is first kept.
    pub as_opened: Option<String>,
}

impl OwnFile {
    pub fn opened(name: PathBuf, path: &Path, content: Vec<u8>, record: &Record) -> Self {
        Self {
            name: Some(name),
            known: Some(Known { path: files::resolve(path), content }),
            omitted: record.omitted.clone(),
            // Going over a file must leave the result of its kept twin as it is.
            as_opened: save::to_json(record).ok().filter(|_| !record.game.is_over() || record.is_studied),
        }
    }

    /// `path` is where `name` leads. Unless `replace` is set, nothing that the game does not hold is overwritten.
    pub fn save(&mut self, record: &Record, name: &Path, path: &Path, replace: bool) -> Result<SaveResult> {
        files::require_ordinary(path)?;
        let target = files::resolve(path);
        let own = self.known.as_ref().filter(|known| known.path == target);
        // A file that was opened by its content stays in its format, whatever it is called.
        let was_sgf = own.is_some_and(|known| save::is_sgf(&known.content));
        let format = Format::of(path).unwrap_or(if was_sgf { Format::Sgf } else { Format::Json });
        let is_picture = matches!(format, Format::Svg | Format::Png);
        let content =
            if is_picture { format.write(&ending_in_view(record))? } else { format.write(record)? };
        let shown = name.display();
        let question = match own {
            _ if replace || !target.exists() => None,
            None => Some(format!("{shown} exists. Replace it?")),
            Some(known) if !known.is_unchanged() => Some(format!("{shown} has changed on disk. Replace it?")),
            Some(_) if self.omitted.is_empty() => None,
            Some(_) => {
                Some(format!("Saving would drop {} from {shown}. Save anyway?", self.omitted.join(", ")))
            }
        };
        if let Some(question) = question {
            return Ok(SaveResult::Ask(question));
        }
        files::write(path, &content)?;
        if is_picture {
            return Ok(SaveResult::Exported(format.omissions(record)));
        }
        self.known = Some(Known { path: files::resolve(path), content });
        self.name = Some(name.to_owned());
        self.omitted.clear();
        Ok(SaveResult::Saved(format.omissions(record)))
    }
}

/// A picture shows the end of a game, and the players want the position that they are looking at.
fn ending_in_view(record: &Record) -> Record {
    let mut shown = record.clone();
    if !shown.game.at_end() {
        shown.game.end_at(shown.game.view());
    }
    shown
}

/// A name for a first save that no file in the current folder has.
pub(super) fn free_name(folders: &Folders) -> String {
    let today = chrono::Local::now().format("%Y-%m-%d");
    let numbered = (2..1000).map(|number| format!("y-{today}-{number}.json"));
    [format!("y-{today}.json")]
        .into_iter()
        .chain(numbered)
        .find(|name| !folders.locate(Path::new(name)).exists())
        .unwrap_or_default()
}
