//! The command line.

mod args;
mod coach;
mod completions;
mod convert;
mod gtp;
mod manual;
mod output;
mod play;
mod results;
mod show;
mod source;
mod tables;
mod think;
mod usage;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use crate::formats::{board_file, link};
use crate::frontend::Section;
use crate::learning::puzzles::Selection;
use crate::text;
use args::{Cli, Command};
use output::{failure_of, print};
use usage::Usage;

/// Runs the program with this process's arguments. The status is 0 when it is done, 1 for a bad
/// file or a failure, and 2 for bad usage.
pub fn run() -> ExitCode {
    let error = match obey() {
        Ok(status) => return ExitCode::from(status),
        Err(error) => error,
    };
    // Whoever closed the pipe has read all that they wanted.
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    text::complain(&error);
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

/// Returns the exit status.
fn obey() -> Result<u8> {
    // With this signal caught, a limit on the size of files is a write error like any other.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default())?;
    match usage::parse(std::env::args_os().collect()) {
        Ok(Cli { command: Some(command), .. }) => subcommand(command),
        Ok(Cli { play: args, .. }) => play::play(&args),
        Err(mistake) if mistake.use_stderr() => {
            let _ = mistake.print();
            Ok(2)
        }
        Err(help) => help.print().map(|()| 0).map_err(failure_of("standard output")),
    }
}

/// Returns the exit status.
fn subcommand(command: Command) -> Result<u8> {
    let printed = match command {
        Command::Learn(args) => return play::learn(&args, Section::Course),
        Command::Progress(args) => return play::learn(&args, Section::Progress),
        Command::Puzzles { learn, theme_of: motif, rating, json } => {
            let selection = Selection { motif, rating };
            if !json {
                return play::learn(&learn, Section::Puzzles(selection));
            }
            print(format_args!("{}\n", serde_json::to_string(&Vec::from_iter(selection.puzzles()))?))
        }
        Command::Show { game, json: true } => print(format_args!("{}\n", show::as_json(&game.record()?))),
        Command::Show { game, json: false } => print(show::as_text(&game.record()?)),
        Command::Link(game) => {
            let link = link::write(&game.record()?.game).map_err(anyhow::Error::msg)?;
            link.remark.into_iter().for_each(crate::text::complain);
            print(format_args!("{}\n", link.address))
        }
        Command::Board(board) => print(board_file::write(&board.board()?)),
        Command::Convert { input, output, reading } => convert::convert(&input, &output, &reading),
        Command::Analyze { game, effort, json } => think::analyze(&game, &effort, json),
        Command::Solve { game, all, effort, memory, json } => think::solve(&game, &effort, all, memory, json),
        Command::Explain { game, json } => coach::explain(&game, json),
        Command::Review { game, effort, json } => coach::review(&game, &effort, json),
        Command::Games { player, report } => results::games(player.as_deref(), &report),
        Command::Standings(report) => results::standings(&report),
        Command::Gtp(args) => gtp::serve(&args),
        Command::Completions { shell } => print(completions::script(shell, Cli::command())),
        Command::Man => print(manual::page(Cli::command())?),
    };
    printed.map(|()| 0)
}
