//! Paths as people type them.

use std::path::PathBuf;

/// A path as it was typed or dropped on the terminal, without its quotes.
pub fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let unquoted = ['"', '\''].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    unquoted.unwrap_or(typed).into()
}

/// What to say after Tab, given the names that could follow. One name speaks for itself.
pub fn completion_remark(names: &[String]) -> Option<String> {
    match names {
        [] => Some("No file starts like that.".to_owned()),
        [_] => None,
        several => Some(several.join(" ")),
    }
}
