//! The moves of the line in view, a column for each player.

use crate::ui::action::Action;
use crate::ui::canvas::{Canvas, shorten};
use crate::ui::model::Model;
use crate::ui::theme::{PLAIN, QUIET, SELECTED, STRONG};
use crate::y_core::{NodeId, Player};

/// Returns the rows used, with a blank one after them.
pub(super) fn draw(model: &Model, canvas: &mut Canvas) -> i32 {
    let game = model.game();
    let line = game.line_in_view();
    let shown = line.len().div_ceil(2).min((canvas.height() - 1).max(0) as usize);
    if shown == 0 {
        return 0;
    }
    let column = (canvas.width() / 2).min(12);
    let digits = line.len().to_string().len().max(2);
    for player in Player::BOTH {
        canvas.text((player as i32 * column, 0), &shorten(model.record.name(player), column - 1), QUIET);
    }
    let review = model.advice.review.as_ref().filter(|_| game.on_main_line());
    let turning_points = review.map(|review| review.turning_points()).unwrap_or_default();
    let current = game.position().moves().len().saturating_sub(1) / 2;
    let first = current.saturating_sub(shown / 2).min(line.len().div_ceil(2) - shown);
    for (index, &node) in line.iter().enumerate().skip(2 * first).take(2 * shown) {
        let (x, y) = (index as i32 % 2 * column, (index / 2 - first) as i32 + 1);
        canvas.button((x, y), (column, 1), Action::GoTo(node));
        let x = canvas.text((x, y), &format!("{:digits$}", index + 1), QUIET) + 1;
        let name = game.tree()[node].mv.map_or("", |mv| game.board().move_name(mv));
        let style = match node == game.view() {
            true if game.at_end() => STRONG,
            true => SELECTED,
            false => PLAIN,
        };
        let x = canvas.text((x, y), &shorten(name, column - digits as i32 - 2), style);
        canvas.text((x, y), &marks(model, node, turning_points.contains(&(index + 1))), model.theme.accent());
    }
    shown as i32 + 2
}

/// `?` for a turning point, `+` where another move was tried, and `*` where there is a comment.
fn marks(model: &Model, node: NodeId, is_turning: bool) -> String {
    let tree = model.game().tree();
    let has_sibling = tree[node].parent.is_some_and(|parent| tree[parent].children.len() > 1);
    let marks = [(is_turning, '?'), (has_sibling, '+'), (!tree[node].comment.is_empty(), '*')];
    marks.into_iter().filter_map(|(shown, mark)| shown.then_some(mark)).collect()
}
