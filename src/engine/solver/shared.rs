//! What the solver's threads share, and how they keep out of each other's way.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::graph::{Graph, empty_cells};
use super::node::{Branch, Cost};
use super::patterns::Patterns;
use super::state::State;
use super::symmetry::{Symmetry, symmetries};
use super::table::Table;
use crate::engine::limits::Limits;
use crate::y_core::{ByColor, Position};

const BUSY_SLOTS: usize = 4096;
/// Larger games are not solved from a symmetrical start, so looking would only cost time.
const MOST_CELLS_FOR_SYMMETRY: usize = 128;
/// How much dearer a move looks for each thread that is below it, if its mover seems to lose or to win.
const CROWDING_IF_LOST: f32 = 1000.0;
const CROWDING_IF_WON: f32 = 0.2;

pub(super) struct Shared<'a, const W: usize> {
    pub position: &'a Position,
    pub start: ByColor<Graph<W>>,
    pub symmetries: Vec<Symmetry>,
    pub table: Table<W>,
    pub patterns: Patterns<W>,
    pub limits: &'a Limits,
    /// How many positions have been examined.
    positions: &'a AtomicU64,
    /// How many threads are below each move, by a hash. A clash only misleads the order of search.
    busy: Vec<AtomicU8>,
}

impl<'a, const W: usize> Shared<'a, W> {
    /// `bytes` is for the table and the patterns together.
    pub fn new(position: &'a Position, bytes: usize, limits: &'a Limits, positions: &'a AtomicU64) -> Self {
        let start = Graph::both(position);
        let is_small = start.black.links.len() <= MOST_CELLS_FOR_SYMMETRY;
        Self {
            position,
            symmetries: if is_small { symmetries(&start.black) } else { Vec::new() },
            start,
            table: Table::new(bytes - bytes / 4),
            patterns: Patterns::new(empty_cells(position).len(), bytes / 4),
            limits,
            positions,
            busy: (0..BUSY_SLOTS).map(|_| AtomicU8::new(0)).collect(),
        }
    }

    /// Counts one more position. False if the limits allow no more.
    pub fn count_position(&self) -> bool {
        let next = |count| (count < self.limits.simulations).then_some(count + 1);
        self.positions.fetch_update(Relaxed, Relaxed, next).is_ok()
    }

    /// The symmetries that leave a state as it is.
    pub fn symmetries_of(&self, state: &State<W>) -> impl Iterator<Item = &Symmetry> {
        self.symmetries.iter().filter(move |symmetry| symmetry.keeps(state))
    }

    pub fn threads_below(&self, state: &State<W>, cell: usize) -> &AtomicU8 {
        &self.busy[state.after(cell).hash() % BUSY_SLOTS]
    }

    /// The move to search next. Where the mover seems lost every move must be refuted, so threads
    /// spread out. Where the mover seems to win one move is enough, so they stay together.
    pub fn choose(&self, state: &State<W>, branches: &[Branch]) -> Option<Branch> {
        let crowding = if Cost::of(branches).seems_lost() { CROWDING_IF_LOST } else { CROWDING_IF_WON };
        let price = |it: &Branch| {
            it.price() * (1.0 + crowding * f32::from(self.threads_below(state, it.cell()).load(Relaxed)))
        };
        branches.iter().copied().min_by(|a, b| price(a).total_cmp(&price(b)))
    }
}
