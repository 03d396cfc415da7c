//! The paths for 64-bit Arm: plain NEON, and NEON with dot products.
//!
//! Both take the inputs for signed bytes, which [`super::LARGEST_INPUT`] allows. The loops index
//! plainly, since iterator adapters are not reliably inlined into a function that has features.
#![allow(unsafe_code, clippy::needless_range_loop)]

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};
use std::mem::transmute;

use super::{COLUMNS, Inputs, Quads, Sums};

/// A vector holds the weights, or the sums, of four columns.
const VECTORS: usize = COLUMNS / 4;

pub fn has_neon() -> bool {
    is_aarch64_feature_detected!("neon")
}

pub fn has_dot_products() -> bool {
    has_neon() && is_aarch64_feature_detected!("dotprod")
}

#[inline(always)]
fn vectors_of(quads: &Quads) -> &[int8x16_t; VECTORS] {
    // SAFETY: both types are 256 bytes of plain integers, and `Quads` is the more strictly aligned.
    unsafe { transmute(quads) }
}

/// Adds the bias and both sums of 16 bits to four columns, whose sums lie side by side in `halves`.
#[inline]
#[target_feature(enable = "neon")]
fn add_halves(output: &mut Sums, bias: &Sums, vector: usize, halves: int16x8_t) {
    // SAFETY: both types are 256 bytes of plain integers, for which each bit pattern is valid, and
    // `Sums` is the more strictly aligned.
    let output = unsafe { transmute::<&mut Sums, &mut [int32x4_t; VECTORS]>(output) };
    // SAFETY: as above.
    let bias = unsafe { transmute::<&Sums, &[int32x4_t; VECTORS]>(bias) };
    output[vector] = vpadalq_s16(vaddq_s32(output[vector], bias[vector]), halves);
}

#[target_feature(enable = "neon")]
pub fn multiply_neon<const N: usize>(
    matrix: &[Quads],
    bias: &Sums,
    inputs: &[Inputs<N>],
    outputs: &mut [Sums],
) {
    in_groups!(matrix, bias, inputs, outputs; 3 => neon_together::<N, 3, 4>, 1 => neon_together::<N, 1, 8>);
}

/// The first `NODES` nodes, `PARTS` vectors of each at a time, which leaves all sums in registers.
///
/// Each of a quad's four products has a sum of its own. Sums that wrap round may be added in any
/// order, so joining them in pairs at the end gives the two that the other paths keep.
#[inline]
#[target_feature(enable = "neon")]
fn neon_together<const N: usize, const NODES: usize, const PARTS: usize>(
    matrix: &[Quads],
    bias: &Sums,
    inputs: &[Inputs<N>],
    outputs: &mut [Sums],
) {
    let (matrix, inputs, outputs) = (&matrix[..N / 4], &inputs[..NODES], &mut outputs[..NODES]);
    for group in 0..VECTORS / PARTS {
        let first = group * PARTS;
        let mut sums = [[[vdupq_n_s16(0); 2]; PARTS]; NODES];
        for at in 0..N / 4 {
            let weights = vectors_of(&matrix[at]);
            for node in 0..NODES {
                let four = vreinterpretq_s8_s32(vdupq_n_s32(inputs[node].quad(at)));
                for part in 0..PARTS {
                    let ([low, high], weights) = (sums[node][part], weights[first + part]);
                    sums[node][part] = [
                        vmlal_s8(low, vget_low_s8(weights), vget_low_s8(four)),
                        vmlal_high_s8(high, weights, four),
                    ];
                }
            }
        }
        for node in 0..NODES {
            for part in 0..PARTS {
                let [low, high] = sums[node][part];
                add_halves(&mut outputs[node], bias, first + part, vpaddq_s16(low, high));
            }
        }
    }
}

/// The inputs in one vector, which the dot products take in one step.
const STEP: usize = 16;
/// The room for a node's regrouped inputs, since an array's length cannot be worked out from `N`.
const MOST_STEPS: usize = 16;

#[target_feature(enable = "neon,dotprod")]
pub fn multiply_dot_products<const N: usize>(
    matrix: &[Quads],
    bias: &Sums,
    inputs: &[Inputs<N>],
    outputs: &mut [Sums],
) {
    in_groups!(matrix, bias, inputs, outputs;
        5 => dot_together::<N, 5, 2>, 2 => dot_together::<N, 2, 4>, 1 => dot_together::<N, 1, 4>);
}

/// Like [`neon_together`], with twice the products to an instruction.
///
/// A dot product over a whole quad would mix the two sums that must wrap round apart. So inputs and
/// weights are regrouped: one dot product takes the first pairs of two quads, and another their last
/// pairs. These sums have 32 bits, and their low 16 are what the other paths keep.
#[inline]
#[target_feature(enable = "neon,dotprod")]
fn dot_together<const N: usize, const NODES: usize, const PARTS: usize>(
    matrix: &[Quads],
    bias: &Sums,
    inputs: &[Inputs<N>],
    outputs: &mut [Sums],
) {
    const { assert!(N <= STEP * MOST_STEPS, "raise MOST_STEPS") };
    let (matrix, inputs, outputs) = (&matrix[..N / 4], &inputs[..NODES], &mut outputs[..NODES]);
    let mut regrouped = [[vdupq_n_s8(0); NODES]; MOST_STEPS];
    for step in 0..N.div_ceil(STEP) {
        for node in 0..NODES {
            regrouped[step][node] = regroup_inputs(&inputs[node], step);
        }
    }
    for group in 0..VECTORS / PARTS {
        let first = group * PARTS;
        let mut sums = [[[vdupq_n_s32(0); 2]; PARTS]; NODES];
        for step in 0..N.div_ceil(STEP) {
            // Past the matrix's end the inputs are zero, so any weights will do.
            let rows = |quad: usize| vectors_of(&matrix[(4 * step + quad).min(N / 4 - 1)]);
            for part in 0..PARTS {
                let early = regroup_weights(rows(0)[first + part], rows(1)[first + part]);
                for node in 0..NODES {
                    let ([firsts, lasts], input) = (sums[node][part], regrouped[step][node]);
                    sums[node][part] = [dot::<0>(firsts, early[0], input), dot::<1>(lasts, early[1], input)];
                }
                let late = regroup_weights(rows(2)[first + part], rows(3)[first + part]);
                for node in 0..NODES {
                    let ([firsts, lasts], input) = (sums[node][part], regrouped[step][node]);
                    sums[node][part] = [dot::<2>(firsts, late[0], input), dot::<3>(lasts, late[1], input)];
                }
            }
        }
        for node in 0..NODES {
            for part in 0..PARTS {
                let [firsts, lasts] = sums[node][part];
                let halves = vtrn1q_s16(vreinterpretq_s16_s32(firsts), vreinterpretq_s16_s32(lasts));
                add_halves(&mut outputs[node], bias, first + part, halves);
            }
        }
    }
}

/// One step's inputs, filled up with zeros. Of each two quads, the first pairs come before the last.
#[inline]
#[target_feature(enable = "neon")]
fn regroup_inputs<const N: usize>(Inputs(input): &Inputs<N>, step: usize) -> int8x16_t {
    const ORDER: [u8; STEP] = [0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15];
    let (whole_steps, rest) = input.as_chunks::<STEP>();
    let mut padded = [0; STEP];
    padded[..rest.len()].copy_from_slice(rest);
    let bytes = whole_steps.get(step).unwrap_or(&padded);
    // SAFETY: each load reads the 16 bytes of an array, and needs no alignment.
    let (bytes, order) = unsafe { (vld1q_u8(bytes.as_ptr()), vld1q_u8(ORDER.as_ptr())) };
    vreinterpretq_s8_u8(vqtbl1q_u8(bytes, order))
}

/// For each of four columns, the first pairs of two quads, and then their last pairs.
#[inline]
#[target_feature(enable = "neon")]
fn regroup_weights(quads: int8x16_t, next_quads: int8x16_t) -> [int8x16_t; 2] {
    let (pairs, next_pairs) = (vreinterpretq_s16_s8(quads), vreinterpretq_s16_s8(next_quads));
    [vreinterpretq_s8_s16(vtrn1q_s16(pairs, next_pairs)), vreinterpretq_s8_s16(vtrn2q_s16(pairs, next_pairs))]
}

/// Adds to each sum the dot product of its four weights with the four inputs in word `WORD`. This is
/// `vdotq_laneq_s32`, which is not stable in the oldest Rust that the crate supports.
#[inline]
#[target_feature(enable = "neon,dotprod")]
fn dot<const WORD: usize>(mut sums: int32x4_t, weights: int8x16_t, inputs: int8x16_t) -> int32x4_t {
    // SAFETY: this function's features include the instruction, which touches only these registers.
    unsafe {
        asm!(
            "sdot {sums:v}.4s, {weights:v}.16b, {inputs:v}.4b[{word}]",
            sums = inout(vreg) sums,
            weights = in(vreg) weights,
            inputs = in(vreg) inputs,
            word = const WORD,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}
