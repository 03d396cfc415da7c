//! The README and the manual: their quick commands run as written, and their links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::program::{BINARY, command_in};
use crate::support::*;

/// A block that builds the program, or measures it, is not run.
const SLOW: [&str; 3] = ["cargo ", "match ", "bench_"];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<(PathBuf, String)> {
    let folders = ["", "docs", "docs/reference"].map(|name| files_in(&root().join(name)));
    let pages = folders.concat().into_iter().filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// Runs a script among the sample games, after a game has been left unfinished. In a dumb terminal a game is
/// played by lines, and ends with its input.
fn output_of(script: &str) -> String {
    let home = TempDir::new().unwrap();
    std::os::unix::fs::symlink(root().join("examples"), home.path().join("examples")).unwrap();
    let path = format!("{}:/usr/bin:/bin", Path::new(BINARY).parent().unwrap().display());
    let script = format!("game-of-y --moves c3 >/dev/null\n{script}");
    let mut shell = command_in(home.path(), "sh");
    let output = shell.args(["-ec", &script]).env("PATH", path).env("TERM", "dumb").output().unwrap();
    assert!(output.status.success(), "{script}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_quick_commands_run_and_print_what_is_shown() {
    let (pages, mut run) = (pages(), 0);
    for (_, page) in &pages {
        for script in blocks(page, "sh").filter(|script| !SLOW.iter().any(|word| script.contains(word))) {
            output_of(script);
            run += 1;
        }
        for session in blocks(page, "console") {
            let (command, shown) = session.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
            assert_eq!(output_of(command), shown);
        }
    }
    assert!(run >= 10, "only {run} scripts were found");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        words.replace(|c: char| !c.is_alphanumeric() && c != ' ' && c != '-', "").replace(' ', "-")
    };
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for target in targets.filter(|target| !target.starts_with("http") && !target.contains(['[', ';'])) {
            let (file, heading) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_heading = || {
                fs::read_to_string(&file)
                    .unwrap()
                    .lines()
                    .any(|it| it.starts_with('#') && anchor(it) == heading)
            };
            assert!(file.exists() && (heading.is_empty() || has_heading()), "{}: {target}", path.display());
        }
    }
}
