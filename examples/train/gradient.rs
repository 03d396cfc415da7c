//! Back-propagation of the cross-entropy of the policy and of the value.

use std::sync::Arc;

use game_of_y::internals::evaluation::features;
use game_of_y::internals::evaluation::graph::{KINDS, Mark};
use game_of_y::internals::evaluation::network::{
    LAYERS, Pair, Row, WIDTH, add_scaled, from_input, link_weight, multiply, pool, rectified, rows,
};
use game_of_y::internals::{Evaluator, Network, vectorised};

use crate::self_play::Lesson;

const VALUE_WEIGHT: f32 = 3.0;
const ZERO: Row = [0.0; WIDTH];

/// The mean gradient, and the mean divergence of the policy and of the value.
pub fn of_batch(
    network: &Network,
    batch: &[Arc<Lesson>],
    evaluators: &mut [Evaluator],
) -> (Vec<Row>, [f32; 2]) {
    let mut pass = Backward::new(network);
    let mut losses = [0.0; 2];
    let share = 1.0 / batch.len() as f32;
    let divergence = |target: f32, guess: f32| target * ((target + 1e-9) / (guess + 1e-9)).ln();
    for lesson in batch {
        let seen = &mut evaluators[lesson.board];
        seen.evaluate(network, &lesson.stones, lesson.mover);
        losses[0] += share
            * lesson
                .policy
                .iter()
                .zip(&seen.policy)
                .map(|(&target, &guess)| divergence(target, guess))
                .sum::<f32>();
        losses[1] +=
            share * (divergence(lesson.value, seen.value) + divergence(1.0 - lesson.value, 1.0 - seen.value));
        vectorised(
            #[inline(always)]
            || pass.add(seen, lesson, share),
        );
    }
    (pass.gradient, losses)
}

struct Backward<'a> {
    network: &'a Network,
    /// The weights with each square of each block transposed.
    transposed: Vec<Row>,
    gradient: Vec<Row>,
}

/// Adds the gradient of a matrix, given what went in and the slopes of what came out.
#[inline(always)]
fn add_outer<const N: usize>(gradient: &mut [Row], inputs: &[[f32; N]], slopes: &[Row]) {
    for (pair, sums) in gradient[..N].as_chunks_mut::<2>().0.iter_mut().enumerate() {
        let [mut first, mut second] = *sums;
        for (input, slope) in inputs.iter().zip(slopes) {
            add_scaled(&mut first, slope, input[2 * pair]);
            add_scaled(&mut second, slope, input[2 * pair + 1]);
        }
        *sums = [first, second];
    }
}

/// Adds a slope where the rectifier let the value through.
#[inline(always)]
fn add_where_positive(sum: &mut Row, slope: Row, value: Row) {
    for at in 0..WIDTH {
        sum[at] += if value[at] > 0.0 { slope[at] } else { 0.0 };
    }
}

#[inline(always)]
fn scaled(row: &Row, factor: f32) -> Row {
    let mut out = ZERO;
    add_scaled(&mut out, row, factor);
    out
}

impl<'a> Backward<'a> {
    fn new(network: &'a Network) -> Self {
        let mut transposed = network.weights().to_vec();
        let blocks = (0..LAYERS)
            .flat_map(|layer| KINDS.map(|kind| rows::layer(layer, kind)))
            .chain([rows::VALUE_BLOCK]);
        for square in blocks.flat_map(|block| [block, block + WIDTH]) {
            for at in 0..WIDTH * WIDTH {
                transposed[square + at / WIDTH][at % WIDTH] =
                    network.weights()[square + at % WIDTH][at / WIDTH];
            }
        }
        Self { network, transposed, gradient: vec![ZERO; rows::TOTAL] }
    }

    /// Goes back through a block, adding the slopes of the two halves of its inputs to `halves`.
    #[inline(always)]
    fn block(&mut self, start: usize, inputs: &[Pair], slopes: &[Row], halves: [&mut [Row]; 2]) {
        add_outer(
            &mut self.gradient[start..],
            inputs.as_flattened().as_flattened().as_chunks::<{ 2 * WIDTH }>().0,
            slopes,
        );
        for slope in slopes {
            add_scaled(&mut self.gradient[start + 2 * WIDTH], slope, 1.0);
        }
        for (half, out) in halves.into_iter().enumerate() {
            multiply(&self.transposed[start + half * WIDTH..], slopes, out);
        }
    }

    /// The slopes of the nodes' last states.
    #[inline(always)]
    fn heads(&mut self, seen: &Evaluator, lesson: &Lesson, share: f32) -> Vec<Row> {
        let (weights, pooled) = (self.network.weights(), pool(&seen.states));
        let (hidden, error) =
            (self.network.value(&pooled).1, share * VALUE_WEIGHT * (seen.value - lesson.value));
        add_scaled(&mut self.gradient[rows::VALUE], &hidden, error);
        let (mut hidden_slope, mut of_mean, mut of_top) = (ZERO, [ZERO], [ZERO]);
        add_where_positive(&mut hidden_slope, scaled(&weights[rows::VALUE], error), hidden);
        self.block(rows::VALUE_BLOCK, &[pooled], &[hidden_slope], [&mut of_mean, &mut of_top]);
        let mut slopes = vec![ZERO; seen.states.len()];
        for (node, state) in seen.states.iter().enumerate() {
            let mut slope = scaled(&of_mean[0], 1.0 / seen.states.len() as f32);
            for at in 0..WIDTH {
                slope[at] += if state[at] == pooled[1][at] { of_top[0][at] } else { 0.0 };
            }
            if seen.graph.nodes(Mark::Empty).contains(&node) {
                let error = share * (seen.policy[node] - lesson.policy[node]);
                // Tiny errors teach nothing, and turn into slow subnormal numbers.
                let error = if error.abs() < 1e-12 { 0.0 } else { error };
                add_scaled(&mut self.gradient[rows::POLICY], &rectified(state), error);
                add_scaled(&mut slope, &weights[rows::POLICY], error);
            }
            add_where_positive(&mut slopes[node], slope, *state);
        }
        slopes
    }

    #[inline(always)]
    fn add(&mut self, seen: &Evaluator, lesson: &Lesson, share: f32) {
        let graph = &seen.graph;
        let mut slopes = self.heads(seen, lesson, share);
        let mut inputs = vec![[ZERO; 2]; slopes.len()];
        for (layer, fixed_inputs) in seen.inputs.iter().enumerate().rev() {
            for (input, fixed) in inputs.iter_mut().zip(fixed_inputs) {
                *input = from_input(fixed);
            }
            let (mut of_self, mut of_sum) = (vec![ZERO; slopes.len()], vec![ZERO; slopes.len()]);
            for kind in KINDS {
                let nodes = || graph.nodes(kind);
                self.block(
                    rows::layer(layer, kind),
                    &inputs[nodes()],
                    &slopes[nodes()],
                    [&mut of_self[nodes()], &mut of_sum[nodes()]],
                );
            }
            for (node, slope) in of_sum.iter_mut().enumerate() {
                *slope = scaled(slope, link_weight(graph.links.of(node).len()));
            }
            for (node, mut slope) in of_self.into_iter().enumerate() {
                for &other in graph.links.of(node) {
                    add_scaled(&mut slope, &of_sum[usize::from(other)], 1.0);
                }
                add_where_positive(&mut slopes[node], slope, inputs[node][0]);
            }
        }
        for kind in KINDS {
            add_outer(
                &mut self.gradient[rows::measures(kind)..],
                &seen.measures[graph.nodes(kind)],
                &slopes[graph.nodes(kind)],
            );
        }
        for (node, slope) in slopes.iter().enumerate() {
            features::shapes(graph, node, |shape| {
                add_scaled(&mut self.gradient[rows::SHAPE + shape], slope, 1.0)
            });
        }
    }
}
