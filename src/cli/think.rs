//! The subcommands `analyze` and `solve`.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::args::{Effort, GameArgs};
use super::output::{print, rounded};
use crate::engine::{Budget, Engine, Goal, RatedMove, Solution, Stop, USUAL_TIME};
use crate::record::Record;
use crate::runtime;
use crate::seed::fresh_seed;
use crate::y_core::Position;

const MOVES_SHOWN: usize = 10;

impl Effort {
    /// The threads, with no limit of time yet.
    pub fn budget(&self) -> Budget {
        match self.threads {
            Some(threads) => Budget::unlimited().with_threads(threads.into()),
            None => Budget::unlimited().with_all_cores(),
        }
    }
}

fn open_position(game: &GameArgs) -> Result<(Record, Position)> {
    let record = game.record()?;
    if let Some(outcome) = record.game.outcome() {
        let file = game.file.as_ref().map(|path| format!("{}: ", path.display())).unwrap_or_default();
        bail!("{file}the game is over: {}", record.describe(outcome));
    }
    let position = record.game.final_position();
    Ok((record, position))
}

fn mover(record: &Record, position: &Position) -> String {
    format!("{} ({})", record.name(position.player_to_move()), position.color_to_move())
}

pub fn analyze(game: &GameArgs, effort: &Effort, as_json: bool) -> Result<()> {
    let (record, position) = open_position(game)?;
    let started = Instant::now();
    let budget = effort.budget().with_time(effort.time.unwrap_or(USUAL_TIME));
    let analysis = Engine::new(fresh_seed()).analyze(&position, &budget);
    let (simulations, seconds) = (analysis.simulations, started.elapsed().as_secs_f64());
    let name = |rated: &RatedMove| position.board().move_name(rated.mv);
    let line =
        |rated: &RatedMove| Vec::from_iter(rated.line.iter().map(|&mv| position.board().move_name(mv)));
    if as_json {
        let moves = Value::from_iter(analysis.moves.iter().map(|rated| {
            json!({
                "move": name(rated),
                "win_rate": rounded(rated.win_rate.into()),
                "visits": rated.visits,
                "proven": rated.wins.is_some(),
                "practical": rounded(rated.practical.into()),
                "line": line(rated),
            })
        }));
        let answer = json!({"simulations": simulations, "seconds": rounded(seconds), "moves": moves});
        return print(format_args!("{answer}\n"));
    }
    let mut out =
        format!("{} to move; {simulations} simulations in {seconds:.1} s\n", mover(&record, &position));
    out += "move  win rate  practical    visits          line\n";
    for rated in analysis.moves.iter().take(MOVES_SHOWN) {
        let proven = if rated.wins.is_some() { "  proven" } else { "" };
        let [win_rate, practical] = [rated.win_rate, rated.practical].map(|rate| 100.0 * rate);
        let (name, visits, line) = (name(rated), rated.visits, position.spell_line(&rated.line));
        out += &format!("{name:<6}{win_rate:>7.1}%{practical:>10.1}%{visits:>10}{proven:8}  {line}\n");
    }
    print(out)
}

pub fn solve(game: &GameArgs, effort: &Effort, all: bool, megabytes: u32, as_json: bool) -> Result<()> {
    let (record, position) = open_position(game)?;
    let (started, stop) = (Instant::now(), Stop::new());
    runtime::stop_on_interrupt(&stop.0)?;
    let budget = effort
        .budget()
        .with_time(effort.time.unwrap_or(Duration::MAX))
        .with_memory((megabytes as usize).saturating_mul(1 << 20))
        .with_stop(&stop);
    let goal = if all { Goal::EveryWin } else { Goal::OneWin };
    let Solution { to_move_wins, winning, complete, .. } = solve_in_view(&position, goal, &budget);
    let seconds = started.elapsed().as_secs_f64();
    let names: Vec<&str> = winning.iter().map(|&mv| position.board().move_name(mv)).collect();
    if as_json {
        let answer = json!({
            "to_move_wins": to_move_wins,
            "winning_moves": names,
            "complete": complete,
            "seconds": rounded(seconds),
        });
        return print(format_args!("{answer}\n"));
    }
    let verdict = match to_move_wins {
        Some(true) => "wins",
        Some(false) => "loses",
        None => "is to move; the result is unknown",
    };
    let mut out = format!("{} {verdict}.\n", mover(&record, &position));
    if !names.is_empty() {
        let heading = if all && complete { "The winning moves" } else { "Proven to win" };
        out += &format!("{heading}: {}\n", names.join(" "));
    }
    let ending = match (complete, stop.is_stopped()) {
        (true, _) => "Solved in",
        (false, true) => "Stopped after",
        (false, false) => "The time ran out after",
    };
    print(format_args!("{out}{ending} {seconds:.2} s.\n"))
}

/// Solves with a line of progress, if standard error is a terminal.
fn solve_in_view(position: &Position, goal: Goal, budget: &Budget) -> Solution {
    let mut engine = Engine::new(fresh_seed());
    if !io::stderr().is_terminal() {
        return engine.solve(position, goal, budget);
    }
    let (moves, mut is_shown) = (position.legal_moves().len(), false);
    let solution = engine.solve_with_progress(position, goal, budget, |so_far| {
        let (settled, positions) = (so_far.winning.len() + so_far.losing.len(), so_far.positions);
        let wins = so_far.winning.len();
        let _ = write!(
            io::stderr(),
            "\r{settled} of {moves} moves settled, {wins} winning; {positions} positions; Ctrl-C stops"
        );
        is_shown = true;
    });
    if is_shown {
        let _ = write!(io::stderr(), "\r\x1b[K");
    }
    solution
}
