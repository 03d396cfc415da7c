//! The program under real shells and `mandoc`. A test whose tool is not installed says that it was skipped.

use std::io::Write;
use std::process::{Command, Stdio};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::program::{BINARY, command_in, run};
use crate::support::*;

fn is_installed(program: &str) -> bool {
    let is_installed = Command::new(program).arg("--version").stdin(Stdio::null()).output().is_ok();
    if !is_installed {
        // The test runner hides what `eprintln!` writes in a test that passes.
        let remark = format!("skipped: a test needs {program}, which is not installed\n");
        std::io::stderr().write_all(remark.as_bytes()).unwrap();
    }
    is_installed
}

/// What is typed after the program's name, and what the shell makes of it.
const COMPLETIONS: [(&str, &str); 11] = [
    ("sol\t", "solve"),
    ("--cont\t", "--continue"),
    ("stu\t", "study.json"),
    ("study.json --cl\t", "study.json --clock"),
    ("--size 5 --computer s\t", "--size 5 --computer second"),
    ("solve --al\t", "solve --all"),
    ("solve stu\t", "solve study.json"),
    ("analyze study.json --js\t", "analyze study.json --json"),
    ("gtp --coords h\t", "gtp --coords hexgui"),
    ("convert study.json stu\t", "convert study.json study.json"),
    ("completions z\t", "completions zsh"),
];

/// Types each line into an interactive shell, in which our name is a function that notes its arguments.
fn assert_completes(shell: &str, flags: &[&str], setup: &str) {
    if !is_installed(shell) {
        return;
    }
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("_game-of-y"), run(&format!("completions {shell}")).1).unwrap();
    std::fs::write(home.path().join("study.json"), "").unwrap();
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(shell);
    command.args(flags);
    command.cwd(home.path());
    command.env("HOME", home.path());
    command.env("TERM", "xterm");
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    let mut screen = pair.master.try_clone_reader().unwrap();
    std::thread::spawn(move || std::io::copy(&mut screen, &mut std::io::sink()));
    let mut keys = pair.master.take_writer().unwrap();
    writeln!(keys, "{setup}; function game-of-y {{ echo \"$*\" >> noted; }}").unwrap();
    for (typed, _) in COMPLETIONS {
        writeln!(keys, "game-of-y {typed}").unwrap();
    }
    writeln!(keys, "exit").unwrap();
    child.wait().unwrap();
    let noted = std::fs::read_to_string(home.path().join("noted")).unwrap();
    // zsh ends a flag with `=` and takes it back only for a space.
    let noted: Vec<&str> = noted.lines().map(|line| line.trim_end_matches('=')).collect();
    assert_eq!(noted, COMPLETIONS.map(|(_, completed)| completed));
}

#[test]
fn bash_completes_before_and_after_a_subcommand() {
    assert_completes("bash", &["--norc", "--noprofile"], "source ./_game-of-y");
}

#[test]
fn zsh_completes_before_and_after_a_subcommand() {
    assert_completes("zsh", &["-f"], "bindkey -e; fpath=(~ $fpath); autoload compinit; compinit -u -D");
}

#[test]
fn the_manual_page_passes_mandocs_lint() {
    if is_installed("mandoc") {
        let mut lint = assert_cmd::Command::new("mandoc");
        lint.args(["-T", "lint"]).write_stdin(run("man").1).assert().stdout("").success();
    }
}

#[test]
fn a_limit_on_file_size_is_an_error_with_a_message() {
    let home = TempDir::new().unwrap();
    std::fs::copy(case("same/clean.json"), home.path().join("a.json")).unwrap();
    for (line, named) in [
        ("convert a.json a.svg", "a.svg"),
        ("show > out", "output"),
        ("board > out", "output"),
        ("analyze --size 3 > out", "output"),
        ("solve > out", "output"),
        ("gtp < a.json > out", "output"),
        ("completions zsh > out", "output"),
        ("man > out", "output"),
        ("--help > out", "output"),
    ] {
        let mut shell = command_in(home.path(), "sh");
        shell.args(["-c", &format!("ulimit -f 0; exec \"$0\" {line}"), BINARY]);
        let output = shell.output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{line}");
        assert_has(&String::from_utf8_lossy(&output.stderr), &[named, "too large"]);
    }
    assert_eq!(files_in(home.path()).len(), 2, "a draft was left behind");
}
