//! Tab completion of paths.

use std::path::{MAIN_SEPARATOR_STR, Path, is_separator};

use super::folders::Folders;
use crate::text;

const MOST_SHOWN: usize = 30;
/// The usual file systems of these two find a name in any letter case.
const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));

/// The typed path, made as much longer as is certain, and the names that it may be the start of.
pub(super) fn complete(typed: &str, folders: &Folders) -> (String, Vec<String>) {
    let typed = if typed == "~" { "~/" } else { typed };
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let entries = folders.locate(Path::new(if folder.is_empty() { "." } else { folder })).read_dir();
    let shown = entries.into_iter().flatten().flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && start.is_empty();
        (!is_hidden).then(|| name + if entry.path().is_dir() { MAIN_SEPARATOR_STR } else { "" })
    });
    let (shared, mut names) = lengthen(start, shown.collect(), IGNORES_CASE);
    names.truncate(MOST_SHOWN);
    (format!("{folder}{shared}"), names)
}

/// The start that all matching names share, spelt as the first of them is, and those names.
fn lengthen(start: &str, mut names: Vec<String>, ignores_case: bool) -> (String, Vec<String>) {
    let fold = |c: char| if ignores_case { c.to_lowercase().next().unwrap_or(c) } else { c };
    let folded = |name: &str| name.chars().map(fold).collect::<String>();
    names.retain(|name| folded(name).starts_with(&folded(start)));
    names.sort_by_cached_key(|name| folded(name));
    let shared = text::common_start(&Vec::from_iter(names.iter().map(|name| folded(name))));
    let spelt =
        names.first().zip(shared).map(|(first, shared)| first.chars().take(shared.chars().count()).collect());
    (spelt.unwrap_or_else(|| start.to_owned()), names)
}

#[test]
fn where_case_is_ignored_a_name_completes_in_its_own() {
    let complete = |start, ignores_case| {
        let (shared, names) = lengthen(
            start,
            ["Documents/", "adam.json", "Ada.json", "Été.sgf"].map(str::to_owned).into(),
            ignores_case,
        );
        (shared, names.len())
    };
    assert_eq!(complete("doc", true), ("Documents/".to_owned(), 1));
    assert_eq!(complete("é", true), ("Été.sgf".to_owned(), 1));
    assert_eq!(complete("a", true), ("Ada".to_owned(), 2));
    assert_eq!(complete("a", false), ("adam.json".to_owned(), 1));
    assert_eq!(complete("doc", false), ("doc".to_owned(), 0));
}
