//! What the coach draws on the board.

use crate::drawing::{Mark, Notes, Rating};
use crate::engine::coach::{Explanation, Fact};
use crate::table::Table;
use crate::ui::widgets::coach_notes::{add_connection, add_region, ghosts, tie};
use crate::y_core::{Cell, Move, Position};

/// Figures that lie closer than this are not shaded as far apart as best and worst.
const LEAST_RANGE: f32 = 0.1;

/// The cells of a larger connection would cover the others, so they wait for the cursor.
const MOST_CELLS_IN_OVERVIEW: usize = 10;

/// One entry for each cell, shaded from the worst move to the best; or none at all.
pub fn shading(table: &Table) -> Vec<Option<Rating>> {
    let found = &table.advice().in_view;
    let Some(analysis) = found.analysis.as_ref().filter(|_| found.preview.is_none()) else {
        return Vec::new();
    };
    let is_flat = analysis.is_flat();
    let stones = || analysis.moves.iter().filter_map(|rated| Some((rated.mv.cell()?, rated)));
    let figures = || stones().map(|(_, rated)| rated.figure(is_flat));
    let best = figures().fold(0.0, f32::max);
    let range = (best - figures().fold(1.0, f32::min)).max(LEAST_RANGE);
    let mut ratings = vec![None; table.position().board().cell_count()];
    for (cell, rated) in stones() {
        let figure = rated.figure(is_flat);
        let (merit, proven) = (1.0 - (best - figure) / range, rated.wins.is_some() && !is_flat);
        ratings[cell.index()] = Some(Rating { win_rate: figure, merit, proven });
    }
    ratings
}

pub fn notes(table: &Table, cursor: Cell) -> Notes {
    let (found, position, mut notes) = (&table.advice().in_view, table.position(), Notes::default());
    if let Some(line) = &found.preview {
        return Notes { ghosts: ghosts(position, line), ..notes };
    }
    if let Some(explanation) = found.explanation.as_ref().filter(|_| table.advice().shows_links) {
        add_explanation(&mut notes, explanation, position, cursor);
    } else if let Some(fact) = fact_in_view(table) {
        add_fact(&mut notes, fact);
    }
    let is_wrong = table.advice().mistake_in_view(table.game()).is_some()
        || table.advice().fault_of_attempt(table.game()).is_some();
    let last = position.moves().last().and_then(|mv| mv.cell());
    notes.marks.extend(last.filter(|_| is_wrong).map(|cell| (cell, Mark::Wrong)));
    let best = table.advice().best_moves().and_then(|analysis| analysis.moves.first()?.mv.cell());
    notes.marks.extend(best.map(|cell| (cell, Mark::Best)));
    for (letter, mv, _) in table.advice().alternatives(table.game()) {
        notes.labels.extend(mv.cell().map(|cell| (cell, letter.to_string())));
    }
    notes
}

fn fact_in_view(table: &Table) -> Option<&Fact> {
    let found = &table.advice().in_view;
    let of_attempt = table
        .advice()
        .fault_of_attempt(table.game())
        .map(|fault| &fault.why)
        .or(found.attempt.as_ref().map(|it| &it.merit));
    found
        .hint
        .as_ref()
        .map(|hint| &hint.why)
        .or(of_attempt)
        .or(table.advice().mistake_in_view(table.game()).map(|mistake| &mistake.why))
}

/// Under the cursor, a chain shows all of its connections, and the others keep only their lines.
fn add_explanation(notes: &mut Notes, explanation: &Explanation, position: &Position, cursor: Cell) {
    let at_cursor = explanation.connections_at(position, cursor);
    for connection in explanation.main_connections(position) {
        if at_cursor.is_empty() && connection.needs.len() <= MOST_CELLS_IN_OVERVIEW {
            add_connection(notes, connection);
        } else {
            notes.ties.push(tie(connection));
        }
    }
    for connection in at_cursor {
        add_connection(notes, connection);
    }
    add_region(notes, explanation.must_play.as_deref().unwrap_or_default());
}

fn add_fact(notes: &mut Notes, fact: &Fact) {
    match fact {
        Fact::Finishes(cell) | Fact::Wins(Move::Place(cell)) => add_region(notes, &[*cell]),
        Fact::Threatened(cells) | Fact::MustPlay(cells) => add_region(notes, cells),
        Fact::FinishesWithTwo(pair) | Fact::ThreatenedWithTwo(pair) => add_region(notes, pair),
        Fact::Fatal(cells) => notes.marks.extend(cells.iter().map(|&cell| (cell, Mark::Wrong))),
        Fact::Answers { answer: cell, link, .. }
        | Fact::Connects { cell, link }
        | Fact::OpponentConnects { cell, link } => {
            add_connection(notes, link);
            add_region(notes, &[*cell]);
        }
        Fact::HalfBroken { other, link } => {
            notes.ties.push(tie(link));
            add_region(notes, &[*other]);
        }
        Fact::Wins(Move::Swap) | Fact::Opening { .. } | Fact::FirstStone { .. } => {}
        Fact::Measured { best: (mv, _), .. } => add_region(notes, &Vec::from_iter(mv.cell())),
    }
}
