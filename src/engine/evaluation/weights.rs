//! The network's weights as plain numbers: where each part lies, and the file that holds them.

use std::ops::Range;

use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZFlush, MZStatus};

use super::features::{MEASURES, SHAPES};
use super::graph::KINDS;
use crate::engine::simd;

/// The channels of a node's state.
pub const WIDTH: usize = simd::COLUMNS;
pub const LAYERS: usize = 10;

/// So many of the first channels also cross bridges, where their maximum is taken.
pub const BRIDGED: usize = WIDTH / 2;
/// A layer takes in a node's own channels, its neighbours', and those that cross bridges.
pub const NODE_INPUTS: usize = 2 * WIDTH + BRIDGED;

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
/// A block is a matrix and then its bias. A layer's takes a node's inputs, and the value's two pooled rows.
pub mod rows {
    use super::{LAYERS, MEASURES, NODE_INPUTS, SHAPES, WIDTH};
    use crate::engine::evaluation::graph::{KINDS, Kind};

    /// From the start of a layer's block.
    pub const BIAS: usize = NODE_INPUTS;
    const BLOCK: usize = BIAS + 1;

    pub const SHAPE: usize = 0;
    pub const POLICY: usize = board(LAYERS);
    pub const VALUE_BLOCK: usize = POLICY + 1;
    pub const VALUE_BIAS: usize = VALUE_BLOCK + 2 * WIDTH;
    pub const VALUE: usize = VALUE_BIAS + 1;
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

/// The rows of each matrix that the engine stores in bytes.
pub fn matrices() -> Vec<Range<usize>> {
    let span = |start: usize, rows: usize| start..start + rows;
    let mut matrices = KINDS.map(|kind| span(rows::measures(kind), MEASURES)).to_vec();
    for layer in 0..LAYERS {
        matrices.push(span(rows::board(layer), WIDTH));
        matrices.extend(KINDS.map(|kind| span(rows::block(layer, kind), rows::BIAS)));
    }
    matrices
}

/// For each row, whether it belongs to one of the [`matrices`].
fn rows_in_bytes() -> Vec<bool> {
    let mut is_in_bytes = vec![false; rows::TOTAL];
    for matrix in matrices() {
        is_in_bytes[matrix].fill(true);
    }
    is_in_bytes
}

/// A file starts with these bytes and its [`Shape`]. The weights follow in a zlib stream, row by row: a
/// matrix's as the engine's own signed bytes, and every other number in 16 bits, little-endian.
const MAGIC: &[u8; 4] = b"Ynet";
/// A weight of 16 bits counts in parts of this.
const STORED_ONE: f32 = 4096.0;

/// The version of the design, then its channels, layers, measures and shapes.
type Shape = [u16; 5];
const SHAPE: Shape = [3, WIDTH as u16, LAYERS as u16, MEASURES as u16, SHAPES as u16];
const HEADER_BYTES: usize = MAGIC.len() + size_of::<Shape>();
const MATRIX_ROWS: usize = KINDS.len() * MEASURES + LAYERS * (WIDTH + KINDS.len() * rows::BIAS);
const UNPACKED_BYTES: usize = WIDTH * (2 * rows::TOTAL - MATRIX_ROWS);

/// Why a file does not hold weights for this network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    #[error("this is not a file of weights: it has no header")]
    NoHeader,
    #[error("the weights are for {}, not {}", describe(.0), describe(&SHAPE))]
    Shape(Shape),
    /// The stream is cut short, too long, or fails its checksum.
    #[error("the weights are damaged or cut short")]
    Damaged,
    /// The bytes that the weights take when unpacked.
    #[error("the weights take {0} bytes, not {UNPACKED_BYTES}")]
    Length(usize),
}

fn describe([version, width, layers, measures, shapes]: &Shape) -> String {
    format!(
        "{layers} layers of {width} channels, {measures} measures and {shapes} shapes (version {version})"
    )
}

/// The stream must end where the file does.
fn unpack(stream: &[u8]) -> Result<Vec<u8>, WeightsError> {
    // The spare byte leaves room to reach the stream's end.
    let mut unpacked = vec![0; UNPACKED_BYTES + 1];
    let done =
        inflate(&mut InflateState::new_boxed(DataFormat::Zlib), stream, &mut unpacked, MZFlush::Finish);
    if done.status != Ok(MZStatus::StreamEnd) || done.bytes_consumed != stream.len() {
        return Err(WeightsError::Damaged);
    }
    unpacked.truncate(done.bytes_written);
    Ok(unpacked)
}

/// Returns [`rows::TOTAL`] rows.
pub fn read(file: &[u8]) -> Result<Vec<Row>, WeightsError> {
    let numbers = file.strip_prefix(MAGIC).ok_or(WeightsError::NoHeader)?.as_chunks().0;
    let (shape, _) = numbers.split_first_chunk().ok_or(WeightsError::NoHeader)?;
    let shape: Shape = shape.map(u16::from_le_bytes);
    if shape != SHAPE {
        return Err(WeightsError::Shape(shape));
    }
    let unpacked = unpack(&file[HEADER_BYTES..])?;
    if unpacked.len() != UNPACKED_BYTES {
        return Err(WeightsError::Length(unpacked.len()));
    }
    let (mut rest, mut weights) = (&unpacked[..], Vec::with_capacity(rows::TOTAL));
    for is_in_bytes in rows_in_bytes() {
        let (row, after) = rest.split_at(if is_in_bytes { WIDTH } else { 2 * WIDTH });
        weights.push(std::array::from_fn(|at| match is_in_bytes {
            true => f32::from(row[at] as i8) / WEIGHT_ONE as f32,
            false => f32::from(i16::from_le_bytes([row[2 * at], row[2 * at + 1]])) / STORED_ONE,
        }));
        rest = after;
    }
    Ok(weights)
}

#[cfg(feature = "internals")]
pub fn write(weights: &[Row]) -> Vec<u8> {
    const ZLIB_LEVEL: u8 = 6;
    let mut unpacked = Vec::with_capacity(UNPACKED_BYTES);
    for (row, is_in_bytes) in weights.iter().zip(rows_in_bytes()) {
        for weight in row {
            if is_in_bytes {
                unpacked.push((weight * WEIGHT_ONE as f32).round_ties_even() as i8 as u8);
            } else {
                unpacked.extend(((weight * STORED_ONE).round() as i16).to_le_bytes());
            }
        }
    }
    let mut file = MAGIC.to_vec();
    file.extend(SHAPE.into_iter().flat_map(u16::to_le_bytes));
    file.extend(miniz_oxide::deflate::compress_to_vec_zlib(&unpacked, ZLIB_LEVEL));
    file
}
