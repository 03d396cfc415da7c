//! How near each colour has come: its best chain, and the sides that it reaches.

use crate::drawing::canvas::Canvas;
use crate::drawing::theme::{QUIET, Theme};
use crate::ui::widgets::panel;
use crate::y_core::{Cell, Color, Position, Sides};

/// Draws from a row down, and returns the row after it.
pub fn draw(canvas: &mut Canvas, mut y: i32, position: &Position, theme: Theme) -> i32 {
    for color in Color::BOTH {
        let (chip, style) = theme.chip(color);
        let x = canvas.text((1, y), &chip, style) + 1;
        match best_chain(position, color) {
            Some((sides, stones)) => {
                let x = canvas.text((x, y), &format!("{stones:2}"), QUIET) + 1;
                panel::sides(&mut canvas.part((x, y), (canvas.width(), 1)), 0, sides, theme);
            }
            None => _ = canvas.text((x, y), "no stone yet", QUIET),
        }
        y += 1;
    }
    y
}

/// The sides and the length of the chain with the most sides, and of those the longest.
fn best_chain(position: &Position, color: Color) -> Option<(Sides, usize)> {
    let mut unseen: Vec<Cell> =
        position.board().cells().filter(|&cell| position.stone(cell) == Some(color)).collect();
    let mut chains = Vec::new();
    while let Some(&stone) = unseen.last() {
        let chain = position.group(stone);
        unseen.retain(|cell| chain.binary_search(cell).is_err());
        chains.push((position.sides_reached(stone), chain.len()));
    }
    chains.into_iter().max_by_key(|&(sides, stones)| (sides.count(), stones))
}
