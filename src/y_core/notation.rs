//! Cells and moves as text. Reading a move is apart from judging it.

use std::fmt;

use super::names::quote;
use super::{Board, Cell, Move, Position};

/// Text that names no cell of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownCell(String);

impl UnknownCell {
    /// The text, without the spaces around it.
    pub fn text(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for UnknownCell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "there is no cell {} on this board", quote(&self.0))
    }
}

impl std::error::Error for UnknownCell {}

impl Board {
    /// Reads a cell's name or `swap`, in either case. A name means nothing without its board, which
    /// is why [`Move`] has no `FromStr` or `Display`.
    ///
    /// ```
    /// use game_of_y::y_core::Board;
    ///
    /// let board = Board::triangle(5)?;
    /// assert_eq!(board.move_name(board.parse_move("B2")?), "b2");
    /// assert_eq!(board.parse_move("e5").unwrap_err().text(), "e5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn parse_move(&self, text: &str) -> Result<Move, UnknownCell> {
        if text.trim().eq_ignore_ascii_case("swap") {
            Ok(Move::Swap)
        } else {
            self.parse_cell(text).map(Move::Place)
        }
    }

    pub(crate) fn parse_cell(&self, text: &str) -> Result<Cell, UnknownCell> {
        self.cell(text).ok_or_else(|| UnknownCell(text.trim().to_owned()))
    }

    /// A move as players write it.
    pub fn move_name(&self, mv: Move) -> &str {
        mv.cell().map_or("swap", |cell| self.name(cell))
    }
}

impl Position {
    /// Reads the name of a cell that players can see, which in Hex is one of the rhombus.
    pub(crate) fn parse_visible_cell(&self, text: &str) -> Result<Cell, UnknownCell> {
        let cell = self.board().cell(text).filter(|&cell| !self.is_hex_frame(cell));
        cell.ok_or_else(|| UnknownCell(text.trim().to_owned()))
    }
}

/// The moves in a list such as `1. b2 2. swap` or `b2,c2`.
pub(crate) fn split_moves(text: &str) -> impl Iterator<Item = &str> {
    fn without_number(word: &str) -> &str {
        let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let numbered = rest.len() < word.len() && rest.starts_with(['.', ')', ':']);
        if numbered { rest.trim_start_matches(['.', ')', ':']) } else { word }
    }
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';')
        .map(without_number)
        .filter(|word| !word.is_empty())
}
