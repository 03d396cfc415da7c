//! Virtual connections: ways to reach sides that cannot be cut, each with the empty cells that it
//! needs, its carrier. The search is incomplete, but whatever it finds is certain.
//!
//! For each chain and empty cell, supposing that the colour has it, and each set of sides:
//! - two sure connections with disjoint carriers add their sides together;
//! - a neighbour's sure connection is a threat here, which takes one more move;
//! - threats that no single move can stop are a sure connection;
//! - a chain's sure connection holds for a cell that touches it, or is a bridge away from it.

use super::outlook::Outlook;
use super::set::Set;
use crate::y_core::Sides;

const MOST_SURE: usize = 4;
const MOST_THREATS: usize = 8;
/// Keeps one position to milliseconds on the largest boards, so that a stop is noticed in time.
const MOST_WORK: usize = 2_000_000;
const ALL_SIDES: usize = 7;

/// Carriers of which none contains another.
#[derive(Clone, Copy)]
struct Carriers<const W: usize, const MOST: usize> {
    sets: [Set<W>; MOST],
    count: usize,
}

impl<const W: usize, const MOST: usize> Carriers<W, MOST> {
    const NONE: Self = Self { sets: [Set::EMPTY; MOST], count: 0 };

    #[inline]
    fn all(&self) -> &[Set<W>] {
        &self.sets[..self.count]
    }

    #[inline]
    fn implies(&self, carrier: Set<W>) -> bool {
        self.all().iter().any(|known| known.is_within(carrier))
    }

    #[inline]
    fn add(&mut self, carrier: Set<W>) -> bool {
        if self.implies(carrier) {
            return false;
        }
        let mut kept = 0;
        for at in 0..self.count {
            self.sets[kept] = self.sets[at];
            kept += usize::from(!carrier.is_within(self.sets[at]));
        }
        self.count = (kept + 1).min(MOST);
        self.sets.get_mut(kept).map(|slot| *slot = carrier).is_some()
    }
}

#[derive(Default)]
pub(super) struct Connections<const W: usize> {
    /// By vertex (the empty cells in order, then the chains) and set of sides.
    sure: Vec<[Carriers<W, MOST_SURE>; 8]>,
    threats: Vec<[Carriers<W, MOST_THREATS>; 8]>,
    /// For each vertex, its cell if it is one, and the empty cells that it touches.
    vertices: Vec<(Set<W>, Set<W>)>,
    news: Vec<(usize, usize, Set<W>)>,
}

fn index_of(sides: Sides) -> usize {
    sides.iter().map(|side| 1 << side as usize).sum()
}

impl<const W: usize> Connections<W> {
    /// Shows `enough` each carrier with which the colour wins if it moves first, until it says so.
    pub fn search(&mut self, outlook: &Outlook<W>, mut enough: impl FnMut(Set<W>) -> bool) {
        self.start(outlook);
        let first_chain = self.vertices.len() - outlook.chains.len();
        let mut next = 0;
        let most_news = MOST_WORK / (self.vertices.len() * W).max(1);
        while let Some(&(vertex, sides, carrier)) = self.news.get(next).filter(|_| next < most_news) {
            next += 1;
            let (own_cell, touched) = self.vertices[vertex];
            if sides == ALL_SIDES {
                // A cell wins by being taken. A chain's threats come from such cells, and add nothing.
                if vertex < first_chain && enough(carrier | own_cell) {
                    return;
                }
                continue;
            }
            if !self.sure[vertex][sides].all().contains(&carrier) {
                continue;
            }
            for more in (1..ALL_SIDES).filter(|more| more & sides == 0) {
                let others = self.sure[vertex][more];
                for &other in others.all().iter().filter(|&&other| (other & carrier).is_empty()) {
                    self.add_sure(vertex, sides | more, carrier | other);
                }
            }
            for other in (0..self.vertices.len()).filter(|&other| other != vertex) {
                let (other_cell, other_touched) = self.vertices[other];
                let (carrier, mut between) =
                    (carrier - other_cell, (touched & other_touched) - carrier - other_cell);
                if vertex < first_chain {
                    if !(other_touched & own_cell).is_empty() {
                        self.add_threat(other, sides, carrier | own_cell);
                    } else if let (Some(a), Some(b)) = (between.pop(), between.pop()) {
                        self.add_threat(other, sides, carrier | own_cell | Set::of(a) | Set::of(b));
                    }
                } else if !(touched & other_cell).is_empty() {
                    self.add_sure(other, sides, carrier);
                } else if let (Some(a), Some(b)) = (between.pop(), between.pop()) {
                    self.add_sure(other, sides, carrier | Set::of(a) | Set::of(b));
                }
            }
        }
    }

    fn start(&mut self, outlook: &Outlook<W>) {
        let cells =
            outlook.empty.cells().map(|cell| (Set::of(cell), outlook.links[cell], outlook.sides[cell]));
        let all =
            cells.chain(outlook.chains.iter().map(|&(liberties, sides)| (Set::EMPTY, liberties, sides)));
        let count = outlook.empty.size() as usize + outlook.chains.len();
        self.sure.resize(count.max(self.sure.len()), [Carriers::NONE; 8]);
        self.threats.resize(self.sure.len(), [Carriers::NONE; 8]);
        self.vertices.clear();
        self.news.clear();
        for (vertex, (cell, touched, sides)) in all.enumerate() {
            self.vertices.push((cell, touched - cell));
            self.sure[vertex].iter_mut().for_each(|list| list.count = 0);
            self.threats[vertex].iter_mut().for_each(|list| list.count = 0);
            let reached = index_of(sides);
            (1..8)
                .rev()
                .filter(|part| part & !reached == 0)
                .for_each(|part| self.add_sure(vertex, part, Set::EMPTY));
        }
    }

    #[inline]
    fn add_sure(&mut self, vertex: usize, sides: usize, carrier: Set<W>) {
        if self.sure[vertex][sides].add(carrier) {
            self.news.push((vertex, sides, carrier));
        }
    }

    #[inline]
    fn add_threat(&mut self, vertex: usize, sides: usize, carrier: Set<W>) {
        if self.sure[vertex][sides].implies(carrier) || !self.threats[vertex][sides].add(carrier) {
            return;
        }
        let threats = self.threats[vertex][sides];
        let (mut common, mut together) = (carrier, carrier);
        for &other in threats.all() {
            if (other & carrier).is_empty() {
                self.add_sure(vertex, sides, other | carrier);
            } else if !common.is_within(other) {
                (common, together) = (common & other, together | other);
            }
        }
        if common.is_empty() {
            self.add_sure(vertex, sides, together);
        }
    }
}
