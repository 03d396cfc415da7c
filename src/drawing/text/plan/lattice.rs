//! The triangle and the rhombus, on an even pitch so that all their cells are alike.
//!
//! ```text
//!     a2 ←across→ b2      ┬
//!    ╱                   down
//!  a1         b1          ┴
//! ```

use super::{BEAD, Coordinate, Line, Pieces, Plan, WIDEST_SPACING, height, reach, stone_for};
use crate::drawing::canvas::Spot;
use crate::drawing::shape::Shape;
use crate::drawing::text::quadrants::character_at;
use crate::y_core::Point;

/// The step from one cell to the next, in columns and half rows.
#[derive(Clone, Copy, Debug)]
struct Pitch {
    across: i32,
    down: i32,
}

const SMALLEST: Pitch = Pitch { across: 2, down: 2 };
/// The columns beside the middle of a corner cell that its brackets need.
const CROPPED_MARGIN: f64 = 1.5;

/// A triangle or a rhombus at one pitch.
#[derive(Clone, Copy)]
struct Lattice {
    /// Cells on a side.
    side: i32,
    is_hex: bool,
    pitch: Pitch,
    pieces: Pieces,
    /// Whether the rim is cut off at the corners, to save columns.
    is_cropped: bool,
}

pub(super) fn fitting(shape: &Shape, room: Spot, pieces: Pieces) -> Option<Plan> {
    let pitches =
        (2..=WIDEST_SPACING).flat_map(|across| (2..=across + 1).map(move |down| Pitch { across, down }));
    let lattices =
        pitches.filter(|pitch| pitch.suits(pieces)).map(|pitch| Lattice::new(shape, pitch, pieces));
    let cropped = Lattice { is_cropped: true, ..Lattice::new(shape, SMALLEST, pieces) };
    let fits = |lattice: &Lattice| {
        let (columns, rows) = lattice.size(lattice.least_headroom());
        columns <= room.0 && rows <= room.1
    };
    let lattice = lattices.filter(fits).max_by_key(|lattice| lattice.pitch.merit());
    let lattice = lattice.or(Some(cropped).filter(|lattice| !lattice.is_hex).filter(fits))?;
    let has_headroom = lattice.size(lattice.margin()).1 <= room.1;
    Some(lattice.plan(shape, if has_headroom { lattice.margin() } else { lattice.least_headroom() }))
}

pub(super) fn smallest(shape: &Shape, pieces: Pieces) -> Plan {
    let lattice = Lattice::new(shape, SMALLEST, pieces);
    lattice.plan(shape, lattice.margin())
}

impl Pitch {
    /// A regular lattice goes down 0.87 of what it goes across. Small ones may stretch more.
    fn suits(self, pieces: Pieces) -> bool {
        let Self { across, down } = self;
        let in_proportion = 3 * down >= 2 * across && down <= across;
        match pieces {
            // Stones three columns and three half rows apart would share characters, and lose their shape.
            Pieces::Stones => in_proportion && (across, down) != (3, 3),
            Pieces::Letters => across % 2 == 0 && down % 2 == 0 && (in_proportion || across == 4),
        }
    }

    /// Larger is better, but half rows space the names unevenly, so they must gain much.
    fn merit(self) -> i32 {
        self.across * self.down * if self.down % 2 == 0 { 5 } else { 4 }
    }

    fn stone(self) -> i32 {
        let (across, down) = (f64::from(self.across), f64::from(self.down));
        if self.down == 2 { BEAD } else { stone_for(across.min(down.hypot(across / 2.0))).min(self.down) }
    }
}

impl Lattice {
    fn new(shape: &Shape, pitch: Pitch, pieces: Pieces) -> Self {
        let side = shape.hex_size().or(shape.board().triangle_size()).unwrap_or(1) as i32;
        Self { side, is_hex: shape.hex_size().is_some(), pitch, pieces, is_cropped: false }
    }

    fn digits(self) -> i32 {
        if self.side < 10 { 1 } else { 2 }
    }

    /// On rows one and a half apart, names would stand in pairs. Among letters they would hide the stones.
    fn names_fit(self) -> bool {
        self.pieces == Pieces::Stones && 1 + self.digits() < self.pitch.across && self.pitch.down != 3
    }

    /// The rim is one unit thick, and Hex has a frame of wood outside it.
    fn rim(self) -> i32 {
        if self.is_hex { 2 } else { 1 }
    }

    /// The half rows above the highest stone and below the lowest.
    fn margin(self) -> i32 {
        let stone = self.pitch.stone();
        let wood = reach(stone) as f32 - height(stone) as f32 / 2.0;
        // Letters take a whole row of the rim, and may have to wait half a row for it.
        let letters = if self.names_fit() { 0 } else { 1 };
        wood.ceil() as i32 + self.rim() + letters + i32::from(self.has_letters_outside())
    }

    /// Without colour the borders of Hex are written in letters, so the coordinates cannot stand on them.
    fn has_letters_outside(self) -> bool {
        self.is_hex && self.pieces == Pieces::Letters
    }

    /// The rim over the triangle's apex is left out when it would cost the stones a size.
    fn least_headroom(self) -> i32 {
        if self.is_hex { self.margin() } else { 0 }
    }

    /// The columns from the picture's left to the middle of the first cell.
    fn left(self) -> f64 {
        if self.is_cropped {
            return CROPPED_MARGIN;
        }
        let stone = self.pitch.stone();
        let edge = reach(stone) + f64::from(self.rim() + i32::from(!self.names_fit()));
        // A bead, and a stone that fills its pitch, must stand on whole characters.
        if stone == BEAD || self.pitch.across == 3 { (edge - 0.5).ceil() + 0.5 } else { edge.ceil() }
    }

    fn size(self, headroom: i32) -> Spot {
        let Pitch { across, down } = self.pitch;
        let half_steps = (self.side - 1) * if self.is_hex { 3 } else { 2 };
        let numbers = if self.is_hex && !self.names_fit() { self.digits() + 1 } else { 0 };
        let right = reach(self.pitch.stone()) + f64::from(self.rim() + numbers);
        let right = if self.is_cropped { CROPPED_MARGIN } else { right };
        let columns = (self.left() + f64::from(half_steps * across) / 2.0 + right).ceil() as i32;
        let stones = (self.side - 1) * down + height(self.pitch.stone());
        (columns, (headroom + 1) / 2 + (stones + self.margin() + 1) / 2)
    }

    fn plan(self, shape: &Shape, headroom: i32) -> Plan {
        let (Pitch { across, down }, stone) = (self.pitch, self.pitch.stone());
        let top = f64::from(headroom + headroom % 2) + f64::from(height(stone)) / 2.0;
        let place = |letter: f64, row: f64| {
            let from_top = if self.is_hex { row } else { f64::from(self.side - 1) - row };
            Point::new(
                self.left() + (letter + row / 2.0) * f64::from(across),
                top + from_top * f64::from(down),
            )
        };
        let places = shape.board().cells().filter_map(|cell| shape.letter_and_row(cell));
        let exact: Vec<Point> = places.map(|(letter, row)| place(letter as f64, row as f64)).collect();
        let on_characters = |point: &Point| Point::new(point.x.floor() + 0.5, point.y);
        Plan {
            size: self.size(headroom),
            cells: shape.cells().collect(),
            centres: if across == 3 { exact.iter().map(on_characters).collect() } else { exact.clone() },
            exact,
            stone,
            reach: reach(stone),
            caption_width: across - 1,
            brick: (down <= 5).then(|| Point::new(across.into(), down.into())),
            is_lattice: true,
            coordinates: if self.names_fit() { Vec::new() } else { self.coordinates(place) },
        }
    }

    /// Each letter stands where its slanted line of cells meets the rim, and each number beside its row.
    fn coordinates(self, place: impl Fn(f64, f64) -> Point) -> Vec<Coordinate> {
        let (last, stone) = (f64::from(self.side - 1), self.pitch.stone());
        let ends: &[(f64, usize)] = if self.is_hex { &[(-1.0, 0), (last + 1.0, 2)] } else { &[(-1.0, 1)] };
        let to_letters = if self.has_letters_outside() { 2.9 } else { 0.9 };
        let mut coordinates = Vec::new();
        for line in 0..self.side as usize {
            for &(row, border) in ends {
                let (beyond, end) = (place(line as f64, row), place(line as f64, row.clamp(0.0, last)));
                let outwards = (beyond.y - end.y).signum() * (reach(stone) + to_letters);
                let spot = character_at(Point::new(beyond.x, end.y + outwards));
                coordinates.push(Coordinate { spot, line: Line::Letter { letter: line, border } });
            }
            // On half rows, only every other row is evenly spaced: the odd ones are numbered on the left.
            let on_halves = self.pitch.down % 2 == 1;
            let clear = reach(stone) + f64::from(self.rim()) + 0.5;
            if !on_halves || line % 2 == 0 {
                let (x, y) = character_at(place(0.0, line as f64) - Point::new(clear, 0.0));
                let digits = if line < 9 { 1 } else { 2 };
                coordinates.push(Coordinate { spot: ((x - digits).max(0), y), line: Line::Row(line) });
            }
            let is_on_right = if on_halves { line % 2 == 1 } else { self.is_hex };
            if is_on_right {
                let letter = if self.is_hex { last } else { last - line as f64 };
                let (x, y) = character_at(place(letter, line as f64) + Point::new(clear, 0.0));
                coordinates.push(Coordinate { spot: (x + 1, y), line: Line::Row(line) });
            }
        }
        coordinates
    }
}
