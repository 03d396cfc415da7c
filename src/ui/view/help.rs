//! The help: the rules and keys on its first page, and a lesson on each of the others.

use crate::ui::action::Action;
use crate::ui::canvas::{Canvas, width, wrap};
use crate::ui::cursor::Direction;
use crate::ui::keymap::key_help;
use crate::ui::lessons::{LESSONS, Lesson};
use crate::ui::model::{HelpPage, Model};
use crate::ui::picture::{self, Scene};
use crate::ui::theme::{PLAIN, QUIET, SELECTED, STRONG};

const RULES: &str = "Place stones in turn. The first to join all three sides with one chain wins. A corner lies on two \
                     sides, and there are no draws. After the first stone, the second player may swap and take it as \
                     their own. Press → to learn more.";
const KEY_COLUMN: i32 = 38;
const WIDEST: i32 = 110;
/// The tabs and the gap under them.
const HEAD: i32 = 2;

fn page_width(model: &Model) -> i32 {
    (model.window.0 - 2).min(WIDEST)
}

fn key_rows(columns: i32) -> i32 {
    key_help().count().div_ceil((columns / KEY_COLUMN).clamp(1, 2) as usize) as i32
}

fn lesson_columns(columns: i32) -> i32 {
    (columns * 42 / 100).max(18)
}

/// How many rows of a page do not fit.
pub(in crate::ui) fn overflow(model: &Model, page: usize) -> i32 {
    let columns = page_width(model);
    let rows = match page.checked_sub(1).map(|lesson| &LESSONS[lesson]) {
        None => wrap(RULES, columns).len() as i32 + 1 + key_rows(columns),
        Some(lesson) => [lesson.title, "", lesson.text]
            .map(|text| wrap(text, lesson_columns(columns)).len().max(1) as i32)
            .iter()
            .sum(),
    };
    (rows + HEAD + 1 - model.window.1).max(0)
}

pub(super) fn draw(model: &Model, HelpPage { page, scroll }: HelpPage, canvas: &mut Canvas) {
    let columns = page_width(model);
    let canvas = &mut canvas.part(((canvas.width() - columns) / 2, 0), (columns, canvas.height()));
    let tabs: Vec<String> = ["Keys"]
        .into_iter()
        .chain(LESSONS.iter().map(|lesson| lesson.tab))
        .map(|tab| format!(" {tab} "))
        .collect();
    let mut x = (columns - tabs[..=page].iter().map(|tab| width(tab) + 1).sum::<i32>()).min(0);
    for (index, tab) in tabs.iter().enumerate() {
        x = canvas.link((x, 0), tab, if index == page { SELECTED } else { QUIET }, Action::Select(index)) + 1;
    }
    let overflow = overflow(model, page);
    if scroll < overflow {
        canvas.link((columns - 6, 1), "↓ more", model.theme.accent(), Action::Leap(Direction::Down));
    }
    let (body, top) = (&mut canvas.below(HEAD), -scroll.min(overflow));
    match page.checked_sub(1) {
        None => keys(model, body, top),
        Some(lesson) => teach(model, &LESSONS[lesson], body, top),
    }
}

fn keys(model: &Model, canvas: &mut Canvas, top: i32) {
    let top = canvas.paragraph(top, RULES, PLAIN) + 1;
    let rows = key_rows(canvas.width());
    for (index, binding) in (0..).zip(key_help()) {
        let (x, y) = (index / rows * (KEY_COLUMN + 2), top + index % rows);
        canvas.text((x + 8 - width(binding.label), y), binding.label, model.theme.accent());
        canvas.text((x + 10, y), binding.help, PLAIN);
        // A click here must not place a stone on a board that is out of sight.
        if let Some(action) = binding.click.filter(|&action| action != Action::Accept) {
            canvas.button((x, y), (KEY_COLUMN, 1), action);
        }
    }
}

fn teach(model: &Model, lesson: &Lesson, canvas: &mut Canvas, top: i32) {
    let (columns, rows) = (lesson_columns(canvas.width()), canvas.height().min(30));
    let diagram_columns = canvas.width() - columns - 1;
    if let Some((position, marks)) = lesson.diagram() {
        let scene = Scene { marks, ..Scene::of(&position) };
        picture::paint_preview(&mut canvas.part((0, 0), (diagram_columns, rows)), &scene, model.theme);
    }
    let words = &mut canvas.part((diagram_columns + 1, 0), (columns, canvas.height()));
    let y = words.paragraph(top, lesson.title, STRONG);
    words.paragraph(y + 1, lesson.text, PLAIN);
}
