//! Where cells are drawn. Only exactly rounded arithmetic is used, so every platform agrees.

use std::ops::{Add, Mul, Sub};

use super::{BySide, Cell, Side};

/// A point in the plane; `y` points up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Upwards.
    pub y: f64,
}

impl Point {
    pub(crate) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub(crate) fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive when `other` lies anticlockwise of `self`.
    pub(crate) fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    pub(crate) fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The lowest and the highest coordinates among some points.
    pub(crate) fn bounds(points: impl IntoIterator<Item = Self>) -> (Self, Self) {
        let start = (Self::new(f64::MAX, f64::MAX), Self::new(f64::MIN, f64::MIN));
        points.into_iter().fold(start, |(low, high), Self { x, y }| {
            (Self::new(low.x.min(x), low.y.min(y)), Self::new(high.x.max(x), high.y.max(y)))
        })
    }

    /// Short enough to read in a board file. Adding zero turns -0 into 0.
    pub(super) fn rounded(self) -> Self {
        let round = |value: f64| (value * 1e5).round() / 1e5 + 0.0;
        Self::new(round(self.x), round(self.y))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Where the sides start.
pub(super) const CORNERS: [Point; 3] =
    [Point::new(0.0, 1.0), Point::new(0.866_025_4, -0.5), Point::new(-0.866_025_4, -0.5)];

/// How far the middle of a side is from the centre, when a corner is 1 away.
const BULGE: f64 = 0.78;

/// Makes the sides run clockwise from the top corner. Without points, the first name is on top.
pub(super) fn turn_upright(sides: &mut [Vec<Cell>; 3], points: Option<&[Point]>) {
    let height = |cell: Cell| points.map_or(0.0, |points| points[cell.index()].y);
    let higher = |a: Cell, b: Cell| height(a).total_cmp(&height(b)).then(b.cmp(&a));
    let top = (0..3).max_by(|&a, &b| higher(sides[a][0], sides[b][0])).unwrap_or(0);
    sides.rotate_left(top);
    let area = points.map_or(0.0, |points| {
        let steps = sides.iter().flat_map(|side| side.windows(2));
        steps.map(|step| points[step[0].index()].cross(points[step[1].index()])).sum()
    });
    let backwards = if area == 0.0 { sides[0][1] > sides[2][sides[2].len() - 2] } else { area > 0.0 };
    if backwards {
        sides.reverse();
        for side in sides {
            side.reverse();
        }
    }
}

/// Whether the points are of a workable size and every face runs clockwise.
pub(super) fn is_untangled(mut faces: impl Iterator<Item = [Cell; 3]>, points: &[Point]) -> bool {
    points.iter().all(|point| point.length() < 1e9)
        && faces.all(|face| {
            let [a, b, c] = face.map(|cell| points[cell.index()]);
            (b - a).cross(c - a) < -1e-12
        })
}

/// Puts the rim on three arcs and spreads the other cells evenly inside it.
pub(super) fn spread(neighbors: &[Vec<Cell>], sides: &BySide<Vec<Cell>>) -> Vec<Point> {
    let mut points = vec![Point::default(); neighbors.len()];
    let corners = BySide::from(CORNERS);
    for side in Side::ALL {
        let (from, to) = (corners[side], corners[side.next()]);
        let cells = &sides[side];
        for (at, cell) in cells.iter().enumerate() {
            points[cell.index()] = on_arc(from, to, at as f64 / (cells.len() - 1) as f64);
        }
    }
    let is_inner = |cell: &Cell| Side::ALL.into_iter().all(|side| !sides[side].contains(cell));
    let inner: Vec<Cell> = (0..neighbors.len()).map(Cell::new).filter(is_inner).collect();
    let rounds = 60 + inner.len() / 2;
    for round in 0..2 * rounds {
        for &cell in &inner {
            let here = points[cell.index()];
            let (mut pull, mut total) = (Point::default(), f64::MIN_POSITIVE);
            for other in &neighbors[cell.index()] {
                let step = points[other.index()] - here;
                // Equal weights untangle the links; then long links pull hardest, which evens them.
                let weight = if round < rounds { 1.0 } else { step.dot(step) };
                pull = pull + step * weight;
                total += weight;
            }
            let damping = if round < rounds { 1.0 } else { 0.5 };
            points[cell.index()] = here + pull * (damping / total);
        }
    }
    points.into_iter().map(Point::rounded).collect()
}

/// The point a fraction of the way along the circular arc between two corners.
fn on_arc(from: Point, to: Point, fraction: f64) -> Point {
    let rise = BULGE - 0.5;
    let radius = (0.75 + rise * rise) / (2.0 * rise);
    let centre = (from + to) * (BULGE - radius);
    // Halving the arc again and again needs no sine, which platforms round differently.
    let (mut low, mut high, mut fraction) = (from - centre, to - centre, fraction);
    for _ in 0..30 {
        let middle = (low + high) * (radius / (low + high).length());
        fraction *= 2.0;
        if fraction < 1.0 {
            high = middle;
        } else {
            (low, fraction) = (middle, fraction - 1.0);
        }
    }
    centre + low
}
