//! What the table tells a front end. None of it is text for players.

use super::command::Question;
use crate::engine::Task;
use crate::engine::coach::Idea;
use crate::record::Level;
use crate::y_core::{ByPlayer, Color, IllegalMove, Move, Player, Position};

#[derive(Clone, Debug)]
pub enum Event {
    /// Another game is on the board. A new one belongs to no file yet.
    Began {
        is_new: bool,
    },
    Moved {
        number: usize,
        mv: Move,
        by_computer: bool,
    },
    Ended,
    /// This player's clock has just come down to where it is short.
    TimeIsShort(Player),
    /// Another position is in view.
    Looked,
    Renamed,
    ComputerSeated(Color, Level),
    ComputerLeft(Color),
    HintFound(Move),
    /// So many comments were added to the game.
    ReviewKept(usize),

    Asks(Question),
    /// Nothing has changed.
    Refused(Refusal),

    /// The engine is to drop what it is doing, and to start on this if there is anything.
    WantsEngine(Option<Box<(Task, Position)>>),
    /// The game has changed since it was last written to the data folder.
    WantsAutosave,
    /// Only the clocks have changed, which is worth writing if the data folder has the game already.
    WantsClocksSaved,
    /// The players' progress will be needed, and may not have been read yet.
    WantsProgress,

    /// A game against the computer goes into this person's progress. It comes at most once a game.
    Counted {
        person: Player,
        level: Level,
        is_auto: bool,
        won: bool,
    },
    /// A review has proven that the person to move here turned a win into a loss.
    TurningPoint {
        position: Box<Position>,
        winning_move: Move,
    },
    /// A review is done, and has found that each player's mistakes missed these ideas.
    Reviewed(ByPlayer<Vec<Idea>>),
}

/// Why a command was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// With the move's number, if it was one of a list.
    Illegal(Move, IllegalMove, Option<usize>),
    ComputersTurn,
    /// A strict game does not allow it.
    Strict,
    /// A list went on into the computer's turn.
    OneTurnAtATime,
    ListCannotResign,
    ComputerCannotResign,
    AlreadyOver,
    NotOver,
    NothingToUndo,
    NothingToRedo,
    UndoAwayFromTheEnd,
    NoClockRunning,
    NoFork,
    OnMainLine,
    /// The computer cannot play on from a position that is won.
    NoSeatAtTheEnd,
    NoHintAtTheEnd,
    NoLinesYet,
    NoMistakeHere,
    NothingToReview,
    NoLessons {
        is_review_done: bool,
    },
    NoFinishedReview,
}

/// What comes of one command.
pub(super) type Response = Result<Vec<Event>, Refusal>;
