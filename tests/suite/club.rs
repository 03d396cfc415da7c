//! Results between people at the table: marks, standings, fair pairs, names and the club evening.

use std::fs;

use crossterm::event::Event;
use game_of_y::y_core::{Player, Rules};
use serde_json::Value;

use crate::driver::Driver;
use crate::support::*;

fn seated(driver: &Driver) -> [&str; 2] {
    Player::BOTH.map(|player| driver.record().name(player))
}

fn saved(driver: &Driver) -> Value {
    serde_json::from_str(&json(driver.record())).unwrap()
}

fn ada_and_ben() -> Driver {
    let mut driver = Driver::new(triangle(5, ""));
    driver.keys(":players Ada,Ben\n");
    driver
}

/// A new game, which the first of the two wins.
fn beats<'a>(driver: &'a mut Driver, winner: &str, loser: &str) -> &'a mut Driver {
    driver.keys(&format!(":new\n\n:players {winner},{loser}\n:b2\n:resign\ny"))
}

#[test]
fn a_game_is_dated_by_its_first_move_and_its_end_and_a_comment_changes_neither() {
    let mut driver = ada_and_ben();
    assert!(saved(&driver)["started"].is_null());
    assert!(saved(driver.keys(":b2\n"))["started"].is_string() && saved(&driver)["ended"].is_null());
    assert!(saved(driver.keys(":resign\ny"))["ended"].is_string());

    let old = r#"{"board": {"size": 5}, "players": ["Cy", "Di"], "moves": "a1 resign"}"#;
    fs::write(driver.path("data/games/20200315-120000.000001-0badcafe.json"), old).unwrap();
    driver.keys("ocy won\n:comment Close.\no").shows(&["2020-03-1", "Cy won"]);
    assert!(driver.find("Ada v Ben").1 < driver.find("Cy v Di").1);
    assert!(
        saved(&driver)["started"].as_str().unwrap().starts_with("2020-03-1")
            && saved(&driver)["ended"].is_null()
    );
}

#[test]
fn the_first_key_for_advice_asks_and_a_word_does_not() {
    let mut driver = ada_and_ben();
    driver.keys(":b2\ni").shows(&["This game will not count."]).keys("n");
    assert!(saved(&driver)["aided"].is_null() && driver.job.is_none());
    assert_eq!(saved(driver.keys("wy⎋").shows(&["aided: not counted"]))["aided"], true);
    assert!(!driver.keys("i").screen().contains("will not count"));
    driver.keys(":resign\ny:standings\n").shows(&["No game counts yet"]);

    assert_eq!(saved(ada_and_ben().keys(":hint\n"))["aided"], true);
    assert!(saved(ada_and_ben().keys(":b2 resign\n,i"))["aided"].is_null());
    let mut nameless = Driver::new(triangle(5, "b2"));
    assert!(!nameless.keys("i").screen().contains("aided") && nameless.job.is_some());
}

#[test]
fn a_move_by_the_computer_for_a_person_is_aid() {
    assert!(saved(ada_and_ben().keys(":b2\nzyz"))["aided"].is_null());
    assert_eq!(saved(ada_and_ben().keys(":b2\nzy").think().keys("z"))["aided"], true);
    let mut opponent = ada_and_ben();
    assert!(saved(opponent.keys(":computer first 1\n").think())["aided"].is_null());
    assert_eq!(saved(opponent.keys(":computer off\n"))["aided"], true);
}

#[test]
fn a_strict_game_allows_nothing_but_moves_until_it_ends() {
    let mut driver = ada_and_ben();
    driver.keys("n↑↑↑↑→").shows(&["Until a strict game"]).keys("\n:b2 c2\n");
    let before = json(driver.record());
    for keys in
        ["i", "w", "y", "u", "z", ":hint\n", ":setup\n", ":computer first\n", ":players Ben,Ada\n", ",:a1\n"]
    {
        assert_eq!(json(driver.keys(keys).shows(&["This game is strict."]).keys("⎋").record()), before);
    }
    assert!(driver.keys(":resign\nyv").job.is_some());
    assert_eq!(saved(driver.keys(":rematch\n"))["strict"], true);
}

#[test]
fn opening_commenting_and_saving_never_add_or_change_a_result() {
    let mut driver = ada_and_ben();
    driver.keys(":b2 resign\n").shows(&["Ada leads Ben 1 to 0."]).keys(":save a.json\n");
    let kept = files_in(&driver.path("data/games")).remove(0);
    let mut other = Driver::beside(&driver);
    other.keys("o\n");
    driver.keys(":comment Mine.\n");
    other.keys(":comment Theirs.\n");
    driver.keys(":open a.json\n:comment A copy.\n:save\n");
    assert_eq!(saved(&driver)["studied"], true);
    driver.keys(&format!(":open {}\n:comment In place.\n", kept.display()));
    driver.keys(":standings\n").shows(&["Ada leads Ben 1 to 0"]);
    assert_eq!(driver.kept().len(), 3);
}

#[test]
fn a_game_gives_one_result_however_often_it_is_copied_or_finished() {
    let mut driver = ada_and_ben();
    driver.keys(":b2\n:save half.json\n:resign\ny:save data/games/again.json\n");
    driver.keys(":open half.json\n:resign Ada\ny:standings\n").shows(&["Ada leads Ben 1 to 0"]).keys("⎋");
    driver.keys(":new\n\n:b2\n:save clean.json\n:hint\n:open clean.json\n:resign\ny");
    driver.keys(":standings\n").shows(&["Ada leads Ben 1 to 0"]);
}

#[test]
fn other_names_on_a_game_that_has_counted_need_a_yes() {
    let mut driver = ada_and_ben();
    assert_eq!(
        seated(driver.keys(":b2 resign\n:players Ben,Ada\n").shows(&["whose result"]).keys("n")),
        ["Ada", "Ben"]
    );
    assert_eq!(seated(driver.keys(":players Cy,Ben\ny")), ["Cy", "Ben"]);
}

#[test]
fn after_quitting_an_evening_keeps_its_board_and_goes_on_with_an_unfinished_game() {
    let mut first = Driver::new(triangle(5, ""));
    assert!(!first.keys(":club Ada,Ben,Cleo\n:join Dev\n").screen().contains("Next"));
    first.keys(":b2\n:club next\n").shows(&["still being played"]);
    let mut second = Driver::beside(&first);
    assert_eq!(second.keys("n").moves(), "b2");
    second.keys(":resign\ny");
    let mut third = Driver::beside(&first);
    third.keys("n").shows(&["Triangle, 5 a side", "Cleo to move"]);
    assert_eq!(seated(third.keys("n↓→\n").shows(&["Triangle, 6 a side"])), ["Cleo", "Dev"]);
    assert_eq!(seated(third.keys(":b2 resign\nn:new\n\n").shows(&["Triangle, 6 a side"])), ["Cleo", "Ada"]);
}

#[test]
fn a_result_that_is_taken_back_or_deleted_goes() {
    let mut driver = ada_and_ben();
    beats(beats(beats(&mut driver, "Ada", "Ben"), "Ada", "Ben"), "Ben", "Ada");
    driver.keys("u").shows(&["This game will not count"]).keys("y:resign\ny");
    driver.keys(":standings\n").shows(&["Ada leads Ben 2 to 0"]);
    driver
        .keys("\n")
        .shows(&["Ada and Ben", "1 of 3", "(studied)"])
        .keys("↓⌦y⎋")
        .shows(&["Ada leads Ben 1 to 0"]);
}

#[test]
fn the_list_finds_what_its_rows_show() {
    let mut driver = ada_and_ben();
    beats(beats(&mut driver, "Ada", "Ben"), "Ben", "Ada").keys(":new\n\n:a1 a2\n");
    for (typed, found) in
        [("Ada won", "Ada v Ben"), ("ada ben won", "Ben won"), ("2 moves so far", "Ben v Ada")]
    {
        driver.keys(&format!("o{typed}")).shows(&["1 of 1 that match", found]).keys("⎋");
    }
}

#[test]
fn the_form_and_a_rematch_offer_what_a_pairs_own_results_call_for() {
    let mut driver = ada_and_ben();
    beats(beats(&mut driver, "Ada", "Ben"), "Cy", "Di");
    beats(beats(&mut driver, "Ada", "Ben"), "Cy", "Ada");
    beats(&mut driver, "Ada", "Ben")
        .keys(":rematch\n")
        .shows(&["Ada leads 3 to 0", "Give Ben a handicap"])
        .keys("n");
    driver
        .keys("n↓↓↓↓a")
        .shows(&["tab complete"])
        .keys("\t↓b\t")
        .shows(&["Ada leads Ben 3 to 0", "2 stones to Ben"]);
    driver.keys("↓\n\n");
    assert_eq!((seated(&driver), driver.game().start().rules()), (["Ben", "Ada"], Rules::Handicap(2)));
}

#[test]
fn names_complete_on_the_command_line() {
    let mut driver = ada_and_ben();
    beats(beats(&mut driver, "Ada", "Adam"), "Ben", "Cleo");
    driver.keys(":new\n\n:players c\t,a\t").shows(&[":players Cleo,Ada", "Ada, Adam"]);
    assert_eq!(seated(driver.keys("m\n")), ["Cleo", "Adam"]);
}

#[test]
fn renaming_asks_and_mends_games_progress_and_the_game_in_play() {
    let mut driver = ada_and_ben();
    beats(beats(&mut driver, "Ada", "Ben"), "adda", "Ben");
    driver.keys(":new\n\n:computer second 1\n:b2\n:resign adda\ny:new\n\n:players Adda,Ben\n:c2\n");
    driver
        .keys(":rename Ada,Ben\n")
        .shows(&["they are two people"])
        .keys(":rename Zed,Ada\n")
        .shows(&["Nobody called"]);
    assert_eq!(
        seated(driver.keys(":rename Adda,Ada\n").shows(&["changes 3 games"]).keys("n")),
        ["Adda", "Ben"]
    );
    assert_eq!(seated(driver.keys(":rename Adda,Ada\ny:a1\n")), ["Ada", "Ben"]);
    assert_eq!(driver.kept().len(), 4);
    for file in files_in(&driver.path("data/games"))
        .into_iter()
        .chain(["progress", "settings"].map(|it| driver.path(&format!("data/{it}.json"))))
    {
        let text = fs::read_to_string(file).unwrap();
        assert!(text.contains("Ada") && !text.contains("dda"), "{text}");
    }
    driver.keys(":standings\n").shows(&["Ada leads Ben 2 to 0"]);
}

#[test]
fn an_evening_seats_every_pair_survives_quitting_and_ends_with_a_table() {
    let mut first = Driver::new(triangle(5, ""));
    assert_eq!(seated(first.keys(":club Ada,Ben,Cleo\n").shows(&["3 games to go"])), ["Ada", "Ben"]);
    first.keys(":b2 resign\n").shows(&["Next: Cleo against Ada. Press n"]);

    let mut driver = Driver::beside(&first);
    assert_eq!(seated(driver.shows(&["Next: Cleo against Ada."]).keys("n")), ["Cleo", "Ada"]);
    driver
        .keys(":b2 c2 resign\n:join Dev\n")
        .shows(&["4 games to go"])
        .keys(":leave cleo\n")
        .shows(&["2 games to go"]);
    driver
        .keys("n:b2 resign\nn:b2 resign\n")
        .shows(&["No game is left"])
        .keys("n")
        .shows(&["The evening is over. Ada takes it"]);
    insta::assert_snapshot!(driver.screen());
    assert!(!first.path("data/club.json").exists());
    driver.keys("⎋n").shows(&["New game"]);
}

#[test]
fn the_frozen_sample_of_an_evening_goes_on_and_a_damaged_one_is_set_aside() {
    let owner = Driver::new(triangle(5, "b2"));
    fs::write(owner.path("data/club.json"), include_str!("../frozen/club-1.json")).unwrap();
    Driver::beside(&owner).keys(":club\n").shows(&["The winner stays on. Next: Ada against Zoë."]);
    fs::write(owner.path("data/club.json"), "{\"version\": 1,").unwrap();
    Driver::beside(&owner).shows(&["club.json"]).keys(":club Ada,Ben\n");
    assert!(owner.path("data/club.json.damaged").exists());
}

#[test]
fn the_standings_scroll_in_the_smallest_window_and_progress_has_them_too() {
    let mut driver = ada_and_ben();
    (1..15).for_each(|number| _ = beats(&mut driver, "Ada", &format!("Guest {number}")));
    driver
        .keys("n↑→→→\n")
        .shows(&["People", "won 14 of 14 games", "1–0 against Guest"])
        .keys("⎋⎋:standings\n");
    driver
        .send(Event::Resize(40, 14))
        .keys(&"↓".repeat(20))
        .shows(&["to 15 of 15"])
        .keys(&"→".repeat(20))
        .shows(&["◄"]);
}
