//! The empty board: its tiles and its rim.

use super::plan::{Line, Plan};
use super::quadrants::{Pixel, Raster, character_middle, pixels_of, squared_distance};
use super::{tiles, tones};
use crate::drawing::canvas::Spot;
use crate::drawing::geometry::unit;
use crate::drawing::shape::{Border, Shape};
use crate::drawing::theme::Theme;
use crate::y_core::{Cell, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surface {
    Outside,
    /// The wood of one cell.
    Tile(Cell),
    /// Part of a border, given by its place in [`Shape::borders`].
    Rim(u8),
    /// The wood outside the borders of Hex, without which black or white would be lost in the background.
    Frame,
}

#[derive(Clone, Debug)]
pub(super) struct Ground {
    pub surface: Raster<Surface>,
    pub borders: Vec<Border>,
    /// By a cell's index, the tone of its tile. Empty without colour.
    pub tones: Vec<usize>,
}

impl Ground {
    pub fn new(shape: &Shape, plan: &Plan, theme: Theme) -> Self {
        let surface = Raster::new((0, 0), plan.size, |_| [Surface::Outside; 4]);
        let mut ground = Self { surface, borders: shape.borders(), tones: Vec::new() };
        ground.lay_tiles(shape, plan);
        ground.lay_rim(plan);
        if theme.has_color() {
            ground.tones = tones::tones(shape.board());
            ground.thicken_under_letters(plan);
        }
        if shape.hex_size().is_some() {
            for pixel in ground.fringe() {
                ground.set(pixel, Surface::Frame);
            }
        }
        ground
    }

    /// The cell whose tile has the most of a character.
    pub fn tile_at(&self, spot: Spot) -> Option<Cell> {
        let pixels = self.surface.character(spot)?;
        let share = |surface: Surface| pixels.iter().filter(|&&pixel| pixel == surface).count();
        let tiles = pixels.into_iter().filter_map(|pixel| match pixel {
            Surface::Tile(cell) => Some(cell),
            _ => None,
        });
        tiles.max_by_key(|&cell| share(Surface::Tile(cell)))
    }

    /// The border that passes through a character, and which of the character's pixels it has.
    pub fn rim_at(&self, spot: Spot) -> Option<(usize, [bool; 4])> {
        let pixels = self.surface.character(spot)?;
        let border = pixels.into_iter().find_map(|pixel| match pixel {
            Surface::Rim(border) => Some(border),
            _ => None,
        })?;
        Some((border.into(), pixels.map(|pixel| pixel == Surface::Rim(border))))
    }

    fn set(&mut self, pixel: Pixel, surface: Surface) {
        if let Some(old) = self.surface.pixel_mut(pixel) {
            *old = surface;
        }
    }

    /// The links between the outermost cells, each with its border's place.
    fn edges(&self, plan: &Plan) -> Vec<(Point, Point, u8)> {
        let mut edges = Vec::new();
        for (border, place) in self.borders.iter().zip(0..) {
            edges.extend(
                border.cells.windows(2).map(|pair| (plan.exact(pair[0]), plan.exact(pair[1]), place)),
            );
        }
        edges
    }

    fn lay_tiles(&mut self, shape: &Shape, plan: &Plan) {
        let borders = self.borders.clone();
        tiles::share_out(shape, plan, &borders, |pixel, cell| self.set(pixel, Surface::Tile(cell)));
        tiles::touch_up(shape, plan, |pixel, cell| {
            if let Some(Surface::Tile(owner)) = self.surface.pixel_mut(pixel) {
                *owner = cell;
            }
        });
    }

    fn lay_rim(&mut self, plan: &Plan) {
        // Shortening the links a little splits a corner evenly between its two borders.
        let shortened = |(from, to, border): (Point, Point, u8)| {
            let trim = unit(to - from) * 0.1;
            (from + trim, to - trim, border)
        };
        let edges: Vec<_> = self.edges(plan).into_iter().map(shortened).collect();
        for pixel in self.fringe() {
            // Two borders never share a character, which could not show them both and the background.
            let middle = character_middle((pixel.0 / 2, pixel.1 / 2));
            let distance = |&(from, to, _): &(Point, Point, u8)| squared_distance(middle, from, to);
            let nearest =
                edges.iter().map(|edge| (distance(edge), edge.2)).min_by(|a, b| a.0.total_cmp(&b.0));
            self.set(pixel, Surface::Rim(nearest.map_or(0, |(_, border)| border)));
        }
    }

    /// A border that carries letters is a whole row thick, since a letter has only one colour behind it.
    fn thicken_under_letters(&mut self, plan: &Plan) {
        for coordinate in &plan.coordinates {
            let (Line::Letter { border, .. }, (x, y)) = (coordinate.line, coordinate.spot) else { continue };
            let between = if border == 2 { x - plan.caption_width..=x } else { x..=x + plan.caption_width };
            for pixel in between.flat_map(|x| pixels_of((x, y))) {
                self.set(pixel, Surface::Rim(border as u8));
            }
        }
    }

    /// The pixels outside that lie within a column or half a row of what has been laid. That is thick enough
    /// to keep what is inside it and what is outside it from ever sharing a character.
    fn fringe(&self) -> Vec<Pixel> {
        const AROUND: [Pixel; 10] =
            [(-2, 0), (-1, 0), (1, 0), (2, 0), (-1, -1), (0, -1), (1, -1), (-1, 1), (0, 1), (1, 1)];
        let is_laid = |pixel: Pixel| self.surface.pixel(pixel).is_some_and(|at| at != Surface::Outside);
        let is_bare = |spot: Spot| self.surface.character(spot).is_none_or(|at| at == [Surface::Outside; 4]);
        let is_near_edge = |&(x, y): &Spot| {
            self.surface.character((x, y)).is_some_and(|at| at.contains(&Surface::Outside))
                && !(y - 1..=y + 1).all(|y| (x - 1..=x + 1).all(|x| is_bare((x, y))))
        };
        let is_fringe =
            |&(x, y): &Pixel| !is_laid((x, y)) && AROUND.iter().any(|step| is_laid((x + step.0, y + step.1)));
        self.surface.spots().filter(is_near_edge).flat_map(pixels_of).filter(is_fringe).collect()
    }
}
