//! The engine's advice in the panel: words, and the graph of a review.

use crate::engine::Candidate;
use crate::ui::action::Action;
use crate::ui::advice::Review;
use crate::ui::canvas::{Canvas, shorten};
use crate::ui::model::Model;
use crate::ui::theme::{PLAIN, QUIET};
use crate::y_core::{Move, NodeId, Player};

const GRAPH_ROWS: i32 = 3;
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

fn percent(rate: f32) -> String {
    format!("{:.0}%", 100.0 * rate)
}

/// What the engine says of one move.
pub(super) fn opinion(candidate: &Candidate) -> Option<String> {
    Some(candidate.proof.map_or(percent(candidate.win_rate?), |wins| {
        if wins { "proven win" } else { "proven loss" }.to_owned()
    }))
}

pub(super) fn words(model: &Model) -> Option<String> {
    let name = |mv| model.position().board().move_name(mv);
    match model.advice.hint {
        Some((_, None)) => Some("Looking for a good move…".to_owned()),
        Some((_, Some(Move::Swap))) => Some("Hint: swap, with x.".to_owned()),
        Some((_, Some(mv))) => Some(format!("Hint: {}.", name(mv))),
        None => review_words(model).or_else(|| shading_words(model)),
    }
}

fn shading_words(model: &Model) -> Option<String> {
    let ratings = &model.advice.ratings;
    let Some(stone) = ratings.iter().find(|candidate| candidate.mv != Move::Swap) else {
        return model.advice.shading.then(|| "Shading is on; w turns it off.".to_owned());
    };
    let best = format!("{}, {}", model.position().board().move_name(stone.mv), opinion(stone)?);
    Some(match ratings.iter().position(|candidate| candidate.mv == Move::Swap) {
        _ if model.position().opens_under_pie_rule() => {
            format!("Your chance if the opponent chooses well: the nearer 50, the fairer. Fairest: {best}.")
        }
        Some(rank) => {
            let advice = if rank == 0 { "Swap" } else { "Do not swap" };
            format!("{advice} ({}). Best stone: {best}.", opinion(&ratings[rank])?)
        }
        None if ratings.iter().any(|it| it.proof.is_some()) => {
            format!("Best: {best}. W marks a sure win, L a sure loss.")
        }
        None => format!("Best: {best}."),
    })
}

fn review_words(model: &Model) -> Option<String> {
    let review = model.advice.review.as_ref().filter(|_| model.game().on_main_line())?;
    let number = model.position().moves().len();
    if let Some((loss, better)) = review.mistake(number) {
        let (board, player) =
            (model.game().board(), shorten(model.record.name(model.position().player_of_move(number)), 12));
        let played = board.move_name(model.position().moves()[number - 1]);
        return Some(format!(
            "{played} cut {player}'s odds by {}. Better: {} (press b).",
            percent(loss),
            board.move_name(better)
        ));
    }
    (model.game().at_end() && !review.turning_points().is_empty())
        .then(|| "Press v for the next turning point.".to_owned())
}

/// Draws the first player's chance move by move, and returns the rows used.
pub(super) fn graph(model: &Model, review: &Review, canvas: &mut Canvas) -> i32 {
    let (columns, total) = (canvas.width() as usize, review.position.moves().len() + 1);
    let shown = model.position().moves().len();
    let now = review.verdicts.get(shown).filter(|_| model.game().on_main_line());
    let chance = now.map(|verdict| percent(verdict.first_player_wins)).unwrap_or_default();
    let x = canvas.text(
        (0, 0),
        &(shorten(model.record.name(Player::First), columns as i32 - 13) + "'s odds"),
        QUIET,
    );
    canvas.text((x + 1, 0), &chance, PLAIN);
    let (turning_points, path) = (review.turning_points(), model.game().tree().path(model.game().end()));
    for column in 0..columns {
        let first = column * total / columns;
        let numbers = first..((column + 1) * total / columns).max(first + 1);
        let turning = turning_points.iter().copied().find(|number| numbers.contains(number));
        let number = turning.unwrap_or(numbers.end - 1);
        let (x, is_here) = (column as i32, numbers.contains(&shown) && now.is_some());
        let Some(verdict) = review.verdicts.get(number) else {
            canvas.text((x, GRAPH_ROWS + 1), "·", QUIET);
            continue;
        };
        let height = 1 + (verdict.first_player_wins * (8 * GRAPH_ROWS - 1) as f32).round() as i32;
        for row in 0..GRAPH_ROWS {
            let bar = BARS[(height - 8 * row).clamp(0, 8) as usize];
            canvas.glyph((x, GRAPH_ROWS - row), bar, if is_here { model.theme.accent() } else { QUIET });
        }
        // The line underneath is the progress bar while the review fills.
        let (mark, style) =
            if turning.is_some() { ("▲", model.theme.alert()) } else { ("─", model.theme.accent()) };
        canvas.text((x, GRAPH_ROWS + 1), mark, style);
        let node = number.checked_sub(1).map_or(NodeId::ROOT, |index| path[index]);
        canvas.button((x, 1), (1, GRAPH_ROWS + 1), Action::GoTo(node));
    }
    GRAPH_ROWS + 2
}
