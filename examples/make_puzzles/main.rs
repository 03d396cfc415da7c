//! Makes the puzzles from self-play. It reads no clock, so the same engine and seed give the same file.
//!
//!     cargo run --release --example make_puzzles > assets/puzzles.tsv

mod fingerprint;
mod themes;

use std::collections::HashSet;

use anyhow::{Context, Result, bail};
use clap::Parser;
use game_of_y::engine::{Budget, Engine, Goal, Level};
use game_of_y::internals::coach::{Defence, defend, winning_move};
use game_of_y::internals::{Limits, puzzle_id};
use game_of_y::y_core::{Board, Move, Position};

/// A position that takes the solver more than so many others is too deep for a person as well.
const SOLVER_POSITIONS: u64 = 300;
/// A longer solution, in moves of both sides, is a whole game and not a puzzle.
const LONGEST_SOLUTION: usize = 15;
/// Easy positions abound, so no more than this share of a board's puzzles may be rated under `EASY`.
const EASY: u32 = 1000;
const EASY_SHARE: f32 = 0.27;
/// How often each level tries a puzzle.
const TRIES: u64 = 4;

#[derive(Parser)]
struct Args {
    /// Each board and its number of puzzles
    #[arg(default_values = ["triangle:7:110", "triangle:8:100", "triangle:9:110", "triangle:11:70", "official:5:40", "official:7:60", "official:9:30"])]
    boards: Vec<String>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Puzzle {
    position: Position,
    solution: Vec<Move>,
}

/// Two fallible players of one level make the mistakes that puzzles come from.
fn self_play(board: &Board, seed: u64) -> Result<Position> {
    let level = Level::new(2 + seed % 3).context("no such level")?;
    let (mut position, mut engine) = (Position::new(board.clone(), true), Engine::new(seed));
    while let Some(mv) = engine.choose(&position, level, &Budget::unlimited().with_simulations(60)) {
        position.play(mv)?;
    }
    Ok(position)
}

/// The positions of a game that have exactly one winning move, with that move, the latest first.
fn only_wins(mut position: Position) -> Vec<(Position, Move)> {
    let (mut engine, budget) = (Engine::new(1), Budget::unlimited().with_simulations(SOLVER_POSITIONS));
    let mut found = Vec::new();
    while position.undo().is_some() && position.moves().len() > 2 {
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

/// The line against the most stubborn defence, until the win is plain.
fn solve(start: &Position, answer: Move) -> Result<Option<Vec<Move>>> {
    let (mut position, mut line, limits) =
        (start.clone(), vec![answer], Limits::threads(1).at_most(20 * SOLVER_POSITIONS));
    position.play(answer)?;
    while line.len() <= LONGEST_SOLUTION {
        let reply = match defend(&position, false, &limits, 1).context("no defence")? {
            Defence::Beaten(_) => return Ok(Some(line)),
            Defence::Resists(reply) => reply,
            Defence::Refutes { .. } => bail!("a proven win was refuted after {:?}", position.moves()),
        };
        position.play(reply)?;
        let next = winning_move(&position, &limits, 1).context("no move")?;
        position.play(next)?;
        line.extend([reply, next]);
    }
    Ok(None)
}

/// From the share of tries in which levels 1 to 5 miss the answer, and a little from the length.
fn rating(Puzzle { position, solution }: &Puzzle) -> u32 {
    let tries = (1..=5).filter_map(Level::new).flat_map(|level| (0..TRIES).map(move |seed| (level, seed)));
    let misses = |&(level, seed): &(Level, u64)| {
        Engine::new(seed).choose(position, level, &Budget::unlimited()) != Some(solution[0])
    };
    let share = tries.filter(misses).count() as f32 / (5 * TRIES) as f32;
    500 + 10 * (130.0 * share).round() as u32 + 60 * (solution.len() as u32 / 2)
}

/// At most one from a game, so that no two are alike: the earliest that will do, or in every third
/// game the latest, which is easier.
fn puzzle_from(game: Position, seed: u64, seen: &mut HashSet<u64>) -> Result<Option<Puzzle>> {
    let mut candidates = only_wins(game);
    if !seed.is_multiple_of(3) {
        candidates.reverse();
    }
    for (position, answer) in candidates {
        if themes::is_forced(&position, answer) || !seen.insert(fingerprint::of(&position)) {
            continue;
        }
        if let Some(solution) = solve(&position, answer)? {
            return Ok(Some(Puzzle { position, solution }));
        }
    }
    Ok(None)
}

fn names(board: &Board, moves: &[Move]) -> String {
    moves.iter().map(|&mv| board.move_name(mv)).collect::<Vec<_>>().join(" ")
}

fn main() -> Result<()> {
    let args = Args::parse();
    let (mut rows, mut seen) = (Vec::new(), HashSet::new());
    for wanted in &args.boards {
        let [topology, size, count] = wanted.split(':').collect::<Vec<_>>()[..] else {
            bail!("{wanted} is not like triangle:9:100");
        };
        let board = match topology {
            "triangle" => Board::triangle(size.parse()?)?,
            "official" => Board::official(size.parse()?)?,
            _ => bail!("{topology} is not triangle or official"),
        };
        let count: usize = count.parse()?;
        let (goal, mut seed) = (rows.len() + count, args.seed << 32);
        let mut easy_left = (EASY_SHARE * count as f32) as usize;
        while rows.len() < goal {
            seed += 1;
            let Some(puzzle) = puzzle_from(self_play(&board, seed)?, seed / 3, &mut seen)? else { continue };
            let game = format!("{topology}\t{size}\t{}", names(&board, puzzle.position.moves()));
            let (rating, themes) =
                (rating(&puzzle), themes::of(&puzzle.position, &puzzle.solution).join(","));
            if rating < EASY {
                let Some(fewer) = easy_left.checked_sub(1) else { continue };
                easy_left = fewer;
            }
            rows.push((
                rating,
                format!(
                    "{}\t{game}\t{}\t{rating}\t{themes}",
                    puzzle_id(&game),
                    names(&board, &puzzle.solution)
                ),
            ));
        }
        eprintln!("{wanted}: from {} games", seed - (args.seed << 32));
    }
    rows.sort();
    println!("id\ttopology\tsize\tmoves\tsolution\trating\tthemes");
    for (_, row) in rows {
        println!("{row}");
    }
    Ok(())
}
