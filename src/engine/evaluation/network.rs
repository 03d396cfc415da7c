//! A small graph network. Each layer adds to a node's state a linear mix of that state and the sum
//! of its neighbours', both rectified. `examples/train` learns the weights from self-play.

use std::array::from_fn;
use std::sync::{Arc, OnceLock};

use super::features::{self, MEASURES, SHAPES};
use super::graph::{Graph, KINDS};
use crate::engine::simd::{self, WeightPairs};

pub const WIDTH: usize = 32;
pub const LAYERS: usize = 8;
/// A node's state, and the unit that the weights are stored in.
pub type Row = [f32; WIDTH];
/// What a layer or the value head takes in: two rows.
pub type Pair = [Row; 2];

/// Where each part of the weights starts, in rows. A block is a [`Pair`]'s matrix, then its bias.
pub mod rows {
    use super::{KINDS, LAYERS, MEASURES, SHAPES, WIDTH};
    use crate::engine::evaluation::graph::Mark;

    pub const BLOCK: usize = 2 * WIDTH + 1;
    pub const SHAPE: usize = 0;
    pub const FIRST_LAYER: usize = layer(0, Mark::Empty);
    pub const POLICY: usize = layer(LAYERS, Mark::Empty);
    pub const VALUE_BLOCK: usize = POLICY + 1;
    pub const VALUE: usize = VALUE_BLOCK + BLOCK;
    pub const TOTAL: usize = VALUE + 1;

    pub const fn measures(kind: Mark) -> usize {
        SHAPES + kind as usize * MEASURES
    }

    pub const fn layer(layer: usize, kind: Mark) -> usize {
        SHAPES + KINDS.len() * MEASURES + (layer * KINDS.len() + kind as usize) * BLOCK
    }
}

/// The layers work in fixed point, with so many bits after the point.
const WEIGHT_BITS: u32 = 12;
const INPUT_BITS: u32 = 8;
const STATE_BITS: u32 = WEIGHT_BITS + INPUT_BITS;

/// A [`Row`] between layers.
pub type State = [i32; WIDTH];
/// A [`Pair`] on its way into a layer.
pub type Input = [[i16; WIDTH]; 2];

#[derive(Clone, Debug)]
pub struct Network {
    weights: Vec<Row>,
    /// The layers' blocks again, in fixed point.
    blocks: Vec<([WeightPairs; WIDTH], State)>,
}

fn fixed_weight(weight: f32) -> i16 {
    (weight * (1 << WEIGHT_BITS) as f32 + 0.5f32.copysign(weight)) as i16
}

/// Rounds by adding a constant so large that the answer is left in the low bits, since a cast
/// does not vectorise. It is exact for values under 16384, in steps of one part in 256.
#[inline(always)]
pub fn to_state(row: &Row) -> State {
    const SHIFTER: f32 = 1.5 * (1 << (23 - INPUT_BITS)) as f32;
    let mut state = [0; WIDTH];
    for at in 0..WIDTH {
        state[at] = ((row[at] + SHIFTER).to_bits().wrapping_sub(SHIFTER.to_bits()) << WEIGHT_BITS) as i32;
    }
    state
}

#[inline(always)]
pub fn from_state(state: &State) -> Row {
    let mut row = [0.0; WIDTH];
    for at in 0..WIDTH {
        row[at] = state[at] as f32 / (1 << STATE_BITS) as f32;
    }
    row
}

#[inline(always)]
pub fn from_input(input: &Input) -> Pair {
    let mut pair = [[0.0; WIDTH]; 2];
    for (value, &fixed) in pair.as_flattened_mut().iter_mut().zip(input.as_flattened()) {
        *value = f32::from(fixed) / (1 << INPUT_BITS) as f32;
    }
    pair
}

#[inline(always)]
pub fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    for at in 0..WIDTH {
        sum[at] += row[at] * factor;
    }
}

#[inline(always)]
pub fn rectified(row: &Row) -> Row {
    let mut out = *row;
    for value in &mut out {
        *value = if *value > 0.0 { *value } else { 0.0 };
    }
    out
}

#[inline(always)]
pub fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for at in 0..WIDTH {
        sums[at % 8] += a[at] * b[at];
    }
    sums.iter().sum()
}

/// Keeps a long chain's sum of neighbours near the size of a cell's.
#[inline(always)]
pub const fn link_weight(links: usize) -> f32 {
    (2.0 / (links as f32 + 2.0)).min(0.5)
}

/// In parts of 65536.
static FIXED_LINK_WEIGHTS: [i16; 128] = {
    let (mut weights, mut links) = ([0; 128], 0);
    while links < weights.len() {
        weights[links] = (link_weight(links) * 65535.0) as i16;
        links += 1;
    }
    weights
};

/// Adds to each output its input times a matrix, which has one row for each input value.
#[inline(always)]
pub fn multiply<const N: usize>(matrix: &[Row], inputs: &[[f32; N]], outputs: &mut [Row]) {
    let matrix = &matrix[..N];
    // Two at a time: each row of the matrix is loaded once, and eight sums are under way.
    let ((input_pairs, last_input), (output_pairs, last_output)) =
        (inputs.as_chunks::<2>(), outputs.as_chunks_mut::<2>());
    for (input, output) in input_pairs.iter().zip(output_pairs) {
        let [mut first, mut second] = *output;
        for (at, row) in matrix.iter().enumerate() {
            add_scaled(&mut first, row, input[0][at]);
            add_scaled(&mut second, row, input[1][at]);
        }
        *output = [first, second];
    }
    for (input, output) in last_input.iter().zip(last_output) {
        let mut sum = *output;
        for (row, &value) in matrix.iter().zip(input) {
            add_scaled(&mut sum, row, value);
        }
        *output = sum;
    }
}

/// Each node's rectified state, and the sum of its neighbours'.
#[inline(always)]
pub fn gather(graph: &Graph, states: &[State], inputs: &mut Vec<Input>) {
    inputs.resize(states.len(), [[0; WIDTH]; 2]);
    let inputs = &mut inputs[..];
    for node in 0..states.len() {
        let (state, mut rectified) = (states[node], [0; WIDTH]);
        for at in 0..WIDTH {
            rectified[at] =
                ((state[at] >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16).max(0);
        }
        inputs[node][0] = rectified;
    }
    for node in 0..states.len() {
        let (links, mut sum) = (graph.links.of(node), [0i16; WIDTH]);
        for &other in links {
            let other = inputs[usize::from(other)][0];
            for at in 0..WIDTH {
                sum[at] = sum[at].saturating_add(other[at]);
            }
        }
        let weights = [FIXED_LINK_WEIGHTS[links.len().min(FIXED_LINK_WEIGHTS.len() - 1)]; WIDTH];
        for at in 0..WIDTH {
            sum[at] = ((i32::from(sum[at]) * i32::from(weights[at])) >> 16) as i16;
        }
        inputs[node][1] = sum;
    }
}

/// The mean and the maximum of the rectified states.
#[inline(always)]
pub fn pool(states: &[Row]) -> Pair {
    let [mut mean, mut top] = [[0.0; WIDTH]; 2];
    for state in states {
        add_scaled(&mut mean, &rectified(state), 1.0 / states.len() as f32);
        for at in 0..WIDTH {
            top[at] = if state[at] > top[at] { state[at] } else { top[at] };
        }
    }
    [mean, top]
}

impl Network {
    /// The weights that ship with the game. They are unpacked when first needed, not at start-up.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: OnceLock<Arc<Network>> = OnceLock::new();
        SHIPPED
            .get_or_init(|| Arc::new(Self::from_bytes(include_bytes!("../../../assets/network.bin"))))
            .clone()
    }

    /// All zeros, which leaves the playouts' own opinion.
    pub fn untrained() -> Arc<Self> {
        static UNTRAINED: OnceLock<Arc<Network>> = OnceLock::new();
        UNTRAINED.get_or_init(|| Arc::new(Self::from_bytes(&[]))).clone()
    }

    /// There must be [`rows::TOTAL`] rows.
    pub fn new(weights: Vec<Row>) -> Self {
        let block = |rows: &[Row]| {
            let pairs = |pair: usize| {
                WeightPairs(from_fn(|out| [0, 1].map(|half| fixed_weight(rows[2 * pair + half][out]))))
            };
            (from_fn(pairs), to_state(&rows[2 * WIDTH]))
        };
        Self {
            blocks: weights[rows::FIRST_LAYER..rows::POLICY].chunks(rows::BLOCK).map(block).collect(),
            weights,
        }
    }

    pub fn weights(&self) -> &[Row] {
        &self.weights
    }

    /// Reads little-endian 16-bit weights. Any that are missing are zero.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = vec![[0.0; WIDTH]; rows::TOTAL];
        for (weight, &stored) in weights.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(stored)) / (1 << WEIGHT_BITS) as f32;
        }
        Self::new(weights)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights.as_flattened().iter().flat_map(|&weight| fixed_weight(weight).to_le_bytes()).collect()
    }

    /// The nodes' first states.
    #[inline(always)]
    pub fn embed(&self, graph: &Graph, measures: &[[f32; MEASURES]], states: &mut Vec<Row>) {
        states.clear();
        for node in 0..graph.node_count() {
            let mut sum = [0.0; WIDTH];
            features::shapes(
                graph,
                node,
                #[inline(always)]
                |shape| add_scaled(&mut sum, &self.weights[rows::SHAPE + shape], 1.0),
            );
            states.push(sum);
        }
        for kind in KINDS {
            multiply(
                &self.weights[rows::measures(kind)..],
                &measures[graph.nodes(kind)],
                &mut states[graph.nodes(kind)],
            );
        }
    }

    #[inline(always)]
    pub fn apply_layer(&self, layer: usize, graph: &Graph, inputs: &[Input], states: &mut [State]) {
        for (kind, &(ref matrix, bias)) in KINDS.into_iter().zip(&self.blocks[layer * KINDS.len()..]) {
            for state in &mut states[graph.nodes(kind)] {
                for at in 0..WIDTH {
                    state[at] = state[at].wrapping_add(bias[at]);
                }
            }
            simd::multiply(
                matrix,
                inputs[graph.nodes(kind)].as_flattened().as_flattened().as_chunks().0,
                &mut states[graph.nodes(kind)],
            );
        }
    }

    /// The correction to an empty cell's logit.
    #[inline(always)]
    pub fn policy(&self, state: &Row) -> f32 {
        dot(&rectified(state), &self.weights[rows::POLICY])
    }

    /// The correction to the position's logit, and the hidden row that it comes from.
    #[inline(always)]
    pub fn value(&self, pooled: &Pair) -> (f32, Row) {
        let mut hidden = [self.weights[rows::VALUE_BLOCK + 2 * WIDTH]];
        multiply::<{ 2 * WIDTH }>(
            &self.weights[rows::VALUE_BLOCK..],
            pooled.as_flattened().as_chunks().0,
            &mut hidden,
        );
        let hidden = rectified(&hidden[0]);
        (dot(&hidden, &self.weights[rows::VALUE]), hidden)
    }
}
