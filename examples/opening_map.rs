//! Draws the winning openings of a triangle as SVG, from the solver's answer.
//!
//!     game-of-y solve --size 9 --no-pie --all --json | opening_map 9 > docs/maps/triangle-9.svg

use anyhow::{Context, Result, ensure};
use clap::Parser;
use game_of_y::internals::Page;
use game_of_y::save::Record;
use game_of_y::y_core::{Board, Game, Position};
use serde::Deserialize;

#[derive(Parser)]
struct Args {
    /// Cells on a side
    size: usize,
}

#[derive(Deserialize)]
struct Answer {
    winning_moves: Vec<String>,
    complete: bool,
}

fn main() -> Result<()> {
    let size = Args::parse().size;
    let answer: Answer =
        serde_json::from_reader(std::io::stdin()).context("expected the output of solve --json")?;
    ensure!(answer.complete, "the proof is not complete");
    let (board, mut winners) = (Board::triangle(size)?, Vec::new());
    for name in &answer.winning_moves {
        winners.extend(board.parse_move(name)?.cell());
    }
    let caption = format!("Triangle {size}: {} of {} openings win.", winners.len(), board.cell_count());
    let record = Record::new(Game::new(Position::new(board, false)));
    print!("{}", Page::of(&record).marking(&winners, &caption).to_svg());
    Ok(())
}
