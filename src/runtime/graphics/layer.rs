//! A picture cut into characters, each with a fingerprint of the figures that touch it.
//!
//! Comparing fingerprints tells what has changed without drawing anything, or keeping any pixels.

use ratatui::layout::{Position, Rect};

use crate::drawing::canvas::Overlay;
use crate::drawing::smooth::CharSize;
use crate::drawing::smooth::figure::Frame;
use crate::drawing::smooth::raster::{self, Image};
use crate::runtime::fingerprint::fingerprint;

pub struct Layer<'a> {
    overlay: &'a Overlay,
    char_size: CharSize,
    frames: Vec<Frame>,
    /// Row by row; none where text covers the picture, or no figure comes near.
    prints: Vec<Option<u64>>,
}

/// The command that puts the terminal's cursor, and so the next image, at a rectangle's top left.
pub fn move_to(part: Rect) -> String {
    format!("\x1b[{};{}H", part.y + 1, part.x + 1)
}

/// Changes only when the picture's outline or place does. Then the old picture must be erased,
/// because the new one would not cover it.
pub fn ground(overlay: &Overlay) -> u64 {
    fingerprint((overlay.origin, overlay.figures.first()))
}

impl<'a> Layer<'a> {
    pub fn new(overlay: &'a Overlay, char_size: CharSize, is_visible: impl Fn(Position) -> bool) -> Self {
        let frames = overlay.figures.iter().map(|figure| figure.frame()).collect();
        let mut layer = Self { overlay, char_size, frames, prints: vec![None; overlay.area.area() as usize] };
        let ground = ground(overlay);
        for (at, figure) in overlay.figures.iter().enumerate() {
            let print = fingerprint(figure);
            for spot in layer.characters_under(layer.frames[at]).positions() {
                let index = layer.index(spot);
                layer.prints[index] = Some(fingerprint((layer.prints[index].unwrap_or(ground), print)));
            }
        }
        for (spot, print) in overlay.area.positions().zip(&mut layer.prints) {
            *print = print.filter(|_| is_visible(spot));
        }
        layer
    }

    pub fn area(&self) -> Rect {
        self.overlay.area
    }

    pub fn char_size(&self) -> CharSize {
        self.char_size
    }

    /// Of a character in the area.
    pub fn print(&self, spot: Position) -> Option<u64> {
        self.prints[self.index(spot)]
    }

    /// Draws some characters of the area. Those that text covers are left transparent.
    pub fn render(&self, part: Rect) -> Image {
        let frame = self.pixels_of(part, self.overlay.origin);
        let figures = self.overlay.figures.iter().zip(&self.frames);
        let nearby = figures.filter(|(_, own)| own.overlaps(frame)).map(|(figure, _)| figure);
        let mut image = raster::render(nearby, frame);
        for spot in part.positions().filter(|&spot| self.print(spot).is_none()) {
            image.erase(self.pixels_of(Rect::new(spot.x, spot.y, 1, 1), (part.x.into(), part.y.into())));
        }
        image
    }

    fn index(&self, spot: Position) -> usize {
        let area = self.area();
        usize::from(spot.y - area.y) * usize::from(area.width) + usize::from(spot.x - area.x)
    }

    fn pixels_of(&self, part: Rect, origin: (i32, i32)) -> Frame {
        let CharSize { width, height } = self.char_size;
        Frame {
            left: (i32::from(part.x) - origin.0) * width,
            top: (i32::from(part.y) - origin.1) * height,
            width: i32::from(part.width) * width,
            height: i32::from(part.height) * height,
        }
    }

    fn characters_under(&self, frame: Frame) -> Rect {
        let span = |from: i32, to: i32, each: i32, origin: i32| {
            let character = |pixel: i32| (origin + pixel.div_euclid(each)).clamp(0, u16::MAX.into()) as u16;
            (character(from), character(to + each - 1) - character(from))
        };
        let (x, width) = span(frame.left, frame.right(), self.char_size.width, self.overlay.origin.0);
        let (y, height) = span(frame.top, frame.bottom(), self.char_size.height, self.overlay.origin.1);
        let under = Rect::new(x, y, width, height);
        if under.intersects(self.area()) { under.intersection(self.area()) } else { Rect::ZERO }
    }
}
