//! The manual page: one page for the game, its subcommands and its keys, in roff.

use chrono::{DateTime, Utc};
use clap::{Arg, Command};

/// mandoc asks that no line of text be longer.
const LINE_BYTES: usize = 78;

const DESCRIPTION: &str = "Two people place black and white stones in turn, and the first to join all three \
    sides of the board wins. With no command, the game opens in the terminal, where ? teaches it.";
const FILES: &str = "Every game is kept from its first move in $XDG_DATA_HOME/game-of-y/games, by default \
    under ~/.local/share, or on macOS ~/Library/Application Support.";
const ENVIRONMENT: [(&str, &str); 2] = [
    ("NO_COLOR, CLICOLOR, TERM, COLORTERM", "With the locale, these choose the theme."),
    ("GAME_OF_Y_SEED", "A whole number from which every random choice follows."),
];
const EXIT_STATUS: &str = "0 when done, 1 for a bad file or a failure, 2 for bad usage.";

pub fn page(command: Command) -> String {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let (name, version) = (command.get_name(), command.get_version().unwrap_or_default());
    let mut page = Page(format!(".TH {} 1 {} \"{name} {version}\"\n", name.to_uppercase(), date()));
    page.section("NAME", &format!("{name} - {}", command.get_about().unwrap_or_default()));
    page.section("SYNOPSIS", &format!("{name} [OPTIONS] [FILE]"));
    page.request(".br");
    page.text(&format!("{name} COMMAND [OPTIONS]"));
    page.section("DESCRIPTION", DESCRIPTION);
    page.section("OPTIONS", "");
    for flag in command.get_arguments() {
        page.flag(flag);
    }
    page.section("COMMANDS", "");
    for subcommand in command.get_subcommands() {
        page.subcommand(subcommand, &command);
    }
    page.section("KEYS", "");
    for binding in crate::ui::key_help() {
        page.item(if binding.label.is_ascii() { binding.label } else { "arrows" }, binding.help);
    }
    page.section("ENVIRONMENT", "");
    for (names, meaning) in ENVIRONMENT {
        page.item(names, meaning);
    }
    page.section("FILES", FILES);
    page.section("EXIT STATUS", EXIT_STATUS);
    page.0
}

/// Today, or the day that a packager asks for so that a build repeats.
fn date() -> String {
    let asked = std::env::var("SOURCE_DATE_EPOCH").ok().and_then(|seconds| seconds.parse().ok());
    let moment = asked.and_then(|seconds| DateTime::from_timestamp(seconds, 0)).unwrap_or_else(Utc::now);
    moment.date_naive().to_string()
}

struct Page(String);

impl Page {
    fn request(&mut self, line: &str) {
        self.0 += line;
        self.0 += "\n";
    }

    fn section(&mut self, title: &str, text: &str) {
        self.request(&format!(".SH {title}"));
        self.text(text);
    }

    fn item(&mut self, label: &str, text: &str) {
        self.request(&format!(".TP\n.B \"{}\"", escape(label)));
        self.text(text);
    }

    fn text(&mut self, text: &str) {
        let mut line = String::new();
        for word in text.split_whitespace().map(escape) {
            if !line.is_empty() && line.len() + 1 + word.len() > LINE_BYTES {
                self.request(&std::mem::take(&mut line));
            }
            // A line that began with a full stop would be a request.
            line += match line.as_str() {
                "" if word.starts_with('.') => "\\&",
                "" => "",
                _ => " ",
            };
            line += &word;
        }
        if !line.is_empty() {
            self.request(&line);
        }
    }

    fn flag(&mut self, flag: &Arg) {
        let short = flag.get_short().map(|letter| format!("-{letter}, ")).unwrap_or_default();
        self.item(&format!("{short}{flag}"), &flag.get_help().unwrap_or_default().to_string());
        for value in flag.get_possible_values().iter().filter(|value| !value.is_hide_set()) {
            let help = value.get_help().map(|help| format!(": {help}")).unwrap_or_default();
            self.request(".br");
            self.text(&format!("{}{help}", value.get_name()));
        }
    }

    /// Flags that the game itself has are only named, since they are explained above.
    fn subcommand(&mut self, subcommand: &Command, game: &Command) {
        let usage = subcommand.clone().render_usage().to_string();
        self.request(&format!(".SS {}", escape(usage.trim_start_matches("Usage: "))));
        self.text(&format!("{}.", subcommand.get_about().unwrap_or_default()));
        let (shared, own): (Vec<&Arg>, Vec<&Arg>) = subcommand
            .get_arguments()
            .filter(|flag| flag.get_id() != "help")
            .partition(|flag| game.get_arguments().any(|known| known.get_help() == flag.get_help()));
        let names: Vec<String> =
            shared.iter().filter_map(|flag| Some(format!("--{}", flag.get_long()?))).collect();
        if !names.is_empty() {
            self.text(&format!("As above: {}.", names.join(", ")));
        }
        for flag in own {
            self.flag(flag);
        }
    }
}

fn escape(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' => "\\e".to_owned(),
        '-' => "\\-".to_owned(),
        '"' => "\\(dq".to_owned(),
        '\'' => "\\(aq".to_owned(),
        '~' => "\\(ti".to_owned(),
        _ if c.is_ascii() => c.to_string(),
        _ => format!("\\[u{:04X}]", u32::from(c)),
    };
    text.chars().map(escape).collect()
}
