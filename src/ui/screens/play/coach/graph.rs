//! The graph of a review: the first player's odds, move by move.
//!
//! A character holds two bars of braille dots. Where a bar has to stand for several moves, it is as
//! high as the lowest of them, and a dot above it marks the highest, so no swing is lost.

use std::ops::Range;

use crate::drawing::canvas::shorten;
use crate::drawing::theme::{PLAIN, QUIET, Theme};
use crate::engine::coach::{Odds, Review};
use crate::text::percent;
use crate::ui::screens::play::action::Action;
use crate::ui::screens::play::state::Play;
use crate::ui::widgets::surface::Surface;
use crate::y_core::Player;

const ROWS: i32 = 3;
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
    /// None until some of its moves have been judged.
    fn of(rates: &[Option<f32>]) -> Option<Self> {
        let dots = rates.iter().flatten().map(|rate| (rate * (ROWS * DOTS_A_ROW - 1) as f32).round() as i32);
        Some(Self { solid_to: dots.clone().min()?, peak: dots.max()? })
    }

    fn has(self, dot: i32) -> bool {
        dot <= self.solid_to || dot == self.peak
    }
}

/// Which of `total` things fall to one of so many `parts`. Each part gets at least one.
fn share(part: usize, parts: usize, total: usize) -> Range<usize> {
    let first = part * total / parts;
    first..((part + 1) * total / parts).max(first + 1)
}

/// In a rout the win rate is a flat line, and the practical odds tell the story.
fn is_a_rout(odds: &[Option<Odds>]) -> bool {
    let after_the_opening = || odds.iter().skip(2).map(|odds| odds.map_or(0.5, |odds| odds.win_rate));
    after_the_opening().all(|rate| rate < 0.25) || after_the_opening().all(|rate| rate > 0.75)
}

/// Draws from the top, and returns the rows used.
pub fn draw(play: &Play, review: &Review, surface: &mut Surface<Action>, theme: Theme) -> i32 {
    let odds: Vec<Option<Odds>> =
        (0..=review.end.moves().len()).map(|moves| review.first_players_odds(moves)).collect();
    let is_practical = is_a_rout(&odds);
    let rate = |odds: Odds| if is_practical { odds.practical } else { odds.win_rate };
    let rates: Vec<Option<f32>> = odds.iter().map(|odds| odds.map(rate)).collect();

    let (columns, shown) = (surface.width() as usize, play.position().moves().len());
    let kind = if is_practical { ", practical" } else { "'s odds" };
    let title = shorten(play.record.name(Player::First), surface.width() - kind.len() as i32 - 5) + kind;
    let x = surface.text((0, 0), &title, QUIET);
    surface.text((x + 1, 0), &rates[shown].map(percent).unwrap_or_default(), PLAIN);

    for column in 0..columns {
        let halves = [0, 1].map(|half| share(2 * column + half, 2 * columns, rates.len()));
        let (x, numbers) = (column as i32, halves[0].start..halves[1].end);
        let bars = halves.map(|half| Bar::of(&rates[half]));
        let style = if numbers.contains(&shown) { theme.accent() } else { QUIET };
        for row in 0..ROWS {
            surface.glyph((x, ROWS - row), glyph(bars, row, theme), style);
        }
        // The line underneath is the progress bar while the review fills.
        let is_centred_here = |number: &usize| (2 * number + 1) * columns / (2 * rates.len()) == column;
        let centred = (0..rates.len()).filter(is_centred_here);
        let mistakes = centred.filter_map(|number| Some((review.mistake(number)?.grade, number)));
        let (mark, style) = match mistakes.clone().max() {
            Some(_) => ("▲", theme.alert()),
            None if bars[0].is_some() => ("─", theme.accent()),
            None => ("·", QUIET),
        };
        surface.text((x, ROWS + 1), mark, style);
        let number = mistakes.max().map_or(numbers.end - 1, |(_, number)| number);
        surface.button((x, 1), (1, ROWS + 1), Action::GoTo(play.game().node_of_move(number)));
    }
    ROWS + 2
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
fn no_swing_is_lost_however_many_moves_share_a_bar() {
    for total in 1..200 {
        let covered: Vec<usize> = (0..42).flat_map(|part| share(part, 42, total)).collect();
        assert!(
            (0..total).all(|number| covered.contains(&number))
                && covered.iter().all(|&number| number < total)
        );
    }
    let bar = Bar::of(&[0.36, 0.11, 0.94, 0.04].map(Some));
    assert_eq!(bar, Some(Bar { solid_to: 0, peak: 10 }));
    assert_eq!(glyph([bar, None], 2, Theme::Lines), '⠂');
}
