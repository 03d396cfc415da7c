//! What a terminal says about itself.

use crate::drawing::smooth::CharSize;
use crate::drawing::smooth::colors::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Answer {
    Attributes {
        has_sixel: bool,
    },
    HasKitty,
    Name(Emulator),
    CharSize(CharSize),
    /// The window's width and height.
    WindowPixels(u32, u32),
    /// The window's columns and rows.
    WindowChars(u32, u32),
    Background(Rgb),
    /// How many colours a sixel image may have.
    Registers(usize),
}

/// The terminals whose pictures differ from what their other answers promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Emulator {
    Konsole,
    ITerm2,
    /// The terminal of VS Code, and of many other programs.
    XtermJs,
    Other,
}

#[cfg_attr(not(unix), allow(dead_code))]
impl Emulator {
    fn named(name: &str) -> Self {
        let known = [("Konsole", Self::Konsole), ("iTerm2", Self::ITerm2), ("xterm.js", Self::XtermJs)];
        known
            .into_iter()
            .find(|(start, _)| name.starts_with(start))
            .map_or(Self::Other, |(_, emulator)| emulator)
    }
}

#[cfg_attr(not(unix), allow(dead_code))]
impl Answer {
    /// Reads a whole escape sequence, if it is an answer that tells us something.
    pub fn parse(sequence: &[u8]) -> Option<Self> {
        let text = str::from_utf8(sequence).ok()?;
        let numbers = |start: &str, end: char| -> Option<Vec<u32>> {
            let list = text.strip_prefix(start)?.strip_suffix(end)?;
            Some(list.split(';').filter_map(|number| number.parse().ok()).collect())
        };
        if let Some(attributes) = numbers("\x1b[?", 'c') {
            // The first number is the terminal's model.
            Some(Self::Attributes { has_sixel: attributes.iter().skip(1).any(|&feature| feature == 4) })
        } else if let Some(&[height, width]) = numbers("\x1b[6;", 't').as_deref() {
            CharSize::new(width, height).map(Self::CharSize)
        } else if let Some(&[height, width]) = numbers("\x1b[4;", 't').as_deref() {
            Some(Self::WindowPixels(width, height))
        } else if let Some(&[rows, columns]) = numbers("\x1b[8;", 't').as_deref() {
            Some(Self::WindowChars(columns, rows))
        } else if let Some(name) = text.strip_prefix("\x1bP>|") {
            Some(Self::Name(Emulator::named(name)))
        } else if let Some(&[count]) = numbers("\x1b[?1;0;", 'S').as_deref() {
            Some(Self::Registers(count as usize))
        } else if let Some(channels) = text.strip_prefix("\x1b]11;rgb:") {
            // Each channel has up to four digits, of which the first two matter.
            let high_byte = |channel: &str| u8::from_str_radix(channel.get(..2)?, 16).ok();
            let channels: Vec<u8> = channels.split('/').map_while(high_byte).collect();
            channels.try_into().ok().map(Self::Background)
        } else {
            (text == "\x1b_Gi=31;OK\x1b\\").then_some(Self::HasKitty)
        }
    }
}
