//! One thread's simulations. The tree is locked only to descend and to back up; the evaluation,
//! which is nearly all of the time, runs outside the lock.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Focus;
use super::tree::{Node, ROOT, Tree};
use crate::engine::evaluation::Evaluator;
use crate::engine::evaluation::graph::Mark;
use crate::engine::evaluation::network::Network;
use crate::y_core::{Board, Cell, Color, Move, Position};

/// Below the root, only the likeliest moves get nodes, until all of those have lost.
const MOST_CHILDREN: usize = 24;
const LEAST_PRIOR: f32 = 0.001;

pub(super) struct Worker {
    evaluator: Evaluator,
    stones: Vec<Option<Color>>,
    path: Vec<usize>,
    children: Vec<Node>,
}

pub(super) fn lock(tree: &Mutex<Tree>) -> MutexGuard<'_, Tree> {
    tree.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Worker {
    pub fn new(board: &Board, seed: u64) -> Self {
        Self {
            evaluator: Evaluator::new(board, seed),
            stones: Vec::new(),
            path: Vec::new(),
            children: Vec::new(),
        }
    }

    /// One descent and its evaluation. Returns false when nothing is left to find out.
    pub fn simulate(&mut self, tree: &Mutex<Tree>, root: &Position, network: &Network, focus: Focus) -> bool {
        self.stones.clear();
        self.stones.extend(root.stones());
        let Some((mover, wants_all)) = self.descend(&mut lock(tree), root.color_to_move(), focus) else {
            return false;
        };
        self.evaluator.evaluate(network, &self.stones, mover);
        let moves_made = root.moves().len() + self.path.len() - 1;
        let (value, complete) = self.list_children(root.pie_rule().then_some(moves_made), wants_all);

        let (mut tree, leaf) = (lock(tree), self.path[self.path.len() - 1]);
        // Children move when a node is widened, so not while another thread may be among them.
        let is_settled = tree.0[leaf].children().all(|child| tree.0[child].busy == 0);
        let is_news = !tree.0[leaf].complete && (wants_all || tree.0[leaf].children().is_empty());
        if is_news && is_settled && (leaf == ROOT || !tree.is_full()) {
            tree.expand(leaf, &self.children, complete);
        }
        tree.back_up(&self.path, value);
        true
    }

    /// Plays down to a leaf. Returns who is to move there, and whether it needs all of its moves.
    fn descend(&mut self, tree: &mut Tree, mut mover: Color, focus: Focus) -> Option<(Color, bool)> {
        let mut next = if tree.0[ROOT].complete { Some(focus.choose(tree)?) } else { None };
        self.path.clear();
        self.path.push(ROOT);
        while let Some(index) = next {
            self.path.push(index);
            if let Move::Place(cell) = tree.0[index].mv {
                self.stones[cell.index()] = Some(mover);
                mover = mover.other();
            }
            next = tree.select(index, |_| true);
        }
        self.path.iter().for_each(|&index| tree.0[index].busy += 1);
        let leaf = self.path[self.path.len() - 1];
        Some((mover, leaf == ROOT || !tree.0[leaf].children().is_empty()))
    }

    /// Fills `children` from the evaluation. Returns the value, and whether no move was left out.
    fn list_children(&mut self, pie_move: Option<usize>, wants_all: bool) -> (f32, bool) {
        let Evaluator { graph, policy, value, .. } = &self.evaluator;
        let wins: Vec<Cell> = graph.winning_cells(Mark::Own).collect();
        let threats: Vec<Cell> = graph.winning_cells(Mark::Other).take(2).collect();
        let mut value = *value;
        self.children.clear();
        for (&cell, &prior) in graph.empty_cells().iter().zip(policy) {
            let cell = Cell::new(cell.into());
            let loses = threats.iter().any(|&threat| threat != cell) && !wins.contains(&cell);
            let (prior, proof) = match () {
                _ if wins.contains(&cell) => (1.0, Some(true)),
                _ if loses => (0.0, Some(false)),
                _ if !threats.is_empty() => (1.0, None),
                // Under the pie rule the strongest opening is the worst, so the policy is no guide.
                _ if pie_move == Some(0) => (1.0 / policy.len() as f32, None),
                _ => (prior, None),
            };
            if wants_all || !loses {
                self.children.push(Node::new(Move::Place(cell), prior, proof));
            }
        }
        if pie_move == Some(1) {
            self.children.push(Node::new(Move::Swap, (1.0 - value).max(0.2), None));
            value = value.max(1.0 - value);
        }
        let all = self.children.len();
        if !wants_all {
            let least = LEAST_PRIOR.min(0.5 / all as f32);
            self.children.retain(|child| child.prior >= least);
        }
        self.children.sort_unstable_by(|a, b| b.prior.total_cmp(&a.prior));
        self.children.truncate(if wants_all { all } else { MOST_CHILDREN });
        (value, self.children.len() == all)
    }
}
