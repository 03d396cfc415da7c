//! How true the win rates are that players see, in the engine's games against itself.
//!
//!     cargo run --release --example bench_calibration -- [--games N] [--simulations N] [--seed N]

use anyhow::Result;
use clap::Parser;
use game_of_y::engine::{Budget, Engine};
use game_of_y::internals::{Focus, Limits, Network, Random, Search};
use game_of_y::y_core::{Board, Color, Position};

/// A game ends once a side is rated this near to a win.
const SURE: f32 = 0.999;

#[derive(Parser)]
struct Args {
    /// On each board
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// For each move
    #[arg(long, default_value_t = 200)]
    simulations: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// Three random stones that leave the game open.
fn opening(board: &Board, random: &mut Random) -> Result<Position> {
    loop {
        let mut position = Position::new(board.clone(), false);
        let mut cells = position.legal_moves();
        random.shuffle(&mut cells);
        cells[..3].iter().try_for_each(|&mv| position.play(mv))?;
        let mut search = Search::new(&position, Network::shipped(), random.bits());
        search.run(&Limits::threads(1).at_most(20), Focus::Best);
        if (0.3..0.7).contains(&search.value()) {
            return Ok(position);
        }
    }
}

/// Returns Black's win rate before each move, and whether Black won.
fn self_play(mut position: Position, simulations: u64, seed: u64) -> Result<(Vec<f32>, bool)> {
    let (mut engine, mut rates) = (Engine::new(seed), Vec::new());
    loop {
        let best =
            engine.analyze(&position, &Budget::unlimited().with_simulations(simulations)).moves.remove(0);
        let for_black =
            if position.color_to_move() == Color::Black { best.win_rate } else { 1.0 - best.win_rate };
        if for_black.max(1.0 - for_black) > SURE {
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

/// Prints how often the favourite wins at some rates, and the further factor on the logits that would fit best.
fn measure(board: &Board, args: &Args) -> Result<()> {
    let (mut random, mut favourites) = (Random::new(args.seed), Vec::new());
    for _ in 0..args.games {
        let (rates, black_won) = self_play(opening(board, &mut random)?, args.simulations, random.bits())?;
        favourites.extend(rates.into_iter().map(|rate| (rate.max(1.0 - rate), black_won == (rate > 0.5))));
    }
    print!("{board}:");
    for rated in [0.6, 0.7, 0.8, 0.9] {
        let near = Vec::from_iter(favourites.iter().filter(|(rate, _)| (rate - rated).abs() < 0.05));
        let share = 100 * near.iter().filter(|(_, won)| *won).count() / near.len().max(1);
        print!(" rated {:.0}% wins {share}% of {},", 100.0 * rated, near.len());
    }
    println!(" factor {:.1}", best_factor(&favourites));
    Ok(())
}

fn main() -> Result<()> {
    let args = Args::parse();
    [Board::triangle(11)?, Board::triangle(13)?, Board::official(9)?]
        .iter()
        .try_for_each(|board| measure(board, &args))
}
