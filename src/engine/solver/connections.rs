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

use super::carriers::{Connection, Pairs, Queue};
use super::ends::{self, ALL_SIDES, End, Ends, is_sides};
use super::graph::Graph;
use super::set::Set;
use crate::y_core::Sides;

/// How hard to look.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The most sure carriers to keep for two ends. Twice as many threats are kept.
    pub carriers: usize,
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

/// The far end and the carrier of a sure connection.
type Spoke<const W: usize> = (usize, Set<W>);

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
    queue: Queue<W>,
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
            queue: Queue::default(),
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
        while !self.is_over() {
            let Some(Connection { ends: (a, b), carrier }) = self.queue.pop_smallest() else { break };
            let is_outdone = self.pairs.between(a, b).is_none_or(|pair| !pair.sure.all().contains(&carrier));
            if !is_outdone && !self.is_useless(carrier | self.ends.facts[a].cell | self.ends.facts[b].cell) {
                self.extend(a, (b, carrier));
                self.extend(b, (a, carrier));
            }
        }
    }

    fn clear(&mut self) {
        self.steps = 0;
        self.pairs.clear(self.ends.facts.len());
        self.queue.clear();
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

    /// Joins a new sure connection from `middle` with each older one from there.
    fn extend(&mut self, middle: usize, new: Spoke<W>) {
        // Two chains that touch one side are not joined by it.
        if is_sides(middle) {
            return;
        }
        let ((end, carrier), mut spokes) = (new, std::mem::take(&mut self.spokes[middle]));
        self.join_in_a_row(middle, new, &spokes.to_chains, u32::MAX);
        if is_sides(end) {
            self.join_sides(middle, new, &spokes.to_sides);
            self.join_in_a_row(middle, new, &spokes.to_cells, u32::MAX);
            spokes.to_sides.push(new);
        } else if self.ends.is_cell(end) {
            self.join_in_a_row(middle, new, &spokes.to_sides, u32::MAX);
            let Effort { through_cell, through_chain, .. } = self.effort;
            let largest = if self.ends.is_cell(middle) { through_cell } else { through_chain };
            if carrier.size() < largest {
                self.join_in_a_row(middle, new, &spokes.to_cells, largest);
            }
            spokes.to_cells.push(new);
        } else {
            self.join_in_a_row(middle, new, &spokes.to_sides, u32::MAX);
            self.join_in_a_row(middle, new, &spokes.to_cells, u32::MAX);
            spokes.to_chains.push(new);
        }
        self.spokes[middle] = spokes;
    }

    /// Rule 1, for carriers up to the `largest` size.
    #[inline]
    fn join_in_a_row(&mut self, middle: usize, (a, first): Spoke<W>, others: &[Spoke<W>], largest: u32) {
        self.steps += W * others.len();
        let (at_middle, at_a) = (self.ends.facts[middle], self.ends.facts[a]);
        for &(b, second) in others {
            let at_b = self.ends.facts[b];
            let captured = at_a.captures | at_middle.captures | at_b.captures;
            let Some(both) = together(first, second, captured) else { continue };
            let (cells, own) = (both | at_middle.cell, at_a.cell | at_b.cell);
            if a == b || self.is_useless(cells | own) || (largest != u32::MAX && cells.size() > largest) {
                continue;
            }
            if at_middle.cell.is_empty() {
                self.add_sure(a, b, cells - own);
            } else {
                self.add_threat(a, b, cells - own);
            }
        }
    }

    /// Rule 2. The threats chosen so far need the cells of `union`, and a move in `common` stops them
    /// all. Takes one such move, and tries each further threat that it does not stop.
    fn join_either_way(&mut self, (a, b): (usize, usize), threats: &[Set<W>], common: Set<W>, union: Set<W>) {
        if self.is_useless(union) {
            return;
        }
        let captured = self.ends.facts[a].captures | self.ends.facts[b].captures;
        let Some(block) = (common - captured).first() else {
            return self.add_sure(a, b, if common.is_empty() { union } else { union | captured });
        };
        self.steps += W * threats.len();
        let room = self.effort.carriers;
        let is_news = self
            .pairs
            .between(a, b)
            .is_some_and(|pair| pair.sure.all().len() < room && !pair.sure.implies(union));
        if is_news && !self.is_over() {
            for &threat in threats.iter().filter(|threat| !threat.has(block)) {
                self.join_either_way((a, b), threats, common & threat, union | threat);
            }
        }
    }

    /// Rule 3.
    fn join_sides(&mut self, end: usize, (sides, first): Spoke<W>, others: &[Spoke<W>]) {
        for &(more, second) in others.iter().filter(|(more, _)| more & sides == 0) {
            if let Some(both) = together(first, second, self.ends.facts[end].captures) {
                self.add_sure(end, sides | more, both);
            }
        }
    }

    #[inline]
    fn add_sure(&mut self, a: usize, b: usize, carrier: Set<W>) {
        let (lower, end) = (a.min(b), a.max(b));
        if is_sides(lower) && lower | self.ends.facts[end].sides == ALL_SIDES {
            self.add_win(end, carrier);
            if lower == ALL_SIDES || lower & self.ends.facts[end].sides != 0 {
                return;
            }
        }
        let room = self.effort.carriers;
        if self.pairs.between(a, b).is_some_and(|pair| pair.sure.add(carrier, room)) {
            self.queue.push(Connection { ends: (a, b), carrier });
        }
    }

    #[inline]
    fn add_threat(&mut self, a: usize, b: usize, carrier: Set<W>) {
        let (lower, end) = (a.min(b), a.max(b));
        // A side that the end touches is added by rule 3, at no cost.
        if is_sides(lower) && lower & self.ends.facts[end].sides != 0 {
            return;
        }
        let Some(pair) = self.pairs.between(a, b) else { return };
        let room = self.effort.carriers;
        // Threats are joined into sure connections, so they are not worth the time once those have no room.
        let is_full = pair.sure.all().len() >= room;
        if is_full || pair.sure.implies(carrier) || !pair.threats.add(carrier, 2 * room) {
            return;
        }
        let stops_all = pair.threats.all().iter().fold(carrier, |common, &threat| common & threat);
        if stops_all.is_within(self.ends.facts[a].captures | self.ends.facts[b].captures) {
            let threats = pair.threats;
            self.join_either_way((a, b), threats.all(), carrier, carrier);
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
