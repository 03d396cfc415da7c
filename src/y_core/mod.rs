//! The rules of Y, on any board. Nothing here reads a file, a clock or a terminal.
//!
//! A [`Board`] is a graph with three sides, a [`Position`] is the stones on it, and a [`Game`] adds
//! the history, the variations, the clock and the ending. [`Rules`] has the other ways to play.
//!
//! ```
//! use game_of_y::y_core::{Board, Game, Player, Position};
//!
//! let mut game = Game::new(Position::new(Board::triangle(2)?, true));
//! for name in ["a1", "swap", "a2", "b1"] {
//!     game.play(game.board().parse_move(name)?)?;
//! }
//! assert_eq!(game.outcome().map(|outcome| outcome.player), Some(Player::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod board_error;
mod by;
mod cell;
mod chain;
mod choice;
mod clock;
mod disc;
mod embedding;
mod game;
mod groups;
mod markup;
mod names;
mod notation;
mod player;
mod position;
pub(crate) mod random;
mod rules;
mod setup;
mod shortest;
mod side;
mod topology;
mod tree;
mod turns;

pub use board::{Board, CellSpec};
pub use board_error::{BoardError, BoardErrorKind};
pub use by::{ByColor, ByPlayer, BySide};
pub use cell::{Cell, Move};
pub use clock::{InvalidTimeControl, TimeControl};
pub use embedding::Point;
pub use game::walk::GameNode;
pub use game::{Ending, Game, Outcome};
pub use names::UnknownName;
pub use notation::UnknownCell;
pub use player::{Color, Player};
pub use position::{IllegalMove, Position};
pub use rules::{Rules, RulesError};
pub use setup::{Setup, SetupError};
pub use side::{Side, Sides};
pub use topology::Topology;

pub(crate) use choice::BoardChoice;
pub(crate) use markup::{Markup, Symbol};
pub(crate) use notation::split_moves;
pub(crate) use random::Random;
pub(crate) use topology::Family;
pub(crate) use tree::{NodeId, Tree};
pub(crate) use turns::{Place, Turns};
