//! Lists of moves to choose from: the engine's best, and the alternatives at a fork.

use super::action::Action;
use crate::drawing::canvas::{shorten, width};
use crate::drawing::theme::{PLAIN, QUIET, SELECTED, STRONG, Theme};
use crate::table::Table;
use crate::text::percent;
use crate::ui::widgets::surface::Surface;

const BEST_MOVES: usize = 3;
const MOST_ALTERNATIVES: usize = 5;

/// Draws from the top, and returns the rows used.
pub fn best_lines(table: &Table, surface: &mut Surface<Action>, theme: Theme) -> i32 {
    let Some(analysis) = table.advice().best_moves() else { return 0 };
    let (board, is_flat) = (table.game().board(), analysis.is_flat());
    let best = &analysis.moves[..analysis.moves.len().min(BEST_MOVES)];
    surface.line((0, 0), if is_flat { "Practical odds, line" } else { "Win rate, line" }, QUIET);
    for (y, (rank, rated)) in (1..).zip(best.iter().enumerate()) {
        let is_shown =
            table.advice().in_view.preview.as_ref().is_some_and(|line| line.first() == Some(&rated.mv));
        surface.button((0, y), (surface.width(), 1), Action::Preview(rank));
        let x = surface.text((0, y), &(rank + 1).to_string(), theme.accent()) + 1;
        let name = format!("{:3}", shorten(board.move_name(rated.mv), 6));
        let x = surface.text((x, y), &name, if is_shown { SELECTED } else { STRONG });
        let x = surface.text((x, y), &format!("{:>4}", percent(rated.figure(is_flat))), PLAIN) + 1;
        // As many whole moves as fit, after the first.
        let rest = |moves: usize| {
            let line = table.position().spell_line(&rated.line[..moves]);
            line[board.move_name(rated.mv).len()..].trim_start().to_owned()
        };
        let longest = (1..=rated.line.len()).rev().map(rest).find(|rest| x + width(rest) <= surface.width());
        surface.text((x, y), &longest.unwrap_or_default(), QUIET);
    }
    1 + best.len() as i32
}

/// Draws from the top, and returns the rows used.
pub fn alternatives(table: &Table, surface: &mut Surface<Action>, theme: Theme) -> i32 {
    let (game, mut y) = (table.game(), 0);
    for (letter, mv, node) in table.advice().alternatives(table.game()).into_iter().take(MOST_ALTERNATIVES) {
        let is_the_game = game.on_main_line() && game.next_in_line(game.view()) == Some(node);
        let about = match game.line_from(node).count() {
            _ if is_the_game => "as played".to_owned(),
            moves => crate::text::count(moves, "move"),
        };
        surface.button((0, y), (surface.width(), 1), Action::GoTo(node));
        let x = surface.text((0, y), &letter.to_string(), theme.accent()) + 1;
        let x = surface.text((x, y), &format!("{:3}", game.board().move_name(mv)), PLAIN) + 1;
        surface.text((x, y), &about, QUIET);
        y += 1;
    }
    y
}
