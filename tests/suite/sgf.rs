//! SGF in both dialects, and SVG.

use game_of_y::internals::Page;
use game_of_y::save::{self, Record};
use game_of_y::y_core::{Board, Color, Ending, Player};
use serde_json::Value;

use crate::support::*;

fn refusal(text: &str) -> String {
    save::read(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn both_kinds_of_swap_give_the_clean_game() {
    for name in ["sgf/hexgui-swap-sides.sgf", "sgf/hexgui-swap-pieces.sgf"] {
        assert_eq!(json(&read_file(&case(name))), json(&read_file(&case("same/clean.json"))));
    }
}

#[test]
fn morat_moves_white_first_and_has_no_pie_rule() {
    let game = read_file(&case("sgf/morat.sgf")).game;
    assert_eq!((&*main_line(&game), game.start().pie_rule()), ("b2 c2 b3", false));
    let record = read_text("(;GM[y]SZ[5]PW[Ada]PB[Ben]RE[W+R];W[b2])");
    assert_eq!(record.name(Player::First), "Ada");
    assert_eq!(record.game.outcome().map(|won| (won.player, won.color)), Some((Player::First, Color::Black)));
}

#[test]
fn branches_and_comments_are_read() {
    let mut game = read_file(&case("sgf/branches.sgf")).game;
    assert_eq!(main_line(&game), "b2 c2 b3");
    assert!(game.switch_variation(true));
    assert_eq!(game.position(), triangle(5, "b2 b3").position());
    game.step_back();
    assert_eq!(game.comment(), "a bracket ] in a comment");
}

#[test]
fn a_result_names_the_stones_whichever_swap_was_used() {
    for (moves, winner) in [
        ("RE[B+T];B[b4];W[swap-sides]", (Player::Second, Ending::Time)),
        ("RE[B+Resign];B[b4];W[swap-pieces]", (Player::First, Ending::Resignation)),
        (";B[b4];W[resign]", (Player::First, Ending::Resignation)),
    ] {
        let outcome = read_text(&format!("(;GM[11]SZ[5]{moves})")).game.outcome().unwrap();
        assert_eq!((outcome.player, outcome.by), winner);
    }
}

#[test]
fn what_is_not_a_game_of_y_is_refused_with_its_place() {
    let file = |name| std::fs::read_to_string(case(name)).unwrap();
    assert_has(&refusal(&file("sgf/black-twice.sgf")), &["move 2", "White's turn"]);
    assert_has(&refusal("(;GM[1]SZ[19];B[pd])"), &["not a game of Y"]);
    assert_has(&refusal("(;SZ[5]\n;B[a1]\n;W[a2"), &["line 3", "never closed"]);
    assert_has(&refusal("(;SZ[5];B[a1];AB[a2])"), &["AB changes the board"]);
    assert_has(&refusal("(;SZ[5];B[a1]W[a2])"), &["two moves"]);
    assert_has(&refusal("(;SZ[2]RE[W+];B[a1];W[a2];B[b2])"), &["has lost on the board"]);
}

#[test]
fn charsets_case_and_escapes_are_understood() {
    let name = |bytes: &[u8]| save::read(bytes).unwrap().name(Player::First).to_owned();
    assert_eq!(name(b"(;SZ[5]PB[Zo\xeb])"), "Zoë");
    // The second byte of this character is a backslash.
    assert_eq!(name(b"(;CA[Shift_JIS]SZ[5]PB[\x95\x5c])"), "表");
    assert_eq!(name("\u{feff}( ;ca [latin1] sz[ 5 ] PlayerBlack[Zo\\\r\në] ; b[B4] )".as_bytes()), "Zoë");
}

#[test]
fn a_rectangle_of_stones_is_every_cell_in_it() {
    let listed = json(&read_text("(;RU[Y]SZ[5]AB[a3][a4][b3][b4]AW[e5])"));
    for compressed in ["AB[a3:b4]AW[e5:e5]", "AB[b3:a4]AW[ee]AE[]", "AB[ac:cd]AE[c3:c4]AW[e5]"] {
        assert_eq!(json(&read_text(&format!("(;RU[Y]SZ[5]{compressed})"))), listed);
    }
}

#[test]
fn stones_are_set_up_in_a_node_of_their_own_and_read_from_the_root_too() {
    let record = read_text("(;RU[Y]SZ[5]AB[a5]AW[a1]PL[W]C[Win.];W[b4];B[swap-sides])");
    let written = save::to_sgf(&record).unwrap();
    assert_has(&written, &["]\n;AB[a5]AW[a1]PL[W]C[Win.]\n;W[b4];B[swap])"]);
    assert_eq!(json(&read_text(&written)), json(&record));
}

#[test]
fn deep_nesting_needs_no_stack() {
    let nested = |depth| format!("(;SZ[5];B[a5]{}{})", "(;".repeat(depth), ")".repeat(depth));
    assert_eq!(main_line(&read_text(&nested(150_000)).game), "a1");
    assert_has(&refusal(&nested(1_000_000)), &["limit"]);
}

#[test]
fn a_trip_through_sgf_keeps_the_game() {
    let frozen = include_str!("../frozen/version-1.json");
    for text in [frozen.to_owned(), frozen.replace("true,", "false,").replace("\"swap\"", "\"a7\"")] {
        let back = read_text(&save::to_sgf(&read_text(&text)).unwrap());
        let [before, after] = [text, json(&back)].map(|text| serde_json::from_str::<Value>(&text).unwrap());
        for key in
            ["board", "pie_rule", "players", "moves", "setup", "ending", "times", "variations", "comments"]
        {
            assert_eq!(before[key], after[key], "{key}");
        }
    }
    assert_has(
        &save::to_sgf(&read_file(&case("same/clean.json"))).unwrap(),
        &["GM[11]", "RU[Y]", ";B[b4];W[swap];W[c4];B[b3]"],
    );
}

#[test]
fn other_boards_are_refused_with_the_reason() {
    let record = Record::new(game_on(Board::official(5).unwrap(), "a1"));
    assert_has(&save::to_sgf(&record).unwrap_err().to_string(), &["only hold the triangle"]);
}

#[test]
fn a_diagram_has_every_tile_numbered_stones_and_harmless_names() {
    let mut record = Record::new(triangle(3, "a2 swap c1 b2 a3 b1"));
    record.set_name(Player::Second, "<script>&\u{1b}");
    let svg = Page::of(&record).to_svg();
    assert_eq!(["<polygon", "<circle", "class=\"winning\""].map(|tag| svg.matches(tag).count()), [6, 5, 3]);
    assert_has(&svg, &[">6</text>", ">a1</text>", "&lt;script&gt;&amp; wins"]);
    assert!(!svg.contains("<script") && !svg.contains('\u{1b}'));
}
