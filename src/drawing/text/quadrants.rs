//! Drawing with quadrant blocks, which cut a character into four pixels of two colours.
//!
//! A character is about twice as tall as it is wide, so a [`Point`] counts columns to the right and half
//! rows down, and lengths are the same both ways. A pixel is half a unit wide and one unit tall:
//!
//! ```text
//!  x = 0  ½  1
//! y = 0┌──┬──┐
//!      │0 │1 │
//!     1├──┼──┤
//!      │2 │3 │
//!     2└──┴──┘
//! ```
//!
//! Eighth blocks would be rounder, but many fonts leave a hairline under them.

use crate::drawing::canvas::Spot;
use crate::drawing::geometry::nearest_on_segment;
use crate::y_core::Point;

/// Half columns and half rows.
pub(super) type Pixel = (i32, i32);

/// Enough to settle a tie, so that a symmetric shape comes out symmetric.
const HAIR: f64 = 1e-6;

pub(super) fn middle((x, y): Pixel) -> Point {
    Point::new((f64::from(x) + 0.5) / 2.0, f64::from(y) + 0.5)
}

pub(super) fn character_middle((column, row): Spot) -> Point {
    Point::new(f64::from(column) + 0.5, f64::from(2 * row + 1))
}

pub(super) fn character_at(point: Point) -> Spot {
    (point.x.floor() as i32, (point.y / 2.0).floor() as i32)
}

pub(super) fn pixels_of((column, row): Spot) -> [Pixel; 4] {
    [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| (2 * column + x, 2 * row + y))
}

/// The block that shows the chosen ones of a character's four pixels.
pub(super) fn block(chosen: [bool; 4]) -> char {
    const BLOCKS: [char; 16] =
        [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
    BLOCKS[chosen.iter().rev().fold(0, |bits, &on| 2 * bits + usize::from(on))]
}

/// The square of the distance from a point to the segment between two others.
pub(super) fn squared_distance(point: Point, from: Point, to: Point) -> f64 {
    let apart = point - nearest_on_segment(from, to, point);
    apart.dot(apart)
}

/// The pixels whose middles lie between two corners.
pub(super) fn rectangle(low: Point, high: Point) -> impl Iterator<Item = Pixel> {
    let within = |low: f64, high: f64| (low - 0.5 - HAIR).ceil() as i32..(high + 0.5 + HAIR).floor() as i32;
    let columns = within(2.0 * low.x, 2.0 * high.x);
    within(low.y, high.y).flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

/// The pixels within a distance of a segment.
pub(super) fn capsule(from: Point, to: Point, radius: f64) -> impl Iterator<Item = Pixel> {
    let (low, high) = Point::bounds([from, to]);
    let around = Point::new(radius, radius);
    rectangle(low - around, high + around)
        .filter(move |&pixel| squared_distance(middle(pixel), from, to) <= radius * radius + HAIR)
}

pub(super) fn disc(centre: Point, radius: f64) -> impl Iterator<Item = Pixel> {
    capsule(centre, centre, radius)
}

/// Whether two discs of one radius reach into the same character.
pub(super) fn share_a_character(one: Point, other: Point, radius: f64) -> bool {
    let apart = one - other;
    if apart.x.abs() >= 2.0 * radius + 0.5 || apart.y.abs() >= 2.0 * radius + 1.0 {
        return false;
    }
    let columns_in = |row: i32, centre: Point| {
        let down = ((centre.y - f64::from(2 * row + 1)).abs() - 0.5).abs();
        let across = Some(radius * radius + HAIR - down * down).filter(|&square| square >= 0.0)?.sqrt();
        Some(((centre.x - across + 0.25).floor(), (centre.x + across - 0.25).floor()))
    };
    let row_of = |y: f64| (y / 2.0).floor() as i32;
    (row_of(one.y.max(other.y) - radius)..=row_of(one.y.min(other.y) + radius))
        .filter_map(|row| columns_in(row, one).zip(columns_in(row, other)))
        .any(|(one, other)| one.0 <= other.1 && other.0 <= one.1)
}

/// Every pixel that a segment touches: the thinnest line whose pixels all meet edge to edge.
pub(super) fn thread(from: Point, to: Point) -> impl Iterator<Item = Pixel> {
    let along = to - from;
    capsule(from, to, (0.25 * along.y.abs() + 0.5 * along.x.abs()) / along.length().max(HAIR))
}

/// A value for each pixel of a rectangle of characters.
#[derive(Clone, Debug)]
pub(super) struct Raster<T> {
    corner: Spot,
    size: Spot,
    characters: Vec<[T; 4]>,
}

impl<T: Copy> Raster<T> {
    pub fn new(corner: Spot, size: Spot, fill: impl Fn(Spot) -> [T; 4]) -> Self {
        let size = (size.0.max(0), size.1.max(0));
        Self { corner, size, characters: spots(corner, size).map(fill).collect() }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<T> {
        spots(self.corner, self.size)
    }

    fn index(&self, (column, row): Spot) -> Option<usize> {
        let (x, y) = (column - self.corner.0, row - self.corner.1);
        ((0..self.size.0).contains(&x) && (0..self.size.1).contains(&y))
            .then(|| (y * self.size.0 + x) as usize)
    }

    pub fn character(&self, spot: Spot) -> Option<[T; 4]> {
        Some(self.characters[self.index(spot)?])
    }

    pub fn pixel(&self, pixel: Pixel) -> Option<T> {
        let (spot, quadrant) = locate(pixel);
        Some(self.character(spot)?[quadrant])
    }

    pub fn pixel_mut(&mut self, pixel: Pixel) -> Option<&mut T> {
        let (spot, quadrant) = locate(pixel);
        let index = self.index(spot)?;
        Some(&mut self.characters[index][quadrant])
    }
}

/// A pixel's character, and which of its four it is.
fn locate((x, y): Pixel) -> (Spot, usize) {
    ((x.div_euclid(2), y.div_euclid(2)), (2 * y.rem_euclid(2) + x.rem_euclid(2)) as usize)
}

fn spots((left, top): Spot, (columns, rows): Spot) -> impl Iterator<Item = Spot> {
    (top..top + rows).flat_map(move |row| (left..left + columns).map(move |column| (column, row)))
}
