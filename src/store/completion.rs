//! Tab completion of paths.

use std::path::{MAIN_SEPARATOR_STR, Path, is_separator};

use super::folders::Folders;

const MOST_SHOWN: usize = 30;

/// The typed path, made as much longer as is certain, and the names that it may be the start of.
pub(super) fn complete(typed: &str, folders: &Folders) -> (String, Vec<String>) {
    let typed = if typed == "~" { "~/" } else { typed };
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let entries = folders.locate(Path::new(if folder.is_empty() { "." } else { folder })).read_dir();
    let matching = entries.into_iter().flatten().flatten().filter_map(|entry| {
        let name = entry.file_name().into_string().ok()?;
        let is_hidden = name.starts_with('.') && start.is_empty();
        (name.starts_with(start) && !is_hidden)
            .then(|| name + if entry.path().is_dir() { MAIN_SEPARATOR_STR } else { "" })
    });
    let mut names: Vec<String> = matching.collect();
    names.sort_unstable();
    let shared = crate::text::common_start(&names).unwrap_or_else(|| start.to_owned());
    names.truncate(MOST_SHOWN);
    (format!("{folder}{shared}"), names)
}
