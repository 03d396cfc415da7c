//! The kept games, with a preview of the selected one.

use super::notice;
use crate::record::Record;
use crate::text;
use crate::ui::action::Action;
use crate::ui::canvas::{Canvas, shorten, width};
use crate::ui::game_list::{FOOT, GameList, HEAD, ROW_HEIGHT};
use crate::ui::message::Summary;
use crate::ui::model::Model;
use crate::ui::picture::{self, Scene};
use crate::ui::theme::{PLAIN, QUIET, STRONG};
use crate::y_core::Player;

const LIST_COLUMNS: i32 = 43;

pub(super) fn draw(model: &Model, list: &GameList, canvas: &mut Canvas) {
    let canvas = &mut canvas.part((1, 0), (canvas.width() - 1, canvas.height()));
    let columns = LIST_COLUMNS.max(canvas.width() * 2 / 5).min(canvas.width());
    let path_row = canvas.height() + 1 - FOOT;
    let x = canvas.text((0, 0), "Your games", STRONG);
    if list.paths.is_empty() {
        canvas.paragraph(HEAD, "None yet. Every game is kept here from its first move.", QUIET);
    } else {
        canvas.text(
            (x + 2, 0),
            &format!("{} of {}, newest first", list.selected + 1, list.paths.len()),
            QUIET,
        );
    }
    for (y, index) in (HEAD..).step_by(ROW_HEIGHT as usize).zip(list.in_sight(model.window)) {
        let row = &mut canvas.part((0, y), (columns, ROW_HEIGHT));
        row.button((0, 0), (columns, ROW_HEIGHT), Action::Select(index));
        if let Some(summary) = list.summaries.get(&index) {
            entry(model, summary, index == list.selected, row);
        }
    }
    let preview = &mut canvas.part((columns + 1, 0), (canvas.width(), path_row));
    match list.summaries.get(&list.selected).map(|summary| &summary.record) {
        Some(Ok(record)) if preview.width() >= 16 => {
            picture::paint_preview(preview, &Scene::of(&record.game.final_position()), model.theme);
        }
        Some(Err(cause)) => drop(preview.paragraph(HEAD, cause, model.theme.alert())),
        _ => {}
    }
    let x = canvas.text((0, path_row), "Or type a path: ", model.theme.accent());
    list.path.draw(&mut canvas.part((x, path_row), (canvas.width(), 1)), PLAIN);
    notice(model, canvas, path_row + 1);
}

fn entry(model: &Model, summary: &Summary, is_selected: bool, canvas: &mut Canvas) {
    let (style, detail) = if is_selected { (model.theme.accent().bold(), PLAIN) } else { (PLAIN, QUIET) };
    canvas.text((0, 0), if is_selected { "►" } else { "" }, style);
    let date_start = canvas.width() - width(&summary.date);
    canvas.text((date_start, 0), &summary.date, detail);
    let Ok(record) = &summary.record else {
        canvas.text((2, 0), "A damaged file", style);
        return;
    };
    let [first, second] = Player::BOTH.map(|player| shorten(record.name(player), (date_start - 6) / 2));
    canvas.text((2, 0), &format!("{first} v {second}"), style);
    let x = canvas.line((2, 1), &record.game.title(), detail) + 1;
    let result = shorten(&result(record), canvas.width() - x);
    let start = canvas.width() - width(&result);
    canvas.text((start, 1), &result, detail);
}

fn result(record: &Record) -> String {
    match record.game.outcome() {
        Some(outcome) => format!("{} won", shorten(record.name(outcome.player), 14)),
        None => format!("{} so far", text::count(record.game.moves().len(), "move")),
    }
}
