//! How much of a clock one move may take.

use std::time::Duration;

use crate::y_core::Position;

/// What a move takes at full strength, when no clock says otherwise.
pub const USUAL_TIME: Duration = Duration::from_secs(2);
/// However full the board is, time is kept for so many more moves.
const FEWEST_MOVES_TO_COME: usize = 8;

/// The time for one move, with so much left and so much added after each turn.
pub fn time_for_move(position: &Position, left: Duration, increment: Duration) -> Duration {
    // A player fills at most half of the empty cells, and most games end well before that.
    let moves_to_come = (position.legal_moves().len() / 3).max(FEWEST_MOVES_TO_COME);
    let (_, stones_in_turn) = position.stone_of_turn();
    let share = (left / moves_to_come as u32).saturating_add(increment / stones_in_turn as u32 / 4 * 3);
    // The increment comes only after the move, so it cannot be borrowed against.
    share.min(left / 3)
}
