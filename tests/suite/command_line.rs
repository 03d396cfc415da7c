//! The real binary's subcommands, flags and exit statuses.

use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::*;
use crate::support::*;

#[test]
fn show_prints_the_position() {
    let to_move = json!({"player": "first", "color": "white"});
    let expected =
        json!({"black": ["b2", "b3"], "white": ["c2"], "swapped": true, "to_move": to_move, "winner": null});
    assert_eq!(run_json("show same/clean.json --json"), expected);
    let won = run_json("show --size 2 --moves a1_swap_a2_b1 --json");
    assert_eq!(
        (&won["to_move"], &won["winner"]),
        (&Value::Null, &json!({"player": "second", "color": "black", "by": "connection"}))
    );
    assert_eq!(run_json("show --moves a10_b1_a2 --json")["black"], json!(["a2", "a10"]));
    assert_eq!(run_json("show --hex 2 --json")["white"], json!(["c1"]));
    insta::assert_snapshot!(
        run("show same/clean.json").1 + &run("show --topology official --size 5 --moves c1 --players A,B").1
    );
}

#[test]
fn each_refused_file_gets_one_line_with_the_file_the_cause_and_the_place() {
    let expected = [
        ("another-program", "line 1: this is not a saved game"),
        ("cut-short", "line 6, column 6: the file is cut short"),
        ("empty", "line 1: the file is empty"),
        ("even-official", "line 6: the official board's size must be odd"),
        ("huge-size", "line 6: the triangle board's size must be from 2 to 26"),
        ("late-swap", "move 3 (swap): a swap is only allowed as the second move"),
        ("move-after-the-win", "move 10 (b3): the game is already over"),
        ("newer-version", "line 3: version 99 is newer"),
        ("occupied", "line 12: move 3 (b2): the cell is already occupied"),
        ("off-the-board", "move 2: there is no cell \"e2\""),
        ("swap-without-pie", "move 2 (swap): there is no swap without the pie rule"),
    ];
    assert_eq!(files_in(&case("refused")).len(), expected.len());
    for (name, message) in expected {
        let (status, out, errors) = run(&format!("show refused/{name}.json"));
        assert_eq!((status, &*out, errors.lines().count()), (1, "", 1));
        assert_has(&errors, &[&format!("{name}.json: "), message]);
    }
}

#[test]
fn bad_usage_is_status_2_and_a_failure_is_status_1() {
    for (words, status, message) in [
        ("show --size 27", 2, "2 to 26"),
        ("board --topology official --size 4", 2, "odd"),
        ("show same/clean.json --size 5", 2, "cannot be used with"),
        ("--continue --size 5", 2, "cannot be used with"),
        ("--continue same/clean.json", 2, "cannot be used with"),
        ("show --moves a1_a1", 2, "move 2 (a1)"),
        ("show --seed 3", 2, "--topology mudcrack"),
        ("show --hex 20", 2, "2 to 19"),
        ("--clock soon", 2, "10+5"),
        ("--players Ada", 2, "two names"),
        ("--level 2", 2, "--computer"),
        ("convert same/clean.json out.gif", 2, ".svg"),
        ("show missing.json", 1, "missing.json"),
        ("show --board same/clean.json", 1, "not a board file"),
        ("--continue", 1, "no unfinished game"),
        ("--size 5", 1, "game-of-y show"),
    ] {
        let result = run(words);
        assert_eq!(result.0, status, "{words}");
        assert_has(&result.2, &[message]);
    }
}

#[test]
fn usage_errors_echo_no_control_characters() {
    let home = TempDir::new().unwrap();
    for words in [
        "--size %",
        "--%",
        "show --%",
        "% x",
        "--theme %",
        "--clock %",
        "--players %",
        "completions %",
        "help %",
        "show --moves %",
        "gtp --coords=%",
        "convert a.json %",
    ] {
        for nasty in ["\x1b]0;title\x07", "\u{9b}2J", "a\rb\u{202e}"] {
            let mut command = command_in(home.path(), BINARY);
            command.args(words.split(' ').map(|word| word.replace('%', nasty))).env("CLICOLOR_FORCE", "1");
            let output = command.output().unwrap();
            let errors = String::from_utf8(output.stderr).unwrap();
            assert_eq!(output.status.code(), Some(2), "{words}: {errors:?}");
            // clap's own colours are the only escape sequences.
            let rest = errors.replace("\x1b[", "").replace('\n', "");
            assert!(!rest.contains(|c: char| c.is_control() || c == '\u{202e}'), "{words}: {errors:?}");
        }
    }
}

#[test]
fn boards_and_games_travel_through_files() {
    let home = TempDir::new().unwrap();
    let run = |words| run_in(home.path(), words, "");
    let (_, board, note) = run("board --topology mudcrack");
    assert_has(&note, &["--seed"]);
    std::fs::write(home.path().join("mud.json"), board).unwrap();
    assert_has(&run("show --board mud.json --moves a1").1, &["Custom, 84 cells"]);
    std::fs::copy(case("same/clean.json"), home.path().join("a.json")).unwrap();
    for words in
        ["convert a.json b.SGF", "convert b.SGF c.json", "convert c.json d.svg", "convert c.json e.png"]
    {
        assert_eq!(run(words), (0, String::new(), String::new()));
    }
    assert_eq!(run("show c.json"), run("show a.json"));
    assert!(std::fs::read(home.path().join("e.png")).unwrap().starts_with(b"\x89PNG"));
    #[cfg(unix)]
    assert_eq!(run("show ~/c.json"), run("show a.json"));
}

#[test]
fn the_seed_repeats_random_choices() {
    assert_has(&run("board --topology mudcrack").2, &["--seed 1\n"]);
    let game = || {
        run_with_input(
            "gtp --level 1 --size 7 --no-pie --threads 1 --time 600",
            &"genmove b\ngenmove w\n".repeat(5),
        )
        .1
    };
    assert_eq!(game(), game());
}

#[test]
fn completions_and_the_manual_know_the_flags() {
    assert_has(&run("completions bash").1, &["--topology"]);
    let manual = run("man").1;
    assert_has(&manual, &[".TH GAME-OF-Y 1", "topology", "mudcrack", r"game\-of\-y convert", r"\-\-memory"]);
    assert_has(&manual, &[".SH KEYS", ".SH ENVIRONMENT", ".SH FILES", r#".SH "EXIT STATUS""#]);
}

#[test]
fn a_closed_pipe_ends_a_subcommand_quietly() {
    let home = TempDir::new().unwrap();
    for words in [&["board"][..], &["show"], &["man"], &["completions", "zsh"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            command_in(home.path(), BINARY).args(words).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn move_picks_a_position_of_the_main_line() {
    assert_eq!(
        run_json("show same/clean.json --move 2 --json"),
        run_json("show --size 5 --moves b2_swap --json")
    );
    assert_eq!(run_json("show same/clean.json --move 0 --json")["black"], json!([]));
    let solved = run_json("solve --size 2 --no-pie --moves a1_a2_b1 --move 2 --json");
    assert_eq!(solved["winner"], run_json("solve --size 2 --no-pie --moves a1_a2 --json")["winner"]);
    let (status, _, errors) = run("show same/clean.json --move 5");
    assert_eq!(status, 2);
    assert_has(&errors, &["--move 5", "only 4 moves"]);

    let home = TempDir::new().unwrap();
    std::fs::copy(case("reported/list-ends-in-resign.json"), home.path().join("a.json")).unwrap();
    assert_eq!(run_in(home.path(), "convert a.json b.sgf --move 1", "").0, 0);
    let cut = read_file(&home.path().join("b.sgf")).game;
    assert_eq!((&*main_line(&cut), cut.outcome()), ("b2", None));
    assert_has(&run_in(home.path(), "convert a.json a.json --move 1", "").2, &["would drop the result"]);
}

#[test]
fn moves_may_end_in_resign() {
    let winner = json!({"player": "first", "color": "white", "by": "resignation"});
    assert_eq!(run_json("show --size 5 --moves b2_swap_c2_resign --json")["winner"], winner);
}

#[test]
fn every_command_that_reads_a_file_gives_its_remarks_and_takes_as() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("a.sgf"), "(;GM[11]SZ[3]DT[2024];B[a2])").unwrap();
    for command in ["show a.sgf", "convert a.sgf b.json", "analyze a.sgf --time 0.01", "solve a.sgf"] {
        let (status, _, errors) = run_in(home.path(), command, "");
        assert_eq!(status, 0);
        assert_has(&errors, &["a.sgf: read as Y", "a.sgf: left out: DT"]);
        let (status, _, errors) = run_in(home.path(), &format!("{command} --as HEX"), "");
        assert_eq!((status, &*errors), (0, "game-of-y: a.sgf: left out: DT\n"));
    }
    assert_has(&run_in(home.path(), "show b.json", "").1, &["Hex in Y, 3 by 3"]);
    assert_eq!(run("show --as hex").0, 2);
}
