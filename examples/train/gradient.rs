//! Back-propagation of the cross-entropy of the policy and of the value.
//!
//! The forward pass is the engine's own, in bytes, so the weights learn to live with its rounding.
//! Going back, the rounding is passed over. A "slope" is the loss's derivative by some number.

use game_of_y::internals::evaluation::features::{self, MEASURES, MIDDLE};
use game_of_y::internals::evaluation::graph::{Graph, KINDS};
use game_of_y::internals::evaluation::layer_input::{Activations, LayerInput, NodeInput, SUMMED, sum_weight};
use game_of_y::internals::evaluation::network::{add_scaled, dot, pool, rectified};
use game_of_y::internals::evaluation::softmax;
use game_of_y::internals::evaluation::weights::{INPUT_ONE, LAYERS, Row, WIDTH, rows};
use game_of_y::internals::{Evaluator, Instructions, LARGEST_INPUT, Network};

use crate::games::Lesson;
use crate::matrices::{Rows, Square, ZERO, add_outer, add_product};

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

/// A layer's matrices, transposed.
struct Transposed {
    board: Square,
    /// By kind: for a node's own activations, and for its neighbours'.
    blocks: [[Square; 2]; 3],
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
    /// By node, of its activations and of its neighbours' summary.
    input_slopes: [Rows; 2],
    inputs: Rows,
}

fn divergence(target: f32, guess: f32) -> f32 {
    if target > 0.0 { target * (target / (guess + 1e-9)).ln() } else { 0.0 }
}

impl<'a> Gradient<'a> {
    /// There must be [`TRAINED_ROWS`] rows.
    pub fn new(weights: &'a [Row]) -> Self {
        let square = |start: usize| Square::transposed(&weights[start..]);
        let transposed = |layer| Transposed {
            board: square(rows::board(layer)),
            blocks: KINDS.map(|kind| [0, WIDTH].map(|half| square(rows::block(layer, kind) + half))),
        };
        Self {
            weights,
            network: Network::new(weights),
            transposed: (0..LAYERS).map(transposed).collect(),
            sum: Rows::zeros(TRAINED_ROWS),
            losses: Losses::default(),
            slopes: Rows::default(),
            input_slopes: [Rows::default(), Rows::default()],
            inputs: Rows::default(),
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
                    self.back_through_matrices(layer, &seen.graph, &seen.inputs[layer]);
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
        add_scaled(&mut self.sum[rows::VALUE_BLOCK + rows::BIAS], &slope, 1.0);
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

    /// Adds to the gradient of the layer's blocks, and sets `input_slopes`.
    #[inline(always)]
    fn back_through_matrices(&mut self, layer: usize, graph: &Graph, input: &LayerInput) {
        let Self { sum, slopes, input_slopes, inputs, transposed, .. } = self;
        for (half, input_slopes) in input_slopes.iter_mut().enumerate() {
            input_slopes.reset(slopes.len());
            for (row, node) in inputs.iter_mut().zip(&input.nodes) {
                *row = unpacked(if half == 0 { node.own() } else { node.around() });
            }
            for (kind, squares) in KINDS.into_iter().zip(&transposed[layer].blocks) {
                let (matrix, slopes) = (rows::block(layer, kind) + half * WIDTH, &slopes[graph.nodes(kind)]);
                add_outer(&mut sum[matrix..][..WIDTH], &inputs[graph.nodes(kind)], slopes);
                add_product(&mut input_slopes[graph.nodes(kind)], slopes, &squares[half].0);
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
        add_outer(&mut self.sum[rows::board(layer)..][..WIDTH], &[unpacked(board)], &total);
        add_product(&mut of_board, &total, &self.transposed[layer].board.0);
        of_board[0]
    }

    /// Hands each summary's slope to the nodes that it was made from, and on to their states.
    #[inline(always)]
    fn back_through_summaries(&mut self, layer: usize, graph: &Graph, input: &LayerInput) {
        let mut of_board = self.back_through_biases(layer, graph, &input.board);
        let (nodes, [of_own, of_around]) = (&input.nodes[..], &mut self.input_slopes);
        let (of_own, of_around) = (&of_own[..], &mut of_around[..]);
        share_out(&mut of_board, &input.board, nodes, 0..nodes.len());
        for (node, slope) in of_around.iter_mut().enumerate() {
            share_out(
                slope,
                nodes[node].around(),
                nodes,
                graph.links.of(node).iter().map(|&other| other.into()),
            );
        }
        for (node, state_slope) in self.slopes.iter_mut().enumerate() {
            let (own, mut slope) = (*nodes[node].own(), of_own[node]);
            take_share(&mut slope, &own, &input.board, &of_board);
            for &other in graph.links.of(node) {
                take_share(
                    &mut slope,
                    &own,
                    nodes[usize::from(other)].around(),
                    &of_around[usize::from(other)],
                );
            }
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
fn unpacked(&activations: &Activations) -> Row {
    let mut row = ZERO;
    for at in 0..WIDTH {
        row[at] = f32::from(activations[at]) / INPUT_ONE as f32;
    }
    row
}

/// Turns a summary's slope into the share of each of its members. Those that tie for a maximum
/// split its slope.
#[inline(always)]
fn share_out(
    slope: &mut Row,
    &summary: &Activations,
    nodes: &[NodeInput],
    members: impl ExactSizeIterator<Item = usize>,
) {
    let (weight, mut ties) = (sum_weight(members.len()), [0u8; WIDTH]);
    for member in members {
        let member = *nodes[member].own();
        for at in 0..WIDTH {
            ties[at] = ties[at].saturating_add(u8::from(member[at] == summary[at]));
        }
    }
    for at in 0..SUMMED {
        slope[at] *= if summary[at] < LARGEST_INPUT { weight } else { 0.0 };
    }
    for at in SUMMED..WIDTH {
        slope[at] /= f32::from(ties[at].max(1));
    }
}

/// Adds a member's share of a summary's slope.
#[inline(always)]
fn take_share(slope: &mut Row, &own: &Activations, &summary: &Activations, &share: &Row) {
    // With masks and one loop over all channels, since the compiler vectorises nothing plainer well.
    const COMPARED: [u8; WIDTH] = {
        let mut compared = [u8::MAX; WIDTH];
        *compared.first_chunk_mut().unwrap() = [0; SUMMED];
        compared
    };
    for at in 0..WIDTH {
        let counts = (own[at] ^ summary[at]) & COMPARED[at] == 0;
        slope[at] += f32::from_bits(share[at].to_bits() & u32::from(counts).wrapping_neg());
    }
}
