use std::array::from_fn;

use super::*;
use crate::y_core::Random;

/// Enough for two of the largest group that any path takes at once, and for every remainder.
const MOST_NODES: usize = 11;

fn assert_paths_agree<const N: usize>(weight: fn(&mut Random) -> i8, input: fn(&mut Random) -> u8) {
    let random = &mut Random::new(N as u64);
    let matrix = Matrix::new((0..N / 4).map(|_| Quads(from_fn(|_| from_fn(|_| weight(random))))).collect());
    let inputs: [Inputs<N>; MOST_NODES] = from_fn(|_| Inputs(from_fn(|_| input(random))));
    let mut random_sums = || Sums(from_fn(|_| random.bits() as i32 / 4));
    let (bias, start) = (random_sums(), [(); MOST_NODES].map(|()| random_sums()));
    for nodes in 0..=MOST_NODES {
        let mut expected = start;
        multiply_portably(&matrix.quads, &bias, &inputs[..nodes], &mut expected[..nodes]);
        for instructions in Instructions::available() {
            let mut outputs = start;
            instructions.multiply(&matrix, &bias, &inputs[..nodes], &mut outputs[..nodes]);
            assert_eq!(outputs, expected, "{instructions:?}, {nodes} nodes of {N} inputs");
        }
    }
}

#[test]
fn every_way_to_multiply_agrees() {
    let weights: [fn(&mut Random) -> i8; 4] = [
        |random| random.bits() as i8,
        |random| [i8::MIN, i8::MAX][random.below(2)],
        |_| i8::MIN,
        |_| i8::MAX,
    ];
    let inputs: [fn(&mut Random) -> u8; 3] = [
        |random| random.bits() as u8 & LARGEST_INPUT,
        |random| [0, LARGEST_INPUT][random.below(2)],
        |_| LARGEST_INPUT,
    ];
    for weight in weights {
        for input in inputs {
            // The network's three sizes, and the others that fill no whole number of vectors.
            assert_paths_agree::<28>(weight, input);
            assert_paths_agree::<64>(weight, input);
            assert_paths_agree::<160>(weight, input);
            assert_paths_agree::<4>(weight, input);
            assert_paths_agree::<24>(weight, input);
        }
    }
}

#[test]
fn the_first_pairs_and_the_last_wrap_round_apart() {
    // Each sum is 4 * 127 * 127 = 64,516 away from zero, which is 1,020 short of going right round.
    for (quad, expected) in [([127, 127, 0, 0], -1020), ([0, 0, -127, -127], 1020), ([127; 4], -2040)] {
        assert_every_path_gives(quad, expected);
    }
    // Each sum is half of that and fits, though the two together would not.
    assert_every_path_gives([127, 0, 127, 0], 64_516);
}

/// For two quads of these weights in every column, and the largest inputs.
fn assert_every_path_gives(quad: [i8; 4], expected: i32) {
    let (matrix, inputs) = (Matrix::new(vec![Quads([quad; COLUMNS]); 2]), [Inputs([LARGEST_INPUT; 8])]);
    for instructions in Instructions::available() {
        let mut outputs = [Sums::ZERO];
        instructions.multiply(&matrix, &Sums::ZERO, &inputs, &mut outputs);
        assert_eq!(outputs, [Sums([expected; COLUMNS])], "{instructions:?}, {quad:?}");
    }
}
