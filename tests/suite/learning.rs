//! The players' progress, and levels in tenths.

use std::fs;

use crossterm::event::Event;
use game_of_y::engine::Level;
use game_of_y::internals::{Message, Section, Theme};
use serde_json::Value;

use crate::course::{entering, solve_by_hints, stored};
use crate::driver::Driver;
use crate::program::run;
use crate::support::*;

const PROGRESS: &str = include_str!("../frozen/progress-1.json");

fn with_progress(text: &str) -> Driver {
    let mut driver = Driver::new(triangle(5, ""));
    fs::create_dir(driver.path("data")).unwrap();
    fs::write(driver.path("data/progress.json"), text).unwrap();
    driver.keys(":players Ada,Ben\n");
    driver
}

#[test]
fn the_sections_are_reached_from_the_help_and_the_form_and_fit_a_small_window() {
    for theme in Theme::ALL {
        let mut driver = Driver::themed(triangle(11, ""), theme);
        driver.send(Event::Resize(40, 14));
        driver.keys("?c").shows(&["The course"]).keys("\n").shows(&["Lesson 1"]).keys("⎋⎋");
        driver.keys("?p").shows(&["Puzzle, rated"]).keys("t").shows(&["Puzzles by theme"]).keys("⎋⎋");
        driver.keys("?/").shows(&["Best play"]).keys("⎋");
        driver.keys("n↑←\n").shows(&["Progress: You", "none tried yet"]);
    }
}

#[test]
fn a_proven_turning_point_of_a_reviewed_game_becomes_a_puzzle_once() {
    let mut driver = Driver::new(triangle(5, "b2 b3 a5 c2"));
    driver.keys(":players Ada,Ben\n:resign\nyv").think().keys("⎋v").think();
    driver.keys("?p").shows(&["From your own game"]);
    solve_by_hints(&mut driver);
    let progress: Value = serde_json::from_str(&stored(&driver)).unwrap();
    assert_eq!(progress["players"]["Ada"].to_string().matches("turning_point").count(), 1);
}

#[test]
fn the_frozen_samples_of_progress_and_of_version_2_open_whole() {
    let mut driver = with_progress(PROGRESS);
    driver.keys("?g").shows(&[
        "Progress: Ada",
        "1 of 30 done",
        "1 of 2 solved",
        "beat level 2.5; auto is 3.3",
    ]);
    driver.keys("→").shows(&["Progress: Ben", "none tried yet"]);
    let saved = include_str!("../frozen/version-2.json");
    assert_eq!(json(&read_text(saved)), saved);
    assert_has(
        &json(&read_text(&saved.replace("2.4, \"auto\": true", "2"))),
        &["\"version\": 1", "\"level\": 2}"],
    );
}

#[test]
fn the_ideas_that_are_missed_most_lead_to_their_lessons() {
    let mut driver = with_progress(include_str!("../frozen/progress-2.json"));
    driver.keys("?g").shows(&[
        "missed most in 2 reviewed games",
        "1 Read a ladder to its end: 3 times",
        "3 Block from",
    ]);
    driver.keys("1").shows(&["Ladders", "Lesson 11"]).keys("⎋").click("Begin near").shows(&["The centre"]);
}

#[test]
fn a_review_adds_its_ideas_to_earlier_progress_once() {
    let mut driver = with_progress(PROGRESS);
    driver.keys("b2\nb3\na5\nc2\n:resign\nyv").think().keys("⎋v").think();
    let [before, after] =
        [PROGRESS, &stored(&driver)].map(|text| serde_json::from_str::<Value>(text).unwrap());
    let [earlier, events] = [&before, &after].map(|file| file["players"]["Ada"].as_array().unwrap().clone());
    assert!(events.starts_with(&earlier) && after["version"] == 2);
    assert_eq!(events.iter().filter(|event| event["missed"][0] == "opening").count(), 1);
    driver.keys("?g").shows(&["1 reviewed game", "Open with a fair stone"]);
}

#[test]
fn a_game_between_two_people_without_names_is_one_reviewed_game() {
    let mut driver = Driver::new(triangle(5, "b2 b3 a5 c2"));
    driver.keys("v").think().keys("?g").shows(&["Progress: You", "in 1 reviewed game"]);
}

#[test]
fn damaged_or_newer_progress_is_never_written_over() {
    for text in [&PROGRESS[..200], &PROGRESS.replace("\"version\": 1", "\"version\": 3"), "{}"] {
        let mut driver = with_progress(text);
        driver
            .keys("?p")
            .shows(&["Progress is not being kept"])
            .keys(".")
            .shows(&["progress.json", "to move and win"]);
        assert_eq!(stored(&driver), text);
    }
}

#[test]
fn two_copies_add_to_one_file_of_progress() {
    let mut driver = entering(Section::PUZZLES);
    let mut other = Driver::beside(&driver);
    other.tell(Message::Enter(Section::PUZZLES));
    driver.keys(".");
    other.keys(".");
    assert_eq!(stored(&driver).matches("\"puzzle\"").count(), 2);
}

#[test]
fn auto_follows_each_result_once_into_the_rematch() {
    let mut driver = Driver::new(triangle(5, ""));
    driver
        .keys("n↓↓↓→↓auto\n")
        .shows(&["auto 2.5"])
        .keys("a1\n:resign\nyuy:resign\nya\n")
        .shows(&["auto 1.7"]);
    assert_has(&json(driver.record()), &["\"version\": 2", "\"level\": 1.7, \"auto\": true"]);
}

#[test]
fn levels_go_in_tenths() {
    let level = |text: &str| text.parse::<Level>().ok().map(|level| level.to_string());
    assert_eq!(
        ["1", "2.5", " 3.0", "5.9"].map(level),
        ["1", "2.5", "3", "5.9"].map(|text| Some(text.to_owned()))
    );
    assert_eq!(["0.9", "6.1", "2.55", "auto", "nan", "1e99"].map(level), [const { None }; 6]);
    assert_has(&run("--computer second --level 7").2, &["in tenths, or auto"]);
}

#[test]
fn a_game_without_a_stone_of_the_persons_leaves_auto_where_it_was() {
    let mut driver = with_progress(PROGRESS);
    let file = r#"{"board": {}, "moves": [], "players": ["Ada"], "computer": {"player": "second", "level": 3.3, "auto": true}}"#;
    fs::write(driver.path("a.json"), file).unwrap();
    driver.keys(":open a.json\n:resign\nya\n").shows(&["auto 3.3"]);
    assert_eq!(stored(&driver), PROGRESS);
}
