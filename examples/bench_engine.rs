//! The speed of the search.
//!
//!     cargo run --release --example bench_engine
//!     cargo run --release --example bench_engine -- EVALUATIONS [INSTRUCTIONS]

use std::time::{Duration, Instant};

use anyhow::Result;
use game_of_y::internals::evaluation::LANES;
use game_of_y::internals::{Evaluator, Focus, Instructions, Limits, Network, Search};
use game_of_y::y_core::{Board, Color, Position};

const ROUNDS: usize = 5;
const ROUND: Duration = Duration::from_millis(500);

/// Simulations a second from the empty board.
fn rate(board: &Board, threads: usize) -> f64 {
    let mut search = Search::new(&Position::new(board.clone(), false), Network::shipped(), 1);
    search.run(&Limits::threads(threads).within(ROUND), Focus::Best) as f64 / ROUND.as_secs_f64()
}

/// Evaluates the empty official board so many times with each set of instructions that this processor has.
/// Two runs with different counts also give an emulator's count of instructions for one evaluation.
fn evaluations(count: u32, only: Option<&str>) -> Result<()> {
    let (board, network) = (Board::official(9)?, Network::shipped());
    for instructions in Instructions::available() {
        let name = format!("{instructions:?}");
        if only.is_none_or(|only| name.contains(only)) {
            let (mut evaluator, stones) =
                (Evaluator::with(instructions, &board, 1), vec![None; board.cell_count()]);
            let start = Instant::now();
            (0..count).for_each(|_| evaluator.evaluate(&network, &stones, Color::Black));
            println!(
                "{name}: {:.1} µs an evaluation",
                start.elapsed().as_secs_f64() * 1e6 / f64::from(count)
            );
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let args = Vec::from_iter(std::env::args().skip(1));
    if let Some(count) = args.first() {
        return evaluations(count.parse()?, args.get(1).map(String::as_str));
    }
    let (middle, official) = (Board::triangle(13)?, Board::official(9)?);
    let cases = [
        (Board::triangle(9)?, 1),
        (middle.clone(), 1),
        (Board::triangle(19)?, 1),
        (official, 1),
        (middle, 2),
    ];
    // The cases take turns, so that a noisy moment does not fall on one of them.
    let rounds: Vec<[f64; 5]> =
        (0..ROUNDS).map(|_| cases.each_ref().map(|(board, threads)| rate(board, *threads))).collect();
    let medians = [0, 1, 2, 3, 4].map(|case| {
        let mut rates: Vec<f64> = rounds.iter().map(|round| round[case]).collect();
        rates.sort_by(f64::total_cmp);
        rates[ROUNDS / 2]
    });
    for ((board, threads), rate) in cases.iter().zip(medians) {
        let (playouts, ratio) = (rate * f64::from(LANES) / 1e6, rate / medians[1]);
        println!(
            "{board}, threads {threads}: {rate:.0} simulations/s, {playouts:.1} million playouts/s, ratio {ratio:.2}"
        );
    }
    Ok(())
}
