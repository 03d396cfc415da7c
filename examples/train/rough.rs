//! Products in bytes, by the engine's own instructions. They are out by about a fiftieth, which is
//! nothing beside the noise of a batch, and take a fraction of the time of floats.

use game_of_y::internals::evaluation::features::MIDDLE;
use game_of_y::internals::evaluation::network::{Block, rounded};
use game_of_y::internals::evaluation::weights::{Row, WEIGHT_ONE, WIDTH};
use game_of_y::internals::{Inputs, Instructions, LARGEST_INPUT, Sums};

/// Rows that are each rounded on a scale of their own.
#[derive(Default)]
pub struct RoughRows {
    /// With [`MIDDLE`] for zero.
    bytes: Vec<Inputs<WIDTH>>,
    /// By row: what one step of a byte stands for.
    steps: Vec<f32>,
    sums: Vec<Sums>,
}

impl RoughRows {
    #[inline(always)]
    pub fn set(&mut self, rows: &[Row]) {
        self.bytes.resize(rows.len(), Inputs([0; WIDTH]));
        self.steps.resize(rows.len(), 0.0);
        for (node, &row) in rows.iter().enumerate() {
            // The bits of positive floats are ordered as the floats are, and vectorise better.
            let mut largest = 1e-12f32.to_bits();
            for number in row {
                largest = largest.max(number.abs().to_bits());
            }
            let step = f32::from_bits(largest) / f32::from(LARGEST_INPUT - MIDDLE);
            let (mut bytes, per_step) = ([0; WIDTH], step.recip());
            for at in 0..WIDTH {
                bytes[at] =
                    (rounded(row[at] * per_step) + i32::from(MIDDLE)).clamp(0, LARGEST_INPUT.into()) as u8;
            }
            (self.bytes[node], self.steps[node]) = (Inputs(bytes), step);
        }
    }

    /// Sets `products` to the rows times a square matrix, which must be [`Block::centred`].
    #[inline(always)]
    pub fn multiply(&mut self, block: &Block, products: &mut [Row]) {
        self.sums.clear();
        self.sums.resize(self.bytes.len(), Sums::ZERO);
        Instructions::fastest().multiply(&block.matrix, &block.bias, &self.bytes, &mut self.sums);
        for (node, product) in products.iter_mut().enumerate() {
            let (Sums(sums), scale) = (self.sums[node], self.steps[node] / WEIGHT_ONE as f32);
            for at in 0..WIDTH {
                product[at] = sums[at] as f32 * scale;
            }
        }
    }
}
