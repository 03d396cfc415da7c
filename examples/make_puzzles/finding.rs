//! Finds the puzzles in a game, and rates them.

use anyhow::{Context, Result};
use game_of_y::engine::{Budget, Engine, Goal, Level};
use game_of_y::internals::Limits;
use game_of_y::internals::coach::{Defence, Motif, defend, winning_move};
use game_of_y::y_core::{Board, Move, Position};

/// A position that takes the solver more than so many others is too deep for a person as well.
const SOLVER_POSITIONS: u64 = 300;
/// With fewer stones there is no shape to see, and only deep reading helps.
const FEWEST_STONES: usize = 8;
/// A longer solution, in moves of both sides, is a whole game and not a puzzle.
const LONGEST_SOLUTION: usize = 15;
/// The levels that try a puzzle, and how often each does. None above 4 does, since those hardly ever miss.
const TRIES: [(u64, u64); 4] = [(1, 4), (2, 4), (3, 4), (4, 8)];

pub struct Puzzle {
    pub position: Position,
    pub solution: Vec<Move>,
    pub rating: u32,
    pub themes: Vec<Motif>,
}

/// Two fallible players of one level make the mistakes that puzzles come from.
pub fn self_play(board: &Board, seed: u64) -> Result<Position> {
    let level = Level::new(2 + seed % 3).context("no such level")?;
    let (mut position, mut engine) = (Position::new(board.clone(), true), Engine::new(seed));
    while let Some(mv) = engine.choose(&position, level, &Budget::unlimited().with_simulations(60)) {
        position.play(mv)?;
    }
    Ok(position)
}

/// The positions of a game that have exactly one winning move, with that move, the latest first.
pub fn only_wins(mut position: Position) -> Vec<(Position, Move)> {
    let (mut engine, budget) = (Engine::new(1), Budget::unlimited().with_simulations(SOLVER_POSITIONS));
    let mut found = Vec::new();
    while position.undo().is_some() && position.moves().len() > FEWEST_STONES {
        let solution = engine.solve(&position, Goal::EveryWin, &budget);
        match solution.winning[..] {
            [answer] if solution.complete => found.push((position.clone(), answer)),
            // Where many moves win, proving them all is long and tells nothing.
            [] | [_] if !solution.complete => break,
            _ => {}
        }
    }
    found
}

/// None if the answer is forced, takes too long, or shows no idea.
pub fn puzzle(position: Position, answer: Move) -> Result<Option<Puzzle>> {
    if is_forced(&position, answer) {
        return Ok(None);
    }
    let Some(solution) = solve(&position, answer)? else { return Ok(None) };
    let themes = Vec::from_iter(Motif::found_in(&position, &solution).into_iter().map(|(motif, _)| motif));
    // That the answer is a pentagon does not tell anybody why it wins.
    let has_an_idea = themes.iter().any(|&motif| motif != Motif::Pentagon);
    Ok(has_an_idea.then(|| Puzzle { rating: rating(&position, &solution), position, solution, themes }))
}

/// Whether the answer wins at once, or blocks a win in one. Nobody needs a puzzle for that.
fn is_forced(position: &Position, answer: Move) -> bool {
    let other = position.legal_moves().into_iter().find(|&other| other != answer);
    let wins = |moves: &[Move]| {
        let mut end = position.clone();
        moves.iter().all(|&mv| end.play(mv).is_ok()) && end.winner().is_some()
    };
    wins(&[answer]) || other.is_none_or(|other| wins(&[other, answer]))
}

/// The line against the most stubborn defence, until the win is plain.
fn solve(start: &Position, answer: Move) -> Result<Option<Vec<Move>>> {
    let (mut position, mut line, limits) =
        (start.clone(), vec![answer], Limits::threads(1).at_most(20 * SOLVER_POSITIONS));
    position.play(answer)?;
    while line.len() <= LONGEST_SOLUTION {
        let reply = match defend(&position, false, &limits, 1).context("no defence")? {
            Defence::Beaten(_) => return Ok(Some(line)),
            Defence::Resists(reply) => reply,
            // No proof was found for the last move, and the search's choice was wrong. That is too deep.
            Defence::Refutes { .. } => return Ok(None),
        };
        position.play(reply)?;
        let next = winning_move(&position, &limits, 1).context("no move")?;
        position.play(next)?;
        line.extend([reply, next]);
    }
    Ok(None)
}

/// From the share of tries that miss the answer, and a little from the length.
fn rating(position: &Position, solution: &[Move]) -> u32 {
    let tries = TRIES.iter().flat_map(|&(level, count)| (0..count).map(move |seed| (level, seed)));
    let misses = |&(level, seed): &(u64, u64)| {
        let choice = |level| Engine::new(seed).choose(position, level, &Budget::unlimited());
        Level::new(level).and_then(choice) != Some(solution[0])
    };
    let share = tries.clone().filter(misses).count() as f32 / tries.count() as f32;
    500 + 10 * (130.0 * share).round() as u32 + 60 * (solution.len() as u32 / 2)
}
