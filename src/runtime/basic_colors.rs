//! crossterm writes even the 16 basic colours in the 256-colour form, which a 16-colour terminal
//! does not know. This writer turns them back.

use std::io::{self, Write};

/// Holds a frame until it is flushed, which also sends it in one write.
pub(super) struct BasicColors<W> {
    inner: W,
    frame: Vec<u8>,
}

impl<W> BasicColors<W> {
    pub fn new(inner: W) -> Self {
        Self { inner, frame: Vec::new() }
    }
}

impl<W: Write> Write for BasicColors<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = std::mem::take(&mut self.frame);
        self.inner.write_all(simplify(&String::from_utf8_lossy(&frame)).as_bytes())?;
        self.inner.flush()
    }
}

fn simplify(frame: &str) -> String {
    const START: &str = "\x1b[";
    let mut pieces = frame.split(START);
    let mut out = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        out += START;
        let mut rest = piece;
        while let Some((code, after)) = basic_color(rest) {
            out += &code.to_string();
            rest = after.strip_prefix(';').inspect(|_| out.push(';')).unwrap_or(after);
        }
        out += rest;
    }
    out
}

/// The short code for the colour that these parameters start with, and what follows it.
fn basic_color(parameters: &str) -> Option<(u8, &str)> {
    let (layer, rest) = [(30, "38;5;"), (40, "48;5;")]
        .iter()
        .find_map(|(layer, start)| Some((layer, parameters.strip_prefix(start)?)))?;
    let (number, after) = rest.split_at(rest.find([';', 'm'])?);
    let number = number.parse::<u8>().ok().filter(|&number| number < 16)?;
    Some((layer + number % 8 + number / 8 * 60, after))
}

#[test]
fn only_the_basic_colours_are_rewritten() {
    let frame = "\x1b[38;5;6;49mx 38;5;6m\x1b[38;5;9;48;5;2m\x1b[38;5;179;48;5;16m";
    assert_eq!(simplify(frame), "\x1b[36;49mx 38;5;6m\x1b[91;42m\x1b[38;5;179;48;5;16m");
}
