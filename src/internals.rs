//! What this crate's own tests, benchmarks and tools need. Nothing here is promised to anybody.

pub use crate::club::Pair;
pub use crate::drawing::smooth::{CharSize, Page};
pub use crate::engine::evaluation::Evaluator;
pub use crate::engine::evaluation::network::Network;
pub use crate::engine::limits::Limits;
pub use crate::engine::opponent::Opponent;
pub use crate::engine::search::{Candidate, Focus, Search};
pub use crate::engine::simd::{Inputs, Instructions, LARGEST_INPUT, Sums};
pub use crate::engine::solver::{Solver, SureConnection, Target, must_play, sure_connections};
pub use crate::formats::board_file::{read as read_board, write as write_board};
pub use crate::formats::link::write as write_link;
pub use crate::frontend::{Control, Job, Section};
pub use crate::gtp::Gtp;
pub use crate::learning::auto_level::after as auto_level;
pub use crate::learning::puzzles::id_of as puzzle_id;
pub use crate::record::Level;
pub use crate::runtime::{Display, Graphics, Protocol, Session, Terminal};
pub use crate::store::{Archive, Folders, Origin, Store};
pub use crate::ui::{Message, Theme};
pub use crate::y_core::random::Random;

use crate::y_core::{Board, Game, Move, Position};

pub mod coach {
    pub use crate::engine::coach::{
        Defence, Estimator, Explanation, Motif, Signals, analyse, defend, winning_move,
    };
}

pub mod course {
    pub use crate::learning::course::{Lesson, lessons};
    pub use crate::learning::page::{Claim, Objective, Page, Question};
    pub use crate::learning::script::read as read_script;
}

pub mod evaluation {
    pub use crate::engine::evaluation::*;
}

/// A game on the largest official board, with commented variations of five moves.
pub fn long_study(moves: usize, variations: usize) -> Game {
    let board = Board::official(25).unwrap_or_else(|cause| unreachable!("{cause}"));
    // The rim comes first among the cells, and nobody wins until it is nearly full.
    let cells: Vec<Move> = board.cells().map(Move::Place).collect();
    let mut position = Position::new(board, true);
    for &mv in cells.iter().rev().take(moves) {
        position.advance(mv);
    }
    let mut game = Game::new(position);
    let forks = game.line_in_view();
    for variation in 0..variations {
        // The forks take turns, and each round starts its variations one cell further on.
        let (round, fork) = (variation / (moves - 1), variation % (moves - 1));
        let mut node = forks[fork];
        for &mv in &cells[round..round + 5] {
            node = game.append(node, mv).unwrap_or(node);
        }
        game.set_comment("Another try.");
    }
    game.end_at(game.end());
    game
}
