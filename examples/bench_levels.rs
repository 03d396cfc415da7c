//! Measures the levels: the ladder in steps of two tenths, where weak levels play, `auto`, what a
//! stone of handicap is worth, how fair a pair's handicap is, and the ladder under the other rules.
//!
//!     cargo run --release --example bench_levels -- ladder [--from 1.2] [--to 5] [--games 200] [--official]
//!     cargo run --release --example bench_levels -- habits|auto|handicap|pairs|rules

#[path = "match/openings.rs"]
mod openings;

use std::ops::Range;

use anyhow::{Context, Result};
use clap::Parser;
use game_of_y::engine::{Budget, Engine, Level};
use game_of_y::internals::{Pair, Random, auto_level};
use game_of_y::y_core::{Board, ByPlayer, Cell, Move, Player, Position, Rules};
use openings::Opening;

const AUTO_RUNS: u64 = 2;
const PAIR_RUNS: u64 = 20;
const HANDICAP_GAMES: u64 = 80;
const OTHER_GAMES: u64 = 200;
const FAIR_STONES: usize = 3;
/// The most for a move, so that full strength too is the same on every machine.
const SIMULATIONS: u64 = 20_000;

#[derive(Parser)]
enum Question {
    /// How often each level beats the one two tenths below
    Ladder {
        #[arg(long, default_value = "1.2")]
        from: Level,
        #[arg(long, default_value = "5")]
        to: Level,
        #[arg(long, default_value_t = 200)]
        games: u64,
        /// Play on the official board, and not on the default one
        #[arg(long)]
        official: bool,
    },
    /// Where the weak levels play
    Habits,
    /// How often players of each level beat `--level auto`
    Auto,
    /// What a stone of handicap is worth
    Handicap,
    /// How fair the handicap is that a pair's results call for
    Pairs,
    /// The whole levels in Master Y and misère
    Rules,
}

fn level(tenths: u32) -> Result<Level> {
    Ok(format!("{}", f64::from(tenths) / 10.0).parse()?)
}

/// Returns the end, and the winner.
fn play_out(mut position: Position, levels: ByPlayer<Level>, seed: u64) -> Result<(Position, Player)> {
    let (mut engine, budget) = (Engine::new(seed), Budget::unlimited().with_simulations(SIMULATIONS));
    loop {
        let mv = engine.choose(&position, levels[position.player_to_move()], &budget);
        position.play(mv.context("no move")?)?;
        if let Some(winner) = position.winner().map(|color| position.player_of(color)) {
            return Ok((position, winner));
        }
    }
}

/// Games on one board, without the pie rule.
struct Contest {
    start: Position,
    openings: Vec<Opening>,
}

impl Contest {
    /// From a single stone, strong levels nearly always win with the better side, which hides their difference.
    fn from_fair_openings(board: Board) -> Result<Self> {
        let start = Position::new(board, false);
        Ok(Self { openings: openings::fair(&start, FAIR_STONES)?, start })
    }

    /// In Master Y the players open for themselves, since a first stone near the rim all but loses.
    fn under(rules: Rules, board: Board) -> Result<Self> {
        let start = Position::new(board, false).with_rules(rules)?;
        let openings = match rules {
            Rules::Master => vec![Opening::new()],
            _ => openings::of_one_stone(openings::near_the_rim(&start, false)),
        };
        Ok(Self { start, openings })
    }

    /// An even seed and the next have the same opening, with `a` in either seat. Returns the end, and
    /// whether `a` won.
    fn game(&self, [a, b]: [Level; 2], seed: u64) -> Result<(Position, bool)> {
        let mut position = self.start.clone();
        for &cell in &self.openings[Random::new(seed / 2).below(self.openings.len())] {
            position.play(Move::Place(cell))?;
        }
        let (seat_of_a, levels) =
            if seed.is_multiple_of(2) { (Player::First, [a, b]) } else { (Player::Second, [b, a]) };
        let (end, winner) = play_out(position, levels.into(), seed)?;
        Ok((end, winner == seat_of_a))
    }

    /// How many of these games the first of the levels wins.
    fn wins(&self, levels: [Level; 2], seeds: Range<u64>) -> Result<u64> {
        seeds.map(|seed| Ok(u64::from(self.game(levels, seed)?.1))).sum()
    }
}

/// For some levels and handicaps, the level of opponent that makes an even game, by a staircase: it
/// goes up a tenth after each loss, and down after each win.
fn handicap() -> Result<()> {
    for board in [Board::triangle(11)?, Board::official(9)?] {
        for weaker in [10, 15, 20, 30] {
            print!("{board}, level {} is even with:", level(weaker)?);
            let mut stronger = weaker;
            for stones in 1..=5 {
                let start = Position::new(board.clone(), false).with_rules(Rules::Handicap(stones))?;
                let mut tried = Vec::new();
                for seed in 0..HANDICAP_GAMES {
                    let levels = ByPlayer { first: level(weaker)?, second: level(stronger)? };
                    let winner = play_out(start.clone(), levels, seed)?.1;
                    stronger =
                        if winner == Player::First { stronger + 1 } else { stronger - 1 }.clamp(10, 50);
                    tried.push(stronger);
                }
                let settled = &tried[tried.len() / 2..];
                let mean = f64::from(settled.iter().sum::<u32>()) / settled.len() as f64 / 10.0;
                if mean > 4.8 {
                    print!(" 5 or more at {stones}");
                    break;
                }
                print!(" {mean:.1} at {stones},");
            }
            println!();
        }
    }
    Ok(())
}

/// Levels 2 and 3 play 40 games on the default board, each with the handicap that their results call for.
fn pairs() -> Result<()> {
    let (board, levels) = (Board::triangle(11)?, ByPlayer { first: level(20)?, second: level(30)? });
    let mut shares = Vec::new();
    for run in 0..PAIR_RUNS {
        let (mut pair, mut wins) = (Pair::STRANGERS, 0);
        for number in 1..=40 {
            let handicap = pair.handicap();
            let first = if handicap.stones > 0 { handicap.to } else { Player::BOTH[number % 2] };
            let seats = ByPlayer { first, second: first.other() };
            let start = Position::new(board.clone(), true).with_rules(if handicap.stones > 0 {
                Rules::Handicap(handicap.stones)
            } else {
                Rules::Standard
            })?;
            let winner =
                seats[play_out(start, seats.map(|player| levels[player]), 100 * run + number as u64)?.1];
            pair.add(winner, Some(handicap));
            wins += u64::from(number >= 10 && winner == Player::First);
        }
        shares.push(100 * wins / 31);
    }
    shares.sort_unstable();
    println!(
        "Level 2 wins {}% of games 10 to 40; in each run, {shares:?}",
        shares.iter().sum::<u64>() / PAIR_RUNS
    );
    Ok(())
}

fn rules() -> Result<()> {
    for (rules, size) in [(Rules::Master, 11), (Rules::Misere, 7)] {
        print!("{rules}, size {size}:");
        let contest = Contest::under(rules, Board::triangle(size)?)?;
        for upper in (20..=50).step_by(10) {
            let levels = [level(upper)?, level(upper - 10)?];
            let wins = contest.wins(levels, 0..OTHER_GAMES)?;
            print!(" {}={}%", levels[0], 100 * wins / OTHER_GAMES);
        }
        println!();
    }
    Ok(())
}

/// Each step up to the levels from `lowest` to `highest`, in tenths. The high levels take far longer.
fn ladder(board: Board, lowest: u32, highest: u32, games: u64) -> Result<()> {
    let contest = Contest::from_fair_openings(board.clone())?;
    for upper in (lowest..=highest).step_by(2) {
        let (levels, first_seed) =
            ([level(upper)?, level(upper.saturating_sub(2))?], u64::from(upper) * 1000);
        let wins = contest.wins(levels, first_seed..first_seed + games)?;
        println!("{board}: level {} wins {wins} of {games}", levels[0]);
    }
    Ok(())
}

/// For each third of a game: how often a move lies within two steps of one of the last two stones,
/// and how often it is the one that level 4 would choose.
fn habits() -> Result<()> {
    let (board, judge) = (Board::triangle(11)?, level(40)?);
    let contest = Contest::under(Rules::Standard, board.clone())?;
    let touches = |a: Cell, b: Cell| board.neighbors(a).contains(&b);
    let is_near =
        |a: Cell, b: Cell| touches(a, b) || board.neighbors(a).iter().any(|&between| touches(between, b));
    for tenths in [10, 15, 20] {
        let mut counts = [[0; 3]; 3];
        for seed in 0..100 {
            let mut position = contest.game([level(tenths)?; 2], seed)?.0;
            let length = position.moves().len();
            while let Some(mv @ Move::Place(cell)) = position.undo().filter(|_| position.moves().len() >= 2) {
                let [moves, near, best] = &mut counts[3 * position.moves().len() / length];
                *moves += 1;
                *near += u32::from(
                    position
                        .moves()
                        .iter()
                        .rev()
                        .take(2)
                        .filter_map(|mv| mv.cell())
                        .any(|last| is_near(cell, last)),
                );
                *best +=
                    u32::from(Engine::new(seed).choose(&position, judge, &Budget::unlimited()) == Some(mv));
            }
        }
        let shares = counts.map(|[moves, near, best]| {
            format!("{}% near, {}% as level 4", 100 * near / moves, 100 * best / moves)
        });
        println!("Level {}: {}", level(tenths)?, shares.join("; "));
    }
    Ok(())
}

fn auto() -> Result<()> {
    let contest = Contest::under(Rules::Standard, Board::triangle(11)?)?;
    for tenths in (10..=50).step_by(10) {
        let mut wins = 0;
        for run in 0..AUTO_RUNS {
            let mut results = Vec::new();
            for seed in 60 * run..60 * (run + 1) {
                results.push(contest.game([level(tenths)?, auto_level(results.iter().copied())], seed)?.1);
            }
            wins += results[10..].iter().filter(|&&won| won).count() as u64;
        }
        println!(
            "A player of level {} wins {}% of games 11 to 60",
            level(tenths)?,
            100 * wins / (50 * AUTO_RUNS)
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    let tenths = |level: Level| anyhow::Ok((10.0 * level.to_string().parse::<f64>()?).round() as u32);
    match Question::parse() {
        Question::Ladder { from, to, games, official } => {
            let board = if official { Board::official(9)? } else { Board::triangle(11)? };
            ladder(board, tenths(from)?, tenths(to)?, games)
        }
        Question::Habits => habits(),
        Question::Auto => auto(),
        Question::Handicap => handicap(),
        Question::Pairs => pairs(),
        Question::Rules => rules(),
    }
}
