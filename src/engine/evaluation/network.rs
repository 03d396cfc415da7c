//! A small graph network. `examples/train` learns its weights from self-play.
//!
//! Each node has a state of [`WIDTH`] channels. A layer rectifies the states, and adds to each a
//! linear mix of four things: the node's own activations, and summaries of its neighbours', of those a
//! bridge away, and of the whole board's. The layers count in bytes and whole numbers, the heads in
//! floats.

use std::array::from_fn;
use std::sync::{Arc, LazyLock};

use super::features::{self, MEASURES, MIDDLE, Measures, SHAPES};
use super::graph::{Graph, KINDS};
use super::layer_input::LayerInput;
use super::weights::{self, LAYERS, Row, STATE_ONE, WEIGHT_ONE, WIDTH, WeightsError, rows};
use crate::engine::simd::{Inputs, Instructions, Matrix, Quads, Sums};

/// A matrix and its bias, as [`Instructions::multiply`] takes them.
#[derive(Clone, Debug)]
pub struct Block {
    pub matrix: Matrix,
    pub bias: Sums,
}

#[derive(Clone, Debug)]
struct Layer {
    board: Matrix,
    /// By kind of node.
    blocks: [Block; 3],
}

#[derive(Clone, Debug, Default)]
pub struct Network {
    shapes: Vec<Sums>,
    /// By kind of node.
    measures: Vec<Block>,
    layers: Vec<Layer>,
    /// The rows from [`rows::POLICY`] on.
    heads: Vec<Row>,
}

/// Rounds by adding a number so large that the answer is left in the low bits, since a cast does
/// not vectorise.
#[inline(always)]
pub fn rounded(value: f32) -> i32 {
    const SHIFTER: f32 = 1.5 * (1 << 23) as f32;
    (value + SHIFTER).to_bits().wrapping_sub(SHIFTER.to_bits()) as i32
}

fn fixed_matrix(rows: &[Row]) -> Vec<Quads> {
    let mut matrix = vec![Quads([[0; 4]; WIDTH]); rows.len() / 4];
    for (at, row) in rows.iter().enumerate() {
        for (quad, weight) in matrix[at / 4].0.iter_mut().zip(row) {
            quad[at % 4] = rounded((weight * WEIGHT_ONE as f32).clamp(-127.0, 127.0)) as i8;
        }
    }
    matrix
}

fn fixed_row(row: &Row) -> Sums {
    Sums(row.map(|weight| rounded(weight * STATE_ONE as f32)))
}

impl Block {
    /// For inputs that take [`MIDDLE`] for zero, which the bias makes up for.
    pub fn centred(rows: &[Row]) -> Self {
        let matrix = fixed_matrix(rows);
        let total =
            |column: usize| matrix.iter().flat_map(|quads| quads.0[column]).map(i32::from).sum::<i32>();
        Self { bias: Sums(from_fn(|column| -i32::from(MIDDLE) * total(column))), matrix: Matrix::new(matrix) }
    }
}

impl Network {
    /// What the engine judges by. Unit tests get the playouts alone, so that new weights cannot move them.
    pub(crate) fn usual() -> Arc<Self> {
        if cfg!(test) { Self::untrained() } else { Self::shipped() }
    }

    /// The weights that ship with the game. They are unpacked when first needed, not at start-up.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(include_bytes!("../../../assets/network.bin"));
            Arc::new(network.unwrap_or_else(|cause| unreachable!("{cause}")))
        });
        SHIPPED.clone()
    }

    /// No network at all, which leaves the playouts' own opinion.
    pub fn untrained() -> Arc<Self> {
        Arc::default()
    }

    pub fn from_bytes(file: &[u8]) -> Result<Self, WeightsError> {
        Ok(Self::new(&weights::read(file)?))
    }

    /// There must be at least [`rows::TOTAL`] rows.
    pub fn new(weights: &[Row]) -> Self {
        let block = |start: usize| Block {
            matrix: Matrix::new(fixed_matrix(&weights[start..][..rows::BIAS])),
            bias: fixed_row(&weights[start + rows::BIAS]),
        };
        let layer = |layer| Layer {
            board: Matrix::new(fixed_matrix(&weights[rows::board(layer)..][..WIDTH])),
            blocks: KINDS.map(|kind| block(rows::block(layer, kind))),
        };
        Self {
            shapes: weights[rows::SHAPE..][..SHAPES].iter().map(fixed_row).collect(),
            measures: KINDS.map(|kind| Block::centred(&weights[rows::measures(kind)..][..MEASURES])).into(),
            layers: (0..LAYERS).map(layer).collect(),
            heads: weights[rows::POLICY..rows::TOTAL].to_vec(),
        }
    }

    pub(crate) fn is_trained(&self) -> bool {
        !self.layers.is_empty()
    }

    /// Sets the nodes' first states.
    #[inline(always)]
    pub(super) fn embed(
        &self,
        with: Instructions,
        graph: &Graph,
        measures: &[Measures],
        states: &mut [Sums],
    ) {
        for (kind, Block { matrix, bias }) in KINDS.into_iter().zip(&self.measures) {
            for node in graph.nodes(kind) {
                let mut state = Sums::ZERO;
                features::shapes(
                    graph,
                    kind,
                    node,
                    #[inline(always)]
                    |shape| add(&mut state, &self.shapes[shape]),
                );
                states[node] = state;
            }
            with.multiply(matrix, bias, &measures[graph.nodes(kind)], &mut states[graph.nodes(kind)]);
        }
    }

    #[inline(always)]
    pub(super) fn apply_layer(
        &self,
        with: Instructions,
        layer: usize,
        graph: &Graph,
        input: &LayerInput,
        states: &mut [Sums],
    ) {
        let Layer { board, blocks } = &self.layers[layer];
        // The board's part is the same for every node, so it joins the bias.
        let mut of_board = [Sums::ZERO];
        with.multiply(board, &Sums::ZERO, &[Inputs(input.board)], &mut of_board);
        for (kind, block) in KINDS.into_iter().zip(blocks) {
            let mut bias = block.bias;
            add(&mut bias, &of_board[0]);
            with.multiply(
                &block.matrix,
                &bias,
                &input.nodes[graph.nodes(kind)],
                &mut states[graph.nodes(kind)],
            );
        }
    }

    #[inline(always)]
    fn head(&self, row: usize) -> &Row {
        &self.heads[row - rows::POLICY]
    }

    /// The correction to an empty cell's logit.
    #[inline(always)]
    pub(super) fn policy(&self, state: &Sums) -> f32 {
        dot(&rectified(state), self.head(rows::POLICY))
    }

    /// The correction to the position's logit, and the hidden row that it comes from.
    #[inline(always)]
    pub fn value(&self, pooled: &[Row; 2]) -> (f32, Row) {
        let mut hidden = *self.head(rows::VALUE_BIAS);
        for (at, &input) in pooled.as_flattened().iter().enumerate() {
            add_scaled(&mut hidden, self.head(rows::VALUE_BLOCK + at), input);
        }
        for value in &mut hidden {
            *value = value.max(0.0);
        }
        (dot(&hidden, self.head(rows::VALUE)), hidden)
    }
}

/// The mean and the maximum of the rectified states, which the value is read from.
#[inline(always)]
pub fn pool(states: &[Sums]) -> [Row; 2] {
    let ([mut mean, mut top], share) = ([[0.0; WIDTH]; 2], 1.0 / states.len() as f32);
    for state in states {
        let state = rectified(state);
        add_scaled(&mut mean, &state, share);
        for at in 0..WIDTH {
            top[at] = if state[at] > top[at] { state[at] } else { top[at] };
        }
    }
    [mean, top]
}

#[inline(always)]
pub fn rectified(Sums(state): &Sums) -> Row {
    let mut row = [0.0; WIDTH];
    for at in 0..WIDTH {
        row[at] = state[at].max(0) as f32 / STATE_ONE as f32;
    }
    row
}

#[inline(always)]
fn add(Sums(sum): &mut Sums, Sums(more): &Sums) {
    for at in 0..WIDTH {
        sum[at] += more[at];
    }
}

#[inline(always)]
pub fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    for at in 0..WIDTH {
        sum[at] += row[at] * factor;
    }
}

/// Adds up in halves, which vectorises and is the same order on every path.
#[inline(always)]
pub fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; WIDTH];
    for at in 0..WIDTH {
        sums[at] = a[at] * b[at];
    }
    for half in [32, 16, 8, 4, 2, 1] {
        for at in 0..half {
            sums[at] += sums[half + at];
        }
    }
    sums[0]
}
