//! Learns the network's weights from self-play.
//!
//!     cargo run --release --example train -- training --from assets/network.bin --minutes 60
//!
//! It plays a game, adds it to the folder's file of games, and takes a few steps on positions from
//! recent ones. Once a minute it saves a checkpoint, which the next run resumes from, and the
//! weights. For each further core, start another copy on the same folder with `--play-only`.

mod games;
mod gradient;
mod learner;
mod matrices;
mod rough;
mod self_play;
mod summaries;
#[cfg(test)]
mod tests;
mod thinning;

use std::collections::HashMap;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;
use game_of_y::internals::evaluation::weights::{self, Row};
use game_of_y::internals::{Evaluator, Network, Random};
use games::{BoardName, Log, Pool, Starts};
use gradient::{Gradient, Losses};
use learner::Learner;

const GAMES: &str = "games.jsonl";
const CHECKPOINT: &str = "checkpoint.bin";
const WEIGHTS: &str = "network.bin";
const SAVE_EVERY: Duration = Duration::from_secs(60);
/// Steps wait for a pool that is varied enough to learn from.
const LEAST_POSITIONS: usize = 20_000;
/// See [`thinning::Thinning`].
const THINNING: f32 = 1.5;

#[derive(Parser)]
struct Args {
    /// Where games.jsonl, checkpoint.bin and network.bin are kept
    folder: PathBuf,
    /// Weights to start from, if the folder has no checkpoint [default: random ones]
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 60.0)]
    minutes: f64,
    /// Simulations for each move of self-play
    #[arg(long, default_value_t = 48)]
    simulations: u64,
    /// The learning rate
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// The rate at the end of the run, which it falls to evenly [default: --rate]
    #[arg(long)]
    final_rate: Option<f32>,
    /// Positions for each step
    #[arg(long, default_value_t = 256, value_parser = clap::value_parser!(u16).range(1..))]
    batch: u16,
    /// How often a position is learned from, on average
    #[arg(long, default_value_t = 4.0)]
    reuse: f64,
    /// Steps to take on the folder's games before playing any
    #[arg(long, default_value_t = 0)]
    review: u32,
    /// Only add games, played with the folder's newest weights
    #[arg(long)]
    play_only: bool,
    /// Seeds the games and the lessons [default: any]
    #[arg(long)]
    seed: Option<u64>,
}

struct Trainer {
    learner: Learner,
    pool: Pool,
    starts: Starts,
    evaluators: HashMap<BoardName, Evaluator>,
    random: Random,
    /// Added up since the last report, over so many lessons.
    losses: Losses,
    lessons: u32,
}

impl Trainer {
    /// `progress` is the share of the run's time that has passed.
    fn step(&mut self, args: &Args, progress: f32) -> Result<()> {
        let mut gradient = Gradient::new(&self.learner.weights, THINNING);
        for _ in 0..args.batch {
            let (name, lesson) = self.pool.draw(&mut self.starts, &mut self.random)?;
            let (board, seed) = (self.starts.of(name)?.board(), self.random.bits());
            let evaluator = self.evaluators.entry(name).or_insert_with(|| Evaluator::new(board, seed));
            evaluator.keep_inputs();
            gradient.add(&lesson, evaluator);
        }
        let Gradient { sum, losses, .. } = gradient;
        let fall = args.final_rate.map_or(0.0, |last| args.rate - last);
        self.learner.step(&sum, args.rate - progress * fall);
        self.losses.policy += losses.policy;
        self.losses.plans += losses.plans;
        self.losses.value += losses.value;
        self.lessons += u32::from(args.batch);
        Ok(())
    }

    fn save_and_report(&mut self, folder: &Path, elapsed: Duration) -> Result<()> {
        replace(&folder.join(CHECKPOINT), &self.learner.to_bytes())?;
        replace(&folder.join(WEIGHTS), &weights::write(&self.learner.average))?;
        let (Pool { games, positions, .. }, steps) = (&self.pool, self.learner.steps);
        let Losses { policy, plans, value } = self.losses;
        let [policy, plans, value] = [policy, plans, value].map(|sum| sum / self.lessons.max(1) as f32);
        let minutes = elapsed.as_secs() / 60;
        println!(
            "{minutes} min: {games} games, {positions} positions, {steps} steps, \
             policy {policy:.3}, plans {plans:.3}, value {value:.4}"
        );
        (self.losses, self.lessons) = (Losses::default(), 0);
        Ok(())
    }
}

/// Writes a file so that neither a reader nor a crash finds half of it.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(bytes)?;
    file.persist(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(())
}

fn read_weights(path: &Path) -> Result<Vec<Row>> {
    let read = || anyhow::Ok(weights::read(&std::fs::read(path)?)?);
    read().with_context(|| format!("cannot use {}", path.display()))
}

fn resume_or_start(args: &Args, random: &mut Random) -> Result<Learner> {
    let path = args.folder.join(CHECKPOINT);
    match (std::fs::read(&path), &args.from) {
        (Err(cause), Some(from)) if cause.kind() == ErrorKind::NotFound => {
            Ok(Learner::new(read_weights(from)?))
        }
        (Err(cause), None) if cause.kind() == ErrorKind::NotFound => {
            Ok(Learner::new(learner::random_weights(random)))
        }
        (bytes, _) => {
            Learner::from_bytes(&bytes?).with_context(|| format!("cannot resume from {}", path.display()))
        }
    }
}

fn learn(args: &Args, mut log: Log, time: Duration, mut random: Random) -> Result<()> {
    let mut trainer = Trainer {
        learner: resume_or_start(args, &mut random)?,
        pool: Pool::default(),
        starts: Starts::default(),
        evaluators: HashMap::new(),
        random,
        losses: Losses::default(),
        lessons: 0,
    };
    while let Some(game) = log.next()? {
        trainer.pool.add(game);
    }
    let (start, mut saved) = (Instant::now(), Instant::now());
    let mut steps_owed = f64::from(args.review);
    trainer.save_and_report(&args.folder, start.elapsed())?;
    while start.elapsed() < time {
        if steps_owed >= 1.0 && trainer.pool.positions >= LEAST_POSITIONS {
            trainer.step(args, start.elapsed().div_duration_f32(time))?;
            steps_owed -= 1.0;
        } else if let Some(game) = log.next()? {
            steps_owed += game.turns.len() as f64 * args.reuse / f64::from(args.batch);
            trainer.pool.add(game);
        } else {
            let network = Arc::new(Network::new(&trainer.learner.average));
            log.add(&self_play::game(&mut trainer.starts, &network, args.simulations, &mut trainer.random)?)?;
        }
        if saved.elapsed() >= SAVE_EVERY {
            trainer.save_and_report(&args.folder, start.elapsed())?;
            saved = Instant::now();
        }
    }
    trainer.save_and_report(&args.folder, start.elapsed())
}

fn play_only(args: &Args, mut log: Log, time: Duration, mut random: Random) -> Result<()> {
    let (start, mut starts) = (Instant::now(), Starts::default());
    while start.elapsed() < time {
        let network = Arc::new(Network::new(&read_weights(&args.folder.join(WEIGHTS))?));
        for _ in 0..10 {
            log.add(&self_play::game(&mut starts, &network, args.simulations, &mut random)?)?;
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let args = Args::parse();
    let time = Duration::try_from_secs_f64(60.0 * args.minutes).context("bad --minutes")?;
    // A resumed run must not play the games of the last one again.
    let any_seed = || std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0);
    let random = Random::new(args.seed.unwrap_or_else(any_seed));
    std::fs::create_dir_all(&args.folder)
        .with_context(|| format!("cannot make {}", args.folder.display()))?;
    let log = Log::open(&args.folder.join(GAMES))?;
    if args.play_only { play_only(&args, log, time, random) } else { learn(&args, log, time, random) }
}
