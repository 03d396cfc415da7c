//! What a layer of the network takes in: each node's activations, and summaries of them.

use super::graph::Graph;
use super::weights::{BRIDGED, NODE_INPUTS, WEIGHT_ONE, WIDTH};
use crate::engine::simd::{Inputs, LARGEST_INPUT, Sums};

/// A summary adds up so many of the channels, which counts things, and takes the maximum of the
/// others, which carries news along a chain however long it is.
pub const SUMMED: usize = WIDTH / 2;

pub type Activations = [u8; WIDTH];
pub type NodeInput = Inputs<NODE_INPUTS>;

impl NodeInput {
    /// The node's own state, rectified and cut to a byte.
    #[inline(always)]
    pub fn own(&self) -> &Activations {
        &self.0.as_chunks().0[0]
    }

    /// The summary of its neighbours.
    #[inline(always)]
    #[cfg(feature = "internals")]
    pub fn around(&self) -> &Activations {
        &self.0.as_chunks().0[1]
    }

    /// The summary of the nodes that are a bridge away.
    #[inline(always)]
    pub fn across(&self) -> &[u8; BRIDGED] {
        &self.0.as_chunks().0[2 * WIDTH / BRIDGED]
    }

    #[inline(always)]
    fn add_across(&mut self, &activations: &Activations) {
        let mut tops = *self.across();
        for at in 0..BRIDGED {
            tops[at] = tops[at].max(activations[at]);
        }
        self.0[2 * WIDTH..].copy_from_slice(&tops);
    }
}

#[derive(Clone, Debug)]
pub struct LayerInput {
    pub nodes: Vec<NodeInput>,
    /// The summary of all nodes.
    pub board: Activations,
}

impl LayerInput {
    pub(super) const EMPTY: Self = Self { nodes: Vec::new(), board: [0; WIDTH] };

    #[inline(always)]
    pub(super) fn gather(&mut self, graph: &Graph, states: &[Sums]) {
        self.nodes.resize(states.len(), Inputs([0; NODE_INPUTS]));
        let (nodes, mut board) = (&mut self.nodes[..], Summary::EMPTY);
        for (Inputs(input), state) in nodes.iter_mut().zip(states) {
            input[..WIDTH].copy_from_slice(&activations(state));
            input[2 * WIDTH..].fill(0);
        }
        for node in 0..nodes.len() {
            let (links, mut around) = (graph.links.of(node), Summary::EMPTY);
            for &other in links {
                around.add(nodes[usize::from(other)].own());
            }
            nodes[node].0[WIDTH..2 * WIDTH].copy_from_slice(&around.finish(links.len()));
        }
        for &[a, b] in &graph.bridges {
            let (a, b) = (usize::from(a), usize::from(b));
            let (of_a, of_b) = (*nodes[a].own(), *nodes[b].own());
            nodes[a].add_across(&of_b);
            nodes[b].add_across(&of_a);
        }
        for input in &*nodes {
            board.add(input.own());
        }
        self.board = board.finish(nodes.len());
    }
}

#[inline(always)]
fn activations(&Sums(state): &Sums) -> Activations {
    let mut out = [0; WIDTH];
    for at in 0..WIDTH {
        out[at] = ((state[at] + WEIGHT_ONE / 2) >> WEIGHT_ONE.ilog2()).clamp(0, LARGEST_INPUT.into()) as u8;
    }
    out
}

/// Scales the sum over so many nodes, to keep a long chain's near the size of a cell's.
#[inline(always)]
pub const fn sum_weight(nodes: usize) -> f32 {
    (2.0 / (nodes as f32 + 2.0)).min(0.5)
}

/// The same in parts of 65536, so that the high half of a product is the scaled sum.
static FIXED_SUM_WEIGHTS: [u16; 1024] = {
    let (mut weights, mut nodes) = ([0; 1024], 0);
    while nodes < weights.len() {
        weights[nodes] = (sum_weight(nodes) * 65536.0) as u16;
        nodes += 1;
    }
    weights
};

/// The activations of several nodes in one row; see [`SUMMED`].
struct Summary {
    sums: [u16; SUMMED],
    tops: [u8; WIDTH - SUMMED],
}

impl Summary {
    const EMPTY: Self = Self { sums: [0; SUMMED], tops: [0; WIDTH - SUMMED] };

    #[inline(always)]
    fn add(&mut self, &activations: &Activations) {
        for (sum, &activation) in self.sums.iter_mut().zip(&activations[..SUMMED]) {
            *sum = sum.saturating_add(activation.into());
        }
        for (top, &activation) in self.tops.iter_mut().zip(&activations[SUMMED..]) {
            *top = activation.max(*top);
        }
    }

    #[inline(always)]
    fn finish(&self, nodes: usize) -> Activations {
        let weight = FIXED_SUM_WEIGHTS[nodes.min(FIXED_SUM_WEIGHTS.len() - 1)];
        // Half of what one step of the answer stands for, which rounds it.
        let half_step = (nodes / 4 + 1) as u16;
        let mut out = [0; WIDTH];
        for (out, sum) in out.iter_mut().zip(self.sums) {
            let scaled = (u32::from(sum.saturating_add(half_step)) * u32::from(weight)) >> 16;
            *out = (scaled as u16).min(LARGEST_INPUT.into()) as u8;
        }
        out[SUMMED..].copy_from_slice(&self.tops);
        out
    }
}
