//! Measures the practical odds on games between the low levels, or fits their weights.
//!
//!     cargo run --release --example bench_coach [fit]

use anyhow::{Context, Result};
use game_of_y::engine::{Budget, Engine, Level, RatedMove};
use game_of_y::internals::coach::{Estimator, Signals};
use game_of_y::y_core::{Board, Position};

/// The two have different seeds, so the measure is of games that the fit never saw.
const FIT_GAMES: std::ops::Range<u64> = 0..300;
const MEASURED_GAMES: std::ops::Range<u64> = 1000..1090;
/// Of each measured game, one position in so many is analysed, with so many simulations.
const ONE_IN: usize = 5;
const SIMULATIONS: u64 = 200;
/// A position looks flat when all of its moves are within this of each other.
const FLAT: f32 = 0.05;

/// A finished game's positions after the opening, each with whether its mover won.
fn game(seed: u64) -> Result<Vec<(Position, bool)>> {
    let board = match seed / 3 % 3 {
        0 => Board::triangle(9)?,
        1 => Board::triangle(11)?,
        _ => Board::official(9)?,
    };
    let level = Level::new(1 + seed % 3).context("no such level")?;
    let (mut position, mut engine) = (Position::new(board, true), Engine::new(seed));
    let mut positions = Vec::new();
    while let Some(mv) = engine.choose(&position, level, &Budget::unlimited().with_simulations(100)) {
        positions.push(position.clone());
        position.play(mv)?;
    }
    let with_result = |earlier: Position| {
        let won = Some(earlier.color_to_move()) == position.winner();
        (earlier, won)
    };
    Ok(positions.into_iter().skip(2).map(with_result).collect())
}

/// Logistic regression, by plain gradient descent.
fn fit() -> Result<()> {
    let mut samples: Vec<([f32; 2], f32)> = Vec::new();
    for seed in FIT_GAMES {
        for (position, won) in game(seed)? {
            let Signals { playouts, network } = Estimator::new(position.board(), seed).signals(&position);
            samples.push(([playouts, network], won.into()));
        }
    }
    let mut weights = [0.0f32; 2];
    for _ in 0..3000 {
        let mut slopes = [0.0; 2];
        for (signals, won) in &samples {
            let guess = 1.0 / (1.0 + (-weights[0] * signals[0] - weights[1] * signals[1]).exp());
            slopes = [0, 1].map(|at| slopes[at] + (guess - won) * signals[at]);
        }
        weights = [0, 1].map(|at| weights[at] - 0.2 * slopes[at] / samples.len() as f32);
    }
    println!("{} positions: playouts {:.2}, network {:.2}", samples.len(), weights[0], weights[1]);
    Ok(())
}

#[derive(Default)]
struct Score {
    log_loss: f32,
    brier: f32,
    right: f32,
    flat: f32,
}

impl Score {
    /// `rates` are those of every move, and `played` that of the move which was made.
    fn add(&mut self, rates: &[f32], played: f32, won: bool) {
        let for_the_result = if won { played } else { 1.0 - played };
        self.log_loss -= for_the_result.max(0.01).ln();
        self.brier += (1.0 - for_the_result).powi(2);
        self.right += f32::from(for_the_result > 0.5);
        let spread = rates.iter().copied().fold(0.0, f32::max) - rates.iter().copied().fold(1.0, f32::min);
        self.flat += f32::from(spread <= FLAT);
    }

    fn report(&self, name: &str, count: f32) {
        let [log_loss, brier, right, flat] =
            [self.log_loss, self.brier, self.right, self.flat].map(|sum| sum / count);
        println!(
            "{name}: log loss {log_loss:.3}, Brier {brier:.3}, winner {:.1}%, flat {:.1}%",
            100.0 * right,
            100.0 * flat
        );
    }
}

fn measure() -> Result<()> {
    let (mut by_win_rate, mut by_practical, mut count) = (Score::default(), Score::default(), 0.0);
    for seed in MEASURED_GAMES {
        let positions = game(seed)?;
        for at in (seed as usize % ONE_IN..positions.len()).step_by(ONE_IN) {
            let (position, won) = &positions[at];
            let moves =
                Engine::new(seed).analyze(position, &Budget::unlimited().with_simulations(SIMULATIONS)).moves;
            // The last move of a game wins, and is the best.
            let next = positions.get(at + 1).and_then(|(next, _)| next.moves().last());
            let played = moves.iter().find(|rated| Some(&rated.mv) == next).unwrap_or(&moves[0]);
            let all = |rate: fn(&RatedMove) -> f32| moves.iter().map(rate).collect::<Vec<f32>>();
            by_win_rate.add(&all(|rated| rated.win_rate), played.win_rate, *won);
            by_practical.add(&all(|rated| rated.practical), played.practical, *won);
            count += 1.0;
        }
    }
    println!("{count} positions of {} games", MEASURED_GAMES.count());
    by_win_rate.report("Win rate", count);
    by_practical.report("Practical odds", count);
    Ok(())
}

fn main() -> Result<()> {
    if std::env::args().nth(1).as_deref() == Some("fit") { fit() } else { measure() }
}
