//! Labels and symbols on cells, and collections of games.

use game_of_y::save::{self, ReadErrorKind};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::driver::Driver;
use crate::program::{run_in, run_with_input};
use crate::support::*;

const TWO_GAMES: &str =
    "(;RU[Hex]SZ[5]DT[2024-01-02];B[c3]LB[b4:A][d2:<B]TR[c3]CR[a1:b1]C[Try (A).])\n(;RU[Hex]SZ[5];B[e1])";

#[test]
fn marks_are_in_every_output_and_any_game_of_a_collection_opens() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("two.sgf"), TWO_GAMES).unwrap();
    let run = |words: &str| run_in(home.path(), words, "");
    let (_, shown, remarks) = run("show two.sgf");
    assert_has(&shown, &["1 o @ @ . . . o", "4 o . A . . . o", "<B on d2", "a triangle on c3"]);
    assert_has(&remarks, &["game 1 of 2", "--game N"]);
    assert_has(&run("show two.sgf --json").1, &[r#""labels":{"b4":"A","d2":"<B"}"#, r#""c3":"triangle""#]);
    for (name, parts) in [
        ("out.sgf", &["DT[2024-01-02]", "LB[b4:A][d2:<B]TR[c3]CR[a1][b1]"][..]),
        ("out.svg", &[">A<", ">&lt;B<"]),
        ("out.json", &[r#""cell": "c3", "symbol": "triangle""#, r#""version": 1"#]),
    ] {
        assert_eq!(run(&format!("convert two.sgf {name}")).0, 0);
        assert_has(&std::fs::read_to_string(home.path().join(name)).unwrap(), parts);
    }
    assert_has(&run("show two.sgf --game 2").1, &["Moves: e1"]);
    assert_has(&run("show two.sgf --game 3").2, &["no game 3: it holds 2 games"]);
    assert_has(&run("show out.json --game 2").2, &["no game 2: it holds 1 game"]);
    assert_has(&run("convert two.sgf two.sgf --game 2").2, &["would drop the other games"]);
}

#[test]
fn a_fault_in_one_game_does_not_hide_the_next() {
    let mut driver = Driver::new(triangle(5, ""));
    std::fs::write(driver.path("two.sgf"), "(;RU[Y]SZ[5];B[a1]?)(;RU[Y]SZ[5];B[b4])").unwrap();
    assert_eq!(driver.keys(":open two.sgf --game 2\n").moves(), "b2");
}

#[test]
fn marks_are_added_while_studying_and_stay_with_their_move() {
    let mut driver = Driver::new(triangle(7, "c3 d2"));
    driver.keys(":label b2\n:label b3\n:label a1 ok\n:mark c3\n:mark e1 square\n");
    driver.shows(&["ok", "▲", "■"]).keys(":erase a1\n");
    assert_has(&save::to_sgf(driver.record()).unwrap(), &["W[d6]LB[b6:A][b5:B]TR[c5]SQ[e7]"]);
    assert!(!driver.keys(",").screen().contains('▲'));
    driver.keys(":mark z9\n").shows(&["no cell"]).keys(":mark a1 star\n").shows(&["a square"]);
}

#[test]
fn marks_are_told_by_lines() {
    let (_, said, _) = run_with_input("--plain --size 3", "a1\nlabel b1\nmark a1 cross\nboard\nerase all\n");
    assert_has(&said, &["Marked: A on b1 and a cross on a1.", "X A .", "No cell is marked."]);
}

#[test]
fn a_mark_off_the_board_is_left_out_and_too_many_are_refused() {
    let record = read_text("(;RU[Hex]SZ[3];B[a1]TR[d1][b1]LB[a2])");
    assert_eq!(record.remarks(), ["left out: LB, TR"]);
    assert_has(&save::to_sgf(&record).unwrap(), &["B[a1]TR[b1])"]);
    let crowded = format!("(;RU[Hex]SZ[19]{})", ";TR[a1:s19]".repeat(60));
    assert_eq!(save::read(crowded.as_bytes()).unwrap_err().kind(), ReadErrorKind::TooLarge);
}

#[test]
fn an_earlier_key_of_the_same_name_is_kept() {
    let record = read_text(r#"{"board": {"size": 3}, "moves": [], "cell_marks": "mine"}"#);
    assert_has(&json(&record), &[r#""cell_marks": "mine""#]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_marks_come_back_from_json_and_sgf(
        marks in prop::collection::vec(r"(TR|SQ|CR|MA)\[[a-d][1-4]\]|LB\[[a-d][1-4]:([Aé:;)(]|\\\]|\\\\){1,4}\]", 0..6),
        swap in "(;W\\[swap-pieces\\])?",
    ) {
        let record = read_text(&format!("(;RU[Hex]SZ[4];B[b1]{}{swap})", marks.concat()));
        prop_assert_eq!(record.remarks(), Vec::<String>::new());
        prop_assert_eq!(json(&record).contains("cell_marks"), !marks.is_empty());
        let through_json = read_text(&json(&record));
        prop_assert_eq!(json(&read_text(&save::to_sgf(&through_json).unwrap())), json(&record));
    }
}
