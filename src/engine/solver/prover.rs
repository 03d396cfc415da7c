//! One thread's proof-number search.
//!
//! It goes down the moves that look cheapest to prove, examines the position that it finds there, and
//! brings the news back up. Every result carries the empty cells that the winner needs, so once a
//! move has failed, only cells inside the opponent's proof can still help.

use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};

use super::connections::{Connections, Effort};
use super::graph::{Graph, empty_cells};
use super::guide::Guide;
use super::inferior::InferiorCells;
use super::node::{Branch, Cost, Node, Open};
use super::set::Set;
use super::state::{Proof, State};
use super::symmetry::{Symmetry, standard_form, symmetries};
use super::table::Table;
use crate::engine::limits::Limits;
use crate::y_core::{ByColor, Color, Position};

const BUSY_SLOTS: usize = 4096;
const EFFORT: Effort = Effort { between_cells: false, steps: 500_000, bytes: 1 << 20 };
/// How much dearer a move looks for each thread that is below it, if its mover seems to lose or to win.
const CROWDING_IF_LOST: f32 = 1000.0;
const CROWDING_IF_WON: f32 = 0.2;

/// What all threads share.
pub(super) struct Shared<'a, const W: usize> {
    pub position: &'a Position,
    pub start: ByColor<Graph<W>>,
    pub symmetries: Vec<Symmetry>,
    table: Table<W>,
    limits: &'a Limits,
    /// How many positions have been examined.
    positions: &'a AtomicU64,
    /// How many threads are below each move, by a hash. A clash only misleads the order of search.
    busy: Vec<AtomicU8>,
}

impl<'a, const W: usize> Shared<'a, W> {
    pub fn new(
        position: &'a Position,
        table_bytes: usize,
        limits: &'a Limits,
        positions: &'a AtomicU64,
    ) -> Self {
        let start = Graph::both(position);
        Self {
            position,
            symmetries: symmetries(&start.black),
            start,
            table: Table::new(table_bytes),
            limits,
            positions,
            busy: (0..BUSY_SLOTS).map(|_| AtomicU8::new(0)).collect(),
        }
    }

    pub fn threads_below(&self, state: &State<W>, cell: usize) -> &AtomicU8 {
        &self.busy[state.after(cell).hash() % BUSY_SLOTS]
    }

    /// The move to search next. Where the mover seems lost every move must be refuted, so threads
    /// spread out. Where the mover seems to win one move is enough, so they stay together.
    pub fn choose(&self, state: &State<W>, branches: &[Branch]) -> Option<Branch> {
        let Cost { win, loss } = Cost::of(branches);
        let crowding = if loss < win { CROWDING_IF_LOST } else { CROWDING_IF_WON };
        let price = |it: &Branch| {
            it.price() * (1.0 + crowding * f32::from(self.threads_below(state, it.cell()).load(Relaxed)))
        };
        branches.iter().copied().min_by(|a, b| price(a).total_cmp(&price(b)))
    }
}

/// What came of some work on a position.
#[derive(Clone, Copy, Debug)]
pub(super) enum Finding<const W: usize> {
    Proven(Proof<W>),
    Open(Cost),
}

pub(super) struct Prover<'a, const W: usize> {
    shared: &'a Shared<'a, W>,
    inferior: InferiorCells<'a, W>,
    connections: Connections<W>,
    guide: Guide,
    /// The work that this thread has done, in positions.
    pub work: u64,
}

impl<'a, const W: usize> Prover<'a, W> {
    pub fn new(shared: &'a Shared<'a, W>) -> Self {
        Self {
            shared,
            inferior: InferiorCells::new(&shared.start),
            connections: Connections::new(EFFORT),
            guide: Guide::new(shared.position),
            work: 0,
        }
    }

    /// A generous estimate of the memory that one thread needs.
    pub fn most_bytes(position: &Position) -> usize {
        let (cells, empty) = (position.board().cell_count(), empty_cells(position).len());
        let network = 2048 * cells;
        let connections = 2 * EFFORT.bytes + 2 * empty * empty;
        // The search recurses once for each empty cell, with a few copies of a node in each call.
        let stack = 16 * size_of::<Node<W>>() * empty;
        network + connections + stack
    }

    /// Works on a move for about `budget` positions. None if it was stopped.
    pub fn try_move(&mut self, state: &State<W>, cell: usize, budget: u32) -> Option<Finding<W>> {
        if self.shared.limits.is_up() {
            return None;
        }
        let mut next = state.after(cell);
        let captured = self.inferior.fill_in(&mut next);
        let finding = match self.plain_result(next.mover) {
            Some(proof) => Finding::Proven(proof),
            None => {
                let threads = self.shared.threads_below(state, cell);
                threads.fetch_add(1, Relaxed);
                let finding = self.search_standard_form(next, budget);
                threads.fetch_sub(1, Relaxed);
                finding?
            }
        };
        Some(match finding {
            Finding::Proven(Proof { winner, needs }) => {
                Finding::Proven(Proof { winner, needs: needs | captured[winner] })
            }
            Finding::Open(cost) => Finding::Open(cost.for_opponent()),
        })
    }

    /// The result of the state in view, if it is over or the mover wins in one.
    fn plain_result(&self, mover: Color) -> Option<Proof<W>> {
        let graphs = &self.inferior.graphs;
        if let Some(winner) = Color::BOTH.into_iter().find(|&color| graphs[color].has_won()) {
            return Some(Proof { winner, needs: Set::EMPTY });
        }
        graphs[mover].winning_cells().first().map(|cell| Proof { winner: mover, needs: Set::of(cell) })
    }

    fn search_standard_form(&mut self, state: State<W>, budget: u32) -> Option<Finding<W>> {
        let (standard, symmetry) = standard_form(state, &self.shared.symmetries);
        let mut finding = self.search(&standard, budget)?;
        if let (Finding::Proven(proof), Some(symmetry)) = (&mut finding, symmetry) {
            proof.needs = symmetry.undo(proof.needs);
        }
        Some(finding)
    }

    fn search(&mut self, state: &State<W>, budget: u32) -> Option<Finding<W>> {
        let (table, end) = (&self.shared.table, self.work + u64::from(budget));
        let mut node = match table.get(state) {
            Some(node) => node,
            None => {
                let node = self.examine(state)?;
                table.update(state, node, 1, |_| {})
            }
        };
        loop {
            let open = match node {
                Node::Proven(proof) => return Some(Finding::Proven(proof)),
                Node::Open(open) => open,
            };
            node = if open.candidates().is_empty() {
                let proof = self.proof_of_loss(state, &open);
                self.store(state, proof)
            } else if open.is_too_narrow() {
                let moves = self.guide.branches(state, open.candidates());
                self.change(state, open, 0, |open| open.widen(&moves))
            } else if self.work < end {
                self.deepen(state, open, (end - self.work) as u32)?
            } else {
                return Some(Finding::Open(Cost::of(open.branches())));
            };
        }
    }

    /// The first look at a position: the mover must spoil every win that the opponent threatens.
    fn examine(&mut self, state: &State<W>) -> Option<Node<W>> {
        if self.shared.positions.fetch_add(1, Relaxed) >= self.shared.limits.simulations {
            self.shared.positions.fetch_sub(1, Relaxed);
            return None;
        }
        self.work += 1;
        self.inferior.look_at(state);
        let (cells, opponent) = (&self.inferior, state.mover.other());
        let inferior: Set<W> = cells.inferior_moves(state.mover).iter().map(|it| it.cell).collect();
        let captured_by = |cell| cells.captured_by(opponent, cell);
        self.connections
            .search(&cells.graphs[opponent], captured_by, |must_play| must_play.is_within(inferior));
        Some(Node::Open(Open::new(self.connections.must_play, self.connections.needs, inferior)))
    }

    /// Gives the most promising move one turn.
    fn deepen(&mut self, state: &State<W>, open: Open<W>, budget: u32) -> Option<Node<W>> {
        let branch = self.shared.choose(state, open.branches())?;
        let (cell, before) = (branch.cell(), self.work);
        let finding = self.try_move(state, cell, branch.turn().min(budget))?;
        let work = (self.work - before) as u32;
        Some(match finding {
            Finding::Open(cost) => {
                self.change(state, open, work, |open| open.note_progress(cell, cost, work))
            }
            Finding::Proven(Proof { winner, needs }) if winner == state.mover => {
                self.change(state, open, work, |_| {});
                self.store(state, Proof { winner, needs: needs | Set::of(cell) })
            }
            Finding::Proven(proof) => {
                self.change(state, open, work, |open| open.note_refutation(proof.needs))
            }
        })
    }

    /// When only inferior moves are left, the opponent also needs the cells that make them so.
    fn proof_of_loss(&mut self, state: &State<W>, open: &Open<W>) -> Proof<W> {
        let mut needs = open.needs;
        if !open.must_play.is_empty() {
            self.inferior.look_at(state);
            for inferior in self.inferior.inferior_moves(state.mover) {
                if open.must_play.has(inferior.cell) {
                    needs |= Set::of(inferior.cell) | Set::of(inferior.because_of);
                }
            }
        }
        Proof { winner: state.mover.other(), needs }
    }

    /// Stores a proof, less the cells that turn out not to matter once the loser has all the others.
    fn store(&mut self, state: &State<W>, Proof { winner, needs }: Proof<W>) -> Node<W> {
        let mut alone = state.with(winner.other(), self.inferior.empty(state) - needs);
        let captured = self.inferior.fill_in(&mut alone);
        let proven = Node::Proven(Proof { winner, needs: self.inferior.empty(&alone) | captured[winner] });
        self.shared.table.update(state, proven, 0, |node| *node = proven)
    }

    /// Changes an open node in the table, unless another thread has proven it meanwhile.
    fn change(
        &self,
        state: &State<W>,
        open: Open<W>,
        work: u32,
        change: impl FnOnce(&mut Open<W>),
    ) -> Node<W> {
        self.shared.table.update(state, Node::Open(open), work, |node| {
            if let Node::Open(open) = node {
                change(open);
            }
        })
    }
}
