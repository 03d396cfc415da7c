//! Play in a lost position. Every move loses to a perfect opponent, so the best one is the one that
//! a fallible opponent is likeliest to answer wrongly.

use std::sync::Arc;

use crate::engine::{Candidate, Focus, Limits, Network, Search};
use crate::y_core::{Position, Random};

/// The fallible opponent is a short search without the network.
const OPPONENT_SIMULATIONS: u64 = 250;
const REPLIES: usize = 3;
const JUDGING_SIMULATIONS: u64 = 25;
const MOST_TRIED: usize = 16;
/// The simulations that trying one candidate takes.
pub(super) const COST: u64 = OPPONENT_SIMULATIONS + REPLIES as u64 * JUDGING_SIMULATIONS;

/// The candidate with the best prospects, among as many as the limits allow.
pub(super) fn best_trap(
    position: &Position,
    candidates: &[Candidate],
    network: &Arc<Network>,
    limits: &Limits,
    random: &mut Random,
) -> Option<Candidate> {
    let mut opponent = Search::new(position, Network::untrained(), random.bits());
    let mut judge = Search::new(position, network.clone(), random.bits());
    let (mut position, limits) = (position.clone(), Limits { threads: 1, ..limits.clone() });
    let mut best: Option<(f32, Candidate)> = None;
    for &candidate in candidates.iter().filter(|candidate| candidate.proof.is_none()).take(MOST_TRIED) {
        position.advance(candidate.mv);
        opponent.move_to(&position);
        opponent.run(&limits.at_most(OPPONENT_SIMULATIONS), Focus::Best);
        let (mut chances, mut weights) = (0.0, 0.0);
        for reply in opponent.candidates().into_iter().take(REPLIES) {
            position.advance(reply.mv);
            let weight = if reply.proof == Some(true) {
                f32::from(u16::MAX)
            } else {
                (reply.visits as f32 + 1.0).powi(2)
            };
            if position.winner().is_none() {
                judge.move_to(&position);
                judge.run(&limits.at_most(JUDGING_SIMULATIONS), Focus::Best);
                chances += weight * judge.value();
            }
            weights += weight;
            position.undo();
        }
        position.undo();
        if limits.is_up() {
            break;
        } else if best.is_none_or(|(most, _)| chances / weights > most) {
            best = Some((chances / weights, candidate));
        }
    }
    best.map(|(_, candidate)| candidate)
}
