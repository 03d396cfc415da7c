//! The smooth board in a terminal: laid out once on its characters, then painted and asked about clicks.

use std::collections::HashSet;

use super::compose::compose;
use super::figure::Figure;
use super::plan::{Plan, Tile};
use crate::drawing::canvas::Spot;
use crate::drawing::scene::Scene;
use crate::drawing::shape::Shape;
use crate::y_core::{Cell, Point};

/// Limits in pixels: the least spacing at which names can be read, and the longest side of a picture.
const LEAST_SPACING: f64 = 19.0;
const LONGEST_SIDE: f64 = 4320.0;
/// The free space above and below the board, in characters.
const MARGIN: f64 = 0.3;

/// A character's size in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CharSize {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl CharSize {
    /// The VT340's, which terminals that hide their real size pretend to have.
    pub const USUAL: Self = Self { width: 10, height: 20 };

    /// None for a size that no font has, such as the zeros of a terminal that does not know.
    pub fn new(width: u32, height: u32) -> Option<Self> {
        ((3..=200).contains(&width) && (6..=400).contains(&height))
            .then_some(Self { width: width as i32, height: height as i32 })
    }

    fn pixels(self, (columns, rows): Spot) -> Point {
        Point::new(f64::from(columns) * f64::from(self.width), f64::from(rows) * f64::from(self.height))
    }

    fn spot(self, point: Point) -> Spot {
        (point.x as i32 / self.width, point.y as i32 / self.height)
    }
}

#[derive(Clone, Debug)]
pub struct Picture {
    plan: Plan,
    char_size: CharSize,
    size: Spot,
}

impl Picture {
    /// The largest picture that fits the room, or else the smallest in which every cell can be read and
    /// clicked, to be scrolled. None for a board file whose cells are too uneven for that.
    pub fn new(shape: &Shape, char_size: CharSize, room: Spot) -> Option<Self> {
        let plan = Plan::of(shape);
        let mut scale = fitting_scale(&plan, char_size, room).max(LEAST_SPACING.min(char_size.height.into()));
        while scale <= largest_scale(&plan) {
            let picture = Self::at_scale(&plan, char_size, scale);
            // The mouse reports characters, so each cell needs one of its own.
            let spots: HashSet<Spot> = picture.plan.tiles.iter().map(|tile| picture.spot_of(tile)).collect();
            if spots.len() == plan.tiles.len() {
                return Some(picture);
            }
            scale *= 1.04;
        }
        None
    }

    /// A picture that fits the room even if detail is lost.
    pub fn preview(shape: &Shape, char_size: CharSize, room: Spot) -> Self {
        let plan = Plan::of(shape);
        Self::at_scale(&plan, char_size, fitting_scale(&plan, char_size, room))
    }

    fn at_scale(plan: &Plan, char_size: CharSize, scale: f64) -> Self {
        let drawn = plan.size * scale;
        // The small allowance keeps a picture that just fits from being rounded up past its room.
        let characters =
            |pixels: f64, each: i32, margin: f64| (pixels / f64::from(each) + 2.0 * margin - 1e-6).ceil();
        let size = (
            characters(drawn.x, char_size.width, 2.0 * MARGIN) as i32,
            characters(drawn.y, char_size.height, MARGIN) as i32,
        );
        Self { plan: plan.placed(scale, (char_size.pixels(size) - drawn) * 0.5), char_size, size }
    }

    /// In columns and rows.
    pub fn size(&self) -> Spot {
        self.size
    }

    /// The character at the middle of a cell.
    pub fn spot(&self, cell: Cell) -> Spot {
        self.plan.tile(cell).map_or((0, 0), |tile| self.spot_of(tile))
    }

    fn spot_of(&self, tile: &Tile) -> Spot {
        self.char_size.spot(tile.centre)
    }

    /// The cell whose middle is in this character, or else the one under the character's middle.
    pub fn cell_at(&self, spot: Spot) -> Option<Cell> {
        let point = self.char_size.pixels(spot) + self.char_size.pixels((1, 1)) * 0.5;
        let tiles = || self.plan.tiles.iter();
        let centred = tiles().find(|tile| self.spot_of(tile) == spot);
        centred.or_else(|| tiles().find(|tile| encloses(&tile.outline, point))).map(|tile| tile.cell)
    }

    pub fn figures(&self, scene: &Scene) -> Vec<Figure> {
        compose(&self.plan, scene)
    }
}

fn largest_scale(plan: &Plan) -> f64 {
    LONGEST_SIDE / plan.size.x.max(plan.size.y)
}

fn fitting_scale(plan: &Plan, char_size: CharSize, room: Spot) -> f64 {
    let margins = char_size.pixels((2, 1)) * (2.0 * MARGIN);
    let free = char_size.pixels(room) - margins;
    (free.x.max(1.0) / plan.size.x).min(free.y.max(1.0) / plan.size.y).min(largest_scale(plan))
}

/// A ray to the right of a point crosses an outline an odd number of times if the point is inside.
fn encloses(outline: &[Point], point: Point) -> bool {
    let crosses = |(a, b): &(&Point, &Point)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
    };
    outline.iter().zip(outline.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
}
