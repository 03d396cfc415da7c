//! Thin lines, in braille dots or in ASCII.

use std::collections::BTreeMap;

use super::quadrants::character_at;
use crate::drawing::canvas::Spot;
use crate::y_core::Point;

const NO_DOTS: u32 = 0x2800;

/// The characters that some lines pass through.
#[derive(Clone, Debug, Default)]
pub(super) struct Strokes(BTreeMap<Spot, char>);

impl Strokes {
    pub fn iter(&self) -> impl Iterator<Item = (Spot, char)> {
        self.0.iter().map(|(&spot, &glyph)| (spot, glyph))
    }

    /// A character has two dots across and four down, so they are half a unit apart both ways.
    pub fn braille(&mut self, from: Point, to: Point) {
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

    /// One character for each row of a steep line, or for each column of a flat one.
    pub fn ascii(&mut self, from: Point, to: Point) {
        let along = to - from;
        let is_flat = along.x.abs() > 1.3 * along.y.abs();
        let (first, last) = (character_at(from), character_at(to));
        let steps = if is_flat { last.0 - first.0 } else { last.1 - first.1 }.abs().max(1);
        for step in 0..=steps {
            let point = from + along * (f64::from(step) / f64::from(steps));
            let glyph = match point.y.rem_euclid(2.0) {
                ..0.5 if is_flat => '\'',
                1.5.. if is_flat => '_',
                _ if is_flat => '-',
                _ if 3.0 * along.x.abs() < along.y.abs() => '|',
                _ if along.x * along.y > 0.0 => '\\',
                _ => '/',
            };
            self.0.insert(character_at(point), glyph);
        }
    }
}
