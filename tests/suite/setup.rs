//! Setting a position up.

use game_of_y::internals::Theme;
use game_of_y::y_core::{Color, Player};

use crate::driver::Driver;
use crate::support::*;

#[test]
fn a_position_can_be_set_up_and_played_from() {
    let mut driver = Driver::new(triangle(5, "b2"));
    driver.keys("e\nlwq").shows(&["set-up is not saved"]).keys("nhh\n\t>").shows(&["Player 1 to move"]);
    let start = driver.game().start();
    let stones = ["a2", "b2", "c2"].map(|name| start.stone(start.board().cell(name).unwrap()));
    assert_eq!(stones, [Color::Black, Color::Black, Color::White].map(Some));
    assert_eq!(start.color_of(Player::First), Color::Black);
    assert_eq!(driver.kept(), ["", "b2"]);
}

#[test]
fn people_keep_their_colours_through_a_set_up() {
    let mut driver = Driver::new(triangle(5, "b2"));
    driver.keys(":players Ada,Ben\ne\ne\n").shows(&["Ben to move"]);
    assert_eq!(driver.game().start().color_of(Player::First), Color::White);
}

#[test]
fn an_empty_set_up_is_not_kept() {
    assert!(Driver::new(triangle(5, "")).keys("e\n>").kept().is_empty());
}

#[test]
fn advice_stays_behind_when_a_position_is_set_up() {
    let plain = Driver::themed(triangle(5, "b2 a1"), Theme::Ascii).keys(":resign\nye\nc\n").screen();
    for asked in ["i", "w", ":resign\nyv"] {
        let mut driver = Driver::themed(triangle(5, "b2 a1"), Theme::Ascii);
        let screen = driver.keys(asked).think().keys("e\nc\n").screen();
        for leak in ["Hint", "*", "Best", "odds", " W ", " L "] {
            assert_eq!(screen.contains(leak), plain.contains(leak), "{leak} after {asked}:\n{screen}");
        }
        assert!(driver.job.is_none());
    }
}

#[test]
fn the_set_up_shows_people_with_the_colours_that_they_will_play() {
    let seats = |driver: &Driver| {
        let row_of = |word| driver.find(word).1;
        [row_of("Kid ") == row_of("Black"), row_of("Dad ") == row_of("White")]
    };
    let mut driver = Driver::new(triangle(5, ""));
    driver.keys(":players Kid,Dad\ne\nb\n→+\t").shows(&["Set-up: White moves"]);
    assert_eq!((seats(&driver), driver.find("►").1), ([true, true], driver.find("Dad").1));
    driver.keys(">").shows(&["Dad to move"]);
    assert_eq!(driver.find("Dad ").1, driver.find("White").1);
}
