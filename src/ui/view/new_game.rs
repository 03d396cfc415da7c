//! The new-game form, with a preview of its board.

use super::notice;
use crate::record::DEFAULT_NAMES;
use crate::text;
use crate::ui::action::Action;
use crate::ui::canvas::{Canvas, shorten};
use crate::ui::cursor::Direction;
use crate::ui::model::Model;
use crate::ui::new_game::{Form, Row};
use crate::ui::picture::{self, Scene};
use crate::ui::theme::{PLAIN, QUIET, SELECTED, STRONG};

const FORM_COLUMNS: i32 = 32;
const VALUE_START: i32 = 13;
const VALUE_COLUMNS: i32 = 17;

pub(super) fn draw(model: &Model, form: &Form, canvas: &mut Canvas) {
    let preview = &mut canvas.part((FORM_COLUMNS + 2, 0), (canvas.width(), canvas.height()));
    match &form.start {
        Ok(position) if preview.width() >= 16 => {
            picture::paint_preview(preview, &Scene::of(position), model.theme)
        }
        Ok(_) => {}
        Err(cause) => drop(preview.paragraph(2, &text::sentence(cause), model.theme.alert())),
    }
    let gap = i32::from(canvas.height() >= 20);
    let canvas = &mut canvas.part((1, gap), (FORM_COLUMNS, canvas.height()));
    canvas.text((0, 0), "New game", STRONG);
    let rows = form.rows();
    for (index, &row) in rows.iter().enumerate() {
        field(model, form, index, row, &mut canvas.part((0, 1 + gap + index as i32), (FORM_COLUMNS, 1)));
    }
    let y = 1 + 2 * gap + rows.len() as i32;
    canvas.link((2, y), " Start ", SELECTED, Action::Accept);
    if notice(model, canvas, y + 1 + gap).is_none() {
        canvas.paragraph(y + 1 + gap, form.describe(form.row()).2, QUIET);
    }
}

fn field(model: &Model, form: &Form, index: usize, row: Row, canvas: &mut Canvas) {
    let is_selected = index == form.selected;
    let (label, value, _) = form.describe(row);
    let (style, arrows) = if is_selected { (STRONG, model.theme.accent()) } else { (PLAIN, QUIET) };
    canvas.button((0, 0), (FORM_COLUMNS, 1), Action::Select(index));
    canvas.text((0, 0), if is_selected { "►" } else { "" }, arrows);
    canvas.text((2, 0), label, style);
    if !matches!(row, Row::Name(_)) {
        canvas.link((VALUE_START - 2, 0), "◄ ", arrows, Action::Adjust(index, Direction::Left));
        canvas.link(
            (VALUE_START + VALUE_COLUMNS - 1, 0),
            " ► ",
            arrows,
            Action::Adjust(index, Direction::Right),
        );
    }
    let canvas = &mut canvas.part((VALUE_START, 0), (VALUE_COLUMNS, 1));
    let edit = form.edit.as_ref().filter(|_| is_selected);
    if let Some(edit) = edit {
        edit.draw(canvas, style);
    } else {
        canvas.text((0, 0), &shorten(&value, VALUE_COLUMNS - 1), style);
    }
    if value.is_empty() {
        let default = if let Row::Name(player) = row { DEFAULT_NAMES[player as usize] } else { "none" };
        canvas.text((0, 0), default, QUIET);
        canvas.text((0, 0), &default[..usize::from(edit.is_some())], SELECTED);
    }
}
