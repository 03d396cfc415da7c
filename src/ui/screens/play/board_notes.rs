//! What the coach and the players draw on the board.

use crate::drawing::{Mark, Notes, Rating};
use crate::engine::coach::{Explanation, Fact, Mistake};
use crate::frontend::coach_words::LISTED_CONNECTIONS;
use crate::table::Table;
use crate::ui::widgets::coach_notes::{add_connections, add_picture, add_region, tie};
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
    let (advice, position, mut notes) = (table.advice(), table.position(), Notes::default());
    let found = &advice.in_view;
    if let Some(line) = &found.preview {
        return Notes { ghosts: position.stones_of_line(line), ..notes };
    }
    if let Some(explanation) = found.explanation.as_ref().filter(|_| advice.shows_links) {
        add_explanation(&mut notes, explanation, position, cursor);
    } else if let Some(hint) = &found.hint {
        add_fact(&mut notes, &hint.why);
    } else {
        add_review(&mut notes, table);
    }
    add_move(
        &mut notes,
        advice.best_moves().and_then(|analysis| analysis.moves.first()).map(|it| it.mv),
        Mark::Best,
    );
    let Notes { labels, symbols, .. } = Notes::of_markup(table.game().markup());
    // Letters for the variations would be taken for the player's own.
    if labels.is_empty() {
        for (letter, mv, _) in advice.alternatives(table.game()) {
            notes.labels.extend(mv.cell().map(|cell| (cell, letter.to_string())));
        }
    }
    notes.labels.extend(labels);
    notes.symbols = symbols;
    notes
}

fn add_move(notes: &mut Notes, mv: Option<Move>, mark: Mark) {
    notes.marks.extend(mv.and_then(Move::cell).map(|cell| (cell, mark)));
}

/// The better move stays hidden until a question has been answered.
fn add_review(notes: &mut Notes, table: &Table) {
    let (advice, game) = (table.advice(), table.game());
    if let Some(Mistake { why, .. }) = advice.answer_in_view(game) {
        add_picture(notes, why.reason.picture());
        add_move(notes, Some(why.played), Mark::Wrong);
        add_move(notes, Some(why.better), Mark::Best);
    } else if let Some(Mistake { why, .. }) = advice.fault_of_attempt(game) {
        add_picture(notes, why.reason.picture_of_blame());
        add_move(notes, Some(why.played), Mark::Wrong);
    } else if let Some(attempt) = &advice.in_view.attempt {
        add_fact(notes, &attempt.merit);
    } else {
        add_move(notes, advice.question_in_view(game).map(|mistake| mistake.why.played), Mark::Wrong);
    }
}

/// Under the cursor, a chain shows all of its connections, and the others keep only their lines.
fn add_explanation(notes: &mut Notes, explanation: &Explanation, position: &Position, cursor: Cell) {
    let mut shaded = explanation.connections_at(position, cursor);
    let is_overview = shaded.is_empty();
    for (at, connection) in explanation.main_connections(position).into_iter().enumerate() {
        // Whatever the panel names is drawn, however large.
        if is_overview && (at < LISTED_CONNECTIONS || connection.needs.len() <= MOST_CELLS_IN_OVERVIEW) {
            shaded.push(connection);
        } else {
            notes.ties.push(tie(connection));
        }
    }
    add_connections(notes, shaded);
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
            add_connections(notes, [link]);
            add_region(notes, &[*cell]);
        }
        Fact::Wins(Move::Swap) | Fact::Opening { .. } | Fact::FirstStone { .. } => {}
        Fact::Measured { best: (mv, _), .. } => add_region(notes, &Vec::from_iter(mv.cell())),
    }
}
