//! The help.

use crate::driver::Driver;
use crate::support::*;

#[test]
fn the_help_opens_on_the_goal_and_five_keys() {
    let mut driver = Driver::new(triangle(11, ""));
    driver.keys("?").shows(&[
        "Join all three sides",
        "The pie rule keeps the start fair",
        "move the cursor",
        "place a stone",
        "swap",
        "undo",
        "quit",
    ]);
    assert!(!driver.screen().contains("variation") && !driver.screen().contains("↓ more"));
    driver.keys("→").shows(&["Playing", "Advice", "Games and files", "switch variation", "next theme"]);
}

#[test]
fn every_help_page_is_whole_at_80_by_24_and_scrolls_in_less() {
    let mut driver = Driver::new(triangle(5, ""));
    driver.keys("?");
    for _ in 0..7 {
        assert!(!driver.keys("→").screen().contains("↓ more"));
    }
    driver
        .click("Learn")
        .shows(&["Short lessons"])
        .click("More keys")
        .send(crossterm::event::Event::Resize(50, 16));
    driver.shows(&["↓ more"]).keys(&"j".repeat(40)).click("save to a file").shows(&["Save as:"]);
}
