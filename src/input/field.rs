//! Reads JSON values as people type them: any case, numbers in quotes, null for absent.

use std::cell::RefCell;
use std::fmt::Display;

use serde_json::Value;

use super::{ReadError, ReadErrorKind, json, limits};
use crate::text;
use crate::y_core::split_moves;

/// A key that the format does not have, kept so that it can be written back.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownKey {
    /// The way to the object that held it. A list's item goes by its `name`, or else by its index.
    pub holder: Vec<String>,
    pub key: String,
    pub value: Value,
}

impl UnknownKey {
    /// Whether a reader would take it for one of these keys of the top level.
    pub fn is_among(&self, keys: &[&str]) -> bool {
        self.holder.is_empty() && keys.contains(&&*plain_key(&self.key))
    }

    /// `2 unknown keys`, then `fate`, then their names.
    pub fn remark(keys: &[Self], fate: &str) -> Option<String> {
        let names = text::first_few(keys.iter().map(|unknown| text::quoted(&unknown.key)), 5);
        (!keys.is_empty()).then(|| format!("{}, {fate}: {names}", text::count(keys.len(), "unknown key")))
    }
}

pub struct Document<'a> {
    text: &'a str,
    root: Value,
    unknown: RefCell<Vec<UnknownKey>>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ReadError> {
        Ok(Self { text, root: json::parse(text)?, unknown: RefCell::default() })
    }

    pub fn root(&self) -> Field<'_> {
        Field { document: self, path: Vec::new(), value: &self.root }
    }

    pub fn into_unknown_keys(self) -> Vec<UnknownKey> {
        self.unknown.into_inner()
    }
}

/// A value that knows where it stands in its file.
#[derive(Clone)]
pub struct Field<'a> {
    document: &'a Document<'a>,
    path: Vec<String>,
    value: &'a Value,
}

fn plain_key(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_").replace("neighbours", "neighbors")
}

impl<'a> Field<'a> {
    pub fn error(&self, cause: impl Display) -> ReadError {
        self.refuse(ReadErrorKind::InvalidValue, cause)
    }

    pub fn refuse(&self, kind: ReadErrorKind, cause: impl Display) -> ReadError {
        self.locate(ReadError::new(kind, cause))
    }

    /// Gives an error this value's line.
    pub fn locate(&self, error: ReadError) -> ReadError {
        error.on_line(json::line_of(self.document.text, &self.path))
    }

    /// Refuses this value if it takes a count over its limit.
    pub fn check_limit(&self, what: &str, count: usize, limit: usize) -> Result<(), ReadError> {
        limits::check(what, count, limit).map_err(|cause| self.refuse(ReadErrorKind::TooLarge, cause))
    }

    pub fn expected(&self, kind: &str) -> ReadError {
        let key = self.path.iter().rfind(|step| step.parse::<usize>().is_err());
        let name = key.map_or("the file".to_owned(), |key| text::quoted(key));
        let subject = if key == self.path.last() { name } else { format!("an entry of {name}") };
        let found = match self.value {
            Value::Array(_) => "a list".to_owned(),
            Value::Object(_) => "an object".to_owned(),
            Value::String(found) => text::quoted(found),
            other => other.to_string(),
        };
        self.error(format_args!("{subject} must be {kind}, not {found}"))
    }

    fn child(&self, step: String, value: &'a Value) -> Self {
        Self { document: self.document, path: [&self.path[..], &[step]].concat(), value }
    }

    fn entry(&self, key: &str) -> Option<(&'a String, &'a Value)> {
        let entries = self.value.as_object()?;
        entries.get_key_value(key).or_else(|| {
            entries
                .iter()
                .take(limits::UNKNOWN_KEYS)
                .find(|(found, _)| found.len() < 40 && plain_key(found) == key)
        })
    }

    /// The value of an optional key. Null and empty text count as absent.
    pub fn get(&self, key: &str) -> Option<Self> {
        let (key, value) = self.entry(key)?;
        Some(self.child(key.clone(), value)).filter(|field| !field.is_blank())
    }

    pub fn has(&self, key: &str) -> bool {
        self.entry(key).is_some()
    }

    pub fn is_blank(&self) -> bool {
        self.value.is_null() || self.value.as_str() == Some("")
    }

    pub fn require(&self, key: &str) -> Result<Self, ReadError> {
        self.get(key).ok_or_else(|| self.error(format_args!("\"{key}\" is missing")))
    }

    /// Reads an optional key with one of the methods below.
    pub fn optional<T>(
        &self,
        key: &str,
        read: impl FnOnce(&Self) -> Result<T, ReadError>,
    ) -> Result<Option<T>, ReadError> {
        self.get(key).as_ref().map(read).transpose()
    }

    /// Checks that this is an object, and notes those of its keys that are not in `known`.
    pub fn object(&self, known: &[&str]) -> Result<&Self, ReadError> {
        let entries = self.value.as_object().ok_or_else(|| self.expected("an object in { }"))?;
        let used: Vec<&String> = known.iter().filter_map(|key| Some(self.entry(key)?.0)).collect();
        let mut holder: Vec<String> = self.path.iter().map(|step| plain_key(step)).collect();
        if let (true, Some(last), Some(name)) = (known.contains(&"name"), holder.last_mut(), self.get("name"))
        {
            // A name too long for a cell is refused later, and must not be copied for every key first.
            *last = name.text()?.trim().to_lowercase().chars().take(limits::NAME_CHARS).collect();
        }
        let mut unknown = self.document.unknown.borrow_mut();
        for (key, value) in entries.iter().filter(|(key, _)| !used.contains(key)) {
            unknown.push(UnknownKey { holder: holder.clone(), key: key.clone(), value: value.clone() });
            self.check_limit("unknown keys", unknown.len(), limits::UNKNOWN_KEYS)?;
        }
        Ok(self)
    }

    pub fn list(&self) -> Result<impl ExactSizeIterator<Item = Self> + use<'a>, ReadError> {
        let items = self.value.as_array().ok_or_else(|| self.expected("a list in [ ]"))?;
        let parent = self.clone();
        Ok(items.iter().enumerate().map(move |(index, item)| parent.child(index.to_string(), item)))
    }

    pub fn is_list(&self) -> bool {
        self.value.is_array()
    }

    pub fn is_text(&self) -> bool {
        self.value.is_string()
    }

    pub fn text(&self) -> Result<String, ReadError> {
        match self.value {
            Value::String(text) => Ok(text.clone()),
            Value::Number(number) => Ok(number.to_string()),
            _ => Err(self.expected("text")),
        }
    }

    /// Text that `parse` understands; `kind` says what that is.
    pub fn choice<T>(&self, kind: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, ReadError> {
        let text = if self.value.is_boolean() { Some(self.value.to_string()) } else { self.text().ok() };
        text.and_then(|text| parse(&text.trim().to_lowercase())).ok_or_else(|| self.expected(kind))
    }

    pub fn number(&self) -> Result<f64, ReadError> {
        self.choice("a number", text::number)
    }

    pub fn whole<T: TryFrom<u64>>(&self) -> Result<T, ReadError> {
        self.choice("a whole number", |text| T::try_from(text::whole_number(text)?).ok())
    }

    pub fn flag(&self) -> Result<bool, ReadError> {
        self.choice("true or false", |text| match text {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        })
    }

    /// Cells or moves, as a list or in one string.
    pub fn names(&self) -> Result<Vec<String>, ReadError> {
        let names: Vec<String> = match self.value.as_str() {
            Some(text) => split_moves(text).take(limits::MOVES + 1).map(str::to_owned).collect(),
            None => self.list()?.map(|item| item.text()).collect::<Result<_, _>>()?,
        };
        self.check_limit("moves or cells", names.len(), limits::MOVES)?;
        Ok(names)
    }

    /// One of [`names`](Self::names), for an error.
    pub fn item(&self, index: usize) -> Self {
        self.value.get(index).map_or_else(|| self.clone(), |item| self.child(index.to_string(), item))
    }
}
