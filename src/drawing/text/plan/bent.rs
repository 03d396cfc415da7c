//! Any other board: its points are scaled to the room, evened out, and moved onto whole characters so that
//! no stone is crushed.

use super::{BEAD, Pieces, Plan, WIDEST_SPACING, height, radius, reach, stone_for};
use crate::drawing::canvas::Spot;
use crate::drawing::shape::Shape;
use crate::drawing::text::quadrants::{character_at, character_middle, share_a_character, squared_distance};
use crate::y_core::{Board, Cell, Point, Random};

/// A scrolled picture stops growing at this many columns, true or not.
const LARGEST: f64 = 700.0;
/// How much a picture may be stretched one way to use its room.
const STRETCH: f64 = 1.3;
/// Links shorter than this, on average, leave no room for even a bead on each cell.
const LEAST_SPACING: f64 = 2.5;

pub(super) fn fitting(shape: &Shape, room: Spot, pieces: Pieces) -> Option<Plan> {
    let spacing = Draft::new(shape, BEAD, room).spacing();
    let widest = stone_for(spacing);
    // There is no stone two columns wide: it would be square.
    let smaller =
        |&stone: &i32| (stone > BEAD).then_some(if stone == 3 { BEAD } else { stone - 1 - stone / 8 });
    let mut stones = std::iter::successors(Some(widest).filter(|_| spacing >= LEAST_SPACING), smaller);
    let settled = |stone, pieces| Draft { pieces, ..Draft::new(shape, stone, room) }.settled();
    // Letters would rather lose the stroke of a link or two than be a size smaller.
    let is_choosy = pieces == Pieces::Letters;
    stones.find_map(|stone| {
        settled(stone, pieces).or_else(|| is_choosy.then(|| settled(stone, Pieces::Stones))?)
    })
}

pub(super) fn smallest(shape: &Shape, room: Spot) -> Plan {
    let mut side = room.0.min(2 * room.1).max(8);
    loop {
        side += side / 6;
        let draft = Draft::new(shape, BEAD, (side, side / 2));
        if f64::from(side) > LARGEST {
            return draft.plan();
        }
        if let Some(plan) =
            Some(draft).filter(|draft| draft.spacing() >= LEAST_SPACING).and_then(Draft::settled)
        {
            return plan;
        }
    }
}

pub(super) fn squeezed(shape: &Shape, room: Spot) -> Plan {
    Draft::new(shape, BEAD, room).plan()
}

/// A plan in the making, for one size of stone.
struct Draft<'a> {
    shape: &'a Shape,
    board: &'a Board,
    stone: i32,
    pieces: Pieces,
    size: Spot,
    exact: Vec<Point>,
    centres: Vec<Point>,
}

impl<'a> Draft<'a> {
    fn new(shape: &'a Shape, stone: i32, room: Spot) -> Self {
        let board = shape.board();
        let (low, high) = Point::bounds(shape.cells().map(|cell| shape.point(cell)));
        let margin = reach(stone) + if shape.hex_size().is_some() { 2.0 } else { 1.0 };
        let inside = |length: i32| (f64::from(length) - 2.0 * margin).max(1.0);
        let most = f64::from(WIDEST_SPACING) / board.mean_spacing();
        let across = (inside(room.0) / (high.x - low.x)).min(most);
        let down = (inside(2 * room.1) / (high.y - low.y)).min(most);
        // Only small pictures need every column, and may stretch for it.
        let stretch = if across.min(down) * board.mean_spacing() < 7.0 { STRETCH } else { 1.05 };
        let (across, down) = (across.min(down * stretch), down.min(across * stretch));
        let extent = Point::new((high.x - low.x) * across, (high.y - low.y) * down);
        let whole = |length: f64| (length - 1e-6).ceil() as i32;
        let size = (whole(extent.x + 2.0 * margin), whole(extent.y / 2.0 + margin));
        let corner = (Point::new(size.0.into(), (2 * size.1).into()) - extent) * 0.5;
        let project =
            |point: Point| corner + Point::new((point.x - low.x) * across, (high.y - point.y) * down);
        let exact: Vec<Point> = board.cells().map(|cell| project(shape.point(cell))).collect();
        let centres = exact.iter().map(|&point| on_characters(point, stone)).collect();
        Self { shape, board, stone, pieces: Pieces::Stones, size, exact, centres }
    }

    /// The mean length of a link.
    fn spacing(&self) -> f64 {
        let length = |(a, b): (Cell, Cell)| (self.exact[a.index()] - self.exact[b.index()]).length();
        self.board.links().map(length).sum::<f64>() / self.board.links().count() as f64
    }

    fn plan(self) -> Plan {
        Plan {
            size: self.size,
            cells: self.shape.cells().collect(),
            stone: self.stone,
            reach: reach(self.stone),
            caption_width: self.stone,
            brick: None,
            is_lattice: false,
            coordinates: Vec::new(),
            centres: self.centres,
            exact: self.exact,
        }
    }

    /// The plan, if every stone and link can be given room. Crowded cells step aside until none is left.
    fn settled(mut self) -> Option<Plan> {
        const ROUNDS: usize = 60;
        self.even_out();
        self.centres = self.exact.iter().map(|&point| on_characters(point, self.stone)).collect();
        let near: Vec<Vec<Cell>> = self.board.cells().map(|cell| self.within_two_links(cell)).collect();
        let mut random = Random::new(1);
        let mut suspects: Vec<Cell> = self.board.cells().collect();
        for round in 0..ROUNDS {
            let is_crowded =
                |cell: &Cell| self.crowding(*cell, self.centres[cell.index()], &near[cell.index()]) > 0;
            let crowded: Vec<Cell> = suspects.iter().copied().filter(is_crowded).collect();
            if crowded.is_empty() {
                return self.strangers_are_apart().then(|| self.plan());
            }
            // Giving up early on a hopeless size keeps the start quick.
            if crowded.len() > 6 + self.board.cell_count() * 2 / (4 + round) {
                return None;
            }
            for &cell in &crowded {
                self.centres[cell.index()] = self.best_place(cell, &near[cell.index()], &mut random);
            }
            suspects = crowded.iter().flat_map(|cell| &near[cell.index()]).chain(&crowded).copied().collect();
            suspects.sort_unstable();
            suspects.dedup();
        }
        None
    }

    /// Moves each inner cell to the middle of the faces round it, weighted by their areas, which gives
    /// the cells in the crowded middle of a board as much room as those near its rim.
    fn even_out(&mut self) {
        const ROUNDS: usize = 12;
        for _ in 0..ROUNDS {
            for cell in self.board.cells().filter(|&cell| !self.board.on_rim(cell)) {
                let here = self.exact[cell.index()];
                let (mut pull, mut total) = (Point::default(), f64::MIN_POSITIVE);
                for (a, b) in self.board.faces_around(cell) {
                    let (a, b) = (self.exact[a.index()] - here, self.exact[b.index()] - here);
                    let area = a.cross(b).abs();
                    pull = pull + (a + b) * (area * area / 3.0);
                    total += area * area;
                }
                self.exact[cell.index()] = here + pull * (1.0 / total);
            }
        }
    }

    fn within_two_links(&self, cell: Cell) -> Vec<Cell> {
        let neighbors = self.board.neighbors(cell);
        let mut near: Vec<Cell> =
            neighbors.iter().flat_map(|&next| self.board.neighbors(next)).copied().collect();
        near.sort_unstable();
        near.dedup();
        near.retain(|&other| other != cell);
        near
    }

    /// The least crowded character near a cell's exact place. Luck decides between places that are about as
    /// bad, so that a cell that is stuck moves, and makes its neighbours give way.
    fn best_place(&self, cell: Cell, near: &[Cell], random: &mut Random) -> Point {
        let exact = self.exact[cell.index()];
        let home = on_characters(exact, self.stone);
        // A cell of the rim stays near its place, so that the rim can stay smooth.
        let leash = if self.board.on_rim(cell) { 1.5 } else { 2.4 };
        let mut best = (f64::MAX, home);
        let column = |x: i32| (-2..=2).step_by(rise(self.stone)).map(move |y| Point::new(x.into(), y.into()));
        for step in (-2..=2).flat_map(column) {
            let place = home + step;
            let strayed = (place - exact).length();
            if strayed <= leash && 0.1 * strayed < best.0 {
                let crowding = self.crowding(cell, place, near);
                let luck = if crowding > 0 { 2.0 * random.fraction() } else { 0.0 };
                let cost = crowding as f64 + 0.1 * strayed + luck;
                if cost < best.0 {
                    best = (cost, place);
                }
            }
        }
        best.1
    }

    /// Zero if a stone here is clear of the stones near it, and no link of its faces grazes a stone.
    fn crowding(&self, cell: Cell, place: Point, near: &[Cell]) -> usize {
        let overlaps = near.iter().filter(|other| self.overlap(place, self.centres[other.index()])).count();
        let mut grazes = 0;
        for (a, b) in self.board.faces_around(cell) {
            let (a, b) = (self.centres[a.index()], self.centres[b.index()]);
            let corners = [(place, a, b), (a, b, place), (b, place, a)];
            grazes += usize::from(corners.into_iter().any(|(stone, from, to)| self.grazes(stone, from, to)));
        }
        overlaps + grazes
    }

    /// Whether a link crosses the caption of its face's third cell, cuts into a large stone there, or lies
    /// on the wrong side of it.
    fn grazes(&self, stone: Point, from: Point, to: Point) -> bool {
        let along = to - from;
        if self.stone >= 5 {
            return along.cross(stone - from) <= radius(self.stone) * along.length();
        }
        let caption = Point::new(stone.x, character_middle(character_at(stone)).y);
        along.cross(caption - from) <= f64::from(self.stone) / 2.0 * along.y.abs() + along.x.abs()
    }

    /// A character has only two colours, so each stone needs characters of its own to keep its shape. Small
    /// ones also need a column between their captions.
    fn overlap(&self, one: Point, other: Point) -> bool {
        let (apart, width) = (one - other, f64::from(self.stone));
        match self.stone {
            ..=4 if character_at(one).1 == character_at(other).1 => apart.x.abs() <= width,
            // Letters in rows next to each other need columns between them, for the stroke of their link.
            3 | 4 if self.pieces == Pieces::Letters => {
                apart.x.abs() < width && (character_at(one).1 - character_at(other).1).abs() == 1
            }
            5.. if apart.length() < width + 0.5 => true,
            _ => share_a_character(one, other, radius(self.stone)),
        }
    }

    /// Whether every stone keeps clear of each link that would not join it to that link's chain.
    fn strangers_are_apart(&self) -> bool {
        let clearance = radius(self.stone) + 1.5;
        let clear_of_stones = 2.0 * radius(self.stone) + 0.6;
        let reach = clearance.max(clear_of_stones);
        let is_clear = |cell: Cell, (a, b): (Cell, Cell)| {
            let [place, from, to] = [cell, a, b].map(|cell| self.centres[cell.index()]);
            let neighbors = self.board.neighbors(cell);
            let grazes = squared_distance(place, from, to) < clearance * clearance;
            let touches = |end: Cell, at: Point| {
                (place - at).dot(place - at) < clear_of_stones * clear_of_stones
                    && end != cell
                    && !neighbors.contains(&end)
            };
            !(grazes && !neighbors.contains(&a) && !neighbors.contains(&b)
                || touches(a, from)
                || touches(b, to))
        };
        // Only the stones in a link's own rows and columns can be near it.
        let place = |cell: &Cell| self.centres[cell.index()];
        let mut from_top: Vec<Cell> = self.board.cells().collect();
        from_top.sort_by(|a, b| place(a).y.total_cmp(&place(b).y));
        self.board.links().all(|(a, b)| {
            let (low, high) = Point::bounds([place(&a), place(&b)]);
            let first = from_top.partition_point(|cell| place(cell).y < low.y - reach);
            let in_rows = from_top[first..].iter().take_while(|cell| place(cell).y <= high.y + reach);
            let mut near = in_rows.filter(|cell| (low.x - reach..=high.x + reach).contains(&place(cell).x));
            near.all(|&cell| is_clear(cell, (a, b)))
        })
    }
}

/// The nearest place at which a stone starts on a character's top left corner.
fn on_characters(point: Point, stone: i32) -> Point {
    let half = Point::new(f64::from(stone) / 2.0, f64::from(height(stone)) / 2.0);
    let corner = point - half;
    let rise = rise(stone) as f64;
    Point::new(corner.x.round(), rise * (corner.y / rise).round()) + half
}

/// The half rows between the levels that a stone may stand on. One of an odd height has the same shape
/// either way up, so it may start in the middle of a row.
fn rise(stone: i32) -> usize {
    if height(stone) % 2 == 1 { 1 } else { 2 }
}
