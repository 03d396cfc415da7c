//! Rows as aligned text, or as CSV for a spreadsheet.

use std::fmt::Display;

use anyhow::Result;
use csv::{QuoteStyle, Terminator, WriterBuilder};

use crate::drawing::canvas::{shorten, width};

const WIDEST_NAME: i32 = 24;

pub enum Entry {
    /// A player chose it, so it may hold anything.
    Name(String),
    Ours(String),
    Figure(String),
}

impl Entry {
    pub fn name(name: &str) -> Self {
        Self::Name(name.to_owned())
    }

    pub fn ours(text: impl Display) -> Self {
        Self::Ours(text.to_string())
    }

    pub fn figure(figure: impl Display) -> Self {
        Self::Figure(figure.to_string())
    }

    fn for_text(&self) -> String {
        match self {
            Self::Name(name) => shorten(name, WIDEST_NAME),
            Self::Ours(text) | Self::Figure(text) => text.clone(),
        }
    }

    /// A spreadsheet would run `=2+3` as a formula, and take `1-2` for a date, but for an apostrophe before them.
    fn for_csv(self) -> String {
        match self {
            Self::Name(name) if name.starts_with(|c: char| "=+-@.(".contains(c) || c.is_ascii_digit()) => {
                format!("'{name}")
            }
            Self::Name(text) | Self::Ours(text) | Self::Figure(text) => text,
        }
    }
}

pub fn text(heading: &[&str], rows: impl Iterator<Item = Vec<Entry>>) -> String {
    let rows = Vec::from_iter(rows);
    let is_figure = |column: usize| rows.first().is_some_and(|row| matches!(row[column], Entry::Figure(_)));
    let mut lines = vec![Vec::from_iter(heading.iter().map(|&name| name.to_owned()))];
    lines.extend(rows.iter().map(|row| row.iter().map(Entry::for_text).collect()));
    let widest = |column: usize| lines.iter().map(|line| width(&line[column])).max().unwrap_or_default();
    let widths = Vec::from_iter((0..heading.len()).map(widest));
    let padded = |(column, text): (usize, &String)| {
        let padding = " ".repeat((widths[column] - width(text)) as usize);
        if is_figure(column) { padding + text } else { text.clone() + &padding }
    };
    lines
        .iter()
        .map(|line| {
            Vec::from_iter(line.iter().enumerate().map(padded)).join("  ").trim_end().to_owned() + "\n"
        })
        .collect()
}

/// Excel needs the byte-order mark to read UTF-8. All text is quoted, since a spreadsheet may also split at semicolons.
pub fn csv(heading: &[&str], rows: impl Iterator<Item = Vec<Entry>>) -> Result<String> {
    let start = format!("\u{feff}{}\r\n", heading.join(",")).into_bytes();
    let mut writer = WriterBuilder::new()
        .terminator(Terminator::CRLF)
        .quote_style(QuoteStyle::NonNumeric)
        .from_writer(start);
    for row in rows {
        writer.write_record(row.into_iter().map(Entry::for_csv))?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
