//! Hands the slope of a layer's summaries to the nodes that they were made from. Each function adds
//! to `of_own`, the slopes of the nodes' activations.

use game_of_y::internals::LARGEST_INPUT;
use game_of_y::internals::evaluation::graph::Graph;
use game_of_y::internals::evaluation::layer_input::{Activations, LayerInput, NodeInput, SUMMED, sum_weight};
use game_of_y::internals::evaluation::weights::{BRIDGED, Row, WIDTH};

#[inline(always)]
pub fn back_from_board(input: &LayerInput, mut of_board: Row, of_own: &mut [Row]) {
    share_out(&mut of_board, &input.board, &input.nodes, 0..input.nodes.len());
    for (slope, node) in of_own.iter_mut().zip(&input.nodes) {
        take_share(slope, node.own(), &input.board, &of_board);
    }
}

#[inline(always)]
pub fn back_from_neighbors(graph: &Graph, nodes: &[NodeInput], of_around: &mut [Row], of_own: &mut [Row]) {
    let neighbors = |node: usize| graph.links.of(node).iter().map(|&other| usize::from(other));
    for (node, slope) in of_around.iter_mut().enumerate() {
        share_out(slope, nodes[node].around(), nodes, neighbors(node));
    }
    for (node, of_own) in of_own.iter_mut().enumerate() {
        let (own, mut slope) = (*nodes[node].own(), *of_own);
        for other in neighbors(node) {
            take_share(&mut slope, &own, nodes[other].around(), &of_around[other]);
        }
        *of_own = slope;
    }
}

/// Nodes that tie for a maximum split its slope.
#[inline(always)]
pub fn back_across_bridges(graph: &Graph, nodes: &[NodeInput], of_across: &mut [Row], of_own: &mut [Row]) {
    let mut ties = vec![[0u8; BRIDGED]; nodes.len()];
    for &[a, b] in &graph.bridges {
        for (from, to) in [(usize::from(a), usize::from(b)), (usize::from(b), usize::from(a))] {
            let (own, tops, mut counts) = (*nodes[from].own(), *nodes[to].across(), ties[to]);
            for at in 0..BRIDGED {
                counts[at] = counts[at].saturating_add(u8::from(own[at] == tops[at]));
            }
            ties[to] = counts;
        }
    }
    for (slope, &counts) in of_across.iter_mut().zip(&ties) {
        for at in 0..BRIDGED {
            slope[at] /= f32::from(counts[at].max(1));
        }
    }
    for &[a, b] in &graph.bridges {
        for (from, to) in [(usize::from(a), usize::from(b)), (usize::from(b), usize::from(a))] {
            let (own, tops, share) = (*nodes[from].own(), *nodes[to].across(), of_across[to]);
            let slope = &mut of_own[from];
            for at in 0..BRIDGED {
                slope[at] += kept_if(own[at] == tops[at], share[at]);
            }
        }
    }
}

/// The number or zero, by a mask, which vectorises where a branch would not.
#[inline(always)]
fn kept_if(condition: bool, number: f32) -> f32 {
    f32::from_bits(number.to_bits() & u32::from(condition).wrapping_neg())
}

/// Turns a summary's slope into the share of each of its members. Those that tie for a maximum
/// split its slope.
#[inline(always)]
fn share_out(
    slope: &mut Row,
    &summary: &Activations,
    nodes: &[NodeInput],
    members: impl ExactSizeIterator<Item = usize>,
) {
    let (weight, mut ties) = (sum_weight(members.len()), [0u8; WIDTH]);
    for member in members {
        let member = *nodes[member].own();
        for at in 0..WIDTH {
            ties[at] = ties[at].saturating_add(u8::from(member[at] == summary[at]));
        }
    }
    for at in 0..SUMMED {
        slope[at] *= if summary[at] < LARGEST_INPUT { weight } else { 0.0 };
    }
    for at in SUMMED..WIDTH {
        slope[at] /= f32::from(ties[at].max(1));
    }
}

/// Adds a member's share of a summary's slope.
#[inline(always)]
fn take_share(slope: &mut Row, &own: &Activations, &summary: &Activations, &share: &Row) {
    // With masks and one loop over all channels, since the compiler vectorises nothing plainer well.
    const COMPARED: [u8; WIDTH] = {
        let mut compared = [u8::MAX; WIDTH];
        *compared.first_chunk_mut().unwrap() = [0; SUMMED];
        compared
    };
    for at in 0..WIDTH {
        let counts = (own[at] ^ summary[at]) & COMPARED[at] == 0;
        slope[at] += kept_if(counts, share[at]);
    }
}
