//! A player's chances, as one evaluation gives them.
//!
//! The win rate supposes that both sides go on as well as the engine, so it soon reaches 0 or 1.
//! Practical odds suppose that they go on as fallible people do. They are a logistic blend of the
//! network's opinion with that of random playouts, which lose a won game wherever it needs care.
//! `examples/bench_coach.rs` fits the blend to games between the low levels.

use std::sync::Arc;

use crate::engine::evaluation::network::Network;
use crate::engine::evaluation::{Evaluator, sigmoid};
use crate::engine::tactics::Tactics;
use crate::engine::turn::Turn;
use crate::y_core::{Board, Color, Move, Position, Rules};

const PLAYOUT_WEIGHT: f32 = 0.57;
const NETWORK_WEIGHT: f32 = 0.17;
/// The network learns from games that try poor moves on purpose, where a lead counts for less than in
/// real ones. This factor on its logits makes up for that; `examples/bench_calibration.rs` measures it.
const CALIBRATION: f32 = 1.8;
/// One round of playouts is too noisy to compare moves by.
const EXTRA_ROUNDS: usize = 3;
/// Nearer to 0 or 1 than this, a rate says no more.
const LEAST_RATE: f32 = 0.002;

/// One player's chances, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub win_rate: f32,
    pub practical: f32,
}

/// One of the two figures of [`Odds`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rate {
    Win,
    Practical,
}

impl Rate {
    /// `a win rate`, to be followed by `of`.
    pub fn name(self) -> &'static str {
        if self == Self::Win { "a win rate" } else { "practical odds" }
    }
}

impl Odds {
    pub const LOST: Self = Self { win_rate: 0.0, practical: 0.0 };

    pub fn by(self, rate: Rate) -> f32 {
        if rate == Rate::Win { self.win_rate } else { self.practical }
    }

    /// The other player's.
    pub fn reversed(self) -> Self {
        Self { win_rate: 1.0 - self.win_rate, practical: 1.0 - self.practical }
    }

    /// These odds of the player who is to move after a move in a position, for whoever made it.
    pub(super) fn for_mover_in(self, position: &Position) -> Self {
        if position.next_place().ends_turn() { self.reversed() } else { self }
    }

    /// For a player who may take either colour.
    fn with_choice(self) -> Self {
        let other = self.reversed();
        Self { win_rate: self.win_rate.max(other.win_rate), practical: self.practical.max(other.practical) }
    }

    /// Lowers both by so many logits.
    fn lowered(self, logits: f32) -> Self {
        let practical = logit(self.practical) - logits * NETWORK_WEIGHT;
        Self { win_rate: sigmoid(logit(self.win_rate) - logits), practical: sigmoid(practical) }
    }
}

/// What the odds of the colour to move are made from, as logits.
#[derive(Clone, Copy, Debug)]
pub struct Signals {
    pub playouts: f32,
    pub network: f32,
}

fn logit(rate: f32) -> f32 {
    let rate = rate.clamp(LEAST_RATE, 1.0 - LEAST_RATE);
    libm::logf(rate / (1.0 - rate))
}

/// The win rate that players see, for one that the network or its search has given in a position.
pub(super) fn calibrated(rate: f32, position: &Position, network: &Network) -> f32 {
    if !network.is_trained() || matches!(position.rules(), Rules::Master | Rules::Misere) {
        return rate;
    }
    // Unlike a logit, this leaves a proven 0 or 1 as it is.
    let [win, loss] = [rate, 1.0 - rate].map(|chance| libm::powf(chance, CALIBRATION));
    win / (win + loss)
}

pub struct Estimator {
    evaluator: Evaluator,
    network: Arc<Network>,
}

impl Estimator {
    pub fn new(board: &Board, seed: u64) -> Self {
        Self { evaluator: Evaluator::new(board, seed), network: Network::usual() }
    }

    /// The position must not be finished. The network's policy is left in the evaluator.
    pub fn signals(&mut self, position: &Position) -> Signals {
        let (stones, turn, mut wins) = (position.stones(), Turn::of(position), 0.0);
        if matches!(turn.rules, Rules::Master | Rules::Misere) {
            return self.signals_without_network(stones, turn);
        }
        for _ in 0..EXTRA_ROUNDS {
            self.evaluator.evaluate(&Network::default(), stones, turn.mover);
            wins += self.evaluator.playouts.win_rate();
        }
        self.evaluator.evaluate_turn(&self.network, stones, turn);
        wins += self.evaluator.playouts.win_rate();
        Signals { playouts: logit(wins / (EXTRA_ROUNDS + 1) as f32), network: logit(self.evaluator.value) }
    }

    /// Both come from the one opinion that there is, with less confidence for the playouts.
    fn signals_without_network(&mut self, stones: &[Option<Color>], turn: Turn) -> Signals {
        let mut sum = 0.0;
        for _ in 0..=EXTRA_ROUNDS {
            self.evaluator.evaluate_turn(&self.network, stones, turn);
            sum += logit(self.evaluator.value);
        }
        let has_a_win = Tactics::of(&self.evaluator.graph, turn).has_a_win();
        let network = if has_a_win { logit(1.0) } else { sum / (EXTRA_ROUNDS + 1) as f32 };
        Signals { playouts: network / 2.0, network }
    }

    /// For the player to move.
    pub fn odds(&mut self, position: &Position) -> Odds {
        self.steady_odds(position, 1)
    }

    /// The same from the mean of so many evaluations.
    pub(super) fn steady_odds(&mut self, position: &Position, rounds: usize) -> Odds {
        let odds = self.odds_of_color(position, rounds);
        if position.may_swap() { odds.with_choice() } else { odds }
    }

    /// For the colour to move, whoever comes to play it.
    pub(super) fn odds_of_color(&mut self, position: &Position, rounds: usize) -> Odds {
        if let Some(winner) = position.winner() {
            return if winner == position.color_to_move() { Odds::LOST.reversed() } else { Odds::LOST };
        }
        let (mut playouts, mut network) = (0.0, 0.0);
        for _ in 0..rounds {
            let signals = self.signals(position);
            playouts += signals.playouts / rounds as f32;
            network += signals.network / rounds as f32;
        }
        Odds {
            win_rate: sigmoid(network),
            practical: sigmoid(PLAYOUT_WEIGHT * playouts + NETWORK_WEIGHT * network),
        }
    }

    /// For each legal move, its player's odds after it, the likeliest move first. Once `is_enough`, which
    /// hears how many are done, the rest are judged by the network's policy alone, which costs nothing.
    pub fn odds_of_moves(
        &mut self,
        position: &Position,
        is_enough: impl Fn(usize) -> bool,
    ) -> Vec<(Move, Odds)> {
        let now = self.odds(position);
        let Evaluator { graph, policy, .. } = &self.evaluator;
        let top = policy.iter().copied().fold(f32::MIN, f32::max);
        let behind_the_best =
            |mv: Move| mv.cell().map_or(0.0, |cell| top - policy[usize::from(graph.node_of[cell.index()])]);
        let mut moves: Vec<(Move, f32)> =
            position.legal_moves().into_iter().map(|mv| (mv, behind_the_best(mv))).collect();
        moves.sort_by(|(_, a), (_, b)| a.total_cmp(b));

        let (mut trial, mut rated) = (position.clone(), Vec::new());
        for (mv, behind) in moves {
            trial.advance(mv);
            let is_skipped = is_enough(rated.len()) && trial.winner().is_none();
            let odds =
                if is_skipped { now.lowered(behind) } else { self.odds(&trial).for_mover_in(position) };
            rated.push((mv, odds));
            trial.undo();
        }
        rated
    }
}
