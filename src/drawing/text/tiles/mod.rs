//! The tile picture. A character holds two pixels, one above the other, and each cell is a tile.
//!
//! The tile rule makes it trustworthy: two tiles share a pixel edge exactly when their cells are
//! neighbours, and a tile touches a side's band exactly when its cell is on that side.

mod bent;
mod contacts;
mod grid;
mod paint;
mod shades;
#[cfg(test)]
mod tests;
mod triangle;

use crate::drawing::canvas::Spot;
use crate::y_core::{Board, Cell};
use grid::{Grid, Pixel};

#[derive(Clone, Debug)]
pub struct Tiles {
    grid: Grid,
    /// Each tile's place for text; none in a preview that is too small for it.
    labels: Vec<Option<Label>>,
    shades: Vec<usize>,
    /// Whether the grid has room for the triangle's letters and numbers.
    edge_labels: bool,
}

/// A run of whole characters inside one tile.
#[derive(Clone, Copy, Debug)]
struct Label {
    start: Spot,
    width: i32,
}

impl Tiles {
    pub fn new(board: &Board, room: Spot) -> Option<Self> {
        if let Some(size) = board.triangle_size() {
            let pitch = triangle::fitting_pitch(size, room).unwrap_or(triangle::SMALLEST);
            return Some(Self::from_grid(board, triangle::grid(board, pitch, room), true));
        }
        let mut candidates = bent::true_grids(board, room).map(|grid| Self::from_grid(board, grid, false));
        candidates.find(|tiles| tiles.labels.iter().all(Option::is_some))
    }

    pub fn preview(board: &Board, room: Spot) -> Self {
        match board.triangle_size().and_then(|size| triangle::fitting_pitch(size, room)) {
            Some(pitch) => Self::from_grid(board, triangle::grid(board, pitch, room), true),
            None => Self::from_grid(board, bent::rough_grid(board, room), false),
        }
    }

    fn from_grid(board: &Board, grid: Grid, edge_labels: bool) -> Self {
        Self { labels: find_labels(board, &grid), grid, shades: shades::pick(board), edge_labels }
    }

    pub fn size(&self) -> Spot {
        (self.grid.width, self.grid.height / 2)
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.labels[cell.index()].map_or((0, 0), |label| (label.start.0 + label.width / 2, label.start.1))
    }

    /// A character that two tiles share belongs to the one whose middle is nearer.
    pub fn cell_at(&self, (x, y): Spot) -> Option<Cell> {
        let distance = |&cell: &Cell| (self.spot(cell).0 - x).pow(2) + 4 * (self.spot(cell).1 - y).pow(2);
        [2 * y, 2 * y + 1].into_iter().filter_map(|y| self.grid.get((x, y)).cell()).min_by_key(distance)
    }
}

/// For each tile, the run that is widest and nearest to its centre.
fn find_labels(board: &Board, grid: &Grid) -> Vec<Option<Label>> {
    let mut rows = vec![(0i64, 0i64); board.cell_count()];
    for (y, cell) in grid.spots().filter_map(|spot| Some((spot.1, grid.get(spot).cell()?))) {
        rows[cell.index()].0 += i64::from(y);
        rows[cell.index()].1 += 1;
    }
    let mut best: Vec<Option<(f64, Label)>> = vec![None; board.cell_count()];
    for row in 0..grid.height / 2 {
        let whole = |x| Some(grid.get((x, 2 * row))).filter(|&top| top == grid.get((x, 2 * row + 1)));
        let owners: Vec<Option<Cell>> = (0..grid.width).map(|x| whole(x).and_then(Pixel::cell)).collect();
        let mut x = 0;
        for run in owners.chunk_by(|a, b| a == b) {
            let label = Label { start: (x, row), width: run.len() as i32 };
            x += label.width;
            let Some(cell) = run[0] else { continue };
            let (sum, count) = rows[cell.index()];
            let off_centre = (sum as f64 / count as f64 - (f64::from(2 * row) + 0.5)).abs();
            let score = f64::from(label.width.min(5)) - 0.9 * off_centre;
            if best[cell.index()].is_none_or(|(best, _)| score > best) {
                best[cell.index()] = Some((score, label));
            }
        }
    }
    best.into_iter().map(|found| found.map(|(_, label)| label)).collect()
}
