//! The first stone, whether to swap it, and the stones of a handicap.
//!
//! Under the pie rule the second player may take the first stone over. So the best opening is the
//! fairest, not the strongest: the search sees that by itself, since the swap is one of its moves.

use crate::engine::coach::Estimator;
use crate::engine::evaluation::Evaluator;
use crate::engine::evaluation::network::Network;
use crate::engine::limits::Limits;
use crate::engine::search::{Candidate, Focus, Search};
use crate::engine::turn::Turn;
use crate::y_core::{Move, Position, Random, Rules};

/// Openings whose win rate is this close to the best are all played, for variety.
const MARGIN_WITH_PIE_RULE: f32 = 0.05;
const MARGIN_WITHOUT: f32 = 0.01;
/// On a small board the search sees through every opening, and rates even the fairest under this.
const LOPSIDED: f32 = 0.2;
const SMALL_BOARD: usize = 60;
const MARGIN_IN_PRACTICE: f32 = 0.025;
/// Enough to tell a fair opening from a lopsided one.
const SIMULATIONS_PER_CELL: u64 = 30;
/// Enough rounds of playouts to tell the middle of a board from the cells around it.
const PIVOTAL_ROUNDS: usize = 600;

pub(super) fn is_first_stone(position: &Position) -> bool {
    // Playouts alone rate the first stones of other rules too roughly to compare them all.
    let is_empty = position.is_standard_from_here() && position.stones().iter().all(Option::is_none);
    position.opens_under_pie_rule() || is_empty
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
    let is_small = position.board().cell_count() <= SMALL_BOARD;
    if position.opens_under_pie_rule() && is_small && best_rate < LOPSIDED {
        return fair_in_practice(position, random);
    }
    let good_enough = best_rate - margin;
    // In too short a search no move has a win rate, and only the network's favourite is kept.
    candidates.retain(|other| other.mv == best.mv || other.win_rate.is_some_and(|rate| rate >= good_enough));
    Some(candidates[random.below(candidates.len())].mv)
}

/// Whether the next stone is best chosen by [`most_pivotal`], since a search cannot tell the cells apart.
/// The network calls any handicap won, and Master Y's search sees every first stone as about as poor.
pub(super) fn is_beyond_search(position: &Position) -> bool {
    match position.rules() {
        Rules::Handicap(2..) => position.is_placing_handicap(),
        Rules::Master => position.stones().iter().all(Option::is_none),
        _ => false,
    }
}

/// The cell that most playouts turn on.
pub(super) fn most_pivotal(position: &Position, limits: &Limits, random: &mut Random) -> Option<Move> {
    let mut evaluator = Evaluator::new(position.board(), random.bits());
    let mut counts = vec![0u32; position.board().cell_count()];
    for _ in 0..PIVOTAL_ROUNDS {
        evaluator.evaluate_turn(&Network::default(), position.stones(), Turn::of(position));
        for (&cell, prospects) in evaluator.graph.empty_cells().iter().zip(&evaluator.playouts.prospects) {
            counts[usize::from(cell)] += u32::from(prospects.pivotal);
        }
        if limits.is_up() {
            break;
        }
    }
    position.legal_moves().into_iter().max_by_key(|mv| mv.cell().map(|cell| counts[cell.index()]))
}

/// An opening that fallible players would find fair.
fn fair_in_practice(position: &Position, random: &mut Random) -> Option<Move> {
    let mut moves = Estimator::new(position.board(), random.bits()).odds_of_moves(position, |_| false);
    let best = moves.iter().map(|(_, odds)| odds.practical).fold(0.0, f32::max);
    moves.retain(|(_, odds)| odds.practical >= best - MARGIN_IN_PRACTICE);
    moves.get(random.below(moves.len())).map(|&(mv, _)| mv)
}

pub(super) fn is_worth_swapping(position: &Position, limits: &Limits, random: &mut Random) -> bool {
    position.may_swap()
        && rate(position, Focus::Best, limits, random).first().is_some_and(|best| best.mv == Move::Swap)
}

fn rate(position: &Position, focus: Focus, limits: &Limits, random: &mut Random) -> Vec<Candidate> {
    let mut search = Search::new(position, Network::usual(), random.bits());
    search.run(limits, focus);
    search.candidates()
}
