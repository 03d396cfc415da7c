//! The coach on the screen and on the command line.

use game_of_y::internals::Theme;
use game_of_y::y_core::{Board, Game, Position};
use serde_json::json;

use crate::driver::Driver;
use crate::program::{run, run_json};
use crate::support::*;

/// b2 wins, until a5 throws the game away. It is reviewed, with the mistake in view. Without the pie
/// rule every verdict is a proof, whatever the network thinks.
fn at_a_mistake() -> Driver {
    let mut game = Game::new(Position::new(Board::triangle(5).unwrap(), false));
    play(&mut game, "b2 b3 a5 c2");
    let mut driver = Driver::new(game);
    driver.keys(":resign\nyv").shows(&["····", "Reviewing"]);
    driver.think().shows(&["▲", "Player 1: 1 blunder"]);
    driver.keys(",").shows(&["3 a5??", "a5 was a blunder"]);
    driver
}

#[test]
fn a_mistake_can_be_tried_again_and_played_on_without_changing_the_game() {
    let mut driver = at_a_mistake();
    driver.keys("\t").shows(&["Find a better move than a5"]);
    driver.keys(":e1\n").shows(&["Checking"]).think().shows(&["e1 does not work"]);
    driver.keys("b\n").shows(&["a5 was a blunder", "★"]).keys("b\n").think().shows(&[" works."]);
    assert_eq!(driver.keys("z").shows(&["is thinking"]).think().game().position().moves().len(), 4);
    assert_eq!((driver.moves(), driver.game().outcome().is_some()), ("b2 b3 a5 c2".to_owned(), true));
    assert!(!json(driver.record()).contains("omputer"));
}

#[test]
fn a_lesson_asks_before_it_tells() {
    let mut driver = at_a_mistake();
    driver.keys("⎋v").shows(&["Lesson 1 of 1: Player 1 played a5 here, a blunder.", "Find a better move"]);
    assert_eq!(driver.game().position().moves().len(), 2);
    assert!(!driver.screen().contains('★') && !driver.screen().contains("against"));
    assert!(!driver.keys("e1\n").think().shows(&["e1 does not work"]).screen().contains('★'));
    driver.keys("b\n").shows(&["a win rate of 0%, against 100% for", "★"]);
    // The answer is shown before the move, so it can still be tried.
    driver.keys("a1\n").think().shows(&["a1 does not work"]);
    // And from further on, as after a whole turn of Master Y, Tab still goes back.
    driver.keys("c1\n").shows(&["A variation"]).keys("\t").shows(&["Find a better move"]);
}

#[test]
fn an_unfinished_game_is_reviewed_and_then_goes_on_but_does_not_count() {
    Driver::new(triangle(5, "")).keys("v").shows(&["no move to review"]);
    let mut driver = Driver::new(triangle(5, ""));
    driver.keys(":players Ada,Ben\nb2\nb3\nv").shows(&["This game will not count"]);
    driver.keys("y").think().shows(&["Press v for"]).keys("v").shows(&["Lesson 1"]);
    assert!(!driver.keys("⎋a5\n").screen().contains("mistake"));
    assert_eq!(driver.moves(), "b2 b3 a5");
    assert_has(&json(driver.record()), &["\"aided\": true"]);
}

#[test]
fn a_template_that_is_named_is_drawn_and_each_link_has_its_own_sign() {
    let mut driver = Driver::themed(triangle(13, "e4 a13 f5 m1"), Theme::Ascii);
    let screen = driver.keys("y").think().keys(":a1⎋").shows(&["bridge", "template IVa"]).screen();
    let count = |sign| screen.matches(sign).count();
    assert!(count('+') >= 2 && count('=') + count('~') >= 10, "{screen}");
}

#[test]
fn a_winning_first_stone_is_too_strong_an_opening() {
    let mut driver = Driver::new(triangle(5, "b2 b3 a5 c2"));
    driver.keys(":resign\nyv").think().shows(&["b2 was too strong an opening, and should have been swapped"]);
}

#[test]
fn a_review_stands_by_each_of_its_better_moves() {
    let mut driver = Driver::new(triangle(7, "c3 swap e3 d4 d3 c4 c2 d2 e1 b4"));
    driver.keys(":resign\nyv").think().shows(&["Press v for"]);
    for _ in 0..3 {
        let screen = driver.keys("vb\nb\n").think().screen();
        assert!(screen.contains(" works.") || screen.contains("is a good try"), "{screen}");
    }
}

#[test]
fn a_review_is_kept_as_comments_and_variations_once() {
    let mut driver = at_a_mistake();
    let kept = json(driver.keys("+").record());
    assert_has(&kept, &["Blunder. ", "Better: ", "variations"]);
    assert_eq!(json(driver.keys("+").shows(&["Kept 0 comments"]).record()), kept);
}

#[test]
fn a_hint_has_a_reason_and_lines_that_can_be_previewed_and_played() {
    let mut driver = Driver::new(triangle(5, "b2 b3"));
    driver.keys("i").think().shows(&["Player 1 has a proven win", "Hint: "]);
    let before = driver.buffer();
    assert!(driver.keys("1").shows(&["A line of best play"]).buffer() != before);
    assert!(driver.keys("f").shows(&["A variation"]).game().position().moves().len() > 4);
    assert_eq!(driver.moves(), "b2 b3");
}

#[test]
fn a_lost_position_is_said_to_be_lost_and_shaded_by_practical_odds() {
    let mut driver = Driver::new(triangle(5, "b2 a1 b3"));
    driver.keys("i").think().shows(&["Player 2 is lost against best play", "the best try"]);
    driver.keys("w").think().shows(&["practical odds", "in practice"]);
}

#[test]
fn connections_are_named_for_the_chain_under_the_cursor_and_follow_the_game() {
    let mut driver = Driver::new(triangle(13, "e3 a13"));
    driver.keys("y").think().keys(":e3⎋").shows(&["e3 to the bottom side: ziggurat"]);
    driver.keys(":f4\n").think().shows(&["bridge"]);
    assert!(driver.keys("y").job.is_none());
}

#[test]
fn a_move_while_studying_is_a_variation_and_the_fork_lists_it() {
    let mut driver = Driver::new(triangle(5, "a1 b2 c2"));
    assert_eq!(driver.keys(",,:b3\n").shows(&["A variation"]).moves(), "a1 b2 c2");
    driver.keys(",").shows(&["A b2  as played", "B b3  1 move"]).click("B b3");
    assert_eq!(driver.keys("g").moves(), "a1 b3");
}

#[test]
fn the_computer_answers_in_a_variation_of_a_finished_game() {
    let mut driver = Driver::new(triangle(9, "c3 swap e3 d4 d3 c4 c2 d2 e4 d5 d6 e5 e1 d1 b5 a4 a1"));
    driver.keys(":computer second 2\n").think().shows(&["Computer wins"]);
    let moves = driver.moves();
    assert!(driver.keys("<...").job.is_none());
    driver.keys(",:d4\n").shows(&["Computer is thinking"]).think();
    assert_eq!((driver.game().position().moves().len(), driver.moves()), (4, moves));
}

#[test]
fn a_seat_is_handed_over_and_taken_back() {
    let mut driver = Driver::new(triangle(5, "a1 b2"));
    driver.keys("z").shows(&["Let the computer play for Player 1?"]).keys("y").think();
    assert_eq!(driver.game().moves().len(), 3);
    assert!(driver.keys("z:e1\n").shows(&["Player 1 to move"]).job.is_none());
    driver
        .keys(":computer third\n")
        .shows(&["first, second or off"])
        .keys(":computer first 9\n")
        .shows(&["1 to 6"]);
}

#[test]
fn a_picture_is_of_the_position_in_view() {
    let mut driver = Driver::new(triangle(5, "a1 b2 c2"));
    driver.keys(",:save view.svg\n");
    let mut shorter = Driver::new(triangle(5, "a1 b2"));
    shorter.keys(":save view.svg\n");
    assert_eq!(
        std::fs::read(driver.path("view.svg")).unwrap(),
        std::fs::read(shorter.path("view.svg")).unwrap()
    );
}

#[test]
fn explain_lists_connections_and_the_must_play_region() {
    let answer = run_json("explain --size 13 --moves e3_a13 --json");
    let ziggurat = &answer["connections"][0];
    assert_eq!(
        (&ziggurat["from"], &ziggurat["to"], &ziggurat["name"]),
        (&json!("e3"), &json!("bottom"), &json!("ziggurat"))
    );
    assert_eq!((ziggurat["needs"].as_array().unwrap().len(), &answer["must_play"]), (8, &json!(null)));
    assert_eq!(run_json("explain --size 4 --no-pie --moves b2 --json")["must_play"], json!([]));
    // The swap saves what no stone can.
    assert_eq!(run_json("explain --size 4 --moves b2 --json")["must_play"], json!(null));
    assert_has(
        &run("explain --size 4 --no-pie --moves b2").1,
        &["b2 to the left side (template II)", "every move loses"],
    );
}

#[test]
fn review_marks_a_mistake_with_its_reason() {
    // The time is never reached, since every position is proven.
    let game = "review --size 5 --no-pie --moves b2_b3_a5_c2 --time 600";
    let moves = &run_json(&format!("{game} --json"))["moves"];
    assert_eq!((&moves[0]["mark"], &moves[0]["win_rate"]), (&json!(null), &json!(1.0)));
    assert_eq!(
        (&moves[2]["number"], &moves[2]["mark"], &moves[2]["win_rate"]),
        (&json!(3), &json!("blunder"), &json!(0.0))
    );
    assert!(
        moves[2]["better"] == moves[2]["line"][0]
            && moves[2]["why"].is_string()
            && moves[2]["practical"].is_f64()
    );
    assert!(
        moves[2]["idea"].is_string() && moves[2]["cells"][0] == "a5" && moves[2]["better_win_rate"] == 1.0
    );
    assert_has(&run(game).1, &["Player 1: 1 blunder", "Lessons", "3. a5??"]);
    assert_eq!(run_json("review --json"), json!({"moves": []}));
}

#[test]
fn a_review_is_the_same_each_time() {
    let review =
        |threads| run_json(&format!("review --size 8 --moves c2_d3_e3_d4_b4 --json --threads {threads}"));
    assert_eq!(review(1), review(4));
}

#[test]
fn a_review_takes_the_place_of_other_advice() {
    let mut driver = Driver::new(triangle(5, "b2 b3 a5 c2"));
    driver.keys("y").think().keys(":resign\nyv").think().shows(&["Press v for"]);
}
