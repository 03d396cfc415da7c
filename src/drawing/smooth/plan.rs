//! Where a board's tiles and borders lie, whatever is played on it.
//!
//! ```text
//!   ______________________   the frame
//!     /\    /\    /\         a border's band fills the zigzag
//!    /  \  /  \  /  \
//!   | o  || o  || o  |       tiles: their corners are the centres of the faces round a cell
//! ```

use std::f64::consts::{FRAC_PI_3, TAU};

use crate::drawing::geometry::{between, left_of, nearest_on_line, turned, unit};
use crate::drawing::shape::{Edge, Shape};
use crate::y_core::{Cell, Point};

/// How far a band and then the frame reach beyond the tiles, as shares of the mean spacing.
const BAND: f64 = 0.09;
const FRAME: f64 = 0.05;
/// A wider frame keeps the black and white borders of Hex apart from the background.
const HEX_FRAME: f64 = 0.14;
/// A stone's radius, as a share of the way to its nearest neighbour. Under a half, so no two touch.
const STONE: f64 = 0.405;
/// The same, as a share of the way to the nearest link that is not its own, which must pass it by.
const STONE_BESIDE_LINK: f64 = 0.55;

#[derive(Clone, Debug)]
pub struct Tile {
    pub cell: Cell,
    pub centre: Point,
    /// A stone's.
    pub radius: f64,
    pub outline: Vec<Point>,
}

#[derive(Clone, Debug)]
pub struct Band {
    pub edge: Edge,
    pub outline: Vec<Point>,
    /// For each of its cells, the nearest place in the band.
    pub anchors: Vec<(Cell, Point)>,
}

/// The top left is at zero, and `y` points down.
#[derive(Clone, Debug)]
pub struct Plan {
    pub size: Point,
    /// The mean length of a link.
    pub spacing: f64,
    pub frame: Vec<Point>,
    /// In the order of [`Shape::borders`].
    pub bands: Vec<Band>,
    /// The zigzag round all the tiles.
    pub floor: Vec<Point>,
    /// In the order of their cells.
    pub tiles: Vec<Tile>,
}

impl Plan {
    /// A plan whose spacing is 1.
    pub fn of(shape: &Shape) -> Self {
        let spacing = shape.board().mean_spacing();
        let rim = Rim::of(shape);
        let edges: Vec<Vec<Point>> = (0..rim.cells.len()).map(|at| rim.outer_corners(at)).collect();
        let mut reach: f64 = 0.0;
        for (edge, &centre) in edges.iter().zip(&rim.points) {
            reach = edge.iter().map(|&corner| (corner - centre).length()).fold(reach, f64::max);
        }
        let frame_width = if shape.hex_size().is_some() { HEX_FRAME } else { FRAME };
        let (mut frame, mut bands, mut first) = (Vec::new(), Vec::new(), 0);
        for border in shape.borders() {
            let last = first + border.cells.len() - 1;
            frame.extend(rim.contour(first, last, reach + (BAND + frame_width) * spacing));
            let mut outline = rim.contour(first, last, reach + BAND * spacing);
            outline.extend(border.cells.iter().rev().map(|&cell| shape.point(cell)));
            let anchor = |at| rim.point(at) + rim.outward(at, first, last) * (reach - 0.02 * spacing);
            let anchors = border.cells.iter().copied().zip((first..=last).map(anchor)).collect();
            bands.push(Band { edge: border.edge, outline, anchors });
            first = last;
        }
        let tile = |cell| {
            let on_rim = rim.cells.iter().position(|&other| other == cell);
            Tile::of(shape, cell, on_rim.map_or(&[], |at| &edges[at]))
        };
        let tiles = shape.cells().map(tile).collect();
        let (low, high) = Point::bounds(frame.iter().copied());
        let plan = Self { size: high - low, spacing, frame, bands, floor: edges.concat(), tiles };
        plan.moved(1.0 / spacing, |point| Point::new(point.x - low.x, high.y - point.y) * (1.0 / spacing))
    }

    /// The plan enlarged, with its top left at `corner`.
    pub fn placed(&self, scale: f64, corner: Point) -> Self {
        self.clone().moved(scale, |point| corner + point * scale)
    }

    pub fn tile(&self, cell: Cell) -> Option<&Tile> {
        self.tiles.binary_search_by_key(&cell, |tile| tile.cell).ok().map(|at| &self.tiles[at])
    }

    fn moved(mut self, scale: f64, to: impl Fn(Point) -> Point) -> Self {
        let mut points: Vec<&mut Point> = self.frame.iter_mut().chain(&mut self.floor).collect();
        for band in &mut self.bands {
            points.extend(band.outline.iter_mut().chain(band.anchors.iter_mut().map(|(_, point)| point)));
        }
        for tile in &mut self.tiles {
            tile.radius *= scale;
            points.extend(tile.outline.iter_mut().chain([&mut tile.centre]));
        }
        for point in points {
            *point = to(*point);
        }
        Self { size: self.size * scale, spacing: self.spacing * scale, ..self }
    }
}

impl Band {
    pub fn anchor(&self, cell: Cell) -> Option<Point> {
        self.anchors.iter().find(|&&(own, _)| own == cell).map(|&(_, point)| point)
    }

    /// The place in the band that is nearest to a point.
    pub fn foot(&self, point: Point) -> Option<Point> {
        nearest_on_line(&Vec::from_iter(self.anchors.iter().map(|&(_, anchor)| anchor)), point)
    }
}

impl Tile {
    fn of(shape: &Shape, cell: Cell, outer_corners: &[Point]) -> Self {
        let centre = shape.point(cell);

        let mut radius = STONE * shape.board().spacing_at(cell);
        let mut outline = outer_corners.to_vec();
        for (a, b) in shape.board().faces_around(cell).filter(|&(a, b)| shape.shows(a) && shape.shows(b)) {
            let (a, b) = (shape.point(a), shape.point(b));
            outline.push((centre + a + b) * (1.0 / 3.0));
            radius = radius.min(STONE_BESIDE_LINK * unit(b - a).cross(centre - a).abs());
        }
        outline.sort_by(|&a, &b| angle(a - centre).total_cmp(&angle(b - centre)));
        Self { cell, centre, radius, outline }
    }
}

/// The cells on the borders, clockwise, each once. Here `y` still points up.
struct Rim {
    cells: Vec<Cell>,
    points: Vec<Point>,
}

impl Rim {
    fn of(shape: &Shape) -> Self {
        let borders = shape.borders();
        let cells: Vec<Cell> =
            borders.iter().flat_map(|border| &border.cells[..border.cells.len() - 1]).copied().collect();
        Self { points: cells.iter().map(|&cell| shape.point(cell)).collect(), cells }
    }

    fn point(&self, at: usize) -> Point {
        self.points[at % self.points.len()]
    }

    /// The links into and out of a cell of the rim.
    fn steps(&self, at: usize) -> (Point, Point) {
        (self.point(at) - self.point(at + self.points.len() - 1), self.point(at + 1) - self.point(at))
    }

    /// The corners of a tile that lie outside the rim; on the triangle they complete a hexagon.
    fn outer_corners(&self, at: usize) -> Vec<Point> {
        let (before, after) = self.steps(at);
        let beyond = |step: Point| left_of(step) * (0.5 / 3f64.sqrt());
        let (first, last) = (beyond(before) - before * 0.5, beyond(after) + after * 0.5);
        let sweep = (turn(before, after) + 2.0 * FRAC_PI_3).max(0.0);
        let steps = (sweep / FRAC_PI_3).round().max(1.0);
        let corner = |step: usize| {
            let share = step as f64 / steps;
            let length = first.length() * (1.0 - share) + last.length() * share;
            self.point(at) + turned(unit(first), sweep * share) * length
        };
        (0..=steps as usize).map(corner).collect()
    }

    /// The way straight out of the border from `first` to `last`, at one of its cells.
    fn outward(&self, at: usize, first: usize, last: usize) -> Point {
        let (before, after) = self.steps(at);
        let share = match at {
            _ if at == first => 1.0,
            _ if at == last => 0.0,
            _ => 0.5,
        };
        turned(unit(left_of(before)), turn(before, after) * share)
    }

    /// A smooth line at some distance outside a border. It goes half way round each corner.
    fn contour(&self, first: usize, last: usize, distance: f64) -> Vec<Point> {
        const STEPS: usize = 5;
        let half_corner = |at: usize, start: f64| {
            let (before, after) = self.steps(at);
            (0..=STEPS).map(move |step| {
                let share = start + 0.5 * step as f64 / STEPS as f64;
                self.point(at) + turned(unit(left_of(before)), turn(before, after) * share) * distance
            })
        };
        let between = (first + 1..last).map(|at| self.point(at) + self.outward(at, first, last) * distance);
        let rough: Vec<Point> =
            half_corner(first, 0.5).chain(between).chain(half_corner(last, 0.0)).collect();
        cut_corners(&cut_corners(&rough))
    }
}

/// One round of Chaikin's smoothing, which keeps the line's two ends.
fn cut_corners(line: &[Point]) -> Vec<Point> {
    let cuts = line.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| between(pair[0], pair[1], share)));
    line.first().copied().into_iter().chain(cuts).chain(line.last().copied()).collect()
}

/// How far a path turns clockwise between two steps.
fn turn(before: Point, after: Point) -> f64 {
    after.cross(before).atan2(after.dot(before))
}

fn angle(step: Point) -> f64 {
    step.y.atan2(step.x).rem_euclid(TAU)
}
