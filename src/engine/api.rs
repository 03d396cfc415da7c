//! The three questions that anybody may ask the engine.

use std::fmt;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::answers::{Analysis, Goal, Solution};
use super::budget::Budget;
use super::coach;
use super::opponent::Opponent;
use super::search::Focus;
use super::solver::Solver;
use crate::level::Level;
use crate::y_core::{Move, Position, Random};

const PROGRESS_EVERY: Duration = Duration::from_millis(250);

/// Chooses, rates and proves moves, on any board. The rules are those of the position it is given.
///
/// Each call works until its [`Budget`] is spent or nothing is left to find out. Keep one engine
/// for a whole game: it builds on what it found for the move before.
///
/// ```
/// use game_of_y::engine::{Budget, Engine, Level};
/// use game_of_y::y_core::{Board, Position};
///
/// let mut position = Position::new(Board::official(5)?, true);
/// let (mut engine, budget) = (Engine::new(1), Budget::unlimited().with_simulations(100));
/// while let Some(mv) = engine.choose(&position, Level::DEFAULT, &budget) {
///     position.play(mv)?;
/// }
/// assert!(position.winner().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    random: Random,
    /// The one that chose the latest move.
    opponent: Option<(Level, Opponent)>,
}

impl Engine {
    /// An engine whose random choices follow from a seed. Making one costs next to nothing.
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), opponent: None }
    }

    /// A move for the player whose turn it is, however small the budget; none if the game is over.
    /// Levels below the best hold themselves to less than most budgets allow.
    pub fn choose(&mut self, position: &Position, level: Level, budget: &Budget) -> Option<Move> {
        let limits = budget.start();
        self.opponent.take_if(|(its_level, _)| *its_level != level);
        let seed = self.random.bits();
        let (_, opponent) = self.opponent.get_or_insert_with(|| (level, Opponent::new(level, seed)));
        opponent.choose(position, &limits)
    }

    /// Rates every legal move, and proves what is within reach. A finished game has no moves.
    pub fn analyze(&mut self, position: &Position, budget: &Budget) -> Analysis {
        if position.winner().is_some() {
            return Analysis::default();
        }
        coach::analyse(position, Focus::Every, &budget.start(), self.random.bits())
    }

    /// Proves who wins with perfect play.
    pub fn solve(&mut self, position: &Position, goal: Goal, budget: &Budget) -> Solution {
        self.solve_with_progress(position, goal, budget, |_| {})
    }

    /// The same, showing what is proven so far a few times a second.
    pub(crate) fn solve_with_progress(
        &mut self,
        position: &Position,
        goal: Goal,
        budget: &Budget,
        mut show: impl FnMut(&Solution) + Send,
    ) -> Solution {
        if let Some(winner) = position.winner() {
            let to_move_wins = Some(winner == position.color_to_move());
            return Solution { to_move_wins, complete: true, ..Solution::default() };
        }
        let limits = budget.start();
        let mut solver = Solver::new(position);
        solver.all = goal == Goal::EveryWin;
        solver.memory = budget.memory;
        let solver = &solver;
        // Nothing is sent: dropping one end wakes the watcher.
        let (running, finished) = mpsc::channel::<()>();
        let watch = move || {
            while finished.recv_timeout(PROGRESS_EVERY) == Err(RecvTimeoutError::Timeout) {
                show(&proven_by(solver));
            }
        };
        thread::scope(|scope| {
            // Without this thread there is no progress to see, but the answer still comes.
            let _ = thread::Builder::new().spawn_scoped(scope, watch);
            solver.run(&limits);
            drop(running);
        });
        proven_by(solver)
    }
}

fn proven_by(solver: &Solver) -> Solution {
    let found = solver.solution();
    Solution {
        to_move_wins: found.to_move_wins,
        winning: found.winning,
        losing: found.losing,
        complete: found.complete,
        positions: solver.positions(),
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}
