//! Games of Hex in SGF: HexGui's and Little Golem's, and telling them from Y.

use game_of_y::internals::Random;
use game_of_y::save::{self, Record, SgfGame};
use game_of_y::y_core::{Color, Ending, Player};
use proptest::prelude::*;

use crate::support::*;

fn as_hex(text: &str) -> Record {
    save::read_as(text.as_bytes(), SgfGame::Hex).unwrap()
}

#[test]
fn a_stone_outside_the_triangle_makes_a_file_hex() {
    for (name, game) in
        [("reported/hex-plainly.sgf", hex(11, "a3 f6 d8 h4")), ("sgf/a-hex-game.sgf", hex(5, "c3 d2 b2"))]
    {
        let record = read_file(&case(name));
        assert_eq!((record.game.position(), record.remarks()), (game.position(), vec![]));
    }
    for elsewhere in ["(;SZ[5];B[a1](;W[a2])(;W[e1]))", "(;SZ[5]AW[a1:b2];B[a3])"] {
        assert_eq!(read_text(elsewhere).game.board(), hex(5, "").board());
    }
}

#[test]
fn a_file_that_could_be_either_is_y_with_a_remark_until_it_is_settled() {
    let bytes = std::fs::read(case("reported/hex-or-y.sgf")).unwrap();
    let guessed = save::read(&bytes).unwrap();
    assert_eq!(main_line(&guessed.game), "a10 swap f6 d4");
    assert_has(&guessed.remarks().concat(), &["may be Hex", "--as hex"]);
    assert!(save::read_as(&bytes, SgfGame::Y).unwrap().remarks().is_empty());
    let told = save::read_as(&bytes, SgfGame::Hex).unwrap();
    assert_eq!(stones_in_hex(&told.game), ["f6", "b1 d8"]);
    assert!(told.remarks().is_empty());
    // The bottom row wins Y, but not Hex for Black, who has a move left there.
    let only_hex = save::read(b"(;SZ[3];B[a3];W[a1];B[b3];W[a2];B[c3];W[b2])").unwrap_err();
    assert_has(&only_hex.to_string(), &["--as hex", "move 6", "already over"]);
}

#[test]
fn what_a_file_states_wins_over_what_is_asked() {
    let record = as_hex("(;RU[Y]SZ[5];B[b4])");
    assert_eq!((&*main_line(&record.game), record.game.board().cell_count()), ("b2", 15));
    assert_has(&record.remarks().concat(), &["--as is not used"]);
    let stated = read_text("(;RU[Hex]SZ[5];B[b4])");
    assert_eq!((stated.game.position(), stated.remarks()), (hex(5, "b4").position(), vec![]));
    assert_has(&save::read(b"(;RU[Y]SZ[5];B[d2])").unwrap_err().to_string(), &["d2 is outside the triangle"]);
}

#[test]
fn every_way_to_write_a_swap_leaves_the_stones_of_the_file() {
    let (sides, pieces) = (["a2 b4", "d3"], ["c4", "b1 d2"]);
    for (moves, stones) in [
        (";B[a2];W[swap-sides];W[d3];B[b4]", sides),
        (";B[a2];W[SWAP];W[d3];B[b4]", sides),
        ("AP[HexGui:0.9];B[a2];W[swap-pieces];W[d3];B[b4]", sides),
        (";B[a2];W[swap-pieces];B[c4];W[d2]", pieces),
        (";B[a2];W[swap];B[c4];W[d2]", pieces),
        (";W[ab];B[swap];W[cd];B[db]", pieces),
    ] {
        let record = as_hex(&format!("(;SZ[5]PB[Ada]{moves})"));
        assert_eq!(stones_in_hex(&record.game), stones, "{moves}");
        assert_eq!((record.name(Player::First), record.remarks()), ("Ada", vec![]));
        assert_eq!(record.game.position().player_to_move(), Player::First);
    }
}

#[test]
fn a_variation_without_the_games_swap_is_mirrored_with_a_remark() {
    let mut record = as_hex("(;SZ[5];B[a2](;W[swap-pieces];B[c4])(;W[e1]))");
    assert_has(&record.remarks().concat(), &["mirrored"]);
    assert!(record.game.switch_variation(true));
    assert_eq!(stones_in_hex(&record.game), ["a5", "b1"]);
}

#[test]
fn a_pass_costs_only_the_stones_after_it() {
    let cut = as_hex("(;SZ[9]PB[Ada]RE[B+Resign];B[e5];W[pass];B[c7];W[f3])");
    assert_eq!((&*main_line(&cut.game), cut.name(Player::First)), ("e5", "Ada"));
    assert_eq!(cut.remarks(), ["left out: the moves after the pass at move 2"]);
    for ending in [";W[pass]WL[3]", ";W[];B[resign]", ";W[pass];B[pass]"] {
        let record = as_hex(&format!("(;SZ[9];B[e5]{ending})"));
        assert_eq!((&*main_line(&record.game), record.remarks()), ("e5", vec![]), "{ending}");
    }
}

#[test]
fn playhex_writes_hex_with_its_own_words_for_a_clock() {
    for overtime in ["fischer 4 capped", "fischer 4 capped 600", "fischer 4", "4 Fischer"] {
        let record = read_text(&format!("(;AP[PlayHex:1.0.0]GM[11]SZ[11]TM[300]OT[{overtime}];B[d8];W[f6])"));
        assert_eq!((record.game.position(), record.remarks()), (hex(11, "d8 f6").position(), vec![]));
        assert_has(&json(&record), &[r#""increment": 4.0"#]);
    }
}

#[test]
fn another_programs_unfinished_game_opens_with_its_clock_paused() {
    for (program, paused) in
        [("PlayHex:1.0.0", r#""paused": true"#), ("game-of-y:0.2.0", r#""paused": false"#)]
    {
        let record = as_hex(&format!("(;AP[{program}]SZ[11]TM[300];B[d8];W[f6])"));
        assert_has(&json(&record), &[paused]);
    }
}

#[test]
fn a_pass_at_the_start_lets_white_begin() {
    let record = as_hex("(;SZ[9]PB[Ada]PW[Ben];B[pass];W[e5];B[c7])");
    assert_eq!((stones_in_hex(&record.game), record.remarks()), (["c7", "e5"].map(str::to_owned), vec![]));
    assert_eq!(record.name(Player::First), "Ben");
}

#[test]
fn a_bracket_in_a_name_is_a_part_of_it() {
    for name in ["Ada[3d]", "[3d] Ada", "Ada [a][b] Jr", "Ada :]"] {
        let record = as_hex(&format!("(;SZ[5]PB[{name}]PW[Ben];B[c3];W[b4])"));
        assert_eq!((record.name(Player::First), record.name(Player::Second)), (name, "Ben"));
        assert_eq!(main_line(&record.game), "c3 b4");
        assert_has(&record.remarks().concat(), &["a player's name"]);
    }
    assert_eq!(as_hex("(;SZ[5]PB[Ada :[]PW[Ben];B[c3])").name(Player::First), "Ada :[");
}

#[test]
fn every_kind_of_line_end_is_one_break() {
    for end in ["\n", "\r", "\r\n", "\n\r"] {
        assert_eq!(as_hex(&format!("(;SZ[5]C[a{end}{end}b\\{end}c])")).game.comment(), "a\n\nbc");
    }
}

#[test]
fn hex_past_13_is_saved_by_its_own_name() {
    let saved = json(&read_text("(;GM[11]SZ[19]AW[a1]PL[B];B[s19];W[s1])"));
    assert_has(
        &saved,
        &[r#""version": 3"#, r#"{"topology": "hex", "size": 19}"#, r#""black": [], "white": ["a1"]"#],
    );
    assert_eq!(stones_in_hex(&read_text(&saved).game), ["s19", "a1 s1"]);
    assert_has(
        &json(&Record::new(hex(13, ""))),
        &[r#""version": 1"#, r#"{"topology": "triangle", "size": 25}"#],
    );
}

#[test]
fn little_golem_names_its_first_mover_black_and_writes_their_moves_as_white() {
    let game = |result: &str, moves: &str| {
        read_text(&format!(
            "(;FF[4]EV[hex.ld.DEFAULT]PB[Ada]PW[Ben]SZ[13]RE[{result}]SO[littlegolem.net]{moves})"
        ))
    };
    for (result, moves, ours, winner) in [
        ("B", ";W[ac];B[dj];W[ie];B[resign]", "a3 d10 i5", Player::First),
        ("W", ";W[ac];B[swap];W[eg];B[ii];W[resign]", "c1 swap e7 i9", Player::Second),
        ("B", ";W[ac];B[swap];W[eg];B[resign]", "c1 swap e7", Player::First),
        ("W", ";W[ac];B[swap];W[resign]", "c1 swap", Player::Second),
    ] {
        let record = game(result, moves);
        assert_eq!((&*main_line(&record.game), record.name(Player::First)), (ours, "Ada"));
        assert_eq!(
            record.game.outcome().map(|won| (won.player, won.by)),
            Some((winner, Ending::Resignation))
        );
        assert!(!record.remarks().concat().contains("result"));
    }
    let timed_out = game("B", ";W[ac]");
    assert_eq!(timed_out.game.outcome(), None);
    assert_has(&timed_out.remarks().concat(), &["RE[B]", "unfinished"]);
}

#[test]
fn other_games_without_a_number_and_larger_boards_are_refused() {
    let refusal = |text: &str| save::read(text.as_bytes()).unwrap_err().to_string();
    assert_has(&refusal("(;SZ[9];B[ee];W[cg])"), &["looks like Go"]);
    assert_has(&refusal("(;EV[havannah.in.4]SZ[4]SO[littlegolem.com];W[A1])"), &["havannah"]);
    assert_has(&refusal("(;GM[11]SZ[20];B[s1])"), &["Hex must be from 2 to 19, not 20"]);
}

#[test]
fn a_hex_puzzle_stays_hex_through_a_save() {
    let record = read_text("(;GM[11]SZ[4];AB[d1][a4]AW[c2]PL[W])");
    assert_eq!(record.game.position().color_to_move(), Color::White);
    let sgf = save::to_sgf(&read_text(&json(&record))).unwrap();
    assert_has(&sgf, &["SZ[4]RU[Hex]", "\n;AB[a4][d1]AW[c2]PL[W])"]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_game_of_y_or_hex_comes_back_from_sgf(size in 2..=19usize, is_hex: bool, seed: u64) {
        let mut game = if is_hex { hex(size, "") } else { triangle(size, "") };
        let mut random = Random::new(seed);
        for _ in 0..random.below(60) {
            match random_move(game.position(), &mut random) {
                Some(mv) if random.below(5) > 0 => _ = game.play(mv),
                _ => _ = game.undo(),
            }
        }
        let record = Record::new(game);
        let back = read_text(&save::to_sgf(&record).unwrap());
        prop_assert_eq!((json(&back), back.remarks()), (json(&record), vec![]));
    }
}
