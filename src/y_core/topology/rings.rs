//! A triangle wrapped in rings, each three cells longer than the one inside it.

use std::collections::{BTreeMap, BTreeSet};

use super::{Topology, cell_name, triangle};
use crate::y_core::{Board, BoardError, CellSpec, Point, Side};

/// A ring, from the outside, and the steps clockwise from its top.
pub(super) type RingCoord = (usize, usize);

pub(super) struct Rings {
    size: usize,
    pub links: BTreeMap<RingCoord, BTreeSet<RingCoord>>,
}

impl Rings {
    pub fn new(size: usize, wraps: usize) -> Self {
        let mut rings = Self { size, links: BTreeMap::new() };
        for ring in 0..wraps {
            let steps = size - 1 - ring;
            let outer = |side, step| (ring, (side * steps + step) % (3 * steps));
            let inner = |side, step| (ring + 1, (side * (steps - 1) + step) % (3 * (steps - 1)));
            for (side, step) in (0..3).flat_map(|side| (0..steps).map(move |step| (side, step))) {
                rings.link(outer(side, step), outer(side, step + 1));
                rings.link(outer(side, step), inner(side, step));
                rings.link(outer(side, step + 1), inner(side, step));
            }
        }
        let core = size - wraps;
        let ring_coords = peel(core, wraps);
        for coord in triangle::coords(core) {
            for other in triangle::coords_around(coord, core) {
                rings.link(ring_coords[&coord], ring_coords[&other]);
            }
        }
        rings
    }

    pub fn link(&mut self, a: RingCoord, b: RingCoord) {
        self.links.entry(a).or_default().insert(b);
        self.links.entry(b).or_default().insert(a);
    }

    pub fn unlink(&mut self, a: RingCoord, b: RingCoord) {
        self.links.entry(a).or_default().remove(&b);
        self.links.entry(b).or_default().remove(&a);
    }

    /// `points` is empty, or has one for each cell in order.
    pub fn board(&self, topology: Topology, points: &[Point]) -> Result<Board, BoardError> {
        let name = |&(ring, step): &RingCoord| cell_name(ring, step);
        let cell = |(at, (coord, links)): (usize, (&RingCoord, &BTreeSet<RingCoord>))| CellSpec {
            name: name(coord),
            neighbors: links.iter().map(name).collect(),
            point: points.get(at).copied(),
        };
        let cells: Vec<CellSpec> = self.links.iter().enumerate().map(cell).collect();
        let steps = self.size - 1;
        let side = |side| (0..=steps).map(|step| cell_name(0, (side * steps + step) % (3 * steps))).collect();
        Board::described(topology, &cells, &[0, 1, 2].map(side))
    }
}

/// Gives each cell of a plain triangle its ring, the outermost being `first_ring`.
fn peel(size: usize, first_ring: usize) -> BTreeMap<(usize, usize), RingCoord> {
    let mut coords = BTreeMap::new();
    for depth in 0..size.div_ceil(3) {
        let steps = size - 3 * depth - 1;
        // The innermost ring may be a single cell, which takes no steps.
        for number in 0..(3 * steps).max(1) {
            let (side, step) = (Side::ALL[number / steps.max(1)], number % steps.max(1));
            let (letter, row) = triangle::coord_on_side(side, step, steps + 1);
            coords.insert((letter + depth, row + depth), (first_ring + depth, number));
        }
    }
    coords
}
