//! Writing a subcommand's answer.

use std::fmt;
use std::io::{self, Write};

use anyhow::Result;

use crate::store::files::plain_cause;

pub fn print(output: impl fmt::Display) -> Result<()> {
    let mut out = io::stdout().lock();
    write!(out, "{output}").and_then(|()| out.flush()).map_err(failure_of("standard output"))
}

/// Names the stream that failed, and keeps the kind of the error.
pub fn failure_of(stream: &str) -> impl Fn(io::Error) -> anyhow::Error {
    move |cause| io::Error::new(cause.kind(), format!("{stream}: {}", plain_cause(&cause))).into()
}

/// To four places, which is all that a rate or a time in JSON can mean.
pub fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
