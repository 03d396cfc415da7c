//! A game's final position as a diagram for print or the web.

use unicode_segmentation::UnicodeSegmentation;

use super::compose::compose;
use super::figure::{Figure, Frame};
use super::plan::Plan;
use super::{colors, font, raster, svg};
use crate::drawing::canvas;
use crate::drawing::notes::Notes;
use crate::drawing::scene::Scene;
use crate::drawing::wrap::wrap_words;
use crate::record::Record;
use crate::y_core::{Color, Point, Rules};

/// The mean length of a link, unless the board would then be larger than `LARGEST_BOARD`.
const SPACING: f64 = 56.0;
const LARGEST_BOARD: f64 = 2400.0;
const MARGIN: f64 = 22.0;
const NARROWEST_PAGE: f64 = 320.0;
const CAPTION_SIZE: f64 = 17.0;
const LINE_HEIGHT: f64 = 25.0;
/// A PNG's pixels to each unit of an SVG, so that it is sharp on a dense screen.
const PNG_DENSITY: f64 = 2.0;

pub struct Page<'a> {
    record: &'a Record,
    /// Empty for an empty board, which is for printing and playing on.
    caption: Vec<String>,
    notes: Notes,
}

impl<'a> Page<'a> {
    pub fn of(record: &'a Record) -> Self {
        let position = record.game.final_position();
        let [black, white] = Color::BOTH.map(|color| record.name(position.player_of(color)));
        let mut caption = Vec::new();
        if !position.moves().is_empty() {
            caption.extend((position.rules() != Rules::Standard).then(|| format!("{}.", position.rules())));
            caption.extend([format!("Black: {black}."), format!("White: {white}.")]);
            caption.extend(position.swapped().then(|| "Move 2 was the swap.".to_owned()));
            caption.extend(record.game.outcome().map(|outcome| format!("{}.", record.describe(outcome))));
        }
        Self { record, caption, notes: Notes::of_markup(&record.game.tree()[record.game.end()].markup) }
    }

    /// The same with some cells picked out, and a sentence that says what they are.
    #[cfg(feature = "internals")]
    pub fn marking(mut self, cells: &[crate::y_core::Cell], sentence: &str) -> Self {
        self.notes.marks = cells.iter().map(|&cell| (cell, crate::drawing::Mark::Best)).collect();
        self.caption.push(sentence.to_owned());
        self
    }

    pub fn to_svg(&self) -> String {
        let untitled = || format!("The game of Y: {}", self.record.game.board());
        let title = if self.caption.is_empty() { untitled() } else { self.caption.join(" ") };
        let (size, figures) = self.figures(1.0);
        svg::document(&title, size, &figures)
    }

    pub fn to_png(&self) -> Vec<u8> {
        let (size, figures) = self.figures(PNG_DENSITY);
        let frame = Frame { left: 0, top: 0, width: size.x as i32, height: size.y as i32 };
        raster::render(&figures, frame).into_png(png::Compression::Balanced)
    }

    /// Whether the font of a PNG has every letter of the caption and the labels. An SVG uses the reader's fonts.
    pub fn png_has_every_letter(&self) -> bool {
        let labels = self.notes.labels.iter().map(|(_, label)| label);
        self.caption.iter().chain(labels).flat_map(|text| text.chars()).all(font::has)
    }

    /// The page's size, and what is on it.
    pub(super) fn figures(&self, density: f64) -> (Point, Vec<Figure>) {
        let position = self.record.game.final_position();
        let scene =
            Scene { move_numbers: true, cell_names: true, notes: self.notes.clone(), ..Scene::of(&position) };
        let plan = Plan::of(&scene.shape);
        let scale = SPACING.min(LARGEST_BOARD / plan.size.x.max(plan.size.y));
        let board = plan.size * scale;
        let width = (board.x + 2.0 * MARGIN).max(NARROWEST_PAGE).ceil();
        let lines = wrap(&self.caption, (width - 2.0 * MARGIN) / CAPTION_SIZE);
        let height = (board.y + 2.0 * MARGIN + lines.len() as f64 * LINE_HEIGHT).ceil();

        let size = Point::new(width, height) * density;
        let paper = vec![Point::default(), Point::new(size.x, 0.0), size, Point::new(0.0, size.y)];
        let mut figures = vec![Figure::Area { outline: paper, color: colors::WHITE, opacity: 1.0 }];
        let corner = Point::new((width - board.x) / 2.0, MARGIN);
        figures.extend(compose(&plan.placed(scale * density, corner * density), &scene));
        for (row, text) in lines.into_iter().enumerate() {
            let centre =
                Point::new(width / 2.0, MARGIN + board.y + (row as f64 + 0.9) * LINE_HEIGHT) * density;
            figures.push(Figure::Text { centre, size: CAPTION_SIZE * density, text, color: colors::INK });
        }
        (size, figures)
    }
}

/// Puts sentences on lines of so many ems. One is broken only if it is longer than a line.
fn wrap(sentences: &[String], room: f64) -> Vec<String> {
    if sentences.is_empty() {
        return Vec::new();
    }
    let pieces = sentences.iter().flat_map(|sentence| {
        if widest(sentence) <= room { vec![sentence.as_str()] } else { sentence.split(' ').collect() }
    });
    wrap_words(pieces, room, widest)
}

/// The most ems that a line is likely to take. The reader of an SVG picks the font, so this errs wide.
fn widest(line: &str) -> f64 {
    let symbol_width = |symbol: &str| {
        if symbol.chars().all(font::has) {
            1.17 * font::width(symbol)
        } else {
            // A viewer that cannot join the parts of an emoji sets them side by side.
            let parts = symbol.chars().map(|part| f64::from(canvas::width(part.encode_utf8(&mut [0; 4]))));
            parts.map(|columns| (1.1 * columns).min(1.35)).sum()
        }
    };
    line.graphemes(true).map(symbol_width).sum()
}
