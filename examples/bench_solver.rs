//! The speed of the solver, without the pie rule.
//!
//!     cargo run --release --example bench_solver -- hex-positions 7
//!
//! `--gtp` prints the same Hex questions as commands for MoHex, to time it side by side.

use std::time::{Duration, Instant};

use anyhow::Result;
use clap::{Parser, ValueEnum};
use game_of_y::internals::{Limits, Random, Solver, must_play, sure_connections};
use game_of_y::y_core::{Board, Color, Position, Setup};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Case {
    /// Who wins each of some positions of Hex, after 3 to 5 random stones.
    HexPositions,
    /// The same on a triangle.
    Positions,
    /// Every winning opening of Hex.
    HexOpenings,
    /// Every winning opening of a triangle.
    Openings,
    /// Every winning opening of an official board.
    OfficialOpenings,
    /// One winning opening of a triangle.
    OneOpening,
    /// Both colours' sure connections and the must-play region, after 0 to 40 random stones on a triangle.
    Connections,
}

#[derive(Parser)]
struct Args {
    case: Case,
    size: usize,
    /// How many random positions.
    #[arg(long, default_value_t = 30)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// The most seconds for one question.
    #[arg(long, default_value_t = 600)]
    time: u64,
    /// Print the questions for MoHex, and solve nothing.
    #[arg(long)]
    gtp: bool,
}

impl Args {
    fn wants_every_move(&self) -> bool {
        matches!(self.case, Case::HexOpenings | Case::Openings | Case::OfficialOpenings)
    }

    fn positions(&self) -> Result<Vec<Position>> {
        let start = match self.case {
            Case::HexPositions | Case::HexOpenings => {
                let (board, setup) = Setup::hex(self.size)?;
                Position::with_setup(board, false, &setup)?
            }
            Case::OfficialOpenings => Position::new(Board::official(self.size)?, false),
            _ => Position::new(Board::triangle(self.size)?, false),
        };
        if !matches!(self.case, Case::HexPositions | Case::Positions | Case::Connections) {
            return Ok(vec![start]);
        }
        let (mut random, mut positions) = (Random::new(self.seed), Vec::new());
        for turn in 0..self.count {
            let (mut position, mut moves) = (start.clone(), start.legal_moves());
            random.shuffle(&mut moves);
            let stones = if self.case == Case::Connections { 40 * turn / self.count } else { 3 + turn % 3 };
            for &mv in moves.iter().take(stones) {
                position.play(mv)?;
                // A finished game leaves nothing to ask.
                if position.winner().is_some() {
                    position.undo();
                    break;
                }
            }
            positions.push(position);
        }
        Ok(positions)
    }
}

fn print_for_mohex(args: &Args, position: &Position) {
    println!("boardsize {0} {0}\ndfpn-clear-tt", args.size);
    let mut color = Color::Black;
    for &mv in position.moves() {
        println!("play {color} {}", position.board().move_name(mv));
        color = color.other();
    }
    let question = if args.wants_every_move() { "dfpn-solver-find-winning" } else { "dfpn-solve-state" };
    println!("{question} {color}");
}

/// Solves one position and prints the answer. Returns the number of positions searched.
fn solve(args: &Args, position: &Position) -> u64 {
    let (mut solver, start) = (Solver::new(position), Instant::now());
    solver.all = args.wants_every_move();
    let solution = solver.run(&Limits::threads(args.threads).within(Duration::from_secs(args.time)));
    let seconds = start.elapsed().as_secs_f64();
    let names =
        |moves: &[_]| Vec::from_iter(moves.iter().map(|&mv| position.board().move_name(mv))).join(" ");
    let mover = position.color_to_move();
    let answer = match solution.to_move_wins {
        _ if !solution.complete => format!("unfinished, with {} losing moves", solution.losing.len()),
        Some(true) => format!("{mover} wins"),
        _ => format!("{} wins", mover.other()),
    };
    let (moves, winning, positions) = (names(position.moves()), names(&solution.winning), solver.positions());
    println!("[{moves}] {answer} [{winning}]: {seconds:.3} s, {positions} positions");
    positions
}

fn list_connections(position: &Position) {
    let start = Instant::now();
    let found: usize = Color::BOTH.iter().map(|&color| sure_connections(position, color).len()).sum();
    let region = must_play(position).map_or(position.legal_moves().len(), |cells| cells.len());
    let (stones, seconds) = (position.moves().len(), start.elapsed().as_secs_f64());
    println!("{stones} stones: {seconds:.3} s, {found} connections, {region} moves left to try");
}

fn main() -> Result<()> {
    let (args, start) = (Args::parse(), Instant::now());
    let mut searched = 0;
    for position in args.positions()? {
        if args.gtp {
            print_for_mohex(&args, &position);
        } else if args.case == Case::Connections {
            list_connections(&position);
        } else {
            searched += solve(&args, &position);
        }
    }
    if !args.gtp {
        println!("In all: {:.3} s, {searched} positions", start.elapsed().as_secs_f64());
    }
    Ok(())
}
