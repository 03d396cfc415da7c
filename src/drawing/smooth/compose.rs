//! Turns a scene into figures, from the back to the front.

use std::f64::consts::PI;

use super::colors::{self, Rgb};
use super::figure::Figure;
use super::font;
use super::plan::{Plan, Tile};
use crate::drawing::geometry::{between, left_of, turned, unit};
use crate::drawing::notes::Mark;
use crate::drawing::scene::{Dash, DashEnd, Look, Scene};
use crate::y_core::{Color, Point, Symbol};

/// Where a stone's shadow falls, in radii.
const SHADOW_FALL: Point = Point::new(0.08, 0.14);
/// Smaller letters, in pixels, are only noise.
const SMALLEST_TEXT: f64 = 6.5;

/// The first figure is the board's frame, and all the others lie within it.
pub fn compose(plan: &Plan, scene: &Scene) -> Vec<Figure> {
    let looks = scene.looks();
    let cells = plan.tiles.iter().map(|tile| (tile, looks[tile.cell.index()])).collect();
    let mut composer = Composer { plan, scene, cells, figures: Vec::new() };
    composer.board();
    composer.dashes();
    composer.chains();
    composer.winning_arms();
    composer.reached_borders();
    composer.signs();
    composer.figures
}

struct Composer<'a> {
    plan: &'a Plan,
    scene: &'a Scene<'a>,
    cells: Vec<(&'a Tile, Look<'a>)>,
    figures: Vec<Figure>,
}

impl Composer<'_> {
    fn board(&mut self) {
        let plan = self.plan;
        self.figures.push(solid(plan.frame.clone(), colors::FRAME));
        self.figures
            .extend(plan.bands.iter().map(|band| solid(band.outline.clone(), colors::border(band.edge))));
        self.figures.push(solid(plan.floor.clone(), colors::GROOVE));
        let groove = (0.028 * plan.spacing).max(1.0);
        for &(tile, look) in &self.cells {
            let color = match (look.rating, look.mark) {
                (_, Some(mark)) => colors::mark(mark),
                (Some(rating), None) => {
                    let best = colors::RATING.len() - 1;
                    colors::RATING[((rating.merit * best as f32).round() as usize).min(best)]
                }
                (None, None) if self.scene.position.board().is_pentagon(tile.cell) => colors::PENTAGON,
                (None, None) => colors::WOOD,
            };
            self.figures.push(Figure::Tile { outline: rounded(tile, groove), color });
        }
    }

    fn dashes(&mut self) {
        let spacing = self.plan.spacing;
        for dash in self.scene.dashes() {
            let Some((start, end)) = self.ends_of(dash) else { continue };
            // There is a gap at each end, and each dash is a little longer than a gap.
            let count = ((end - start).length() / (0.24 * spacing)).round().max(1.0);
            let half_width = left_of(unit(end - start)) * (0.035 * spacing).max(1.0);
            for at in 0..count as u32 {
                let [from, to] = [0.2, 0.8].map(|share| between(start, end, (f64::from(at) + share) / count));
                let outline = vec![from - half_width, to - half_width, to + half_width, from + half_width];
                self.figures.push(solid(outline, colors::dash(dash.color)));
            }
        }
    }

    /// A dashed line runs from the edge of one stone to the edge of another, or into a border.
    fn ends_of(&self, dash: Dash) -> Option<(Point, Point)> {
        let from = self.plan.tile(dash.from)?;
        let (end, gap) = match dash.to {
            DashEnd::Cell(cell) => self.plan.tile(cell).map(|to| (to.centre, to.radius))?,
            DashEnd::Border(border) => (self.plan.bands[border].foot(from.centre)?, 0.0),
        };
        let along = unit(end - from.centre);
        Some((from.centre + along * from.radius, end - along * gap))
    }

    /// Shadows, then the links, then the stones, which cover the links' ends.
    fn chains(&mut self) {
        let stones: Vec<(&Tile, Color)> =
            self.cells.iter().filter_map(|&(tile, look)| Some((tile, look.stone?))).collect();
        let mut links = Vec::new();
        for link in self.scene.links() {
            let Some((from, to)) = self.plan.tile(link.from).zip(self.plan.tile(link.to)) else { continue };
            let outline = neck(from, to);
            let fall = SHADOW_FALL * from.radius.min(to.radius);
            let shadow = outline.iter().map(|&point| point + fall).collect();
            self.figures.push(Figure::Area { outline: shadow, color: colors::SHADOW, opacity: 0.25 });
            links.push(solid(outline, colors::body(link.color)));
        }
        for &(&Tile { centre, radius, .. }, _) in &stones {
            self.figures
                .push(Figure::Shadow { centre: centre + SHADOW_FALL * radius, radius: 1.17 * radius });
        }
        self.figures.append(&mut links);
        for (&Tile { centre, radius, .. }, color) in stones {
            self.figures.push(Figure::Stone { centre, radius, color });
        }
    }

    /// A line through the winning stones, and on into each border.
    fn winning_arms(&mut self) {
        for arm in self.scene.winning_arms() {
            let tiles = arm.cells.iter().filter_map(|&cell| self.plan.tile(cell));
            let anchor = arm.cells.last().and_then(|&cell| self.plan.bands[arm.border].anchor(cell));
            let points = tiles.map(|tile| tile.centre).chain(anchor).collect();
            self.figures.push(Figure::Trail {
                points,
                width: 0.12 * self.plan.spacing,
                color: self.color_of_y(),
            });
        }
    }

    fn color_of_y(&self) -> colors::Rgb {
        if self.scene.is_y_losing() { colors::LOSING } else { colors::WINNING }
    }

    /// A light in each border where the chain under the cursor reaches it.
    fn reached_borders(&mut self) {
        let Some(cursor) = self.scene.cursor.filter(|_| self.scene.position.winner().is_none()) else {
            return;
        };
        let chain = self.scene.position.group(cursor);
        for (band, border) in self.plan.bands.iter().zip(self.scene.shape.borders()) {
            if self.scene.is_lit(&border) {
                for centre in chain.iter().filter_map(|&cell| band.anchor(cell)) {
                    let radius = 0.08 * self.plan.spacing;
                    self.figures.push(Figure::Dot { centre, radius, color: colors::WINNING, opacity: 1.0 });
                }
            }
        }
    }

    /// What is written or marked on each cell, and the cursor.
    fn signs(&mut self) {
        for (tile, look) in std::mem::take(&mut self.cells) {
            match look.stone {
                Some(color) => self.signs_on_stone(tile, look, color),
                None => self.signs_on_wood(tile, look),
            }
            if look.cursor {
                let (centre, width) = (tile.centre, (0.16 * tile.radius).max(2.0));
                let radius = tile.radius + 0.3 * width;
                self.figures.push(Figure::Ring { centre, radius, width, color: colors::CURSOR });
            }
        }
    }

    fn signs_on_stone(&mut self, tile: &Tile, look: Look, color: Color) {
        let Tile { centre, radius, .. } = *tile;
        let dot = |share: f64, color| Figure::Dot { centre, radius: share * radius, color, opacity: 1.0 };
        if let Some(symbol) = look.symbol {
            let ink = if look.last { colors::LAST_MOVE } else { colors::ink_on(color) };
            return self.figures.push(figure_of(symbol, tile, ink));
        }
        let Some(label) = look.writing() else {
            if look.mark == Some(Mark::Wrong) {
                // The cross takes the place of the last move's dot.
                let ink = if look.last { colors::LAST_MOVE } else { colors::ink_on(color) };
                return self.figures.push(solid(cross(centre, 0.62 * radius), ink));
            }
            if look.winning {
                self.figures.push(dot(if look.last { 0.48 } else { 0.3 }, colors::WINNING));
            }
            if look.last && look.winning {
                self.figures.push(dot(0.3, colors::body(color)));
            } else if look.last {
                self.figures.push(dot(0.3, colors::LAST_MOVE));
            }
            return;
        };
        // A ring takes the dot's place, and the winning line stops short of the label.
        if look.winning {
            self.figures.push(dot(0.76, colors::body(color)));
        }
        if look.last || look.winning {
            let (width, color) =
                if look.last { (0.22, colors::LAST_MOVE) } else { (0.12, self.color_of_y()) };
            self.figures.push(Figure::Ring { centre, radius: 0.78 * radius, width: width * radius, color });
        }
        self.write(tile, &label, 1.3, colors::ink_on(color));
    }

    fn signs_on_wood(&mut self, tile: &Tile, look: Look) {
        let Tile { centre, radius, .. } = *tile;
        if let Some(ghost) = look.ghost {
            let color = colors::body(ghost);
            self.figures.push(Figure::Dot { centre, radius, color, opacity: colors::GHOST_OPACITY });
        }
        let ink = |plain| look.ghost.map_or(plain, colors::ink_on);
        if let Some(symbol) = look.symbol {
            self.figures.push(figure_of(symbol, tile, ink(colors::INK)));
        } else if let Some(label) = look.writing() {
            self.write(tile, &label, 1.7, ink(colors::INK));
        } else if look.mark == Some(Mark::Best) {
            self.figures.push(solid(star(centre, 0.72 * radius), ink(colors::INK)));
        } else if look.mark == Some(Mark::Wrong) {
            self.figures.push(solid(cross(centre, 0.62 * radius), ink(colors::INK)));
        } else if let Some(rating) = look.rating {
            let label = rating.proof_mark().map_or_else(|| rating.percent().to_string(), str::to_owned);
            self.write(tile, &label, 1.7, ink(colors::INK));
        } else if self.scene.cell_names {
            self.write(tile, self.scene.position.board().name(tile.cell), 1.9, ink(colors::NAME));
        }
    }

    /// Writes in the middle of a tile, within a width that is given in radii.
    fn write(&mut self, tile: &Tile, text: &str, room: f64, color: Rgb) {
        let Tile { centre, radius, .. } = *tile;
        // Letters grow more slowly than the board, so that small ones read and large ones stay quiet.
        let usual = 0.22 * self.plan.spacing + 4.0;
        let size = usual.min(1.15 * radius).min(room * radius / font::width(text));
        if size >= SMALLEST_TEXT {
            self.figures.push(Figure::Text { centre, size, text: text.to_owned(), color });
        }
    }
}

fn solid(outline: Vec<Point>, color: Rgb) -> Figure {
    Figure::Area { outline, color, opacity: 1.0 }
}

/// Points along a quadratic Bézier curve.
fn curve(from: Point, control: Point, to: Point, steps: usize) -> impl Iterator<Item = Point> {
    (0..=steps).map(move |step| {
        let share = step as f64 / steps as f64;
        between(between(from, control, share), between(control, to, share), share)
    })
}

/// A tile's outline with soft corners, drawn in to leave a groove between it and the next.
fn rounded(tile: &Tile, groove: f64) -> Vec<Point> {
    let drawn_in = |&corner: &Point| corner - unit(corner - tile.centre) * (0.58 * groove);
    let corners: Vec<Point> = tile.outline.iter().map(drawn_in).collect();
    let count = corners.len();
    let soften = |at: usize| {
        let (before, corner, after) =
            (corners[(at + count - 1) % count], corners[at], corners[(at + 1) % count]);
        curve(between(corner, before, 0.13), corner, between(corner, after, 0.13), 3)
    };
    (0..count).flat_map(soften).collect()
}

/// The link between two stones, which leaves each along its edge and narrows in the middle.
///
/// ```text
///   .--.__.--.
///  (          )
///   `--'‾‾`--'
/// ```
fn neck(from: &Tile, to: &Tile) -> Vec<Point> {
    /// How far round a stone, in radians, the link takes hold on each side.
    const GRIP: f64 = 0.68;
    let flank = |from: &Tile, to: &Tile| {
        let along = unit(to.centre - from.centre);
        let start = from.centre + turned(along, -GRIP) * (0.98 * from.radius);
        let end = to.centre - turned(along, GRIP) * (0.98 * to.radius);
        let gap = between(from.centre + along * from.radius, to.centre - along * to.radius, 0.5);
        curve(start, gap + left_of(along) * (0.1 * from.radius.min(to.radius)), end, 8)
    };
    flank(from, to).chain(flank(to, from)).collect()
}

fn figure_of(symbol: Symbol, &Tile { centre, radius, .. }: &Tile, color: Rgb) -> Figure {
    let polygon = |corners: u8, first_turn: f64| {
        let corner = |at: u8| first_turn + 2.0 * PI * f64::from(at) / f64::from(corners);
        let outline = (0..corners).map(|at| centre + turned(Point::new(0.0, -0.6 * radius), corner(at)));
        solid(outline.collect(), color)
    };
    match symbol {
        Symbol::Triangle => polygon(3, 0.0),
        Symbol::Square => polygon(4, PI / 4.0),
        Symbol::Circle => Figure::Ring { centre, radius: 0.45 * radius, width: 0.2 * radius, color },
        Symbol::Cross => solid(cross(centre, 0.62 * radius), color),
    }
}

fn star(centre: Point, radius: f64) -> Vec<Point> {
    let point = |at: u8| {
        let length = if at.is_multiple_of(2) { radius } else { 0.45 * radius };
        centre + turned(Point::new(0.0, -length), f64::from(at) * PI / 5.0)
    };
    (0..10).map(point).collect()
}

fn cross(centre: Point, radius: f64) -> Vec<Point> {
    // One arm's three corners; the others are the same, turned.
    let arm = [Point::new(0.17, 0.17), Point::new(1.0, 0.17), Point::new(1.0, -0.17)];
    let turned_arm =
        |at: u8| arm.map(|corner| centre + turned(corner * radius, (f64::from(at) + 0.5) * PI / 2.0));
    (0..4).flat_map(turned_arm).collect()
}
