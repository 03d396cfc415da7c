//! The last line: the keys that apply now, after any prompt or question.

use super::keys::Binding;
use super::line_edit::LineEdit;
use super::surface::Surface;
use crate::drawing::canvas::{shorten, width};
use crate::drawing::theme::{PLAIN, QUIET, Theme};

const GAP: i32 = 2;

/// What stands before the keys.
#[derive(Clone, Copy)]
pub enum Lead<'a> {
    Nothing,
    /// A label, and the line being typed.
    Prompt(&'a str, &'a LineEdit),
    Question(&'a str),
}

struct Entry<A> {
    label: &'static str,
    word: &'static str,
    click: Option<A>,
}

pub fn draw<S, A: Copy>(row: &mut Surface<A>, lead: Lead, keys: &[Binding<S, A>], screen: &S, theme: Theme) {
    let columns = row.width();
    let entries = entries_that_fit(keys, screen, columns);
    let flush_right = columns - length(&entries) - 1;
    let mut x = match lead {
        Lead::Nothing => 0,
        Lead::Question(question) => {
            row.text((0, 0), &shorten(question, flush_right - GAP), theme.alert()) + GAP
        }
        Lead::Prompt(label, line) => {
            let start = row.text((0, 0), label, theme.accent());
            line.draw(&mut row.part((start, 0), (columns, 1)), PLAIN);
            if start + width(line.text()) + GAP > flush_right {
                return;
            }
            flush_right
        }
    };
    for Entry { label, word, click } in entries {
        let start = x;
        x = row.text((x, 0), label, theme.accent());
        x = row.text((x + 1, 0), word, QUIET);
        if let Some(action) = click {
            row.button((start, 0), (x - start, 1), action);
        }
        x += GAP;
    }
}

fn entries_that_fit<S, A: Copy>(keys: &[Binding<S, A>], screen: &S, columns: i32) -> Vec<Entry<A>> {
    let entry = |binding: &Binding<S, A>| {
        Some(Entry { label: binding.label, word: binding.footer_word(screen)?, click: binding.click })
    };
    let mut entries: Vec<Entry<A>> = keys.iter().filter_map(entry).collect();
    // The last two entries are the ways out, and always stay.
    while entries.len() > 2 && length(&entries) > columns {
        entries.remove(entries.len() - 3);
    }
    entries
}

fn length<A>(entries: &[Entry<A>]) -> i32 {
    entries.iter().map(|entry| width(entry.label) + 1 + width(entry.word) + GAP).sum::<i32>() - GAP
}
