//! The board on the playing screen.

use crate::ui::action::Action;
use crate::ui::canvas::{Canvas, width};
use crate::ui::cursor::Direction;
use crate::ui::model::Model;
use crate::ui::picture::Scene;

pub(super) fn draw(model: &Model, canvas: &mut Canvas) {
    let scene = Scene {
        cursor: Some(model.cursor.cell),
        move_numbers: model.move_numbers,
        cell_names: !model.move_numbers,
        marks: Vec::from_iter(model.hinted_move().and_then(|mv| Some((mv.cell()?, "*")))),
        ratings: model.cell_ratings(),
        ..Scene::of(model.position())
    };
    let (left, above) = model.scroll;
    model.picture.paint(canvas, (-left, -above), &scene, model.theme);

    let (columns, rows, hidden) = (canvas.width(), canvas.height(), model.hidden());
    for direction in Direction::ALL {
        let label = ["◄", "►", "▲ more", "▼ more"][direction as usize];
        let (has_more, spot) = match direction {
            Direction::Left => (left > 0, (0, rows / 2)),
            Direction::Right => (left < hidden.0, (columns - 1, rows / 2)),
            Direction::Up => (above > 0, (0, 0)),
            Direction::Down => (above < hidden.1, (columns - width(label), rows - 1)),
        };
        if has_more {
            let style = ratatui::style::Style::reset().reversed();
            canvas.link(spot, label, style, Action::Leap(direction));
        }
    }
}
