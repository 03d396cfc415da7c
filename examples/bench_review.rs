//! Reviews games between the low levels with the real program, and counts the marks that have an idea.
//!
//!     cargo build --release --bins --examples
//!     target/release/examples/bench_review target/release/game-of-y [--games N] [--seed N] [--print]

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;
use game_of_y::engine::{Budget, Engine, Level};
use game_of_y::y_core::{Board, Position};
use serde::Deserialize;

/// Games are mostly decided in so many moves.
const EARLY: usize = 6;
const BOARDS: [(&str, usize); 4] = [("triangle", 11), ("official", 9), ("triangle", 9), ("triangle", 13)];

#[derive(Parser)]
struct Args {
    /// The program to measure
    program: PathBuf,
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// That of the first game
    #[arg(long, default_value_t = 1000)]
    seed: u64,
    /// Print every mark with its sentence
    #[arg(long)]
    print: bool,
}

#[derive(Deserialize)]
struct Review {
    moves: Vec<Judged>,
}

#[derive(Deserialize)]
struct Judged {
    number: usize,
    mark: Option<String>,
    idea: Option<String>,
    why: Option<String>,
}

/// The moves of a game between two equal players of level 1, 2 or 3.
fn game((topology, size): (&str, usize), seed: u64) -> Result<Vec<String>> {
    let board = if topology == "official" { Board::official(size)? } else { Board::triangle(size)? };
    let level = Level::new(1 + seed % 3).context("no such level")?;
    let (mut position, mut engine) = (Position::new(board, true), Engine::new(seed));
    while let Some(mv) = engine.choose(&position, level, &Budget::unlimited().with_simulations(100)) {
        position.play(mv)?;
    }
    Ok(position.moves().iter().map(|&mv| position.board().move_name(mv).to_owned()).collect())
}

fn report(name: &str, marks: &[&Judged]) {
    let with_idea = marks.iter().filter(|mark| mark.idea.is_some()).count();
    println!(
        "{name}: {with_idea} of {} have an idea ({}%)",
        marks.len(),
        100 * with_idea / marks.len().max(1)
    );
}

fn main() -> Result<()> {
    let (args, mut marks, mut slowest) = (Args::parse(), Vec::new(), 0f64);
    for seed in args.seed..args.seed + args.games {
        let board @ (topology, size) = BOARDS[seed as usize % BOARDS.len()];
        let moves = game(board, seed)?;
        let flags = format!("--topology {topology} --size {size} --moves {}", moves.join(","));
        let started = Instant::now();
        let output =
            Command::new(&args.program).args(["review", "--json"]).args(flags.split(' ')).output()?;
        let seconds = started.elapsed().as_secs_f64();
        slowest = slowest.max(seconds);
        let Review { moves: mut judged } = serde_json::from_slice(&output.stdout).context("no review")?;
        judged.retain(|it| it.mark.is_some());
        if args.print {
            println!("\n{flags}\n{} moves in {seconds:.1} s", moves.len());
            for Judged { number, mark, idea, why } in &judged {
                let [mark, idea, why] = [mark, idea, why].map(|text| text.as_deref().unwrap_or("-"));
                println!("{number:3} {mark} [{idea}] {why}");
            }
        }
        marks.extend(judged);
    }
    report("All marks", &Vec::from_iter(&marks));
    report("In the first six moves", &Vec::from_iter(marks.iter().filter(|mark| mark.number <= EARLY)));
    report(
        "Mistakes and blunders",
        &Vec::from_iter(marks.iter().filter(|it| it.mark.as_deref() != Some("inaccuracy"))),
    );
    let mut counts = BTreeMap::<&str, usize>::new();
    for idea in marks.iter().filter_map(|mark| mark.idea.as_deref()) {
        *counts.entry(idea).or_default() += 1;
    }
    println!("{counts:?}\nThe slowest review took {slowest:.1} s.");
    Ok(())
}
