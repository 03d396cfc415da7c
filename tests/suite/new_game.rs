//! The new-game form.

use game_of_y::internals::Theme;
use game_of_y::y_core::Topology;

use crate::driver::Driver;
use crate::support::*;

#[test]
fn the_form_starts_what_was_chosen_and_remembers_it() {
    let mut driver = Driver::themed(triangle(11, ""), Theme::Ascii);
    insta::assert_snapshot!("new_game", driver.keys("n→↓←↓→↓↓Ada\tBen\t3+2").screen());
    driver.keys("\n").shows(&["Official, 55 cells", "no pie rule", "Ada to move", "Ben", "3:00"]);
    let mut later = Driver::beside(&driver);
    assert_eq!(later.keys("n").click("Start").game().board().topology(), Topology::Official { size: 7 });
    later.keys("n↑↑↑↑↑soon\n").shows(&["A clock is minutes"]);
}

#[test]
fn every_board_on_the_form_plays_saves_and_reloads() {
    for (keys, title) in [("n→→↓↓12", "Mudcrack 9, seed 12"), ("n←", "Hex in Y, 7 by 7")] {
        let mut driver = Driver::new(triangle(5, ""));
        let before = driver.keys(keys).keys("\n\nx:save a.json\n").shows(&[title]).game().position().clone();
        assert_eq!(driver.keys("n\n:open a.json\n").game().position(), &before);
    }
}
