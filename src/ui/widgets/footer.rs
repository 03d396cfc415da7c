//! The last line: the keys that apply now, after any prompt or question.

use std::ops::Range;

use super::board::BoardView;
use super::keys::{self, Binding};
use super::line_edit::LineEdit;
use super::panel::Paragraph;
use super::surface::Surface;
use crate::drawing::canvas::{Canvas, shorten, width};
use crate::drawing::theme::{PLAIN, QUIET, Theme};

const GAP: i32 = 2;

/// What stands before the keys.
pub enum Lead<'a> {
    /// It may be empty.
    Status(Vec<Paragraph>),
    /// A label, and the line being typed.
    Prompt(&'a str, &'a LineEdit),
    /// The key that has opened the command line, and what may follow it.
    FirstKey(&'a str, String),
    Question(&'a str),
}

struct Entry {
    label: String,
    word: &'static str,
    /// Of the keys.
    index: usize,
}

/// On a `board`, the letters that begin its cells' names are shown with their Enter.
pub fn draw<S, A: Copy>(
    row: &mut Surface<A>,
    lead: Lead,
    keys: &[Binding<S, A>],
    screen: &S,
    board: Option<&BoardView>,
    theme: Theme,
) {
    let entry = |(index, binding): (usize, &Binding<S, A>)| {
        let word = binding.footer_word(screen)?;
        Some(Entry { label: keys::spell(binding.label, binding.needs_enter(board), theme), word, index })
    };
    let entries = keys.iter().enumerate().filter_map(entry).collect();
    for (index, columns) in draw_entries(row, lead, entries, theme) {
        if let Some(action) = keys[index].click {
            row.button((columns.start, 0), (columns.end - columns.start, 1), action);
        }
    }
}

/// Returns the index and the columns of each that is shown. It is apart from [`draw`] so that it is
/// compiled once, and not for every screen.
fn draw_entries(
    row: &mut Canvas,
    lead: Lead,
    mut entries: Vec<Entry>,
    theme: Theme,
) -> Vec<(usize, Range<i32>)> {
    let columns = row.width();
    let status = if let Lead::Status(parts) = &lead { &parts[..] } else { &[] };
    let after_status = status.iter().fold(0, |x, (text, style)| row.text((x, 0), text, *style) + 1);
    let start = if status.is_empty() { 0 } else { after_status + GAP - 1 };
    // The last two entries are the ways out, and always stay.
    while entries.len() > 2 && start + length(&entries) > columns {
        entries.remove(entries.len() - 3);
    }
    let flush_right = columns - length(&entries) - 1;
    let mut x = match lead {
        Lead::Status(_) => start,
        Lead::Question(question) => {
            row.text((0, 0), &shorten(question, flush_right - GAP), theme.alert()) + GAP
        }
        Lead::FirstKey(key, rest) => {
            let x = row.text((0, 0), &format!("{key}…"), theme.accent().bold()) + GAP;
            if row.line((x, 0), &rest, PLAIN) + GAP > flush_right {
                return Vec::new();
            }
            flush_right
        }
        Lead::Prompt(label, line) => {
            let start = row.text((0, 0), label, theme.accent());
            line.draw(&mut row.part((start, 0), (columns, 1)), PLAIN);
            if start + width(line.text()) + GAP > flush_right {
                return Vec::new();
            }
            flush_right
        }
    };
    let mut shown = Vec::new();
    for Entry { label, word, index } in entries {
        let after_label = row.text((x, 0), &label, theme.accent());
        let end = row.text((after_label + 1, 0), word, QUIET);
        shown.push((index, x..end));
        x = end + GAP;
    }
    shown
}

fn length(entries: &[Entry]) -> i32 {
    entries.iter().map(|entry| width(&entry.label) + 1 + width(entry.word) + GAP).sum::<i32>() - GAP
}
