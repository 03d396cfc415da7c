//! Play in a position that looks lost. Every move would lose to a perfect opponent, so the best one
//! is the one that a fallible opponent is likeliest to answer wrongly.

use std::sync::Arc;

use crate::engine::evaluation::network::Network;
use crate::engine::limits::Limits;
use crate::engine::search::{Candidate, Focus, Search};
use crate::engine::solver::Solver;
use crate::y_core::{Move, Position, Random};

/// The fallible opponent is a short search without the trained network.
const OPPONENT_SIMULATIONS: u64 = 250;
/// So many of its favourite replies are judged, each by a shorter search with the network.
const REPLIES: usize = 3;
const JUDGING_SIMULATIONS: u64 = 25;
const MOST_TRIED: usize = 16;
/// What the solver may spend on counting the answers to one move.
const COUNTING_POSITIONS: u64 = 200;
/// The simulations that trying one move takes, and trying them all.
pub(super) const LEAST_COST: u64 = OPPONENT_SIMULATIONS + REPLIES as u64 * JUDGING_SIMULATIONS;
pub(super) const FULL_COST: u64 = MOST_TRIED as u64 * LEAST_COST;

/// The candidate with the best prospects, among as many as the time allows.
pub(super) fn best_trap(
    position: &Position,
    candidates: &[Candidate],
    network: &Arc<Network>,
    limits: &Limits,
    random: &mut Random,
) -> Option<Move> {
    let mut trial = Trial {
        opponent: Search::new(position, Network::untrained(), random.bits()),
        judge: Search::new(position, network.clone(), random.bits()),
        limits: Limits { threads: 1, ..limits.clone() },
    };
    let mut best: Option<(f32, Move)> = None;
    for candidate in candidates.iter().filter(|candidate| candidate.proof.is_none()).take(MOST_TRIED) {
        let prospects = trial.prospects(&after(position, candidate.mv));
        // A trial that was cut short means nothing.
        if limits.is_up() {
            break;
        }
        if best.is_none_or(|(most, _)| prospects > most) {
            best = Some((prospects, candidate.mv));
        }
    }
    best.map(|(_, mv)| mv)
}

/// Of moves that are proven to lose, the one that the fewest replies beat. A reply that cannot be settled
/// quickly is taken for one of those. None if there is no time to count.
pub(super) fn fewest_answers(position: &Position, candidates: &[Candidate], limits: &Limits) -> Option<Move> {
    let counting = Limits { threads: 1, ..limits.at_most(COUNTING_POSITIONS) };
    let count = |candidate: &Candidate| {
        let next = after(position, candidate.mv);
        let mut solver = Solver::new(&next);
        solver.all = true;
        let answers = next.legal_moves().len() - solver.run(&counting).losing.len();
        (!limits.is_up()).then_some((answers, candidate.mv))
    };
    candidates.iter().take(MOST_TRIED).map_while(count).min_by_key(|&(answers, _)| answers).map(|(_, mv)| mv)
}

struct Trial {
    opponent: Search,
    judge: Search,
    limits: Limits,
}

impl Trial {
    /// Our chance with the opponent to move, averaged over the replies that it is likely to find.
    fn prospects(&mut self, position: &Position) -> f32 {
        self.opponent.move_to(position);
        self.opponent.run(&self.limits.at_most(OPPONENT_SIMULATIONS), Focus::Best);
        let replies = self.opponent.candidates();
        if replies.first().is_some_and(|reply| reply.proof == Some(true)) {
            return 0.0;
        }
        let (mut chances, mut weights) = (0.0, 0.0);
        for reply in replies.iter().take(REPLIES) {
            // Squaring leans to the favourite, as a player does.
            let weight = (reply.visits as f32 + 1.0).powi(2);
            chances += weight * self.chance(&after(position, reply.mv));
            weights += weight;
        }
        chances / weights
    }

    /// Our chance after the opponent's reply.
    fn chance(&mut self, position: &Position) -> f32 {
        if position.winner().is_some() {
            return 0.0;
        }
        self.judge.move_to(position);
        self.judge.run(&self.limits.at_most(JUDGING_SIMULATIONS), Focus::Best);
        self.judge.value()
    }
}

fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.advance(mv);
    next
}
