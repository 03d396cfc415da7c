//! Judges one position: 256 playouts measure it, and a network reads their measures.

pub mod features;
pub mod graph;
mod lanes;
pub mod layer_input;
pub mod network;
mod other_rules;
mod playouts;
#[cfg(test)]
mod tests;
pub mod weights;

pub use lanes::LANES;

use super::simd::{Instructions, Sums};
use crate::y_core::{Board, Color};
use features::{Measures, URGENCIES};
use graph::{Graph, Kind};
use layer_input::LayerInput;
use network::Network;
use playouts::Playouts;
use weights::LAYERS;

/// One thread's workspace, which holds the last evaluation.
pub struct Evaluator {
    instructions: Instructions,
    pub graph: Graph,
    pub playouts: Playouts,
    pub measures: Vec<Measures>,
    /// What each layer took in, if `keep_inputs` was called; otherwise the last layer's alone.
    pub inputs: Vec<LayerInput>,
    /// The nodes' last states.
    pub states: Vec<Sums>,
    /// The mover's chance to win.
    pub value: f32,
    /// For each of the graph's empty cells, how good a move it is, as a logit; see [`softmax`].
    pub policy: Vec<f32>,
}

impl Evaluator {
    pub fn new(board: &Board, seed: u64) -> Self {
        Self::with(Instructions::fastest(), board, seed)
    }

    pub fn with(instructions: Instructions, board: &Board, seed: u64) -> Self {
        Self {
            instructions,
            graph: Graph::new(board),
            playouts: Playouts::new(seed),
            measures: Vec::new(),
            inputs: vec![LayerInput::EMPTY],
            states: Vec::new(),
            value: 0.5,
            policy: Vec::new(),
        }
    }

    /// Keeps what training needs.
    #[cfg(feature = "internals")]
    pub fn keep_inputs(&mut self) {
        self.inputs.resize(LAYERS, LayerInput::EMPTY);
    }

    /// Under the standard rules.
    pub fn evaluate(&mut self, network: &Network, stones: &[Option<Color>], mover: Color) {
        self.play_out(stones, mover, true);
        let mut logit = features::value_baseline(&self.playouts);
        if network.is_trained() {
            logit += self.instructions.run(
                #[inline(always)]
                || self.consult(network),
            );
        }
        self.value = sigmoid(logit);
    }

    /// Runs the playouts, and sets the policy to their own opinion.
    fn play_out(&mut self, stones: &[Option<Color>], mover: Color, saves_bridges: bool) {
        self.graph.set(stones, mover);
        self.instructions.run(
            #[inline(always)]
            || self.playouts.run(&self.graph, saves_bridges),
        );
        let (empties, urgencies) = (&self.playouts.prospects[self.graph.nodes(Kind::Empty)], &*URGENCIES);
        self.policy.clear();
        self.policy.extend(empties.iter().map(|node| urgencies[usize::from(node.pivotal)].policy_baseline));
    }

    /// Corrects the policy, and returns the correction to the value's logit.
    #[inline(always)]
    fn consult(&mut self, network: &Network) -> f32 {
        let Self { instructions, graph, playouts, measures, inputs, states, policy, .. } = self;
        features::measure(graph, playouts, measures);
        states.resize(graph.node_count(), Sums::ZERO);
        network.embed(*instructions, graph, measures, states);
        for layer in 0..LAYERS {
            let slot = layer.min(inputs.len() - 1);
            inputs[slot].gather(graph, states);
            network.apply_layer(*instructions, layer, graph, &inputs[slot], states);
        }
        for (logit, state) in policy.iter_mut().zip(&*states) {
            *logit += network.policy(state);
        }
        network.value(&network::pool(states)).0
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-logit))
}

/// Turns logits into chances that add up to one. A `sharpness` under 1 evens them out.
pub fn softmax(logits: &mut [f32], sharpness: f32) {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for logit in &mut *logits {
        *logit = libm::expf(sharpness * (*logit - top));
        total += *logit;
    }
    for weight in logits {
        *weight /= total;
    }
}
