//! The speed of the search.
//!
//!     cargo run --release --example bench_engine

use std::time::Duration;

use anyhow::Result;
use game_of_y::internals::evaluation::LANES;
use game_of_y::internals::{Focus, Limits, Network, Search};
use game_of_y::y_core::{Board, Position};

const ROUNDS: usize = 5;
const ROUND: Duration = Duration::from_millis(500);

/// Simulations a second from the empty board.
fn rate(board: &Board, threads: usize) -> f64 {
    let mut search = Search::new(&Position::new(board.clone(), false), Network::shipped(), 1);
    search.run(&Limits::threads(threads).within(ROUND), Focus::Best) as f64 / ROUND.as_secs_f64()
}

fn main() -> Result<()> {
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
