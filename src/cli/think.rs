//! The subcommands that use the engine.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use serde_json::{Value, json};

use super::args::{Effort, GameArgs, RuleArgs};
use super::print;
use crate::engine::{self, Focus, Limits, Network, Opponent, Search, Solution, Solver, USUAL_TIME};
use crate::gtp::Gtp;
use crate::record::{Level, Record};
use crate::runtime::{self, fresh_seed};
use crate::y_core::{Move, Position};

const MOVES_SHOWN: usize = 10;
const PROGRESS_EVERY: Duration = Duration::from_millis(250);

impl Effort {
    fn limits(&self) -> Limits {
        self.threads.map_or_else(Limits::all_cores, |threads| Limits::threads(threads.into()))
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

fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}

pub fn analyze(game: &GameArgs, effort: &Effort, as_json: bool) -> Result<()> {
    let (record, position) = open_position(game)?;
    let (started, limits) = (Instant::now(), effort.limits().within(effort.time.unwrap_or(USUAL_TIME)));
    let mut search = Search::new(&position, Network::shipped(), fresh_seed());
    let mut simulations = search.run(&limits.share(0.3), Focus::Every);
    engine::prove_what_can_be(&mut search, &position, &limits.share(0.3));
    simulations += search.run(&limits, Focus::Every);
    let (seconds, candidates) = (started.elapsed().as_secs_f64(), search.candidates());
    let rated = candidates
        .iter()
        .map(|it| (position.board().move_name(it.mv), it.win_rate.unwrap_or(search.value()), it));
    if as_json {
        let moves = rated.map(|(name, rate, it)| {
            json!({"move": name, "win_rate": rounded(rate.into()), "visits": it.visits, "proven": it.proof.is_some()})
        });
        return print(format_args!(
            "{}\n",
            json!({"simulations": simulations, "seconds": rounded(seconds), "moves": Value::from_iter(moves)})
        ));
    }
    let mut out =
        format!("{} to move; {simulations} simulations in {seconds:.1} s\n", mover(&record, &position));
    out += "move  win rate    visits\n";
    for (name, rate, it) in rated.take(MOVES_SHOWN) {
        out += &format!(
            "{name:<6}{:>7.1}%{:>10}{}\n",
            100.0 * rate,
            it.visits,
            if it.proof.is_some() { "  proven" } else { "" }
        );
    }
    print(out)
}

pub fn solve(game: &GameArgs, effort: &Effort, all: bool, megabytes: u32, as_json: bool) -> Result<()> {
    let (record, position) = open_position(game)?;
    let (started, limits) = (Instant::now(), effort.limits().within(effort.time.unwrap_or(Duration::MAX)));
    runtime::stop_on_interrupt(&limits.stop)?;
    let mut solver = Solver::new(&position);
    (solver.all, solver.memory) = (all, (megabytes as usize).saturating_mul(1 << 20));
    let solution = with_progress(&solver, position.legal_moves().len(), &limits);
    let seconds = started.elapsed().as_secs_f64();
    let names: Vec<&str> = solution.winning.iter().map(|&mv: &Move| position.board().move_name(mv)).collect();
    if as_json {
        let Solution { to_move_wins, complete, .. } = solution;
        let answer = json!({"to_move_wins": to_move_wins, "winning_moves": names, "complete": complete, "seconds": rounded(seconds)});
        return print(format_args!("{answer}\n"));
    }
    let verdict = solution
        .to_move_wins
        .map_or("is to move; the result is unknown", |wins| if wins { "wins" } else { "loses" });
    let mut out = format!("{} {verdict}.\n", mover(&record, &position));
    if !names.is_empty() {
        out += &format!(
            "{}: {}\n",
            if all && solution.complete { "The winning moves" } else { "Proven to win" },
            names.join(" ")
        );
    }
    let ending = match (solution.complete, limits.is_stopped()) {
        (true, _) => "Solved in",
        (false, true) => "Stopped after",
        (false, false) => "The time ran out after",
    };
    print(format_args!("{out}{ending} {seconds:.2} s.\n"))
}

/// Runs the solver, with a line of progress if standard error is a terminal.
fn with_progress(solver: &Solver, moves: usize, limits: &Limits) -> Solution {
    let (running, finished) = mpsc::channel::<()>();
    let show = move || {
        let mut shown = String::new();
        while io::stderr().is_terminal()
            && finished.recv_timeout(PROGRESS_EVERY) == Err(RecvTimeoutError::Timeout)
        {
            let Solution { winning, losing, .. } = solver.solution();
            shown = format!(
                "{} of {moves} moves settled, {} positions; Ctrl-C stops",
                winning.len() + losing.len(),
                solver.positions()
            );
            let _ = write!(io::stderr(), "\r{shown}");
        }
        if !shown.is_empty() {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    };
    std::thread::scope(|scope| {
        let _ = std::thread::Builder::new().spawn_scoped(scope, show);
        let solution = solver.run(limits);
        drop(running);
        solution
    })
}

pub fn gtp(rules: &RuleArgs, effort: &Effort, level: Option<Level>) -> Result<()> {
    let (mut opponent, limits) = (Opponent::new(level.unwrap_or(Level::BEST), fresh_seed()), effort.limits());
    let choose = |position: &Position, time| opponent.choose(position, &limits.within(time));
    Ok(Gtp::new(rules.build()?, effort.time, choose).serve(io::stdin().lock(), io::stdout().lock())?)
}
