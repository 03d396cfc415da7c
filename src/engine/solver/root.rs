//! The position that was asked about. Unlike those below it, each of its moves gets a verdict.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::graph::empty_cells;
use super::guide::Guide;
use super::node::Branch;
use super::prover::{Finding, Prover};
use super::set::Set;
use super::shared::Shared;
use super::state::State;
use crate::y_core::{Cell, Move};

/// After this many positions, one of several threads starts again from the root, and so learns what the
/// others have found.
const LONGEST_TURN: u32 = 64;

/// What is known about a stone on one cell, with no swap to follow.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Verdict {
    pub wins: Option<bool>,
    /// The positions searched for it.
    pub work: u64,
}

/// By cell of the board. Other threads may read them while the search runs.
pub(super) struct Verdicts(Mutex<Vec<Verdict>>);

impl Verdicts {
    pub fn new(cells: usize) -> Self {
        Self(Mutex::new(vec![Verdict::default(); cells]))
    }

    pub fn lock(&self) -> MutexGuard<'_, Vec<Verdict>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) struct Root<'a, const W: usize> {
    shared: &'a Shared<'a, W>,
    verdicts: &'a Verdicts,
    /// Whether every winning move is wanted.
    all: bool,
    cells: Vec<Cell>,
    state: State<W>,
    /// The moves that are still to be searched, one of each set of mirror images.
    branches: Mutex<Vec<Branch>>,
}

impl<'a, const W: usize> Root<'a, W> {
    /// Settles what takes no search.
    pub fn new(shared: &'a Shared<'a, W>, verdicts: &'a Verdicts, all: bool) -> Self {
        let (position, branches) = (shared.position, Mutex::default());
        let state = State::start(position.color_to_move());
        let root = Self { shared, verdicts, all, cells: empty_cells(position), state, branches };
        let graph = &shared.start[state.mover];
        root.settle(graph.winning_cells(), true);
        if position.opens_under_pie_rule() {
            // Whichever colour wins after the first stone, the second player may choose to have it.
            root.settle(graph.empty - graph.winning_cells(), false);
        }
        root
    }

    /// Lists the moves to search: `preferred` in their order, then the rest in the network's.
    pub fn list_moves(&self, preferred: &[Move]) {
        let mut branches =
            Guide::new(self.shared.position).branches(&self.state, self.shared.start.black.empty);
        let mut rank = vec![usize::MAX; self.shared.position.board().cell_count()];
        for (at, cell) in preferred.iter().filter_map(|mv| mv.cell()).enumerate() {
            rank[cell.index()] = at;
        }
        // The guesses stay in their places, so that the first move has the best of them.
        let mut order: Vec<u16> = branches.iter().map(|branch| branch.cell).collect();
        order.sort_by_key(|&cell| rank[self.cells[usize::from(cell)].index()]);
        let mut listed = Set::<W>::EMPTY;
        for (branch, cell) in branches.iter_mut().zip(order) {
            branch.cell = cell;
            if !self.images(Set::of(branch.cell())).meets(listed) {
                listed |= Set::of(branch.cell());
            }
        }
        branches.retain(|branch| listed.has(branch.cell()));
        self.drop_settled(&mut branches);
        *self.branches() = branches;
    }

    /// Searches until the question is answered or the prover is stopped.
    pub fn work(&self, prover: &mut Prover<W>, threads: usize) {
        let longest = if threads > 1 { LONGEST_TURN } else { u32::MAX };
        while let Some(branch) = self.next_move() {
            let (cell, before) = (branch.cell(), prover.work);
            let budget = if self.all { longest } else { branch.turn().min(longest) };
            let Some(finding) = prover.try_move(&self.state, branch, budget) else { return };
            self.note(cell, finding, (prover.work - before).max(1));
        }
    }

    fn branches(&self) -> MutexGuard<'_, Vec<Branch>> {
        self.branches.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_move(&self) -> Option<Branch> {
        let branches = self.branches();
        if self.all {
            // In order, since refuting a good move refutes many poor ones with it.
            branches.first().copied()
        } else {
            self.shared.choose(&self.state, &branches)
        }
    }

    fn note(&self, cell: usize, finding: Finding<W>, work: u64) {
        let mut branches = self.branches();
        for image in self.images(Set::of(cell)).cells() {
            self.verdicts.lock()[self.cells[image].index()].work += work;
        }
        match finding {
            Finding::Open(cost) => {
                if let Some(branch) = branches.iter_mut().find(|branch| branch.cell() == cell) {
                    (branch.cost, branch.work) = (cost, branch.work.saturating_add(work as u32));
                }
                return;
            }
            Finding::Proven(proof) if proof.winner == self.state.mover => self.settle(Set::of(cell), true),
            Finding::Proven(proof) => self.settle(self.shared.start.black.empty - proof.needs, false),
        }
        self.drop_settled(&mut branches);
    }

    fn images(&self, cells: Set<W>) -> Set<W> {
        self.shared.symmetries.iter().fold(cells, |images, symmetry| images | symmetry.apply(cells))
    }

    fn settle(&self, cells: Set<W>, wins: bool) {
        let mut verdicts = self.verdicts.lock();
        for cell in self.images(cells).cells() {
            verdicts[self.cells[cell].index()].wins = Some(wins);
        }
    }

    fn drop_settled(&self, branches: &mut Vec<Branch>) {
        let verdicts = self.verdicts.lock();
        if !self.all && verdicts.iter().any(|verdict| verdict.wins == Some(true)) {
            branches.clear();
        }
        branches.retain(|branch| verdicts[self.cells[branch.cell()].index()].wins.is_none());
    }
}
