//! Screens keep to their own state.

use game_of_y::internals::Theme;

use crate::support::*;

#[test]
fn advice_stays_behind_when_a_position_is_set_up() {
    let plain = Driver::themed(triangle(5, "b2 a1"), Theme::Ascii).keys(":resign\nyec").screen();
    for asked in ["i", "w", ":resign\nyv"] {
        let mut driver = Driver::themed(triangle(5, "b2 a1"), Theme::Ascii);
        let screen = driver.keys(asked).think().keys("ec").screen();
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
    driver.keys(":players Kid,Dad\neb→b\t").shows(&["Set-up: White moves"]);
    assert_eq!((seats(&driver), driver.find("►").1), ([true, true], driver.find("Dad").1));
    driver.keys("e").shows(&["Dad to move"]);
    assert_eq!(driver.find("Dad ").1, driver.find("White").1);
}

#[test]
fn every_command_that_takes_a_path_completes_it() {
    for command in ["w", "save", "open", "W"] {
        let mut driver = Driver::new(triangle(5, "b2"));
        std::fs::write(driver.path("long name.json"), "").unwrap();
        driver.keys(&format!(":{command} $/lon\t")).shows(&["long name.json"]);
    }
}
