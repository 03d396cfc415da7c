//! Lessons, puzzles and terms for a learner who does not see the board.

use super::board_words;
use crate::engine::coach::Motif;
use crate::frontend::progress_words;
use crate::frontend::speech::Speech;
use crate::frontend::tutor::{Exercise, Stage, Tutor};
use crate::learning::course::lessons;
use crate::learning::glossary::Term;
use crate::learning::page::Figure;
use crate::learning::progress::History;
use crate::text;
use crate::y_core::{Cell, Color, Game, Position};

pub fn course(history: &History, offered: usize) -> String {
    let mut lines = vec![format!("The course: {}.", progress_words::lessons_done(history))];
    for (number, lesson) in (1..).zip(lessons()) {
        lines.push(format!(
            "{number}. {}{}.",
            lesson.title,
            if history.has_done(lesson.id) { ", done" } else { "" }
        ));
    }
    lines.push(format!("Type a lesson's number, or press Enter for lesson {}.", offered + 1));
    lines.join("\n")
}

pub fn progress(name: &str, history: &History) -> String {
    let mut lines = vec![
        format!("This is the progress of {name}."),
        format!("Lessons: {}.", progress_words::lessons_done(history)),
        format!("Puzzles: {}.", progress_words::puzzles(history)),
        format!("Level: {}.", progress_words::level(history)),
        format!("Ideas: {}.", progress_words::ideas(history)),
    ];
    for (idea, count, lesson) in progress_words::weaknesses(history) {
        lines.push(format!("{}: {}. Type learn {}.", idea.maxim(), text::count(count, "time"), lesson + 1));
    }
    lines.join("\n")
}

pub fn themes() -> String {
    format!(
        "Type puzzles and a theme to practise it. The themes are {}.",
        text::listed(&Motif::ALL.map(Motif::name), "and")
    )
}

pub fn terms(terms: &[&Term]) -> String {
    let titles = Vec::from_iter(terms.iter().map(|term| term.title));
    format!("Type glossary and a term for its meaning: {}.", text::listed(&titles, "or"))
}

pub fn term(term: &Term) -> String {
    let page = &term.page;
    let lesson = term.taught_at().map(|(lesson, _)| format!("Type learn {} for its lesson.", lesson + 1));
    let example = format!("The example: {}", whole_position(&page.position));
    let meaning = format!("{}. {}", term.title, page.text);
    lines([meaning, example, figure(&page.figure(), &page.position), lesson.unwrap_or_default()])
}

/// The sheet's title and its stones. Where it goes on from an `earlier` position, only the new stones are told.
pub fn heading(exercise: &Exercise, earlier: Option<&Position>) -> String {
    let (sheet, position) = (&exercise.sheet, &exercise.position);
    let stones =
        earlier.and_then(|earlier| new_stones(earlier, position)).unwrap_or_else(|| whole_position(position));
    lines([format!("{}. {}.", sheet.title, sheet.subtitle), stones])
}

pub fn state(tutor: &Tutor, exercise: &Exercise) -> String {
    let Speech(headline, rest) = tutor.speech().unwrap_or_default();
    let next = match exercise.stage {
        Stage::Solved(_) if tutor.is_setting_puzzles() => {
            "Press Enter for the next puzzle. Type again to try this one once more, or study to open it as a game."
        }
        Stage::Showing | Stage::Solved(_) => "Press Enter to go on.",
        Stage::Refuted { .. } | Stage::Declined(_) => "Type another move in its place, or hint.",
        Stage::ToMove | Stage::Checking => "",
    };
    // The headline has named the wrong move already.
    let mut drawn = exercise.figure();
    drawn.wrong.retain(|_| !exercise.stage.is_wrong());
    lines([headline, rest.replace("\n\n", "\n"), figure(&drawn, &exercise.position), next.to_owned()])
}

fn lines(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
}

fn names(position: &Position, cells: impl IntoIterator<Item = Cell>) -> String {
    text::listed(&Vec::from_iter(cells.into_iter().map(|cell| position.board().name(cell))), "and")
}

fn whole_position(position: &Position) -> String {
    let stones = board_words::answer("stones", "", position).unwrap_or_default().replace('\n', " ");
    let last =
        position.moves().last().map(|&mv| format!(" The last move was {}.", position.board().move_name(mv)));
    format!("{}. {stones}{}", Game::new(position.clone()).board_title(), last.unwrap_or_default())
}

/// None unless the position is the earlier one with more stones, or the same.
fn new_stones(earlier: &Position, position: &Position) -> Option<String> {
    let cells = position.board().cells();
    let is_kept = |cell| earlier.stone(cell).is_none_or(|color| position.stone(cell) == Some(color));
    if earlier.board() != position.board() || !cells.clone().all(is_kept) {
        return None;
    }
    if let Some(moves) = position.moves().strip_prefix(earlier.moves())
        && position.after_first(earlier.moves().len()) == *earlier
    {
        let stones = earlier.stones_of_line(moves).into_iter();
        let told = stones.map(|(cell, color)| format!("{color} plays {}.", position.board().name(cell)));
        return Some(Vec::from_iter(told).join(" "));
    }
    let of_color = |color| {
        let is_new = |&cell: &Cell| earlier.stone(cell).is_none() && position.stone(cell) == Some(color);
        let new = Vec::from_iter(cells.clone().filter(is_new));
        (!new.is_empty()).then(|| format!("{color} now has {}.", names(position, new)))
    };
    Some(Vec::from_iter(Color::BOTH.into_iter().filter_map(of_color)).join(" "))
}

fn figure(Figure { picture, right, wrong }: &Figure, position: &Position) -> String {
    let mut parts = Vec::new();
    for (lead, cells) in [("Marked", &picture.cells), ("Starred", right), ("Crossed out", wrong)] {
        parts.extend(
            (!cells.is_empty()).then(|| format!("{lead}: {}.", names(position, cells.iter().copied()))),
        );
    }
    for link in &picture.links {
        let (from, needs) = (position.board().name(link.from), names(position, link.needs.iter().copied()));
        // It is not called sure, because a reason may show a link that was missed or has been cut.
        parts.push(format!("{}'s link from {from} to {} uses {needs}.", link.color, link.far_end(position)));
    }
    let moves = picture.line.iter().map(|&(cell, color)| format!("{color} {}", position.board().name(cell)));
    let moves = Vec::from_iter(moves);
    parts.extend((moves.len() > 1).then(|| format!("The numbered moves: {}.", moves.join(", "))));
    lines(parts)
}
