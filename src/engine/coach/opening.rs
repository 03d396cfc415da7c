//! How fair each first stone is under the pie rule: one scale for the hint, the odds and the review.
//!
//! With best play every opening loses, to a swap or without one, and on a small board the search sees
//! that. So the scale is the opener's practical odds, where 50% is perfectly fair.

use std::collections::HashMap;

use super::mirrors::Mirrors;
use super::odds::{Estimator, Odds};
use crate::y_core::{Move, Position};

/// Every opening is rated from the same seed, so that the scale is the same each time.
const SEED: u64 = 1;
const MOST_ROUNDS: usize = 32;
/// Evaluations, times the cells of the board. A large board gets fewer rounds.
const MOST_WORK: usize = 60_000;

/// The opener's odds after each first stone. Once `is_late`, the rest are rated roughly.
pub(super) fn rate_openings(position: &Position, is_late: impl Fn() -> bool) -> Vec<(Move, Odds)> {
    let (board, mirrors) = (position.board(), Mirrors::of(position));
    let rough = Estimator::new(board, SEED).odds_of_moves(position, |_| is_late());
    let mut distinct = rough.clone();
    distinct.retain(|&(mv, _)| mirrors.representative(mv) == mv);

    let rounds = MOST_ROUNDS.min(MOST_WORK / (distinct.len() * board.cell_count()).max(1));
    for (mv, odds) in distinct.iter_mut().take_while(|_| rounds > 1 && !is_late()) {
        *odds = Estimator::new(board, SEED).steady_odds(&position.after(*mv), rounds).for_mover_in(position);
    }
    let distinct: HashMap<Move, Odds> = distinct.into_iter().collect();
    let shared = |mv| distinct.get(&mirrors.representative(mv)).copied();
    rough.into_iter().map(|(mv, odds)| (mv, shared(mv).unwrap_or(odds))).collect()
}

/// Whether an unfair opening is worth taking over, and not worth leaving.
pub(super) fn is_too_strong(position: &Position, opening: Move) -> bool {
    let mut estimator = Estimator::new(position.board(), SEED);
    estimator.odds_of_color(&position.after(opening), MOST_ROUNDS).practical < 0.5
}
