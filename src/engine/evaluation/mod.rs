//! Judges one position: 256 playouts measure it, and a network reads their measures.

pub mod features;
pub mod graph;
mod lanes;
pub mod network;
mod playouts;
#[cfg(test)]
mod tests;

pub use lanes::LANES;

use super::simd::vectorised;
use crate::y_core::{Board, Color};
use features::MEASURES;
use graph::{Graph, Mark};
use network::{Input, LAYERS, Network, Row, State};
use playouts::Playouts;

/// One thread's workspace, which holds the last evaluation.
pub struct Evaluator {
    pub graph: Graph,
    pub playouts: Playouts,
    pub measures: Vec<[f32; MEASURES]>,
    /// The nodes' last states.
    pub states: Vec<Row>,
    fixed_states: Vec<State>,
    /// What each layer took in, if `keep_inputs` was called; otherwise the last layer's alone.
    pub inputs: Vec<Vec<Input>>,
    /// The mover's chance to win.
    pub value: f32,
    /// For each of the graph's empty cells, the chance that it is the best move.
    pub policy: Vec<f32>,
}

impl Evaluator {
    pub fn new(board: &Board, seed: u64) -> Self {
        Self {
            graph: Graph::new(board),
            playouts: Playouts::new(seed),
            measures: Vec::new(),
            states: Vec::new(),
            fixed_states: Vec::new(),
            inputs: vec![Vec::new()],
            value: 0.5,
            policy: Vec::new(),
        }
    }

    /// Keeps what training needs.
    pub fn keep_inputs(&mut self) {
        self.inputs.resize(LAYERS, Vec::new());
    }

    pub fn evaluate(&mut self, network: &Network, stones: &[Option<Color>], mover: Color) {
        self.graph.set(stones, mover);
        vectorised(
            #[inline(always)]
            || self.playouts.run(&self.graph),
        );
        vectorised(
            #[inline(always)]
            || self.consult(network),
        );
    }

    #[inline(always)]
    fn consult(&mut self, network: &Network) {
        let Self { graph, playouts, measures, states, fixed_states, inputs, policy, .. } = self;
        features::measure(graph, playouts, measures);
        network.embed(graph, measures, states);
        fixed_states.resize(states.len(), State::default());
        for (fixed, state) in fixed_states.iter_mut().zip(&*states) {
            *fixed = network::to_state(state);
        }
        for layer in 0..LAYERS {
            let slot = layer % inputs.len();
            network::gather(graph, fixed_states, &mut inputs[slot]);
            network.apply_layer(layer, graph, &inputs[slot], fixed_states);
        }
        for (state, fixed) in states.iter_mut().zip(&*fixed_states) {
            *state = network::from_state(fixed);
        }
        let logit = features::value_baseline(playouts) + network.value(&network::pool(states)).0;
        self.value = 1.0 / (1.0 + (-logit).exp());
        policy.clear();
        for node in graph.nodes(Mark::Empty) {
            policy.push(features::policy_baseline(playouts, node) + network.policy(&states[node]));
        }
        softmax(policy);
    }
}

/// Turns logits into chances that add up to one.
pub fn softmax(logits: &mut [f32]) {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = (*logit - top).exp());
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|weight| *weight /= total);
}
