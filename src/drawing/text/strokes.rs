//! Lines of characters: in braille dots, in solid strokes or in ASCII.

use std::collections::BTreeMap;

use super::quadrants::{character_at, character_middle};
use crate::drawing::canvas::Spot;
use crate::y_core::Point;

/// A glyph for each kind of [`Stroke`], in their order.
pub(super) type Pen = [char; 6];

pub(super) const THIN: Pen = ['▁', '─', '▁', '│', '╲', '╱'];
pub(super) const HEAVY: Pen = ['▀', '━', '▄', '┃', '▚', '▞'];
pub(super) const THIN_ASCII: Pen = ['_', '-', '_', '|', '\\', '/'];
pub(super) const HEAVY_ASCII: Pen = ['=', '=', '=', '|', '\\', '/'];

const NO_DOTS: u32 = 0x2800;

/// The characters that some lines pass through.
#[derive(Clone, Debug, Default)]
pub(super) struct Strokes(BTreeMap<Spot, char>);

impl Strokes {
    pub fn iter(&self) -> impl Iterator<Item = (Spot, char)> {
        self.0.iter().map(|(&spot, &glyph)| (spot, glyph))
    }

    /// A character has two braille dots across and four down, so they are half a unit apart both ways.
    pub fn dotted(&mut self, from: Point, to: Point) {
        const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        let along = to - from;
        let steps = (2.0 * along.x.abs().max(along.y.abs())).ceil().max(1.0);
        for step in 0..=steps as i32 {
            let point = from + along * (f64::from(step) / steps);
            let [x, y] = [point.x, point.y].map(|length| (2.0 * length + 1e-6).floor() as i32);
            let glyph = self.0.entry((x.div_euclid(2), y.div_euclid(4))).or_insert('\0');
            let dot = DOTS[y.rem_euclid(4) as usize][x.rem_euclid(2) as usize];
            *glyph = char::from_u32(NO_DOTS | u32::from(*glyph) | dot).unwrap_or(' ');
        }
    }

    /// Only the middle of a flat line is drawn, which leaves room round the cells at its ends.
    pub fn thin(&mut self, from: Point, to: Point, pen: Pen) {
        // Of two characters that are equally near the middle, one is enough.
        let (midway, columns) = ((from.x + to.x) / 2.0 + 0.01, (to.x - from.x).abs());
        let is_kept = |&(spot, stroke): &(Spot, Stroke)| {
            !stroke.is_flat() || (character_middle(spot).x - midway).abs() <= (columns / 2.0 - 2.5).max(0.5)
        };
        for (spot, stroke) in trace(from, to).filter(is_kept) {
            // The foot of the row above is at the same level, and has a plainer glyph.
            let rise = i32::from(matches!(stroke, Stroke::High));
            self.0.insert((spot.0, spot.1 - rise), pen[stroke as usize]);
        }
    }

    pub fn dashed(&mut self, from: Point, to: Point) {
        let spots = trace(from, to).map(|(spot, _)| spot).chain([character_at(to)]);
        self.0.extend(spots.map(|spot| (spot, ':')));
    }

    pub fn heavy(&mut self, from: Point, to: Point, pen: Pen) {
        for ((x, y), stroke) in trace(from, to) {
            self.0.insert((x, y), pen[stroke as usize]);
            // ASCII has no heavy slant or upright, so it doubles them.
            if pen == HEAVY_ASCII && !stroke.is_flat() {
                self.0.insert((x + 1, y), pen[stroke as usize]);
            }
        }
    }
}

/// How a line crosses a character.
#[derive(Clone, Copy)]
enum Stroke {
    High,
    Level,
    Low,
    Upright,
    Falling,
    Rising,
}

impl Stroke {
    fn is_flat(self) -> bool {
        matches!(self, Self::High | Self::Level | Self::Low)
    }
}

/// One character for each row of a steep line, or for each column of a flat one, leaving out both ends.
fn trace(from: Point, to: Point) -> impl Iterator<Item = (Spot, Stroke)> {
    let along = to - from;
    let (first, last) = (character_at(from), character_at(to));
    let (columns, rows) = ((last.0 - first.0).abs(), (last.1 - first.1).abs());
    let is_flat = rows < 2 || along.x.abs() > 1.3 * along.y.abs();
    let steps = if is_flat { columns } else { rows };
    (1..steps).map(move |step| {
        let mut point = from + along * (f64::from(step) / f64::from(steps));
        // A tie goes towards the upper end, so that lines to the left and to the right mirror each other.
        point.x -= 1e-6 * along.x * along.y.signum();
        // Here the straight way lies wholly under the two stones, so the line takes the free corners.
        if (columns, rows) == (3, 1) {
            point.y = from.y + to.y - point.y;
        }
        let stroke = match point.y.rem_euclid(2.0) {
            _ if rows == 1 && columns == 2 && along.x * along.y > 0.0 => Stroke::Falling,
            _ if rows == 1 && columns == 2 => Stroke::Rising,
            ..0.5 if is_flat => Stroke::High,
            1.5.. if is_flat => Stroke::Low,
            _ if is_flat => Stroke::Level,
            _ if 3.0 * along.x.abs() < along.y.abs() => Stroke::Upright,
            _ if along.x * along.y > 0.0 => Stroke::Falling,
            _ => Stroke::Rising,
        };
        (character_at(point), stroke)
    })
}
