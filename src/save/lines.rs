//! A game's tree as a flat list of lines. Line 0 is the main line; each other branches off an
//! earlier one. A node of the tree is named by a line and a move number.

use crate::y_core::{Game, NodeId};

pub(super) struct Line {
    /// The line that this one leaves.
    pub parent: usize,
    /// How many moves of the game come before this line's first.
    pub after: usize,
    /// The position that the line starts from, then its moves.
    pub nodes: Vec<NodeId>,
}

impl Line {
    pub fn moves(&self) -> &[NodeId] {
        &self.nodes[1..]
    }

    pub fn node(&self, move_number: usize) -> Option<NodeId> {
        self.nodes.get(move_number.checked_sub(self.after)?).copied()
    }

    /// The nodes that belong to this line, which is number `index`, and to no other.
    pub fn own_nodes(&self, index: usize) -> &[NodeId] {
        if index == 0 { &self.nodes } else { self.moves() }
    }
}

pub(super) fn flatten(game: &Game) -> Vec<Line> {
    let mut lines = vec![Line { parent: 0, after: 0, nodes: game.line_from(NodeId::ROOT).collect() }];
    let mut parent = 0;
    while let Some(line) = lines.get(parent) {
        for fork in line.own_nodes(parent).to_vec() {
            for &first in game.branches(fork) {
                let nodes = [fork].into_iter().chain(game.line_from(first)).collect();
                lines.push(Line { parent, after: game.tree()[fork].depth, nodes });
            }
        }
        parent += 1;
    }
    lines
}
