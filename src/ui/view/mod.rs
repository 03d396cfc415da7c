//! Draws the model. Drawing changes nothing.

mod advice;
mod board;
mod footer;
mod game_list;
mod help;
mod move_list;
mod new_game;
mod panel;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::action::Action;
use super::canvas::{Canvas, Spot};
use super::layout::{self, SMALLEST_WINDOW};
use super::model::{Mode, Model};
use super::theme::{self, PLAIN, Theme};
pub(super) use help::overflow as help_overflow;

pub fn view(model: &Model, buffer: &mut Buffer) {
    draw(model, &mut Canvas::new(buffer, &mut Vec::new()));
    if model.theme == Theme::Ascii {
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char(cell.symbol().chars().next().map_or(' ', theme::to_ascii));
        }
    }
}

/// What a click at a place would do, found by drawing the screen.
pub(super) fn button_at(model: &Model, (x, y): Spot) -> Option<Action> {
    let mut buttons = Vec::new();
    let window = Rect::new(0, 0, model.window.0 as u16, model.window.1 as u16);
    draw(model, &mut Canvas::new(&mut Buffer::empty(window), &mut buttons));
    buttons.iter().rfind(|(area, _)| area.contains(Position::new(x as u16, y as u16))).map(|button| button.1)
}

fn draw(model: &Model, canvas: &mut Canvas) {
    let (width, height) = model.window;
    if layout::is_too_small(model.window) {
        let (columns, rows) = SMALLEST_WINDOW;
        let below =
            canvas.paragraph(0, &format!("Y needs {columns}x{rows}; this window is too small."), PLAIN);
        if let Mode::Confirm { question, .. } = &model.mode {
            canvas.paragraph(below, &format!("{question} Ctrl-C quits."), PLAIN);
        }
        return;
    }
    let body = &mut canvas.part((0, 0), (width, height - 1));
    match model.screen() {
        Mode::Help(page) => help::draw(model, *page, body),
        Mode::NewGame(form) => new_game::draw(model, form, body),
        Mode::Games(list) => game_list::draw(model, list, body),
        _ => {
            let layout = model.layout();
            board::draw(model, &mut body.part(layout.board_corner, layout.board_size));
            panel::draw(model, &mut body.part(layout.panel_corner, layout.panel_size));
        }
    }
    footer::draw(model, &mut canvas.part((1, height - 1), (width - 1, 1)));
}

/// Writes the notice, if there is one, and returns the row after it.
fn notice(model: &Model, canvas: &mut Canvas, y: i32) -> Option<i32> {
    let notice = model.notice.as_ref()?;
    Some(canvas.paragraph(y, &notice.text, if notice.is_warning { model.theme.alert() } else { PLAIN }))
}
