//! Evaluation under the rules that the network and the saving of bridges know nothing of.
//!
//! Who owns the Y on a full board does not depend on the rules, so purely random playouts still say
//! how the game stands and which cells it turns on. Master Y wants those cells, and misère shuns them.

use super::features::value_baseline;
use super::graph::Kind;
use super::network::Network;
use super::{Evaluator, LANES, sigmoid};
use crate::engine::turn::Turn;
use crate::y_core::{Color, Rules};

/// How much more strongly the policy follows the playouts than their own logits do.
const MASTER_SHARPNESS: f32 = 6.0;
const MISERE_SHARPNESS: f32 = 4.0;
/// Good players turn a lead into a win more surely than random ones: the value's logit is so many times theirs.
const CONFIDENCE: f32 = 2.0;
/// Good players of misère hold out until the board is full, so it counts against whoever would fill it.
const LAST_CELL: f32 = 0.6;
/// What each further stone of a handicap adds to the value's logit.
const HANDICAP_STONE: f32 = 2.5;
/// An estimate stays short of certainty.
const LARGEST_LOGIT: f32 = 10.0;

impl Evaluator {
    /// Like [`evaluate`](Self::evaluate), under any rules. The network is asked only where it applies.
    pub fn evaluate_turn(&mut self, network: &Network, stones: &[Option<Color>], turn: Turn) {
        let further_stones = (turn.stones_left() - 1) as f32;
        let logit = match turn.rules {
            Rules::Master => {
                self.play_out(stones, turn.mover, false);
                self.sharpen_policy(MASTER_SHARPNESS);
                // A player with one stone left is level, since the opponent then gets two.
                CONFIDENCE * (value_baseline(&self.playouts) + further_stones * self.worth_of_best_cell())
            }
            Rules::Misere => {
                self.play_out(stones, turn.mover, false);
                self.sharpen_policy(-MISERE_SHARPNESS);
                let fills_last_cell = self.policy.len() % 2 == 1;
                -CONFIDENCE * value_baseline(&self.playouts)
                    + if fills_last_cell { -LAST_CELL } else { LAST_CELL }
            }
            _ if further_stones == 0.0 => return self.evaluate(network, stones, turn.mover),
            _ => {
                self.evaluate(network, stones, turn.mover);
                libm::logf(self.value / (1.0 - self.value)) + further_stones * HANDICAP_STONE
            }
        };
        self.value = sigmoid(logit.clamp(-LARGEST_LOGIT, LARGEST_LOGIT));
    }

    fn sharpen_policy(&mut self, factor: f32) {
        self.policy.iter_mut().for_each(|logit| *logit *= factor);
    }

    /// What it adds to the playouts' logit to own the cell that they turn on most, and not toss for it.
    fn worth_of_best_cell(&self) -> f32 {
        let empties = &self.playouts.prospects[self.graph.nodes(Kind::Empty)];
        let most = empties.iter().map(|node| node.pivotal).max().unwrap_or(0);
        let rate = self.playouts.win_rate().clamp(0.02, 0.98);
        // Half of those playouts change hands, and this is the slope of the logit.
        f32::from(most) / f32::from(2 * LANES) / (rate * (1.0 - rate))
    }
}
