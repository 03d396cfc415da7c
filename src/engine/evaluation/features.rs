//! What the network is told about each node. Nothing here names a side, a colour or a direction,
//! so every symmetry of every board is built in.

use std::sync::LazyLock;

use super::graph::{Graph, Kind};
use super::lanes::LANES;
use super::playouts::{Playouts, Reach};
use crate::engine::simd::{Inputs, LARGEST_INPUT};
use crate::y_core::Side;

pub const MEASURES: usize = 28;
/// A node's measures, each from 0 to [`LARGEST_INPUT`].
pub type Measures = Inputs<MEASURES>;
/// The measure that the network takes for zero.
pub const MIDDLE: u8 = 64;

/// Three kinds of node, on no side, one or more.
const PLAIN_SHAPES: usize = 9;
/// Then one for each three neighbours in a row, with the outer two in one chain or not.
pub const SHAPES: usize = PLAIN_SHAPES + 2 * 64;

/// What the playouts alone make of the position, as a logit. The network learns a correction.
#[inline(always)]
pub fn value_baseline(playouts: &Playouts) -> f32 {
    let rate = playouts.win_rate().clamp(0.004, 0.996);
    libm::logf(rate / (1.0 - rate))
}

/// What follows from the number of playouts that turn on a node.
#[derive(Clone, Copy)]
pub struct Urgency {
    /// The playouts' own logit for the move. The network learns a correction.
    pub policy_baseline: f32,
    /// The share of playouts on two scales that tell small shares apart.
    root: u8,
    logarithm: u8,
}

/// By [`super::playouts::Prospects::pivotal`].
pub static URGENCIES: LazyLock<[Urgency; LANES as usize + 1]> = LazyLock::new(|| {
    std::array::from_fn(|pivotal| {
        let share = pivotal as f32 / f32::from(LANES);
        let policy_baseline = libm::logf(share + 0.01);
        Urgency {
            policy_baseline,
            root: scaled(share.sqrt()),
            logarithm: scaled(1.0 + policy_baseline / 4.6),
        }
    })
});

/// A number from 0 to 1 as a measure.
#[inline(always)]
fn scaled(share: f32) -> u8 {
    ((share * 128.0 + 0.5) as u8).min(LARGEST_INPUT)
}

/// A number of playouts as a measure.
#[inline(always)]
fn counted(playouts: u16) -> u8 {
    (playouts / 2).min(LARGEST_INPUT.into()) as u8
}

/// How often a node reaches the rarest side, the next, the commonest, two sides, and all three.
#[inline(always)]
fn sorted(reach: &Reach) -> [u8; 5] {
    let [a, b, c] = reach.sides;
    let (low, high) = (a.min(b).min(c), a.max(b).max(c));
    [counted(low), counted(a + b + c - low - high), counted(high), counted(reach.two), counted(reach.all)]
}

/// The sides' numbers, from the one where the mover fares worst. This order lets the network tell
/// the sides apart without their names.
#[inline(always)]
fn rank_sides(playouts: &Playouts) -> [usize; 3] {
    let mut leads = [0; 3];
    for node in &playouts.prospects {
        for (side, lead) in leads.iter_mut().enumerate() {
            *lead += i32::from(node.own.sides[side]) - i32::from(node.other.sides[side]);
        }
    }
    let mut ranked = [0, 1, 2];
    ranked.sort_by_key(|&side| leads[side]);
    ranked
}

#[inline(always)]
pub fn measure(graph: &Graph, playouts: &Playouts, measures: &mut Vec<Measures>) {
    let empties = graph.nodes(Kind::Empty);
    let most_pivotal =
        playouts.prospects[empties.clone()].iter().fold(3, |most, node| node.pivotal.max(most));
    let per_pivotal = (u32::from(LARGEST_INPUT) << 16) * 2 / 3 / u32::from(most_pivotal);
    let crowding = 3.0 / (empties.len() as f32 + 9.0).sqrt();
    let of_board = [playouts.win_rate(), 0.5 + value_baseline(playouts) / 12.0, crowding].map(scaled);
    let (ranked, urgencies) = (rank_sides(playouts), &*URGENCIES);
    measures.resize(graph.node_count(), Inputs([0; MEASURES]));
    for (node, (Inputs(row), prospects)) in measures.iter_mut().zip(&playouts.prospects).enumerate() {
        let urgency = urgencies[usize::from(prospects.pivotal)];
        row[0..5].copy_from_slice(&sorted(&prospects.own));
        row[5..10].copy_from_slice(&sorted(&prospects.other));
        row[10] = urgency.root;
        row[11] = ((u32::from(prospects.pivotal) * per_pivotal) >> 16).min(LARGEST_INPUT.into()) as u8;
        row[12] = counted(prospects.owned);
        row[13..16].copy_from_slice(&of_board);
        for (rank, &side) in ranked.iter().enumerate() {
            row[16 + rank] = counted(prospects.own.sides[side]);
            row[19 + rank] = counted(prospects.other.sides[side]);
            row[22 + rank] = if graph.sides[node].contains(Side::ALL[side]) { LARGEST_INPUT } else { MIDDLE };
        }
        row[25] = urgency.logarithm;
        row[26] = (40 + 4 * graph.links.of(node).len()).min(LARGEST_INPUT.into()) as u8;
        row[27] = counted(prospects.pivotal);
    }
}

/// Calls `found` with each shape that a node has.
#[inline(always)]
pub fn shapes(graph: &Graph, kind: Kind, node: usize, mut found: impl FnMut(usize)) {
    found(3 * kind.number() + graph.sides[node].count().min(2));
    let Some(&cell) = graph.empty_cells().get(node) else { return };
    // A neighbour is the number of its kind, or 3 for the outside, and its node.
    let neighbor = |cell: u16| {
        (graph.kinds[usize::from(cell)].map_or(3, Kind::number), graph.node_of[usize::from(cell)])
    };
    let ring = graph.rings.of(cell.into());
    let (mut before, mut middle) = (neighbor(ring[0]), neighbor(ring[1]));
    for &cell in &ring[2..] {
        let after = neighbor(cell);
        // The outer two are sorted, so that a shape and its mirror image are one.
        let outer = 4 * before.0.min(after.0) + before.0.max(after.0);
        found(PLAIN_SHAPES + 64 * usize::from(before.1 == after.1) + 4 * outer + middle.0);
        (before, middle) = (middle, after);
    }
}
