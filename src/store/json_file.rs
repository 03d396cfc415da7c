//! The data folder's own files. As in a saved game, a repeated key is refused, and an unknown one is
//! mentioned and written back.

use std::io::{self, ErrorKind};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{files, system};
use crate::input::{UnknownKey, encoding, json};

pub(super) struct JsonFile {
    name: &'static str,
    text: String,
    /// All that the file holds, known or not. It is this that is changed and written.
    pub value: Value,
}

impl JsonFile {
    /// None if there is no such file. An error names the file.
    pub fn read(folder: &Path, name: &'static str) -> Result<Option<Self>> {
        let bytes =
            bytes_of(&folder.join(name)).map_err(|cause| files::file_error(Path::new(name), cause))?;
        bytes.map(|bytes| Self::parse(&bytes, name)).transpose()
    }

    fn parse(bytes: &[u8], name: &'static str) -> Result<Self> {
        let refuse = |cause| files::file_error(Path::new(name), cause);
        let text = encoding::decode(bytes, None).map_err(refuse)?.text;
        Ok(Self { value: json::parse_without_allowance(&text).map_err(refuse)?, name, text })
    }

    /// The part that is known. It is read from the text, so that an error has its line.
    pub fn known<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(&self.text).map_err(|cause| files::file_error(Path::new(self.name), cause))
    }

    /// Names the keys that the file has and its known part has not.
    pub fn remark(&self, known: &impl Serialize) -> Option<String> {
        let mut unknown = Vec::new();
        find_unknown_keys(&self.value, &serde_json::to_value(known).ok()?, &mut unknown);
        UnknownKey::remark(&unknown, "kept but not used").map(|remark| format!("{} has {remark}.", self.name))
    }
}

/// Somebody may have edited a damaged file, and want it back. One that cannot be read is not damaged.
pub(super) fn set_aside(path: &Path) -> io::Result<()> {
    if bytes_of(path)?.is_some() {
        system::patiently(|| std::fs::rename(path, path.with_extension("json.damaged")))?;
    }
    Ok(())
}

/// None if there is no such file.
fn bytes_of(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match files::require_ordinary(path).and_then(|()| files::read(path)) {
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}

/// Each key is listed once, however many events have it.
fn find_unknown_keys(whole: &Value, known: &Value, found: &mut Vec<UnknownKey>) {
    match (whole, known) {
        (Value::Array(whole), Value::Array(known)) => {
            whole.iter().zip(known).for_each(|(whole, known)| find_unknown_keys(whole, known, found));
        }
        (Value::Object(whole), Value::Object(known)) => {
            for (key, value) in whole.iter().filter(|(_, value)| !value.is_null()) {
                match known.get(key) {
                    Some(known) => find_unknown_keys(value, known, found),
                    None if found.len() >= crate::input::limits::UNKNOWN_KEYS
                        || found.iter().any(|it| it.key == *key) => {}
                    None => {
                        found.push(UnknownKey { holder: Vec::new(), key: key.clone(), value: Value::Null })
                    }
                }
            }
        }
        _ => {}
    }
}

/// Writes the known part over the whole, and leaves every other key where it is.
pub(super) fn overlay(whole: &mut Value, known: Value) {
    match (whole, known) {
        (Value::Object(whole), Value::Object(known)) => {
            for (key, value) in known {
                overlay(whole.entry(key).or_insert(Value::Null), value);
            }
        }
        (whole, known) => *whole = known,
    }
}
