//! Splits SGF into a flat list of nodes, with a loop, so that no nesting can overflow the stack.

use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;

use super::game::Wanted;
use crate::input::{ReadError, ReadErrorKind, limits};
use crate::y_core::Color;

/// Our name in the property `AP`.
pub(super) const PROGRAM: &str = "game-of-y";

/// The properties that SGF defines for any game, and for Hex.
const STANDARD_PROPERTIES: &str = "AB AE AN AP AR AW B BL BM BR BT C CA CP CR DD DM DO DT EV FF FG GB GC GM GN GW \
    HO IP IS IT KO LB LN MA MN N OB ON OT OW PB PC PL PM PW RE RO RU SL SO SQ ST SZ TE TM TR UC US V VW W WL WR WT";

pub(super) struct Node {
    pub parent: Option<usize>,
    offset: usize,
    values: Range<usize>,
}

/// One game of a file. Its nodes are numbered depth first, so the main line comes first.
pub(super) struct Collection<'a> {
    text: &'a str,
    pub nodes: Vec<Node>,
    /// Each value as written, with its property's name as written.
    values: Vec<(&'a str, &'a str)>,
    /// How many games the file has.
    pub games: usize,
    pub text_outside: bool,
    /// The first property whose value has a `]` that should have been escaped.
    pub loose_bracket: Option<&'a str>,
}

/// Where the first game starts.
pub(super) fn start(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|at| text[at + 1..].trim_start().starts_with(';'))
}

/// Where each game starts. Only brackets are followed, so a fault in one game does not hide the others.
fn starts_of_games(text: &str) -> impl Iterator<Item = usize> {
    std::iter::successors(start(text), |&first| {
        let (mut at, mut depth) = (first, 0);
        loop {
            at += text[at..].find(['(', ')', '['])?;
            match text.as_bytes()[at] {
                b'(' => depth += 1,
                b')' => depth -= 1,
                _ => {
                    let length = value_length(&text[at..])?;
                    at += length_with_inner_brackets(&text[at..], length).unwrap_or(length) - 1;
                }
            }
            at += 1;
            if depth == 0 {
                return Some(at + start(&text[at..])?);
            }
        }
    })
}

/// The charset that `CA` names. It is looked for in bytes, before they can be decoded.
pub(super) fn declared_charset(bytes: &[u8]) -> Option<&[u8]> {
    let starts = bytes.windows(3).enumerate().filter(|(_, word)| word[1..].eq_ignore_ascii_case(b"CA"));
    let mut properties = starts.filter(|(_, word)| b";] \t\r\n".contains(&word[0]));
    let value = properties.find_map(|(at, _)| bytes[at + 3..].trim_ascii_start().strip_prefix(b"["))?;
    Some(&value[..value.iter().take(40).position(|&byte| byte == b']')?])
}

impl<'a> Collection<'a> {
    pub fn parse(text: &'a str, wanted: Wanted) -> Result<Self, ReadError> {
        let mut game = Self {
            text,
            nodes: Vec::new(),
            values: Vec::new(),
            games: starts_of_games(text).count(),
            text_outside: false,
            loose_bracket: None,
        };
        let first = starts_of_games(text).nth(wanted.index).ok_or_else(|| match game.games {
            0 => game.error_at(0, "an SGF game must start with \"(;\""),
            games => wanted.not_among(games),
        })?;
        let (mut at, mut current, mut name) = (first, None, "");
        // The node that each open ( branches off.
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
                    if let Some(longer) = length_with_inner_brackets(rest, length) {
                        length = longer;
                        game.loose_bracket.get_or_insert(name);
                    }
                    game.values.push((name, &rest[1..length - 1]));
                    if let Some(node) = game.nodes.last_mut() {
                        node.values.end += 1;
                    }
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
            limits::check("nodes and values", size, limits::SGF_VALUES)
                .map_err(|cause| ReadError::too_large(cause).on_line(game.line_at(at)))?;
            at += length;
            if forks.is_empty() {
                game.text_outside = !text[..first].trim().is_empty() || !text[at..].trim().is_empty();
                return Ok(game);
            }
        }
    }

    fn line_at(&self, offset: usize) -> usize {
        self.text[..offset].matches('\n').count() + 1
    }

    fn error_at(&self, offset: usize, cause: impl Display) -> ReadError {
        ReadError::new(ReadErrorKind::Syntax, cause).on_line(self.line_at(offset))
    }

    /// Gives an error the line of a node.
    pub fn locate(&self, node: usize, error: ReadError) -> ReadError {
        error.on_line(self.line_at(self.nodes[node].offset))
    }

    /// A node, its first child, and so on.
    pub fn line_from(&self, node: usize) -> impl Iterator<Item = usize> {
        let first_child =
            |&node: &usize| (self.nodes.get(node + 1)?.parent == Some(node)).then_some(node + 1);
        std::iter::successors(Some(node), first_child)
    }

    pub fn main_line(&self) -> impl Iterator<Item = usize> {
        self.line_from(0)
    }

    fn written_values(&self, node: usize) -> &[(&'a str, &'a str)] {
        &self.values[self.nodes[node].values.clone()]
    }

    /// A node's values in order, each with the name of its property.
    pub fn properties(&self, node: usize) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        self.written_values(node).iter().map(|(name, value)| (plain_name(name), unescape(value)))
    }

    pub fn get(&self, node: usize, wanted: &str) -> Option<Cow<'a, str>> {
        let found = self.written_values(node).iter().find(|(name, _)| plain_name(name) == wanted);
        found.map(|(_, value)| unescape(value))
    }

    pub fn written_move(&self, node: usize) -> Option<(Color, Cow<'a, str>)> {
        Color::BOTH.into_iter().find_map(|color| Some((color, self.get(node, color.letter())?)))
    }

    pub fn sets_up(&self, node: usize) -> bool {
        self.written_values(node)
            .iter()
            .any(|(name, _)| matches!(&*plain_name(name), "AB" | "AW" | "AE" | "PL"))
    }

    /// Every move and set-up stone of every variation, as written.
    pub fn stones(&self) -> impl Iterator<Item = Cow<'a, str>> {
        let stones =
            self.values.iter().filter(|(name, _)| matches!(&*plain_name(name), "B" | "W" | "AB" | "AW"));
        stones.map(|(_, value)| unescape(value))
    }

    /// One of a node's properties that some program made up.
    pub fn private_property(&self, node: usize) -> Option<Cow<'a, str>> {
        let mut names = self.properties(node).map(|(name, _)| name);
        names.find(|name| !STANDARD_PROPERTIES.split(' ').any(|standard| standard == name))
    }

    pub fn is_from_playhex(&self) -> bool {
        ["AP", "SO"]
            .iter()
            .filter_map(|name| self.get(0, name))
            .any(|it| it.to_lowercase().contains("playhex"))
    }

    /// Whether the file was written by this program.
    pub fn is_ours(&self) -> bool {
        self.get(0, "AP").is_some_and(|program| program.starts_with(PROGRAM))
    }

    /// Whether the file was written by HexGui 0.9 or earlier.
    pub fn is_from_old_hexgui(&self) -> bool {
        let program = self.get(0, "AP").unwrap_or_default();
        let minor =
            program.strip_prefix("HexGui:0.").and_then(|rest| rest.split('.').next()?.parse::<u32>().ok());
        minor.is_some_and(|minor| minor <= 9)
    }

    /// A value that lacks its `]` runs on to the next one, so `C[Good;W[a6]` is a comment and no move.
    pub fn line_of_swallowed_move(&self) -> Option<usize> {
        let ends_in_a_move = |value: &str| {
            let Some((before, cell)) = value.rsplit_once('[') else { return false };
            let before_color = before.trim_end().strip_suffix(['B', 'W']);
            !cell.contains(']') && before_color.is_some_and(|before| before.trim_end().ends_with(';'))
        };
        let swallows =
            |&node: &usize| self.written_values(node).iter().any(|(_, value)| ends_in_a_move(value));
        (0..self.nodes.len()).find(swallows).map(|node| self.line_at(self.nodes[node].offset))
    }
}

/// Old SGF writes `AddBlack` for `AB`; a person may type `ab` or `Ab`.
fn plain_name(written: &str) -> Cow<'_, str> {
    if !written.contains(char::is_lowercase) {
        written.into()
    } else if written.len() <= 2 || !written.contains(char::is_uppercase) {
        written.to_ascii_uppercase().into()
    } else {
        written.replace(char::is_lowercase, "").into()
    }
}

/// The length of a value with both of its brackets.
fn value_length(text: &str) -> Option<usize> {
    let mut escaped = false;
    for (at, byte) in text.bytes().enumerate() {
        if byte == b']' && !escaped {
            return Some(at + 1);
        }
        escaped = byte == b'\\' && !escaped;
    }
    None
}

/// Some sites write `PB[Ada [3d]]` without escaping the inner `]`. Such a value ends where its brackets balance,
/// which in sound SGF they never do again once a value has held a `[`. `length` is the value's by the standard.
fn length_with_inner_brackets(text: &str, length: usize) -> Option<usize> {
    // These bounds keep a large file quick to read.
    const FURTHEST: usize = 300;
    const DEEPEST: usize = 3;
    let mut open = text[1..length].matches('[').count();
    let mut end = length;
    let mut rest = text.bytes().enumerate().skip(length).take(FURTHEST);
    while open > 0 {
        match rest.next()? {
            (_, b'\\') => _ = rest.next(),
            (_, b'[') if open >= DEEPEST => return None,
            (_, b'[') => open += 1,
            (at, b']') => (open, end) = (open - 1, at + 1),
            _ => {}
        }
    }
    // A name may also end in a bracket that closes nothing.
    end += text[end..].bytes().take_while(|&byte| byte == b']').count();
    (end > length).then_some(end)
}

fn unescape(value: &str) -> Cow<'_, str> {
    if !value.contains('\\') {
        return value.into();
    }
    let mut chars = value.chars();
    let mut plain = String::new();
    while let Some(c) = chars.next() {
        // An escaped line break only wraps the file.
        plain.extend(if c == '\\' { chars.next().filter(|&c| c != '\n') } else { Some(c) });
    }
    plain.into()
}

pub(super) fn escape(text: &str) -> String {
    let harmful = |c| crate::text::is_control(c) && c != '\n' && c != '\t';
    text.replace("\r\n", "\n").replace(harmful, " ").replace('\\', "\\\\").replace(']', "\\]")
}
