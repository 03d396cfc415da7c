//! The path for AVX2.
//!
//! The loops index plainly, since iterator adapters are not reliably inlined into a function that
//! has features.
#![allow(unsafe_code, clippy::needless_range_loop)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Inputs, Quads, Sums};

type Vectors = [__m256i; 8];

pub fn has_avx2() -> bool {
    is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")
}

#[target_feature(enable = "avx2,popcnt")]
pub fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[target_feature(enable = "avx2")]
pub fn multiply<const N: usize>(matrix: &[Quads], bias: &Sums, inputs: &[Inputs<N>], outputs: &mut [Sums]) {
    in_groups!(matrix, bias, inputs, outputs;
        5 => together::<N, 5, 2>, 2 => together::<N, 2, 4>, 1 => together::<N, 1, 8>);
}

/// The first `NODES` nodes, `PARTS` vectors of each at a time, which leaves all sums in registers.
#[inline]
#[target_feature(enable = "avx2")]
fn together<const N: usize, const NODES: usize, const PARTS: usize>(
    matrix: &[Quads],
    bias: &Sums,
    inputs: &[Inputs<N>],
    outputs: &mut [Sums],
) {
    let (matrix, inputs, outputs) = (&matrix[..N / 4], &inputs[..NODES], &mut outputs[..NODES]);
    // SAFETY: every type that is transmuted here is 256 aligned bytes of plain integers, for which
    // each bit pattern is valid.
    let bias = unsafe { transmute::<&Sums, &Vectors>(bias) };
    for first in (0..8).step_by(PARTS) {
        let mut halves = [[_mm256_setzero_si256(); PARTS]; NODES];
        for at in 0..N / 4 {
            // SAFETY: as above.
            let weights = unsafe { transmute::<&Quads, &Vectors>(&matrix[at]) };
            for node in 0..NODES {
                let four = _mm256_set1_epi32(inputs[node].quad(at));
                for part in 0..PARTS {
                    let pairs = _mm256_maddubs_epi16(four, weights[first + part]);
                    halves[node][part] = _mm256_add_epi16(halves[node][part], pairs);
                }
            }
        }
        for node in 0..NODES {
            // SAFETY: as above.
            let output = unsafe { transmute::<&mut Sums, &mut Vectors>(&mut outputs[node]) };
            for part in 0..PARTS {
                let sum = _mm256_madd_epi16(halves[node][part], _mm256_set1_epi16(1));
                let start = _mm256_add_epi32(output[first + part], bias[first + part]);
                output[first + part] = _mm256_add_epi32(start, sum);
            }
        }
    }
}
