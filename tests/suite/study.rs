//! Going over a game: variations and comments.

use crossterm::event::Event;
use game_of_y::internals::{Message, Theme};

use crate::driver::Driver;
use crate::support::*;

#[test]
fn going_over_a_finished_game_destroys_nothing() {
    let mut driver = Driver::themed(triangle(5, "b2 a1 a3 c2 b3"), Theme::Ascii);
    driver.keys(":resign\ny").click("2 a1").shows(&["move 2 of 5"]).keys(":c3 c1\nc\nWorth a try\nm");
    insta::assert_snapshot!("variation", driver.screen());
    driver.keys(":save a.json\nn\n:open a.json\n").shows(&["A variation", "Worth a try"]);
    assert_eq!(driver.keys("u<>").moves(), "b2 a1 a3 c2 b3");
    assert_eq!(driver.keys("]g").shows(&["ending back"]).keys("y").moves(), "b2 a1 c3 c1");
    assert!(!driver.keys("]d\ny>").screen().contains('+'));
}

#[test]
fn undo_takes_back_nothing_that_is_out_of_sight() {
    let mut driver = Driver::new(triangle(5, "b2 c2 b3"));
    assert_eq!(driver.keys(",,u").shows(&["Undo works at the end"]).moves(), "b2 c2 b3");
    assert!(driver.keys("⎋:resign\ny<u").game().outcome().is_some());
}

#[test]
fn deleting_keeps_the_moves_before_the_one_in_view() {
    let mut driver = Driver::new(read_file(&case("reported/delete-from-here.json")).game);
    driver.keys("d\ny").shows(&["b3", "b4", "A variation"]);
    assert_eq!((driver.game().position().moves().len(), driver.game().clone().step_forward()), (3, false));
}

#[test]
fn a_long_comment_leaves_the_moves_in_sight_and_can_be_read_whole() {
    let mut driver = Driver::new(triangle(11, "a1 a2 a3"));
    driver.keys(&format!("c\nstart {}end\n", "word ".repeat(150))).shows(&["3 a3*", "c⏎ shows more"]);
    let panel = |driver: &mut Driver| driver.screen().lines().take(23).collect::<String>();
    assert!(panel(driver.keys("c\n")).contains(" end"));
    driver.send(crossterm::event::Event::Key(crossterm::event::KeyCode::Home.into()));
    assert!(panel(&mut driver).contains("start word"));
}

#[test]
fn a_comment_is_limited_in_characters_and_says_when_it_is_cut() {
    let mut driver = Driver::new(triangle(7, "c3"));
    driver.keys("c\n").send(Event::Paste("é".repeat(99_999))).keys("é");
    assert!(!driver.screen().contains("left out"));
    driver.keys("é").shows(&["The rest was left out"]).keys("\n");
    assert_eq!(driver.game().comment(), "é".repeat(100_000));
}

#[test]
fn a_half_typed_comment_is_kept_when_the_process_ends() {
    for typed in ["c\nhalf a thou", "comment half a thou"] {
        let mut driver = Driver::new(triangle(7, "c3"));
        driver.keys(typed).tell(Message::Ending);
        assert_eq!(read_file(&files_in(&driver.path("data/games"))[0]).game.comment(), "half a thou");
    }
}
