//! The checks that the solver makes. An error says what was found in place of what the page says.

use game_of_y::engine::{Budget, Engine, Goal};
use game_of_y::internals::course::{Claim, Objective, Question};
use game_of_y::y_core::{Move, Position};

/// The most for one proof, which is a few minutes' work.
pub fn budget() -> Budget {
    Budget::unlimited().with_simulations(500_000)
}

pub fn names(position: &Position, moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(|&mv| position.board().move_name(mv))).join(" ")
}

pub fn check_task(position: &Position, task: &Question, budget: &Budget) -> Result<(), String> {
    if task.objective != Objective::Pick {
        return only_these_win(position, [&task.answers[..], &task.beside_the_point].concat(), budget);
    }
    // The engine has no say in such a task, so the page must have words for every move.
    let has_words = |mv: &Move| task.answers.contains(mv) || task.remark_on(*mv).is_some();
    position.legal_moves().iter().all(has_words).then_some(()).ok_or("a move has no remark".to_owned())
}

pub fn check_claim(position: &Position, claim: &Claim, budget: &Budget) -> Result<(), String> {
    match claim {
        Claim::Proven(color) | Claim::Favoured(color) => {
            let is_right = mover_wins(position, budget)? == (position.color_to_move() == *color);
            is_right.then_some(()).ok_or(format!("{color} loses"))
        }
        Claim::OnlyWins(moves) => only_these_win(position, moves.clone(), budget),
        Claim::Wins(moves) => moves.iter().try_for_each(|&mv| has_result(position, mv, true, budget)),
        Claim::Loses(moves) => moves.iter().try_for_each(|&mv| has_result(position, mv, false, budget)),
    }
}

fn mover_wins(position: &Position, budget: &Budget) -> Result<bool, String> {
    Engine::new(1).solve(position, Goal::OneWin, budget).to_move_wins.ok_or("no proof was found".to_owned())
}

fn has_result(position: &Position, mv: Move, wins: bool, budget: &Budget) -> Result<(), String> {
    let mut after = position.clone();
    after.play(mv).map_err(|cause| cause.to_string())?;
    let is_right = mover_wins(&after, budget)? != wins;
    is_right.then_some(()).ok_or(format!(
        "{} {}",
        names(position, &[mv]),
        if wins { "loses" } else { "wins" }
    ))
}

fn only_these_win(position: &Position, mut moves: Vec<Move>, budget: &Budget) -> Result<(), String> {
    let solution = Engine::new(1).solve(position, Goal::EveryWin, budget);
    moves.sort_unstable();
    match solution.complete {
        true if solution.winning == moves => Ok(()),
        true => Err(format!("the winning moves are {}", names(position, &solution.winning))),
        false => Err(format!("the proof is open; so far {} win", names(position, &solution.winning))),
    }
}
