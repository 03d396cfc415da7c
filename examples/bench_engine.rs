//! The speed of the search, and how true its win rates are.
//!
//!     cargo run --release --example bench_engine
//!     cargo run --release --example bench_engine -- EVALUATIONS [INSTRUCTIONS]
//!     cargo run --release --example bench_engine -- calibration

use std::time::{Duration, Instant};

use anyhow::Result;
use game_of_y::internals::evaluation::LANES;
use game_of_y::internals::{Evaluator, Focus, Instructions, Limits, Network, Random, Search};
use game_of_y::y_core::{Board, Color, Position};

const GAMES: u64 = 150;
const SIMULATIONS: u64 = 100;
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

/// A game of self-play from three random stones that leave it open. Returns Black's win rate before each
/// move, and whether Black won. It ends once the search is all but sure.
fn self_play(board: &Board, random: &mut Random) -> Result<(Vec<f32>, bool)> {
    let (mut position, mut rates) = (Position::new(board.clone(), false), Vec::new());
    let mut cells = position.legal_moves();
    random.shuffle(&mut cells);
    cells[..3].iter().try_for_each(|&mv| position.play(mv))?;
    loop {
        let mut search = Search::new(&position, Network::shipped(), random.bits());
        search.run(&Limits::threads(1).at_most(SIMULATIONS), Focus::Best);
        let best = search.candidates()[0];
        let rate = best.win_rate.unwrap_or(search.value());
        let for_black = if position.color_to_move() == Color::Black { rate } else { 1.0 - rate };
        if rates.is_empty() && !(0.2..0.8).contains(&rate) {
            return self_play(board, random);
        } else if !(0.01..0.99).contains(&rate) {
            return Ok((rates, for_black > 0.5));
        }
        rates.push(for_black);
        position.play(best.mv)?;
    }
}

/// The log loss of some win rates against their results, once their logits are multiplied by `factor`.
fn log_loss(results: &[(f32, bool)], factor: f32) -> f32 {
    let loss = |&(rate, won): &(f32, bool)| {
        let odds_against_a_win = (1.0 / rate - 1.0).powf(factor);
        let odds_against_the_result = if won { odds_against_a_win } else { 1.0 / odds_against_a_win };
        odds_against_the_result.ln_1p()
    };
    results.iter().map(loss).sum()
}

/// The factor with the least log loss, in tenths from 0.5 to 2.9.
fn best_factor(results: &[(f32, bool)]) -> f32 {
    let factors = (5..30).map(|tenths| tenths as f32 / 10.0);
    factors.min_by(|&a, &b| log_loss(results, a).total_cmp(&log_loss(results, b))).unwrap_or(1.0)
}

/// How often a side that is rated about 70% wins, and the factor on the logits that would fit best.
fn calibration(board: &Board) -> Result<()> {
    let (mut random, mut favourites) = (Random::new(1), Vec::new());
    for _ in 0..GAMES {
        let (rates, black_won) = self_play(board, &mut random)?;
        favourites.extend(rates.into_iter().map(|rate| (rate.max(1.0 - rate), black_won == (rate > 0.5))));
    }
    let near_70 = Vec::from_iter(favourites.iter().filter(|(rate, _)| (0.65..0.75).contains(rate)));
    let share = 100 * near_70.iter().filter(|(_, won)| *won).count() / near_70.len().max(1);
    let factor = best_factor(&favourites);
    println!(
        "{board}: a side rated 65% to 75% wins {share}% of {} positions; factor {factor:.1}",
        near_70.len()
    );
    Ok(())
}

fn main() -> Result<()> {
    let args = Vec::from_iter(std::env::args().skip(1));
    if args.first().is_some_and(|first| first == "calibration") {
        return [Board::triangle(11)?, Board::triangle(13)?, Board::official(9)?]
            .iter()
            .try_for_each(calibration);
    } else if let Some(count) = args.first() {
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
