//! GTP programs to measure the engine against: plain UCT with random playouts, or the engine itself
//! with other weights. Both use one thread and no pie rule.
//!
//!     rival --time 0.1 [--official | --mudcrack SEED | --hex] [--weights FILE]

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;
use game_of_y::internals::{Gtp, Limits, Network, Opponent, Random};
use game_of_y::y_core::{Board, Color, Move, Position, Rules, Setup};

const EXPLORATION: f32 = 0.5;

#[derive(Parser)]
struct Args {
    /// Seconds a move
    #[arg(long)]
    time: f64,
    /// Play on the official board
    #[arg(long)]
    official: bool,
    /// Play on the Mudcrack board with this seed
    #[arg(long, value_name = "SEED", conflicts_with = "official")]
    mudcrack: Option<u64>,
    /// Play Hex
    #[arg(long, conflicts_with_all = ["official", "mudcrack"])]
    hex: bool,
    /// standard, master, misere, or a handicap such as "handicap3"
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// Stop the engine's search here, which makes a match fair on a busy machine
    #[arg(long, requires = "weights")]
    simulations: Option<u64>,
    /// Be the engine with these weights, and not plain UCT
    #[arg(long)]
    weights: Option<PathBuf>,
}

#[derive(Default)]
struct Node {
    visits: f32,
    /// For the player whose move led here.
    wins: f32,
    /// In the order of the position's legal moves.
    children: Vec<Node>,
}

/// One simulation, after a move of this colour. Returns the winner.
fn simulate(node: &mut Node, position: &mut Position, moved: Color, random: &mut Random) -> Option<Color> {
    let mut moves = position.legal_moves();
    let winner = if node.visits == 0.0 || moves.is_empty() {
        random.shuffle(&mut moves);
        moves.into_iter().take_while(|&mv| position.play(mv).is_ok()).for_each(drop);
        position.winner()
    } else {
        node.children.resize_with(moves.len(), Node::default);
        let (urge, start) = (node.visits.ln(), random.below(moves.len()));
        let score = |child: &Node| match child.visits {
            0.0 => f32::MAX,
            visits => child.wins / visits + EXPLORATION * (urge / visits).sqrt(),
        };
        let scored = (0..moves.len())
            .map(|step| (start + step) % moves.len())
            .map(|at| (at, score(&node.children[at])));
        let best = scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |best| best.0);
        let mover = position.color_to_move();
        position.play(moves[best]).ok()?;
        simulate(&mut node.children[best], position, mover, random)
    };
    node.visits += 1.0;
    node.wins += f32::from(winner == Some(moved));
    winner
}

fn plain_uct(position: &Position, time: Duration, random: &mut Random) -> Option<Move> {
    let (mut root, start) = (Node::default(), Instant::now());
    while start.elapsed() < time || root.children.is_empty() {
        simulate(&mut root, &mut position.clone(), position.color_to_move().other(), random);
    }
    position
        .legal_moves()
        .into_iter()
        .zip(&root.children)
        .max_by(|a, b| a.1.visits.total_cmp(&b.1.visits))
        .map(|best| best.0)
}

fn read_network(path: &Path) -> Result<Network> {
    let read = || anyhow::Ok(Network::from_bytes(&std::fs::read(path)?)?);
    read().with_context(|| format!("cannot use {}", path.display()))
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut random = Random::new(std::process::id().into());
    let network = args.weights.as_deref().map(read_network).transpose()?;
    let mut engine = network.map(|network| Opponent::with_network(network, random.bits()));
    let limits = Limits::threads(1).at_most(args.simulations.unwrap_or(u64::MAX));
    let choose = |position: &Position, time| match &mut engine {
        Some(engine) => engine.choose(position, &limits.within(time)),
        None => plain_uct(position, time, &mut random),
    };
    // The controller sets the size.
    let (board, setup) = match args.mudcrack {
        Some(seed) => (Board::mudcrack(9, seed)?, Setup::default()),
        None if args.hex => Setup::hex(11)?,
        None if args.official => (Board::official(9)?, Setup::default()),
        None => (Board::triangle(11)?, Setup::default()),
    };
    let start = Position::with_setup(board, false, &setup)?.with_rules(args.rules)?;
    Ok(Gtp::new(start, Some(Duration::try_from_secs_f64(args.time)?), choose)
        .serve(std::io::stdin().lock(), std::io::stdout())?)
}
