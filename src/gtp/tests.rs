use std::cell::RefCell;

use proptest::prelude::*;

use super::*;
use crate::y_core::{Board, Family};

fn start(family: Family, size: usize) -> Position {
    BoardChoice::new(family, Some(size), 0).start(true).unwrap()
}

/// The replies to commands that are parted by `;`. The engine swaps whenever it may, and otherwise
/// takes the first empty cell. Also returns the seconds that it was given for each move.
fn converse(start: Position, coords: Coords, time: Option<u64>, commands: &str) -> (Vec<String>, Vec<f64>) {
    let times = RefCell::new(Vec::new());
    let choose = |position: &Position, time: Duration| {
        times.borrow_mut().push(time.as_secs_f64());
        if position.may_swap() { Some(Move::Swap) } else { position.legal_moves().first().copied() }
    };
    let mut gtp = Gtp::new(start, time.map(Duration::from_secs), choose).with_coords(coords).unwrap();
    let mut output = Vec::new();
    gtp.serve(commands.replace(';', "\n").as_bytes(), &mut output).unwrap();
    let output = String::from_utf8(output).unwrap();
    (output.split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect(), times.take())
}

/// The reply to the last command. All before it must succeed.
fn last_reply(start: Position, coords: Coords, commands: &str) -> String {
    let (mut replies, _) = converse(start, coords, None, commands);
    let last = replies.pop().unwrap();
    assert!(replies.iter().all(|reply| reply.starts_with('=')), "{replies:?}");
    last
}

fn on_triangle(commands: &str) -> String {
    last_reply(start(Family::Triangle, 3), Coords::Ours, commands)
}

/// The stones of a `showboard`, row by row from the apex.
fn stones(picture: &str) -> String {
    picture.chars().filter(|c| ['.', 'X', 'O'].contains(c)).collect()
}

#[test]
fn reg_genmove_plays_nothing() {
    assert_eq!(on_triangle("reg_genmove b"), "= a1");
    assert_eq!(stones(&on_triangle("reg_genmove b;showboard")), "......");
}

#[test]
fn a_free_handicap_is_black_stones_on_an_empty_board() {
    assert_eq!(stones(&on_triangle("set_free_handicap a3 b2;genmove w;showboard")), "X.XO..");
    for (commands, refusal) in [
        ("set_free_handicap a3", "? bad vertex list"),
        ("set_free_handicap a3 a3", "? bad vertex list"),
        ("set_free_handicap a3 pass", "? bad vertex list"),
        ("play b a1;set_free_handicap a3 b2", "? board not empty"),
        ("set_free_handicap a3 b2;undo", "? cannot undo"),
    ] {
        assert_eq!(on_triangle(commands), refusal);
    }
}

#[test]
fn undo_after_a_pass_takes_back_the_pass() {
    for pass in ["genmove w", "play w pass"] {
        let misere = start(Family::Triangle, 2).with_rules(Rules::Misere).unwrap();
        assert_eq!(
            last_reply(misere, Coords::Ours, &format!("play b a1;play b b1;{pass};undo;winner")),
            "= white"
        );
    }
}

#[test]
fn the_largest_hex_has_every_controllers_names() {
    let hex = || start(Family::Hex, 19);
    assert_eq!(stones(&last_reply(hex(), Coords::Gogui, "play b t19;showboard")), ".".repeat(360) + "X");
    assert_eq!(stones(&last_reply(hex(), Coords::Hexgui, "play w s19;showboard")), ".".repeat(360) + "O");
}

#[test]
fn the_clock_sets_the_time_for_a_move() {
    // With 66 empty cells, time is kept for 22 moves.
    for (time, settings, expected) in [
        (None, "", 2.0),
        (Some(5), "", 5.0),
        (None, "time_settings 220 0 0", 10.0),
        (None, "time_settings 220 0 0;time_left b -3 0", 0.0),
        (None, "time_settings 220 0 0;time_left b 44 -1", 2.0),
        (None, "kgs-time_settings absolute 220", 10.0),
        (None, "kgs-time_settings none;time_left b 0 0", 2.0),
        (None, "kgs-time_settings canadian 0 50 5", 8.0),
        (None, "kgs-time_settings byoyomi 0 30 5;time_left b 30 4", 24.0),
        (Some(5), "time_settings 220 0 0", 5.0),
        (Some(5), "time_settings 22 0 0", 1.0),
        (None, "time_settings 220 0 0; time_left b 44 0", 2.0),
        (None, "time_settings 220 0 0; time_left w 44 0", 10.0),
        (None, "time_settings 220 0 0; time_left b 44 0; clear_board", 10.0),
        (None, "time_left b 66 0", 3.0),
        (None, "time_settings 0 50 10", 4.0),
        (None, "time_settings 22 50 10; time_left b 0 0", 4.0),
        (None, "time_settings 22 50 10; time_left b 5 4", 1.0),
        (None, "time_settings 0 1 0; time_left b 0 0", 2.0),
        (Some(5), "time_settings 0 1 0; time_left b 0 0", 5.0),
        (None, "time_settings 0 0 0", 2.0),
    ] {
        let (_, times) =
            converse(start(Family::Triangle, 11), Coords::Ours, time, &format!("{settings}; genmove b"));
        assert_eq!(times, [expected], "{settings}");
    }
}

#[test]
fn a_clock_stays_with_its_player_through_a_swap() {
    let commands = "time_left b 42 0; time_left w 84 0; play b c3; play w swap; genmove w";
    assert_eq!(converse(start(Family::Triangle, 11), Coords::Ours, None, commands).1, [2.0]);
}

#[test]
fn a_clock_runs_down_into_overtime_and_through_its_periods() {
    let (position, seconds) = (start(Family::Triangle, 11), Duration::from_secs);
    let mut clocks = Clocks::default();
    clocks.set(seconds(440), seconds(20), 2);
    let mut allowed = Vec::new();
    for spent in [220, 225, 10, 0] {
        allowed.push(clocks.allowed(&position).unwrap().as_secs());
        clocks.spend(Color::Black, seconds(spent));
    }
    // The second move takes 5 seconds of the first period, which leaves 15 for its last stone.
    assert_eq!(allowed, [20, 10, 12, 8]);
}

#[test]
fn either_colour_may_play_at_any_time() {
    assert_eq!(stones(&on_triangle("play w a3; play w b2; play b a1; play b b1; showboard")), "O.OXX.");
    assert_eq!(stones(&on_triangle("play w a3; play w b2; play b a1; undo; undo; showboard")), "O.....");
    assert_eq!(on_triangle("play w a1; play w b1; play w c1; final_score"), "= W+");
    assert_eq!(on_triangle("play b a1; genmove b"), "= a2");
    assert_eq!(on_triangle("play w a1; genmove b"), "= swap");
    assert_eq!(on_triangle("play b a1; play b a2; genmove w"), "= a3");
    assert_eq!(on_triangle("play b a1; play b a2; undo; genmove w"), "= swap");
    assert!(on_triangle("play b a1; play b swap").starts_with("? illegal move"));
}

#[test]
fn only_a_lost_game_is_resigned() {
    let won = "play b a1; play b b1; play b c1";
    assert_eq!(on_triangle(&format!("{won}; genmove w")), "= resign");
    assert_eq!(on_triangle(&format!("{won}; genmove b")), "? the game is already over");
    assert_eq!(on_triangle(&format!("{won}; play w resign; winner")), "= black");
    assert_eq!(on_triangle(&format!("{won}; genmove w; undo; winner")), "= none");
    assert_eq!(on_triangle("play b a1; play b RESIGN; final_score"), "= W+");
    assert_eq!(on_triangle("play b resign; play w a1"), "? illegal move: the game is already over");
    assert_eq!(stones(&on_triangle("play b a1; play w resign; undo; play w a2; showboard")), ".O.X..");
}

#[test]
fn swap_pieces_changes_the_stone_and_swap_sides_does_not() {
    assert_eq!(stones(&on_triangle("play b a2; play w swap-sides; genmove w; showboard")), ".X.O..");
    assert_eq!(stones(&on_triangle("play b a2; play w swap-pieces; genmove b; showboard")), ".O.X..");
    assert_eq!(stones(&on_triangle("play b a2; play w swap-pieces; undo; showboard")), ".X....");
    assert!(on_triangle("play b a2; play w swap-pieces; play b swap").starts_with("? illegal move"));
}

#[test]
fn in_hex_swap_pieces_mirrors_the_stone() {
    let picture =
        |commands| last_reply(start(Family::Hex, 4), Coords::Hexgui, &format!("{commands}; showboard"));
    assert_eq!(picture("play b a3; play w swap-pieces; play b d4"), picture("play w c1; play b d4"));
    assert_eq!(picture("play b a3; play w swap-pieces; play w d4"), picture("play b a3; play w d4"));
}

#[test]
fn hexgui_counts_rows_from_the_apex() {
    let reply = |commands| last_reply(start(Family::Triangle, 11), Coords::Hexgui, commands);
    let picture = reply("boardsize 3 3; play black c3; play black a1; play white b2; showboard");
    assert_eq!(picture, "= \n    1 X\n   2 . O\n  3 . . X\n    a b c");
    assert_eq!(reply("genmove black"), "= a11");
    assert_eq!(reply("play black b1"), "? illegal move: there is no cell \"b1\" on this board");
}

#[test]
fn hexgui_is_never_sent_a_second_swap() {
    let reply = |commands| last_reply(start(Family::Hex, 4), Coords::Hexgui, commands);
    assert_eq!(reply("play black b2; genmove white"), "= swap-pieces");
    assert_eq!(reply("play white b2; genmove black"), "= a1");
    assert_eq!(reply("genmove black; genmove white"), "= a2");
}

#[test]
fn go_programs_skip_the_letter_i_and_are_sent_no_swap() {
    let reply = |commands| last_reply(start(Family::Triangle, 9), Coords::Gogui, commands);
    assert!(reply("play b J1; showboard").ends_with(". X\n    a b c d e f g h j"));
    assert!(reply("play b i1").starts_with("? illegal move"));
    assert_eq!(reply("komi 6.5; play b c3; genmove w"), "= a1");
    assert_eq!(reply("boardsize 26"), "? unacceptable size");
    assert!(Names::new(Coords::Gogui, &Position::new(Board::official(5).unwrap(), true)).is_err());
}

#[test]
fn every_cell_is_found_by_the_name_that_it_is_given() {
    for coords in [Coords::Ours, Coords::Hexgui, Coords::Gogui] {
        for start in [start(Family::Triangle, 25), start(Family::Hex, 19)] {
            let names = Names::new(coords, &start).unwrap();
            for cell in start.board().cells().filter(|&cell| !start.is_hex_frame(cell)) {
                assert_eq!(names.cell(&start, &names.name(&start, cell)), Ok(cell));
            }
        }
    }
}

fn any_command() -> impl Strategy<Value = String> {
    let moves = "play [bw] ([a-d][0-4]|swap|swap-sides|swap-pieces|resign|pass)|genmove [bw]|undo";
    let others = "boardsize [0-4]|time_(settings [0-2]|left [bw]) [0-2] [0-2]|(komi|loadsgf) [0-9é]";
    proptest::string::string_regex(&format!("{moves}|{moves}|{others}")).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_command_is_answered_and_a_refused_one_changes_nothing(
        commands in proptest::collection::vec(any_command(), 1..30),
        coords in proptest::sample::select(vec![Coords::Ours, Coords::Hexgui, Coords::Gogui]),
        family in proptest::sample::select(vec![Family::Triangle, Family::Hex]),
    ) {
        let script = format!("showboard;{};showboard", commands.join(";showboard;"));
        let (replies, _) = converse(start(family, 3), coords, None, &script);
        prop_assert_eq!(replies.len(), 2 * commands.len() + 1);
        for around in replies.windows(3).filter(|around| around[1].starts_with('?')) {
            prop_assert_eq!(&around[0], &around[2]);
        }
    }
}
