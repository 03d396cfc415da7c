//! The manual page: one page for the game, its subcommands and its keys, in roff.

use anyhow::Result;
use chrono::{DateTime, Utc};
use clap::builder::PossibleValue;
use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use textwrap::{Options, WordSplitter};

/// mandoc asks for lines of at most 80 bytes, and escapes make a line longer.
const LINE_WIDTH: usize = 60;

const SYNOPSIS: &str = "game-of-y [OPTIONS] [FILE]\ngame-of-y COMMAND [OPTIONS]";
const DESCRIPTION: &str = "Two people place black and white stones in turn, and the first to join all three \
    sides of the board wins. With no command, the game opens in the terminal, where ? teaches it.";
const FILES: &str = "Every game is kept from its first move in $XDG_DATA_HOME/game-of-y/games, by default \
    under $HOME/.local/share, or on macOS $HOME/Library/Application Support.";
const ENVIRONMENT: [(&str, &str); 2] = [
    ("NO_COLOR, CLICOLOR, TERM, COLORTERM", "With the locale, these choose the theme."),
    ("GAME_OF_Y_SEED", "A whole number from which every random choice follows."),
];
const EXIT_STATUS: &str = "0 when done, 1 for a bad file or a failure, 2 for bad usage.";

pub fn page(command: Command) -> Result<String> {
    let about = fill(&command.get_about().unwrap_or_default().to_string());
    let mut game = command
        .about(about)
        .long_about(fill(DESCRIPTION))
        .override_usage(SYNOPSIS)
        .disable_help_subcommand(true);
    game.build();
    let man = Man::new(game.clone().mut_args(with_plain_help))
        .title(game.get_name().to_uppercase())
        .date(date())
        .manual("General Commands Manual");
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut page = String::from_utf8(page)?;
    // clap_mangen's own list of subcommands refers to a separate page for each.
    page += &Roff::new().control("SH", ["COMMANDS"]).to_roff();
    for subcommand in game.get_subcommands() {
        page += &subcommand_section(subcommand, &game)?;
    }
    Ok(page + &closing_sections().to_roff())
}

/// Flags that the game itself has are only named, since they are explained above.
fn subcommand_section(subcommand: &Command, game: &Command) -> Result<String> {
    let is_shared = |flag: &Arg| game.get_arguments().any(|known| known.get_help() == flag.get_help());
    let shared = subcommand.get_arguments().filter(|flag| is_shared(flag) && flag.get_id() != "help");
    let names: Vec<String> = shared.filter_map(|flag| Some(format!("--{}", flag.get_long()?))).collect();
    let usage = subcommand.clone().render_usage().to_string();
    let mut roff = Roff::new();
    roff.control("SS", []).text([roman(usage.trim_start_matches("Usage: "))]);
    roff.text([roman(fill(&format!("{}.", subcommand.get_about().unwrap_or_default())))]);
    if !names.is_empty() {
        roff.text([roman(fill(&format!("As above: {}.", names.join(", "))))]);
    }

    let own = subcommand.clone().mut_args(|flag| {
        let is_hidden = is_shared(&flag) || flag.get_id() == "help";
        with_plain_help(flag).hide(is_hidden)
    });
    let mut options = Vec::new();
    Man::new(own).render_options_section(&mut options)?;
    let options = String::from_utf8(options)?;
    Ok(roff.to_roff() + options.split_once(".SH OPTIONS\n").map_or("", |(_, flags)| flags))
}

/// Moves a flag's values into its help, because mandoc warns of the breaks in clap_mangen's list of them.
fn with_plain_help(flag: Arg) -> Arg {
    let describe = |value: &PossibleValue| match value.get_help() {
        Some(help) => format!("{} ({help})", value.get_name()),
        None => value.get_name().to_owned(),
    };
    let values: Vec<String> =
        flag.get_possible_values().iter().filter(|value| !value.is_hide_set()).map(describe).collect();
    let mut help = flag.get_help().unwrap_or_default().to_string();
    if !values.is_empty() {
        help += &format!(" [possible values: {}]", values.join(", "));
    }
    flag.long_help(fill(&help)).hide_possible_values(true)
}

fn closing_sections() -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", ["KEYS"]);
    for key in crate::ui::key_help() {
        let label = if key.label.is_ascii() { key.label } else { "arrows" };
        roff.control("TP", []).text([bold(label)]).text([roman(fill(key.help))]);
    }
    roff.control("SH", ["ENVIRONMENT"]);
    for (names, meaning) in ENVIRONMENT {
        roff.control("TP", []).text([bold(names)]).text([roman(fill(meaning))]);
    }
    roff.control("SH", ["FILES"]).text([roman(fill(FILES))]);
    roff.control("SH", ["EXIT STATUS"]).text([roman(fill(EXIT_STATUS))]);
    roff
}

/// Breaks only at spaces, since roff reads the end of a line as one.
fn fill(text: &str) -> String {
    textwrap::fill(
        text,
        Options::new(LINE_WIDTH).word_splitter(WordSplitter::NoHyphenation).break_words(false),
    )
}

/// Today, or the day that a packager asks for so that a build repeats.
fn date() -> String {
    let asked = std::env::var("SOURCE_DATE_EPOCH").ok().and_then(|seconds| seconds.parse().ok());
    let moment = asked.and_then(|seconds| DateTime::from_timestamp(seconds, 0)).unwrap_or_else(Utc::now);
    moment.date_naive().to_string()
}
