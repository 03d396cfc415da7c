//! Which of the root's moves get the effort.

use super::tree::{Edge, ROOT, Tree};
use crate::y_core::Move;

#[derive(Clone, Copy, Debug)]
pub enum Focus<'a> {
    /// Whatever finds the best move soonest.
    Best,
    /// The same, but every move gets enough for a win rate.
    Every,
    /// The best of these.
    Only(&'a [Move]),
}

impl Focus<'_> {
    /// Whether a move may get any.
    pub fn includes(self, mv: Move) -> bool {
        match self {
            Self::Best | Self::Every => true,
            Self::Only(moves) => moves.contains(&mv),
        }
    }

    pub(super) fn choose(self, tree: &Tree) -> Option<usize> {
        let (root, edges) = (&tree.nodes[ROOT], tree.edges(ROOT));
        match self {
            Self::Best => tree.select(ROOT, |_| root.proof.is_none()),
            Self::Only(moves) => tree.select(ROOT, |edge| moves.contains(&edge.mv)),
            Self::Every => {
                // A quarter of the effort is shared out equally.
                let share = 1 + root.visits / (4 * edges.len().max(1) as u32);
                let is_neglected = |edge: &Edge| {
                    edge.proof.is_none() && edge.visits.saturating_add(edge.busy.into()) < share
                };
                edges.iter().position(is_neglected).or_else(|| tree.select(ROOT, |_| true))
            }
        }
    }
}
