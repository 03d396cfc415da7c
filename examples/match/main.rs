//! Plays two GTP programs against each other, each opening from both seats, judged by `y_core`.
//!
//!     cargo run --release --example match -- --size 9 --games 20 \
//!         "game-of-y gtp --no-pie --level 4" "game-of-y gtp --no-pie --level 3"

mod engine;

use anyhow::{Context, Result};
use clap::Parser;
use engine::Engine;
use game_of_y::internals::Random;
use game_of_y::y_core::{Board, Cell, Move, Player, Position};

#[derive(Parser)]
struct Args {
    /// The command that starts program A
    a: String,
    /// The command that starts program B
    b: String,
    #[arg(long, default_value_t = 11)]
    size: usize,
    /// Play on the official board; the programs' own flags must choose it too
    #[arg(long)]
    official: bool,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Let the programs open and swap, instead of starting from cells next to the rim
    #[arg(long)]
    pie: bool,
    /// A GTP command for A before the first game; may be repeated
    #[arg(long)]
    setup_a: Vec<String>,
    /// The same for B
    #[arg(long)]
    setup_b: Vec<String>,
    /// In A, White moves first
    #[arg(long)]
    white_first_a: bool,
    /// The same for B
    #[arg(long)]
    white_first_b: bool,
    /// Orders the openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The inner cells that touch the rim, or every cell of a board that has none.
fn openings(board: &Board, seed: u64) -> Vec<Cell> {
    let on_rim = |cell: &Cell| !board.sides_of(*cell).is_empty();
    let mut cells: Vec<Cell> =
        board.cells().filter(|cell| !on_rim(cell) && board.neighbors(*cell).iter().any(on_rim)).collect();
    if cells.is_empty() {
        cells.extend(board.cells());
    }
    Random::new(seed).shuffle(&mut cells);
    cells
}

/// Returns the winning seat and the moves. `seats` has the first player first.
fn play(
    mut position: Position,
    opening: Option<Cell>,
    mut seats: [&mut Engine; 2],
) -> Result<(Player, String)> {
    let board = position.board().clone();
    for engine in &mut seats {
        engine.ask("clear_board")?;
        opening.map_or(Ok(()), |cell| engine.play(position.color_to_move(), board.name(cell)))?;
    }
    opening.map_or(Ok(()), |cell| position.play(Move::Place(cell)))?;
    let winner = loop {
        let (player, color) = (position.player_to_move(), position.color_to_move());
        let name = seats[player as usize].generate(color)?;
        if name == "resign" {
            break player.other();
        }
        position.play(board.parse_move(&name)?).with_context(|| format!("{color} played {name}"))?;
        if position.winner().is_some() {
            break player;
        }
        seats[player.other() as usize].play(color, &name)?;
    };
    Ok((winner, position.moves().iter().map(|&mv| board.move_name(mv)).collect::<Vec<_>>().join(" ")))
}

/// Wilson's 95% interval for a share of wins.
fn interval(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|spread| 100.0 * (wins + Z * Z / 2.0 + spread) / (games + Z * Z))
}

fn main() -> Result<()> {
    let args = Args::parse();
    anyhow::ensure!(args.games > 0, "a match needs at least one game");
    let board = if args.official { Board::official(args.size) } else { Board::triangle(args.size) }?;
    let setup = |more: &[String]| [&[format!("boardsize {}", args.size)], more].concat();
    let mut a = Engine::start(&args.a, &setup(&args.setup_a), args.white_first_a)?;
    let mut b = Engine::start(&args.b, &setup(&args.setup_b), args.white_first_b)?;
    let openings = openings(&board, args.seed);
    let mut wins = 0;
    for game in 0..args.games {
        let opening = (!args.pie).then(|| openings[game / 2 % openings.len()]);
        let (seat_of_a, seats) = if game % 2 == 0 {
            (Player::First, [&mut a, &mut b])
        } else {
            (Player::Second, [&mut b, &mut a])
        };
        let (winner, moves) = play(Position::new(board.clone(), args.pie), opening, seats)
            .with_context(|| format!("in game {}", game + 1))?;
        wins += usize::from(winner == seat_of_a);
        let result = if winner == seat_of_a { "won" } else { "lost" };
        eprintln!("{wins}/{}: A {result} as {seat_of_a:?}: {moves}", game + 1);
    }
    let [low, high] = interval(wins as f64, args.games as f64);
    let share = 100.0 * wins as f64 / args.games as f64;
    let [a, b] = [a, b].map(|engine| engine.thinking.as_secs_f64() / f64::from(engine.moves.max(1)));
    println!("{board}: A won {wins} of {}, {share:.1}% (95% interval {low:.1} to {high:.1})", args.games);
    println!("Seconds a move: A {a:.4}, B {b:.4}");
    Ok(())
}
