//! Sixel's colours. They are fixed, so a pixel comes out the same in every patch, and patches leave no seams.

use crate::drawing::Mark;
use crate::drawing::shape::Edge;
use crate::drawing::smooth::colors::{self, *};
use crate::y_core::{Color, Side};

/// The most colours that the terminals agree on.
pub const FULL: usize = 256;
/// How many of a channel's high bits pick an entry in the table of nearest colours.
const BITS: usize = 6;

pub struct Palette {
    colors: Vec<Rgb>,
    background: Option<Rgb>,
    /// One more than the register nearest to each colour, or 0 until that is needed.
    nearest: Vec<u16>,
}

impl Palette {
    /// The picture's own colours, and then the blends where they meet, as far as there are registers.
    pub fn new(registers: usize, background: Option<Rgb>) -> Self {
        let [black, white] = Color::BOTH.map(colors::body);
        let sides = Side::ALL.map(|side| colors::border(Edge::Side(side)));
        let marks = Mark::ALL.map(colors::mark);
        let mut colors = vec![WOOD, black, white, GROOVE, FRAME, CURSOR, LAST_MOVE, WINNING, PENTAGON];
        colors.extend(sides.into_iter().chain(RATING).chain(marks).chain([NAME, WHITE, LOSING]));

        // Each blend has two ends, and a number of steps between them.
        let mut blends = vec![(WOOD, NAME, 7), (WOOD, GROOVE, 3), (WOOD, SHADOW, 12), (WOOD, black, 8)];
        blends.extend([(WOOD, white, 5), (mix(WOOD, SHADOW, 0.4), white, 4), (black, white, 8)]);
        blends.extend(background.map(|background| (FRAME, background, 5)));
        for stops in Color::BOTH.map(colors::shading) {
            for pair in stops.windows(2) {
                let (from, to) = (pair[0].1, pair[1].1);
                colors.push(from);
                blends.push((from, to, from[0].abs_diff(to[0]) / 4));
            }
        }
        for side in sides {
            blends.extend([(side, FRAME, 3), (side, GROOVE, 2)]);
        }
        for sign in [CURSOR, LAST_MOVE, WINNING] {
            blends.extend([(sign, WOOD, 3), (sign, black, 3), (sign, white, 3)]);
        }
        for tile in RATING.into_iter().chain(marks) {
            blends.extend([(tile, INK, 5), (tile, GROOVE, 1)]);
        }
        for (from, to, steps) in blends {
            colors.extend((1..=steps).map(|step| mix(from, to, f32::from(step) / f32::from(steps + 1))));
        }
        colors.truncate(registers.clamp(2, FULL));
        Self { colors, background, nearest: vec![0; 1 << (3 * BITS)] }
    }

    pub fn color(&self, register: u8) -> Rgb {
        self.colors[usize::from(register)]
    }

    /// The register for a pixel, or none to leave the pixel alone: sixel knows no half-transparency.
    pub fn register(&mut self, [red, green, blue, opacity]: [u8; 4]) -> Option<u8> {
        // Only the frame's edge is partly transparent. On an unknown background it must stay jagged.
        let color = match (opacity, self.background) {
            (255, _) => [red, green, blue],
            (24.., Some(background)) => mix(background, FRAME, f32::from(opacity) / 255.0),
            (128.., None) => FRAME,
            _ => return None,
        };
        let coarse = color.map(|channel| channel >> (8 - BITS));
        let key = coarse.iter().fold(0, |key, &channel| key << BITS | usize::from(channel));
        if self.nearest[key] == 0 {
            self.nearest[key] = 1 + self.search(coarse.map(|channel| (channel << (8 - BITS)) + 2));
        }
        Some((self.nearest[key] - 1) as u8)
    }

    fn search(&self, wanted: Rgb) -> u16 {
        let distance = |color: &Rgb| {
            let [red, green, blue] =
                std::array::from_fn(|at| u32::from(color[at].abs_diff(wanted[at])).pow(2));
            // The eye weighs green most.
            3 * red + 4 * green + 2 * blue
        };
        self.colors
            .iter()
            .zip(0..)
            .min_by_key(|(color, _)| distance(color))
            .map_or(0, |(_, register)| register)
    }
}

#[test]
fn every_blend_has_a_register() {
    assert!(Palette::new(FULL, Some([0, 0, 0])).colors.len() < FULL);
}
