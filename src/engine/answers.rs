//! What the engine's public questions return. Each may gain fields.

use crate::y_core::Move;

/// What [`Engine::analyze`](super::Engine::analyze) thinks of a position.
///
/// ```
/// use game_of_y::engine::{Budget, Engine};
/// use game_of_y::y_core::{Board, Position};
///
/// let position = Position::new(Board::triangle(7)?, false);
/// let analysis = Engine::new(1).analyze(&position, &Budget::unlimited().with_simulations(200));
/// assert_eq!(analysis.moves.len(), 28);
/// assert!(analysis.moves[0].win_rate > analysis.moves[27].win_rate);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Every legal move, best first. Under the pie rule, the best first stone is the fairest in practice.
    pub moves: Vec<RatedMove>,
    /// How many times the search went down its tree and evaluated a position.
    pub simulations: u64,
    /// Whether the moves are first stones under the pie rule, which are in the order of their practical odds.
    pub(crate) is_opening: bool,
}

/// One move of an [`Analysis`], as the player who would make it sees it.
///
/// ```
/// use game_of_y::engine::{Budget, Engine};
/// use game_of_y::y_core::{Board, Position};
///
/// let position = Position::new(Board::triangle(3)?, false);
/// let analysis = Engine::new(1).analyze(&position, &Budget::unlimited());
/// let best = &analysis.moves[0];
/// assert_eq!((best.win_rate, best.wins), (1.0, Some(true)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RatedMove {
    /// The move.
    pub mv: Move,
    /// The estimated chance to win after it, from 0 to 1.
    pub win_rate: f32,
    /// The chance if both sides go on as fallible people do. It tells moves apart in a decided game.
    pub practical: f32,
    /// The simulations that began with it. With few the win rate is rough, and with none it is the
    /// network's estimate.
    pub visits: u64,
    /// Whether it wins against every defence, if that is proven.
    pub wins: Option<bool>,
    /// The best play that was found from here on, beginning with the move itself.
    pub line: Vec<Move>,
}

/// How much [`Engine::solve`](super::Engine::solve) is to find out.
///
/// ```
/// use game_of_y::engine::{Budget, Engine, Goal};
/// use game_of_y::y_core::{Board, Position};
///
/// let position = Position::new(Board::triangle(5)?, false);
/// let solution = Engine::new(1).solve(&position, Goal::EveryWin, &Budget::unlimited());
/// assert_eq!((solution.winning.len(), solution.losing.len()), (3, 12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Who wins, and one winning move if there is any.
    OneWin,
    /// Of every move, whether it wins.
    EveryWin,
}

/// What [`Engine::solve`](super::Engine::solve) has proven. It holds no guesses.
///
/// ```
/// use game_of_y::engine::{Budget, Engine, Goal};
/// use game_of_y::y_core::{Board, Move, Position};
///
/// let mut position = Position::new(Board::triangle(5)?, true);
/// position.play(position.board().parse_move("b2")?)?;
/// let solution = Engine::new(1).solve(&position, Goal::OneWin, &Budget::unlimited());
/// assert_eq!((solution.to_move_wins, solution.winning), (Some(true), vec![Move::Swap]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the player to move wins. None if the budget ran out before that was known.
    pub to_move_wins: Option<bool>,
    /// The moves that are proven to win, sorted.
    pub winning: Vec<Move>,
    /// The moves that are proven to lose, sorted.
    pub losing: Vec<Move>,
    /// Whether the [`Goal`] was reached.
    pub complete: bool,
    /// How many positions were searched.
    pub positions: u64,
}
