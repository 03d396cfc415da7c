//! What comes into the front end, and what it asks of the world.

use std::path::PathBuf;
use std::time::Duration;

use crossterm::event::Event;

use super::new_game::Choices;
use crate::engine::{Report, Task};
use crate::record::Record;
use crate::y_core::Position;

/// Something that happened.
#[derive(Debug)]
pub enum Message {
    /// A key, a click, a paste or a resize.
    Input(Event),
    /// Time has passed.
    Elapsed(Duration),
    /// A report from the job with this id.
    Thought(u64, Report),
    /// How a save went.
    Saved(PathBuf, SaveResult),
    /// A free name for a first save.
    Suggested(String),
    /// A game was read, with the file that `s` should save it to.
    Opened(Box<Record>, Option<PathBuf>),
    /// Something went wrong, and nothing has changed.
    Failed(String),
    /// The kept games, newest first.
    Listed(Vec<PathBuf>),
    /// What one of the listed games holds.
    Summarised(usize, Box<Summary>),
    /// A longer path, and the names that could follow it.
    Completed(String, Vec<String>),
    /// There is a game that `--continue` would resume.
    UnfinishedGame,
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

#[derive(Debug)]
pub enum Effect {
    /// The game has changed: write it to the data folder before it is shown.
    Keep,
    /// The game is being left: write what its clocks show.
    KeepClock,
    /// A new game has begun, which belongs to no file yet.
    Detach,
    Save {
        path: PathBuf,
        replace: bool,
    },
    SuggestName,
    Open(PathBuf),
    /// Opens a kept game, and goes on keeping it in the same file.
    Resume(PathBuf),
    List,
    Summarise(usize, PathBuf),
    Delete(PathBuf),
    Complete(String),
    Remember(Choices),
    /// Stops the engine, and gives it this job if there is one.
    Think(Option<Box<Job>>),
    Suspend,
    Repaint,
    Quit,
}
