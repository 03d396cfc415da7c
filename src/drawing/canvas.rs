//! Clipped drawing of text on a part of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::smooth::figure::Figure;
use super::wrap::wrap_words;
use crate::text;

/// Columns and rows. Signed, because a scrolled picture starts outside its window.
pub type Spot = (i32, i32);

/// What a character holds while a smooth picture shows there. It is no letter, so text never has it.
pub const UNDER_PICTURE: &str = "\u{ffff}";

/// A smooth picture that a frame of text has made room for.
#[derive(Clone, Debug)]
pub struct Overlay {
    /// The characters that it may cover.
    pub area: Rect,
    /// The character of the window at the figures' zero. A scrolled picture starts outside its area.
    pub origin: Spot,
    /// The first one is the outline of them all.
    pub figures: Vec<Figure>,
}

#[cfg(feature = "internals")]
impl Overlay {
    /// The picture as an SVG element, with the figures' zero at its top left.
    pub fn to_svg(&self, title: &str) -> String {
        use crate::y_core::Point;

        let size =
            |outline: &Figure| Point::new(outline.frame().right().into(), outline.frame().bottom().into());
        super::smooth::svg::document(title, self.figures.first().map(size).unwrap_or_default(), &self.figures)
    }
}

/// All text reaches the terminal through this, which lets no control character pass.
pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    overlays: &'a mut Vec<Overlay>,
}

impl<'a> Canvas<'a> {
    /// Text goes into `buffer`, and smooth pictures are added to `overlays`.
    pub fn new(buffer: &'a mut Buffer, overlays: &'a mut Vec<Overlay>) -> Self {
        Self { area: buffer.area, buffer, overlays }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        self.area.height.into()
    }

    /// The part of a rectangle that lies on this canvas, in the window's coordinates.
    pub fn clip(&self, (x, y): Spot, (width, height): Spot) -> Rect {
        let span = |start: i32, length: i32, limit: i32| {
            let from = start.clamp(0, limit);
            (from as u16, ((start + length).clamp(from, limit) - from) as u16)
        };
        let ((x, width), (y, height)) = (span(x, width, self.width()), span(y, height, self.height()));
        Rect::new(self.area.x + x, self.area.y + y, width, height)
    }

    /// A part of this canvas, with coordinates of its own.
    pub fn part(&mut self, corner: Spot, size: Spot) -> Canvas<'_> {
        Canvas { area: self.clip(corner, size), buffer: self.buffer, overlays: self.overlays }
    }

    pub fn below(&mut self, y: i32) -> Canvas<'_> {
        self.part((0, y), (self.width(), self.height()))
    }

    /// Sets one character that is known to be narrow and printable.
    pub fn glyph(&mut self, spot: Spot, glyph: char, style: Style) {
        let area = self.clip(spot, (1, 1));
        if let Some(cell) = self.buffer.cell_mut(area.as_position()).filter(|_| !area.is_empty()) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Writes a line of text and returns the column after it.
    pub fn text(&mut self, (x, y): Spot, line: &str, style: Style) -> i32 {
        let mut x = x;
        for symbol in text::printable(line).graphemes(true) {
            let columns = width(symbol);
            let area = self.clip((x, y), (columns, 1));
            if !area.is_empty() && i32::from(area.width) == columns {
                // Text keeps the background that it is written on, and nothing else.
                let under = &mut self.buffer[area.as_position()];
                (under.fg, under.modifier) = Default::default();
                self.buffer.set_stringn(area.x, area.y, symbol, area.width.into(), style);
            }
            x += columns;
        }
        x
    }

    /// Writes a line, ending it with an ellipsis if it would run past the right edge.
    pub fn line(&mut self, (x, y): Spot, line: &str, style: Style) -> i32 {
        self.text((x, y), &shorten(line, self.width() - x), style)
    }

    /// Writes wrapped text from a row down, and returns the row after it.
    pub fn paragraph(&mut self, y: i32, paragraph: &str, style: Style) -> i32 {
        let lines = wrap(paragraph, self.width());
        for (row, line) in (y..self.height()).zip(&lines) {
            self.text((0, row), line, style);
        }
        y + lines.len() as i32
    }

    /// Shows a smooth picture on a rectangle of characters. Text that is written later covers it.
    pub fn overlay(&mut self, corner: Spot, size: Spot, figures: Vec<Figure>) {
        let area = self.clip(corner, size);
        for spot in area.positions() {
            self.buffer[spot].set_symbol(UNDER_PICTURE);
        }
        let origin = (i32::from(self.area.x) + corner.0, i32::from(self.area.y) + corner.1);
        self.overlays.push(Overlay { area, origin, figures });
    }

    pub fn blank_row(&mut self, y: i32) {
        for spot in self.clip((0, y), (self.width(), 1)).positions() {
            self.buffer[spot].reset();
        }
    }
}

pub fn width(line: &str) -> i32 {
    line.graphemes(true).map(|symbol| symbol.width() as i32).sum()
}

pub fn shorten(line: &str, columns: i32) -> String {
    let line = text::printable(line);
    if width(&line) <= columns {
        return line;
    }
    let (mut short, mut used) = (String::new(), width("…"));
    for symbol in line.graphemes(true) {
        used += width(symbol);
        if used > columns {
            break;
        }
        short += symbol;
    }
    short + "…"
}

/// Breaks text at spaces, and within a word only if it is longer than a line.
pub fn wrap(paragraphs: &str, columns: i32) -> Vec<String> {
    let wrap_paragraph = |paragraph: String| {
        let words = paragraph.split(' ').filter(|word| !word.is_empty());
        wrap_words(words, columns.into(), |word| width(word).into())
    };
    paragraphs.lines().map(text::printable).flat_map(wrap_paragraph).collect()
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn lines_break_at_spaces_and_long_words_between_graphemes() {
        assert_eq!(wrap("a well-known  cut\n\nb\x1bc", 10), ["a", "well-known", "cut", "", "b c"]);
        assert_eq!(wrap("a bcdefgh i", 5), ["a", "bcdef", "gh i"]);
        assert_eq!(wrap("黑方白方", 5), ["黑方", "白方"]);
        let family = "👨\u{200d}👩\u{200d}👧";
        assert_eq!(wrap(&family.repeat(3), 4), [family.repeat(2), family.to_owned()]);
        assert_eq!(wrap("e\u{301}黑", 0), ["e\u{301}", "黑"]);
    }
}
