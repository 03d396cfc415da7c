//! The triangle's tiles, on a whole-pixel pitch so that all are alike: bricks while they are small,
//! hexagons when there is room.

use super::grid::{Grid, Pixel};
use crate::drawing::canvas::Spot;
use crate::y_core::{Board, Point, Side};

/// The pixels from one tile to the next, across and down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pitch(i32, i32);

pub(super) const SMALLEST: Pitch = Pitch(2, 2);
/// A row's number and the left band.
const LEFT_MARGIN: i32 = 2;
/// The bottom band is a whole character, and carries the letters.
const BOTTOM_BAND: i32 = 2;

impl Pitch {
    /// How far a hexagon's point reaches into the next row. Odd widths cannot interlock.
    fn tip(self) -> i32 {
        if self.0 >= 6 && self.0 % 2 == 0 { self.1 / 3 } else { 0 }
    }

    /// How far below the tile's highest pixel its column `x` starts.
    fn slope(self, x: i32) -> i32 {
        let from_middle = (2 * (x % self.0) + 1 - self.0).abs();
        (self.tip() * from_middle + self.0 / 2) / self.0
    }

    fn extent(self, size: i32) -> Spot {
        (LEFT_MARGIN + size * self.0 + 1, size * self.1 + self.tip() + BOTTOM_BAND)
    }
}

pub(super) fn fitting_pitch(size: usize, (columns, rows): Spot) -> Option<Pitch> {
    let size = size as i32;
    let fits = |pitch: &Pitch| pitch.extent(size).0 <= columns && pitch.extent(size).1 <= 2 * rows;
    let widths = (2..=columns / size).rev().filter(|width| width % 2 == 0 || *width < 6);
    let in_proportion = |width: i32| {
        let flattest = if width == 3 { 2 } else { (3 * width + 3) / 4 };
        (flattest..=(width * 866 + 500) / 1000).rev().map(move |height| Pitch(width, height))
    };
    widths.flat_map(in_proportion).find(fits)
}

pub(super) fn grid(board: &Board, pitch: Pitch, room: Spot) -> Grid {
    let size = board.triangle_size().unwrap_or(0) as i32;
    let (width, height) = pitch.extent(size);
    // The band over the apex is left out when its pixel would cost the tiles a size.
    let mut grid = Grid::new(width, height + i32::from(height != 2 * room.1));
    let floor = grid.height - BOTTOM_BAND - pitch.tip();
    let mut centres = Vec::new();
    for (cell, (letter, row)) in board.grid() {
        let left = LEFT_MARGIN + letter as i32 * pitch.0 + row as i32 * pitch.0 / 2;
        let top = floor - (row as i32 + 1) * pitch.1;
        for x in 0..pitch.0 {
            for y in pitch.slope(x)..pitch.1 + pitch.slope(x + pitch.0 / 2) {
                grid.set((left + x, top + y), Pixel::Tile(cell));
            }
        }
        centres.push(
            Point::new(f64::from(2 * left + pitch.0), f64::from(2 * top + pitch.1 + pitch.tip())) * 0.5,
        );
    }
    grid.add_bands(board, |cell| centres[cell.index()]);
    for spot in grid.spots().filter(|&(x, y)| y >= floor && x >= LEFT_MARGIN - 1) {
        if grid.get(spot).cell().is_none() {
            grid.set(spot, Pixel::Band(Side::Bottom));
        }
    }
    grid
}
