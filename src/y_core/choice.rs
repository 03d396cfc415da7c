//! Which board to play on, as the flags, GTP, the new-game form and a save all describe it.

use super::{Board, BoardError, Family, Position, Setup, Topology};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BoardChoice {
    /// Only Mudcrack uses the seed.
    Generated { family: Family, size: usize, seed: u64 },
    /// A board that was described cell by cell, in a file.
    Custom(Board),
}

impl BoardChoice {
    /// A board of this family, of its usual size unless one is given.
    pub fn new(family: Family, size: Option<usize>, seed: u64) -> Self {
        Self::Generated { family, size: size.unwrap_or(family.default_size()), seed }
    }

    /// The choice that a game's starting position was made from. Of set-up stones it keeps only Hex's.
    pub fn of(start: &Position) -> Self {
        match start.hex_size() {
            Some(size) => Self::new(Family::Hex, Some(size), 0),
            None => Self::of_board(start.board()),
        }
    }

    /// The choice that gives this board with no stones on it.
    pub fn of_board(board: &Board) -> Self {
        match board.topology() {
            Topology::Triangle { size } => Self::new(Family::Triangle, Some(size), 0),
            Topology::Official { size } => Self::new(Family::Official, Some(size), 0),
            Topology::Mudcrack { size, seed } => Self::new(Family::Mudcrack, Some(size), seed),
            Topology::Custom => Self::Custom(board.clone()),
        }
    }

    /// The same kind of board in another size. A board from a file has no other.
    pub fn resized(&self, size: usize) -> Option<Self> {
        match *self {
            Self::Generated { family, seed, .. } => Some(Self::Generated { family, size, seed }),
            Self::Custom(_) => None,
        }
    }

    /// The board, and the stones that stand on it before the first move.
    pub fn build(&self) -> Result<(Board, Setup), BoardError> {
        let board = match *self {
            Self::Generated { family: Family::Hex, size, .. } => return Setup::hex(size),
            Self::Generated { family: Family::Triangle, size, .. } => Board::triangle(size)?,
            Self::Generated { family: Family::Official, size, .. } => Board::official(size)?,
            Self::Generated { family: Family::Mudcrack, size, seed } => Board::mudcrack(size, seed)?,
            Self::Custom(ref board) => board.clone(),
        };
        Ok((board, Setup::default()))
    }

    /// The position that a game on this board starts from.
    pub fn start(&self, pie_rule: bool) -> Result<Position, BoardError> {
        let (board, setup) = self.build()?;
        let stones = setup.stones_by_cell(&board).unwrap_or_else(|cause| unreachable!("{cause}"));
        Ok(Position::from_stones(board, pie_rule, &stones, setup.to_move))
    }
}
