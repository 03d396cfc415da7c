//! `analyze`, `solve` and `gtp`, through the real binary.

use serde_json::json;

use crate::program::{run, run_json, run_with_input};
use crate::support::*;

/// Each line is a command, `->`, and the start of its reply.
fn converse(flags: &str, script: &str) {
    let lines = script.lines().filter_map(|line| line.split_once("->"));
    let (commands, expected): (Vec<&str>, Vec<&str>) =
        lines.map(|(command, reply)| (command.trim(), reply.trim())).unzip();
    let input = format!("\n# a comment\n{}\r\nquit\nname\n", commands.join("\r\n"));
    let (status, out, _) = run_with_input(&format!("gtp --time 0.05 {flags}"), &input);
    let replies: Vec<&str> = out.split_terminator("\n\n").collect();
    assert_eq!((status, replies.len()), (0, commands.len() + 1), "{out}");
    for ((command, reply), expected) in commands.iter().zip(replies).zip(expected) {
        assert!(reply.starts_with(expected), "{command} gave {reply}");
    }
}

#[test]
fn gtp_plays_a_game_with_a_swap() {
    converse(
        "--level 5",
        "protocol_version -> = 2
         7 name # who? -> =7 game-of-y
         known_command genmove -> = true
         known_command fly -> = false
         list_commands -> = protocol_version
         boardsize 3 3 -> =
         time_settings 60 0 0 -> =
         time_left w 30 0 -> =
         play black A2 -> =
         play w swap -> =
         play w c1 -> =
         play b b2 -> =
         play W a3 -> =
         final_score -> ? cannot score
         showboard -> =
         genmove b -> =
         final_score -> = B+
         genmove w -> = resign
         undo -> =
         final_score -> ?
         clear_board -> =
         undo -> ? cannot undo",
    );
}

#[test]
fn a_bad_gtp_command_changes_nothing() {
    converse(
        "--topology official --no-pie",
        "boardsize 5 -> =
         play b c1 -> =
         3 fly -> ?3 unknown command
         boardsize 4 -> ? unacceptable size
         boardsize 5 7 -> ? unacceptable size
         boardsize many -> ? syntax error
         play w c1 -> ? illegal move
         komi much -> ? syntax error
         play w pass -> ? illegal move
         play w swap -> ? illegal move
         play w z9 -> ? illegal move
         play red c2 -> ? syntax error
         genmove -> ? syntax error
         loadsgf missing.sgf -> ? cannot load file: missing.sgf
         loadsgf refused/occupied.json -> ? cannot load file
         time_left w 1e99 0 -> ? syntax error
         undo -> =
         undo -> ? cannot undo
         play b a12 -> =",
    );
}

/// The board that a GTP session shows at its end, without its margin.
fn last_board(flags: &str, commands: &str) -> Vec<String> {
    let (_, out, _) = run_with_input(&format!("gtp {flags}"), commands);
    assert!(!out.contains('?'), "{out}");
    out.rsplit('=').next().unwrap().trim().lines().map(|line| line.trim().to_owned()).collect()
}

#[test]
fn hexguis_stones_land_where_they_were_clicked() {
    let commands = std::fs::read_to_string(case("hexgui-cells.gtp")).unwrap();
    let expected = [
        "1 .",
        "2 . .",
        "3 X . .",
        "4 . O . .",
        "5 . . . . O",
        "6 . . . . . .",
        "7 . . . . . . X",
        "a b c d e f g",
    ];
    assert_eq!(last_board("--coords hexgui", &commands), expected);
    assert_eq!(run("gtp --coords hexgui --topology official").0, 2);
}

#[test]
fn loadsgf_stops_before_the_move_that_it_is_given() {
    let board = |commands: &str| last_board("--size 9", &format!("{commands}\nshowboard\n"));
    let after_three = board("boardsize 5\nplay b b2\nplay w swap\nplay w c2");
    assert_eq!(board("loadsgf same/clean.json 4"), after_three);
    assert_eq!(board("loadsgf same/NO EXTENSION\nundo"), after_three);
    assert_eq!(board("loadsgf same/clean.json\nclear_board"), board("boardsize 5"));
    assert_ne!(board("loadsgf sgf/branches.sgf"), board("loadsgf sgf/branches.sgf 1"));
}

#[test]
fn solve_answers_or_says_that_it_could_not() {
    let answer = |words| {
        let answer = run_json(words);
        assert!(answer["seconds"].is_f64());
        json!([answer["to_move_wins"], answer["winning_moves"], answer["complete"]])
    };
    assert_eq!(answer("solve --size 5 --no-pie --all --json"), json!([true, ["b2", "b3", "c2"], true]));
    assert_eq!(answer("solve --size 5 --json"), json!([false, [], true]));
    assert_eq!(
        answer("solve --size 5 --moves b2 --all --threads 1 --memory 1 --json"),
        json!([true, ["swap"], true])
    );
    assert_eq!(answer("solve --size 19 --no-pie --time 0.05 --json"), json!([null, [], false]));
    assert_has(&run("solve --size 19 --no-pie --time 0.05").1, &["unknown", "time ran out"]);
}

#[test]
fn analyze_lists_every_move_best_first() {
    // The time is never reached: the analysis ends once every move is proven.
    let answer = run_json("analyze --size 5 --no-pie --time 600 --json");
    let moves = answer["moves"].as_array().unwrap();
    let rates: Vec<f64> = moves.iter().map(|rated| rated["win_rate"].as_f64().unwrap()).collect();
    assert_eq!(rates, [[1.0; 3].as_slice(), &[0.0; 12]].concat());
    let mut best: Vec<&str> = moves[..3].iter().map(|rated| rated["move"].as_str().unwrap()).collect();
    best.sort_unstable();
    assert_eq!(best, ["b2", "b3", "c2"]);
    assert!(moves.iter().all(|rated| rated["proven"] == true && rated["visits"].is_u64()));
    assert!(moves.iter().all(|rated| rated["line"][0] == rated["move"] && rated["practical"].is_f64()));
    assert!(answer["simulations"].as_u64() > Some(0));
    assert_has(&run_json("analyze --moves c3 --time 0.01 --json").to_string(), &["\"swap\""]);
}

#[test]
fn a_finished_game_and_a_bad_time_are_refused() {
    for command in ["analyze", "solve"] {
        assert_eq!(run(&format!("{command} --size 2 --moves a1_a2_b1")).0, 1);
        for flag in ["--time=0", "--time=nan", "--time=-1", "--time=1e300", "--threads=0"] {
            assert_eq!(run(&format!("{command} {flag}")).0, 2, "{flag}");
        }
    }
}
