//! A list to choose from, which scrolls to keep the choice in sight.

use super::surface::Surface;
use crate::drawing::canvas::width;
use crate::drawing::theme::{PLAIN, QUIET, Theme};

pub enum Row {
    Heading(&'static str),
    /// Its text, and a note that stands to the right.
    Entry(String, String),
}

/// `selected` and the number that `pick` gets count the entries alone. The list fills the surface.
pub fn draw<A: Copy>(
    surface: &mut Surface<A>,
    rows: &[Row],
    selected: usize,
    pick: fn(usize) -> A,
    theme: Theme,
) {
    let (columns, height) = surface.size();
    let entries = Vec::from_iter((0..rows.len()).filter(|&at| matches!(rows[at], Row::Entry(..))));
    let in_sight = rows.len().min(height.max(0) as usize);
    let middle = entries.get(selected).copied().unwrap_or(0);
    let first = middle.saturating_sub(in_sight / 2).min(rows.len() - in_sight);
    for (y, at) in (0..).zip(first..first + in_sight) {
        match (&rows[at], entries.binary_search(&at)) {
            (Row::Entry(text, note), Ok(number)) => {
                let style = if number == selected { theme.accent().bold() } else { PLAIN };
                surface.button((0, y), (columns, 1), pick(number));
                surface.text((0, y), if number == selected { "►" } else { "" }, style);
                surface.text((2, y), text, style);
                surface.text((columns - width(note), y), note, QUIET);
            }
            (Row::Heading(text), _) => _ = surface.text((0, y), text, QUIET),
            (Row::Entry(..), Err(_)) => {}
        }
    }
    if first + in_sight < rows.len() {
        surface.text((0, height - 1), "↓", QUIET);
    }
}

/// The choice after a step up or down.
pub fn step(selected: usize, direction: super::cursor::Direction, count: usize) -> usize {
    selected.saturating_add_signed(direction.step().1 as isize).min(count.saturating_sub(1))
}
