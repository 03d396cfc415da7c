//! The speed of the search and of the solver.
//!
//!     cargo run --release --example bench_engine [search|solver]

use std::time::{Duration, Instant};

use anyhow::Result;
use game_of_y::internals::evaluation::LANES;
use game_of_y::internals::{Focus, Limits, Network, Search, Solver};
use game_of_y::y_core::{Board, Position};

const ROUNDS: usize = 5;
const ROUND: Duration = Duration::from_millis(500);
const SOLVER_PATIENCE: Duration = Duration::from_secs(60);

/// Simulations a second from the empty board.
fn rate(board: &Board, threads: usize) -> f64 {
    let mut search = Search::new(&Position::new(board.clone(), false), Network::shipped(), 1);
    search.run(&Limits::threads(threads).within(ROUND), Focus::Best) as f64 / ROUND.as_secs_f64()
}

fn search() -> Result<()> {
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

fn solver() -> Result<()> {
    let triangles = [(7, false), (7, true), (8, false), (8, true), (9, false)]
        .map(|(size, all)| (Board::triangle(size), all));
    for (board, all) in [(Board::official(5), true)].into_iter().chain(triangles) {
        let position = Position::new(board?, false);
        let (mut solver, start) = (Solver::new(&position), Instant::now());
        solver.all = all;
        let solution = solver.run(&Limits::threads(1).within(SOLVER_PATIENCE));
        let (board, seconds) = (position.board(), start.elapsed().as_secs_f64());
        let winning: Vec<&str> = solution.winning.iter().map(|&mv| board.move_name(mv)).collect();
        let (goal, ending) = (
            if all { "every opening" } else { "one opening" },
            if solution.complete { "" } else { " (unfinished)" },
        );
        println!(
            "{board}, {goal}: {seconds:.3} s{ending}, {} positions: {}",
            solver.positions(),
            winning.join(" ")
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("search") => search(),
        Some("solver") => solver(),
        _ => search().and_then(|()| solver()),
    }
}
