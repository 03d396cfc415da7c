//! Finds what best explains a move: a merit of its own, or a difference from a better one.
//!
//! | File | Looks at |
//! |---|---|
//! | `merit` | One move alone, for a hint |
//! | `comparison`, `gains`, `reach` | What the others need: both moves, the links that they make, and where playouts lead |
//! | `wins` | Wins within one turn, under any rules |
//! | `ladders` | Ladders, read to their end |
//! | `links` | Links that are made, missed, filled and stepped into |
//! | `placement` | Where a stone stands: to the centre, to a side, and in the opponent's way |
//! | `lines` | The engine's lines after both moves |

mod comparison;
mod gains;
mod ladders;
mod lines;
mod links;
mod merit;
mod placement;
mod reach;
mod wins;

use super::fault::Reason;
use crate::engine::answers::RatedMove;
use crate::y_core::{Move, Position};
use comparison::Comparison;
pub use merit::merit_of;
pub(super) use wins::is_beyond_choice;

/// The most certain and the most particular come first.
const FINDERS: [fn(&Comparison) -> Option<Reason>; 20] = [
    ladders::own,
    ladders::running_against,
    links::ignored_intrusion,
    placement::dead_cell,
    links::needless_answer,
    links::filled,
    placement::too_close,
    ladders::allowed,
    placement::killed_cell,
    links::one_purpose,
    links::allowed,
    placement::far_from_centre,
    placement::wrong_side,
    links::missed,
    placement::neglected_side,
    links::short_step,
    placement::open_way,
    lines::difference,
    links::outside_must_play,
    links::standing_alone,
];

/// Why `played` was worse than `better`. Each has the engine's line.
pub(super) fn reason_against(position: &Position, played: &RatedMove, better: &RatedMove) -> Reason {
    reasons_against(position, played, better).next().unwrap_or(Reason::Figures)
}

/// Every reason that holds, the best first. Each is looked for only when it is asked for.
pub(super) fn reasons_against<'a>(
    position: &'a Position,
    played: &'a RatedMove,
    better: &'a RatedMove,
) -> impl Iterator<Item = Reason> + 'a {
    let first_stone = position.moves().first().and_then(|mv| mv.cell());
    let swap = first_stone.filter(|_| [played.mv, better.mv].contains(&Move::Swap));
    let at_once = played.mv.cell().zip(better.mv.cell()).and_then(|(a, b)| wins::difference(position, a, b));
    let comparison = std::iter::once_with(|| Comparison::new(position, played, better)).flatten();
    let found =
        comparison.flat_map(|comparison| FINDERS.into_iter().filter_map(move |find| find(&comparison)));
    swap.map(|stone| Reason::Swap { stone }).into_iter().chain(at_once).chain(found)
}
