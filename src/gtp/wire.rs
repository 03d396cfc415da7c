//! GTP's lines: a command with an optional number, and its reply.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use crate::text;
use crate::y_core::{Color, TimeControl};

const LONGEST_LINE: u64 = 1 << 16;
pub(super) const SYNTAX_ERROR: &str = "syntax error";

/// The text after `=`, or after `?`.
pub(super) type Reply = Result<String, String>;

pub(super) struct Request {
    /// The number that the reply must repeat; often empty.
    id: String,
    /// In lower case.
    pub command: String,
    pub arguments: Vec<String>,
    /// Whether the line was too long to be read whole.
    pub is_cut_short: bool,
}

impl Request {
    /// The next line that is not blank or a comment; none at the end of the input.
    pub fn read(input: &mut impl BufRead) -> io::Result<Option<Self>> {
        loop {
            let mut bytes = Vec::new();
            if input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            let goes_on = bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n");
            let skipped = if goes_on { input.skip_until(b'\n')? } else { 0 };
            if let Some(request) = Self::parse(&String::from_utf8_lossy(&bytes), skipped > 0) {
                return Ok(Some(request));
            }
        }
    }

    fn parse(line: &str, goes_on: bool) -> Option<Self> {
        let line = line.replace(|c: char| c == '\u{feff}' || (c.is_control() && c != '\t'), "");
        let (line, is_cut_short) = match line.split_once('#') {
            Some((before_comment, _)) => (before_comment, false),
            None => (&*line, goes_on),
        };
        let mut words = line.split_whitespace().map(str::to_owned).peekable();
        words.peek()?;
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or_default();
        let command = words.next().unwrap_or_default().to_lowercase();
        Some(Self { id, command, arguments: words.collect(), is_cut_short })
    }

    pub fn answer(&self, reply: &Reply, output: &mut impl Write) -> io::Result<()> {
        match reply {
            Ok(answer) => write!(output, "={} {answer}\n\n", self.id)?,
            Err(cause) => write!(output, "?{} {}\n\n", self.id, text::printable(cause))?,
        }
        output.flush()
    }
}

pub(super) fn number(word: &str) -> Result<u32, &'static str> {
    word.parse().map_err(|_| SYNTAX_ERROR)
}

pub(super) fn seconds(word: &str) -> Result<Duration, &'static str> {
    text::number(word).and_then(TimeControl::duration).ok_or(SYNTAX_ERROR)
}

pub(super) fn color(word: &str) -> Result<Color, &'static str> {
    Color::parse(word).ok_or(SYNTAX_ERROR)
}
