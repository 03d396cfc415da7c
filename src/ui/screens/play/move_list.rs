//! The moves of the line in view, a column for each player.

use super::action::Action;
use super::state::Play;
use crate::drawing::canvas::shorten;
use crate::drawing::theme::{PLAIN, QUIET, SELECTED, STRONG, Theme};
use crate::ui::widgets::surface::Surface;
use crate::y_core::{ByPlayer, Game, NodeId, Player};

/// One row of the list: a move of the first player, and the answer.
type Row = ByPlayer<Option<NodeId>>;

/// Returns the rows used, with a blank one after them.
pub fn draw(play: &Play, surface: &mut Surface<Action>, theme: Theme) -> i32 {
    let game = play.game();
    let line = game.line_in_view();
    let rows = rows(game, &line);
    let shown = rows.len().min((surface.height() - 1).max(0) as usize);
    if shown == 0 {
        return 0;
    }
    let column = (surface.width() / 2).min(12);
    let starts = ByPlayer { first: 0, second: column };
    for player in Player::BOTH {
        surface.text((starts[player], 0), &shorten(play.record.name(player), column - 1), QUIET);
    }

    let digits = line.len().to_string().len().max(2);
    let review = play.advice.review_in_view(game);
    let current = rows.iter().position(|row| row.into_array().contains(&Some(game.view()))).unwrap_or(0);
    let first = current.saturating_sub(shown / 2).min(rows.len() - shown);
    for (y, row) in (1..).zip(&rows[first..first + shown]) {
        for player in Player::BOTH {
            let Some(node) = row[player] else { continue };
            let number = game.tree()[node].depth;
            let name = game.tree()[node].mv.map_or("", |mv| game.board().move_name(mv));
            let style = match node == game.view() {
                true if game.at_end() => STRONG,
                true => SELECTED,
                false => PLAIN,
            };
            surface.button((starts[player], y), (column, 1), Action::GoTo(node));
            let x = surface.text((starts[player], y), &format!("{number:digits$}"), QUIET) + 1;
            let x = surface.text((x, y), &shorten(name, column - digits as i32 - 2), style);
            let grade = review.and_then(|review| review.mistake(number)).map_or("", |it| it.grade.sign());
            let marks: String = grade
                .chars()
                .chain(marks(game, node))
                .take((starts[player] + column - x).max(0) as usize)
                .collect();
            surface.text((x, y), &marks, theme.accent());
        }
    }
    shown as i32 + 2
}

/// Each move stands in its player's column, and a row reads in the order of play.
fn rows(game: &Game, line: &[NodeId]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for &node in line {
        let player = game.tree()[node].mover.map_or(Player::First, |mover| mover.player);
        match rows.last_mut() {
            Some(row) if player == Player::Second && row.second.is_none() => row.second = Some(node),
            _ => rows.push(Row::from_fn(|column| (column == player).then_some(node))),
        }
    }
    rows
}

/// `+` where another move was tried, and `*` where there is a comment.
fn marks(game: &Game, node: NodeId) -> impl Iterator<Item = char> {
    let tree = game.tree();
    let has_sibling = tree[node].parent.is_some_and(|parent| tree[parent].children.len() > 1);
    let marks = [(has_sibling, '+'), (!tree[node].comment.is_empty(), '*')];
    marks.into_iter().filter_map(|(shown, mark)| shown.then_some(mark))
}
