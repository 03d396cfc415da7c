//! The graph of a review: the first player's odds, move by move.

use std::ops::Range;

use super::action::Action;
use crate::drawing::canvas::shorten;
use crate::drawing::theme::{QUIET, Theme};
use crate::engine::coach::{Odds, Review};
use crate::table::Table;
use crate::text::percent;
use crate::ui::widgets::chart;
use crate::ui::widgets::surface::Surface;
use crate::y_core::Player;

const ROWS: i32 = 3;

/// In a rout the win rate is a flat line, and the practical odds tell the story.
fn is_a_rout(odds: &[Option<Odds>]) -> bool {
    let after_the_opening = || odds.iter().skip(2).map(|odds| odds.map_or(0.5, |odds| odds.win_rate));
    after_the_opening().all(|rate| rate < 0.25) || after_the_opening().all(|rate| rate > 0.75)
}

/// Draws from the top, and returns the rows used.
pub fn draw(table: &Table, review: &Review, surface: &mut Surface<Action>, theme: Theme) -> i32 {
    let odds: Vec<Option<Odds>> =
        (0..=review.end.moves().len()).map(|moves| review.first_players_odds(moves)).collect();
    let is_practical = is_a_rout(&odds);
    let rate = |odds: Odds| if is_practical { odds.practical } else { odds.win_rate };
    let rates: Vec<Option<f32>> = odds.iter().map(|odds| odds.map(rate)).collect();

    let (columns, shown) = (surface.width() as usize, table.position().moves().len());
    let kind = if is_practical { "practical odds" } else { "odds" };
    let (name, now) =
        (shorten(table.record().name(Player::First), surface.width() - 12), rates[shown].map(percent));
    let top = surface.paragraph(0, &format!("{name}'s {kind} {}", now.unwrap_or("…".to_owned())), QUIET) - 1;
    let surface = &mut surface.below(top);

    let style = |numbers: Range<usize>| if numbers.contains(&shown) { theme.accent() } else { QUIET };
    chart::draw(&mut surface.part((0, 1), (columns as i32, ROWS)), &rates, theme, style);
    for column in 0..columns {
        let (x, numbers) = (column as i32, chart::share(column, columns, rates.len()));
        // The line underneath is the progress bar while the review fills.
        let is_centred_here = |number: &usize| (2 * number + 1) * columns / (2 * rates.len()) == column;
        let centred = (0..rates.len()).filter(is_centred_here);
        let mistakes = centred.filter_map(|number| Some((review.mistake(number)?.loss.grade, number)));
        let (mark, style) = match mistakes.clone().max() {
            Some(_) => ("▲", theme.alert()),
            None if rates[numbers.start].is_some() => ("─", theme.accent()),
            None => ("·", QUIET),
        };
        surface.text((x, ROWS + 1), mark, style);
        let number = mistakes.max().map_or(numbers.end - 1, |(_, number)| number);
        surface.button((x, 1), (1, ROWS + 1), Action::GoTo(table.game().node_of_move(number)));
    }
    top + ROWS + 2
}
