//! Nothing is dropped or guessed in silence.

use game_of_y::internals::read_board;
use game_of_y::save::{self, ReadErrorKind, Record, SgfGame};
use game_of_y::y_core::{Ending, Player};

use crate::support::*;

/// A game of Y, with its remarks in one text.
fn read(bytes: impl AsRef<[u8]>) -> (Record, String) {
    let record = save::read_as(bytes.as_ref(), SgfGame::Y).unwrap();
    let remarks = record.remarks().join("\n");
    (record, remarks)
}

fn reported(name: &str) -> Vec<u8> {
    std::fs::read(case("reported").join(name)).unwrap()
}

#[test]
fn moves_in_another_form_are_never_an_empty_game() {
    for bytes in [reported("boardspace-style.sgf"), b"(;GM[11]SZ[5];black[a1]TM[3];white[a2])".to_vec()] {
        let error = save::read(&bytes).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Unsupported);
        assert_has(&error.to_string(), &["a form that is not read"]);
    }
    assert_eq!(read("(;SZ[5];C[No moves yet.])").1, "");
}

#[test]
fn a_game_that_may_be_shorter_than_its_file_says_so() {
    for (text, remark) in [
        ("(;SZ[5];B[a1];X[a2])", "left out: X"),
        ("(;SZ[5];B[a1]);W[a2])", "the text around the game"),
        ("(;SZ[5];B[a1])(;SZ[5];B[a2];W[a3])", "the other games"),
        ("(;SZ[5]\n;B[a1]C[Good;W[a2])", "line 2 seems to run into a move"),
        (r#"{"board": {}, "moves": ["a1"], "times": [1, 2]}"#, "times without moves"),
        (
            r#"{"board": {}, "moves": ["a1"], "variations": [{"move": 0, "moves": "a2 resign"}]}"#,
            "a resignation",
        ),
        (r#"{"board": {}, "moves": ["a1"], "more moves": ["a2"]}"#, "1 unknown key"),
        ("(;B[a1])", "size is taken to be 11"),
    ] {
        let (record, remarks) = read(text);
        assert_eq!(record.game.moves().len(), 1, "{text}");
        assert_has(&remarks, &[remark]);
    }
    assert_eq!(read("(;SZ[5];B[a1]C[Or ;W[a2\\]])").1, "");
}

#[test]
fn a_bad_variation_is_left_out_and_named() {
    for (name, cause) in
        [("out-of-turn", "Black's turn"), ("pass", "no passing"), ("setup", "AB changes the board")]
    {
        let (record, remarks) = read(reported(&format!("{name}-in-variation.sgf")));
        assert_eq!(main_line(&record.game), "a5 b4 c3 a2");
        assert!(!json(&record).contains("variations"));
        assert_has(&remarks, &["left out: a variation from line 1: move 3", cause]);
    }
    // What is sound stays: the moves before the fault, and the variations after it.
    let (record, remarks) = read("(;SZ[5];B[a1](;W[a2])(;W[a3];B[a3];W[a4])(;W[z9])(;W[a4]B[a5])(;W[a5]))");
    assert_has(&remarks, &["move 3 (a3): the cell is already occupied", "\"z9\"", "1 more variation"]);
    let sound = read("(;SZ[5];B[a1](;W[a2])(;W[a3])(;W[a5]))").0;
    assert_eq!(json(&record), json(&sound));
    assert_has(&read("(;SZ[5](;AB[a1];W[a2])(;W[a3]))").1, &["before the stones are set up"]);
}

#[test]
fn only_a_resignation_or_a_loss_on_time_ends_a_game_off_the_board() {
    for result in ["W+F", "W+Forfeit", "B+1", "B+0.5", "B+", "0", "Void"] {
        let (record, remarks) = read(format!("(;SZ[5]RE[{result}];B[a1])"));
        assert_eq!(record.game.outcome(), None);
        assert_has(&remarks, &[&format!("RE[{result}]"), "unfinished"]);
    }
    let (record, remarks) = read("(;SZ[5];B[a1];W[forfeit])");
    assert_eq!((record.game.outcome(), &*remarks), (None, "left out: a forfeit"));
    let (record, remarks) = read("(;SZ[5]RE[B+];B[a1];W[resign])");
    assert_eq!((record.game.outcome().map(|won| won.by), &*remarks), (Some(Ending::Resignation), ""));
    assert_has(&read("(;SZ[5]RE[W+R];B[a1];W[resign])").1, &["contradicts"]);
}

#[test]
fn the_search_tree_that_morat_appends_is_no_part_of_the_game() {
    let tree =
        "(;B[a1]C[AgentMCTS::Node, move a1](;W[a2]C[AgentMCTS::Node, move a2]))(;B[c1]C[AgentPNS::Node])";
    let (record, remarks) = read(format!("(;FF[4]GM[y]SZ[5];W[b2];B[c2];W[b3]{tree})"));
    assert_eq!(json(&record), json(&read_file(&case("sgf/morat.sgf"))));
    assert_eq!(remarks, "left out: morat's search tree");
}

#[test]
fn a_charset_that_is_not_named_is_guessed_aloud() {
    let (mut record, remarks) = read(reported("shift-jis-no-ca.sgf"));
    assert_eq!((record.game.moves().len(), record.game.comment()), (4, "良い"));
    record.game.step_back();
    assert_eq!(record.game.comment(), "可能");
    assert_has(&remarks, &["guessed to be Shift_JIS", "CA sets it"]);

    for (bytes, name) in [
        (&reported("gb18030-no-ca.sgf")[..], "黑方"),
        (b"(;SZ[5]PB[\xc2\xeb\xe0\xe4\xe8\xec\xe8\xf0]PW[\xcd\xe0\xf2\xe0\xeb\xfc\xff])", "Владимир"),
        (b"(;SZ[5]PB[\x1b$B9u$5$s\x1b(B])", "黒さん"),
        (b"(;SZ[5]CA[unheard-of]PB[Ren\xe9];B[a1])", "René"),
        (b"{\"board\": {}, \"moves\": [], \"players\": [\"Zo\xeb\"]}", "Zoë"),
    ] {
        let (record, remarks) = read(bytes);
        assert_eq!(record.name(Player::First), name);
        assert_has(&remarks, &["guessed"]);
    }
}

#[test]
fn a_named_charset_is_believed() {
    for (bytes, name, expected) in [
        (&b"(;SZ[5]CA[UTF-8]PB[Ren\xe9])"[..], "Ren\u{fffd}", "left out: damaged bytes, the first on line 1"),
        ("(;SZ[5]CA[latin1]PB[Zoë])".as_bytes(), "ZoÃ«", ""),
        ("(;SZ[5]CA[UTF-16]PB[Zoë])".as_bytes(), "Zoë", ""),
        (r#"{"board": {}, "moves": [], "players": ["Zoë CA[latin1]"]}"#.as_bytes(), "Zoë CA[latin1]", ""),
    ] {
        let (record, remarks) = read(bytes);
        assert_eq!((record.name(Player::First), &*remarks), (name, expected));
    }
}

#[test]
fn a_wrong_guess_says_what_it_may_have_cost() {
    // In Shift_JIS the comment is one character, whose second byte is that of a backslash.
    let (record, remarks) = read(b"(;SZ[5];B[a1]C[\x95\x5c];W[a2])");
    assert_eq!((record.game.moves().len(), record.game.comment()), (1, "•];W[a2"));
    assert_has(&remarks, &["line 1 seems to run into a move", "guessed to be windows-1252"]);

    // One damaged byte rules UTF-8 out.
    let (record, remarks) =
        read(b"(;SZ[5]PB[Zo\xc3\xab]PW[\xe9\xbb\x91\xe6\x96\xb9];B[a1]C[\xff\x8f\xaf\xe8\x83\xbd];W[a2])");
    assert_eq!((record.game.moves().len(), record.name(Player::First)), (2, "ZoÃ«"));
    assert_eq!(remarks, "the charset was guessed to be windows-1252; CA sets it");
}

#[test]
fn in_a_named_charset_one_damaged_byte_costs_only_its_own_character() {
    let clean = "(;SZ[5]CA[UTF-8]PB[Zoë]PW[黑方]\n;B[a1]C[可能];W[a2])";
    let comment = clean.find('可').unwrap();
    for at in comment..comment + "可能".len() {
        let mut bytes = clean.as_bytes().to_vec();
        bytes[at] = 0xff;
        let (record, remarks) = read(bytes);
        assert_eq!(Player::BOTH.map(|player| record.name(player)), ["Zoë", "黑方"]);
        assert_eq!(
            (record.game.moves().len(), &*remarks),
            (2, "left out: damaged bytes, the first on line 2")
        );
    }
}

#[test]
fn a_board_file_says_what_it_could_not_use() {
    let board = |point: &str| {
        let cells = format!(
            r#"[{{"name": "a", "neighbors": "b c"{point}}}, {{"name": "b", "neighbors": "a c"}}, {{"name": "c", "neighbors": "a b"}}]"#
        );
        read_board(format!(r#"{{"cells": {cells}, "sides": ["a b", "b c", "c a"]}}"#).as_bytes()).unwrap().1
    };
    assert!(board("").is_empty());
    assert_has(&board(r#", "x": 1, "y": 2, "z": 3, "w": 4"#).concat(), &["laid out afresh", "\"z\", \"w\""]);
}
