//! Mends the contacts between tiles, and smooths their outlines, a pixel at a time.

use super::grid::{Grid, Pixel};
use crate::drawing::canvas::Spot;
use crate::y_core::{Board, Cell};

const PASSES: usize = 5;

/// Returns whether tiles now touch exactly their neighbours, and the outside exactly on the rim.
pub(super) fn mend(board: &Board, grid: &mut Grid) -> bool {
    let mut edges = grid.edges();
    let mut contacts = Contacts::count(board, grid, &edges);
    let (right, bottom) = (grid.width - 1, grid.height - 1);
    // The border is for the bands.
    edges.retain(|&(x, y)| x > 0 && y > 0 && x < right && y < bottom);
    for _ in 0..PASSES {
        let mut changed = false;
        for &spot in &edges {
            changed |= contacts.improve(grid, spot);
        }
        if !changed {
            break;
        }
    }
    contacts.faults == 0
}

struct Contacts<'a> {
    board: &'a Board,
    /// For each cell, how many pixel edges it shares with each later cell and with the outside.
    shared: Vec<Vec<(Pixel, i32)>>,
    /// One for each false pixel edge, and two for each contact that is missing.
    faults: i32,
}

impl<'a> Contacts<'a> {
    fn count(board: &'a Board, grid: &Grid, edges: &[Spot]) -> Self {
        let wanted = board.links().count() + board.cells().filter(|&cell| board.on_rim(cell)).count();
        let mut contacts =
            Self { board, shared: vec![Vec::new(); board.cell_count()], faults: 2 * wanted as i32 };
        for &(x, y) in edges {
            contacts.add(grid.get((x, y)), grid.get((x + 1, y)), 1);
            contacts.add(grid.get((x, y)), grid.get((x, y + 1)), 1);
        }
        contacts
    }

    fn add(&mut self, a: Pixel, b: Pixel, change: i32) {
        let (cell, other): (Cell, Pixel) = match (a.cell(), b.cell()) {
            _ if a == b => return,
            (Some(a), Some(b)) => (a.min(b), Pixel::Tile(a.max(b))),
            (Some(cell), None) | (None, Some(cell)) => (cell, Pixel::Outside),
            (None, None) => return,
        };
        let list = &mut self.shared[cell.index()];
        let at = list.iter().position(|entry| entry.0 == other).unwrap_or_else(|| {
            list.push((other, 0));
            list.len() - 1
        });
        let wanted =
            other.cell().map_or(self.board.on_rim(cell), |other| self.board.neighbors(cell).contains(&other));
        let cost = |edges: i32| if wanted { 2 * i32::from(edges == 0) } else { edges };
        self.faults += cost(list[at].1 + change) - cost(list[at].1);
        list[at].1 += change;
    }

    fn hand_over(&mut self, beside: [Pixel; 4], from: Pixel, to: Pixel) {
        for other in beside {
            self.add(from, other, -1);
            self.add(to, other, 1);
        }
    }

    /// Gives a pixel to a neighbour if that mends a fault, or removes a spike at no cost.
    fn improve(&mut self, grid: &mut Grid, spot: Spot) -> bool {
        let (owner, beside) = (grid.get(spot), grid.beside(spot));
        for taker in beside.into_iter().filter(|&taker| taker != owner) {
            let is_spike = beside.iter().filter(|&&pixel| pixel == taker).count() >= 3;
            if (self.faults == 0 && !is_spike) || !stays_whole(owner, grid.around(spot)) {
                continue;
            }
            let before = self.faults;
            self.hand_over(beside, owner, taker);
            if self.faults < before || (is_spike && self.faults == before) {
                grid.set(spot, taker);
                return true;
            }
            self.hand_over(beside, taker, owner);
        }
        false
    }
}

/// Whether a tile is still in one piece without the pixel in the middle of these.
fn stays_whole(owner: Pixel, around: [Pixel; 8]) -> bool {
    let owns = |at: usize| around[at % 8] == owner;
    (0..8).step_by(2).filter(|&at| owns(at) && !(owns(at + 1) && owns(at + 2))).count() == 1
}
