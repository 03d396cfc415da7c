//! Tiles for any board. A pixel goes to the corner of its face that has the largest barycentric
//! weight, and a pixel just outside the rim to the nearest rim cell.

use super::contacts;
use super::grid::{Grid, Pixel};
use crate::drawing::canvas::Spot;
use crate::drawing::text::fitting_scale;
use crate::y_core::{Board, Point, Side};

/// How far tiles reach past the rim, in links.
const OVERHANG: f64 = 0.42;
/// With fewer pixels to a link, no picture obeys the tile rule.
const LEAST_SPACING: f64 = 2.8;
/// A scrolled picture gives up at this many pixels to a link: more would be too much to scroll.
const MOST_SPACING: f64 = 14.0;
/// Or at this many pixels across, for a board of a very odd shape.
const LARGEST: f64 = 700.0;
/// Shifts of under a pixel. One of them usually makes a tight picture come out right.
const NUDGES: [(f64, f64); 9] = [
    (0.0, 0.0),
    (0.3, 0.3),
    (-0.3, -0.3),
    (0.3, -0.3),
    (-0.3, 0.3),
    (0.0, 0.45),
    (0.45, 0.0),
    (0.0, -0.45),
    (-0.45, 0.0),
];

#[derive(Clone, Copy)]
struct Plan<'a> {
    board: &'a Board,
    overhang: f64,
    low: Point,
    extent: Point,
    scale: Point,
}

/// Grids that obey the tile rule: first those that fit the room, then ever larger ones.
pub(super) fn true_grids(board: &Board, room: Spot) -> impl Iterator<Item = Grid> {
    let fitted = Plan::new(board, room);
    let [least, most] = [LEAST_SPACING, MOST_SPACING].map(|pixels| pixels / board.mean_spacing());
    let grow = |scale: &Point| Some(Point::new(scale.x.max(scale.y), scale.x.max(scale.y)) * 1.15);
    let scales = std::iter::successors(Some(fitted.scale), grow).enumerate();
    scales
        .take_while(move |(step, scale)| {
            *step == 0 || scale.x < most && scale.x * fitted.extent.length() < LARGEST
        })
        .filter(move |(_, scale)| scale.y >= least)
        .flat_map(|(step, scale)| {
            NUDGES.into_iter().take(if step == 0 { NUDGES.len() } else { 2 }).map(move |nudge| (scale, nudge))
        })
        .map(move |(scale, nudge)| Plan { scale, ..fitted }.grid(Point::new(nudge.0, nudge.1)))
        .filter_map(|(grid, is_true)| is_true.then_some(grid))
}

/// A grid that fits the room, whether or not it obeys the tile rule.
pub(super) fn rough_grid(board: &Board, room: Spot) -> Grid {
    Plan::new(board, room).grid(Point::default()).0
}

impl<'a> Plan<'a> {
    fn new(board: &'a Board, (columns, rows): Spot) -> Self {
        let overhang = OVERHANG * board.mean_spacing();
        let (low, high) = Point::bounds(board.points().iter().copied());
        let margin = Point::new(overhang, overhang);
        let extent = high - low + margin * 2.0;
        let inside_bands = Point::new((columns - 2).into(), (2 * rows - 2).into());
        Self { board, overhang, low: low - margin, extent, scale: fitting_scale(board, extent, inside_bands) }
    }

    fn grid(&self, nudge: Point) -> (Grid, bool) {
        let (board, scale) = (self.board, self.scale);
        let pixels = Point::new(self.extent.x * scale.x, self.extent.y * scale.y);
        let mut grid = Grid::new(pixels.x.round() as i32 + 2, pixels.y.round() as i32 + 2);
        let corner =
            Point::new(f64::from(grid.width) - pixels.x, f64::from(grid.height) + pixels.y) * 0.5 + nudge;
        let project = |point: Point| {
            corner + Point::new((point.x - self.low.x) * scale.x, (self.low.y - point.y) * scale.y)
        };
        let (right, bottom) = (grid.width - 2, grid.height - 2);
        // The pixels near some points, each with its place on the board. The border is for the bands.
        let near = |points: &[Point], reach: f64| {
            let (low, high) = Point::bounds(points.iter().map(|&point| project(point)));
            let range = |low: f64, high: f64, last: i32| (low as i32).max(1)..=(high as i32).min(last);
            let columns = range(low.x - reach * scale.x, high.x + reach * scale.x, right);
            let rows = range(low.y - reach * scale.y, high.y + reach * scale.y, bottom);
            rows.flat_map(move |y| columns.clone().map(move |x| (x, y))).map(move |(x, y)| {
                let offset = Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5) - corner;
                ((x, y), self.low + Point::new(offset.x / scale.x, -offset.y / scale.y))
            })
        };

        let mut distances = vec![self.overhang as f32; (grid.width * grid.height) as usize];
        for link in Side::ALL.iter().flat_map(|&side| board.side(side).windows(2)) {
            let (from, to) = (board.point(link[0]), board.point(link[1]));
            for (spot, point) in near(&[from, to], self.overhang) {
                let along = ((point - from).dot(to - from) / (to - from).dot(to - from)).clamp(0.0, 1.0);
                let distance = (point - from - (to - from) * along).length() as f32;
                let nearest = &mut distances[(spot.1 * grid.width + spot.0) as usize];
                if distance < *nearest {
                    *nearest = distance;
                    grid.set(spot, Pixel::Tile(link[usize::from(along > 0.5)]));
                }
            }
        }
        for face in board.faces() {
            let corners = face.map(|cell| board.point(cell));
            for (spot, point) in near(&corners, 0.0) {
                let (a, b, c) = (corners[0] - point, corners[1] - point, corners[2] - point);
                let weights = [c.cross(b), a.cross(c), b.cross(a)];
                if weights.iter().all(|&weight| weight >= 0.0) {
                    let heaviest = (0..3).max_by(|&a, &b| weights[a].total_cmp(&weights[b])).unwrap_or(0);
                    grid.set(spot, Pixel::Tile(face[heaviest]));
                }
            }
        }
        let contacts_are_true = contacts::mend(board, &mut grid);
        grid.add_bands(board, |cell| project(board.point(cell)));
        let is_true = contacts_are_true && grid.has_every_band_contact(board);
        (grid, is_true)
    }
}
