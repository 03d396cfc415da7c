//! Reading the arguments, and saying what is wrong with them.

use std::ffi::OsString;

use clap::Parser;

use super::args::Cli;
use crate::text;

/// A mistake in the arguments that shows only once they are put to use.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(String);

pub fn usage(cause: impl ToString) -> anyhow::Error {
    Usage(cause.to_string()).into()
}

/// The error, which may also be the help or the version, is safe to print to a terminal.
pub fn parse(arguments: Vec<OsString>) -> Result<Cli, clap::Error> {
    let error = match Cli::try_parse_from(&arguments) {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    let written: Vec<_> = arguments.iter().map(|argument| argument.to_string_lossy()).collect();
    if !written.iter().any(|argument| argument.contains(text::is_control)) {
        return Err(error);
    }
    // clap quotes arguments as they are, so it is asked again with the control characters spelt out.
    Err(Cli::try_parse_from(written.iter().map(|argument| spelt_out(argument))).err().unwrap_or_else(|| {
        // The control character was itself the mistake.
        let plain = error.render().to_string();
        let lines: Vec<String> = plain.trim_start_matches("error: ").lines().map(spelt_out).collect();
        clap::Error::raw(error.kind(), lines.join("\n") + "\n")
    }))
}

fn spelt_out(argument: &str) -> String {
    let spell = |c: char| if text::is_control(c) { c.escape_default().to_string() } else { c.to_string() };
    argument.chars().map(spell).collect()
}
