//! Parses JSON within an allowance of values, refuses repeated keys, and finds the line of any value.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::error::Category;
use serde_json::{Map, Value};

use super::{ReadError, ReadErrorKind, limits};

/// A game may have a variation and a comment for every move, so each entry of these two lists adds
/// what it needs to the allowance. Without that, a game within the limit of moves could not be saved.
const LISTS_OF_A_GAME: [&str; 2] = ["variations", "comments"];
/// An object with four keys, two of which hold lists.
const VALUES_PER_ENTRY: usize = 11;

pub(super) fn parse(text: &str) -> Result<Value, ReadError> {
    parse_within(text, Allowance::default())
}

/// For the program's own files, which only the limit on a file's size holds.
pub fn parse_without_allowance(text: &str) -> Result<Value, ReadError> {
    parse_within(text, Allowance { is_unlimited: true, ..Allowance::default() })
}

fn parse_within(text: &str, allowance: Allowance) -> Result<Value, ReadError> {
    read(text, None, &allowance).map_err(|error| {
        let message = error.to_string();
        let detail = message.rsplit_once(" at line ").map_or(&*message, |(detail, _)| detail);
        let cause = match error.classify() {
            Category::Eof => "the file is cut short".to_owned(),
            Category::Data => detail.to_owned(),
            _ if text.lines().nth(error.line().saturating_sub(1)).is_some_and(is_remark) => {
                "JSON allows no comments or code fences".to_owned()
            }
            _ => format!("this is not valid JSON ({detail})"),
        };
        let kind = if allowance.check().is_err() { ReadErrorKind::TooLarge } else { ReadErrorKind::Syntax };
        ReadError::new(kind, cause).on_line(error.line()).in_column(error.column())
    })
}

fn is_remark(line: &str) -> bool {
    ["//", "/*", "#", "```"].iter().any(|start| line.trim_start().starts_with(start))
}

/// Values do not remember their lines, so this parses again and stops at the path.
pub(super) fn line_of(text: &str, path: &[String]) -> usize {
    read(text, Some(path), &Allowance::default()).err().map_or(1, |error| error.line().max(1))
}

fn read(text: &str, stop_at: Option<&[String]>, allowance: &Allowance) -> serde_json::Result<Value> {
    let mut source = serde_json::Deserializer::from_str(text);
    let value = Reader { allowance, level: Level::Root, stop_at }.deserialize(&mut source)?;
    source.end().map(|()| value)
}

#[derive(Default)]
struct Allowance {
    values: Cell<usize>,
    /// The variations and comments so far.
    entries: Cell<usize>,
    is_unlimited: bool,
}

impl Allowance {
    fn check(&self) -> Result<(), String> {
        if self.is_unlimited {
            return Ok(());
        }
        let allowed = VALUES_PER_ENTRY * self.entries.get().min(2 * limits::MOVES + 1);
        limits::check("values", self.values.get().saturating_sub(allowed), limits::VALUES)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Level {
    Root,
    ListOfAGame,
    EntryOfAGame,
    Other,
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    allowance: &'a Allowance,
    level: Level,
    stop_at: Option<&'a [String]>,
}

impl Reader<'_> {
    fn inside(self, step: impl ToString) -> Self {
        let rest = self.stop_at.and_then(<[_]>::split_first).filter(|(next, _)| **next == step.to_string());
        let level = match self.level {
            Level::Root if LISTS_OF_A_GAME.contains(&&*step.to_string().trim().to_lowercase()) => {
                Level::ListOfAGame
            }
            Level::ListOfAGame => Level::EntryOfAGame,
            _ => Level::Other,
        };
        Self { stop_at: rest.map(|(_, rest)| rest), level, ..self }
    }

    fn count<E: Error>(self, values: usize) -> Result<(), E> {
        self.allowance.values.update(|count| count + values);
        self.allowance.check().map_err(E::custom)
    }
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Value, D::Error> {
        if self.stop_at.is_some_and(<[_]>::is_empty) {
            return Err(D::Error::custom("found"));
        }
        self.count(1)?;
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = source.next_element_seed(self.inside(items.len()))? {
            items.push(item);
        }
        items.shrink_to_fit();
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Value, A::Error> {
        if self.level == Level::EntryOfAGame {
            self.allowance.entries.update(|count| count + 1);
        }
        // An object takes the memory of several plain values.
        self.count(2)?;
        let mut entries = Map::new();
        while let Some(key) = source.next_key::<String>()? {
            if entries.contains_key(&key) {
                return Err(A::Error::custom(format!("the key {} appears twice", crate::text::quoted(&key))));
            }
            self.count(1)?;
            let value = source.next_value_seed(self.inside(&key))?;
            entries.insert(key, value);
        }
        Ok(entries.into())
    }
}
