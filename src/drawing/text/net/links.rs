//! Draws links between characters, in braille dots or in ASCII.

use std::collections::HashMap;

use crate::drawing::canvas::Spot;
use crate::y_core::Side;

/// Why a link is drawn. A character has one style, so the stronger link takes it whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Link {
    Plain,
    Rim(Side),
    Cursor,
    Friendly,
    Winning,
}

impl Link {
    fn strength(self) -> u8 {
        match self {
            Self::Plain => 0,
            Self::Rim(_) => 1,
            Self::Cursor => 2,
            Self::Friendly => 3,
            Self::Winning => 4,
        }
    }
}

#[derive(Default)]
pub(super) struct Strokes(pub HashMap<Spot, (Link, char)>);

const NO_DOTS: char = '\u{2800}';

impl Strokes {
    fn claim(&mut self, spot: Spot, link: Link) -> Option<&mut char> {
        let entry = self.0.entry(spot).or_insert((link, NO_DOTS));
        if entry.0.strength() < link.strength() {
            *entry = (link, NO_DOTS);
        }
        (entry.0.strength() == link.strength()).then_some(&mut entry.1)
    }

    pub fn braille(&mut self, from: Spot, to: Spot, link: Link) {
        const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        let (across, down) = (2 * (to.0 - from.0), 4 * (to.1 - from.1));
        let steps = across.abs().max(down.abs());
        // Plain links are dotted, so that stones and chains stand out even without colour.
        for step in (0..steps).step_by(if link == Link::Plain { 2 } else { 1 }) {
            let x = 2 * from.0 + (2 * across * step + 2 * steps - 1).div_euclid(2 * steps);
            let y = 4 * from.1 + 1 + (2 * down * step + 2 * steps - 1).div_euclid(2 * steps);
            if let Some(glyph) = self.claim((x.div_euclid(2), y.div_euclid(4)), link) {
                let dot = DOTS[y.rem_euclid(4) as usize][x.rem_euclid(2) as usize];
                *glyph = char::from_u32(u32::from(*glyph) | dot).unwrap_or(NO_DOTS);
            }
        }
    }

    pub fn ascii(&mut self, from: Spot, to: Spot, link: Link) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let (stroke, steps) = match () {
            _ if down.abs() <= 1 && across.abs() > 2 * down.abs() => ('-', across.abs()),
            _ if 2 * across.abs() <= down.abs() => ('|', down.abs()),
            _ => (if across * down > 0 { '\\' } else { '/' }, down.abs()),
        };
        for step in 1..steps {
            let along = |start: i32, length: i32| start + (2 * length * step + steps).div_euclid(2 * steps);
            if let Some(glyph) = self.claim((along(from.0, across), along(from.1, down)), link) {
                *glyph = stroke;
            }
        }
    }
}
