//! A picture built up in layers, and cut down to the two colours that each character can hold.

use ratatui::style::{Color as Ink, Style};

use super::quadrants::{Pixel, Raster, block};
use crate::drawing::canvas::{Canvas, Spot};

/// A higher layer covers a lower one, and outlasts it in a character with too many colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Wood,
    /// A tile or a ring in the colour of the cursor, of a mark or of the winning chain.
    Highlight,
    Shade,
    Dash,
    Rim,
    /// The terminal's own background.
    Outside,
    Bar,
    Ghost,
    /// The thin line inside a bar.
    Thread,
    Stone,
    Emblem,
}

pub(super) struct Layers(pub Raster<(Layer, Ink)>);

impl Layers {
    pub fn fill(&mut self, pixels: impl IntoIterator<Item = Pixel>, layer: Layer, ink: Ink) {
        for pixel in pixels {
            if let Some(old) = self.0.pixel_mut(pixel).filter(|old| old.0 <= layer && old.0 != Layer::Outside)
            {
                *old = (layer, ink);
            }
        }
    }

    /// Whether a character shows nothing above a layer.
    pub fn is_below(&self, spot: Spot, layer: Layer) -> bool {
        self.0.character(spot).is_some_and(|pixels| pixels.iter().all(|pixel| pixel.0 <= layer))
    }

    /// Whether a character shows an ink.
    pub fn has(&self, spot: Spot, ink: Ink) -> bool {
        self.0.character(spot).is_some_and(|pixels| pixels.iter().any(|pixel| pixel.1 == ink))
    }

    /// Paints the picture with its top left at `origin`.
    pub fn paint(&self, canvas: &mut Canvas, origin: Spot) {
        for spot in self.0.spots() {
            let Some(pixels) = self.0.character(spot) else { continue };
            let place = (spot.0 + origin.0, spot.1 + origin.1);
            // Most characters are of one colour, and need no choice.
            let ink = pixels[0].1;
            if ink == pixels[1].1 && ink == pixels[2].1 && ink == pixels[3].1 {
                if ink != Ink::Reset {
                    canvas.glyph(place, ' ', Style::new().fg(ink).bg(ink));
                }
                continue;
            }
            let inks = two_inks(pixels);
            // Where a font's blocks fall short of the line's foot, the background shows: let it be right.
            let back = if inks.contains(&Ink::Reset) { Ink::Reset } else { inks[3] };
            let front = inks.into_iter().find(|&ink| ink != back).unwrap_or(back);
            canvas.glyph(place, block(inks.map(|ink| ink != back)), Style::new().fg(front).bg(back));
        }
    }
}

/// Keeps the inks of the two highest layers, and within a layer those that have the most pixels.
fn two_inks(pixels: [(Layer, Ink); 4]) -> [Ink; 4] {
    let inks = pixels.map(|(_, ink)| ink);
    let other = inks.into_iter().find(|&ink| ink != inks[0]);
    if inks.into_iter().all(|ink| ink == inks[0] || Some(ink) == other) {
        return inks;
    }
    let rank = |&(layer, ink): &(Layer, Ink)| (layer, inks.iter().filter(|&&other| other == ink).count());
    let highest = |except: Option<Ink>| {
        pixels.into_iter().filter(|pixel| Some(pixel.1) != except).max_by_key(rank).unwrap_or(pixels[0])
    };
    let first = highest(None);
    let second = highest(Some(first.1));
    let is_kept = |ink: Ink| ink == first.1 || ink == second.1;
    // The lower of the two takes the other pixels, so that a stone keeps its shape.
    [(0, 1), (1, 0), (2, 3), (3, 2)].map(|(at, beside)| match inks[at] {
        ink if is_kept(ink) => ink,
        _ if first.0 == second.0 && is_kept(inks[beside]) => inks[beside],
        _ => second.1,
    })
}
