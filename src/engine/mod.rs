//! The engine: one evaluation, one search and one solver for every board. `docs/engine.md` explains
//! the design.

mod advice;
pub mod evaluation;
mod limits;
mod opponent;
mod search;
mod shortest;
pub mod simd;
mod solver;

pub use advice::{Report, Task, Verdict, prove_what_can_be};
pub use evaluation::network::Network;
pub use limits::{Limits, MOST_THREADS};
pub use opponent::{Opponent, USUAL_TIME, time_for_move};
pub use search::{Candidate, Focus, Search};
pub use solver::{Solution, Solver};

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
