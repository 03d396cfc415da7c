//! Splits SGF into a flat list of nodes, with a loop, so that no nesting can overflow the stack.

use std::ops::Range;

use crate::input::{ReadError, limits};

pub(super) struct Node {
    pub parent: Option<usize>,
    offset: usize,
    values: Range<usize>,
}

/// The first game of a file. Every node comes after its parent.
pub(super) struct Collection<'a> {
    text: &'a str,
    pub nodes: Vec<Node>,
    /// Each value as written, with its property's name as written.
    values: Vec<(&'a str, &'a str)>,
    pub more_games: bool,
    pub text_outside: bool,
}

/// Where the first game starts.
pub(super) fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|at| text[at + 1..].trim_start().starts_with(';'))
}

/// The charset that `CA` names. It is looked for in bytes, before they can be decoded.
pub(super) fn declared_charset(bytes: &[u8]) -> Option<&[u8]> {
    let starts = bytes.windows(3).enumerate().filter(|(_, word)| word[1..].eq_ignore_ascii_case(b"CA"));
    let mut properties = starts.filter(|(_, word)| b";] \t\r\n".contains(&word[0]));
    let value = properties.find_map(|(at, _)| bytes[at + 3..].trim_ascii_start().strip_prefix(b"["))?;
    Some(&value[..value.iter().take(40).position(|&byte| byte == b']')?])
}

impl<'a> Collection<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ReadError> {
        let mut game =
            Self { text, nodes: Vec::new(), values: Vec::new(), more_games: false, text_outside: false };
        let first = start(text).ok_or_else(|| ReadError::at_line(1, "an SGF game must start with \"(;\""))?;
        let (mut at, mut current, mut name) = (first, None, "");
        let mut forks = Vec::new();
        let mut in_node = false;
        loop {
            let rest = &text[at..];
            let Some(c) = rest.chars().next() else { return Err(game.error_at(at, "the file is cut short")) };
            let mut length = c.len_utf8();
            match c {
                '(' => forks.push(current),
                ')' => current = forks.pop().flatten(),
                ';' => {
                    let values = game.values.len()..game.values.len();
                    game.nodes.push(Node { parent: current, offset: at, values });
                    current = Some(game.nodes.len() - 1);
                }
                '[' if !name.is_empty() => {
                    length = value_length(rest).ok_or_else(|| game.error_at(at, "a [ is never closed"))?;
                    game.values.push((name, &rest[1..length - 1]));
                    game.nodes.last_mut().into_iter().for_each(|node| node.values.end += 1);
                }
                _ if c.is_ascii_alphabetic() && in_node => {
                    length = rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len());
                    name = &rest[..length];
                    if length > 40 || rest[length..].trim_start().starts_with(|c| c != '[') {
                        let cause =
                            format!("{} is not a property with a value in [ ]", crate::text::quoted(name));
                        return Err(game.error_at(at, cause));
                    }
                }
                _ if c.is_whitespace() => {}
                _ => return Err(game.error_at(at, format_args!("{c:?} does not belong here in SGF"))),
            }
            if matches!(c, '(' | ')' | ';') {
                (name, in_node) = ("", c == ';');
            }
            let size = game.nodes.len() + game.values.len() + forks.len();
            limits::check("nodes and values", size, limits::VALUES)
                .map_err(|cause| game.error_at(at, cause))?;
            at += length;
            if forks.is_empty() {
                game.more_games = start(&text[at..]).is_some();
                game.text_outside = !text[..first].trim().is_empty() || !text[at..].trim().is_empty();
                return Ok(game);
            }
        }
    }

    fn error_at(&self, offset: usize, cause: impl std::fmt::Display) -> ReadError {
        ReadError::at_line(self.text[..offset].matches('\n').count() + 1, cause)
    }

    pub fn error(&self, node: usize, cause: impl std::fmt::Display) -> ReadError {
        self.error_at(self.nodes[node].offset, cause)
    }

    /// A node's values in order, each with the name of its property.
    pub fn properties(&self, node: usize) -> impl Iterator<Item = (String, String)> {
        self.values[self.nodes[node].values.clone()]
            .iter()
            .map(|(name, value)| (plain_name(name), unescape(value)))
    }

    pub fn get(&self, node: usize, wanted: &str) -> Option<String> {
        let mut values = self.values[self.nodes[node].values.clone()].iter();
        values.find(|(name, _)| plain_name(name) == wanted).map(|(_, value)| unescape(value))
    }
}

/// Old SGF writes `AddBlack` for `AB`; a person may type `ab` or `Ab`.
fn plain_name(written: &str) -> String {
    if written.len() <= 2 { written.to_ascii_uppercase() } else { written.replace(char::is_lowercase, "") }
}

/// The length of a value with both of its brackets.
fn value_length(text: &str) -> Option<usize> {
    let mut escaped = false;
    let closes = |byte: u8| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    text.bytes().position(closes).map(|at| at + 1)
}

fn unescape(value: &str) -> String {
    let mut chars = value.chars();
    let mut plain = String::new();
    while let Some(c) = chars.next() {
        // An escaped line break only wraps the file.
        plain.extend(if c == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(c) });
    }
    plain
}

pub(super) fn escape(text: &str) -> String {
    let harmful = |c| crate::text::is_control(c) && c != '\n' && c != '\t';
    text.replace("\r\n", "\n").replace(harmful, " ").replace('\\', "\\\\").replace(']', "\\]")
}
