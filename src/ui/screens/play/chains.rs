//! How near each colour has come: its best chain, and the sides that it reaches.

use crate::drawing::canvas::Canvas;
use crate::drawing::theme::{QUIET, Theme};
use crate::frontend::chains::Survey;
use crate::text;
use crate::ui::widgets::panel;
use crate::y_core::{Color, Position};

/// Draws from a row down, and returns the row after it. Each colour has two rows, however few it needs.
pub fn draw(canvas: &mut Canvas, mut y: i32, position: &Position, theme: Theme) -> i32 {
    let survey = Survey::of(position);
    for color in Color::BOTH {
        let (chip, style) = theme.chip(color);
        let x = canvas.text((1, y), &chip, style) + 1;
        let words = &mut canvas.part((x, y), (canvas.width(), 2));
        match survey.chains(color).first() {
            Some(best) => {
                let lead = format!("{} on", text::count(best.stones.len(), "stone"));
                panel::sides(words, 0, &lead, (&survey, &best.sides), theme);
            }
            None => _ = words.text((0, 0), "no stone yet", QUIET),
        }
        y += 2;
    }
    y
}
