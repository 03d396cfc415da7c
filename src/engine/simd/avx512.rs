//! The path for AVX-512, whose dot products multiply and add a whole quad in one instruction.
//!
//! A dot product over a quad would mix the two sums that must wrap round apart. So inputs and weights
//! are regrouped: one dot product takes the first pairs of two quads, and another their last pairs.
//! These sums have 32 bits, and their low 16 are what the other paths keep.
#![allow(unsafe_code, clippy::needless_range_loop)]

use std::arch::x86_64::*;
use std::array::from_fn;
use std::mem::transmute;

use super::{COLUMNS, Inputs, Quads, Sums};

const VECTORS: usize = 4;
type Vectors = [__m512i; VECTORS];
const VECTOR_BYTES: usize = size_of::<__m512i>();
/// The room for a node's regrouped inputs, since an array's length cannot be worked out from `N`.
const MOST_INPUTS: usize = VECTORS * VECTOR_BYTES;

/// The first processors with AVX-512 slow down to use it. They lack the last of these features.
pub fn has_avx512() -> bool {
    is_x86_feature_detected!("avx512f")
        && is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512dq")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vnni")
        && is_x86_feature_detected!("popcnt")
        && is_x86_feature_detected!("avx512vpopcntdq")
}

#[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq,popcnt")]
pub fn with_avx512<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// For each two quads, their first pairs and their last pairs. A quad that is left over is joined with zeros.
pub fn regroup_weights(matrix: &[Quads]) -> Vec<[Quads; 2]> {
    let regroup = |two: &[Quads]| {
        let (Quads(early), Quads(late)) = (&two[0], two.get(1).unwrap_or(&Quads([[0; 4]; COLUMNS])));
        [0, 2].map(|pair| {
            Quads(from_fn(|at| [early[at][pair], early[at][pair + 1], late[at][pair], late[at][pair + 1]]))
        })
    };
    matrix.chunks(2).map(regroup).collect()
}

/// The inputs in the order of [`regroup_weights`], as words.
#[inline]
#[target_feature(enable = "avx512bw")]
fn regroup_inputs<const N: usize>(Inputs(input): &Inputs<N>) -> [i32; MOST_INPUTS / 4] {
    const { assert!(N <= MOST_INPUTS, "raise MOST_INPUTS") };
    let order = _mm512_set4_epi32(0x0f0e_0b0a, 0x0d0c_0908, 0x0706_0302, 0x0504_0100);
    let mut vectors = [_mm512_setzero_si512(); VECTORS];
    for part in 0..N.div_ceil(VECTOR_BYTES) {
        let rest = &input[part * VECTOR_BYTES..];
        let mask = u64::MAX >> VECTOR_BYTES.saturating_sub(rest.len());
        // SAFETY: the mask lets the load read only the bytes of `rest`, and it needs no alignment.
        let bytes = unsafe { _mm512_maskz_loadu_epi8(mask, rest.as_ptr().cast()) };
        vectors[part] = _mm512_shuffle_epi8(bytes, order);
    }
    // SAFETY: both types are 256 bytes of plain integers, for which each bit pattern is valid.
    unsafe { transmute(vectors) }
}

/// The matrix must come from [`regroup_weights`].
#[target_feature(enable = "avx512bw,avx512vnni")]
pub fn multiply<const N: usize>(
    matrix: &[[Quads; 2]],
    bias: &Sums,
    inputs: &[Inputs<N>],
    outputs: &mut [Sums],
) {
    in_groups!(matrix, bias, inputs, outputs;
        3 => together::<N, 3>, 2 => together::<N, 2>, 1 => together::<N, 1>);
}

/// The first `NODES` nodes, all of whose sums stay in registers.
#[inline]
#[target_feature(enable = "avx512bw,avx512vnni")]
fn together<const N: usize, const NODES: usize>(
    matrix: &[[Quads; 2]],
    bias: &Sums,
    inputs: &[Inputs<N>],
    outputs: &mut [Sums],
) {
    let (matrix, inputs, outputs) = (&matrix[..N.div_ceil(8)], &inputs[..NODES], &mut outputs[..NODES]);
    let mut words = [[0; MOST_INPUTS / 4]; NODES];
    for node in 0..NODES {
        words[node] = regroup_inputs(&inputs[node]);
    }
    let mut halves = [[[_mm512_setzero_si512(); VECTORS]; 2]; NODES];
    for at in 0..N.div_ceil(8) {
        for half in 0..2 {
            // SAFETY: every type that is transmuted here is 256 aligned bytes of plain integers, for
            // which each bit pattern is valid.
            let weights = unsafe { transmute::<&Quads, &Vectors>(&matrix[at][half]) };
            for node in 0..NODES {
                let (four, sums) = (_mm512_set1_epi32(words[node][2 * at + half]), &mut halves[node][half]);
                for part in 0..VECTORS {
                    sums[part] = _mm512_dpbusd_epi32(sums[part], four, weights[part]);
                }
            }
        }
    }
    // As two numbers of 16 bits this is 1 and 0, so a dot product with it adds just a sum's low half.
    let low_half = _mm512_set1_epi32(1);
    for node in 0..NODES {
        // SAFETY: as above.
        let (bias, output) = unsafe {
            (transmute::<&Sums, &Vectors>(bias), transmute::<&mut Sums, &mut Vectors>(&mut outputs[node]))
        };
        for part in 0..VECTORS {
            let mut sum = _mm512_add_epi32(output[part], bias[part]);
            for half in 0..2 {
                sum = _mm512_dpwssd_epi32(sum, halves[node][half][part], low_half);
            }
            output[part] = sum;
        }
    }
}
