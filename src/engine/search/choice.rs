//! Which move to trust when a search ends.
//!
//! Visits lag behind win rates: a move that was found good late has had no time to catch up.

use super::Candidate;
use super::tree::doubt;

/// A move is in the running if the most visited one has at most so many times its visits.
const MOST_BEHIND: u32 = 6;
/// What is taken off the win rate of a move with one visit, in an even game.
const CAUTION: f32 = 0.2;

/// Brings forward the move whose win rate is best after allowing for how little it has been tried. The
/// candidates must be in the search's own order, and `value` is that of their position.
pub(in crate::engine) fn put_surest_first(candidates: &mut [Candidate], value: f32) {
    let Some(&Candidate { visits: most, proof: None, .. }) = candidates.first() else { return };
    let is_in_the_running =
        |it: &&Candidate| it.proof.is_none() && it.visits >= most.div_ceil(MOST_BEHIND).max(1);
    let cautious_rate =
        |it: &Candidate| it.win_rate.unwrap_or(0.0) - CAUTION * doubt(value) / (it.visits as f32).sqrt();
    let rates = candidates.iter().take_while(is_in_the_running).map(cautious_rate);
    if let Some((surest, _)) = rates.enumerate().max_by(|(_, a), (_, b)| a.total_cmp(b)) {
        candidates[..=surest].rotate_right(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::y_core::{Cell, Move};

    /// The new order of moves that have these visits, win rates and proofs, by their old places.
    fn order(moves: &[(u32, f32, Option<bool>)]) -> Vec<usize> {
        let candidate = |(at, &(visits, rate, proof)): (usize, &(u32, f32, Option<bool>))| Candidate {
            mv: Move::Place(Cell::new(at)),
            win_rate: (visits > 0).then_some(rate),
            visits,
            prior: 0.1,
            proof,
        };
        let mut candidates: Vec<Candidate> = moves.iter().enumerate().map(candidate).collect();
        put_surest_first(&mut candidates, 0.5);
        candidates.iter().map(|it| it.mv.cell().unwrap().index()).collect()
    }

    #[test]
    fn a_clearly_better_move_overtakes_the_most_visited() {
        assert_eq!(order(&[(600, 0.5, None), (200, 0.45, None), (100, 0.55, None)]), [2, 0, 1]);
    }

    #[test]
    fn a_slight_lead_or_a_few_visits_are_not_enough() {
        assert_eq!(order(&[(600, 0.5, None), (100, 0.505, None)]), [0, 1]);
        assert_eq!(order(&[(600, 0.5, None), (99, 0.9, None)]), [0, 1]);
        assert_eq!(order(&[(0, 0.0, None), (0, 0.0, None)]), [0, 1]);
    }

    #[test]
    fn proven_moves_keep_their_places() {
        assert_eq!(order(&[(1, 1.0, Some(true)), (600, 0.99, None)]), [0, 1]);
        assert_eq!(order(&[(1, 0.01, None), (600, 0.0, Some(false))]), [0, 1]);
    }
}
