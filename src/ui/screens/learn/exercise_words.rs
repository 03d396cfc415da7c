//! What the panel says at each stage of an exercise.

use super::exercise::{Exercise, Stage};
use crate::engine::coach::Connection;
use crate::learning::course::Objective;
use crate::text;
use crate::y_core::{Move, Position};

/// A headline, and the rest.
pub fn words(exercise: &Exercise, afterword: &str) -> (String, String) {
    let (position, problem) = (&exercise.position, &exercise.problem);
    let name = |mv: Option<&Move>| mv.map_or("", |&mv| position.board().move_name(mv));
    let last = name(position.moves().last());
    match &exercise.stage {
        Stage::ToMove if exercise.hint_steps > 0 => (hint(exercise), problem.teaching.to_owned()),
        Stage::ToMove if exercise.has_begun() => {
            let opponent = position.color_to_move().other();
            (format!("Right. {opponent} tries {last}. Go on."), problem.teaching.to_owned())
        }
        Stage::ToMove => (problem.prompt.clone(), problem.teaching.to_owned()),
        Stage::Checking => ("Checking…".to_owned(), problem.teaching.to_owned()),
        Stage::Refuted { line, .. } if line.first() == Some(&Move::Swap) => (
            format!("{last} is too strong."),
            "Your opponent swaps, takes that stone, and wins with it.".to_owned(),
        ),
        Stage::Refuted { line, why } => {
            let (opponent, reply) = (position.color_to_move(), name(line.first()));
            let mistake = if position.moves().last() == Some(&Move::Swap) { "Swapping" } else { last };
            let before = position.after_first(position.moves().len() - 1);
            let why = match why {
                Some(fault) => fault.blame(&before),
                None if line.len() > 1 => format!("The numbers show how {opponent} goes on from there."),
                None => String::new(),
            };
            (format!("{mistake} loses: {opponent} plays {reply}."), why)
        }
        Stage::Solved(links) => {
            let why = why_solved(position, problem.goal, links);
            ("Solved!".to_owned(), [&*why, afterword].join("\n\n").trim().to_owned())
        }
    }
}

fn hint(exercise: &Exercise) -> String {
    match (exercise.hinted, exercise.hint_steps) {
        (None, _) => "Looking for a hint…".to_owned(),
        (Some(Move::Swap), 1) => "Hint: would you rather have that stone?".to_owned(),
        (Some(Move::Swap), _) => "Hint: swap, with x.".to_owned(),
        (Some(_), 1) => "Hint: one of the marked cells. Tab again tells which.".to_owned(),
        (Some(mv), _) => format!("Hint: {}.", exercise.position.board().move_name(mv)),
    }
}

fn why_solved(position: &Position, goal: Objective, links: &[Connection]) -> String {
    match (position.winner(), links.first(), goal) {
        (Some(color), ..) => format!("{color} has joined all three sides."),
        (_, Some(link), _) => {
            let ending = if links.len() == 1 { "which cannot be cut" } else { "and none can be cut" };
            format!("{} reaches all three sides by {}, {ending}.", link.color, means(links))
        }
        (.., Objective::FairOpening) => "That stone is too weak to be worth swapping.".to_owned(),
        _ => "With best play, that wins against every defence.".to_owned(),
    }
}

/// `2 bridges and 1 ziggurat`.
fn means(links: &[Connection]) -> String {
    let noun = |link: &Connection| match link.name {
        Some("bridge") => "bridge",
        Some("ziggurat") => "ziggurat",
        Some(_) => "edge template",
        None => "two-way link",
    };
    let mut nouns: Vec<&str> = links.iter().map(noun).collect();
    nouns.sort_unstable();
    let counted: Vec<String> =
        nouns.chunk_by(|a, b| a == b).map(|same| text::count(same.len(), same[0])).collect();
    text::listed(&counted, "and")
}
