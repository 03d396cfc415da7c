//! A clock's face in digits that can be read from across the table.

use ratatui::style::Style;

use crate::drawing::canvas::{Canvas, Spot};
use crate::drawing::theme::Theme;

const DOT_ROWS: i32 = 5;
/// Each digit is three dots wide. An octal digit here is one row, from the top.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
const COLON: u16 = 0o04040;

/// How large one dot is.
#[derive(Clone, Copy)]
pub struct Scale {
    columns: i32,
    half_rows: i32,
}

impl Scale {
    /// The largest in which a face fits the room, if any does.
    pub fn fitting(face: &str, room: Spot, theme: Theme) -> Option<Self> {
        // ASCII has no half blocks.
        let smallest = Self { columns: 1, half_rows: if theme == Theme::Ascii { 2 } else { 1 } };
        let fits = |scale: &Self| scale.width(face) <= room.0 && scale.rows() <= room.1;
        [Self { columns: 2, half_rows: 2 }, smallest].into_iter().find(fits)
    }

    pub fn rows(self) -> i32 {
        (DOT_ROWS * self.half_rows + 1) / 2
    }

    fn width(self, face: &str) -> i32 {
        face.chars().map(|sign| shape(sign).1 * self.columns + 1).sum::<i32>() - 1
    }

    pub fn draw(self, canvas: &mut Canvas, (mut x, y): Spot, face: &str, style: Style) {
        for (dots, width) in face.chars().map(shape) {
            let is_set = |column: i32, half_row: i32| {
                let (across, down) = (column / self.columns, half_row / self.half_rows);
                down < DOT_ROWS && dots >> (3 * (DOT_ROWS - down) - 1 - across) & 1 == 1
            };
            for (column, row) in
                (0..width * self.columns).flat_map(|it| (0..self.rows()).map(move |row| (it, row)))
            {
                let halves =
                    usize::from(is_set(column, 2 * row)) + 2 * usize::from(is_set(column, 2 * row + 1));
                canvas.glyph((x + column, y + row), [' ', '▀', '▄', '█'][halves], style);
            }
            x += width * self.columns + 1;
        }
    }
}

/// A sign's dots, and how many wide it is.
fn shape(sign: char) -> (u16, i32) {
    sign.to_digit(10).map_or((COLON, 1), |digit| (DIGITS[digit as usize], 3))
}
