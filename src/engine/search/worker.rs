//! One thread's simulations. The tree is locked only to descend and to back up; the evaluation,
//! which is nearly all of the time, runs outside the lock.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::focus::Focus;
use super::state::{Pie, State};
use super::tree::{Edge, Opinion, ROOT, Step, Tree};
use crate::engine::evaluation::network::Network;
use crate::engine::evaluation::{Evaluator, softmax};
use crate::engine::tactics::Tactics;
use crate::y_core::{Cell, Move, Position};

/// Below the root, only the likeliest moves are listed, until all of those have lost.
const MOST_MOVES: usize = 24;
const LEAST_PRIOR: f32 = 0.001;
const LEAST_PRIOR_OF_A_BLOCK: f32 = 0.2;
/// The power that the network's policy is raised to. Unsoftened, it hides too many second thoughts.
pub(super) const SOFTENING: f32 = 0.75;

pub(super) struct Worker {
    evaluator: Evaluator,
    state: State,
    path: Vec<Step>,
    moves: Vec<Edge>,
}

/// What a descent ends on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaf {
    New,
    /// A node that needs all of its moves.
    Narrow,
    /// A node that was proven after another order of moves.
    Proven,
}

pub(super) fn lock(tree: &Mutex<Tree>) -> MutexGuard<'_, Tree> {
    tree.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Raises chances to a power, and makes them add up to one again.
pub(super) fn raise(chances: &mut [f32], power: f32) {
    chances.iter_mut().for_each(|chance| *chance = libm::powf(*chance, power));
    let total = chances.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    chances.iter_mut().for_each(|chance| *chance /= total);
}

impl Worker {
    pub fn new(position: &Position, seed: u64) -> Self {
        Self {
            evaluator: Evaluator::new(position.board(), seed),
            state: State::of(position),
            path: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// One descent and its evaluation. Returns false when nothing is left to find out.
    pub fn simulate(&mut self, tree: &Mutex<Tree>, root: &State, network: &Network, focus: Focus) -> bool {
        self.state.copy_from(root);
        let Some(leaf) = self.descend(&mut lock(tree), focus) else { return false };
        match leaf {
            Leaf::New | Leaf::Narrow => self.expand(tree, network, leaf == Leaf::Narrow),
            Leaf::Proven => lock(tree).back_up(&self.path, 0.5),
        }
        true
    }

    fn descend(&mut self, tree: &mut Tree, focus: Focus) -> Option<Leaf> {
        self.path.clear();
        if !tree.nodes[ROOT].complete {
            return Some(Leaf::Narrow);
        }
        let mut step = (ROOT, focus.choose(tree)?);
        loop {
            self.path.push(step);
            let edge = &mut tree.edges_mut(step.0)[step.1];
            edge.busy += 1;
            self.state.play(edge.mv);
            let Some(next) = tree.follow(step, self.state.key()) else { return Some(Leaf::New) };
            if tree.nodes[next].proof.is_some() {
                return Some(Leaf::Proven);
            }
            let Some(at) = tree.select(next, |_| true) else { return Some(Leaf::Narrow) };
            step = (next, at);
        }
    }

    fn expand(&mut self, tree: &Mutex<Tree>, network: &Network, wants_all: bool) {
        self.evaluator.evaluate_turn(network, &self.state.stones, self.state.turn);
        softmax(&mut self.evaluator.policy, SOFTENING);
        let opinion = self.list_moves(wants_all);
        let mut tree = lock(tree);
        if self.path.is_empty() || !tree.is_full() {
            let node = tree.node_for(self.state.key());
            // Another thread may have been here meanwhile.
            if !tree.nodes[node].complete && (wants_all || tree.edges(node).is_empty()) {
                tree.widen(node, &self.moves, opinion);
            }
            tree.refresh(node);
            if let Some(&step) = self.path.last() {
                tree.follow(step, self.state.key());
            }
        }
        tree.back_up(&self.path, opinion.value);
    }

    /// Fills `moves` from the evaluation.
    fn list_moves(&mut self, wants_all: bool) -> Opinion {
        let Evaluator { graph, policy, value, .. } = &self.evaluator;
        let tactics = Tactics::of(graph, self.state.turn);
        let mut value = *value;
        self.moves.clear();
        for (&cell, &prior) in graph.empty_cells().iter().zip(policy) {
            let cell = Cell::new(cell.into());
            let proof = tactics.verdict(cell);
            let prior = match proof {
                Some(wins) => f32::from(wins),
                None if tactics.blocks_a_threat(cell) => prior.max(LEAST_PRIOR_OF_A_BLOCK),
                // Under the pie rule the strongest opening is the worst, so the policy is no guide.
                None if self.state.pie == Pie::Opening => 1.0 / policy.len() as f32,
                None => prior,
            };
            if wants_all || proof != Some(false) {
                self.moves.push(Edge::new(Move::Place(cell), prior, proof));
            }
        }
        if self.state.pie == Pie::Offered {
            self.moves.push(Edge::new(Move::Swap, (1.0 - value).max(0.2), None));
            value = value.max(1.0 - value);
        }
        let all = self.moves.len();
        if !wants_all {
            let least = LEAST_PRIOR.min(0.5 / all as f32);
            self.moves.retain(|edge| edge.prior >= least);
        }
        self.moves.sort_unstable_by(|a, b| b.prior.total_cmp(&a.prior));
        self.moves.truncate(if wants_all { all } else { MOST_MOVES });
        Opinion { value, complete: self.moves.len() == all, moves_again: self.state.turn.stones_left() > 1 }
    }
}
