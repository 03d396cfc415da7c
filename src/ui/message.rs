//! What comes into the front end, and what it asks of the world.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::Event;

use super::settings::Setting;
use crate::drawing::smooth::CharSize;
use crate::engine::{Report, Task};
use crate::learning::progress::{self, Progress};
use crate::record::Record;
use crate::y_core::Position;

/// Something that happened.
#[derive(Debug)]
pub enum Message {
    /// A key, a click, a paste or a resize.
    Input(Event),
    /// The terminal can show pictures, and its characters have this size; or it cannot.
    Pixels(Option<CharSize>),
    /// Time has passed.
    Elapsed(Duration),
    /// A report from the job with this id.
    Thought(u64, Report),
    /// The answer to a request of the screen in front.
    Reply(Reply),
    /// News for the game in play, whichever screen is in front.
    Game(GameNews),
    /// A game was read, with the file that `s` should save it to.
    Opened(Box<Record>, Option<PathBuf>),
    /// Everybody's progress as it is stored now, or why it cannot be read or written.
    Progress(Result<Progress, String>),
    /// The command line asks for one of the sections for learning.
    Enter(Section),
    /// Something went wrong, and nothing has changed.
    Failed(String),
}

/// The places to learn in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Course,
    Puzzles,
    Progress,
}

impl Section {
    pub(super) const ALL: [Self; 3] = [Self::Course, Self::Puzzles, Self::Progress];

    /// Its name, and a line about it.
    pub(super) fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::Course => ("The course", "Short lessons to play through, from the first stone on."),
            Self::Puzzles => ("Puzzles", "Find the one winning move. They follow your rating."),
            Self::Progress => ("Progress", "Your lessons, your puzzle rating and your level."),
        }
    }
}

/// The answer to a request.
#[derive(Debug)]
pub enum Reply {
    /// A report from the job with this id.
    Thought(u64, Report),
    /// How a save went.
    Saved(PathBuf, SaveResult),
    /// The progress that the screens share is as fresh as it can be.
    ProgressRead,
    /// A free name for a first save.
    Suggested(String),
    /// The kept games, newest first.
    Listed(Vec<PathBuf>),
    /// The words that find each kept game, in lower case.
    Catalogued(HashMap<PathBuf, String>),
    /// What one of the listed games holds.
    Summarised(PathBuf, Box<Summary>),
    /// A longer path, and the names that could follow it.
    Completed(String, Vec<String>),
}

/// News for the game in play.
#[derive(Debug)]
pub enum GameNews {
    /// How writing it to the data folder went.
    Kept(Result<(), String>),
    /// There is another game, which `--continue` would resume.
    UnfinishedGame,
    /// The process is about to stop for a while.
    Suspending,
    /// The process is about to end.
    Ending,
}

/// How a save went.
#[derive(Debug)]
pub enum SaveResult {
    /// The file holds the game, and later saves go to it. With what its format left out.
    Saved(Option<String>),
    /// The file holds a picture of the game.
    Exported,
    /// Nothing was written, because the player must answer this question first.
    Ask(String),
}

/// A kept game, for the list.
#[derive(Clone, Debug)]
pub struct Summary {
    /// When it last changed, in local time.
    pub date: String,
    /// The game, or why it cannot be read.
    pub record: Result<Record, String>,
}

/// Work for the engine.
#[derive(Clone, Debug)]
pub struct Job {
    pub id: u64,
    pub task: Task,
    pub position: Position,
}

/// What the front end asks of the world. Each effect carries all that it needs.
#[derive(Debug)]
pub enum Effect {
    File(FileRequest),
    Control(Control),
}

/// Work on files, which is done before the next frame is drawn.
#[derive(Debug)]
pub enum FileRequest {
    /// Writes the game to the data folder.
    Keep(Box<Record>),
    /// Writes the game's clocks, if the data folder has the game already.
    KeepClock(Box<Record>),
    /// The game from here on is a new one, which belongs to no file yet.
    Detach,
    Save {
        record: Box<Record>,
        path: PathBuf,
        replace: bool,
    },
    SuggestName,
    Open(PathBuf),
    /// Opens a file if there is one at the path, and otherwise resumes the kept game.
    OpenOrResume {
        path: PathBuf,
        kept: PathBuf,
    },
    /// Opens a kept game, and goes on keeping it in the same file.
    Resume(PathBuf),
    List,
    Summarise(PathBuf),
    Delete(PathBuf),
    Complete(String),
    Remember(Setting),
    ReadProgress,
    /// For the player with this name.
    RecordProgress(String, progress::Event),
}

/// Work for the event loop.
#[derive(Debug)]
pub enum Control {
    /// Stops the engine, and gives it this job if there is one.
    Think(Option<Box<Job>>),
    /// Finds the words for every kept game, which can take seconds.
    Catalogue,
    Suspend,
    Repaint,
    Quit,
}
