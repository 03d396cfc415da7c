//! The help's first page: the goal, a picture of a win, and the keys that a first game needs.

use super::illustrated::Illustrated;
use super::key_list;
use crate::drawing::canvas::width;
use crate::ui::widgets::keys::{self, KeyHelp, Topic};
use crate::ui::widgets::layout::Window;
use crate::ui::widgets::surface::Surface;
use crate::y_core::{Board, Position};

const TITLE: &str = "Join all three sides";
const TEXT: &str = "Take turns to put a stone on an empty cell. Stones that touch form a chain, and the first to \
                    reach all three sides wins. A corner, such as A, lies on two sides.\n\n\
                    The pie rule keeps the start fair: the second player may swap, taking the first stone as their own.\n\n\
                    Type a cell, such as e4, and Enter, or use these keys:";
/// For a window with no room for the picture.
const SHORT_TEXT: &str = "Take turns to place a stone. The first chain to reach all three sides wins. Under the pie \
                          rule, the second player may take the first stone as their own.";
const CORNER: &str = "a7";

fn won_game() -> Option<Position> {
    let mut position = Position::new(Board::triangle(7).ok()?, false);
    for name in "c3 b4 b3 c4 a4 b2 d3 d2 e3 e2 c2 a3 c1".split(' ') {
        position.play(position.board().parse_move(name).ok()?).ok()?;
    }
    // No stone is to stand out as the last.
    Some(position.restarted(false, position.stones(), position.color_to_move()))
}

fn illustrated() -> Illustrated {
    Illustrated {
        title: TITLE,
        text: TEXT,
        short_text: SHORT_TEXT,
        position: won_game(),
        label: Some((CORNER, "A")),
    }
}

fn first_keys(keys: &[KeyHelp]) -> impl Iterator<Item = &KeyHelp> {
    keys.iter().filter(|key| key.topic == Topic::First)
}

pub fn height(keys: &[KeyHelp], columns: i32) -> i32 {
    illustrated().height(columns) + first_keys(keys).count() as i32
}

/// The text starts at the row `top`. A click on a key asks for `press` of its label.
pub fn draw<A: Copy>(
    keys: &[KeyHelp],
    surface: &mut Surface<A>,
    top: i32,
    window: Window,
    press: fn(&'static str) -> A,
) {
    let (x, y) = illustrated().draw(surface, top, window);
    let label = |key: &KeyHelp| width(&keys::spell(key.label, key.needs_enter, window.theme));
    let label_columns = first_keys(keys).map(label).fold(0, i32::max);
    for (y, key) in (y..).zip(first_keys(keys)) {
        key_list::draw_key(key, surface, (x, y), label_columns, window.theme, press);
    }
}

#[test]
fn the_picture_shows_a_black_win_and_a_corner() {
    let position = won_game().unwrap();
    assert_eq!(position.winner(), Some(crate::y_core::Color::Black));
    assert_eq!(position.board().sides_of(position.board().cell(CORNER).unwrap()).count(), 2);
}
