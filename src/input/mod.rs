//! What every file reader shares: limits, encodings, tolerant JSON, and errors that name a place.

pub mod encoding;
mod field;
mod json;
pub mod limits;

use std::fmt;

pub use field::{Document, Field, UnknownKey};

/// Why a file's content was refused. The text names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(String);

impl ReadError {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self(crate::text::printable(&cause.to_string()))
    }

    pub(crate) fn at_line(line: usize, cause: impl fmt::Display) -> Self {
        Self::new(format_args!("line {line}: {cause}"))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ReadError {}
