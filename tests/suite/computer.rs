//! The engine in the game: the opponent, hints, shading and the review.

use crate::driver::Driver;
use crate::support::*;

fn against_computer(seat: &str, moves: &str) -> Driver {
    let mut driver = Driver::new(triangle(5, ""));
    let file = format!(
        r#"{{"board": {{"size": 5}}, "moves": "{moves}", "computer": {{"player": "{seat}", "level": 6}}}}"#
    );
    std::fs::write(driver.path("a.json"), file).unwrap();
    driver.keys(":open a.json\n");
    driver
}

#[test]
fn a_hot_seat_game_computes_nothing_until_asked() {
    let mut driver = Driver::new(triangle(5, ""));
    assert!(driver.keys("\nxl\nur,.?⎋:resign\ny").job.is_none());
}

#[test]
fn the_computer_swaps_a_strong_stone_and_wins() {
    let mut driver = against_computer("second", "");
    driver.keys(":b2\n").shows(&["Player 2 is thinking"]).keys(":a1\n").shows(&["the computer's turn"]);
    assert_eq!(driver.think().moves(), "b2 swap");
    while driver.game().outcome().is_none() {
        let name = driver.game().board().move_name(driver.game().position().legal_moves()[0]).to_owned();
        driver.keys(&format!(":{name}\n")).think();
    }
    assert!(driver.shows(&["Player 2 wins"]).job.is_none());
}

#[test]
fn undo_goes_back_to_the_persons_turn_and_drops_the_search() {
    let mut driver = against_computer("second", "a1 b2 a2 b3");
    assert_eq!(driver.keys("u").moves(), "a1 b2");
    assert_eq!(driver.keys("r").moves(), "a1 b2 a2 b3");
    let stale = driver.keys(":e1\n").job.clone();
    assert!(stale.is_some() && driver.keys("u").job.is_none());
    driver.job = stale;
    assert_eq!(driver.think().moves(), "a1 b2 a2 b3");
    against_computer("first", "a2").keys("u").shows(&["nothing to undo"]);
}

#[test]
fn the_form_seats_the_computer_and_a_rematch_changes_its_seat() {
    let mut driver = Driver::new(triangle(5, ""));
    driver
        .keys("n↓↓↓←↓←\n")
        .shows(&["Computer is thinking"])
        .think()
        .keys(":resign\n")
        .shows(&["Player 2, do you resign?"]);
    assert!(driver.keys("ya\n").shows(&["Player 2 to move"]).job.is_none());
    assert_has(&json(driver.record()), &[r#""computer": {"player": "second", "level": 2}"#]);
}

#[test]
fn a_hint_points_at_the_move_and_goes_with_the_position() {
    let mut driver = Driver::new(triangle(4, "a2 a4 b2 d1 b1 a1"));
    driver.keys("i").shows(&["Looking"]).think().shows(&["Hint: "]).keys("\n").shows(&["Player 1 wins"]);
    assert!(!driver.screen().contains("Hint"));
}

#[test]
fn shading_advises_on_the_pie_and_marks_proofs() {
    let mut driver = Driver::new(triangle(5, ""));
    driver.keys("w").think().shows(&["Fairest"]);
    driver.keys(":b2\ni").think().keys("ww").think().shows(&["Swap (proven win)", " L "]);
    driver.keys("u:a1\n").think().shows(&["Do not swap", " W "]);
    assert!(driver.keys("w").job.is_none());
}

#[test]
fn win_rates_on_tiny_cells_are_given_in_tens() {
    let mut driver = Driver::new(triangle(19, "c3 d4 c4"));
    let screen = driver.keys("w").think().shows(&["Best: "]).screen();
    let numbers = || screen.split(|c: char| !c.is_ascii_digit());
    assert!(numbers().all(|number| number.len() <= 3), "{screen}");
    assert!(numbers().filter(|number| number.len() == 1).count() > 180, "{screen}");
}
