//! Tells positions apart whatever way the board is turned or mirrored, and whichever colour is to move.

use std::hash::{DefaultHasher, Hash, Hasher};

use game_of_y::y_core::Position;

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Each cell's label takes in its neighbours', again and again. No name or direction goes into it,
/// so mirror images get the same number.
pub fn of(position: &Position) -> u64 {
    let board = position.board();
    let is_own = |cell| position.stone(cell).map(|color| color == position.color_to_move());
    let mut labels: Vec<u64> =
        board.cells().map(|cell| hash((is_own(cell), board.sides_of(cell).count()))).collect();
    for _ in 0..6 {
        let around = |cell| {
            board.neighbors(cell).iter().fold(0u64, |sum, other| sum.wrapping_add(labels[other.index()]))
        };
        labels = board.cells().map(|cell| hash((labels[cell.index()], around(cell)))).collect();
    }
    labels.into_iter().fold(0, u64::wrapping_add)
}
