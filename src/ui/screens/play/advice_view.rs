//! The engine's advice on the screen: shading, words, and the graph of a review.

use super::action::Action;
use super::advice::Advice;
use super::review::Review;
use super::state::Play;
use crate::drawing::Rating;
use crate::drawing::canvas::shorten;
use crate::drawing::theme::{PLAIN, QUIET, Theme};
use crate::engine::Candidate;
use crate::ui::widgets::surface::Surface;
use crate::y_core::{Cell, Move, NodeId, Player, Position};

const GRAPH_ROWS: i32 = 3;
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

fn percent(rate: f32) -> String {
    format!("{:.0}%", 100.0 * rate)
}

/// One entry for each cell.
pub fn shading(advice: &Advice, position: &Position) -> Vec<Option<Rating>> {
    let mut ratings = vec![None; position.board().cell_count()];
    let best_rate = advice.ratings().iter().filter_map(|candidate| candidate.win_rate).fold(0.01, f32::max);
    for candidate in advice.ratings() {
        if let (Some(cell), Some(win_rate)) = (candidate.mv.cell(), candidate.win_rate) {
            // Under the pie rule no opening is over 50%, so each is shaded against the fairest.
            let merit =
                if position.opens_under_pie_rule() { (win_rate / best_rate).powi(2) } else { win_rate };
            ratings[cell.index()] = Some(Rating { win_rate, merit, proven: candidate.proof.is_some() });
        }
    }
    ratings
}

/// What the engine says of one move.
fn opinion(candidate: &Candidate) -> Option<String> {
    match candidate.proof {
        Some(true) => Some("proven win".to_owned()),
        Some(false) => Some("proven loss".to_owned()),
        None => candidate.win_rate.map(percent),
    }
}

pub fn opinion_of_cell(advice: &Advice, cell: Cell) -> Option<String> {
    advice.ratings().iter().find(|candidate| candidate.mv == Move::Place(cell)).and_then(opinion)
}

pub fn words(play: &Play) -> Option<String> {
    match play.advice.hint().map(|hint| hint.answer) {
        Some(None) => Some("Looking for a good move…".to_owned()),
        Some(Some(Move::Swap)) => Some("Hint: swap, with x.".to_owned()),
        Some(Some(Move::Place(cell))) => Some(format!("Hint: {}.", play.game().board().name(cell))),
        None => review_words(play).or_else(|| shading_words(&play.advice, play.position())),
    }
}

fn shading_words(advice: &Advice, position: &Position) -> Option<String> {
    let ratings = advice.ratings();
    let Some(stone) = ratings.iter().find(|candidate| candidate.mv != Move::Swap) else {
        return advice.is_shading().then(|| "Shading is on; w turns it off.".to_owned());
    };
    let best = format!("{}, {}", position.board().move_name(stone.mv), opinion(stone)?);
    Some(match ratings.iter().position(|candidate| candidate.mv == Move::Swap) {
        _ if position.opens_under_pie_rule() => {
            format!("Your chance if the opponent chooses well: the nearer 50, the fairer. Fairest: {best}.")
        }
        Some(rank) => {
            let verdict = if rank == 0 { "Swap" } else { "Do not swap" };
            format!("{verdict} ({}). Best stone: {best}.", opinion(&ratings[rank])?)
        }
        None if ratings.iter().any(|candidate| candidate.proof.is_some()) => {
            format!("Best: {best}. W marks a sure win, L a sure loss.")
        }
        None => format!("Best: {best}."),
    })
}

fn review_words(play: &Play) -> Option<String> {
    let (game, position) = (play.game(), play.position());
    let review = play.advice.review_in_view(game)?;
    let number = position.moves().len();
    if let Some(mistake) = review.mistake(number) {
        let player = shorten(play.record.name(position.player_of_move(number)), 12);
        let [played, better] =
            [position.moves()[number - 1], mistake.better].map(|mv| game.board().move_name(mv));
        return Some(format!(
            "{played} cut {player}'s odds by {}. Better: {better} (press b).",
            percent(mistake.loss)
        ));
    }
    (game.at_end() && !review.turning_points().is_empty())
        .then(|| "Press v for the next turning point.".to_owned())
}

/// Draws the first player's chance move by move, and returns the rows used.
pub fn graph(play: &Play, review: &Review, surface: &mut Surface<Action>, theme: Theme) -> i32 {
    let (columns, total) = (surface.width() as usize, review.position.moves().len() + 1);
    let shown = play.position().moves().len();
    let now = review.verdicts.get(shown);
    let title = shorten(play.record.name(Player::First), columns as i32 - 13) + "'s odds";
    let x = surface.text((0, 0), &title, QUIET);
    surface.text(
        (x + 1, 0),
        &now.map(|verdict| percent(verdict.first_player_wins)).unwrap_or_default(),
        PLAIN,
    );

    let (turning_points, path) = (review.turning_points(), play.game().tree().path(play.game().end()));
    for column in 0..columns {
        // In a long game a column stands for several moves, and shows a turning point if it has one.
        let first = column * total / columns;
        let numbers = first..((column + 1) * total / columns).max(first + 1);
        let turning = turning_points.iter().copied().find(|number| numbers.contains(number));
        let number = turning.unwrap_or(numbers.end - 1);
        let (x, is_here) = (column as i32, numbers.contains(&shown) && now.is_some());
        let Some(verdict) = review.verdicts.get(number) else {
            surface.text((x, GRAPH_ROWS + 1), "·", QUIET);
            continue;
        };
        let eighths = 1 + (verdict.first_player_wins * (8 * GRAPH_ROWS - 1) as f32).round() as i32;
        for row in 0..GRAPH_ROWS {
            let bar = BARS[(eighths - 8 * row).clamp(0, 8) as usize];
            surface.glyph((x, GRAPH_ROWS - row), bar, if is_here { theme.accent() } else { QUIET });
        }
        // The line underneath is the progress bar while the review fills.
        let (mark, style) = if turning.is_some() { ("▲", theme.alert()) } else { ("─", theme.accent()) };
        surface.text((x, GRAPH_ROWS + 1), mark, style);
        let node = number.checked_sub(1).map_or(NodeId::ROOT, |index| path[index]);
        surface.button((x, 1), (1, GRAPH_ROWS + 1), Action::GoTo(node));
    }
    GRAPH_ROWS + 2
}
