//! Starting the game itself, from the flags and from what the last run remembered.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow};

use super::args::PlayArgs;
use super::usage::usage;
use crate::record::{Computer, Level, Record};
use crate::runtime::{self, Archive, Origin};
use crate::ui::{Settings, Theme};

/// How many games are read between two lines of progress, which is about a tenth of a second.
const GAMES_A_LINE: usize = 400;

/// Returns the exit status.
pub fn play(args: &PlayArgs) -> Result<u8> {
    let archive = Archive::standard();
    let settings = archive.settings().cloned().unwrap_or_default();
    let (mut record, origin) =
        if args.resume { resume(args, &archive)? } else { args.game.build(settings.board())? };
    if args.clock.is_some() {
        record.game.set_time_control(args.clock);
    }
    seat_computer(args, &mut record)?;
    if matches!(origin, Origin::Flags) && args.game.players.is_none() {
        settings.name_players(&mut record);
    }
    runtime::play(record, origin, archive, theme(args, &settings), args.graphics)
}

fn resume(args: &PlayArgs, archive: &Archive) -> Result<(Record, Origin)> {
    let mut shown = String::new();
    let found = archive.latest_unfinished(|seen, total| {
        if seen % GAMES_A_LINE == 0 && io::stderr().is_terminal() {
            shown = format!("Looking through your games, just this once: {seen} of {total}");
            let _ = write!(io::stderr(), "\r{shown}");
        }
    });
    if !shown.is_empty() {
        let _ = write!(io::stderr(), "\r{}\r", " ".repeat(shown.len()));
    }
    let (mut record, known) = found.ok_or_else(|| anyhow!("there is no unfinished game to continue"))?;
    args.game.rename(&mut record);
    Ok((record, Origin::Kept(known)))
}

/// The flags change the seat or the level of a saved game's computer, or bring one.
fn seat_computer(args: &PlayArgs, record: &mut Record) -> Result<()> {
    let seated = record.computer;
    match args.computer.or(seated.map(|computer| computer.player)) {
        Some(player) => {
            let level = args.level.or(seated.map(|computer| computer.level)).unwrap_or(Level::DEFAULT);
            record.seat_computer(Computer { player, level });
            Ok(())
        }
        None if args.level.is_some() => Err(usage("--level needs --computer first or --computer second")),
        None => Ok(()),
    }
}

/// A flag wins over everything, and what the terminal cannot show wins over a remembered theme.
fn theme(args: &PlayArgs, settings: &Settings) -> Theme {
    let richest = Theme::detect(|name| std::env::var(name).ok());
    let flagged = if args.ascii { Some(Theme::Ascii) } else { args.theme };
    flagged.or(settings.theme().filter(|theme| theme.allowed_by(richest))).unwrap_or(richest)
}
