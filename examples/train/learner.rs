//! The weights while they learn, and the checkpoint that holds them between runs.
//!
//! The layers' matrices move by Muon, which evens out the gradient's singular values and so learns
//! more from each position than Adam does. Adam moves the rest.

use anyhow::{Result, ensure};
use game_of_y::internals::evaluation::network::add_scaled;
use game_of_y::internals::evaluation::weights::{Row, WIDTH, matrices, rows};
use game_of_y::internals::{Instructions, Random};

use crate::gradient::TRAINED_ROWS;
use crate::matrices::{ZERO, add_outer, add_product};

const MOMENTUM: f32 = 0.9;
const DECAY: f32 = 0.05;
/// The steps that the running average of the weights reaches back over.
const AVERAGED_STEPS: f32 = 150.0;
const WARM_UP_STEPS: f32 = 60.0;
/// The engine stores a matrix in bytes, which hold no more than this.
const LARGEST_IN_MATRIX: f32 = 0.99;

pub struct Learner {
    pub weights: Vec<Row>,
    /// The average is free of the last steps' noise, so it is what plays.
    pub average: Vec<Row>,
    /// Running means of the gradient and of its square.
    momentum: Vec<Row>,
    squares: Vec<Row>,
    pub steps: u32,
}

/// The heads start at zero, so the first games are played on the playouts' own opinion.
pub fn random_weights(random: &mut Random) -> Vec<Row> {
    let mut weights = vec![ZERO; rows::TOTAL];
    for (index, row) in weights.iter_mut().enumerate() {
        let spread = match index {
            rows::POLICY | rows::VALUE => 0.0,
            _ if index < rows::board(0) => 0.12,
            _ => 0.05,
        };
        row.fill_with(|| spread * (2.0 * random.fraction() as f32 - 1.0));
    }
    weights
}

impl Learner {
    /// Heads that the weights lack start at zero.
    pub fn new(mut weights: Vec<Row>) -> Self {
        weights.resize(TRAINED_ROWS, ZERO);
        let zeros = vec![ZERO; TRAINED_ROWS];
        Self { average: weights.clone(), weights, momentum: zeros.clone(), squares: zeros, steps: 0 }
    }

    pub fn step(&mut self, gradient: &[Row], rate: f32) {
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        let mut moves = self.adam_moves(gradient);
        for matrix in matrices() {
            // Nesterov's momentum, which counts the newest gradient twice.
            for row in matrix.clone() {
                moves[row] = ZERO;
                add_scaled(&mut moves[row], &self.momentum[row], MOMENTUM);
                add_scaled(&mut moves[row], &gradient[row], 1.0 - MOMENTUM);
            }
            orthogonalise(&mut moves[matrix]);
        }
        for (weight, change) in self.weights.as_flattened_mut().iter_mut().zip(moves.as_flattened()) {
            *weight -= rate * (change + DECAY * *weight);
        }
        for matrix in matrices() {
            for weight in self.weights[matrix].as_flattened_mut() {
                *weight = weight.clamp(-LARGEST_IN_MATRIX, LARGEST_IN_MATRIX);
            }
        }
        let share = 1.0 / AVERAGED_STEPS.min(1.0 + self.steps as f32 / 4.0);
        for (average, weight) in self.average.as_flattened_mut().iter_mut().zip(self.weights.as_flattened()) {
            *average += share * (weight - *average);
        }
    }

    fn adam_moves(&mut self, gradient: &[Row]) -> Vec<Row> {
        let mut moves = gradient.to_vec();
        let means = self.momentum.as_flattened_mut().iter_mut().zip(self.squares.as_flattened_mut());
        for (change, (mean, square)) in moves.as_flattened_mut().iter_mut().zip(means) {
            // The small constants keep unused weights' means clear of slow subnormal numbers.
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * *change + 1e-15;
            *square = 0.99 * *square + 0.01 * *change * *change + 1e-15;
            *change = *mean / (square.sqrt() + 1e-4);
        }
        moves
    }

    /// The steps, then each table as 32-bit floats, all little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.steps.to_le_bytes().to_vec();
        for table in [&self.weights, &self.average, &self.momentum, &self.squares] {
            bytes.extend(table.as_flattened().iter().flat_map(|number| number.to_le_bytes()));
        }
        bytes
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let expected = size_of::<u32>() + 4 * TRAINED_ROWS * size_of::<Row>();
        ensure!(
            bytes.len() == expected,
            "a checkpoint of this network takes {expected} bytes, not {}",
            bytes.len()
        );
        let words = bytes.as_chunks().0;
        let all: Vec<Row> = words[1..].as_chunks().0.iter().map(|row| row.map(f32::from_le_bytes)).collect();
        let [weights, average, momentum, squares] =
            [0, 1, 2, 3].map(|table| all[table * TRAINED_ROWS..][..TRAINED_ROWS].to_vec());
        Ok(Self { weights, average, momentum, squares, steps: u32::from_le_bytes(words[0]) })
    }
}

/// Brings every singular value of a matrix near to one size, by Newton and Schulz's iteration with
/// Muon's coefficients. The result is about as large as a step of Adam.
fn orthogonalise(matrix: &mut [Row]) {
    const COEFFICIENTS: [f32; 3] = [3.4445, -4.7750, 2.0315];
    let scale = |matrix: &mut [Row], factor: f32| {
        Instructions::fastest().run(
            #[inline(always)]
            || matrix.as_flattened_mut().iter_mut().for_each(|number| *number *= factor),
        );
    };
    let norm = matrix.as_flattened().iter().map(|number| number * number).sum::<f32>().sqrt();
    scale(matrix, 1.0 / (norm + 1e-7));
    let [a, b, c] = COEFFICIENTS;
    for _ in 0..5 {
        // X becomes aX + X(bG + cG²), where G is the transpose of X times X.
        let mut gram = [ZERO; WIDTH];
        add_outer(&mut gram, matrix, matrix);
        let mut polynomial = gram;
        scale(&mut polynomial, b / c);
        add_product(&mut polynomial, &gram, &gram);
        scale(&mut polynomial, c);
        let before = matrix.to_vec();
        scale(matrix, a);
        add_product(matrix, &before, &polynomial);
    }
    scale(matrix, 0.2 * (matrix.len().max(WIDTH) as f32).sqrt());
}
