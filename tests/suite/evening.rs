//! The new-game form, clocks, rematches, going over a game, the list, and set-ups.

use game_of_y::internals::Theme;
use game_of_y::y_core::{Color, Player, Topology};

use crate::support::*;

fn timed() -> Driver {
    let mut game = triangle(5, "");
    game.set_time_control(Some("1+5".parse().unwrap()));
    Driver::new(game)
}

#[test]
fn the_form_starts_what_was_chosen_and_remembers_it() {
    let mut driver = Driver::themed(triangle(11, ""), Theme::Ascii);
    insta::assert_snapshot!("new_game", driver.keys("n→↓←↓→↓↓Ada\tBen\t3+2").screen());
    driver.keys("\n").shows(&["Official, 55 cells", "no pie rule", "Ada to move", "Ben", "3:00"]);
    let mut later = Driver::beside(&driver);
    assert_eq!(later.keys("n").click("Start").game().board().topology(), Topology::Official { size: 7 });
    later.keys("n↑↑↑↑soon\n").shows(&["A clock is minutes"]);
}

#[test]
fn every_board_on_the_form_plays_saves_and_reloads() {
    for (keys, title) in [("n→→↓↓12", "Mudcrack 9, seed 12"), ("n←", "Hex in Y, 7 by 7")] {
        let mut driver = Driver::new(triangle(5, ""));
        let before =
            driver.keys(keys).keys("\n\nx:save $/a.json\n").shows(&[title]).game().position().clone();
        assert_eq!(driver.keys("n\n:open $/a.json\n").game().position(), &before);
    }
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
fn a_series_follows_the_person() {
    let mut driver = timed();
    driver
        .keys(":players Ada,Ben\n\n:resign\n")
        .shows(&["Ben, do you resign?"])
        .keys("y")
        .shows(&["Ada wins by resignation"]);
    driver.keys("a").shows(&["Ben to move", "1:00"]).keys("\n:resign\nya\n:resign\ny:save $/a.json\n");
    let saved: serde_json::Value =
        serde_json::from_slice(&std::fs::read(driver.path("a.json")).unwrap()).unwrap();
    assert_eq!((&saved["players"][0], saved["series"].to_string()), (&"Ada".into(), "[1,1]".to_owned()));
    driver.shows(&["won 2", "won 1"]);
    assert_eq!(driver.kept().len(), 3);
}

#[test]
fn going_over_a_finished_game_destroys_nothing() {
    let mut driver = Driver::themed(triangle(5, "b2 a1 a3 c2 b3"), Theme::Ascii);
    driver.keys(":resign\ny").click("2 a1").shows(&["move 2 of 5"]).keys(":c3 c1\ncWorth a try\nm");
    insta::assert_snapshot!("variation", driver.screen());
    driver.keys(":save $/a.json\nn\n:open $/a.json\n").shows(&["A variation", "Worth a try"]);
    assert_eq!(driver.keys("u<>").moves(), "b2 a1 a3 c2 b3");
    assert_eq!(driver.keys("]g").shows(&["ending back"]).keys("y").moves(), "b2 a1 c3 c1");
    assert!(!driver.keys("]dy>").screen().contains('+'));
}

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
fn a_position_can_be_set_up_and_played_from() {
    let mut driver = Driver::new(triangle(5, "b2"));
    driver.keys("elwq").shows(&["set-up is not saved"]).keys("nhh\n\te").shows(&["Player 1 to move"]);
    let start = driver.game().start();
    let stones = ["a2", "b2", "c2"].map(|name| start.stone(start.board().cell(name).unwrap()));
    assert_eq!(stones, [Color::Black, Color::Black, Color::White].map(Some));
    assert_eq!(start.color_of(Player::First), Color::Black);
    assert_eq!(driver.kept(), ["", "b2"]);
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

#[test]
fn people_keep_their_colours_through_a_set_up() {
    let mut driver = Driver::new(triangle(5, "b2"));
    driver.keys(":players Ada,Ben\nee").shows(&["Ben to move"]);
    assert_eq!(driver.game().start().color_of(Player::First), Color::White);
}

#[test]
fn a_long_comment_leaves_the_moves_in_sight_and_can_be_read_whole() {
    let mut driver = Driver::new(triangle(11, "a1 a2 a3"));
    driver.keys(&format!("cstart {}end\n", "word ".repeat(150))).shows(&["3 a3*", "c shows more"]);
    let panel = |driver: &mut Driver| driver.screen().lines().take(23).collect::<String>();
    assert!(panel(driver.keys("c")).contains(" end"));
    driver.send(crossterm::event::Event::Key(crossterm::event::KeyCode::Home.into()));
    assert!(panel(&mut driver).contains("start word"));
}

#[test]
fn undo_takes_back_nothing_that_is_out_of_sight() {
    let mut driver = Driver::new(triangle(5, "b2 c2 b3"));
    assert_eq!(driver.keys(",,u").shows(&["Undo works at the end"]).moves(), "b2 c2 b3");
    assert!(driver.keys("⎋:resign\ny<u").game().outcome().is_some());
}

#[test]
fn an_empty_set_up_is_not_kept() {
    assert!(Driver::new(triangle(5, "")).keys("ee").kept().is_empty());
}
