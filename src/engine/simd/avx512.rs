//! The path for AVX-512. It adds as AVX2 does, in vectors twice as wide and with twice the registers.
#![allow(unsafe_code, clippy::needless_range_loop)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Inputs, Quads, Sums};

const VECTORS: usize = 4;
type Vectors = [__m512i; VECTORS];

/// The first processors with AVX-512 slow down to use it. They lack the last of these features.
pub fn has_avx512() -> bool {
    is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("avx512vpopcntdq")
}

#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq,popcnt")]
pub fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[target_feature(enable = "avx512bw")]
pub fn multiply<const N: usize>(matrix: &[Quads], bias: &Sums, inputs: &[Inputs<N>], outputs: &mut [Sums]) {
    in_groups!(matrix, bias, inputs, outputs;
        5 => together::<N, 5>, 2 => together::<N, 2>, 1 => together::<N, 1>);
}

/// The first `NODES` nodes, all of whose sums stay in registers.
#[inline]
#[target_feature(enable = "avx512bw")]
fn together<const N: usize, const NODES: usize>(
    matrix: &[Quads],
    bias: &Sums,
    inputs: &[Inputs<N>],
    outputs: &mut [Sums],
) {
    let (matrix, inputs, outputs) = (&matrix[..N / 4], &inputs[..NODES], &mut outputs[..NODES]);
    let mut halves = [[_mm512_setzero_si512(); VECTORS]; NODES];
    for at in 0..N / 4 {
        // SAFETY: every type that is transmuted here is 256 aligned bytes of plain integers, for which
        // each bit pattern is valid.
        let weights = unsafe { transmute::<&Quads, &Vectors>(&matrix[at]) };
        for node in 0..NODES {
            let four = _mm512_set1_epi32(inputs[node].quad(at));
            for part in 0..VECTORS {
                halves[node][part] =
                    _mm512_add_epi16(halves[node][part], _mm512_maddubs_epi16(four, weights[part]));
            }
        }
    }
    for node in 0..NODES {
        // SAFETY: as above.
        let (bias, output) = unsafe {
            (transmute::<&Sums, &Vectors>(bias), transmute::<&mut Sums, &mut Vectors>(&mut outputs[node]))
        };
        for part in 0..VECTORS {
            let sum = _mm512_madd_epi16(halves[node][part], _mm512_set1_epi16(1));
            output[part] = _mm512_add_epi32(_mm512_add_epi32(output[part], bias[part]), sum);
        }
    }
}
