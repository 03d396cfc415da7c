//! The network's guesses. They decide how fast the solver is, never what it answers.

use std::sync::Arc;

use super::graph::empty_cells;
use super::node::{Branch, Cost};
use super::set::Set;
use super::state::State;
use crate::engine::evaluation::Evaluator;
use crate::engine::evaluation::network::Network;
use crate::y_core::{Cell, Color, Position};

/// How much dearer a move looks, in logarithms, for each point that its logit falls short of the best.
const DOUBT: f32 = 0.5;
const LONGEST_ODDS: f32 = 1000.0;
/// What even a foregone result costs to prove.
const LEAST_COST: f32 = 0.3;

pub(super) struct Guide {
    network: Arc<Network>,
    evaluator: Evaluator,
    cells: Vec<Cell>,
    stones: Vec<Option<Color>>,
}

impl Guide {
    pub fn new(position: &Position) -> Self {
        Self {
            network: Network::shipped(),
            evaluator: Evaluator::new(position.board(), 1),
            cells: empty_cells(position),
            stones: position.stones().to_vec(),
        }
    }

    /// A branch for each of `moves`, the likeliest to win first.
    pub fn branches<const W: usize>(&mut self, state: &State<W>, moves: Set<W>) -> Vec<Branch> {
        for (at, cell) in self.cells.iter().enumerate() {
            self.stones[cell.index()] = Color::BOTH.into_iter().find(|&color| state.stones[color].has(at));
        }
        self.evaluator.evaluate(&self.network, &self.stones, state.mover);
        let Evaluator { graph, policy, value, .. } = &self.evaluator;
        let liking = |at: usize| policy[usize::from(graph.node_of[self.cells[at].index()])];
        let favourite = moves.cells().map(liking).fold(f32::MIN, f32::max);
        let odds = (value / (1.0 - value)).clamp(1.0 / LONGEST_ODDS, LONGEST_ODDS);
        let branch = |at: usize| {
            let doubt = (DOUBT * (favourite - liking(at))).exp();
            let odds = odds / doubt;
            let cost = Cost { win: LEAST_COST + 1.0 / odds, loss: LEAST_COST + odds };
            Branch { cell: at as u16, cost, doubt, work: 0 }
        };
        let mut branches: Vec<Branch> = moves.cells().map(branch).collect();
        branches.sort_by(|a, b| a.price().total_cmp(&b.price()));
        branches
    }
}
