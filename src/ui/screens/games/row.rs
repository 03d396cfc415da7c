//! One game in the list: how it looks, and what finds it.

use crate::club::{KeptGame, Summary};
use crate::drawing::canvas::{Canvas, shorten, width};
use crate::drawing::theme::{PLAIN, QUIET, Theme};

const DAMAGED: &str = "A damaged file";

/// The rules and the board, after any mark.
fn title(summary: &Summary) -> String {
    summary.mark.as_ref().map_or(summary.title.clone(), |mark| format!("({mark}) {}", summary.title))
}

pub fn draw(canvas: &mut Canvas, game: &KeptGame, is_selected: bool, theme: Theme) {
    let (style, detail) = if is_selected { (theme.accent().bold(), PLAIN) } else { (PLAIN, QUIET) };
    canvas.text((0, 0), if is_selected { "►" } else { "" }, style);
    let date = game.started.in_brief();
    let date_start = canvas.width() - width(&date);
    canvas.text((date_start, 0), &date, detail);
    let Some(summary) = &game.summary else {
        canvas.text((2, 0), DAMAGED, style);
        return;
    };
    let [first, second] = summary.players.each_ref().map(|name| shorten(name, (date_start - 6) / 2));
    canvas.text((2, 0), &format!("{first} v {second}"), style);
    let result = summary.state(|name| shorten(name, 14));
    let title = shorten(&title(summary), canvas.width() - width(&result) - 4);
    canvas.text((2, 1), &title, detail);
    canvas.text((canvas.width() - width(&result), 1), &result, detail);
}

/// All that a row shows, with nothing cut short.
pub fn words(game: &KeptGame) -> String {
    let about = game.summary.as_ref().map_or(DAMAGED.to_owned(), |summary| {
        format!("{}\n{}\n{}", summary.players.join(" v "), title(summary), summary.state(str::to_owned))
    });
    plain(&format!("{about}\n{}", game.started.in_brief()))
}

/// What a row must have to match some typed text. A name and `won` go together, or `Ada won` would
/// find her losses too, and so do a number and `moves`.
pub fn terms(typed: &str) -> Vec<String> {
    let mut terms: Vec<String> = Vec::new();
    for word in plain(typed).split_whitespace() {
        let is_a_count = |term: &str| word.starts_with("move") && term.parse::<usize>().is_ok();
        match terms.last_mut() {
            Some(last) if word == "won" || is_a_count(last) => *last += &format!(" {word}"),
            _ => terms.push(word.to_owned()),
        }
    }
    terms
}

/// Few keyboards have the accent of misère.
fn plain(text: &str) -> String {
    text.to_lowercase().replace('è', "e")
}
