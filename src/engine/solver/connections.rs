//! Virtual connections: links that are not yet made, but cannot be cut.
//!
//! A connection has two *ends* and a *carrier*, the empty cells that it needs. An end is a chain, a
//! set of sides, or an empty cell, supposing that the colour gets it. A connection is *sure* if it
//! holds though the opponent moves first, and a *threat* if its owner must move first.
//!
//! Ends that touch are surely connected. Three rules give the rest, for carriers that do not overlap:
//!
//! ```text
//! 1. In a row     A === M === B      Two sure connections meet at M. If M is a chain, A to B is
//!                                    sure. If M is empty it is a threat, made good by playing M.
//!
//! 2. Either way        a             Threats that no one move can stop are together sure. Here
//!                   A     B          A to B is threatened at a and at b: this is the bridge.
//!                      b
//!
//! 3. Both sides   left === A === right     What is sure of two sets of sides is sure of them all.
//! ```
//!
//! An empty cell that is sure of all three sides is a winning move. The search misses some
//! connections, but whatever it finds is certain.

use super::carriers::Pairs;
use super::graph::Graph;
use super::set::Set;
use crate::y_core::{Side, Sides};

/// Ends are numbered: first the sets of sides, one bit a side, then the cells, then the chains.
const ALL_SIDES: usize = 0b111;
const FIRST_CELL: usize = 8;
/// Carriers of this many cells or more wait in one queue.
const QUEUES: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Sides(Sides),
    Cell(usize),
    Chain(usize),
}

/// How hard to look.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// Whether to look for more than bridges between two empty cells.
    pub between_cells: bool,
    /// The most steps, each about one operation on 64 cells.
    pub steps: usize,
    /// The most memory for carriers.
    pub bytes: usize,
}

#[derive(Clone, Copy)]
struct Connection<const W: usize> {
    ends: (usize, usize),
    carrier: Set<W>,
}

/// The sure connections of one cell or chain that the rules have been applied to.
#[derive(Clone, Default)]
struct Spokes<const W: usize> {
    to_sides: Vec<(usize, Set<W>)>,
    to_chains: Vec<(usize, Set<W>)>,
    to_cells: Vec<(usize, Set<W>)>,
}

pub(super) struct Connections<const W: usize> {
    effort: Effort,
    steps: usize,
    first_chain: usize,
    pairs: Pairs<W>,
    /// Sure connections that await the rules, by the size of their carriers. The smallest go first,
    /// since they make larger ones needless.
    queues: Vec<Vec<Connection<W>>>,
    smallest: usize,
    /// These four are by end.
    spokes: Vec<Spokes<W>>,
    own_cell: Vec<Set<W>>,
    own_sides: Vec<usize>,
    captured: Vec<Set<W>>,
    /// The cells where the opponent must play, and the cells of the wins that show it.
    pub must_play: Set<W>,
    pub needs: Set<W>,
}

fn bits_of(sides: Sides) -> usize {
    Side::ALL.into_iter().enumerate().map(|(bit, side)| usize::from(sides.contains(side)) << bit).sum()
}

impl<const W: usize> Connections<W> {
    pub fn new(effort: Effort) -> Self {
        Self {
            effort,
            steps: 0,
            first_chain: 0,
            pairs: Pairs::new(effort.bytes),
            queues: vec![Vec::new(); QUEUES],
            smallest: 0,
            spokes: Vec::new(),
            own_cell: Vec::new(),
            own_sides: Vec::new(),
            captured: Vec::new(),
            must_play: Set::EMPTY,
            needs: Set::EMPTY,
        }
    }

    /// Looks for one colour's connections, until `is_enough` accepts the must-play region.
    ///
    /// Carriers may overlap in the cells that a stone on one of their ends would capture, as told by
    /// `captured_by`. Such connections win the game just as well, but may not be made stone by stone.
    pub fn search(
        &mut self,
        graph: &Graph<W>,
        captured_by: impl Fn(usize) -> Set<W>,
        is_enough: impl Fn(Set<W>) -> bool,
    ) {
        self.clear(graph);
        for cell in graph.empty.cells() {
            self.captured[FIRST_CELL + cell] = captured_by(cell);
        }
        self.add_contacts(graph);
        while self.steps < self.effort.steps && !is_enough(self.must_play) {
            let Some(Connection { ends: (a, b), carrier }) = self.next_in_queue() else { break };
            if self.pairs.between(a, b).is_some_and(|pair| pair.sure.all().contains(&carrier)) {
                self.extend(a, b, carrier);
                self.extend(b, a, carrier);
            }
        }
    }

    /// Every two ends that are surely connected, the lower first, with their smallest carrier.
    pub fn smallest(&self) -> impl Iterator<Item = (End, End, Set<W>)> {
        self.pairs.all().iter().filter_map(|pair| {
            let carrier = pair.sure.all().iter().min_by_key(|carrier| carrier.size())?;
            Some((self.end(pair.ends.0), self.end(pair.ends.1), *carrier))
        })
    }

    fn end(&self, number: usize) -> End {
        if number < FIRST_CELL {
            let sides = Side::ALL.into_iter().filter(|&side| bits_of(side.into()) & number != 0);
            End::Sides(sides.fold(Sides::default(), |all, side| all | side.into()))
        } else if number < self.first_chain {
            End::Cell(number - FIRST_CELL)
        } else {
            End::Chain(number - self.first_chain)
        }
    }

    fn clear(&mut self, graph: &Graph<W>) {
        self.first_chain = FIRST_CELL + graph.links.len();
        let ends = self.first_chain + graph.chains.len();
        self.pairs.clear(ends);
        self.queues.iter_mut().for_each(Vec::clear);
        self.spokes.resize_with(ends, Spokes::default);
        for spokes in &mut self.spokes {
            spokes.to_sides.clear();
            spokes.to_chains.clear();
            spokes.to_cells.clear();
        }
        self.own_cell.resize(ends, Set::EMPTY);
        self.own_sides.resize(ends, 0);
        self.captured.resize(ends, Set::EMPTY);
        (self.steps, self.must_play, self.needs) = (0, graph.empty, Set::EMPTY);
    }

    /// Starts from what touches, and from the bridges between empty cells.
    fn add_contacts(&mut self, graph: &Graph<W>) {
        let has_two_sides = !graph.free_side.is_empty();
        // With two sides to join, nothing is gained by linking ends that touch the same side.
        let is_at_a_side = |sides: Sides| has_two_sides && sides | graph.free_side != graph.free_side;
        for cell in graph.empty.cells() {
            self.own_cell[FIRST_CELL + cell] = Set::of(cell);
            self.add_sides(FIRST_CELL + cell, graph.sides[cell], graph.free_side);
        }
        for (at, chain) in graph.chains.iter().enumerate() {
            if !is_at_a_side(chain.sides) {
                self.add_sides(self.first_chain + at, chain.sides, graph.free_side);
                for cell in chain.liberties.cells() {
                    self.add_sure(self.first_chain + at, FIRST_CELL + cell, Set::EMPTY);
                }
            }
        }
        let mut later = graph.empty;
        while let Some(cell) = later.pop().filter(|_| self.steps < self.effort.steps) {
            let (links, sides) = (graph.links[cell], graph.sides[cell]);
            let near = links.cells().fold(Set::EMPTY, |near, other| near | graph.links[other]) & later;
            self.steps += W * (links.size() + near.size()) as usize;
            for other in near.cells() {
                if is_at_a_side(sides) && sides == graph.sides[other] {
                    continue;
                }
                let mut between = links & graph.links[other];
                if links.has(other) {
                    self.add_sure(FIRST_CELL + cell, FIRST_CELL + other, Set::EMPTY);
                } else if let (Some(a), Some(b)) = (between.pop(), between.pop()) {
                    self.add_sure(FIRST_CELL + cell, FIRST_CELL + other, Set::of(a) | Set::of(b));
                }
            }
        }
    }

    fn add_sides(&mut self, end: usize, sides: Sides, free_side: Sides) {
        self.own_sides[end] = bits_of(sides | free_side);
        for side in sides.iter().filter(|&side| !free_side.contains(side)) {
            self.add_sure(end, bits_of(side.into()), Set::EMPTY);
        }
    }

    fn next_in_queue(&mut self) -> Option<Connection<W>> {
        self.smallest += self.queues[self.smallest..].iter().position(|queue| !queue.is_empty())?;
        self.queues[self.smallest].pop()
    }

    fn is_cell(&self, end: usize) -> bool {
        (FIRST_CELL..self.first_chain).contains(&end)
    }

    /// Joins a new sure connection from `middle` to `end` with each older one from `middle`.
    fn extend(&mut self, middle: usize, end: usize, carrier: Set<W>) {
        if middle < FIRST_CELL {
            return;
        }
        let mut spokes = std::mem::take(&mut self.spokes[middle]);
        if end < FIRST_CELL {
            self.join_sides(middle, (end, carrier), &spokes.to_sides);
        } else {
            self.join_in_a_row(middle, (end, carrier), &spokes.to_sides);
        }
        self.join_in_a_row(middle, (end, carrier), &spokes.to_chains);
        if !self.is_cell(end) || !self.is_cell(middle) || self.effort.between_cells {
            self.join_in_a_row(middle, (end, carrier), &spokes.to_cells);
        }
        match self.end(end) {
            End::Sides(_) => spokes.to_sides.push((end, carrier)),
            End::Chain(_) => spokes.to_chains.push((end, carrier)),
            End::Cell(_) => spokes.to_cells.push((end, carrier)),
        }
        self.spokes[middle] = spokes;
    }

    /// Rule 1.
    #[inline]
    fn join_in_a_row(&mut self, middle: usize, (a, first): (usize, Set<W>), others: &[(usize, Set<W>)]) {
        self.steps += W * others.len();
        let (key, first_captured) = (self.own_cell[middle], self.captured[middle] | self.captured[a]);
        let first = first - self.own_cell[a];
        for &(b, second) in others {
            let (own, captured) = (self.own_cell[a] | self.own_cell[b], first_captured | self.captured[b]);
            let Some(both) = together(first, second, captured).filter(|_| a != b) else { continue };
            if key.is_empty() {
                self.add_sure(a, b, both - own);
            } else {
                self.add_threat(a, b, (both | key) - own);
            }
        }
    }

    /// Rule 2: completes `union` in each way that leaves no cell of `common` to stop every threat.
    fn join_either_way(&mut self, ends: (usize, usize), threats: &[Set<W>], common: Set<W>, union: Set<W>) {
        let captured = self.captured[ends.0] | self.captured[ends.1];
        let Some(block) = (common - captured).first() else {
            return self.add_sure(ends.0, ends.1, if common.is_empty() { union } else { union | captured });
        };
        self.steps += W * threats.len();
        let is_known = self
            .pairs
            .between(ends.0, ends.1)
            .is_none_or(|pair| pair.sure.implies(union) || pair.sure.is_full());
        if is_known || self.steps >= self.effort.steps {
            return;
        }
        for &threat in threats.iter().filter(|threat| !threat.has(block)) {
            self.join_either_way(ends, threats, common & threat, union | threat);
        }
    }

    /// Rule 3.
    fn join_sides(&mut self, end: usize, (sides, first): (usize, Set<W>), others: &[(usize, Set<W>)]) {
        for &(more, second) in others.iter().filter(|(more, _)| more & sides == 0) {
            if let Some(both) = together(first, second, self.captured[end]) {
                self.add_sure(end, sides | more, both);
            }
        }
    }

    #[inline]
    fn add_sure(&mut self, a: usize, b: usize, carrier: Set<W>) {
        let (sides, end) = (a.min(b), a.max(b));
        if sides < FIRST_CELL && sides | self.own_sides[end] == ALL_SIDES {
            self.add_win(carrier | self.own_cell[end], !self.is_cell(end));
            if self.own_sides[end] & sides != 0 || sides == ALL_SIDES {
                return;
            }
        }
        if self.pairs.between(a, b).is_some_and(|pair| pair.sure.add(carrier)) {
            let queue = (carrier.size() as usize).min(QUEUES - 1);
            self.queues[queue].push(Connection { ends: (a, b), carrier });
            self.smallest = self.smallest.min(queue);
        }
    }

    #[inline]
    fn add_threat(&mut self, a: usize, b: usize, carrier: Set<W>) {
        let (sides, end) = (a.min(b), a.max(b));
        if sides < FIRST_CELL && sides & self.own_sides[end] != 0 {
            return;
        }
        let Some(pair) = self.pairs.between(a, b) else { return };
        if pair.sure.implies(carrier) || !pair.threats.add(carrier) {
            return;
        }
        let common = pair.threats.all().iter().fold(carrier, |common, &threat| common & threat);
        if common.is_within(self.captured[a] | self.captured[b]) {
            let threats = pair.threats;
            self.join_either_way((a, b), threats.all(), carrier, carrier);
        }
    }

    /// Notes a way to win. Unless it is sure, the opponent can still spoil it from inside.
    fn add_win(&mut self, carrier: Set<W>, is_sure: bool) {
        if is_sure && !self.must_play.is_empty() {
            (self.must_play, self.needs) = (Set::EMPTY, carrier);
        } else if !self.must_play.is_within(carrier) {
            self.must_play &= carrier;
            self.needs |= carrier;
        }
    }
}

/// The cells of two carriers, if both can be kept at once.
#[inline]
fn together<const W: usize>(first: Set<W>, second: Set<W>, captured: Set<W>) -> Option<Set<W>> {
    let overlap = first & second;
    if overlap.is_empty() {
        Some(first | second)
    } else {
        overlap.is_within(captured).then(|| first | second | captured)
    }
}
