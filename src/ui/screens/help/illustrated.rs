//! A page of the help with a picture on the left, and text on the right.

use crate::drawing::canvas::wrap;
use crate::drawing::theme::{PLAIN, STRONG};
use crate::drawing::{Notes, Scene};
use crate::ui::widgets::board;
use crate::ui::widgets::layout::Window;
use crate::ui::widgets::surface::Surface;
use crate::y_core::Position;

/// A narrower window has no room for the picture.
const LEAST_COLUMNS: i32 = 56;

pub struct Illustrated {
    pub title: &'static str,
    pub text: &'static str,
    /// For where there is no picture.
    pub short_text: &'static str,
    pub position: Option<Position>,
    /// A cell's name, and what is written on it.
    pub label: Option<(&'static str, &'static str)>,
}

impl Illustrated {
    /// The text, and the columns that it takes.
    fn text(&self, columns: i32) -> (&'static str, i32) {
        if columns < LEAST_COLUMNS {
            (self.short_text, columns)
        } else {
            (self.text, (columns * 45 / 100).max(35))
        }
    }

    pub fn height(&self, columns: i32) -> i32 {
        let (text, text_columns) = self.text(columns);
        wrap(&format!("{}\n\n{text}", self.title), text_columns).len() as i32
    }

    /// The text starts at the row `top`. Returns its column, and the row after it.
    pub fn draw<A: Copy>(&self, surface: &mut Surface<A>, top: i32, window: Window) -> (i32, i32) {
        let (columns, rows) = surface.size();
        let (text, text_columns) = self.text(columns);
        let picture_columns = columns - text_columns - 1;
        if let Some(position) = self.position.as_ref().filter(|_| picture_columns > 0) {
            let label = self.label.and_then(|(name, label)| Some((position.board().cell(name)?, label)));
            // An unfinished game is there to show the order of its moves.
            let move_numbers = position.winner().is_none();
            let scene = Scene { notes: Notes::labelling(label), move_numbers, ..Scene::of(position) };
            board::preview(&mut surface.part((0, 0), (picture_columns, rows.min(30))), &scene, window);
        }
        let words = &mut surface.part((picture_columns + 1, 0), (columns, rows));
        let y = words.paragraph(top, self.title, STRONG);
        (picture_columns + 1, words.paragraph(y + 1, text, PLAIN))
    }
}
