//! Products of matrices, which are most of the time that learning takes.

use std::array::from_fn;
use std::ops::{Deref, DerefMut};

use game_of_y::internals::Instructions;
use game_of_y::internals::evaluation::weights::{Row, WIDTH};

pub const ZERO: Row = [0.0; WIDTH];

/// Rows that start on a line of the cache. In a plain `Vec`, each vector load would straddle two.
#[derive(Default)]
pub struct Rows {
    numbers: Vec<f32>,
    count: usize,
}

impl Rows {
    const LINE_BYTES: usize = 64;

    pub fn zeros(count: usize) -> Self {
        let mut rows = Self::default();
        rows.reset(count);
        rows
    }

    /// Makes it so many rows of zeros.
    pub fn reset(&mut self, count: usize) {
        self.numbers.clear();
        self.numbers.resize((count + 1) * WIDTH, 0.0);
        self.count = count;
    }

    fn start(&self) -> usize {
        self.numbers.as_ptr().addr().wrapping_neg() % Self::LINE_BYTES / size_of::<f32>()
    }
}

impl Deref for Rows {
    type Target = [Row];

    #[inline(always)]
    fn deref(&self) -> &[Row] {
        &self.numbers[self.start()..].as_chunks().0[..self.count]
    }
}

impl DerefMut for Rows {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [Row] {
        let start = self.start();
        &mut self.numbers[start..].as_chunks_mut().0[..self.count]
    }
}

/// Of at most [`WIDTH`] rows. Those that are missing count as zeros.
pub fn transposed(rows: &[Row]) -> [Row; WIDTH] {
    from_fn(|row| from_fn(|column| rows.get(column).map_or(0.0, |there| there[row])))
}

/// Adds `rows` times `square` to `sums`.
pub fn add_product(sums: &mut [Row], rows: &[Row], square: &[Row; WIDTH]) {
    accumulate(&mut sums[..rows.len()], |row, step| rows[row][step % WIDTH], square);
}

/// Adds the transpose of `left` times `right` to `sums`. With a matrix's inputs and the slopes of
/// its outputs, that is its gradient.
pub fn add_outer(sums: &mut [Row], left: &[Row], right: &[Row]) {
    let left = &left[..right.len()];
    accumulate(sums, |row, step| left[step][row % WIDTH], right);
}

/// Adds to each row of `sums`, for each step, `left(row, step)` times `right[step]`.
#[inline(always)]
fn accumulate(sums: &mut [Row], left: impl Fn(usize, usize) -> f32, right: &[Row]) {
    Instructions::fastest().run(
        #[inline(always)]
        || {
            let mut done = 0;
            while sums.len() - done >= 5 {
                accumulate_tiles::<5, 16>(sums, done, &left, right);
                done += 5;
            }
            while sums.len() - done >= 2 {
                accumulate_tiles::<2, 32>(sums, done, &left, right);
                done += 2;
            }
            if done < sums.len() {
                accumulate_tiles::<1, WIDTH>(sums, done, &left, right);
            }
        },
    );
}

/// Does `ROWS` rows from `first` on, in tiles that are small enough to stay in registers.
#[inline(always)]
#[allow(clippy::needless_range_loop, reason = "plain loops are what the compiler unrolls")]
fn accumulate_tiles<const ROWS: usize, const COLUMNS: usize>(
    sums: &mut [Row],
    first: usize,
    left: &impl Fn(usize, usize) -> f32,
    right: &[Row],
) {
    for part in 0..WIDTH / COLUMNS {
        let mut tile = [[0.0; COLUMNS]; ROWS];
        for step in 0..right.len() {
            let numbers: [f32; COLUMNS] = right[step].as_chunks().0[part];
            for row in 0..ROWS {
                let factor = left(first + row, step);
                for at in 0..COLUMNS {
                    tile[row][at] += factor * numbers[at];
                }
            }
        }
        for row in 0..ROWS {
            for at in 0..COLUMNS {
                sums[first + row][part * COLUMNS + at] += tile[row][at];
            }
        }
    }
}
