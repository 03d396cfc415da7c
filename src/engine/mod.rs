//! The computer's play: one evaluation, one search and one solver for every board.
//!
//! An [`Engine`] chooses a move at a [`Level`], analyses a position, or solves it. A [`Budget`] says
//! what it may spend, and a [`Stop`] ends it from another thread.
//!
//! ```
//! use game_of_y::engine::{Budget, Engine, Goal, Level};
//! use game_of_y::y_core::{Board, Position};
//!
//! let position = Position::new(Board::triangle(5)?, false);
//! let (mut engine, budget) = (Engine::new(1), Budget::unlimited());
//! let mv = engine.choose(&position, Level::BEST, &budget).ok_or("the game is over")?;
//! assert!(engine.solve(&position, Goal::EveryWin, &budget).winning.contains(&mv));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The public face. docs/engine.md explains what lies under it.
#[warn(missing_docs)]
mod answers;
#[warn(missing_docs)]
mod api;
#[warn(missing_docs)]
mod budget;

pub(crate) mod coach;
pub(crate) mod evaluation;
pub(crate) mod limits;
pub(crate) mod opponent;
pub(crate) mod search;
pub(crate) mod simd;
pub(crate) mod solver;
mod tactics;
mod task;
mod thinking;
mod turn;

pub use crate::level::{InvalidLevel, Level};
pub use answers::{Analysis, Goal, RatedMove, Solution};
pub use api::Engine;
pub use budget::{Budget, Stop};

pub(crate) use limits::{Limits, MOST_THREADS};
pub(crate) use opponent::{USUAL_TIME, time_for_move};
pub(crate) use solver::Target;
pub(crate) use task::{Attempt, Hint, Report, Task};
#[allow(unused_imports, reason = "which of these are used depends on whether tests are built")]
pub(crate) use {
    evaluation::network::Network,
    search::{Focus, Search},
    solver::Solver,
};

/// Seeded unfinished positions on every kind of board, each with a number of empty cells in range
/// unless its board has fewer.
#[cfg(test)]
fn test_positions(count: usize, empty: std::ops::Range<usize>) -> Vec<crate::y_core::Position> {
    use crate::y_core::{Board, Color, Position, Random};

    let mut random = Random::new(count as u64);
    let mut attempt = |turn: usize| {
        let board = match turn % 3 {
            0 => Board::triangle(3 + random.below(8)),
            1 => Board::official(3 + 2 * random.below(3)),
            _ => Board::mudcrack(5 + random.below(3), random.bits()),
        };
        let (board, empty) = (board.unwrap(), empty.start + random.below(empty.len()));
        let mut stones: Vec<_> =
            (0..board.cell_count()).map(|at| (at >= empty).then_some(Color::BOTH[at % 2])).collect();
        random.shuffle(&mut stones);
        Position::from_stones(board, false, &stones, Color::BOTH[random.below(2)])
    };
    (0..).map(&mut attempt).filter(|position| position.winner().is_none()).take(count).collect()
}

#[cfg(test)]
fn triangle(size: usize, pie_rule: bool, moves: &str) -> crate::y_core::Position {
    use crate::y_core::{Board, Position};
    let mut position = Position::new(Board::triangle(size).unwrap(), pie_rule);
    moves.split_whitespace().for_each(|name| position.advance(position.board().parse_move(name).unwrap()));
    position
}
