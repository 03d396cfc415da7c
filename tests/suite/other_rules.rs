//! Handicaps, time odds, Master Y and misère: in the library, in files and on the command line.

use std::time::Duration;

use game_of_y::internals::{Page, Random};
use game_of_y::save::{self, Record};
use game_of_y::y_core::{Board, Color, Game, IllegalMove, Move, Player, Position, Rules, RulesError, Setup};
use proptest::prelude::*;
use serde_json::json;

use crate::program::{run, run_json, run_with_input};
use crate::support::*;

const HANDICAP: &str = include_str!("../frozen/version-2-handicap.json");
const MASTER: &str = include_str!("../frozen/version-2-master.json");
const MISERE: &str = include_str!("../frozen/version-2-misere.json");

/// The colour of the stone with this number, in a game with no swap.
fn color_of_stone(rules: Rules, number: usize) -> Color {
    let is_black = match rules {
        Rules::Master => number % 4 < 2,
        Rules::Handicap(stones) => number <= stones || (number - stones).is_multiple_of(2),
        _ => !number.is_multiple_of(2),
    };
    if is_black { Color::Black } else { Color::White }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_random_game_keeps_the_order_of_play_and_has_the_right_winner(board in any_board(), rules in any_rules(), seed: u64) {
        let Ok(start) = Position::new(board.clone(), false).with_rules(rules) else { return Ok(()) };
        let (mut game, mut random) = (Game::new(start), Random::new(seed));
        while let Some(mv) = random_move(game.position(), &mut random) {
            prop_assert!(flooded_wins(&board, |cell| game.position().stone(cell)).is_empty());
            game.play(mv).unwrap();
            let number = game.moves().len();
            prop_assert_eq!(game.position().stone(mv.cell().unwrap()), Some(color_of_stone(rules, number)));
        }
        let (joined, chain) = flooded_wins(&board, |cell| game.position().stone(cell)).remove(0);
        let winner = if rules == Rules::Misere { joined.other() } else { joined };
        let (end, outcome) = (game.position(), game.outcome().unwrap());
        prop_assert_eq!((end.joined(), end.winner(), end.winning_group()), (Some(joined), Some(winner), chain));
        prop_assert_eq!((outcome.color, outcome.player), (winner, end.player_of(winner)));
    }

    #[test]
    fn a_game_with_variations_and_time_odds_survives_json_and_sgf(size in 5..12usize, is_hex: bool, rules in any_rules(), seed: u64) {
        let (board, setup) = if is_hex { Setup::hex(size).unwrap() } else { (Board::triangle(size).unwrap(), Setup::default()) };
        let start = Position::with_setup(board, seed.is_multiple_of(2), &setup).unwrap();
        let Ok(start) = start.with_rules(rules) else { return Ok(()) };
        let (mut game, mut random) = (Game::new(start), Random::new(seed));
        game.set_time_controls(Some("5+3,0.7+0.25".parse().unwrap()));
        for step in 0..random.below(70) {
            let Some(mv) = random_move(game.position(), &mut random) else { break };
            game.play(mv).unwrap();
            if step % 7 == 6 {
                game.undo();
                game.undo();
            }
        }
        let record = Record::new(game);
        prop_assert_eq!(json(&read_text(&json(&record))), json(&record));
        let through_sgf = read_text(&save::to_sgf(&record).unwrap());
        prop_assert_eq!(through_sgf.remarks(), Vec::<String>::new());
        prop_assert_eq!(json(&through_sgf), json(&record));
    }
}

#[test]
fn a_handicap_is_refused_exactly_where_it_could_join_the_sides() {
    let (hex, frame) = Setup::hex(4).unwrap();
    let boards = [Board::triangle(4), Board::official(5), Board::mudcrack(5, 1)];
    let starts = boards.map(|board| Position::new(board.unwrap(), true));
    for start in starts.into_iter().chain(Position::with_setup(hex, true, &frame)) {
        /// Whether so many more black stones, on cells from `from` on, can make a Y.
        fn can_join(start: &Position, black: &mut Vec<usize>, from: usize, more: usize) -> bool {
            let board = start.board();
            let stone = |cell| start.stone(cell).or(black.contains(&cell.index()).then_some(Color::Black));
            if more == 0 {
                return !flooded_wins(board, stone).is_empty();
            }
            (from..board.cell_count()).any(|at| {
                black.push(at);
                let joins = can_join(start, black, at + 1, more - 1);
                black.pop();
                joins
            })
        }
        let needed = (1..).find(|&stones| can_join(&start, &mut Vec::new(), 0, stones)).unwrap();
        assert!(start.clone().with_rules(Rules::Handicap(needed - 1)).is_ok());
        assert_eq!(start.with_rules(Rules::Handicap(needed)), Err(RulesError::HandicapJoinsSides { needed }));
    }
    let start = || Position::new(Board::triangle(19).unwrap(), true);
    for stones in [0, 10, usize::MAX] {
        assert_eq!(start().with_rules(Rules::Handicap(stones)), Err(RulesError::HandicapOutOfRange));
    }
    assert_eq!(triangle(5, "a1").final_position().with_rules(Rules::Master), Err(RulesError::GameBegun));
}

#[test]
fn only_misere_keeps_the_pie_rule_and_a_y_ends_a_turn_of_two() {
    for (rules, swap) in [
        (Rules::Misere, Ok(())),
        (Rules::Master, Err(IllegalMove::NoPieRule)),
        (Rules::Handicap(1), Err(IllegalMove::NoPieRule)),
    ] {
        assert_eq!(under(rules, 5, "a1").position().check(Move::Swap), swap);
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    let won = under(Rules::Master, 3, "a1 b1 c1 a2 a3");
    assert_eq!(won.outcome().map(|outcome| outcome.player), Some(Player::First));
    let won_early = under(Rules::Master, 4, "a1 b1 c1 a2 a3 b2 d1 a4");
    assert_eq!(
        (won_early.position().winner(), won_early.position().legal_moves()),
        (Some(Color::Black), vec![])
    );
}

#[test]
fn a_clock_stays_with_its_player_and_gains_once_a_turn() {
    let clocks_after = |rules, moves: &str| {
        let mut game = under(rules, 7, "");
        game.set_time_controls(Some("5+3,1+2".parse().unwrap()));
        for name in moves.split(' ') {
            game.spend(Duration::from_secs(10));
            play(&mut game, name);
        }
        Player::BOTH.map(|player| game.time_left(player).unwrap().as_secs())
    };
    assert_eq!(clocks_after(Rules::Standard, "a1 swap a2"), [293, 52]);
    assert_eq!(clocks_after(Rules::Master, "a1 a2"), [300, 50]);
    assert_eq!(clocks_after(Rules::Master, "a1 a2 a3 a4 a5"), [283, 42]);
    assert_eq!(clocks_after(Rules::Handicap(3), "a1 a2 a3 a4"), [300, 52]);
}

#[test]
fn the_frozen_samples_of_version_2_open_whole() {
    for sample in [HANDICAP, MASTER, MISERE] {
        let record = read_text(sample);
        let written: serde_json::Value = serde_json::from_str(&json(&record)).unwrap();
        assert_eq!((written, record.remarks()), (serde_json::from_str(sample).unwrap(), vec![]));
    }
    let [handicap, master, misere] = [HANDICAP, MASTER, MISERE].map(|sample| read_text(sample).game);
    assert_eq!(
        (handicap.start().rules(), handicap.position().color_to_move()),
        (Rules::Handicap(3), Color::White)
    );
    assert_eq!(handicap.time_controls(), "5+3,1+0".parse().ok());
    assert_eq!(
        (master.position().color_to_move(), master.position().stone_of_turn()),
        (Color::Black, (2, 2))
    );
    assert_eq!(
        misere.outcome().map(|outcome| (outcome.player, outcome.color)),
        Some((Player::First, Color::White))
    );
}

#[test]
fn only_what_version_1_would_misread_is_written_as_version_2() {
    let version = |more: &str| {
        let record = read_text(&format!(r#"{{"board": {{"size": 5}}, "moves": [], {more}}}"#));
        serde_json::from_str::<serde_json::Value>(&json(&record)).unwrap()["version"].clone()
    };
    for more in [r#""rules": "Standard", "handicap": 0"#, r#""clock": "5+3,5+3""#, r#""series": [3, 0]"#] {
        assert_eq!(version(more), 1, "{more}");
    }
    for more in
        [r#""rules": " Master Y""#, r#""rules": "Misère""#, r#""handicap": "1""#, r#""clock": "5+3,5+2""#]
    {
        assert_eq!(version(more), 2, "{more}");
    }
}

#[test]
fn keys_that_version_1_kept_as_unknown_never_change_its_game() {
    let text = r#"{"version": 1, "board": {"size": 5}, "moves": "a1 swap b2", "Rules": "master", "handicap": "two"}"#;
    let mut record = read_text(text);
    assert_eq!(record.game.position(), triangle(5, "a1 swap b2").position());
    assert_has(&json(&record), &[r#""version": 1"#, r#""Rules": "master""#]);
    record.game.set_time_controls("5,1".parse().ok());
    assert_has(&json(&record), &[r#""version": 2"#, r#""version_1.Rules": "master""#]);
    assert_eq!(read_text(&json(&record)).game.position(), record.game.position());
}

#[test]
fn bad_rules_in_a_file_are_refused_with_their_cause() {
    for (more, cause) in [
        (r#""rules": "chess""#, "must be standard, master or misere"),
        (r#""handicap": 10"#, "from 1 to 9"),
        (r#""handicap": -1"#, "a whole number"),
        (r#""handicap": 5"#, "at most 4"),
        (r#""rules": "misere", "handicap": 2"#, "only with the standard rules"),
        (r#""clock": {"seconds": [1, 2, 3]}"#, "one number for each"),
        (r#""clock": "5,1,2""#, "5+3,1+0"),
    ] {
        let text = format!("{{\"board\": {{\"size\": 5}}, \"moves\": [],\n{more}}}");
        assert_has(&save::read(text.as_bytes()).unwrap_err().to_string(), &["line 2", cause]);
    }
    assert_has(&save::read(b"(;RU[Y, handicap 7]SZ[5])").unwrap_err().to_string(), &["in RU", "at most 4"]);
    assert_eq!(
        read_text(&MASTER.replace("false", "true")).remarks(),
        ["left out: the pie rule, which Master Y does not have"]
    );
    assert_eq!(read_text("(;RU[Y, master, misere]SZ[5])").remarks(), ["left out: RU"]);
}

#[test]
fn the_flags_choose_the_rules_for_every_command() {
    let shown = run_json("show --rules master --no-pie --size 5 --moves a1_a2_a3_a4 --json");
    assert_eq!(
        (&shown["black"], &shown["rules"], &shown["stones_left"]),
        (&json!(["a1", "a4"]), &json!("master"), &json!(1))
    );
    assert_has(
        &run("show --handicap 3 --moves a1").1,
        &["Handicap 3: Triangle", "Player 1 to move, stone 2 of 3"],
    );
    assert_eq!(run_json("show --rules misere --size 2 --moves a1_a2_b1 --json")["winner"]["color"], "white");
    assert_eq!(run_json("solve --rules misere --size 2 --no-pie --json")["to_move_wins"], false);
    assert_eq!(
        run_json("explain --rules master --moves c5_a1_a2_d6 --json"),
        json!({"connections": [], "must_play": null})
    );
    for (flags, cause) in [
        ("--handicap 0", "1..=9"),
        ("--handicap 5 --size 5", "at most 4"),
        ("--handicap 2 --rules master", "only with the standard rules"),
        ("--rules master --moves a1_swap", "no swap"),
        ("same/clean.json --rules master", "cannot be used with"),
    ] {
        let (status, _, errors) = run(&format!("show {flags}"));
        assert_eq!(status, 2, "{flags}");
        assert_has(&errors, &[cause]);
    }
    assert_has(
        &Page::of(&read_text(MISERE)).to_svg(),
        &["Misère.", "Ada wins, since Black joined the sides."],
    );
}

#[test]
fn a_review_marks_no_stone_of_a_winning_turn() {
    for ending in ["d1", "c1_c4_d1_b3_d2"] {
        let review = run_json(&format!(
            "review --hex 4 --rules master --time 0.01 --json --moves a4_c2_a2_d4_a1_a3_b1_b4_d3_b2_{ending}"
        ));
        let last_turn = review["moves"].as_array().unwrap().iter().rev().take(2);
        assert_eq!(
            last_turn.map(|it| (it["mark"].is_null(), it["win_rate"].as_f64())).collect::<Vec<_>>(),
            [(true, Some(1.0)); 2]
        );
    }
}

#[test]
fn a_review_marks_a_needless_loss_at_once() {
    let moves = "a4_a1_b3_g1_c3_a7_d3_b1_e3_a6_c2_f1_c1";
    let last =
        &run_json(&format!("review --size 7 --rules misere --time 0.01 --json --moves {moves}"))["moves"][12];
    assert_eq!((&last["mark"], &last["why"]), (&json!("mistake"), &json!("A stone on c1 loses at once.")));
}

#[test]
fn gtp_keeps_the_rules_through_a_new_size_and_a_move_out_of_turn() {
    let last_reply = |flags: &str, commands: &str| {
        let (_, out, _) = run_with_input(&format!("gtp --time 0.02 {flags}"), &commands.replace(';', "\n"));
        out.trim_end().rsplit("\n\n").next().unwrap().to_owned()
    };
    assert_eq!(last_reply("--rules misere", "boardsize 2;play b a1;play b b1;final_score"), "= W+");
    assert_eq!(last_reply("--rules misere", "boardsize 2;play b a1;play b b1;genmove b"), "= resign");
    assert_eq!(last_reply("--rules misere", "boardsize 2;play b a1;play b b1;genmove w"), "= pass");
    assert_eq!(last_reply("--rules misere", "boardsize 2;play b a1;play b b1;play w pass"), "=");
    assert_eq!(last_reply("--handicap 3", "boardsize 3"), "? unacceptable size");
    assert_has(&last_reply("--handicap 3", "boardsize 7;showboard"), &["Handicap 3"]);
    // Black needs two stones, and gets both only if the turn is known to be whole.
    let two_short =
        "boardsize 4;play b a1;play b a2;play w c1;play w d1;play w c2;genmove b;genmove b;winner";
    assert_eq!(last_reply("--rules master", two_short), "= black");
    assert_eq!(last_reply("--no-pie", "loadsgf frozen/version-2-misere.json;winner"), "= white");
}
