//! Back-propagation of the cross-entropy of the policy and of the value.
//!
//! The forward pass is the engine's own, in bytes, so the weights learn to live with its rounding.
//! Going back, the rounding is passed over. A "slope" is the loss's derivative by some number.

use std::ops::Range;

use game_of_y::internals::evaluation::features::{self, MEASURES, MIDDLE};
use game_of_y::internals::evaluation::graph::{Graph, KINDS};
use game_of_y::internals::evaluation::layer_input::{Activations, LayerInput};
use game_of_y::internals::evaluation::network::{Block, add_scaled, dot, pool, rectified};
use game_of_y::internals::evaluation::softmax;
use game_of_y::internals::evaluation::weights::{INPUT_ONE, LAYERS, NODE_INPUTS, Row, WIDTH, rows};
use game_of_y::internals::{Evaluator, Instructions, LARGEST_INPUT, Network};

use crate::games::Lesson;
use crate::matrices::{Rows, ZERO, add_outer, add_product, transposed};
use crate::rough::RoughRows;
use crate::summaries;
use crate::thinning::{Sample, Thinning};

/// How much the value's loss counts beside the policy's.
pub const VALUE_WEIGHT: f32 = 3.0;
/// The same for each plan.
pub const PLAN_WEIGHT: f32 = 0.3;

/// Training has two more heads than the engine, in rows after its weights. They guess where each
/// player will go next, which teaches the layers to look ahead, as along a ladder.
pub const PLAN_ROWS: [usize; 2] = [rows::TOTAL, rows::TOTAL + 1];
pub const TRAINED_ROWS: usize = rows::TOTAL + PLAN_ROWS.len();

/// How far the network's answers lie from their targets, by Kullback and Leibler's divergence.
#[derive(Clone, Copy, Debug, Default)]
pub struct Losses {
    pub policy: f32,
    pub plans: f32,
    pub value: f32,
}

/// A node's inputs: its own activations, and the summaries of its neighbours' and across its bridges.
const PARTS: [Range<usize>; 3] = [0..WIDTH, WIDTH..2 * WIDTH, 2 * WIDTH..NODE_INPUTS];

/// A layer's matrices, transposed.
struct Transposed {
    board: [Row; WIDTH],
    /// By kind of node, and then for each of the [`PARTS`].
    blocks: [[Block; 3]; 3],
}

/// The gradient at one set of weights, added up over lessons.
pub struct Gradient<'a> {
    weights: &'a [Row],
    network: Network,
    transposed: Vec<Transposed>,
    pub sum: Rows,
    pub losses: Losses,
    /// By node, of its state.
    slopes: Rows,
    /// For each of the [`PARTS`], by node.
    input_slopes: [Rows; 3],
    inputs: Rows,
    rough_slopes: RoughRows,
    /// By layer.
    thinnings: Vec<Thinning>,
    sample: Sample,
}

fn divergence(target: f32, guess: f32) -> f32 {
    if target > 0.0 { target * (target / (guess + 1e-9)).ln() } else { 0.0 }
}

impl<'a> Gradient<'a> {
    /// There must be [`TRAINED_ROWS`] rows. A `thinning` of zero leaves no node out; see [`Thinning`].
    pub fn new(weights: &'a [Row], thinning: f32) -> Self {
        let block = |start: usize, part: Range<usize>| Block::centred(&transposed(&weights[start..][part]));
        let of_layer = |layer| Transposed {
            board: transposed(&weights[rows::board(layer)..]),
            blocks: KINDS.map(|kind| PARTS.map(|part| block(rows::block(layer, kind), part))),
        };
        Self {
            weights,
            network: Network::new(weights),
            transposed: (0..LAYERS).map(of_layer).collect(),
            sum: Rows::zeros(TRAINED_ROWS),
            losses: Losses::default(),
            slopes: Rows::default(),
            input_slopes: Default::default(),
            inputs: Rows::default(),
            rough_slopes: RoughRows::default(),
            thinnings: vec![Thinning::new(thinning); LAYERS],
            sample: Sample::default(),
        }
    }

    /// `seen` must be for the lesson's board, and keep its inputs.
    pub fn add(&mut self, lesson: &Lesson, seen: &mut Evaluator) {
        seen.evaluate(&self.network, &lesson.stones, lesson.mover);
        softmax(&mut seen.policy, 1.0);
        self.losses.value +=
            divergence(lesson.value, seen.value) + divergence(1.0 - lesson.value, 1.0 - seen.value);
        Instructions::fastest().run(
            #[inline(always)]
            || {
                self.back_through_heads(seen, lesson);
                for layer in (0..LAYERS).rev() {
                    self.add_to_matrices(layer, &seen.graph, &seen.inputs[layer]);
                    self.back_through_matrices(layer, &seen.graph);
                    self.back_through_summaries(layer, &seen.graph, &seen.inputs[layer]);
                }
                self.back_through_embedding(seen);
            },
        );
    }

    /// Returns the slopes of the pooled states.
    #[inline(always)]
    fn back_through_value(&mut self, pooled: &[Row; 2], error: f32) -> [Row; 2] {
        let hidden = self.network.value(pooled).1;
        add_scaled(&mut self.sum[rows::VALUE], &hidden, error);
        let mut slope = ZERO;
        for at in 0..WIDTH {
            slope[at] = if hidden[at] > 0.0 { error * self.weights[rows::VALUE][at] } else { 0.0 };
        }
        add_scaled(&mut self.sum[rows::VALUE_BIAS], &slope, 1.0);
        let mut pooled_slopes = [ZERO; 2];
        for (at, &input) in pooled.as_flattened().iter().enumerate() {
            add_scaled(&mut self.sum[rows::VALUE_BLOCK + at], &slope, input);
            pooled_slopes.as_flattened_mut()[at] = dot(&self.weights[rows::VALUE_BLOCK + at], &slope);
        }
        pooled_slopes
    }

    #[inline(always)]
    fn back_through_heads(&mut self, seen: &Evaluator, lesson: &Lesson) {
        let pooled = pool(&seen.states);
        let [of_mean, of_top] = self.back_through_value(&pooled, VALUE_WEIGHT * (seen.value - lesson.value));
        let share = 1.0 / seen.states.len() as f32;
        self.slopes.reset(seen.states.len());
        self.inputs.reset(seen.states.len());
        self.input_slopes.iter_mut().for_each(|rows| rows.reset(seen.states.len()));
        for (input, state) in self.inputs.iter_mut().zip(&seen.states) {
            *input = rectified(state);
        }
        self.losses.policy += self.back_through_choice(rows::POLICY, 1.0, &seen.policy, &lesson.policy);
        for (head, plan) in PLAN_ROWS.into_iter().zip(&lesson.plans) {
            if plan.iter().any(|&share| share > 0.0) {
                let empties = &self.inputs[..plan.len()];
                let mut guess: Vec<f32> =
                    empties.iter().map(|state| dot(state, &self.weights[head])).collect();
                softmax(&mut guess, 1.0);
                self.losses.plans += self.back_through_choice(head, PLAN_WEIGHT, &guess, plan);
            }
        }
        for (state, slope) in self.inputs.iter().zip(self.slopes.iter_mut()) {
            for at in 0..WIDTH {
                let of_value =
                    share * of_mean[at] + if state[at] == pooled[1][at] { of_top[at] } else { 0.0 };
                slope[at] = if state[at] > 0.0 { slope[at] + of_value } else { 0.0 };
            }
        }
    }

    /// For a head that shares a choice out among the empty cells. Returns its loss.
    #[inline(always)]
    fn back_through_choice(&mut self, head: usize, weight: f32, guess: &[f32], target: &[f32]) -> f32 {
        let mut loss = 0.0;
        for (node, (&guess, &target)) in guess.iter().zip(target).enumerate() {
            loss += divergence(target, guess);
            let error = weight * (guess - target);
            // Tiny errors teach nothing, and turn into slow subnormal numbers.
            if error.abs() > 1e-12 {
                add_scaled(&mut self.sum[head], &self.inputs[node], error);
                add_scaled(&mut self.slopes[node], &self.weights[head], error);
            }
        }
        loss
    }

    /// Adds to the gradient of the layer's blocks.
    #[inline(always)]
    fn add_to_matrices(&mut self, layer: usize, graph: &Graph, input: &LayerInput) {
        let Self { sum, slopes, inputs, thinnings, sample, .. } = self;
        for kind in KINDS {
            thinnings[layer].pick(slopes, graph.nodes(kind), sample);
            if sample.nodes.is_empty() {
                continue;
            }
            for part in PARTS {
                for (row, &node) in inputs.iter_mut().zip(&sample.nodes) {
                    unpack(&input.nodes[node].0[part.clone()], row);
                }
                add_outer(&mut sum[rows::block(layer, kind)..][part], inputs, &sample.slopes);
            }
        }
    }

    /// Sets `input_slopes`.
    #[inline(always)]
    fn back_through_matrices(&mut self, layer: usize, graph: &Graph) {
        let Self { slopes, input_slopes, transposed, rough_slopes, .. } = self;
        for (kind, blocks) in KINDS.into_iter().zip(&transposed[layer].blocks) {
            rough_slopes.set(&slopes[graph.nodes(kind)]);
            for (block, input_slopes) in blocks.iter().zip(&mut *input_slopes) {
                rough_slopes.multiply(block, &mut input_slopes[graph.nodes(kind)]);
            }
        }
    }

    /// Adds to the gradient of the biases and the board's matrix, and returns the slope of the
    /// board's summary.
    #[inline(always)]
    fn back_through_biases(&mut self, layer: usize, graph: &Graph, board: &Activations) -> Row {
        let (mut total, mut of_board) = ([ZERO], [ZERO]);
        for kind in KINDS {
            let mut of_bias = ZERO;
            for slope in &self.slopes[graph.nodes(kind)] {
                add_scaled(&mut of_bias, slope, 1.0);
            }
            add_scaled(&mut self.sum[rows::block(layer, kind) + rows::BIAS], &of_bias, 1.0);
            add_scaled(&mut total[0], &of_bias, 1.0);
        }
        unpack(board, &mut self.inputs[0]);
        add_outer(&mut self.sum[rows::board(layer)..][..WIDTH], &self.inputs, &total);
        add_product(&mut of_board, &total, &self.transposed[layer].board);
        of_board[0]
    }

    /// Hands each summary's slope to the nodes that it was made from, and on to their states.
    #[inline(always)]
    fn back_through_summaries(&mut self, layer: usize, graph: &Graph, input: &LayerInput) {
        let of_board = self.back_through_biases(layer, graph, &input.board);
        let [of_own, of_around, of_across] = &mut self.input_slopes;
        summaries::back_across_bridges(graph, &input.nodes, of_across, of_own);
        summaries::back_from_neighbors(graph, &input.nodes, of_around, of_own);
        summaries::back_from_board(input, of_board, of_own);
        for ((state_slope, &slope), node) in self.slopes.iter_mut().zip(of_own.iter()).zip(&input.nodes) {
            let own = *node.own();
            for at in 0..WIDTH {
                let is_free = (own[at] > 0) & (own[at] < LARGEST_INPUT);
                state_slope[at] += if is_free { slope[at] } else { 0.0 };
            }
        }
    }

    #[inline(always)]
    fn back_through_embedding(&mut self, seen: &Evaluator) {
        for (row, measures) in self.inputs.iter_mut().zip(&seen.measures) {
            for (input, measure) in row.iter_mut().zip(measures.0) {
                *input = (f32::from(measure) - f32::from(MIDDLE)) / INPUT_ONE as f32;
            }
        }
        for kind in KINDS {
            let (matrix, nodes) = (&mut self.sum[rows::measures(kind)..][..MEASURES], seen.graph.nodes(kind));
            add_outer(matrix, &self.inputs[nodes.clone()], &self.slopes[nodes.clone()]);
            for node in nodes {
                let slope = self.slopes[node];
                features::shapes(
                    &seen.graph,
                    kind,
                    node,
                    #[inline(always)]
                    |shape| add_scaled(&mut self.sum[rows::SHAPE + shape], &slope, 1.0),
                );
            }
        }
    }
}

#[inline(always)]
fn unpack(activations: &[u8], row: &mut Row) {
    for (number, &activation) in row.iter_mut().zip(activations) {
        *number = f32::from(activation) / INPUT_ONE as f32;
    }
}
