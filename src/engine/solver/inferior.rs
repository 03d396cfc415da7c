//! Cells that can be filled without changing the winner, and moves that need not be tried.
//!
//! All of it follows from one test. A cell is *dead* if the cells that it links are linked without
//! it, and reach its sides without it. A stone that makes a cell dead *kills* it.
//!
//! ```text
//!      X X             X               Black is X.
//!     X d X         . a b .            d is dead: its two empty neighbours touch.
//!      . .         ---side---          a and b are captured: if White takes one, Black takes the
//!                                      other, which kills White's stone.
//! ```

use super::graph::Graph;
use super::set::Set;
use super::state::State;
use crate::y_core::{ByColor, Color, Sides};

/// Limits on work, which keep a position to milliseconds on the largest and oddest boards. A cell
/// with more links than this is taken to be alive.
const MOST_LINKS: u32 = 32;
const MOST_ROUNDS: usize = 12;

/// Both colours' graphs of one state at a time, and what kills each of its cells.
pub(super) struct InferiorCells<'a, const W: usize> {
    start: &'a ByColor<Graph<W>>,
    pub graphs: ByColor<Graph<W>>,
    /// For each empty cell, the moves by which a colour would kill it.
    killers: ByColor<Vec<Set<W>>>,
}

/// A move that need not be tried, as long as the opponent's proof includes another cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Inferior {
    pub cell: usize,
    pub because_of: usize,
}

impl<'a, const W: usize> InferiorCells<'a, W> {
    pub fn new(start: &'a ByColor<Graph<W>>) -> Self {
        Self {
            start,
            graphs: start.clone(),
            killers: ByColor::all(vec![Set::EMPTY; start.black.links.len()]),
        }
    }

    pub fn empty(&self, state: &State<W>) -> Set<W> {
        self.start.black.empty - state.taken()
    }

    /// Turns to a state, and returns its dead cells, each under the colour that may as well have it.
    pub fn look_at(&mut self, state: &State<W>) -> ByColor<Set<W>> {
        let empty = self.empty(state);
        for color in Color::BOTH {
            self.graphs[color].set(&self.start[color], state.stones[color], empty);
        }
        let mut dead = ByColor::all(Set::EMPTY);
        for cell in empty.cells() {
            (self.killers.black[cell], self.killers.white[cell]) = (Set::EMPTY, Set::EMPTY);
            for color in Color::BOTH {
                let graph = &self.graphs[color];
                let Some(stand_ins) = stand_ins(graph, cell, Set::EMPTY) else { continue };
                if (graph.links[cell] - Set::of(cell)).is_within(stand_ins) {
                    dead[color.other()] |= Set::of(cell);
                    break;
                }
                self.killers[color][cell] |= stand_ins;
                self.killers[color.other()][cell] |= killing_blocks(graph, cell, Set::EMPTY, stand_ins);
            }
        }
        dead
    }

    /// Fills dead and captured cells, turns to the result, and returns what each colour captured.
    pub fn fill_in(&mut self, state: &mut State<W>) -> ByColor<Set<W>> {
        let mut captured = ByColor::all(Set::EMPTY);
        let mut dead = self.look_at(state);
        for _ in 0..MOST_ROUNDS {
            let before = *state;
            *state = state.with(Color::Black, dead.black).with(Color::White, dead.white);
            for color in Color::BOTH {
                let pairs = self.captured_pairs(color, self.empty(state));
                captured[color] |= pairs;
                *state = state.with(color, pairs);
            }
            if *state == before {
                break;
            }
            dead = self.look_at(state);
        }
        captured
    }

    /// Separate pairs of cells in which a colour's stone on either would kill the other.
    pub fn captured_pairs(&self, color: Color, among: Set<W>) -> Set<W> {
        let (killers, mut left) = (&self.killers[color], among);
        for cell in among.cells() {
            let partner = (killers[cell] & left).cells().find(|&other| killers[other].has(cell));
            if let Some(partner) = partner.filter(|_| left.has(cell)) {
                left -= Set::of(cell) | Set::of(partner);
            }
        }
        among - left
    }

    /// The cells next to `cell` that a colour would capture by playing there.
    pub fn captured_by(&self, color: Color, cell: usize) -> Set<W> {
        let (victim, lost) = (&self.graphs[color.other()], Set::of(cell));
        let mut left = (victim.links[cell] & self.graphs[color].links[cell]) - lost;
        let mut captured = Set::EMPTY;
        if left.size() > MOST_LINKS {
            return captured;
        }
        while let Some(first) = left.pop() {
            let Some(stand_ins) = stand_ins(victim, first, lost) else { continue };
            let partners = killing_blocks(victim, first, lost, stand_ins) - captured;
            let partner = partners.cells().find(|&other| is_dead(victim, other, lost | Set::of(first)));
            if let Some(partner) = partner {
                captured |= Set::of(first) | Set::of(partner);
                left -= captured;
            }
        }
        captured
    }

    /// A colour's `stones` less the dead ones, if the opponent has all other cells but the `empty`.
    /// Afterwards no state is in view.
    pub fn live_stones(&mut self, color: Color, stones: Set<W>, empty: Set<W>) -> Set<W> {
        let (graph, mut live) = (&mut self.graphs[color], stones);
        for stone in stones.cells() {
            graph.set(&self.start[color], live - Set::of(stone), empty | Set::of(stone));
            if is_dead(graph, stone, Set::EMPTY) {
                live -= Set::of(stone);
            }
        }
        live
    }

    /// Moves that the opponent can kill in reply, which leaves the mover worse off than before.
    /// Whoever can win at all can win without them.
    pub fn reversible(&self, mover: Color) -> impl Iterator<Item = Inferior> {
        let killers = &self.killers[mover.other()];
        let killed = |cell: usize| Some(Inferior { cell, because_of: killers[cell].first()? });
        self.graphs[mover].empty.cells().filter_map(killed)
    }

    /// The reversible moves, and the dominated ones: those that another move kills or captures, and so outdoes.
    pub fn inferior_moves(&self, mover: Color) -> Vec<Inferior> {
        let mut inferior = Vec::from_iter(self.reversible(mover));
        let mut kept = self.graphs[mover].empty - inferior.iter().map(|it| it.cell).collect();
        // A move gives way only to one that is still kept, so no two excuse each other.
        for cell in kept.cells() {
            if let Some(better) = (self.killers[mover][cell] & kept).first() {
                kept -= Set::of(cell);
                inferior.push(Inferior { cell, because_of: better });
            }
        }
        for better in kept.cells() {
            if kept.has(better) {
                for cell in (self.captured_by(mover, better) & kept).cells() {
                    kept -= Set::of(cell);
                    inferior.push(Inferior { cell, because_of: better });
                }
            }
        }
        inferior
    }
}

/// The cells where a stone would join all that one on `cell` would, once the opponent has `lost`.
/// None for a cell that is certainly alive.
#[inline]
fn stand_ins<const W: usize>(graph: &Graph<W>, cell: usize, lost: Set<W>) -> Option<Set<W>> {
    let (sides, others) = (graph.sides[cell], graph.empty - lost - Set::of(cell));
    let linked = graph.links[cell] & others;
    if sides == Sides::ALL || (W > 1 && linked.size() > MOST_LINKS) {
        return None;
    }
    let linked_to_all = linked.cells().fold(others, |common, other| common & graph.links[other]);
    Some(linked_to_all.cells().filter(|&other| graph.sides[other] & sides == sides).collect())
}

#[inline]
fn is_dead<const W: usize>(graph: &Graph<W>, cell: usize, lost: Set<W>) -> bool {
    let (sides, linked) = (graph.sides[cell], graph.links[cell] - lost);
    let stands_in =
        |other: usize| linked.is_within(graph.links[other]) && graph.sides[other] & sides == sides;
    sides != Sides::ALL && linked.cells().all(stands_in)
}

/// The cells that the opponent could take, besides `lost`, to kill `cell`.
#[inline]
fn killing_blocks<const W: usize>(graph: &Graph<W>, cell: usize, lost: Set<W>, stand_ins: Set<W>) -> Set<W> {
    let linked = graph.links[cell] - lost - Set::of(cell);
    let Some(witness) = (linked - stand_ins).first() else { return Set::EMPTY };
    // The witness lacks a link or a side. Either it goes, or the one cell that it is not linked to.
    let missing = linked - graph.links[witness];
    let suspects = if missing.is_single() { missing | Set::of(witness) } else { Set::of(witness) };
    suspects.cells().filter(|&block| is_dead(graph, cell, lost | Set::of(block))).collect()
}
