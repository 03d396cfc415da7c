//! Clocks on the screen, and a series of rematches.

use crate::driver::Driver;
use crate::support::*;

fn timed() -> Driver {
    let mut game = triangle(5, "");
    game.set_time_control(Some("1+5".parse().unwrap()));
    Driver::new(game)
}

#[test]
fn the_clock_runs_only_at_the_board() {
    let mut driver = timed();
    driver.wait(9.0).keys("\n").wait(10.0).shows(&["1:00", "0:50"]);
    for (open, close) in [("?", "⎋"), ("p", "p"), ("n", "⎋"), ("o", "⎋"), (":resign\n", "n"), ("s", "⎋")]
    {
        driver.keys(open).wait(99.0).keys(close).shows(&["0:50"]);
    }
    driver
        .keys(":")
        .wait(0.5)
        .shows(&["0:50"])
        .wait(0.5)
        .shows(&["0:49"])
        .wait(49.0)
        .shows(&["Player 1 wins on time"]);
    assert!(read_file(&files_in(&driver.path("data/games"))[0]).game.outcome().is_some());
}

#[test]
fn looking_back_shows_the_clocks_as_they_were() {
    let mut driver = Driver::new(read_file(&case("reported/clock-in-history.json")).game);
    assert_eq!(driver.shows(&["0:40", "0:50"]).keys(",,").screen().matches("1:00").count(), 2);
}

#[test]
fn a_series_follows_the_person() {
    let mut driver = timed();
    driver
        .keys(":players Ada,Ben\n\n:resign\n")
        .shows(&["Ben, do you resign?"])
        .keys("y")
        .shows(&["Ada wins by resignation"]);
    driver.keys("a\n").shows(&["Ben to move", "1:00"]).keys("\n:resign\nya\n\n:resign\ny:save a.json\n");
    let saved: serde_json::Value =
        serde_json::from_slice(&std::fs::read(driver.path("a.json")).unwrap()).unwrap();
    assert_eq!((&saved["players"][0], saved["series"].to_string()), (&"Ada".into(), "[1,1]".to_owned()));
    driver.shows(&["won 2", "won 1"]);
    assert_eq!(driver.kept().len(), 3);
}
