//! Starting the game itself, from the flags and from what the last run remembered.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, anyhow};

use super::args::{LearnArgs, LookArgs, PlayArgs};
use super::usage::usage;
use crate::frontend::{Section, Settings};
use crate::level::LevelChoice;
use crate::record::{Computer, Level, Record};
use crate::runtime;
use crate::store::{Archive, Origin};
use crate::ui::Theme;
use crate::y_core::{BoardChoice, Family, Game, Player};

/// How many games are read between two lines of progress, which is about a tenth of a second.
const GAMES_A_LINE: usize = 400;

/// Returns the exit status.
pub fn play(args: &PlayArgs) -> Result<u8> {
    let archive = Archive::standard();
    let settings = archive.settings();
    let (mut record, origin) =
        if args.resume { resume(args, &archive)? } else { args.game.build(settings.board())? };
    if args.clock.is_some() {
        record.game.set_time_controls(args.clock);
    }
    record.is_strict |= args.strict && !record.game.is_over();
    if matches!(origin, Origin::Flags) && args.game.players.is_none() {
        settings.name_players(&mut record);
        // A remembered name is a person's, and the computer brings its own.
        if let Some(seat) = args.computer {
            record.set_name(seat, "");
        }
    }
    seat_computer(args, &mut record, &archive)?;
    run(record, origin, archive, (&args.look, args.plain), None)
}

/// Chooses the front end.
fn run(
    record: Record,
    origin: Origin,
    archive: Archive,
    (look, is_plain): (&LookArgs, bool),
    section: Option<Section>,
) -> Result<u8> {
    if is_plain || std::env::var_os("TERM").is_some_and(|name| name == "dumb") {
        let is_ascii = look.ascii || look.theme == Some(Theme::Ascii);
        return runtime::play_by_lines(record, origin, archive, is_ascii, section);
    }
    let theme = theme(look, &archive.settings());
    runtime::play(record, origin, archive, theme, look.graphics, section)
}

/// Opens a section for learning, with a plain start behind it.
pub fn learn(args: &LearnArgs, section: Section) -> Result<u8> {
    let archive = Archive::standard();
    let settings = archive.settings();
    let board = settings.board().unwrap_or(BoardChoice::new(Family::Triangle, None, 0));
    let mut record = Record::new(Game::new(board.start(true)?));
    settings.name_players(&mut record);
    if let Some(name) = &args.player {
        record.try_set_name(Player::First, name).map_err(usage)?;
    }
    run(record, Origin::Flags, archive, (&args.look, args.plain), Some(section))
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
fn seat_computer(args: &PlayArgs, record: &mut Record, archive: &Archive) -> Result<()> {
    let seated = record.computer;
    let Some(player) = args.computer.or(seated.map(|computer| computer.player)) else {
        return args
            .level
            .map_or(Ok(()), |_| Err(usage("--level needs --computer first or --computer second")));
    };
    // A file of progress that cannot be read is mentioned when the result cannot be added to it.
    let auto = || archive.progress().unwrap_or_default().0.of(record.learner(player.other())).auto_level();
    record.seat_computer(match (args.level, seated) {
        (None, Some(seated)) => Computer { player, ..seated },
        (choice, _) => Computer::new(player, choice.unwrap_or(LevelChoice::Fixed(Level::DEFAULT)), auto),
    });
    Ok(())
}

/// A flag wins over everything, and what the terminal cannot show wins over a remembered theme.
fn theme(args: &LookArgs, settings: &Settings) -> Theme {
    let richest = Theme::detect(|name| std::env::var(name).ok());
    let flagged = if args.ascii { Some(Theme::Ascii) } else { args.theme };
    flagged.or(settings.theme().filter(|theme| theme.allowed_by(richest))).unwrap_or(richest)
}
