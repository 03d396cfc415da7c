//! What a front end can ask of the table.

use std::time::Duration;

use crate::engine::Report;
use crate::input::MoveList;
use crate::record::{Level, Record};
use crate::series::{Handicap, Offer, Series};
use crate::y_core::{Game, Markup, Move, NodeId, Player};

#[derive(Clone, Debug)]
pub enum Command {
    /// Puts another game on the board.
    Begin(Box<Record>, Source),
    /// Begins the next game of the series. The level is for a computer that follows the person's results.
    Rematch {
        auto_level: Level,
        /// Two named people's results from the kept games, by this game's seats. It stands in for the series.
        history: Option<Series>,
    },
    /// Begins an even game, and offers its players this handicap if it has any stones.
    Seat(Box<Record>, Handicap),

    /// A person's moves. All of them are played, or none.
    Play(MoveList),
    Undo,
    Redo,
    /// For this player, or else for the person whose turn it is.
    Resign(Option<Player>),
    /// Stops the clock, or lets it run again.
    Pause,

    Look(Step),
    /// Makes the variation in view the game.
    Promote,
    /// Deletes a variation from the move in view on.
    Delete,
    Comment(String),
    /// Replaces the labels and symbols of the position in view.
    Mark(Markup),
    Rename([String; 2]),
    /// Respells one person's name, if they are at the board.
    MendName {
        old: String,
        new: String,
    },

    /// Gives the computer a seat, at this level or else its last.
    SeatComputer(Player, Option<Level>),
    UnseatComputer,
    /// The computer takes over the player to move, or gives its seat back.
    HandOver,

    Advise(Wish),
    /// The same for a key, which may be a slip: it asks first if the game would then not count.
    AdviseAfterAsking(Wish),
    /// A yes to a question. A no needs no command.
    Confirm(Question),

    TimePassed(Duration),
    /// Whether the players are at the board. While they are not, the clocks and the engine wait.
    Attend(bool),
    /// From the job that the table asked for last.
    EngineReported(Report),
    /// How the last write of the game went.
    Written(Result<(), String>),
    /// The game is about to be left, so whatever is not on disk yet must be written.
    Flush,
}

impl Command {
    pub fn play(mv: Move) -> Self {
        Self::Play(MoveList { moves: vec![mv], resigns: false })
    }

    /// Whether it would put another game in the place of this one.
    pub fn leaves(&self, game: &Game) -> bool {
        matches!(self, Self::Begin(..) | Self::Seat(..))
            || (matches!(self, Self::Rematch { .. }) && game.is_over())
    }
}

/// Where a game comes from, which decides when it is first written to the data folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// It is written from its first move.
    New,
    /// Somebody has set it up or pasted it, so it is written at once.
    Prepared,
    /// A file of the player's. It is written once it changes.
    File,
    /// The data folder has it already.
    Kept,
}

/// A way to look at another position. The game stays as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
    Start,
    /// The end of the line in view.
    End,
    /// The end of the main line.
    Game,
    Variation {
        forward: bool,
    },
    To(NodeId),
}

/// What can be asked of the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Hint,
    /// Turns every move's odds on or off.
    Odds,
    /// Turns the connections on or off.
    Links,
    /// Shows or hides the line of the move with this rank, from 0.
    Preview(usize),
    /// Plays the previewed line, or else the best, as a variation.
    Follow,
    /// Starts a review, or goes to its next lesson.
    Review,
    Retry,
    /// Shows the better move for a mistake, and why; if that is on show, plays it.
    BetterMove,
    KeepReview,
    /// Ends a preview, or else puts all advice away.
    PutAway,
}

/// Something that the table does only after a yes.
#[derive(Clone, Debug)]
pub enum Question {
    Resign(Player),
    /// Undo would erase the result.
    UndoResult,
    /// Promoting the variation would replace the result.
    ReplaceResult,
    Delete,
    HandOver(Player),
    Handicap(Box<Offer>),
    /// The advice would keep the game from counting.
    Aid(Wish),
    /// The names would give a result that counts to other people.
    Rename([String; 2]),
}
