//! Measures the levels: the ladder in steps of two tenths, where weak levels play, and `auto`.
//!
//!     cargo run --release --example bench_levels -- ladder|habits|auto

use anyhow::{Context, Result, bail};
use game_of_y::engine::{Budget, Engine, Level};
use game_of_y::internals::{Random, auto_level};
use game_of_y::y_core::{Board, Cell, Move, Player, Position};

const LADDER_GAMES: u64 = 200;
const AUTO_RUNS: u64 = 2;

fn level(tenths: u32) -> Result<Level> {
    Ok(format!("{}", f64::from(tenths) / 10.0).parse()?)
}

/// One game without the pie rule. An even seed and the next have the same opening, a cell next to the
/// rim, with `a` in either seat. Returns the end, and whether `a` won.
fn game(board: &Board, [a, b]: [Level; 2], seed: u64) -> Result<(Position, bool)> {
    let on_rim = |cell: &Cell| !board.sides_of(*cell).is_empty();
    let openings: Vec<Cell> =
        board.cells().filter(|cell| !on_rim(cell) && board.neighbors(*cell).iter().any(on_rim)).collect();
    let mut position = Position::new(board.clone(), false);
    position.play(Move::Place(openings[Random::new(seed / 2).below(openings.len())]))?;
    let seat_of_a = if seed.is_multiple_of(2) { Player::First } else { Player::Second };
    let mut engine = Engine::new(seed);
    loop {
        let is_a = position.player_to_move() == seat_of_a;
        let mv =
            engine.choose(&position, if is_a { a } else { b }, &Budget::unlimited().with_simulations(2000));
        position.play(mv.context("no move")?)?;
        if position.winner().is_some() {
            return Ok((position, is_a));
        }
    }
}

fn ladder() -> Result<()> {
    for board in [Board::triangle(11)?, Board::official(9)?] {
        print!("{board}:");
        for upper in (12..=50).step_by(2) {
            let (levels, mut wins) = ([level(upper)?, level(upper - 2)?], 0);
            // The high levels take longer, so they play fewer games.
            let games = if upper > 40 { LADDER_GAMES / 2 } else { LADDER_GAMES };
            for seed in 0..games {
                wins += u64::from(game(&board, levels, u64::from(upper) * 1000 + seed)?.1);
            }
            print!(" {}={}%", levels[0], 100 * wins / games);
        }
        println!();
    }
    Ok(())
}

/// For each third of a game: how often a move lies within two steps of one of the last two stones,
/// and how often it is the one that level 4 would choose.
fn habits() -> Result<()> {
    let (board, judge) = (Board::triangle(11)?, level(40)?);
    let touches = |a: Cell, b: Cell| board.neighbors(a).contains(&b);
    let is_near =
        |a: Cell, b: Cell| touches(a, b) || board.neighbors(a).iter().any(|&between| touches(between, b));
    for tenths in [10, 15, 20] {
        let mut counts = [[0; 3]; 3];
        for seed in 0..100 {
            let mut position = game(&board, [level(tenths)?; 2], seed)?.0;
            let length = position.moves().len();
            while let Some(mv @ Move::Place(cell)) = position.undo().filter(|_| position.moves().len() >= 2) {
                let [moves, near, best] = &mut counts[3 * position.moves().len() / length];
                *moves += 1;
                *near += u32::from(
                    position
                        .moves()
                        .iter()
                        .rev()
                        .take(2)
                        .filter_map(|mv| mv.cell())
                        .any(|last| is_near(cell, last)),
                );
                *best +=
                    u32::from(Engine::new(seed).choose(&position, judge, &Budget::unlimited()) == Some(mv));
            }
        }
        let shares = counts.map(|[moves, near, best]| {
            format!("{}% near, {}% as level 4", 100 * near / moves, 100 * best / moves)
        });
        println!("Level {}: {}", level(tenths)?, shares.join("; "));
    }
    Ok(())
}

fn auto() -> Result<()> {
    let board = Board::triangle(11)?;
    for tenths in (10..=50).step_by(10) {
        let mut wins = 0;
        for run in 0..AUTO_RUNS {
            let mut results = Vec::new();
            for seed in 60 * run..60 * (run + 1) {
                results.push(game(&board, [level(tenths)?, auto_level(results.iter().copied())], seed)?.1);
            }
            wins += results[10..].iter().filter(|&&won| won).count() as u64;
        }
        println!(
            "A player of level {} wins {}% of games 11 to 60",
            level(tenths)?,
            100 * wins / (50 * AUTO_RUNS)
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("ladder") => ladder(),
        Some("habits") => habits(),
        Some("auto") => auto(),
        _ => bail!("say ladder, habits or auto"),
    }
}
