//! The empty board: its wood, its rim, and the lines on it.

use super::plan::{Line, Plan};
use super::quadrants::{Pixel, Raster, capsule, character_middle, disc, pixels_of, squared_distance};
use super::strokes::Strokes;
use crate::drawing::canvas::Spot;
use crate::drawing::geometry::unit;
use crate::drawing::shape::{Border, Shape};
use crate::drawing::theme::Theme;
use crate::y_core::{Cell, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surface {
    Outside,
    Wood,
    /// Part of a border, given by its place in [`Shape::borders`].
    Rim(u8),
    /// The wood outside the borders of Hex, without which black or white would be lost in the background.
    Frame,
}

#[derive(Clone, Debug)]
pub(super) struct Ground {
    pub surface: Raster<Surface>,
    pub borders: Vec<Border>,
    /// The cells' outlines, where there is room.
    pub lines: Vec<(Spot, char)>,
}

impl Ground {
    pub fn new(shape: &Shape, plan: &Plan, theme: Theme) -> Self {
        let surface = Raster::new((0, 0), plan.size, |_| [Surface::Outside; 4]);
        let mut ground = Self { surface, borders: shape.borders(), lines: Vec::new() };
        ground.lay_wood(plan);
        ground.lay_rim(plan);
        if shape.hex_size().is_some() {
            for pixel in ground.fringe() {
                ground.set(pixel, Surface::Frame);
            }
        }
        if plan.roomy && theme != Theme::Ascii {
            ground.lines = outlines(shape, plan).iter().collect();
        }
        ground
    }

    pub fn is_wood(&self, spot: Spot) -> bool {
        self.surface.character(spot).is_some_and(|pixels| pixels.contains(&Surface::Wood))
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

    /// Wood fills the polygon of the outermost cells, and reaches a little beyond it.
    fn lay_wood(&mut self, plan: &Plan) {
        let edges = self.edges(plan);
        for y in 0..2 * plan.size.1 {
            let level = f64::from(y) + 0.5;
            let crossing = edges.iter().filter(|(from, to, _)| (from.y < level) != (to.y < level));
            let column = |&(from, to, _): &(Point, Point, u8)| {
                (2.0 * (from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y))) as i32
            };
            let mut columns: Vec<i32> = crossing.map(column).collect();
            columns.sort_unstable();
            for x in columns.chunks_exact(2).flat_map(|span| span[0]..=span[1]) {
                self.set((x, y), Surface::Wood);
            }
        }
        for pixel in edges.iter().flat_map(|&(from, to, _)| capsule(from, to, plan.reach)) {
            self.set(pixel, Surface::Wood);
        }
        // Rounding may have pushed a stone further out.
        let outermost: Vec<Cell> = self.borders.iter().flat_map(|border| border.cells.clone()).collect();
        for pixel in outermost.iter().flat_map(|&cell| disc(plan.centre(cell), plan.radius())) {
            self.set(pixel, Surface::Wood);
        }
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
        // A border that carries letters is a whole row thick.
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

/// Each link is crossed by a line between the middles of its two faces, or from its one face to the rim.
fn outlines(shape: &Shape, plan: &Plan) -> Strokes {
    let mut strokes = Strokes::default();
    for (a, b) in shape.links() {
        let (from, to) = (plan.centre(a), plan.centre(b));
        let mut faces = Vec::new();
        for (next, after) in shape.board().faces_around(a).filter(|&(next, after)| next == b || after == b) {
            let third = if next == b { after } else { next };
            faces.extend(shape.shows(third).then(|| (from + to + plan.centre(third)) * (1.0 / 3.0)));
        }
        match faces[..] {
            [one, other] => strokes.braille(one, other),
            [face] => {
                let (midway, normal) = ((from + to) * 0.5, Point::new(from.y - to.y, to.x - from.x));
                let outwards = (midway - face).dot(normal).signum() * plan.reach / normal.length().max(1.0);
                strokes.braille(face, midway + normal * outwards);
            }
            _ => {}
        }
    }
    strokes
}
