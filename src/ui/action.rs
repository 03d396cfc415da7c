//! Everything that a key or a click can ask for.

use super::cursor::Direction;
use crate::y_core::{Color, NodeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves the cursor, a selection or a page.
    Move(Direction),
    /// Moves a screenful at a time.
    Leap(Direction),
    /// Enter: places a stone, runs a prompt, opens what is selected.
    Accept,
    Back,
    Help,
    Quit,
    Suspend,
    Repaint,
    Theme,
    Swap,
    Prompt,
    Undo,
    Redo,
    Save,
    Open,
    NewGame,
    Rematch,
    Resign,
    Rename,
    Pause,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Variation {
        forward: bool,
    },
    Promote,
    Delete,
    Comment,
    MoveNumbers,
    Hint,
    Shading,
    Review,
    BetterMove,
    /// Starts setting a position up, or finishes.
    SetUp,
    Put(Option<Color>),
    PassTurn,
    ClearBoard,
    Complete,
    GoTo(NodeId),
    /// A row of a list or a form, or a page of the help.
    Select(usize),
    /// Steps the value on a row of the new-game form.
    Adjust(usize, Direction),
}
