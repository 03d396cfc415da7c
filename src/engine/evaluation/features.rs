//! What the network is told about each node. Nothing here names a side, a colour or a direction,
//! so every symmetry of every board is built in.

use super::graph::{Graph, Mark};
use super::playouts::Playouts;

pub const MEASURES: usize = 16;
/// Nine for a node's kind and sides, then one for each three neighbours in a row.
pub const SHAPES: usize = 9 + 2 * 64;

/// What the playouts alone make of the position, as logits. The network learns a correction.
#[inline(always)]
pub fn value_baseline(playouts: &Playouts) -> f32 {
    let rate = playouts.win_rate().clamp(0.004, 0.996);
    (rate / (1.0 - rate)).ln()
}

#[inline(always)]
pub fn policy_baseline(playouts: &Playouts, node: usize) -> f32 {
    (playouts.prospects[node].pivotal + 0.01).ln()
}

#[inline(always)]
pub fn measure(graph: &Graph, playouts: &Playouts, measures: &mut Vec<[f32; MEASURES]>) {
    let empties = graph.nodes(Mark::Empty);
    let top = playouts.prospects[empties.clone()].iter().fold(0.01f32, |top, node| top.max(node.pivotal));
    let (rate, odds) = (2.0 * playouts.win_rate() - 1.0, value_baseline(playouts) / 3.0);
    let crowding = 5.0 / (empties.len() as f32 + 9.0).sqrt() - 0.6;
    measures.clear();
    for node in &playouts.prospects {
        let centred = |share: f32| 2.0 * share - 1.0;
        let (pivotal, relative) =
            (3.0 * node.pivotal.sqrt() - 0.6, (2.0 * node.pivotal / top).min(3.0) - 0.6);
        let mut row = [0.0; MEASURES];
        for (at, &share) in node.reach.as_flattened().iter().enumerate() {
            row[at] = centred(share);
        }
        [row[10], row[11], row[12], row[13], row[14], row[15]] =
            [pivotal, relative, centred(node.owned), rate, odds, crowding];
        measures.push(row);
    }
}

/// Calls `found` with each shape that a node has.
#[inline(always)]
pub fn shapes(graph: &Graph, node: usize, mut found: impl FnMut(usize)) {
    let kind = usize::from(node >= graph.nodes(Mark::Own).start)
        + usize::from(node >= graph.nodes(Mark::Other).start);
    found(3 * kind + graph.sides[node].count().min(2));
    let Some(&cell) = graph.empty_cells().get(node) else { return };
    for three in graph.rings.of(cell.into()).windows(3) {
        let (before, middle, after) = (usize::from(three[0]), usize::from(three[1]), usize::from(three[2]));
        let (a, b) = (graph.marks[before] as usize, graph.marks[after] as usize);
        let one_chain = graph.node_of[before] == graph.node_of[after];
        found(9 + 64 * usize::from(one_chain) + 16 * a.min(b) + 4 * a.max(b) + graph.marks[middle] as usize);
    }
}
