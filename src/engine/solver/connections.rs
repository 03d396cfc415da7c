//! Virtual connections: links that are not yet made, but cannot be cut.
//!
//! A connection has two *ends* and a *carrier*, the empty cells that it needs. An end is a chain, a
//! set of sides, or an empty cell, supposing that the colour gets it. A connection is *sure* if it
//! holds though the opponent moves first, and a *threat* if its owner must move first.
//!
//! Ends that touch are surely connected. Three rules give the rest:
//!
//! ```text
//! 1. In a row     A === M === B      Two sure connections with separate carriers meet at M. If M is
//!                                    a chain, A to B is sure. If M is empty, it is a threat.
//!
//! 2. Either way        a             Threats that no one move can stop are together sure. Here
//!                   A     B          A to B is threatened at a and at b: this is the bridge.
//!                      b
//!
//! 3. Both sides   left === A === right     With separate carriers, A is sure of both at once.
//! ```
//!
//! An empty cell that is sure of all three sides is a winning move, and the opponent must play in it
//! or its carrier. The search misses some connections, but whatever it finds is certain.

use super::agenda::{Agenda, Step};
use super::carriers::Pairs;
use super::ends::{self, ALL_SIDES, End, Ends, is_sides};
use super::graph::Graph;
use super::set::Set;
use crate::engine::simd::Instructions;
use crate::y_core::Sides;

/// How hard to look.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The largest carrier by which rule 1 joins two empty cells, through a cell and through a chain.
    /// Such pairs are by far the most numerous.
    pub through_cell: u32,
    pub through_chain: u32,
    /// The most steps, each about one operation on 64 cells.
    pub steps: usize,
}

/// The replies that spoil every win that has been found.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MustPlay<const W: usize> {
    pub cells: Set<W>,
    /// The cells that those wins need.
    pub needs: Set<W>,
}

/// A sure connection, seen from one of its ends.
#[derive(Clone, Copy)]
struct Spoke<const W: usize> {
    far_end: usize,
    carrier: Set<W>,
    /// The carrier less the cells that either end captures, which another carrier may share.
    unshared: Set<W>,
}

/// The sure connections of one cell or chain that the rules have been applied to.
#[derive(Clone, Default)]
struct Spokes<const W: usize> {
    to_sides: Vec<Spoke<W>>,
    to_chains: Vec<Spoke<W>>,
    to_cells: Vec<Spoke<W>>,
}

/// A workspace for the search, which keeps its memory from one position to the next.
pub(super) struct Connections<const W: usize> {
    effort: Effort,
    steps: usize,
    ends: Ends<W>,
    pairs: Pairs<W>,
    agenda: Agenda<W>,
    /// By end.
    spokes: Vec<Spokes<W>>,
    must_play: MustPlay<W>,
    /// The replies that are yet to be ruled out. None if connections are sought for their own sake.
    replies: Option<Set<W>>,
}

impl<const W: usize> Connections<W> {
    /// `bytes` is the most memory for carriers.
    pub fn new(effort: Effort, bytes: usize) -> Self {
        Self {
            effort,
            steps: 0,
            ends: Ends::default(),
            pairs: Pairs::new(bytes),
            agenda: Agenda::default(),
            spokes: Vec::new(),
            must_play: MustPlay::default(),
            replies: None,
        }
    }

    /// Looks for wins of the graph's colour that rule out some of the opponent's `replies`.
    ///
    /// Carriers may overlap in the cells that a stone on an end would capture, as told by
    /// `captured_by`. Such connections win the game just as well, but may not be made stone by stone.
    pub fn must_play(
        &mut self,
        graph: &Graph<W>,
        replies: Set<W>,
        captured_by: impl Fn(usize) -> Set<W>,
    ) -> MustPlay<W> {
        self.ends.set(graph, captured_by);
        self.search(graph, Some(replies));
        self.must_play
    }

    /// Every two ends that can be joined stone by stone, the lower first, with their smallest carrier.
    pub fn list(&mut self, graph: &Graph<W>) -> Vec<(End, End, Set<W>)> {
        self.ends.set(graph, |_| Set::EMPTY);
        self.search(graph, None);
        let mut found = Vec::new();
        for pair in self.pairs.all() {
            if let Some(&carrier) = pair.sure.all().iter().min_by_key(|carrier| carrier.size()) {
                found.push((self.ends.describe(pair.ends.0), self.ends.describe(pair.ends.1), carrier));
            }
        }
        found
    }

    fn search(&mut self, graph: &Graph<W>, replies: Option<Set<W>>) {
        self.clear();
        (self.replies, self.must_play) = (replies, MustPlay { cells: graph.empty, needs: Set::EMPTY });
        self.add_contacts(graph);
        self.add_neighbors_and_bridges(graph);
        // The rules count cells all the time, which newer processors do in one instruction.
        Instructions::fastest().run(
            #[inline(always)]
            || {
                while let Some(step) = self.agenda.pop_smallest().filter(|_| !self.is_over()) {
                    match step {
                        Step::Extend(ends, carrier) => self.extend_both_ends(ends, carrier),
                        Step::JoinThreats(ends) => self.join_either_way(ends),
                    }
                }
            },
        );
    }

    fn clear(&mut self) {
        self.steps = 0;
        self.pairs.clear(self.ends.facts.len());
        self.agenda.clear();
        self.spokes.resize_with(self.ends.facts.len(), Spokes::default);
        for spokes in &mut self.spokes {
            spokes.to_sides.clear();
            spokes.to_chains.clear();
            spokes.to_cells.clear();
        }
    }

    fn is_over(&self) -> bool {
        self.steps >= self.effort.steps || self.replies == Some(Set::EMPTY)
    }

    /// Whether every reply that is left lands in these cells, so that no win built on them rules one out.
    #[inline]
    fn is_useless(&self, cells: Set<W>) -> bool {
        self.replies.is_some_and(|replies| replies.is_within(cells))
    }

    /// Cells and chains are connected to the sides that they touch, and chains to the cells round them.
    fn add_contacts(&mut self, graph: &Graph<W>) {
        for cell in graph.empty.cells() {
            self.add_sides(ends::of_cell(cell), graph.sides[cell], graph);
        }
        for (at, chain) in graph.chains.iter().enumerate() {
            if !graph.ends_a_path(chain.sides) {
                let end = self.ends.of_chain(at);
                self.add_sides(end, chain.sides, graph);
                for cell in chain.liberties.cells() {
                    self.add_sure(end, ends::of_cell(cell), Set::EMPTY);
                }
            }
        }
    }

    fn add_sides(&mut self, end: usize, sides: Sides, graph: &Graph<W>) {
        for side in sides.iter().filter(|&side| !graph.free_side.contains(side)) {
            self.add_sure(end, ends::of_sides(side.into()), Set::EMPTY);
        }
    }

    /// The rules would find the bridges too, but these are wanted even at the least effort.
    fn add_neighbors_and_bridges(&mut self, graph: &Graph<W>) {
        let (links, mut later) = (graph.useful_links(), graph.empty);
        while let Some(a) = later.pop().filter(|_| !self.is_over()) {
            let near = links[a].cells().fold(links[a], |near, other| near | links[other]) & later;
            self.steps += W * (links[a].size() + near.size()) as usize;
            for b in near.cells() {
                if graph.sides[a] == graph.sides[b] && graph.ends_a_path(graph.sides[a]) {
                    continue;
                }
                let mut between = links[a] & links[b];
                if links[a].has(b) {
                    self.add_sure(ends::of_cell(a), ends::of_cell(b), Set::EMPTY);
                } else if let (Some(one), Some(other)) = (between.pop(), between.pop()) {
                    self.add_sure(ends::of_cell(a), ends::of_cell(b), Set::of(one) | Set::of(other));
                }
            }
        }
    }

    #[inline(always)]
    fn extend_both_ends(&mut self, (a, b): (usize, usize), carrier: Set<W>) {
        let (at_a, at_b) = (self.ends.facts[a], self.ends.facts[b]);
        let is_outdone = self.pairs.between(a, b).is_none_or(|pair| !pair.sure.all().contains(&carrier));
        if is_outdone || self.is_useless(carrier | at_a.cell | at_b.cell) {
            return;
        }
        let unshared = carrier - at_a.captures - at_b.captures;
        for (middle, far_end) in [(a, b), (b, a)] {
            // Two chains that touch one side are not joined by it.
            if !is_sides(middle) {
                self.extend(middle, Spoke { far_end, carrier, unshared });
            }
        }
    }

    /// Joins a new sure connection from `middle` with each older one from there.
    #[inline(always)]
    fn extend(&mut self, middle: usize, new: Spoke<W>) {
        let mut spokes = std::mem::take(&mut self.spokes[middle]);
        let (to_sides, to_cell) = (is_sides(new.far_end), self.ends.is_cell(new.far_end));
        let largest_to_cells = match (to_cell, self.ends.is_cell(middle)) {
            (false, _) => u32::MAX,
            (true, true) => self.effort.through_cell,
            (true, false) => self.effort.through_chain,
        };
        let largest_to_sides = if to_sides { 0 } else { u32::MAX };
        for (others, largest) in [
            (&spokes.to_chains, u32::MAX),
            (&spokes.to_sides, largest_to_sides),
            (&spokes.to_cells, largest_to_cells),
        ] {
            if new.carrier.size() < largest {
                self.join_in_a_row(middle, new, others, largest);
            }
        }
        if to_sides {
            self.join_sides(middle, new, &spokes.to_sides);
            spokes.to_sides.push(new);
        } else if to_cell {
            spokes.to_cells.push(new);
        } else {
            spokes.to_chains.push(new);
        }
        self.spokes[middle] = spokes;
    }

    /// Rule 1, for carriers up to the `largest` size.
    #[inline(always)]
    fn join_in_a_row(&mut self, middle: usize, new: Spoke<W>, others: &[Spoke<W>], largest: u32) {
        self.steps += W * others.len();
        let (a, at_middle, at_a) = (new.far_end, self.ends.facts[middle], self.ends.facts[new.far_end]);
        for others in others.chunks(u64::BITS as usize) {
            // The spokes that fit are sorted out first, without a branch that the processor would misjudge.
            let mut fitting = Set::<1>::EMPTY;
            for (at, other) in others.iter().enumerate() {
                fitting.0[0] |= u64::from(!other.unshared.meets(new.unshared) & (other.far_end != a)) << at;
            }
            while let Some(at) = fitting.pop() {
                let (b, at_b) = (others[at].far_end, self.ends.facts[others[at].far_end]);
                let captured = at_a.captures | at_middle.captures | at_b.captures;
                let cells = together(new.carrier, others[at].carrier, captured) | at_middle.cell;
                let own = at_a.cell | at_b.cell;
                if self.is_useless(cells | own) || cells.size() > largest {
                    continue;
                }
                if at_middle.cell.is_empty() {
                    self.add_sure(a, b, cells - own);
                } else {
                    self.add_threat(a, b, cells - own);
                }
            }
        }
    }

    /// Rule 2, for any number of threats. It makes one small carrier, and then for each cell that all
    /// carriers still need, one without it.
    #[inline(always)]
    fn join_either_way(&mut self, (a, b): (usize, usize)) {
        let captured = self.ends.facts[a].captures | self.ends.facts[b].captures;
        let Some(pair) = self.pairs.between(a, b) else { return };
        // No new threat helps to avoid a cell that all of the new ones need.
        let in_new_threats = pair.unjoined.take().filter(|_| !pair.sure.all().is_empty());
        let (threats, mut to_avoid) = (pair.threats, pair.sure.common - in_new_threats.unwrap_or_default());
        let mut avoided = Set::EMPTY;
        loop {
            self.steps += W * threats.all().len();
            if let Some(union) = threats.sure_union(avoided, captured) {
                self.add_sure(a, b, union);
                to_avoid &= union;
            } else if avoided.is_empty() {
                return;
            }
            let Some(cell) = to_avoid.pop() else { return };
            avoided = Set::of(cell);
        }
    }

    /// Rule 3.
    #[inline(always)]
    fn join_sides(&mut self, end: usize, new: Spoke<W>, others: &[Spoke<W>]) {
        for other in others {
            if (other.far_end & new.far_end == 0) & !other.unshared.meets(new.unshared) {
                let both = together(new.carrier, other.carrier, self.ends.facts[end].captures);
                self.add_sure(end, new.far_end | other.far_end, both);
            }
        }
    }

    #[inline(always)]
    fn add_sure(&mut self, a: usize, b: usize, carrier: Set<W>) {
        let (lower, end) = (a.min(b), a.max(b));
        if is_sides(lower) && lower | self.ends.facts[end].sides == ALL_SIDES {
            self.add_win(end, carrier);
            // A win needs no more, but a list must still show the chain's link through a winning cell.
            let is_spent = self.replies.is_some() && lower & self.ends.facts[end].sides != 0;
            if lower == ALL_SIDES || is_spent {
                return;
            }
        }
        if self.pairs.between(a, b).is_some_and(|pair| pair.add_sure(carrier)) {
            self.agenda.push(Step::Extend((a, b), carrier), carrier);
        }
    }

    #[inline(always)]
    fn add_threat(&mut self, a: usize, b: usize, carrier: Set<W>) {
        let (lower, end) = (a.min(b), a.max(b));
        // A side that the end touches is added by rule 3, at no cost.
        if is_sides(lower) && lower & self.ends.facts[end].sides != 0 {
            return;
        }
        let Some(pair) = self.pairs.between(a, b) else { return };
        let captured = self.ends.facts[a].captures | self.ends.facts[b].captures;
        if pair.add_threat(carrier) && pair.threats.common.is_within(captured) {
            if pair.unjoined.is_none() {
                self.agenda.push(Step::JoinThreats((a, b)), carrier);
            }
            pair.unjoined = Some(pair.unjoined.map_or(carrier, |common| common & carrier));
            // Two threats make the smallest carriers, so every two are tried, and at once.
            let threats = pair.threats;
            for &other in threats.all().iter().filter(|&&other| (other & carrier).is_within(captured)) {
                self.add_sure(a, b, together(carrier, other, captured));
            }
        }
    }

    /// Notes that an end is sure of all three sides. If it is a chain, no reply helps.
    fn add_win(&mut self, end: usize, carrier: Set<W>) {
        let Some(replies) = &mut self.replies else { return };
        let needs = carrier | self.ends.facts[end].cell;
        if !self.ends.is_cell(end) {
            (*replies, self.must_play) = (Set::EMPTY, MustPlay { cells: Set::EMPTY, needs });
        } else if !replies.is_within(needs) {
            *replies &= needs;
            self.must_play.cells &= needs;
            self.must_play.needs |= needs;
        }
    }
}

/// The cells that it takes to keep two carriers at once, which share none but `captured` ones.
#[inline(always)]
fn together<const W: usize>(first: Set<W>, second: Set<W>, captured: Set<W>) -> Set<W> {
    first | second | if first.meets(second) { captured } else { Set::EMPTY }
}
