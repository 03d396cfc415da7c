//! What is said at each stage of an exercise.

use super::exercise::{Exercise, Stage};
use super::sheet::Manner;
use crate::engine::coach::{Connection, Fault};
use crate::frontend::speech::Speech;
use crate::learning::page::Objective;
use crate::text;
use crate::y_core::{Move, Position};

const NOT_PROVEN: &str = "The engine judges this task; it is not proven.";

pub(super) fn words(exercise: &Exercise, manner: &Manner) -> Speech {
    let (position, page) = (&exercise.position, &exercise.sheet.page);
    let Some(question) = &page.task else { return Speech(String::new(), page.text.clone()) };
    let last = position.moves().last().map_or("", |&mv| position.board().move_name(mv));
    let tried = if position.moves().last() == Some(&Move::Swap) { "Swapping" } else { last };
    let is_judged = question.objective == Objective::JudgedMove;
    match &exercise.stage {
        Stage::ToMove if exercise.hint_steps > 0 => Speech(
            hint(exercise, manner),
            if exercise.has_begun() { String::new() } else { page.text.clone() },
        ),
        Stage::ToMove if exercise.has_begun() => {
            let aim = match question.objective {
                Objective::FinishedY => "Go on until your chain reaches all three sides.",
                _ => "Go on until the win is plain to see.",
            };
            Speech(format!("Right. {} tries {last}.", position.color_to_move().other()), aim.to_owned())
        }
        Stage::Showing | Stage::ToMove => {
            Speech(page.text.clone(), instructions(exercise, is_judged, manner))
        }
        Stage::Checking => Speech("Checking…".to_owned(), String::new()),
        Stage::Refuted { line, why } => {
            let verdict = if is_judged { "is much worse, by the engine" } else { "loses" };
            let reply = match line.first() {
                Some(Move::Swap) | None => "your opponent swaps".to_owned(),
                Some(&mv) => format!("{} plays {}", position.color_to_move(), position.board().move_name(mv)),
            };
            Speech(format!("{tried} {verdict}: {reply}."), why_refuted(exercise, line, why.as_ref()))
        }
        Stage::Declined(Some(remark)) => Speech(format!("{tried} is not it."), remark.clone()),
        Stage::Declined(None) => {
            let merit = if is_judged { "is playable" } else { "wins too" };
            Speech(format!("{tried} {merit}, but it is not what this task asks for."), page.text.clone())
        }
        Stage::Solved(links) => {
            let why = match &*question.afterword {
                "" => why_solved(position, question.objective, links),
                afterword => afterword.to_owned(),
            };
            Speech("Solved!".to_owned(), why)
        }
    }
}

fn instructions(exercise: &Exercise, is_judged: bool, manner: &Manner) -> String {
    let (position, place) = (&exercise.position, exercise.sheet.place);
    let color = position.color_to_move();
    let how = match place {
        _ if position.may_swap() => format!("place a white stone, or {} to swap", manner.swap),
        Some((0, _)) => format!("you are {color}: {}", manner.place),
        Some(_) => format!("you are {color}"),
        None => "on a first try, a wrong move, a hint or a skip counts as a miss".to_owned(),
    };
    format!("{} {}", text::sentence(how), if is_judged { NOT_PROVEN } else { "" }).trim_end().to_owned()
}

fn hint(exercise: &Exercise, manner: &Manner) -> String {
    match (exercise.hinted, exercise.hint_steps) {
        (None, _) => "Looking for a hint…".to_owned(),
        (Some(Move::Swap), 1) => "Hint: would you rather have that stone?".to_owned(),
        (Some(Move::Swap), _) => "Hint: swap.".to_owned(),
        (Some(_), 1) => format!("Hint: one of the marked cells. To learn which, {} again.", manner.hint),
        (Some(mv), _) => format!("Hint: {}.", exercise.position.board().move_name(mv)),
    }
}

fn why_refuted(exercise: &Exercise, line: &[Move], why: Option<&Fault>) -> String {
    match why {
        Some(fault) => fault.blame(&exercise.before_last_move()),
        None if line.len() > 1 => "The numbered moves show how it goes on.".to_owned(),
        None => String::new(),
    }
}

fn why_solved(position: &Position, objective: Objective, links: &[Connection]) -> String {
    match (position.winner(), links.first(), objective) {
        (Some(color), ..) => format!("{color} has joined all three sides."),
        (_, Some(link), _) if links.len() == 1 => {
            format!("{} needs only one more link for a Y, and it cannot be cut.", link.color)
        }
        (_, Some(link), _) => {
            format!("{} needs {} more links for a Y, and none can be cut.", link.color, links.len())
        }
        (.., Objective::ProvenMove) => "With best play, that wins against every defence.".to_owned(),
        _ => String::new(),
    }
}
