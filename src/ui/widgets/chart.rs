//! A bar chart in braille dots.
//!
//! A character holds two bars. Where a bar has to stand for several values, it is as high as the
//! lowest of them, and a dot above it marks the highest, so no swing is lost.

use std::ops::Range;

use ratatui::style::Style;

use crate::drawing::canvas::Canvas;
use crate::drawing::theme::Theme;

const DOTS_A_ROW: i32 = 4;
/// A braille character's bits, for its left and right bar from the bottom up.
const DOT_BITS: [[u32; 4]; 2] = [[0x40, 0x04, 0x02, 0x01], [0x80, 0x20, 0x10, 0x08]];

/// The dots of one bar, counted from 0 at the bottom.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Bar {
    solid_to: i32,
    peak: i32,
}

impl Bar {
    /// None if none of its values is known.
    fn of(rates: &[Option<f32>], rows: i32) -> Option<Self> {
        let dots = rates.iter().flatten().map(|rate| (rate * (rows * DOTS_A_ROW - 1) as f32).round() as i32);
        Some(Self { solid_to: dots.clone().min()?, peak: dots.max()? })
    }

    fn has(self, dot: i32) -> bool {
        dot <= self.solid_to || dot == self.peak
    }
}

/// Which of `total` things fall to one of so many `parts`. Each part gets at least one.
pub fn share(part: usize, parts: usize, total: usize) -> Range<usize> {
    let first = part * total / parts;
    first..((part + 1) * total / parts).max(first + 1)
}

/// Fills a canvas with values from 0 to 1. `style` is told which values a column stands for.
pub fn draw(
    canvas: &mut Canvas,
    values: &[Option<f32>],
    theme: Theme,
    style: impl Fn(Range<usize>) -> Style,
) {
    let (columns, rows) = (canvas.width().max(0) as usize, canvas.height());
    for column in 0..columns {
        let halves = [0, 1].map(|half| share(2 * column + half, 2 * columns, values.len()));
        let style = style(halves[0].start..halves[1].end);
        let bars = halves.map(|half| Bar::of(&values[half], rows));
        for row in 0..rows {
            canvas.glyph((column as i32, rows - 1 - row), glyph(bars, row, theme), style);
        }
    }
}

/// The character for two bars in one row, counted from 0 at the bottom.
fn glyph(bars: [Option<Bar>; 2], row: i32, theme: Theme) -> char {
    let mut bits = 0;
    for (bar, dot_bits) in bars.into_iter().zip(DOT_BITS) {
        for (dot, bit) in (row * DOTS_A_ROW..).zip(dot_bits) {
            bits |= if bar.is_some_and(|bar| bar.has(dot)) { bit } else { 0 };
        }
    }
    match bits.count_ones() {
        0 => ' ',
        1..=2 if theme == Theme::Ascii => '.',
        3..=5 if theme == Theme::Ascii => ':',
        _ if theme == Theme::Ascii => '#',
        _ => char::from_u32(0x2800 + bits).unwrap_or(' '),
    }
}

#[test]
fn no_swing_is_lost_however_many_values_share_a_bar() {
    for total in 1..200 {
        let covered: Vec<usize> = (0..42).flat_map(|part| share(part, 42, total)).collect();
        assert!(
            (0..total).all(|number| covered.contains(&number))
                && covered.iter().all(|&number| number < total)
        );
    }
    let bar = Bar::of(&[0.36, 0.11, 0.94, 0.04].map(Some), 3);
    assert_eq!(bar, Some(Bar { solid_to: 0, peak: 10 }));
    assert_eq!(glyph([bar, None], 2, Theme::Lines), '⠂');
}
