//! The search tree. A node's figures are for the player who made its move.

use std::ops::Range;

use crate::y_core::Move;

/// 32 bytes each. A full tree stops growing, and its search goes on refining the leaves.
const MOST_NODES: usize = 6_000_000;
const EXPLORATION: f32 = 0.7;
/// How much worse than its parent an untried move is taken to be.
const UNTRIED_PENALTY: f32 = 0.15;

pub(super) const ROOT: usize = 0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub mv: Move,
    pub prior: f32,
    pub visits: u32,
    wins: f64,
    /// Whether the move wins, once that is certain.
    pub proof: Option<bool>,
    /// Threads that are below this node now. Each counts as a loss, which sends the others elsewhere.
    pub busy: u16,
    first_child: u32,
    child_count: u16,
    /// Whether the children are all the moves that do not lose at once.
    pub complete: bool,
}

impl Node {
    pub fn new(mv: Move, prior: f32, proof: Option<bool>) -> Self {
        Self {
            mv,
            prior,
            visits: 0,
            wins: 0.0,
            proof,
            busy: 0,
            first_child: 0,
            child_count: 0,
            complete: false,
        }
    }

    pub fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    pub fn win_rate(&self) -> Option<f32> {
        self.proof.map(f32::from).or((self.visits > 0).then(|| (self.wins / f64::from(self.visits)) as f32))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tree(pub Vec<Node>);

impl Tree {
    pub fn new() -> Self {
        Self(vec![Node::new(Move::Swap, 1.0, None)])
    }

    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_NODES
    }

    /// The most promising of the allowed children that are not yet proven, by PUCT.
    pub fn select(&self, parent: usize, allowed: impl Fn(&Node) -> bool) -> Option<usize> {
        let node = &self.0[parent];
        let rate = 1.0 - (node.wins / f64::from(node.visits.max(1))) as f32;
        // Near a sure result, differences between moves shrink, and so must the exploration.
        let doubt = (2.0 * (rate * (1.0 - rate)).max(0.0).sqrt()).max(0.3);
        let exploration = EXPLORATION * doubt * (node.visits as f32).sqrt();
        let (mut best, mut best_score, mut tried) = (None, f32::MIN, 0.0f32);
        for (index, child) in node.children().zip(&self.0[node.children()]) {
            let visits = child.visits as f32 + f32::from(child.busy);
            if child.proof.is_some() || !allowed(child) {
                continue;
            }
            let value = if visits > 0.0 {
                child.wins as f32 / visits
            } else {
                rate - UNTRIED_PENALTY * doubt * tried.sqrt()
            };
            let score = value + exploration * child.prior / (1.0 + visits);
            if score > best_score {
                (best, best_score) = (Some(index), score);
            }
            // Children are sorted by prior, so no later untried one can beat this one.
            if visits == 0.0 && parent != ROOT {
                break;
            }
            tried += child.prior;
        }
        best
    }

    /// Gives a node these children. Those that it had keep their subtrees.
    pub fn expand(&mut self, parent: usize, children: &[Node], complete: bool) {
        let (old, first) = (self.0[parent].children(), self.0.len());
        for child in children {
            let known = self.0[old.clone()].iter().find(|known| known.mv == child.mv);
            self.0.push(known.map_or(*child, |known| Node { prior: child.prior, ..*known }));
        }
        let node = &mut self.0[parent];
        (node.first_child, node.child_count, node.complete) = (first as u32, children.len() as u16, complete);
    }

    /// Adds a result along a path from the root. `value` is for the player to move at its end.
    pub fn back_up(&mut self, path: &[usize], mut value: f32) {
        let mut may_be_proven = true;
        for &index in path.iter().rev() {
            if may_be_proven {
                self.0[index].proof = self.0[index].proof.or(self.proof_from_children(index));
            }
            let node = &mut self.0[index];
            may_be_proven = node.proof.is_some();
            value = node.proof.map_or(1.0 - value, f32::from);
            node.busy = node.busy.saturating_sub(1);
            if let Some(visits) = node.visits.checked_add(1) {
                (node.visits, node.wins) = (visits, node.wins + f64::from(value));
            }
        }
    }

    fn proof_from_children(&self, parent: usize) -> Option<bool> {
        let (node, all) = (&self.0[parent], &self.0);
        let mut replies = all[node.children()].iter().map(|child| child.proof);
        if replies.clone().any(|proof| proof == Some(true)) {
            Some(false)
        } else {
            (node.complete && replies.all(|proof| proof.is_some())).then_some(true)
        }
    }

    /// The tree below a line of moves, if it has been searched.
    pub fn after(&self, moves: &[Move]) -> Option<Self> {
        let child = |node: usize, mv: &Move| self.0[node].children().find(|&child| self.0[child].mv == *mv);
        let mut nodes = vec![Node { complete: false, ..self.0[moves.iter().try_fold(ROOT, child)?] }];
        let mut next = 0;
        while let Some(children) = nodes.get(next).map(Node::children) {
            nodes[next].first_child = nodes.len() as u32;
            nodes.extend(&self.0[children]);
            next += 1;
        }
        Some(Self(nodes))
    }
}
