//! Runs the real binary, always with a scratch folder as its home and its working directory.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::*;

pub const BINARY: &str = env!("CARGO_BIN_EXE_game-of-y");

/// The variable that makes the binary repeat its random choices.
pub const SEED: (&str, &str) = ("GAME_OF_Y_SEED", "1");

/// Any program, confined to a home folder.
pub fn command_in(home: &Path, program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(home).env(SEED.0, SEED.1).env("TERM", "xterm");
    command.envs(["HOME", "USERPROFILE", "XDG_DATA_HOME"].map(|name| (name, home)));
    command
}

/// Returns the status, the output and the errors. `_` is a space.
pub fn run_in(home: &Path, words: &str, input: &str) -> (i32, String, String) {
    let mut command = assert_cmd::Command::from_std(command_in(home, BINARY));
    command.args(words.split(' ').map(|word| word.replace('_', " ")));
    let output = command.write_stdin(input).output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

/// The same, among copies of the cases and the frozen samples.
pub fn run_with_input(words: &str, input: &str) -> (i32, String, String) {
    let home = TempDir::new().unwrap();
    copy_folder(&case(""), home.path());
    copy_folder(&case("../frozen"), &home.path().join("frozen"));
    run_in(home.path(), words, input)
}

pub fn run(words: &str) -> (i32, String, String) {
    run_with_input(words, "")
}

pub fn run_json(words: &str) -> Value {
    let (status, out, errors) = run(words);
    assert_eq!((status, &*errors), (0, ""));
    serde_json::from_str(&out).unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in files_in(from) {
        let copy = to.join(path.file_name().unwrap());
        if path.is_dir() { copy_folder(&path, &copy) } else { _ = fs::copy(&path, copy).unwrap() }
    }
}
