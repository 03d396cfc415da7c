//! What the coach says.

use super::line::Verb;
use super::review_words;
use super::speech::{Speech, name, only};
use super::words::Words;
use crate::engine::coach::{Explanation, Standing};
use crate::engine::{Analysis, Hint, RatedMove};
use crate::table::Table;
use crate::text::{self, percent};
use crate::y_core::{Cell, Move, Position};

/// So many connections are listed: those of the chain under the cursor, or else the main ones.
pub const LISTED_CONNECTIONS: usize = 3;

/// The latest wish is answered first.
pub fn speech(words: &Words, cursor: Option<Cell>) -> Option<Speech> {
    let (table, advice) = (words.table, words.table.advice());
    let found = &advice.in_view;
    if found.preview.is_some() {
        return only(&format!(
            "A line of best play. {}",
            words.offer(Verb::Follow, "to play it as a variation")
        ));
    }
    if found.wants_hint {
        return found
            .hint
            .as_ref()
            .map_or_else(|| only("Looking for a good move…"), |hint| of_hint(words, hint));
    }
    if advice.shows_links {
        let explain = |explanation| Some(of_connections(table, explanation, cursor));
        return found.explanation.as_ref().map_or_else(|| only("Connections…"), explain);
    }
    let of_odds = || match &found.analysis {
        Some(analysis) => of_odds(table, analysis),
        None if advice.shows_odds => {
            only(&format!("Odds are on. {}", words.offer(Verb::Odds, "to turn them off")))
        }
        None => None,
    };
    review_words::speech(words).or_else(of_odds)
}

/// All the coach's words that are in sight, with those over its figures, for the glossary.
pub fn in_sight(words: &Words, cursor: Option<Cell>) -> String {
    let advice = words.table.advice();
    let lines = advice.best_moves().map_or("", |_| "win rate, practical odds, engine's line");
    let marks = advice.review.as_ref().map_or("", |_| "win rate, practical odds, blunder");
    format!("{} {lines} {marks}", speech(words, cursor).unwrap_or_default().in_one())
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

pub fn opinion_of_cell(table: &Table, cell: Cell) -> Option<String> {
    let analysis = table.advice().in_view.analysis.as_ref()?;
    let rated = analysis.moves.iter().find(|rated| rated.mv == Move::Place(cell))?;
    Some(opinion(rated, analysis.is_flat()))
}

/// Ends in a space, unless it is empty.
fn standing(table: &Table, analysis: &Analysis) -> String {
    let how = match analysis.standing() {
        // With perfect play the pie rule beats every opening, which helps nobody.
        _ if table.position().opens_under_pie_rule() => return String::new(),
        Standing::Open => return String::new(),
        Standing::ProvenWin => "has a proven win",
        Standing::Winning => "is winning",
        Standing::Losing => "is losing",
        Standing::ProvenLoss => "is lost against best play",
    };
    format!("{} {how}. ", name(table, table.position().player_to_move()))
}

fn of_hint(words: &Words, Hint { analysis, why }: &Hint) -> Option<Speech> {
    let table = words.table;
    let mv = match analysis.moves.first()?.mv {
        Move::Swap => &format!("swap ({})", words.how(Verb::Swap)),
        mv => table.game().board().move_name(mv),
    };
    let is_lost = analysis.standing().is_lost();
    let best_try = if is_lost && !table.position().opens_under_pie_rule() { ", the best try" } else { "" };
    Some(Speech(
        format!("{}Hint: {mv}{best_try}.", standing(table, analysis)),
        why.as_advice(table.position()),
    ))
}

pub fn of_odds(table: &Table, analysis: &Analysis) -> Option<Speech> {
    let (position, is_flat) = (table.position(), analysis.is_flat());
    let stone = analysis.moves.iter().find(|rated| rated.mv != Move::Swap)?;
    let best = format!("{}, {}", position.board().move_name(stone.mv), opinion(stone, is_flat));
    let headline = match analysis.moves.iter().position(|rated| rated.mv == Move::Swap) {
        _ if position.opens_under_pie_rule() => format!("Fairest: {best}."),
        Some(rank) => {
            let verdict = if rank == 0 { "Swap" } else { "Do not swap" };
            format!("{verdict} ({}). Best stone: {best}.", opinion(&analysis.moves[rank], is_flat))
        }
        None => format!("{}Best: {best}.", standing(table, analysis)),
    };
    let legend = match () {
        _ if position.opens_under_pie_rule() => "The nearer 50, the fairer.",
        _ if is_flat => "Figures are practical odds: the chance if both sides make human mistakes.",
        _ if analysis.moves.iter().any(|rated| rated.wins.is_some()) => "W marks a sure win, L a sure loss.",
        _ => "Figures are win rates.",
    };
    Some(Speech(headline, legend.to_owned()))
}

fn of_connections(table: &Table, explanation: &Explanation, cursor: Option<Cell>) -> Speech {
    let (position, board) = (table.position(), table.game().board());
    if let Some(reason) = position.why_no_connections() {
        return Speech(reason.to_owned(), String::new());
    }
    let mover = position.color_to_move();
    let headline = match explanation.must_play.as_deref() {
        Some([]) => format!("{} has a forced win: every move loses.", mover.other()),
        Some([cell]) => format!("{mover} must play {}, or lose.", board.name(*cell)),
        Some(cells) => format!("{mover} must play in the {} marked cells, or lose.", cells.len()),
        None if explanation.connections.is_empty() => "No sure connection has been found.".to_owned(),
        None => "Dashed links cannot be cut, if their cells are defended.".to_owned(),
    };
    let stone = cursor.filter(|&cell| position.stone(cell).is_some());
    let links = match stone {
        Some(stone) => explanation.connections_at(position, stone),
        None => explanation.main_connections(position),
    };
    let mut listed = Vec::new();
    for link in links.into_iter().take(LISTED_CONNECTIONS) {
        let means =
            link.name.map_or_else(|| format!("sure, within {} cells", link.needs.len()), str::to_owned);
        listed.push(format!("{} to {}: {means}", link.near_end(position), link.far_end(position)));
    }
    if listed.is_empty() && stone.is_some() {
        listed.push("No sure link was found for this chain.".to_owned());
    }
    Speech(headline, listed.join("\n"))
}

/// The main connections with all of their cells, for a reader who has no picture.
pub fn explanation_in_full(explanation: &Explanation, position: &Position) -> String {
    let (board, mover, mut out) = (position.board(), position.color_to_move(), String::new());
    let names = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| board.name(cell)));
    for link in explanation.main_connections(position) {
        let (from, to, needs) =
            (link.near_end(position), link.far_end(position), names(&link.needs).join(" "));
        let name = link.name.map(|name| format!(" ({name})")).unwrap_or_default();
        out += &format!("{}: {from} to {to}{name}, needing {needs}\n", link.color);
    }
    if out.is_empty() {
        out += position.why_no_connections().unwrap_or("No simple connection is sure.");
        out += "\n";
    }
    out + &match explanation.must_play.as_deref() {
        None => String::new(),
        Some([]) => format!("{} has a forced win: every move loses.\n", mover.other()),
        Some(cells) => {
            format!("{mover} must play {}: every other move loses.\n", text::listed(&names(cells), "or"))
        }
    }
}
