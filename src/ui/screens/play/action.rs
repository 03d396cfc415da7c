//! What a key or a click on the playing screen can ask for.

use crate::frontend::line::Verb;
use crate::ui::widgets::cursor::Direction;
use crate::y_core::NodeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Step(Direction),
    /// A stone at the cursor.
    Place,
    /// Whatever has a word on the command line.
    Do(Verb),
    /// In a club evening.
    NextPair,
    GoTo(NodeId),
    /// Shows the line of the move with this rank, from 0.
    Preview(usize),
    OpenLine,

    /// These three are for a comment or a file's name that is being typed.
    Accept,
    Cancel,
    Complete,
}
