//! The manual page: one page for the game, its subcommands and its keys.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

const CLOSING: &str = r#".SH FILES
Every game is kept from its first move in \fI$XDG_DATA_HOME/game\-of\-y/games\fR,
by default under \fI~/.local/share\fR, or on macOS \fI~/Library/Application Support\fR.
.SH ENVIRONMENT
\fBNO_COLOR\fR, \fBTERM\fR, \fBCOLORTERM\fR and the locale choose the theme.
.SH "EXIT STATUS"
0 when done, 1 for a bad file or a failure, 2 for bad usage.
"#;

pub fn page(mut command: Command) -> io::Result<String> {
    command = command.disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let man = Man::new(command.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands() {
        let usage = subcommand.clone().render_usage().to_string();
        let about = subcommand.get_about().unwrap_or_default();
        writeln!(page, ".TP\n\\fB{}\\fR\n{about}.", usage.trim_start_matches("Usage: "))?;
        let is_new =
            |flag: &&clap::Arg| command.get_arguments().all(|shared| shared.get_help() != flag.get_help());
        for flag in subcommand.get_arguments().filter(is_new).filter(|flag| flag.get_id() != "help") {
            writeln!(page, ".br\n\\fB{flag}\\fR: {}.", flag.get_help().unwrap_or_default())?;
        }
    }
    writeln!(page, ".SH KEYS")?;
    for (keys, help) in crate::ui::key_help().into_iter().map(|binding| (binding.label, binding.help)) {
        writeln!(page, ".TP\n\\fB{}\\fR\n{help}", if keys.is_ascii() { keys } else { "arrows" })?;
    }
    Ok(String::from_utf8_lossy(&page).into_owned() + CLOSING)
}
