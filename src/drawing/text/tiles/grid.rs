//! A map of who owns each pixel.

use crate::drawing::canvas::Spot;
use crate::y_core::{Board, Cell, Point, Side, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pixel {
    Outside,
    Tile(Cell),
    Band(Side),
}

impl Pixel {
    pub fn cell(self) -> Option<Cell> {
        if let Self::Tile(cell) = self { Some(cell) } else { None }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub width: i32,
    /// Even, since a character is two pixels tall.
    pub height: i32,
    pixels: Vec<Pixel>,
}

impl Grid {
    pub fn new(width: i32, height: i32) -> Self {
        let height = height + height % 2;
        Self { width, height, pixels: vec![Pixel::Outside; (width * height) as usize] }
    }

    fn index(&self, (x, y): Spot) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, spot: Spot) -> Pixel {
        self.index(spot).map_or(Pixel::Outside, |at| self.pixels[at])
    }

    pub fn set(&mut self, spot: Spot, pixel: Pixel) {
        if let Some(at) = self.index(spot) {
            self.pixels[at] = pixel;
        }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    /// The pixels that differ from the one beside, above or below them. All the work on outlines is here.
    pub fn edges(&self) -> Vec<Spot> {
        let width = self.width as usize;
        let mut is_edge = vec![false; self.pixels.len()];
        for step in [1, width] {
            for (at, (pixel, next)) in self.pixels.iter().zip(&self.pixels[step..]).enumerate() {
                if pixel != next {
                    (is_edge[at], is_edge[at + step]) = (true, true);
                }
            }
        }
        (0..is_edge.len())
            .filter(|&at| is_edge[at])
            .map(|at| ((at % width) as i32, (at / width) as i32))
            .collect()
    }

    /// The four pixels that share an edge with this one.
    pub fn beside(&self, (x, y): Spot) -> [Pixel; 4] {
        [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)].map(|spot| self.get(spot))
    }

    /// The eight pixels round this one, clockwise from above.
    pub fn around(&self, (x, y): Spot) -> [Pixel; 8] {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
            .map(|(dx, dy)| self.get((x + dx, y + dy)))
    }

    /// Outlines the tiles with the sides' bands. `centre` gives a cell's place in the grid.
    pub fn add_bands(&mut self, board: &Board, centre: impl Fn(Cell) -> Point) {
        let corners = Side::ALL.map(|side| centre(board.side(side)[0]));
        let middle = (corners[0] + corners[1] + corners[2]) * (1.0 / 3.0);
        let shore = self.edges().into_iter().filter(|&spot| self.get(spot) == Pixel::Outside);
        // One step sideways takes in the pixels that touch a tile only at a corner.
        for spot in Vec::from_iter(shore.flat_map(|(x, y)| [(x - 1, y), (x, y), (x + 1, y)])) {
            let around = self.around(spot);
            if self.get(spot) != Pixel::Outside || around.iter().all(|pixel| pixel.cell().is_none()) {
                continue;
            }
            let shared = around
                .iter()
                .filter_map(|pixel| pixel.cell())
                .fold(Sides::ALL, |sides, cell| sides & board.sides_of(cell));
            let here = Point::new(f64::from(spot.0) + 0.5, f64::from(spot.1) + 0.5) - middle;
            // At a corner the bands part along the ray from the middle of the board.
            let facing = |&side: &Side| {
                let (from, to) = (corners[side as usize] - middle, corners[(side as usize + 1) % 3] - middle);
                from.cross(here) >= 0.0 && here.cross(to) >= 0.0
            };
            if let Some(side) = shared.iter().find(facing).or(shared.iter().next()) {
                self.set(spot, Pixel::Band(side));
            }
        }
    }

    pub fn has_every_band_contact(&self, board: &Board) -> bool {
        let mut touched = vec![Sides::default(); board.cell_count()];
        for spot in self.edges() {
            if let Pixel::Band(side) = self.get(spot) {
                for cell in self.beside(spot).into_iter().filter_map(Pixel::cell) {
                    touched[cell.index()] = touched[cell.index()] | side.into();
                }
            }
        }
        board.cells().all(|cell| touched[cell.index()] == board.sides_of(cell))
    }
}
