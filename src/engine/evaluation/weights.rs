//! The network's weights as plain numbers: where each part lies, and the file that holds them.

use std::fmt;

use super::features::{MEASURES, SHAPES};
use crate::engine::simd;

/// The channels of a node's state.
pub const WIDTH: usize = simd::COLUMNS;
pub const LAYERS: usize = 10;

/// What stands for 1 in an activation or a measure, in a matrix, and in a state.
pub const INPUT_ONE: i32 = 32;
pub const WEIGHT_ONE: i32 = 128;
pub const STATE_ONE: i32 = INPUT_ONE * WEIGHT_ONE;

/// A number for each channel. A matrix has a row for each of its inputs.
pub type Row = [f32; WIDTH];

/// Where each part of the weights starts, in rows.
///
/// ```text
/// shapes | measures, by kind | layer 0 | layer 1 | ... | policy | value's block | value
///                             /         \
///                 board's matrix | a block for each kind
/// ```
///
/// A block is a matrix for two rows of input, and then its bias.
pub mod rows {
    use super::{LAYERS, MEASURES, SHAPES, WIDTH};
    use crate::engine::evaluation::graph::{KINDS, Kind};

    /// From the start of a block.
    pub const BIAS: usize = 2 * WIDTH;
    const BLOCK: usize = BIAS + 1;

    pub const SHAPE: usize = 0;
    pub const POLICY: usize = board(LAYERS);
    pub const VALUE_BLOCK: usize = POLICY + 1;
    pub const VALUE: usize = VALUE_BLOCK + BLOCK;
    pub const TOTAL: usize = VALUE + 1;

    pub const fn measures(kind: Kind) -> usize {
        SHAPES + kind.number() * MEASURES
    }

    pub const fn board(layer: usize) -> usize {
        SHAPES + KINDS.len() * MEASURES + layer * (WIDTH + KINDS.len() * BLOCK)
    }

    pub const fn block(layer: usize, kind: Kind) -> usize {
        board(layer) + WIDTH + kind.number() * BLOCK
    }
}

/// A file starts with these bytes and its [`Shape`]. The weights follow, row by row. Every number
/// has 16 bits, little-endian.
const MAGIC: &[u8; 4] = b"Ynet";
/// A stored weight counts in parts of this.
const STORED_ONE: f32 = 4096.0;

/// The version of the design, then its channels, layers, measures and shapes.
type Shape = [u16; 5];
const SHAPE: Shape = [1, WIDTH as u16, LAYERS as u16, MEASURES as u16, SHAPES as u16];
const FILE_BYTES: usize = MAGIC.len() + size_of::<Shape>() + 2 * WIDTH * rows::TOTAL;

/// Why a file does not hold weights for this network.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WeightsError {
    NoHeader,
    Shape(Shape),
    /// The file's length in bytes.
    Length(usize),
}

impl fmt::Display for WeightsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let describe = |[version, width, layers, measures, shapes]: Shape| {
            format!(
                "{layers} layers of {width} channels, {measures} measures and {shapes} shapes (version {version})"
            )
        };
        match *self {
            Self::NoHeader => f.write_str("this is not a file of weights: it has no header"),
            Self::Shape(shape) => {
                write!(f, "the weights are for {}, not {}", describe(shape), describe(SHAPE))
            }
            Self::Length(bytes) => write!(f, "the weights take {bytes} bytes, not {FILE_BYTES}"),
        }
    }
}

impl std::error::Error for WeightsError {}

/// Returns [`rows::TOTAL`] rows.
pub fn read(file: &[u8]) -> Result<Vec<Row>, WeightsError> {
    let numbers = file.strip_prefix(MAGIC).ok_or(WeightsError::NoHeader)?.as_chunks().0;
    let (shape, numbers) = numbers.split_first_chunk().ok_or(WeightsError::NoHeader)?;
    let shape: Shape = shape.map(u16::from_le_bytes);
    if shape != SHAPE {
        return Err(WeightsError::Shape(shape));
    } else if file.len() != FILE_BYTES {
        return Err(WeightsError::Length(file.len()));
    }
    let weight = |stored| f32::from(i16::from_le_bytes(stored)) / STORED_ONE;
    Ok(numbers.as_chunks::<WIDTH>().0.iter().map(|row| row.map(weight)).collect())
}

pub fn write(weights: &[Row]) -> Vec<u8> {
    let mut file = MAGIC.to_vec();
    file.extend(SHAPE.into_iter().flat_map(u16::to_le_bytes));
    let stored = |weight: &f32| ((weight * STORED_ONE).round() as i16).to_le_bytes();
    file.extend(weights.as_flattened().iter().flat_map(stored));
    file
}
