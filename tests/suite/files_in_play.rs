//! Saving, opening, and the keeping of every game.

use std::fs;

use crate::driver::Driver;
use crate::support::*;

#[test]
fn a_saved_game_reopens_with_its_board_and_names() {
    let mut driver = Driver::new(triangle(5, "b2 swap"));
    driver
        .keys("s")
        .shows(&["Save as: y-", ".json"])
        .keys("⎋:players Ada,Ben\nsa.json\n")
        .shows(&["Saved as"]);
    driver.keys(":c2\ns").shows(&["Saved as"]);
    driver.keys("n→\n").shows(&["Official"]).keys("oa\t\n").shows(&["Triangle, 5", "Ben to move"]);
    assert_eq!(driver.moves(), "b2 swap c2");
}

#[test]
fn replacing_a_different_or_changed_file_needs_a_yes() {
    let mut driver = Driver::new(triangle(5, "b2"));
    let path = driver.path("a.json");
    fs::write(&path, "precious").unwrap();
    driver.keys(":save a.json\n").shows(&["Replace it?"]).keys("\nn");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    driver.keys(":save a.json\ny");
    assert_eq!(main_line(&read_file(&path).game), "b2");
    fs::write(&path, "edited elsewhere").unwrap();
    driver.keys("s").shows(&["changed on disk"]);
}

#[test]
fn a_file_that_cannot_be_opened_leaves_the_game_alone() {
    let mut driver = Driver::new(triangle(5, "b2"));
    fs::write(driver.path("bad.json"), "{").unwrap();
    driver.keys(":open bad.json\n").shows(&["bad.json", "cut short"]);
    driver.keys(":open none.json\n").shows(&["none.json"]).keys(":open ~\n").shows(&["a folder"]);
    assert_eq!(driver.moves(), "b2");
}

#[test]
fn saving_over_an_sgf_file_asks_before_dropping_anything() {
    let mut driver = Driver::new(triangle(5, ""));
    let (path, original) = (driver.path("game"), "(;GM[11]SZ[5]EV[Club night];B[b4]SL[a1])");
    fs::write(&path, original).unwrap();
    driver.keys(":open game\n:a1\ns").shows(&["drop EV, SL"]).keys("n");
    assert_eq!(fs::read_to_string(&path).unwrap(), original);
    driver.keys("sy");
    assert_has(&fs::read_to_string(&path).unwrap(), &[";B[b4];W[a5]"]);
}

#[test]
fn an_unknown_key_is_mentioned_once_and_control_characters_never_show() {
    let mut driver = Driver::new(triangle(5, ""));
    let file = r#"{"board": {}, "moves": [], "pie_rul": 0, "players": ["A\u001b[2J"], "comments": [{"move": 0, "text": "\u009b\u202ehi"}]}"#;
    fs::write(driver.path("a.json"), file).unwrap();
    let screen = driver.keys(":open a.json\n").shows(&["\"pie_rul\"", "hi"]).keys("l").screen();
    assert!(!screen.contains("pie_rul") && !screen.contains(['\u{1b}', '\u{9b}', '\u{202e}']));
}

#[test]
fn every_game_is_kept_from_its_first_move_and_only_on_change() {
    let mut driver = Driver::new(triangle(5, ""));
    assert!(driver.keys("hjkl?⎋").kept().is_empty());
    assert_eq!(driver.keys(":a1\n:a2 a3\nu").kept(), ["a1 a2"]);
    let file = &files_in(&driver.path("data/games"))[0];
    let written = || fs::metadata(file).unwrap().modified().unwrap();
    let before = written();
    assert_eq!(driver.keys("hj,.mn\n:b1\n").kept(), ["a1 a2", "b1"]);
    assert_eq!(written(), before);
}

#[test]
fn an_opened_file_changes_only_when_it_is_saved() {
    let mut driver = Driver::new(triangle(5, ""));
    fs::copy(case("same/clean.json"), driver.path("a.json")).unwrap();
    assert_eq!(driver.keys(":open a.json\n:a1\n").kept(), ["b2 swap c2 b3 a1"]);
    assert_eq!(fs::read(driver.path("a.json")).unwrap(), fs::read(case("same/clean.json")).unwrap());
}

#[test]
fn two_copies_on_the_same_game_never_overwrite_each_other() {
    let mut first = Driver::new(triangle(5, "b2"));
    let mut second = Driver::beside(&first);
    second.keys("o\n:a1\n");
    assert_eq!(first.kept(), ["b2 a1"]);
    first.keys(":c2\n");
    second.keys(":a2\n");
    assert_eq!(first.keys(":c1\n").kept(), ["b2 a1 a2", "b2 c2 c1"]);
}

#[test]
fn a_damaged_kept_file_stops_nothing_and_is_never_overwritten() {
    let mut driver = Driver::new(triangle(5, "b2"));
    let file = &files_in(&driver.path("data/games"))[0];
    fs::write(file, "damaged").unwrap();
    driver.keys(":a1\no").shows(&["A damaged file", "2 moves so far"]);
    assert_eq!(fs::read_to_string(file).unwrap(), "damaged");
}

#[test]
fn when_the_game_cannot_be_kept_play_goes_on_and_leaving_asks() {
    let mut driver = Driver::new(triangle(5, ""));
    fs::write(driver.path("data"), "in the way").unwrap();
    driver
        .keys(":a1\n:a2\n")
        .shows(&["Not kept"])
        .keys("n")
        .shows(&["Leave it anyway?"])
        .keys("nq")
        .shows(&["Quit anyway?"]);
    assert_eq!((&*driver.keys("n").moves(), driver.has_quit), ("a1 a2", false));
    fs::remove_file(driver.path("data")).unwrap();
    assert_eq!(driver.keys(":a3\nq").kept(), ["a1 a2 a3"]);
    assert!(driver.has_quit);
}

#[test]
fn a_saved_game_that_is_played_on_leaves_no_stale_twin() {
    let mut driver = Driver::new(triangle(5, "b2"));
    driver.keys(":save a.json\nn\n:open a.json\n:a1\nsn\n:open a.json\n:a2\n");
    assert_eq!(driver.kept(), ["b2 a1 a2"]);
}

#[test]
fn saving_as_sgf_says_what_it_leaves_out() {
    Driver::new(triangle(5, "b2"))
        .keys(":resign\nya\n:save a.sgf\n")
        .shows(&["does not hold the series score"]);
}

#[test]
fn every_command_that_takes_a_path_completes_it() {
    for command in ["w", "save", "open", "W"] {
        let mut driver = Driver::new(triangle(5, "b2"));
        std::fs::write(driver.path("long name.json"), "").unwrap();
        driver.keys(&format!(":{command} lon\t")).shows(&["long name.json"]);
    }
}
