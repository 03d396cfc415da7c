//! Exact answers. The solver proves a result or says that it has none; it never guesses.

mod connections;
mod outlook;
mod prover;
mod set;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Limits;
use crate::y_core::{Cell, Move, Position};
use prover::{Prover, State};
use table::Table;

/// The search recurses once for each empty cell. Stack that is not used costs no memory.
const STACK_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// None while it is unknown.
    pub to_move_wins: Option<bool>,
    /// The moves that are proven to win, sorted.
    pub winning: Vec<Move>,
    /// The moves that are proven to lose, sorted.
    pub losing: Vec<Move>,
    /// For each of `losing`, in the same order, how many positions it took to refute: the more, the
    /// more stubborn the move. It is 0 for a move that fell to the refutation of another.
    pub work: Vec<u64>,
    /// Whether the question was answered in full.
    pub complete: bool,
}

/// A question, which another thread may watch while it is being answered.
pub struct Solver<'a> {
    position: &'a Position,
    /// Whether every winning move is wanted, or one is enough.
    pub all: bool,
    /// Moves to try before the others.
    pub preferred: Vec<Move>,
    /// The most bytes for proven positions.
    pub memory: usize,
    positions: AtomicU64,
    /// For each cell, whether a stone there wins, with no swap to follow.
    verdicts: Mutex<Vec<Option<bool>>>,
    work: Vec<AtomicU64>,
}

impl<'a> Solver<'a> {
    /// The position must not be finished.
    pub fn new(position: &'a Position) -> Self {
        let verdicts = Mutex::new(vec![None; position.board().cell_count()]);
        Self {
            position,
            all: false,
            preferred: Vec::new(),
            memory: 256 << 20,
            positions: AtomicU64::new(0),
            verdicts,
            work: position.board().cells().map(|_| AtomicU64::new(0)).collect(),
        }
    }

    /// How many positions have been searched.
    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }

    fn verdicts(&self) -> MutexGuard<'_, Vec<Option<bool>>> {
        self.verdicts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What is proven so far.
    pub fn solution(&self) -> Solution {
        let (verdicts, moves) = (self.verdicts().clone(), self.position.legal_moves());
        let of_cells = moves.iter().filter_map(|mv| Some(verdicts[mv.cell()?.index()]));
        let color_wins = if of_cells.clone().any(|wins| wins == Some(true)) {
            Some(true)
        } else {
            of_cells.clone().all(|wins| wins == Some(false)).then_some(false)
        };
        // A swap hands this very position to the opponent, so with it one of the two choices wins.
        let verdict =
            |mv: Move| mv.cell().map_or(color_wins.map(|wins| !wins), |cell| verdicts[cell.index()]);
        let [winning, losing] = [true, false]
            .map(|wins| Vec::from_iter(moves.iter().copied().filter(|&mv| verdict(mv) == Some(wins))));
        let complete = winning.len() + losing.len() == moves.len() || !(self.all || winning.is_empty());
        Solution {
            to_move_wins: if self.position.may_swap() { Some(true) } else { color_wins },
            winning,
            work: losing
                .iter()
                .map(|mv| mv.cell().map_or(0, |cell| self.work[cell.index()].load(Relaxed)))
                .collect(),
            losing,
            complete,
        }
    }

    pub fn run(&self, limits: &Limits) -> Solution {
        match self.position.board().cell_count() {
            ..=64 => self.run_with::<1>(limits),
            65..=128 => self.run_with::<2>(limits),
            129..=384 => self.run_with::<6>(limits),
            _ => self.run_with::<32>(limits),
        }
        self.solution()
    }

    /// Threads take the root's moves in turn, and share the table.
    fn run_with<const W: usize>(&self, limits: &Limits) {
        let (board, root) = (self.position.board(), State::<W>::of(self.position));
        let (table, answered, next) = (Table::new(self.memory), AtomicBool::new(false), AtomicUsize::new(0));
        let must_stop = || {
            self.positions.fetch_add(1, Relaxed) >= limits.simulations
                || answered.load(Relaxed)
                || limits.is_up()
        };
        let symmetries = symmetry::symmetries(self.position);
        let settle = |cell: usize, wins: bool| {
            let mut verdicts = self.verdicts();
            symmetries.iter().for_each(|map| verdicts[map[cell].index()] = Some(wins));
        };
        let mut prover = Prover::new(board, &table, &must_stop);
        let (empty, at_once) = (prover.empty(&root), prover.outlook(&root, root.mover).winning_cells());
        at_once.cells().for_each(|cell| settle(cell, true));
        if self.position.opens_under_pie_rule() {
            // Whichever colour wins after the first stone, the second player may choose to have it.
            return (empty - at_once).cells().for_each(|cell| settle(cell, false));
        }
        let mut order = prover.in_order(&root, empty);
        order.sort_by_key(|&cell| {
            self.preferred.iter().position(|&mv| mv == Move::Place(Cell::new(cell))).unwrap_or(usize::MAX)
        });
        let mut seen = vec![false; board.cell_count()];
        order.retain(|&cell| {
            !seen[cell] && symmetries.iter().map(|map| seen[map[cell].index()] = true).count() > 0
        });
        answered.store(self.solution().complete, Relaxed);

        let work = || {
            let mut prover = Prover::new(board, &table, &must_stop);
            while let Some(&cell) = order.get(next.fetch_add(1, Relaxed)).filter(|_| !answered.load(Relaxed))
            {
                if self.verdicts()[cell].is_some() {
                    continue;
                }
                let before = self.positions();
                let Some(proof) = prover.prove(root.after(cell)) else { return };
                for map in &symmetries {
                    self.work[map[cell].index()].store(1 + self.positions() - before, Relaxed);
                }
                if proof.winner == root.mover {
                    settle(cell, true);
                } else {
                    (empty - proof.needs).cells().for_each(|cell| settle(cell, false));
                }
                answered.fetch_or(self.solution().complete, Relaxed);
            }
        };
        thread::scope(|scope| {
            // If a thread cannot be started, the answer is slower or stays unknown.
            (0..limits.threads)
                .for_each(|_| _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work));
        });
    }
}
