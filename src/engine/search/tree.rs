//! The positions that have been searched. Move orders that meet share a node, so a node's value is
//! worked out afresh from its moves and not summed along one path.

use std::collections::HashMap;
use std::ops::Range;

use crate::y_core::Move;

/// A full tree stops growing, and its search goes on refining the leaves.
const MOST_BYTES: usize = 160 << 20;
/// A node's entry in the index, with the room that a hash table leaves spare.
const INDEX_BYTES: usize = 40;
const EXPLORATION: f32 = 0.7;
/// How much worse than its parent an untried move is taken to be.
const UNTRIED_PENALTY: f32 = 0.15;

pub(super) const ROOT: usize = 0;

/// 1 in an even game. Near a sure result, differences between moves shrink, and so must whatever is
/// weighed against them.
pub(super) fn doubt(value: f32) -> f32 {
    (2.0 * (value * (1.0 - value)).max(0.0).sqrt()).max(0.3)
}

/// A move. Its figures are for the player who makes it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub mv: Move,
    pub prior: f32,
    pub visits: u32,
    value: f32,
    /// Whether the move wins, once that is certain.
    pub proof: Option<bool>,
    /// Threads that are below this move now. Each counts as a loss, which sends the others elsewhere.
    pub busy: u8,
    /// The root, to which no move leads, stands for none.
    child: u32,
}

impl Edge {
    pub fn new(mv: Move, prior: f32, proof: Option<bool>) -> Self {
        Self { mv, prior, visits: 0, value: 0.0, proof, busy: 0, child: ROOT as u32 }
    }

    pub fn win_rate(&self) -> Option<f32> {
        self.proof.map(f32::from).or((self.visits > 0).then_some(self.value))
    }

    pub fn child(&self) -> Option<usize> {
        Some(self.child as usize).filter(|&child| child != ROOT)
    }
}

/// A position. Its figures are for the player to move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    key: u64,
    first_edge: u32,
    edge_count: u16,
    /// Whether the edges hold every move that is not known to lose.
    pub complete: bool,
    /// Whether the player to move also makes the move after this one.
    moves_again: bool,
    pub proof: Option<bool>,
    first_opinion: f32,
    pub value: f32,
    pub visits: u32,
    /// The priors of the moves that are still open, added up.
    open_prior: f32,
}

/// What an evaluation says of a position.
#[derive(Clone, Copy)]
pub(super) struct Opinion {
    pub value: f32,
    /// Whether no move was left out but those that are known to lose.
    pub complete: bool,
    pub moves_again: bool,
}

impl Node {
    fn edges(&self) -> Range<usize> {
        self.first_edge as usize..self.first_edge as usize + usize::from(self.edge_count)
    }
}

/// A node, and one of its moves by number.
pub(super) type Step = (usize, usize);

#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    pub nodes: Vec<Node>,
    edges: Vec<Edge>,
    index: HashMap<u64, u32>,
}

impl Tree {
    pub fn new(key: u64) -> Self {
        let mut tree = Self::default();
        tree.node_for(key);
        tree
    }

    pub fn is_full(&self) -> bool {
        self.edges.len() * size_of::<Edge>() + self.nodes.len() * (size_of::<Node>() + INDEX_BYTES)
            >= MOST_BYTES
    }

    pub fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.nodes[node].edges()]
    }

    pub fn edges_mut(&mut self, node: usize) -> &mut [Edge] {
        &mut self.edges[self.nodes[node].edges()]
    }

    /// The most promising of the allowed moves that are not yet proven, by PUCT.
    pub fn select(&self, parent: usize, allowed: impl Fn(&Edge) -> bool) -> Option<usize> {
        let Node { value, visits, open_prior, .. } = self.nodes[parent];
        let doubt = doubt(value);
        let exploration = EXPLORATION * doubt * (visits as f32).sqrt() / open_prior;
        let (mut best, mut best_score, mut tried) = (None, f32::MIN, 0.0f32);
        for (at, edge) in self.edges(parent).iter().enumerate() {
            if edge.proof.is_some() || !allowed(edge) {
                continue;
            }
            let visits = edge.visits as f32 + f32::from(edge.busy);
            let expected = if visits > 0.0 {
                edge.value * edge.visits as f32 / visits
            } else {
                value - UNTRIED_PENALTY * doubt * (tried / open_prior).sqrt()
            };
            let score = expected + exploration * edge.prior / (1.0 + visits);
            if score > best_score {
                (best, best_score) = (Some(at), score);
            }
            // Moves are sorted by prior, so no later untried one can beat this one.
            if visits == 0.0 && parent != ROOT {
                break;
            }
            tried += edge.prior;
        }
        best
    }

    /// The node that a move leads to, if any order of moves has reached the position with this key.
    pub fn follow(&mut self, (node, at): Step, key: u64) -> Option<usize> {
        let edge = &mut self.edges[self.nodes[node].edges()][at];
        if edge.child().is_none() {
            edge.child = *self.index.get(&key)?;
        }
        edge.child()
    }

    /// Finds the node with a key, or makes one with no moves.
    pub fn node_for(&mut self, key: u64) -> usize {
        *self.index.entry(key).or_insert_with(|| {
            self.nodes.push(Node { key, first_opinion: 0.5, value: 0.5, ..Node::default() });
            self.nodes.len() as u32 - 1
        }) as usize
    }

    /// Adds the moves that a node lacks. Those that it had keep their numbers.
    pub fn widen(&mut self, node: usize, moves: &[Edge], opinion: Opinion) {
        let (old, first) = (self.nodes[node].edges(), self.edges.len());
        self.edges.extend_from_within(old.clone());
        for edge in moves {
            if self.edges[old.clone()].iter().all(|known| known.mv != edge.mv) {
                self.edges.push(*edge);
            }
        }
        let node = &mut self.nodes[node];
        (node.first_edge, node.edge_count) = (first as u32, (self.edges.len() - first) as u16);
        (node.first_opinion, node.complete, node.moves_again) =
            (opinion.value, opinion.complete, opinion.moves_again);
    }

    /// Counts a visit along a path from the root. If its last move has no node, `leaf_value` is the
    /// chance of the player to move after it.
    pub fn back_up(&mut self, path: &[Step], leaf_value: f32) {
        for &(node, at) in path.iter().rev() {
            let value = if self.nodes[node].moves_again { leaf_value } else { 1.0 - leaf_value };
            let edge = &mut self.edges_mut(node)[at];
            (edge.visits, edge.busy) = (edge.visits.saturating_add(1), edge.busy.saturating_sub(1));
            if edge.child().is_none() {
                edge.value += (value - edge.value) / edge.visits as f32;
            }
            self.refresh(node);
        }
    }

    /// Works a node's figures out from its moves. A move that is proven to lose no longer counts.
    pub fn refresh(&mut self, node: usize) {
        let Node { first_opinion, complete, moves_again, .. } = self.nodes[node];
        let (mut sum, mut weights, mut visits, mut open_prior) = (first_opinion, 1.0, 1u32, 1e-9);
        let (mut can_win, mut must_lose) = (false, complete);
        for edge in &mut self.edges[self.nodes[node].edges()] {
            if let Some(child) = edge.child().map(|child| &self.nodes[child]) {
                edge.value = if moves_again { child.value } else { 1.0 - child.value };
                edge.proof = edge.proof.or(child.proof.map(|wins| wins == moves_again));
            }
            visits = visits.saturating_add(edge.visits);
            can_win |= edge.proof == Some(true);
            if edge.proof.is_none() {
                // Leaning to the favourites keeps moves that were only explored from dragging the value down.
                let weight = edge.visits as f32 * (edge.visits as f32).sqrt();
                (sum, weights) = (sum + weight * edge.value, weights + weight);
                (open_prior, must_lose) = (open_prior + edge.prior, false);
            }
        }
        let node = &mut self.nodes[node];
        node.proof = node.proof.or((can_win || must_lose).then_some(can_win));
        (node.value, node.visits, node.open_prior) =
            (node.proof.map_or(sum / weights, f32::from), visits, open_prior);
    }

    /// What is known of the position with a key, and of all that follows it.
    pub fn onwards_from(&self, key: u64) -> Self {
        let Some(&root) = self.index.get(&key) else { return Self::new(key) };
        let mut kept =
            Self { nodes: vec![Node { complete: false, ..self.nodes[root as usize] }], ..Self::default() };
        let mut new_numbers = vec![ROOT as u32; self.nodes.len()];
        let mut next = 0;
        while let Some(&node) = kept.nodes.get(next) {
            kept.index.insert(node.key, next as u32);
            kept.nodes[next].first_edge = kept.edges.len() as u32;
            for &edge in &self.edges[node.edges()] {
                if let Some(child) = edge.child().filter(|&child| new_numbers[child] == ROOT as u32) {
                    new_numbers[child] = kept.nodes.len() as u32;
                    kept.nodes.push(self.nodes[child]);
                }
                kept.edges.push(Edge { child: new_numbers[edge.child as usize], ..edge });
            }
            next += 1;
        }
        kept
    }
}
