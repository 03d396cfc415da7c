//! `--plain`, through the real binary and its pipes.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use tempfile::TempDir;

use crate::program::*;
use crate::support::*;

/// What is said to a script whose lines are parted by `;`.
#[track_caller]
fn talk_in(home: &Path, flags: &str, script: &str) -> String {
    let (status, out, errors) = run_in(home, format!("--plain {flags}").trim(), &script.replace(';', "\n"));
    assert_eq!((status, &*errors), (0, ""), "{out}");
    assert!(!out.contains(|c: char| c.is_control() && c != '\n'), "{out:?}");
    out
}

#[track_caller]
fn talk(flags: &str, script: &str) -> String {
    talk_in(TempDir::new().unwrap().path(), flags, script)
}

fn kept(home: &Path) -> Vec<String> {
    files_in(&home.join("game-of-y/games")).iter().map(|path| main_line(&read_file(path).game)).collect()
}

#[test]
fn a_whole_game_is_told_in_sentences() {
    let script =
        "a2;swap;near a2;c1;a3;a2;undo;redo;stones;chains;last;b1;a1;moves;board;b2;a1;undo;no;rematch";
    insta::assert_snapshot!(talk("--size 3 --players Ada,Ben", script));
}

#[test]
fn the_end_of_the_input_keeps_the_game_and_continue_resumes_it() {
    let home = TempDir::new().unwrap();
    talk_in(home.path(), "--players Ada,Ben", "\u{feff}c3\r;D4\r");
    assert_has(
        &talk_in(home.path(), "--continue", "e5"),
        &["Ben (White) played d4", "Ada (Black) plays e5."],
    );
    assert_eq!(kept(home.path()), ["c3 d4 e5"]);
}

#[test]
fn the_next_line_waits_for_the_computer_and_so_does_the_end() {
    let home = TempDir::new().unwrap();
    let out = talk_in(home.path(), "--size 9 --no-pie --computer first --level 1", "last;a1");
    assert_eq!(out.matches("Computer (Black) plays").count(), 2);
    assert_has(&out, &["Computer (Black) played", "Player 2 (White) plays a1."]);
    assert_eq!(kept(home.path())[0].split(' ').count(), 3);
}

#[test]
fn a_clock_runs_out_while_no_line_comes() {
    let home = TempDir::new().unwrap();
    let mut command = command_in(home.path(), BINARY);
    command.args(["--plain", "--players", "Ada,Ben", "--clock", "0.005"]);
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = game.stdin.take().unwrap();
    writeln!(input, "c3").unwrap();
    let mut lines = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(lines.find(|line| line.contains("wins")).unwrap(), "Ada wins: Ben lost on time after 1 move.");
    drop(input);
    assert!(game.wait().unwrap().success());
    assert!(read_file(&files_in(&home.path().join("game-of-y/games"))[0]).game.outcome().is_some());
}

#[test]
fn the_coach_is_waited_for_and_speaks_once() {
    let out = talk(
        "--size 5 --no-pie --moves b2_b3",
        "hint;preview;links;odds;a5;c2;resign;yes;review;review;retry",
    );
    assert_has(
        &out,
        &[
            "has a proven win. Hint: ",
            "The line is ",
            "b2 to the left side",
            "The first moves",
            "Lesson 1",
            "Find a better",
        ],
    );
    assert_eq!([out.matches("Hint: ").count(), out.matches("The first moves").count()], [1, 1]);
}

#[test]
fn games_are_saved_listed_opened_and_set_up() {
    let home = TempDir::new().unwrap();
    let script = "b2;save a.sgf;new;c1;save a.sgf;no;open;open 2;setup;white a1 a2;a1;turn;play;stones";
    let out = talk_in(home.path(), "--size 5", script);
    assert_has(
        &out,
        &[
            "Saved as a.sgf",
            "a.sgf exists. Replace it?",
            "Game 2, of ",
            "White has 1 stone: a2.",
            "Black has 1 stone: b2.",
        ],
    );
    assert_eq!(main_line(&read_file(&home.path().join("a.sgf")).game), "b2");
}

#[test]
fn a_line_that_is_no_answer_is_a_no_and_is_then_obeyed() {
    assert_has(&talk("--size 5", "b2;resign;c2"), &["taken for a no", "plays c2."]);
}

#[test]
fn hex_is_told_as_a_rhombus_with_borders() {
    let out = talk("--hex 3 --no-pie", "a1;a2;c1;stones;chains;near a1;near d1;sides");
    assert_has(
        &out,
        &[
            "Black has 2 stones: a1 and c1.",
            "Black's stone c1 reaches the top border.",
            "neighbours are b1 and a2 white",
        ],
    );
    assert_has(&out, &["no cell \"d1\"", "The left border, which is White's, is a3, a2 and a1."]);
}

#[test]
fn players_text_stays_text_and_bad_bytes_do_no_harm() {
    let home = TempDir::new().unwrap();
    assert_has(
        &talk_in(home.path(), "", "players \x1b[2JAda,Ben;\x1b]0\x07"),
        &["[2JAda has Black", "is not a cell"],
    );
    let mut command = assert_cmd::Command::from_std(command_in(home.path(), BINARY));
    let output = command.arg("--plain").write_stdin(&b"\xff\xfe\0\nc3\n"[..]).output().unwrap();
    assert_has(&String::from_utf8(output.stdout).unwrap(), &["plays c3."]);
    assert!(talk("--ascii --players Zoë,本", "c3").is_ascii());
}

#[test]
fn a_dumb_terminal_gets_lines_and_a_pipe_is_told_of_them() {
    let home = TempDir::new().unwrap();
    let mut command = assert_cmd::Command::from_std(command_in(home.path(), BINARY));
    let output = command.env("TERM", "dumb").write_stdin("c3\n").output().unwrap();
    assert_has(&String::from_utf8(output.stdout).unwrap(), &["Player 1 (Black) plays c3."]);
    assert_has(&run("--size 5").2, &["--plain"]);
}

#[test]
fn a_game_that_cannot_be_kept_says_so_once_and_leaves_its_moves() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("game-of-y"), "in the way").unwrap();
    let (status, out, errors) = run_in(home.path(), "--plain", "c3\nd4\n");
    assert_eq!((status, out.matches("Not kept").count()), (0, 1));
    assert_has(&errors, &["Its moves: c3 d4"]);
}

#[test]
fn help_gives_the_rules_of_the_game_at_hand() {
    assert_has(&talk("--hex 5", "help"), &["from the top border to the bottom one", "type swap instead"]);
    assert_has(&talk("--rules misere", "help near"), &["all three sides loses"]);
    let master = talk("--rules master", "help");
    assert_eq!((master.matches("each turn is two stones").count(), master.contains("swap")), (2, false));
}

#[test]
fn near_tells_the_way_to_each_side() {
    assert_has(
        &talk("--size 7", "near c2"),
        &["left side is 2 steps away, by b2 or b3", "bottom side is 1 step away, by d1 or c1"],
    );
}

#[test]
fn a_pause_is_told_while_it_lasts_and_when_a_move_ends_it() {
    let out = talk("--clock 5 --no-pie", "c3;pause;turn;b2;naer c3");
    assert_has(&out, &["to move. The clock is paused.", "ends the pause", "is not a cell or a command"]);
}
