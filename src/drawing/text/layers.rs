//! A picture built up in layers, and cut down to the two colours that each character can hold.

use ratatui::style::{Color as Ink, Style};

use super::quadrants::{Pixel, Raster, block};
use crate::drawing::canvas::{Canvas, Spot};

/// A higher layer covers a lower one, and outlasts it in a character with too many colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Layer {
    Wood,
    Shade,
    Dash,
    Halo,
    Rim,
    /// The terminal's own background.
    Outside,
    Bar,
    Ghost,
    Stone,
    /// The thin line inside a bar. Nothing may cut it.
    Thread,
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

    /// Paints the picture with its top left at `origin`.
    pub fn paint(&self, canvas: &mut Canvas, origin: Spot) {
        for spot in self.0.spots() {
            let Some(pixels) = self.0.character(spot) else { continue };
            let inks = two_inks(pixels);
            // Where a font's blocks fall short of the line's foot, the background shows: let it be right.
            let back = if inks.contains(&Ink::Reset) { Ink::Reset } else { inks[3] };
            let (glyph, style) = match inks.into_iter().find(|&ink| ink != back) {
                None if back == Ink::Reset => continue,
                None => (' ', Style::new().fg(back).bg(back)),
                Some(front) => (block(inks.map(|ink| ink == front)), Style::new().fg(front).bg(back)),
            };
            canvas.glyph((spot.0 + origin.0, spot.1 + origin.1), glyph, style);
        }
    }
}

/// Keeps the inks of the two highest layers. A pixel of any other takes the ink beside it, or the lower one.
fn two_inks(pixels: [(Layer, Ink); 4]) -> [Ink; 4] {
    let inks = pixels.map(|(_, ink)| ink);
    if inks == [inks[0]; 4] {
        return inks;
    }
    let highest = |except: Option<Ink>| {
        pixels
            .into_iter()
            .filter(|pixel| Some(pixel.1) != except)
            .max_by_key(|pixel| pixel.0)
            .unwrap_or(pixels[0])
    };
    let first = highest(None);
    let second = highest(Some(first.1));
    let is_kept = |ink: Ink| ink == first.1 || ink == second.1;
    // Stones must not grow while something else can.
    let only_stones = second.0 >= Layer::Bar;
    [(0, 1), (1, 0), (2, 3), (3, 2)].map(|(at, beside)| match inks[at] {
        ink if is_kept(ink) => ink,
        _ if only_stones && is_kept(inks[beside]) => inks[beside],
        _ => second.1,
    })
}
