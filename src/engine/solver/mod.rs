//! Exact answers. The solver proves a result or says that it has none; it never guesses.
//!
//! docs/solver.md explains how the parts fit together.

mod agenda;
mod carriers;
mod connections;
mod ends;
mod fillings;
mod graph;
mod guide;
mod inferior;
mod node;
mod patterns;
mod plain;
mod prover;
mod root;
mod set;
mod shared;
mod state;
mod sure;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use super::Limits;
use crate::y_core::{Move, Position};
use prover::Prover;
use root::{Root, Verdicts};
use set::with_sets_for;
use shared::Shared;
pub use sure::{SureConnection, Target, Waste, mirrors, must_play, sure_connections, wasted_cells};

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
    /// The most bytes to use, for all threads together. One thread runs even if it needs more.
    pub memory: usize,
    positions: AtomicU64,
    verdicts: Verdicts,
}

impl<'a> Solver<'a> {
    /// The position must not be finished.
    pub fn new(position: &'a Position) -> Self {
        Self {
            position,
            all: false,
            preferred: Vec::new(),
            memory: 256 << 20,
            positions: AtomicU64::new(0),
            verdicts: Verdicts::new(position.board().cell_count()),
        }
    }

    /// How many positions have been searched.
    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }

    /// What is proven so far.
    pub fn solution(&self) -> Solution {
        let (verdicts, moves) = (self.verdicts.lock().clone(), self.position.legal_moves());
        let of_cells =
            Vec::from_iter(moves.iter().filter_map(|mv| mv.cell()).map(|cell| verdicts[cell.index()]));
        let color_wins = if of_cells.iter().any(|verdict| verdict.wins == Some(true)) {
            Some(true)
        } else {
            of_cells.iter().all(|verdict| verdict.wins == Some(false)).then_some(false)
        };
        // A swap hands this very position to the opponent, so with it one of the two choices wins.
        let to_move_wins = if self.position.may_swap() { Some(true) } else { color_wins };
        let mut solution = Solution { to_move_wins, ..Solution::default() };
        for &mv in &moves {
            let (wins, work) = match mv {
                Move::Place(cell) => (verdicts[cell.index()].wins, verdicts[cell.index()].work),
                Move::Swap => (color_wins.map(|wins| !wins), 0),
            };
            match wins {
                Some(true) => solution.winning.push(mv),
                Some(false) => {
                    solution.losing.push(mv);
                    solution.work.push(work);
                }
                None => {}
            }
        }
        let all_are_settled = solution.winning.len() + solution.losing.len() == moves.len();
        solution.complete = all_are_settled || (!self.all && !solution.winning.is_empty());
        solution
    }

    /// Searches until the question is answered or a limit is reached.
    pub fn run(&self, limits: &Limits) -> Solution {
        if self.position.is_standard_from_here() {
            with_sets_for!(graph::empty_cells(self.position).len(), search(self, limits));
        } else {
            on_deep_stacks(1, &|| plain::search(self, limits));
        }
        self.solution()
    }
}

fn search<const W: usize>(solver: &Solver, limits: &Limits) {
    // Threads may have half of the memory between them, and the table has what they leave.
    let thread_bytes = Prover::<W>::most_bytes(solver.position);
    let threads = (solver.memory / 2 / thread_bytes).clamp(1, limits.threads);
    let table_bytes = solver.memory - (threads * thread_bytes).min(solver.memory / 2);
    let shared = Shared::<W>::new(solver.position, table_bytes, limits, &solver.positions);
    let root = Root::new(&shared, &solver.verdicts, solver.all);
    if solver.solution().complete {
        return;
    }
    root.list_moves(&solver.preferred);
    on_deep_stacks(threads, &|| root.work(&mut Prover::new(&shared), threads));
}

/// Runs `work` on so many threads, and waits for them.
fn on_deep_stacks(threads: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        for _ in 0..threads {
            // If a thread cannot be started, the answer is slower or stays unknown.
            let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        }
    });
}
