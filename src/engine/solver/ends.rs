//! The things that a virtual connection can join.

use super::graph::Graph;
use super::set::Set;
use crate::y_core::{Side, Sides};

/// Ends go by number: first the sets of sides, with one bit for each side, then cells, then chains.
/// So the union of two sets of sides is `a | b`, and the lower of two ends is the one to be sides.
pub(super) const ALL_SIDES: usize = 0b111;
const FIRST_CELL: usize = ALL_SIDES + 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Sides(Sides),
    /// An empty cell, supposing that the colour gets it.
    Cell(usize),
    /// By its place in the graph's chains.
    Chain(usize),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Facts<const W: usize> {
    /// The end itself, if it is an empty cell.
    pub cell: Set<W>,
    /// What a stone on that cell would capture.
    pub captures: Set<W>,
    /// The number of the set of sides that it touches.
    pub sides: usize,
}

#[derive(Default)]
pub(super) struct Ends<const W: usize> {
    first_chain: usize,
    /// By number.
    pub facts: Vec<Facts<W>>,
}

impl<const W: usize> Ends<W> {
    pub fn set(&mut self, graph: &Graph<W>, captured_by: impl Fn(usize) -> Set<W>) {
        self.first_chain = FIRST_CELL + graph.links.len();
        self.facts.clear();
        self.facts.resize(self.first_chain, Facts::default());
        for cell in graph.empty.cells() {
            let sides = of_sides(graph.sides[cell]);
            self.facts[of_cell(cell)] = Facts { cell: Set::of(cell), captures: captured_by(cell), sides };
        }
        for chain in &graph.chains {
            self.facts.push(Facts { sides: of_sides(chain.sides | graph.free_side), ..Facts::default() });
        }
    }

    pub fn of_chain(&self, chain: usize) -> usize {
        self.first_chain + chain
    }

    #[inline]
    pub fn is_cell(&self, end: usize) -> bool {
        (FIRST_CELL..self.first_chain).contains(&end)
    }

    pub fn describe(&self, end: usize) -> End {
        if is_sides(end) {
            let sides = Side::ALL.into_iter().filter(|&side| of_sides(side.into()) & end != 0);
            End::Sides(sides.fold(Sides::default(), |all, side| all | side.into()))
        } else if self.is_cell(end) {
            End::Cell(end - FIRST_CELL)
        } else {
            End::Chain(end - self.first_chain)
        }
    }
}

pub(super) fn of_sides(sides: Sides) -> usize {
    Side::ALL.into_iter().enumerate().map(|(bit, side)| usize::from(sides.contains(side)) << bit).sum()
}

pub(super) fn of_cell(cell: usize) -> usize {
    FIRST_CELL + cell
}

#[inline]
pub(super) fn is_sides(end: usize) -> bool {
    end < FIRST_CELL
}
