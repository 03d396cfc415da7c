//! The list of kept games.

use crate::driver::Driver;
use crate::support::*;

#[test]
fn the_list_opens_and_deletes_games() {
    let mut driver = Driver::new(triangle(5, "b2"));
    driver.keys("n\n:players Ada,Ben\n:a1 a2\n:resign\nyo").shows(&[
        "Ada v Ben",
        "Ben won",
        "1 move so far",
        "Triangle, 5 a side",
    ]);
    assert_eq!(driver.click("Player 1 v").click("Player 1 v").moves(), "b2");
    driver.keys("o⌦").shows(&["for good?"]).keys("n");
    assert_eq!(driver.kept().len(), 2);
    assert_eq!(driver.keys("⌦y").shows(&["1 of 1"]).kept(), ["b2"]);
}

#[test]
fn typing_in_the_list_filters_by_name_board_and_date() {
    let mut driver = Driver::new(triangle(7, "c3"));
    driver.keys(":players Ada,Ben\nn→\n:players Cy,Di\n:a1\no").shows(&["1 of 2"]);
    driver.keys("ada").shows(&["1 of 1 that match", "Ada v Ben"]);
    driver.keys("⌫⌫⌫official").shows(&["1 of 1 that match", "Cy v Di"]);
    driver.keys(" ben").shows(&["No game has that name"]);
    let today = chrono::Local::now().format("%Y-").to_string();
    assert_eq!(driver.keys(&format!("⎋o{today} BEN\n")).moves(), "c3");
}
