//! The keys of the game, in groups.

use crate::drawing::canvas::width;
use crate::drawing::theme::{PLAIN, STRONG, Theme};
use crate::ui::widgets::keys::{self, KeyHelp, Topic};
use crate::ui::widgets::surface::Surface;

const COLUMN_WIDTH: i32 = 38;

/// The first game's keys are on the first page, and not here.
const GROUPS: [(Topic, &str); 4] = [
    (Topic::Playing, "Playing"),
    (Topic::Study, "Going over a game"),
    (Topic::Advice, "Advice"),
    (Topic::Games, "Games and files"),
];

/// A group of keys, and where its heading stands.
struct Group<'a> {
    heading: &'static str,
    keys: Vec<&'a KeyHelp>,
    corner: (i32, i32),
}

/// Two columns where there is room for them.
fn arrange(keys: &[KeyHelp], columns: i32) -> Vec<Group<'_>> {
    let per_column = if columns >= 2 * COLUMN_WIDTH { GROUPS.len() / 2 } else { GROUPS.len() };
    let mut groups = Vec::new();
    for (x, column) in (0..).step_by(COLUMN_WIDTH as usize + 2).zip(GROUPS.chunks(per_column)) {
        let mut y = 0;
        for &(topic, heading) in column {
            let keys: Vec<&KeyHelp> = keys.iter().filter(|key| key.topic == topic).collect();
            let corner = (x, y);
            y += keys.len() as i32 + 2;
            groups.push(Group { heading, keys, corner });
        }
    }
    groups
}

pub fn height(keys: &[KeyHelp], columns: i32) -> i32 {
    arrange(keys, columns).iter().map(|group| group.corner.1 + 1 + group.keys.len() as i32).fold(0, i32::max)
}

/// A click on a key asks for `press` of its label.
pub fn draw<A: Copy>(
    keys: &[KeyHelp],
    surface: &mut Surface<A>,
    top: i32,
    theme: Theme,
    press: fn(&'static str) -> A,
) {
    for Group { heading, keys, corner: (x, y) } in arrange(keys, surface.width()) {
        surface.text((x, top + y), heading, STRONG);
        for (y, key) in (top + y + 1..).zip(keys) {
            draw_key(key, surface, (x, y), width(key.label).max(8), theme, press);
        }
    }
}

/// The label is set to the right of so many columns.
pub fn draw_key<A: Copy>(
    key: &KeyHelp,
    surface: &mut Surface<A>,
    (x, y): (i32, i32),
    label_columns: i32,
    theme: Theme,
    press: fn(&'static str) -> A,
) {
    let label = keys::spell(key.label, key.needs_enter, theme);
    surface.text((x + (label_columns - width(&label)).max(0), y), &label, theme.accent());
    surface.line((x + label_columns + 2, y), key.help, PLAIN);
    if key.can_be_clicked {
        surface.button((x, y), (COLUMN_WIDTH, 1), press(key.label));
    }
}
