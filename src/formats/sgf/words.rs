//! The moves that are words and not cells: passes, and the two kinds of swap.

use super::dialect::{Coord, Dialect, Style};
use super::game::SgfGame;
use super::syntax::Collection;

pub(super) const PASSES: [&str; 2] = ["", "pass"];
pub(super) const SWAPS: [&str; 3] = ["swap-sides", "swap-pieces", "swap"];

pub(super) fn plain_word(written: &str) -> String {
    written.trim().to_ascii_lowercase()
}

/// Whether a node has a swap that changes the stone's colour rather than the players'. Programs disagree on
/// the words, but the next stone shows it: after swapping sides, the same colour moves again.
pub(super) fn swaps_pieces(file: &Collection, dialect: &Dialect, node: usize) -> bool {
    let swap = file.written_move(node).map(|(color, written)| (color, plain_word(&written)));
    let Some((swapper, word)) = swap.filter(|(_, word)| SWAPS.contains(&&**word)) else { return false };
    let next_move = file.line_from(node).skip(1).find_map(|later| file.written_move(later));
    let next_stone = next_move.filter(|(_, written)| Coord::parse(written).is_some());
    match (&*word, next_stone) {
        ("swap-sides", _) => false,
        (_, Some((color, _))) => color != swapper,
        ("swap", None) => dialect.style == Style::LittleGolem,
        // In Hex, HexGui up to 0.9 wrote `swap-pieces` for a swap of sides.
        (_, None) => !(dialect.game == SgfGame::Hex && file.is_from_old_hexgui()),
    }
}
