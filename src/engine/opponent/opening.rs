//! The first stone, and whether to swap it.
//!
//! Under the pie rule the second player may take the first stone over. So the best opening is the
//! fairest, not the strongest: the search sees that by itself, since the swap is one of its moves.

use crate::engine::evaluation::network::Network;
use crate::engine::limits::Limits;
use crate::engine::search::{Candidate, Focus, Search};
use crate::y_core::{Move, Position, Random};

/// Openings whose win rate is this close to the best are all played, for variety.
const MARGIN_WITH_PIE_RULE: f32 = 0.05;
const MARGIN_WITHOUT: f32 = 0.01;
/// On a small board even the fairest opening is rated under that margin, so this holds too.
const LEAST_SHARE: f32 = 0.7;
/// Enough to tell a fair opening from a lopsided one.
const SIMULATIONS_PER_CELL: u64 = 30;

pub(super) fn is_first_stone(position: &Position) -> bool {
    position.opens_under_pie_rule() || position.stones().iter().all(Option::is_none)
}

/// The limits within which a level below the best judges the opening.
pub(super) fn brief(position: &Position, limits: &Limits) -> Limits {
    limits.at_most(SIMULATIONS_PER_CELL * position.board().cell_count() as u64)
}

pub(super) fn first_stone(position: &Position, limits: &Limits, random: &mut Random) -> Option<Move> {
    let mut candidates = rate(position, Focus::Every, limits, random);
    let best = *candidates.first()?;
    if best.proof.is_some() {
        return Some(best.mv);
    }
    let margin = if position.pie_rule() { MARGIN_WITH_PIE_RULE } else { MARGIN_WITHOUT };
    let best_rate = best.win_rate.unwrap_or(0.0);
    let good_enough = (best_rate - margin).max(LEAST_SHARE * best_rate);
    // In too short a search no move has a win rate, and only the network's favourite is kept.
    candidates.retain(|other| other.mv == best.mv || other.win_rate.is_some_and(|rate| rate >= good_enough));
    Some(candidates[random.below(candidates.len())].mv)
}

pub(super) fn is_worth_swapping(position: &Position, limits: &Limits, random: &mut Random) -> bool {
    position.may_swap()
        && rate(position, Focus::Best, limits, random).first().is_some_and(|best| best.mv == Move::Swap)
}

fn rate(position: &Position, focus: Focus, limits: &Limits, random: &mut Random) -> Vec<Candidate> {
    let mut search = Search::new(position, Network::shipped(), random.bits());
    search.run(limits, focus);
    search.candidates()
}
