//! Chooses vector instructions at run time. The portable path gives the same bits: it is the
//! same integer arithmetic, and neither path fuses a multiply with an add.

/// Runs `work` with the widest vectors that this processor has. Only code that is inlined into
/// `work` gains, so mark the closure and what it calls `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            // SAFETY: the processor has just reported both features that the function is compiled for.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}

/// For two neighbouring inputs, their weights towards each of 32 outputs.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct WeightPairs(pub [[i16; 2]; 32]);

/// Adds to each output its 64 inputs times a matrix. This is most of the engine's time, and the
/// one place where the compiler does not find the right instruction by itself.
#[allow(unsafe_code)]
pub fn multiply(matrix: &[WeightPairs; 32], inputs: &[[i16; 64]], outputs: &mut [[i32; 32]]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has just reported the feature that the function is compiled for.
        return unsafe { avx2::multiply(matrix, inputs, outputs) };
    }
    multiply_portably(matrix, inputs, outputs);
}

fn multiply_portably(matrix: &[WeightPairs; 32], inputs: &[[i16; 64]], outputs: &mut [[i32; 32]]) {
    for (input, output) in inputs.iter().zip(outputs) {
        for (WeightPairs(row), &[a, b]) in matrix.iter().zip(input.as_chunks().0) {
            for (sum, &[for_a, for_b]) in output.iter_mut().zip(row) {
                *sum = sum
                    .wrapping_add(i32::from(a) * i32::from(for_a))
                    .wrapping_add(i32::from(b) * i32::from(for_b));
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::{__m256i, _mm256_add_epi32, _mm256_madd_epi16, _mm256_set1_epi32};
    use std::mem::transmute;

    use super::WeightPairs;

    #[target_feature(enable = "avx2")]
    pub fn multiply(matrix: &[WeightPairs; 32], inputs: &[[i16; 64]], outputs: &mut [[i32; 32]]) {
        // Two at a time, so that each row of the matrix is loaded half as often.
        let ((input_pairs, last_input), (output_pairs, last_output)) =
            (inputs.as_chunks::<2>(), outputs.as_chunks_mut());
        for (inputs, outputs) in input_pairs.iter().zip(output_pairs) {
            together(matrix, inputs, outputs);
        }
        for (input, output) in last_input.as_chunks::<1>().0.iter().zip(last_output.as_chunks_mut().0) {
            together(matrix, input, output);
        }
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn together<const N: usize>(
        matrix: &[WeightPairs; 32],
        inputs: &[[i16; 64]; N],
        outputs: &mut [[i32; 32]; N],
    ) {
        let mut sums = [[_mm256_set1_epi32(0); 4]; N];
        // Plain indexing: iterator adapters are not reliably inlined into a function with features.
        for node in 0..N {
            // SAFETY: both types are 128 bytes of plain integers, for which every bit pattern is valid.
            sums[node] = unsafe { transmute::<[i32; 32], [__m256i; 4]>(outputs[node]) };
        }
        for at in 0..32 {
            // SAFETY: as above.
            let row = unsafe { transmute::<[[i16; 2]; 32], [__m256i; 4]>(matrix[at].0) };
            for node in 0..N {
                let pair = _mm256_set1_epi32(
                    i32::from(inputs[node][2 * at] as u16) | i32::from(inputs[node][2 * at + 1]) << 16,
                );
                for part in 0..4 {
                    sums[node][part] = _mm256_add_epi32(sums[node][part], _mm256_madd_epi16(pair, row[part]));
                }
            }
        }
        for node in 0..N {
            // SAFETY: as above.
            outputs[node] = unsafe { transmute::<[__m256i; 4], [i32; 32]>(sums[node]) };
        }
    }
}

#[test]
fn both_ways_to_multiply_agree() {
    let mut random = crate::y_core::Random::new(1);
    let matrix =
        [(); 32].map(|()| WeightPairs([(); 32].map(|()| [random.bits() as i16, random.bits() as i16])));
    let inputs = [(); 5].map(|()| [(); 64].map(|()| random.bits() as i16));
    let (mut chosen, mut portable) = ([[7; 32]; 5], [[7; 32]; 5]);
    multiply(&matrix, &inputs, &mut chosen);
    multiply_portably(&matrix, &inputs, &mut portable);
    assert_eq!(chosen, portable);
}
