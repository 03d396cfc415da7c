//! The letters in pictures made of pixels. The font is not read until one is drawn.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, PxScale, point};

use crate::y_core::Point;

/// How far the baseline lies below the middle of a digit, in ems.
pub const BASELINE: f64 = 0.35;
/// The font is a light one, so each letter is drawn twice, this many ems apart.
const THICKENING: f64 = 0.035;

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(epaint_default_fonts::UBUNTU_LIGHT)
        .unwrap_or_else(|cause| unreachable!("{cause}"))
});

fn units_per_em() -> f32 {
    FONT.units_per_em().unwrap_or(1000.0)
}

/// In ems.
fn advance(letter: char) -> f64 {
    f64::from(FONT.h_advance_unscaled(FONT.glyph_id(letter)) / units_per_em())
}

/// In ems.
pub fn width(text: &str) -> f64 {
    text.chars().map(advance).sum()
}

/// Glyph 0 is the box that stands in for a missing letter.
pub fn has(letter: char) -> bool {
    FONT.glyph_id(letter).0 != 0
}

/// Calls `cover` with each pixel that the text touches, and how much of it, from 0 to 1.
pub fn draw(text: &str, centre: Point, size: f64, mut cover: impl FnMut(i32, i32, f32)) {
    let scale = PxScale::from(size as f32 * FONT.height_unscaled() / units_per_em());
    // A baseline between two rows of pixels would blur small letters.
    let baseline = (centre.y + BASELINE * size).round() as f32;
    let mut x = centre.x - (width(text) + THICKENING) * size / 2.0;
    for letter in text.chars() {
        for start in [x, x + THICKENING * size] {
            let glyph = FONT.glyph_id(letter).with_scale_and_position(scale, point(start as f32, baseline));
            if let Some(outline) = FONT.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline
                    .draw(|x, y, share| cover(corner.x as i32 + x as i32, corner.y as i32 + y as i32, share));
            }
        }
        x += advance(letter) * size;
    }
}
