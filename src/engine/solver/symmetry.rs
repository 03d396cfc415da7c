//! The ways to renumber the empty cells that leave the game as it is. They are found from the links
//! alone, so they include the half turn of a game of Hex, which is no symmetry of its triangle.

use super::graph::Graph;
use super::set::Set;
use super::state::State;
use crate::y_core::{Side, Sides};

#[derive(Clone, Debug)]
pub(super) struct Symmetry {
    pub image: Vec<usize>,
}

impl Symmetry {
    pub fn apply<const W: usize>(&self, cells: Set<W>) -> Set<W> {
        cells.cells().map(|cell| self.image[cell]).collect()
    }

    pub fn keeps<const W: usize>(&self, state: &State<W>) -> bool {
        [state.stones.black, state.stones.white].into_iter().all(|stones| self.apply(stones) == stones)
    }
}

/// Every symmetry but the identity. One colour's graph is the whole game, so either will do.
pub(super) fn symmetries<const W: usize>(graph: &Graph<W>) -> Vec<Symmetry> {
    let [a, b, c] = Side::ALL;
    let plain = signatures(graph, Side::ALL);
    let matching = |order: [Side; 3]| {
        let turned = signatures(graph, order);
        let image = plain.iter().map(|own| turned.iter().position(|other| other == own));
        Some(Symmetry { image: image.collect::<Option<_>>()? }).filter(|it| keeps_the_game(graph, it, order))
    };
    [[a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]].into_iter().filter_map(matching).collect()
}

/// For each cell, a hash of how the board looks from there, with the sides taken in this order.
fn signatures<const W: usize>(graph: &Graph<W>, order: [Side; 3]) -> Vec<u64> {
    let stir = |hash: u64| (hash ^ (hash >> 31)).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let of_sides =
        |sides: &Sides| order.iter().fold(0, |bits, &side| 2 * bits + u64::from(sides.contains(side)));
    let mut hashes: Vec<u64> = graph.sides.iter().map(of_sides).collect();
    // Each round sees one link further.
    for _ in 0..=hashes.len().isqrt() {
        let with_links = |(own, links): (&u64, &Set<W>)| {
            stir(links.cells().map(|other| stir(stir(hashes[other]))).fold(*own, u64::wrapping_add))
        };
        hashes = hashes.iter().zip(&graph.links).map(with_links).collect();
    }
    hashes
}

/// Hashes only suggest a symmetry. This proves it.
fn keeps_the_game<const W: usize>(graph: &Graph<W>, symmetry: &Symmetry, order: [Side; 3]) -> bool {
    let keeps_links = |cell: usize| symmetry.apply(graph.links[cell]) == graph.links[symmetry.image[cell]];
    let keeps_side = |(from, to): (Side, Side)| symmetry.apply(graph.along(from)) == graph.along(to);
    symmetry.apply(graph.empty) == graph.empty
        && graph.empty.cells().all(keeps_links)
        && Side::ALL.into_iter().zip(order).all(keeps_side)
}
