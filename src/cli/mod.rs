//! The command line.

mod args;
mod convert;
mod manual;
mod show;
mod source;
mod think;

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser};

use crate::formats::board_file;
use crate::record::{Computer, Level};
use crate::runtime::{self, Archive, Origin};
use crate::text;
use crate::ui::Theme;
use args::{Cli, Command, PlayArgs};

/// Runs the program with this process's arguments. The status is 0 when it is done, 1 for a bad
/// file or a failure, and 2 for bad usage.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let result = cli.command.map_or_else(|| play(&cli.play), |command| subcommand(command).map(|()| 0));
    ExitCode::from(result.unwrap_or_else(|error| {
        // Whoever closed the pipe has read all that they wanted.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return 0;
        }
        text::complain(&error);
        if error.is::<Usage>() { 2 } else { 1 }
    }))
}

#[derive(Debug)]
struct Usage(String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn usage(cause: impl ToString) -> anyhow::Error {
    anyhow::Error::msg(Usage(cause.to_string()))
}

fn print(output: impl fmt::Display) -> Result<()> {
    let mut out = io::stdout().lock();
    Ok(write!(out, "{output}").and_then(|()| out.flush())?)
}

fn play(args: &PlayArgs) -> Result<u8> {
    let (mut record, origin) = if args.resume {
        let found = Archive::standard().latest_unfinished();
        let (mut record, known) = found.ok_or_else(|| anyhow!("there is no unfinished game to continue"))?;
        args.game.rename(&mut record);
        (record, Origin::Kept(known))
    } else {
        args.game.build()?
    };
    if args.clock.is_some() {
        record.game.set_time_control(args.clock);
    }
    let seated = record.computer;
    match args.computer.or(seated.map(|computer| computer.player)) {
        Some(player) => {
            let level = args.level.or(seated.map(|computer| computer.level)).unwrap_or(Level::DEFAULT);
            record.seat_computer(Computer { player, level });
        }
        None if args.level.is_some() => {
            return Err(usage("--level needs --computer first or --computer second"));
        }
        None => {}
    }
    let chosen = if args.ascii { Some(Theme::Ascii) } else { args.theme };
    runtime::play(
        record,
        origin,
        chosen.unwrap_or_else(|| Theme::detect(|name| std::env::var(name).ok())),
        args.graphics,
    )
}

fn subcommand(command: Command) -> Result<()> {
    match command {
        Command::Show { game, json: true } => print(format_args!("{}\n", show::as_json(&game.record()?))),
        Command::Show { game, json: false } => print(show::as_text(&game.record()?)),
        Command::Board(board) => print(board_file::write(&board.board()?)),
        Command::Convert { input, output, reading } => convert::convert(&input, &output, &reading),
        Command::Analyze { game, effort, json } => think::analyze(&game, &effort, json),
        Command::Solve { game, all, effort, memory, json } => think::solve(&game, &effort, all, memory, json),
        Command::Gtp { rules, effort, level } => think::gtp(&rules, &effort, level),
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "game-of-y", &mut script);
            print(String::from_utf8_lossy(&script))
        }
        Command::Man => print(manual::page(Cli::command())?),
    }
}
