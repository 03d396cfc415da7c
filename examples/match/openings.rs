//! First moves to start games from. Without the pie rule, a free choice would all but win the game.

use anyhow::Result;
use game_of_y::internals::{Focus, Limits, Network, Search};
use game_of_y::y_core::{Cell, Move, Position};

/// The search that rates each first move, and how many of the fairest are kept.
const SIMULATIONS: u64 = 400;
const FAIR_OPENINGS: usize = 20;

fn empty_cells(start: &Position) -> Vec<Cell> {
    start.legal_moves().into_iter().filter_map(Move::cell).collect()
}

/// The inner cells that touch the rim, with the rim itself if `rim_too` or if there are none. The
/// stones that frame a board of Hex make a rim too.
pub fn near_the_rim(start: &Position, rim_too: bool) -> Vec<Cell> {
    let board = start.board();
    let by_a_stone = |cell| board.neighbors(cell).iter().any(|&other| start.stone(other).is_some());
    let on_rim = |&cell: &Cell| !board.sides_of(cell).is_empty() || by_a_stone(cell);
    let (mut rim, mut inner): (Vec<Cell>, Vec<Cell>) = empty_cells(start).into_iter().partition(on_rim);
    inner.retain(|&cell| board.neighbors(cell).iter().any(on_rim));
    if rim_too || inner.is_empty() {
        inner.append(&mut rim);
    }
    inner
}

/// The cells that leave the game nearest to even. The search is seeded, so they are always the same.
pub fn fair(start: &Position) -> Result<Vec<Cell>> {
    let mut rated = Vec::new();
    for cell in empty_cells(start) {
        let mut position = start.clone();
        position.play(Move::Place(cell))?;
        let mut search = Search::new(&position, Network::shipped(), 1);
        search.run(&Limits::threads(1).at_most(SIMULATIONS), Focus::Best);
        rated.push(((search.value() - 0.5).abs(), cell));
    }
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    rated.truncate(FAIR_OPENINGS.min(rated.len().div_ceil(5)));
    Ok(rated.into_iter().map(|(_, cell)| cell).collect())
}
