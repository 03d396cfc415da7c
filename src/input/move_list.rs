//! Moves as people write them down, in a file, a flag or at the prompt: `1. b2 2. swap 3. resign`.

use super::{ReadError, ReadErrorKind};
use crate::y_core::{Board, Game, IllegalMove, Move, Position, split_moves};

/// Moves that have been read but not yet judged.
#[derive(Clone, Debug, Default)]
pub struct MoveList {
    pub moves: Vec<Move>,
    /// Whether the player who is to move after them resigns.
    pub resigns: bool,
}

impl MoveList {
    /// Reads a list in one string. `played` is how many moves come before it.
    pub fn parse(board: &Board, text: &str, played: usize) -> Result<Self, ReadError> {
        Self::from_words(board, split_moves(text), played).map_err(|(_, error)| error)
    }

    /// An error comes with the index of the word at fault.
    pub fn from_words<'a>(
        board: &Board,
        words: impl IntoIterator<Item = &'a str>,
        played: usize,
    ) -> Result<Self, (usize, ReadError)> {
        let mut list = Self::default();
        for (at, word) in words.into_iter().enumerate() {
            let refuse = |kind, cause: String| {
                (at, ReadError::new(kind, format_args!("move {}: {cause}", played + at + 1)))
            };
            if list.resigns {
                let kind = ReadErrorKind::IllegalMove(IllegalMove::GameOver);
                return Err(refuse(kind, "the game was already resigned".to_owned()));
            }
            match board.parse_move(word) {
                Ok(mv) => list.moves.push(mv),
                Err(_) if matches!(&*word.trim().to_lowercase(), "resign" | "resigns") => list.resigns = true,
                Err(cause) => return Err(refuse(ReadErrorKind::UnknownCell, cause.to_string())),
            }
        }
        Ok(list)
    }

    /// Resigns for the player whose turn it is, if the list ends that way. People also write `resign`
    /// after the winning move, and then the win on the board stands.
    pub fn apply_resignation(&self, game: &mut Game) {
        if self.resigns {
            let _already_over = game.resign(game.player_at_end());
        }
    }
}

/// Whether a list swaps pieces in Hex, as the sites do: the first stone changes its colour, and is mirrored.
pub fn swaps_pieces(start: &Position, text: &str) -> bool {
    let second = split_moves(text).nth(1).unwrap_or_default();
    second.eq_ignore_ascii_case("swap-pieces") && start.hex_size().is_some()
}

/// The whole game that a list in one string gives. It may name the kind of its swap.
pub fn game(start: Position, text: &str) -> Result<Game, ReadError> {
    let is_a_swap = |word: &str| ["swap-pieces", "swap-sides"].contains(&&*word.to_lowercase());
    let words = split_moves(text).map(|word| if is_a_swap(word) { "swap" } else { word });
    let mut list = MoveList::from_words(start.board(), words, 0).map_err(|(_, error)| error)?;
    let mut position = start;
    if swaps_pieces(&position, text) {
        // Our swap leaves the stone alone, so it is played as the site's swap leaves it.
        let first = list.moves[0].cell().and_then(|cell| position.board().transposed(cell));
        list.moves[0] = first.map_or(Move::Swap, Move::Place);
        position = position.with_pieces_swapped(position.pie_rule());
    }
    for (at, &mv) in list.moves.iter().enumerate() {
        position.play(mv).map_err(|cause| illegal_move(at + 1, position.board().move_name(mv), cause))?;
    }
    let mut game = Game::new(position);
    list.apply_resignation(&mut game);
    Ok(game)
}

/// An error that names the move's number, its text and the cause.
pub fn illegal_move(number: usize, name: &str, cause: IllegalMove) -> ReadError {
    ReadError::new(ReadErrorKind::IllegalMove(cause), format_args!("move {number} ({name}): {cause}"))
}
