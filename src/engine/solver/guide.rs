//! The network's guesses. They decide how fast the solver is, never what it answers.

use std::sync::Arc;

use super::graph::empty_cells;
use super::node::{Branch, Cost};
use super::set::Set;
use super::state::State;
use crate::engine::evaluation::Evaluator;
use crate::engine::evaluation::features::URGENCIES;
use crate::engine::evaluation::network::Network;
use crate::y_core::{Cell, Color, Position};

/// A move's liking mixes the network's logit with the logarithm of the playouts that turn on it. In a
/// lopsided game the network likes many moves alike, and the playouts still tell which matter.
const NETWORK_SHARE: f32 = 0.75;
const PLAYOUT_SHARE: f32 = 0.5;
/// For each point of liking that a move lacks, its doubt and its odds change by these, as logarithms.
const DOUBT: f32 = 0.2;
const ODDS_DROP: f32 = 0.7;
/// Each empty cell makes a proof this much dearer, as a logarithm.
const COST_PER_CELL: f32 = 0.22;
const LONGEST_ODDS: f32 = 1000.0;
/// What even a foregone result costs to prove.
const LEAST_COST: f32 = 0.15;
/// Costs stop growing here, which keeps them finite on the largest boards.
const MOST_CELLS: usize = 128;

pub(super) struct Guide {
    network: Arc<Network>,
    evaluator: Evaluator,
    cells: Vec<Cell>,
    stones: Vec<Option<Color>>,
}

impl Guide {
    pub fn new(position: &Position) -> Self {
        Self {
            network: Network::usual(),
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
        let Evaluator { graph, policy, value, playouts, .. } = &self.evaluator;
        let liking = |at: usize| {
            let node = usize::from(graph.node_of[self.cells[at].index()]);
            let pivotal = URGENCIES[usize::from(playouts.prospects[node].pivotal)].policy_baseline;
            NETWORK_SHARE * policy[node] + PLAYOUT_SHARE * pivotal
        };
        let favourite = moves.cells().map(liking).fold(f32::MIN, f32::max);
        let odds = (value / (1.0 - value)).clamp(1.0 / LONGEST_ODDS, LONGEST_ODDS);
        let empty = self.cells.len() - state.taken().size() as usize;
        let size = libm::expf(COST_PER_CELL * empty.min(MOST_CELLS) as f32);
        let branch = |at: usize| {
            let lack = favourite - liking(at);
            let (doubt, odds) = (libm::expf(DOUBT * lack), odds / libm::expf(ODDS_DROP * lack));
            let cost = Cost { win: size * (LEAST_COST + 1.0 / odds), loss: size * (LEAST_COST + odds) };
            Branch { cell: at as u16, cost, doubt, work: 0 }
        };
        let mut branches: Vec<Branch> = moves.cells().map(branch).collect();
        branches.sort_by(|a, b| a.price().total_cmp(&b.price()));
        branches
    }
}
