//! What a key or a click on the playing screen can ask for.

use crate::ui::widgets::cursor::Direction;
use crate::y_core::NodeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction),
    /// Enter: places a stone, or runs the prompt.
    Accept,
    Swap,
    Undo,
    Redo,
    Resign,
    Pause,

    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    GoTo(NodeId),
    /// Esc: closes the prompt, returns to the end of the game, or puts advice away.
    Back,
    Variation {
        forward: bool,
    },
    Promote,
    Delete,

    Hint,
    Shading,
    Connections,
    /// Shows the line of the move with this rank, from 0.
    Preview(usize),
    FollowLine,
    Review,
    Retry,
    BetterMove,
    KeepReview,
    HandOver,

    Prompt,
    Rename,
    Comment,
    Complete,
    Save,
    MoveNumbers,
    Theme,

    Help,
    Open,
    NewGame,
    SetUp,
    Rematch,
    Quit,
}
