//! The save format: what it keeps, forgives and refuses.

use game_of_y::save;
use game_of_y::y_core::{Board, Ending, Player, Topology};
use serde_json::{Value, json};

use crate::support::*;

fn clean() -> String {
    std::fs::read_to_string(case("same/clean.json")).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    save::read(bytes.as_ref()).unwrap_err().to_string()
}

#[test]
fn the_frozen_samples_of_version_1_open_whole() {
    let full = include_str!("../frozen/version-1.json");
    let record = read_text(full);
    assert_eq!(main_line(&record.game), "c3 swap b4 d2");
    assert_eq!(
        record.game.outcome().map(|won| (won.player, won.by)),
        Some((Player::Second, Ending::Resignation))
    );
    assert_eq!(json(&record), full);

    let mudcrack = include_str!("../frozen/version-1-mudcrack.json");
    assert_eq!(json(&read_text(mudcrack)), mudcrack);
    // The stored cells count, not what the generator would make of the seed.
    let board = read_text(&mudcrack.replace("\"seed\": 7", "\"seed\": 8")).game.board().clone();
    assert_eq!(board.topology(), Topology::Mudcrack { size: 5, seed: 8 });
    assert_ne!(board, Board::mudcrack(5, 8).unwrap());
}

#[test]
fn the_frozen_sample_of_version_3_opens_whole() {
    let sample = include_str!("../frozen/version-3.json");
    assert_eq!(stones_in_hex(&read_text(sample).game), ["n14", "b3 g8"]);
    assert_eq!(json(&read_text(sample)), sample);
}

#[test]
fn a_plain_game_is_written_with_exactly_six_keys() {
    let written: Value = serde_json::from_str(&json(&read_text(&clean()))).unwrap();
    assert_eq!(written, serde_json::from_str::<Value>(&clean()).unwrap());
}

#[test]
fn the_example_games_open() {
    let games = files_in(&case("../../examples/games"));
    assert!(games.len() >= 2 && games.iter().all(|path| !read_file(path).game.moves().is_empty()));
}

#[test]
fn files_as_people_save_them_open_like_the_clean_one() {
    let clean = clean();
    let units = |encode: fn(char) -> Vec<u8>, start: &str| {
        (start.to_owned() + &clean).chars().flat_map(encode).collect()
    };
    let mut variants: Vec<Vec<u8>> = vec![
        units(|c| vec![c as u8], ""),
        units(|c| (c as u16).to_le_bytes().into(), ""),
        units(|c| (c as u16).to_be_bytes().into(), ""),
        units(|c| (c as u16).to_be_bytes().into(), "\u{feff}"),
        units(|c| (c as u32).to_le_bytes().into(), "\u{feff}"),
        units(|c| (c as u32).to_be_bytes().into(), "\u{feff}"),
    ];
    for (old, new) in [
        ("\n", "\r"),
        ("\"size\": 5", "\"Size\": 5.0"),
        ("\"size\": 5", "\"size\": \" 05 \""),
        ("\"version\": 1", "\"version\": \"1.0\", \"setup\": null, \"clock\": null"),
        ("\"pie_rule\": true", "\"pie_rule\": null"),
        ("\"pie_rule\": true", "\"Pie Rule\": \"Yes\""),
        ("\"c2\"", "\"C 02\""),
        ("\"Ben\"", "\" Ben \""),
    ] {
        assert!(clean.contains(old));
        variants.push(clean.replace(old, new).into());
    }
    for bytes in variants {
        assert_eq!(json(&save::read(&bytes).unwrap()), json(&read_text(&clean)));
    }
    for path in files_in(&case("same")) {
        let record = read_file(&path);
        assert_eq!(record.game.position(), triangle(5, "b2 swap c2 b3").position(), "{path:?}");
        assert!(["Zoë", "Player 1"].contains(&record.name(Player::First)));
    }
}

#[test]
fn what_is_ambiguous_or_wrong_is_refused_with_its_line() {
    for (text, parts) in [
        ("{\"board\": {}, \"moves\": [],\n\"moves\": [\"a1\"]}", &["line 2", "\"moves\" appears twice"][..]),
        ("{\"board\":\n{\"size\": 5.5}, \"moves\": []}", &["line 2", "whole number", "5.5"]),
        ("{\"board\": {\"topology\": \"square\"}, \"moves\": []}", &["\"square\"", "official"]),
        ("{\"board\": {}}", &["\"moves\" is missing"]),
        ("{\"board\": {}, \"moves\": [\"a1\",\n{}]}", &["line 2", "must be text"]),
        ("{\"board\": {}, \"moves\": [], \"players\": [\"a\", \"b\", \"c\"]}", &["3 names"]),
        ("{\"board\": {}, \"moves\": [], \"comments\": [{\"move\": 4}]}", &["no move 4"]),
        ("{\"board\": {}, \"moves\": [], \"setup\": {\"black\": \"a1 a1\"}}", &["a1 is given two stones"]),
        ("// mine\n{}", &["line 1", "no comments"]),
        ("[1]", &["not a saved game"]),
    ] {
        assert_has(&refusal(text), parts);
    }
}

#[test]
fn unknown_keys_are_written_back_where_they_were() {
    let record = read_text(r#"{"board": {"size": 5, "wood": "oak"}, "moves": [], "venue": {"table": [3]}}"#);
    let written: Value = serde_json::from_str(&json(&record)).unwrap();
    assert_eq!((&written["board"]["wood"], &written["venue"]), (&json!("oak"), &json!({"table": [3]})));
}

#[test]
fn each_limit_is_named() {
    let with = |key: &str, value: Value| {
        let mut file = json!({"board": {"size": 5}, "moves": []});
        file[key] = value;
        refusal(file.to_string())
    };
    assert_has(&refusal(vec![b' '; 9 << 20]), &["limit of 8 MB"]);
    assert_has(&with("moves", "a1 ".repeat(100_001).into()), &["100000 moves"]);
    assert_has(&with("extra", vec![0; 400_001].into()), &["400000 values"]);
    assert_has(&with("players", json!(["n".repeat(201)])), &["200 characters"]);
    assert_has(&with("comments", json!([{"move": 0, "text": "c".repeat(100_001)}])), &["100000 characters"]);
    assert_has(&with("board", json!({"cells": vec![json!({}); 2001]})), &["2000 cells"]);
    assert_has(&with("board", (0..1001).map(|key| (format!("k{key}"), 0)).collect()), &["1000 unknown keys"]);
    assert_has(&refusal("[".repeat(100_000)), &["recursion limit"]);
}

#[test]
fn a_long_game_with_a_thousand_variations_survives_saving() {
    let record = save::Record::new(game_of_y::internals::long_study(700, 1000));
    let written = json(&record);
    let file: Value = serde_json::from_str(&written).unwrap();
    assert_eq!([&file["moves"], &file["variations"]].map(|list| list.as_array().unwrap().len()), [700, 1000]);
    assert_eq!(json(&read_text(&written)), written);
}

#[test]
fn a_list_may_end_in_resign() {
    let record = read_file(&case("reported/list-ends-in-resign.json"));
    assert_eq!(main_line(&record.game), "b2 swap c2");
    let ending = |text: &str| read_text(text).game.outcome().map(|won| (won.player, won.by));
    assert_eq!(ending(&json(&record)), Some((Player::First, Ending::Resignation)));
    let twice =
        r#"{"board": {}, "moves": ["a1", "Resign"], "ending": {"by": "resignation", "winner": "first"}}"#;
    assert_eq!(ending(twice), Some((Player::First, Ending::Resignation)));
    assert_has(&refusal(twice.replace("first", "second")), &["cannot apply"]);
    let after_the_win = r#"{"board": {"size": 2}, "moves": "a1 a2 b1 resign"}"#;
    assert_eq!(ending(after_the_win), Some((Player::First, Ending::Connection)));
    assert_has(&refusal(r#"{"board": {}, "moves": "a1 resign a2"}"#), &["move 3", "already resigned"]);
}

#[test]
fn an_illegal_move_in_a_variation_is_refused_with_its_own_line() {
    let text = r#"{"board": {}, "moves": "a1 a2", "variations": [{"move": 1, "moves": ["b1"]},
        {"line": 1, "move": 2, "moves": ["c1",
        "B1"]}]}"#;
    assert_has(&refusal(text), &["line 3", "move 4 (b1)", "occupied"]);
}

/// SGF in which every pair of cells on the largest triangle is a line of two moves.
fn short_variations(count: usize, annotation: &str) -> String {
    let cells: Vec<String> = ('a'..='z')
        .zip(1..)
        .flat_map(|(letter, top)| (top..=26).map(move |row| format!("{letter}{row}")))
        .collect();
    let mut text = "(;RU[Y]SZ[26]".to_owned();
    for first in &cells[..count.div_ceil(350)] {
        let replies = cells.iter().filter(|&cell| cell != first);
        let replies: String = replies.map(|cell| format!("(;W[{cell}]{annotation})")).collect();
        text += &format!("(;B[{first}]{replies})");
    }
    text + ")"
}

#[test]
fn a_game_of_short_variations_can_be_saved_up_to_the_limit_of_moves() {
    let record = read_text(&short_variations(99_400, "C[?]"));
    let back = read_text(&json(&record));
    let replies: Vec<_> = back.game.root().children().flat_map(|first| first.children()).collect();
    assert_eq!(replies.len(), 99_400);
    assert!(replies.iter().all(|reply| reply.comment() == "?"));
}

#[test]
fn a_game_that_could_not_be_saved_does_not_open() {
    // Each of these characters takes six bytes in JSON.
    let comment = format!("C[{}]", "\u{1}".repeat(4200));
    assert_has(&refusal(short_variations(350, &comment)), &["could not be saved", "8 MB"]);
}
