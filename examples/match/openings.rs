//! Moves to start games from. Without the pie rule, a free choice would all but win the game.

use anyhow::{Result, ensure};
use game_of_y::internals::{Focus, Limits, Network, Random, Search};
use game_of_y::y_core::{Cell, Move, Position};

/// The search that rates each opening, and how many of the fairest are kept.
const SIMULATIONS: u64 = 400;
const FAIR_OPENINGS: usize = 20;
/// Openings of several stones are too many to rate, so this many are drawn.
const DRAWN_OPENINGS: usize = 300;

/// The cells that are played, in order.
pub type Opening = Vec<Cell>;

pub fn of_one_stone(cells: Vec<Cell>) -> Vec<Opening> {
    cells.into_iter().map(|cell| vec![cell]).collect()
}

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

/// The openings of so many stones that leave the game nearest to even. All is seeded, so they are
/// always the same.
pub fn fair(start: &Position, stones: usize) -> Result<Vec<Opening>> {
    let openings = if stones == 1 { of_one_stone(empty_cells(start)) } else { drawn(start, stones) };
    let mut rated = Vec::new();
    for opening in openings {
        let mut position = start.clone();
        for &cell in &opening {
            position.play(Move::Place(cell))?;
            ensure!(position.winner().is_none(), "an opening of {stones} can end the game on this board");
        }
        let mut search = Search::new(&position, Network::shipped(), 1);
        search.run(&Limits::threads(1).at_most(SIMULATIONS), Focus::Best);
        rated.push(((search.value() - 0.5).abs(), opening));
    }
    rated.sort_by(|a, b| a.0.total_cmp(&b.0));
    rated.truncate(FAIR_OPENINGS.min(rated.len().div_ceil(5)));
    Ok(rated.into_iter().map(|(_, opening)| opening).collect())
}

fn drawn(start: &Position, stones: usize) -> Vec<Opening> {
    let (mut cells, mut random) = (empty_cells(start), Random::new(1));
    let mut openings = Vec::new();
    for _ in 0..DRAWN_OPENINGS {
        random.shuffle(&mut cells);
        openings.push(cells.iter().copied().take(stones).collect());
    }
    openings
}
