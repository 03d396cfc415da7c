//! The moves of a game and its variations. A node's first child continues its line.

use std::time::Duration;

use super::{Color, Markup, Move, Player};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(usize);

impl NodeId {
    /// The position before the first move.
    pub const ROOT: Self = Self(0);
}

/// A player, with the colour that they had before their move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mover {
    pub player: Player,
    pub color: Color,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub parent: Option<NodeId>,
    pub mv: Option<Move>,
    /// Who made the move. Like `mv`, the root has none.
    pub mover: Option<Mover>,
    /// The move's number.
    pub depth: usize,
    pub children: Vec<NodeId>,
    /// Whether a chain joins the three sides here.
    pub won: bool,
    pub comment: String,
    pub markup: Markup,
    /// The mover's time after the move.
    pub time_left: Option<Duration>,
}

/// Flat, so that no operation recurses as deep as the game is long.
#[derive(Clone, Debug)]
pub(crate) struct Tree(Vec<Node>);

impl Tree {
    pub fn new() -> Self {
        Self(vec![Node::default()])
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self[node].children.first().copied()
    }

    /// The node and everything before it, back to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(node), |&node| self[node].parent)
    }

    /// The moves that lead to a node, ending with its own.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.ancestors(node).take(self[node].depth).collect();
        path.reverse();
        path
    }

    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        self.path(node).into_iter().filter_map(|node| self[node].mv).collect()
    }

    pub fn find_child(&self, parent: NodeId, mv: Move) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|&child| self[child].mv == Some(mv))
    }

    /// The child for this move, which is added last if it is new. Nothing is judged here: the game
    /// fills in `mover` and `won` when it plays the move.
    pub fn add(&mut self, parent: NodeId, mv: Move) -> NodeId {
        if let Some(child) = self.find_child(parent, mv) {
            return child;
        }
        let (child, depth) = (NodeId(self.0.len()), self[parent].depth + 1);
        self.0.push(Node { parent: Some(parent), mv: Some(mv), depth, ..Node::default() });
        self[parent].children.push(child);
        child
    }

    /// Cuts a move off, with all that follows it.
    pub(super) fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self[node].parent {
            self[parent].children.retain(|&child| child != node);
        }
    }

    pub(super) fn forget_times(&mut self) {
        for node in &mut self.0 {
            node.time_left = None;
        }
    }

    /// Makes every move on the way to a node the first of its siblings.
    pub(super) fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self[node].parent {
            let siblings = &mut self[parent].children;
            if let Some(at) = siblings.iter().position(|&sibling| sibling == node) {
                siblings[..=at].rotate_right(1);
            }
            node = parent;
        }
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.0[node.0]
    }
}

impl std::ops::IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.0[node.0]
    }
}
