//! Word wrapping by any measure of width.
//!
//! `textwrap::wrap` measures and splits single characters, which would cut an emoji or an accent
//! apart. So textwrap is given pieces that are already measured.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_segmentation::UnicodeSegmentation;

/// Puts words on lines, and breaks one only if it is longer than a line. No words give one empty line.
pub(super) fn wrap_words<'a>(
    words: impl Iterator<Item = &'a str>,
    line_width: f64,
    measure: impl Fn(&str) -> f64,
) -> Vec<String> {
    let fill = |texts: Vec<&str>, separator: &str| -> Vec<String> {
        let gap = measure(separator);
        let pieces: Vec<_> =
            texts.into_iter().map(|text| Piece { text, width: measure(text), gap }).collect();
        let join = |line: &[Piece]| line.iter().map(|piece| piece.text).collect::<Vec<_>>().join(separator);
        wrap_first_fit(&pieces, &[line_width]).into_iter().map(join).collect()
    };
    let short_words: Vec<String> = words.flat_map(|word| fill(word.graphemes(true).collect(), "")).collect();
    fill(short_words.iter().map(String::as_str).collect(), " ")
}

#[derive(Debug)]
struct Piece<'a> {
    text: &'a str,
    width: f64,
    gap: f64,
}

impl Fragment for Piece<'_> {
    fn width(&self) -> f64 {
        self.width
    }

    fn whitespace_width(&self) -> f64 {
        self.gap
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}
