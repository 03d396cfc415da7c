//! What a front end asks of the world, and what the store answers.

use std::path::PathBuf;
use std::sync::Arc;

use super::settings::{Renaming, Setting};
use crate::club::{Evening, Results};
use crate::engine::Task;
use crate::learning::progress::{self, Progress};
use crate::record::Record;
use crate::table::Source;
use crate::y_core::Position;

/// Each effect carries all that it needs.
#[derive(Debug)]
pub enum Effect {
    File(FileRequest),
    Control(Control),
}

/// Work on files, which is done before anything more is shown.
#[derive(Debug)]
pub enum FileRequest {
    /// Writes the game to the data folder.
    Autosave(Box<Record>),
    /// Writes the game's clocks, if the data folder has the game already.
    SaveClocks(Box<Record>),
    /// The game from here on is a new one, which belongs to no file yet.
    Detach,
    /// Without a path it goes to the game's own file. If there is none yet, a name is suggested.
    Save {
        record: Box<Record>,
        path: Option<PathBuf>,
        replace: bool,
    },
    Open(PathBuf),
    /// Opens a file if there is one at the path, and otherwise resumes the kept game.
    OpenOrResume {
        path: PathBuf,
        kept: PathBuf,
    },
    /// Opens a kept game, and goes on keeping it in the same file.
    Resume(PathBuf),
    ReadResults,
    /// Reads a kept game only to show it.
    Preview(PathBuf),
    Delete(PathBuf),
    Complete(String),
    Remember(Setting),
    ReadProgress,
    /// For the player with this name.
    RecordProgress(String, progress::Event),
    ReadEvening,
    /// None ends it.
    WriteEvening(Option<Evening>),
    Rename(Renaming),
}

/// Work for the event loop.
#[derive(Debug)]
pub enum Control {
    /// Stops the engine, and gives it this job if there is one.
    Think(Option<Box<Job>>),
    Bell,
    /// Offers a text to the clipboard.
    Copy(String),
    Suspend,
    Repaint,
    Quit,
}

/// Work for the engine.
#[derive(Clone, Debug)]
pub struct Job {
    /// It tells this job's reports from those of older ones.
    pub id: u64,
    pub task: Task,
    pub position: Position,
}

/// What the store has to say.
#[derive(Debug)]
pub enum Reply {
    Autosaved(Result<(), String>),
    Saved(PathBuf, SaveResult),
    /// A free name for a first save.
    Suggested(String),
    Opened(Box<Record>, Source),
    /// There is another game, which `--continue` would resume.
    UnfinishedGame,
    Results(Arc<Results>),
    /// A kept game, or why it cannot be read.
    Previewed(PathBuf, Result<Box<Record>, String>),
    /// The club evening, if one is under way.
    Evening(Option<Evening>),
    /// With the number of games that were changed, and what went wrong with any file.
    Renamed {
        renaming: Renaming,
        games: usize,
        failures: Vec<String>,
    },
    /// A longer path, and the names that could follow it.
    Completed(String, Vec<String>),
    /// Everybody's progress as it is stored now, or why it cannot be read or written.
    Progress(Result<Progress, String>),
    /// Something went wrong or looks odd, and nothing has changed.
    Warning(String),
}

/// How a save went.
#[derive(Debug)]
pub enum SaveResult {
    /// The file holds the game, and later saves go to it. With what its format left out.
    Saved(Option<String>),
    /// The file holds a picture of the game. With what it could not show.
    Exported(Option<String>),
    /// Nothing was written, because the player must answer this question first.
    Ask(String),
}
