//! GTP programs to measure the engine against: plain UCT with random playouts, or the engine itself
//! with other weights. Both use one thread and no pie rule.
//!
//!     rival --time 0.1 [--official] [--weights FILE]

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::Parser;
use game_of_y::internals::{Gtp, Limits, Network, Opponent, Random};
use game_of_y::y_core::{Board, Move, Position};

const EXPLORATION: f32 = 0.5;

#[derive(Parser)]
struct Args {
    /// Seconds a move
    #[arg(long)]
    time: f64,
    /// Play on the official board
    #[arg(long)]
    official: bool,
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

/// One simulation. Returns whether the player to move wins it.
fn simulate(node: &mut Node, position: &mut Position, random: &mut Random) -> bool {
    let mover = position.color_to_move();
    let mut moves = position.legal_moves();
    let wins = if node.visits == 0.0 || moves.is_empty() {
        random.shuffle(&mut moves);
        moves.into_iter().take_while(|&mv| position.play(mv).is_ok()).for_each(drop);
        position.winner() == Some(mover)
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
        position.play(moves[best]).is_ok() && !simulate(&mut node.children[best], position, random)
    };
    node.visits += 1.0;
    node.wins += f32::from(!wins);
    wins
}

fn plain_uct(position: &Position, time: Duration, random: &mut Random) -> Option<Move> {
    let (mut root, start) = (Node::default(), Instant::now());
    while start.elapsed() < time || root.children.is_empty() {
        simulate(&mut root, &mut position.clone(), random);
    }
    position
        .legal_moves()
        .into_iter()
        .zip(&root.children)
        .max_by(|a, b| a.1.visits.total_cmp(&b.1.visits))
        .map(|best| best.0)
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut random = Random::new(std::process::id().into());
    let weights = args.weights.map(std::fs::read).transpose()?;
    let mut engine = weights.map(|bytes| Opponent::with_network(Network::from_bytes(&bytes), random.bits()));
    let choose = |position: &Position, time| match &mut engine {
        Some(engine) => engine.choose(position, &Limits::threads(1).within(time)),
        None => plain_uct(position, time, &mut random),
    };
    let start = Position::new(if args.official { Board::official(9) } else { Board::triangle(11) }?, false);
    Ok(Gtp::new(start, Some(Duration::try_from_secs_f64(args.time)?), choose)
        .serve(std::io::stdin().lock(), std::io::stdout())?)
}
