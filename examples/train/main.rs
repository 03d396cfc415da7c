//! Learns the network's weights from self-play.
//!
//!     cargo run --release --example train -- assets/network.bin --minutes 60
//!
//! Each thread plays a game, adds it to a shared pool, and then takes a few steps of Adam on
//! positions drawn from the pool.

mod gradient;
mod self_play;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use game_of_y::internals::evaluation::network::{Row, WIDTH, rows};
use game_of_y::internals::{Evaluator, Network, Random};
use self_play::Lesson;

const BATCH: usize = 128;
/// How often a position is learned from, on average.
const REUSE: f64 = 7.0;
const LARGEST_POOL: usize = 250_000;

#[derive(Parser)]
struct Args {
    /// Where the weights go, once a minute
    output: PathBuf,
    /// Weights to start from [default: random ones]
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 60.0)]
    minutes: f64,
    #[arg(long, default_value_t = 2)]
    threads: u64,
    /// Simulations for each move of self-play
    #[arg(long, default_value_t = 48)]
    simulations: u64,
    /// The learning rate at the start; it falls to a twentieth
    #[arg(long, default_value_t = 0.002)]
    rate: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct School {
    network: Arc<Network>,
    /// Adam's running means of the gradient and of its square.
    moments: Vec<(f32, f32)>,
    pool: VecDeque<Arc<Lesson>>,
    games: usize,
    positions: usize,
    steps: usize,
    /// Running means of the policy's and the value's divergence from their targets.
    losses: [f32; 2],
    reports: u64,
}

impl School {
    fn step(&mut self, gradient: &[Row], losses: [f32; 2], rate: f32) {
        self.steps += 1;
        let warm_up = (self.steps as f32 / 300.0).min(1.0);
        let mut weights = self.network.weights().to_vec();
        for ((weight, (mean, square)), &slope) in
            weights.as_flattened_mut().iter_mut().zip(&mut self.moments).zip(gradient.as_flattened())
        {
            // The small constants keep unused weights' moments clear of slow subnormal numbers.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
            *square = 0.99 * *square + 0.01 * slope * slope + 1e-20;
            *weight -= rate * warm_up * (*mean / (square.sqrt() + 1e-6) + 0.02 * *weight);
        }
        self.network = Arc::new(Network::new(weights));
        self.losses = [0, 1].map(|at| self.losses[at] + 0.005 * (losses[at] - self.losses[at]));
    }
}

/// The heads start at zero, so the first games are played on the playouts' own opinion.
fn random_network(random: &mut Random) -> Network {
    let row = |index| {
        let spread = match index {
            rows::POLICY | rows::VALUE => 0.0,
            ..rows::FIRST_LAYER => 0.25,
            _ => 0.08,
        };
        [(); WIDTH].map(|()| spread * (2.0 * random.fraction() as f32 - 1.0))
    };
    Network::new((0..rows::TOTAL).map(row).collect())
}

fn enter(school: &Mutex<School>) -> MutexGuard<'_, School> {
    school.lock().unwrap_or_else(PoisonError::into_inner)
}

fn study(args: &Args, school: &Mutex<School>, start: Instant, mut random: Random) -> Result<()> {
    let boards = self_play::boards()?;
    let mut evaluators: Vec<Evaluator> =
        boards.iter().map(|board| Evaluator::new(board, random.bits())).collect();
    evaluators.iter_mut().for_each(Evaluator::keep_inputs);
    let mut steps_owed = 0.0;
    loop {
        let progress = start.elapsed().as_secs_f64() / 60.0 / args.minutes;
        if progress >= 1.0 {
            return Ok(());
        }
        let (network, board) = (enter(school).network.clone(), random.below(boards.len()));
        let lessons = self_play::game(&boards[board], board, &network, args.simulations, &mut random)?;
        let mut shared = enter(school);
        (shared.games, shared.positions) = (shared.games + 1, shared.positions + lessons.len());
        // Steps wait for a pool that is varied enough to learn from.
        steps_owed += if shared.positions > 8000 { lessons.len() as f64 * REUSE / BATCH as f64 } else { 0.0 };
        shared.pool.extend(lessons.into_iter().map(Arc::new));
        let excess = shared.pool.len().saturating_sub((20_000 + shared.positions / 3).min(LARGEST_POOL));
        shared.pool.drain(..excess);
        if start.elapsed().as_secs() / 60 > shared.reports {
            shared.reports += 1;
            let School { reports, games, positions, steps, losses: [policy, value], .. } = *shared;
            println!(
                "{reports} min: {games} games, {positions} positions, {steps} steps, policy {policy:.3}, value {value:.4}"
            );
            std::fs::write(&args.output, shared.network.to_bytes())?;
        }
        drop(shared);
        while steps_owed >= 1.0 {
            steps_owed -= 1.0;
            let shared = enter(school);
            let batch: Vec<Arc<Lesson>> =
                (0..BATCH).map(|_| shared.pool[random.below(shared.pool.len())].clone()).collect();
            let network = shared.network.clone();
            drop(shared);
            let (gradient, losses) = gradient::of_batch(&network, &batch, &mut evaluators);
            enter(school).step(&gradient, losses, (args.rate * (1.0 - 0.95 * progress)) as f32);
        }
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut random = Random::new(args.seed);
    let network = match &args.from {
        Some(path) => Network::from_bytes(&std::fs::read(path)?),
        None => random_network(&mut random),
    };
    let school = Mutex::new(School {
        network: Arc::new(network),
        moments: vec![(0.0, 0.0); rows::TOTAL * WIDTH],
        pool: VecDeque::new(),
        games: 0,
        positions: 0,
        steps: 0,
        losses: [0.0; 2],
        reports: 0,
    });
    let (args, school, start) = (&args, &school, Instant::now());
    std::thread::scope(|scope| {
        let seeds = (0..args.threads).map(|_| Random::new(random.bits()));
        let threads: Vec<_> =
            seeds.map(|random| scope.spawn(move || study(args, school, start, random))).collect();
        threads
            .into_iter()
            .try_for_each(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    Ok(std::fs::write(&args.output, enter(school).network.to_bytes())?)
}
