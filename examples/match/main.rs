//! Plays two GTP programs against each other, each opening from both seats, judged by `y_core`.
//!
//!     cargo run --release --example match -- --size 9 --games 20 \
//!         "game-of-y gtp --no-pie --level 4" "game-of-y gtp --no-pie --level 3"

mod engine;
mod openings;

use anyhow::{Context, Result};
use clap::Parser;
use engine::Engine;
use game_of_y::y_core::{Board, ByPlayer, Cell, Move, Player, Position, Rules, Setup};
use openings::Opening;

/// The programs are sent the size. Their own flags must choose the same kind of board, and the same rules.
#[derive(Parser)]
struct Args {
    /// The command that starts program A
    a: String,
    /// The command that starts program B
    b: String,
    /// Cells on a side
    #[arg(long, default_value_t = 11)]
    size: usize,
    /// Play on the official board
    #[arg(long)]
    official: bool,
    /// Play on the Mudcrack board with this seed
    #[arg(long, value_name = "SEED", conflicts_with = "official")]
    mudcrack: Option<u64>,
    /// Play Hex on N by N cells, from openings on and next to its rim
    #[arg(long, value_name = "N", conflicts_with_all = ["size", "official", "mudcrack"])]
    hex: Option<usize>,
    /// standard, master, misere, or a handicap such as "handicap3"
    #[arg(long, default_value = "standard")]
    rules: Rules,
    /// Start from the first moves that the engine rates nearest to even
    #[arg(long, conflicts_with = "pie")]
    fair: bool,
    /// The stones in a fair opening. On a small board no single stone is near even
    #[arg(long, default_value_t = 1, requires = "fair", value_parser = clap::value_parser!(u8).range(1..))]
    stones: u8,
    /// Start from these first moves
    #[arg(long, value_name = "CELLS", value_delimiter = ',', conflicts_with_all = ["pie", "fair"])]
    openings: Vec<String>,
    #[arg(long, default_value_t = 100)]
    games: usize,
    /// Let the programs open, and swap if the rules allow, instead of starting from cells next to the rim
    #[arg(long, visible_alias = "free")]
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

impl Args {
    fn start(&self) -> Result<Position> {
        let (board, setup) = match (self.hex, self.mudcrack) {
            (Some(size), _) => Setup::hex(size)?,
            (_, Some(seed)) => (Board::mudcrack(self.size, seed)?, Setup::default()),
            _ if self.official => (Board::official(self.size)?, Setup::default()),
            _ => (Board::triangle(self.size)?, Setup::default()),
        };
        Ok(Position::with_setup(board, self.pie, &setup)?.with_rules(self.rules)?)
    }

    /// In the order that they are played.
    fn openings(&self, start: &Position) -> Result<Vec<Opening>> {
        let mut chosen = if !self.openings.is_empty() {
            let cell =
                |name: &String| start.board().cell(name).with_context(|| format!("no cell is called {name}"));
            openings::of_one_stone(self.openings.iter().map(cell).collect::<Result<_>>()?)
        } else if self.fair {
            openings::fair(start, self.stones.into())?
        } else {
            openings::of_one_stone(openings::near_the_rim(start, self.hex.is_some()))
        };
        game_of_y::internals::Random::new(self.seed).shuffle(&mut chosen);
        Ok(chosen)
    }
}

/// Returns the winning seat and the moves.
fn play(
    mut position: Position,
    opening: &[Cell],
    mut seats: ByPlayer<&mut Engine>,
) -> Result<(Player, String)> {
    let board = position.board().clone();
    for player in Player::BOTH {
        seats[player].ask("clear_board")?;
    }
    for &cell in opening {
        for player in Player::BOTH {
            seats[player].play(position.color_to_move(), board.name(cell))?;
        }
        position.play(Move::Place(cell))?;
    }
    let winner = loop {
        let (player, color) = (position.player_to_move(), position.color_to_move());
        let name = seats[player].generate(color)?;
        if name == "resign" {
            break player.other();
        }
        position.play(board.parse_move(&name)?).with_context(|| format!("{color} played {name}"))?;
        if let Some(winner) = position.winner() {
            break position.player_of(winner);
        }
        seats[player.other()].play(color, &name)?;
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
    let start = args.start()?;
    let openings = args.openings(&start)?;
    // Programs for Hex expect a width and a height.
    let size = args.hex.map_or(args.size.to_string(), |size| format!("{size} {size}"));
    let setup = |more: &[String]| [&[format!("boardsize {size}")], more].concat();
    let mut a = Engine::start(&args.a, &setup(&args.setup_a), args.white_first_a)?;
    let mut b = Engine::start(&args.b, &setup(&args.setup_b), args.white_first_b)?;
    let mut wins = 0;
    for game in 0..args.games {
        let opening = if args.pie { &[] } else { &openings[game / 2 % openings.len()][..] };
        let (seat_of_a, seats) = if game % 2 == 0 {
            (Player::First, ByPlayer { first: &mut a, second: &mut b })
        } else {
            (Player::Second, ByPlayer { first: &mut b, second: &mut a })
        };
        let (winner, moves) =
            play(start.clone(), opening, seats).with_context(|| format!("in game {}", game + 1))?;
        wins += usize::from(winner == seat_of_a);
        let result = if winner == seat_of_a { "won" } else { "lost" };
        eprintln!("{wins}/{}: A {result} as {seat_of_a:?}: {moves}", game + 1);
    }
    let [low, high] = interval(wins as f64, args.games as f64);
    let share = 100.0 * wins as f64 / args.games as f64;
    let [a, b] = [a, b].map(|engine| engine.thinking.as_secs_f64() / f64::from(engine.moves.max(1)));
    let board = args.hex.map_or(start.board().to_string(), |size| format!("Hex {size}"));
    println!("{board}: A won {wins} of {}, {share:.1}% (95% interval {low:.1} to {high:.1})", args.games);
    println!("Seconds a move: A {a:.4}, B {b:.4}");
    Ok(())
}
