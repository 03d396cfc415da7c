//! Stones that stand on the board before the first move.

use std::fmt;

use super::{Board, BoardError, Cell, Color, Family};

/// A starting position. The default is the empty board, with Black to move.
///
/// ```
/// use game_of_y::y_core::{Board, Color, Player, Position, Setup};
///
/// let board = Board::triangle(5)?;
/// let setup = Setup { black: Vec::from_iter(board.cell("b2")), white: vec![], to_move: Color::White };
/// let position = Position::with_setup(board, false, &setup)?;
/// assert_eq!(position.color_of(Player::First), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// The black stones.
    pub black: Vec<Cell>,
    /// The white stones.
    pub white: Vec<Cell>,
    /// The first player's colour.
    pub to_move: Color,
}

impl Setup {
    /// Hex on `size` by `size` cells, from 2 to 19, as a position of Y. The Hex board is the first
    /// letters and rows of the triangle; Black joins its bottom to its top, White its left to its right.
    pub fn hex(size: usize) -> Result<(Board, Self), BoardError> {
        Family::Hex.check(size)?;
        let board = Board::triangle_of_any_size(2 * size - 1)?;
        let setup = Self::hex_frame(&board, size);
        Ok((board, setup))
    }

    /// The stones that fill the two corners outside the rhombus.
    ///
    /// ```text
    ///     X
    ///    X X
    ///   . . .
    ///  . . . O
    /// . . . O O
    /// ```
    fn hex_frame(board: &Board, size: usize) -> Self {
        let black = board.grid().filter(|(_, (_, row))| *row >= size).map(|(cell, _)| cell).collect();
        let white = board.grid().filter(|(_, (letter, _))| *letter >= size).map(|(cell, _)| cell).collect();
        Self { black, white, to_move: Color::Black }
    }

    /// The size of the game of Hex that this set-up is on a board, if it is one. It may have further
    /// stones inside the rhombus. The stones must be sorted, as they are when read off a position.
    pub(crate) fn hex_size(&self, board: &Board) -> Option<usize> {
        let size = board.triangle_size().filter(|side| side % 2 == 1)?.div_ceil(2);
        let frame = Self::hex_frame(board, size);
        let has_all =
            |color| frame.stones(color).iter().all(|cell| self.stones(color).binary_search(cell).is_ok());
        Color::BOTH.into_iter().all(has_all).then_some(size)
    }

    /// Reads the stones off a list that has an entry for every cell.
    pub(crate) fn from_stones(stones: &[Option<Color>], to_move: Color) -> Self {
        let of = |color| (0..stones.len()).filter(|&at| stones[at] == Some(color)).map(Cell::new).collect();
        Self { black: of(Color::Black), white: of(Color::White), to_move }
    }

    pub(crate) fn stones(&self, color: Color) -> &[Cell] {
        match color {
            Color::Black => &self.black,
            Color::White => &self.white,
        }
    }

    /// What stands on each of a board's cells.
    pub(super) fn stones_by_cell(&self, board: &Board) -> Result<Vec<Option<Color>>, SetupError> {
        let mut stones = vec![None; board.cell_count()];
        for color in Color::BOTH {
            for &cell in self.stones(color) {
                let stone = stones.get_mut(cell.index()).ok_or(SetupError::OffBoard)?;
                if stone.is_some() {
                    return Err(SetupError::Twice(board.name(cell).to_owned()));
                }
                *stone = Some(color);
            }
        }
        Ok(stones)
    }
}

/// Why a [`Setup`] does not fit a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// A cell belongs to a larger board.
    OffBoard,
    /// The cell of this name has two stones.
    Twice(String),
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffBoard => f.write_str("a stone is off the board"),
            Self::Twice(name) => write!(f, "{name} is given two stones"),
        }
    }
}

impl std::error::Error for SetupError {}
