//! What the coach says in the panel.

use crate::drawing::canvas::shorten;
use crate::engine::coach::{Explanation, Review, Standing};
use crate::engine::{Analysis, Hint, RatedMove};
use crate::text::{self, percent};
use crate::ui::screens::play::state::Play;
use crate::y_core::{Cell, Move, Player};

/// So many connections are listed: those of the chain under the cursor, or else the main ones.
const MOST_LISTED: usize = 3;

/// A headline, and the rest.
pub struct Words(pub String, pub String);

fn only(headline: &str) -> Option<Words> {
    Some(Words(headline.to_owned(), String::new()))
}

/// The latest wish is answered first.
pub fn words(play: &Play) -> Option<Words> {
    let (advice, found) = (&play.advice, &play.advice.in_view);
    if found.preview.is_some() {
        return only("A line of best play. Press f to play it as a variation.");
    }
    if found.wants_hint {
        return found
            .hint
            .as_ref()
            .map_or_else(|| only("Looking for a good move…"), |hint| of_hint(play, hint));
    }
    if advice.shows_connections {
        return found
            .explanation
            .as_ref()
            .map_or_else(|| only("Connections…"), |it| Some(of_connections(play, it)));
    }
    let of_shading = || match &found.analysis {
        Some(analysis) => of_shading(play, analysis),
        None => only("Shading is on; w turns it off.").filter(|_| advice.is_shading),
    };
    of_retry(play).or_else(|| of_review(play, advice.review_in_view(play.game())?)).or_else(of_shading)
}

fn name(play: &Play, player: Player) -> String {
    shorten(play.record.name(player), 14)
}

/// What the engine says of one move.
fn opinion(rated: &RatedMove, is_flat: bool) -> String {
    match rated.wins {
        _ if is_flat => format!("{} in practice", percent(rated.practical)),
        Some(true) => "proven win".to_owned(),
        Some(false) => "proven loss".to_owned(),
        None => percent(rated.win_rate),
    }
}

pub fn opinion_of_cell(play: &Play, cell: Cell) -> Option<String> {
    let analysis = play.advice.in_view.analysis.as_ref()?;
    let rated = analysis.moves.iter().find(|rated| rated.mv == Move::Place(cell))?;
    Some(opinion(rated, analysis.is_flat()))
}

/// Ends in a space, unless it is empty.
fn standing(play: &Play, analysis: &Analysis) -> String {
    let how = match analysis.standing() {
        // With perfect play the pie rule beats every opening, which helps nobody.
        _ if play.position().opens_under_pie_rule() => return String::new(),
        Standing::Open => return String::new(),
        Standing::ProvenWin => "has a proven win",
        Standing::Winning => "is winning",
        Standing::Losing => "is losing",
        Standing::ProvenLoss => "is lost against best play",
    };
    format!("{} {how}. ", name(play, play.position().player_to_move()))
}

fn of_hint(play: &Play, Hint { analysis, why }: &Hint) -> Option<Words> {
    let mv = match analysis.moves.first()?.mv {
        Move::Swap => "swap, with x",
        mv => play.game().board().move_name(mv),
    };
    let is_lost = analysis.standing().is_lost();
    let best_try = if is_lost && !play.position().opens_under_pie_rule() { ", the best try" } else { "" };
    Some(Words(format!("{}Hint: {mv}{best_try}.", standing(play, analysis)), why.as_advice(play.position())))
}

fn of_shading(play: &Play, analysis: &Analysis) -> Option<Words> {
    let (position, is_flat) = (play.position(), analysis.is_flat());
    let stone = analysis.moves.iter().find(|rated| rated.mv != Move::Swap)?;
    let best = format!("{}, {}", position.board().move_name(stone.mv), opinion(stone, is_flat));
    let headline = match analysis.moves.iter().position(|rated| rated.mv == Move::Swap) {
        _ if position.opens_under_pie_rule() => format!("Fairest: {best}."),
        Some(rank) => {
            let verdict = if rank == 0 { "Swap" } else { "Do not swap" };
            format!("{verdict} ({}). Best stone: {best}.", opinion(&analysis.moves[rank], is_flat))
        }
        None => format!("{}Best: {best}.", standing(play, analysis)),
    };
    let legend = match () {
        _ if position.opens_under_pie_rule() => "The nearer 50, the fairer.",
        _ if is_flat => "Figures are practical odds: the chance if both sides make human mistakes.",
        _ if analysis.moves.iter().any(|rated| rated.wins.is_some()) => "W marks a sure win, L a sure loss.",
        _ => "Figures are win rates.",
    };
    Some(Words(headline, legend.to_owned()))
}

fn of_connections(play: &Play, explanation: &Explanation) -> Words {
    let (position, board) = (play.position(), play.game().board());
    if let Some(reason) = position.why_no_connections() {
        return Words(reason.to_owned(), String::new());
    }
    let (mover, cursor) = (position.color_to_move(), play.board.cursor());
    let headline = match explanation.must_play.as_deref() {
        Some([]) => format!("{} has a forced win: every move loses.", mover.other()),
        Some([cell]) => format!("{mover} must play {}, or lose.", board.name(*cell)),
        Some(cells) => format!("{mover} must play in the {} marked cells, or lose.", cells.len()),
        None if explanation.connections.is_empty() => "No sure connection has been found.".to_owned(),
        None => "Dashed links cannot be cut, if their cells are defended.".to_owned(),
    };
    let is_on_a_stone = position.stone(cursor).is_some();
    let links = if is_on_a_stone {
        explanation.connections_at(position, cursor)
    } else {
        explanation.main_connections(position)
    };
    let mut listed = Vec::new();
    for link in links.into_iter().take(MOST_LISTED) {
        let means =
            link.name.map_or_else(|| format!("sure, within {} cells", link.needs.len()), str::to_owned);
        listed.push(format!("{} to {}: {means}", board.name(link.from), link.far_end(position)));
    }
    if listed.is_empty() && is_on_a_stone {
        listed.push("No sure link was found for this chain.".to_owned());
    }
    Words(headline, listed.join("\n"))
}

fn of_retry(play: &Play) -> Option<Words> {
    let (retry, review, game) = (play.advice.retry?, play.advice.review.as_ref()?, play.game());
    let before = review.end.after_first(retry.number - 1);
    if !retry.is_attempt_in_view(game) {
        let played = game.board().move_name(review.judgement(retry.number)?.played.mv);
        return only(&format!("Find a better move than {played} for {}.", before.color_to_move()));
    }
    let Some(attempt) = &play.advice.in_view.attempt else { return only("Checking that move…") };
    let tried = game.board().move_name(*game.position().moves().last()?);
    Some(match play.fault_of_attempt() {
        Some(fault) => Words(format!("{tried} does not work."), fault.why.as_criticism(&before)),
        None if attempt.is_still_lost && !before.opens_under_pie_rule() => Words(
            format!("{tried} is a good try, though best play still beats it."),
            attempt.merit.as_advice(&before),
        ),
        None => Words(format!("{tried} works."), attempt.merit.as_advice(&before)),
    })
}

fn of_review(play: &Play, review: &Review) -> Option<Words> {
    let number = play.position().moves().len();
    if let Some((judgement, mistake)) = review.judgement(number).zip(play.mistake_in_view()) {
        let played = play.game().board().move_name(judgement.played.mv);
        let lessons = play.lessons();
        let lesson = lessons.iter().position(|&lesson| lesson == number);
        let lesson = lesson.map(|at| format!("Lesson {} of {}: ", at + 1, lessons.len())).unwrap_or_default();
        return Some(Words(
            format!("{lesson}{played} was {}.", mistake.grade.with_article()),
            review.why(number)?,
        ));
    }
    if !play.game().at_end() {
        return Some(Words(String::new(), review.opening().filter(|_| (1..=2).contains(&number))?));
    }
    let headline = match (review.moves_left(), play.lessons().len()) {
        (0, 0) => "No mistake to learn from.".to_owned(),
        (0, count) => format!("Press v for {}.", text::count(count, "lesson")),
        (left, _) => format!("Reviewing: {left} to go."),
    };
    let tallies = Player::BOTH.map(|player| format!("{}: {}.", name(play, player), review.tally(player)));
    Some(Words(headline, tallies.into_iter().chain(review.opening()).collect::<Vec<_>>().join("\n")))
}
