//! The data folder and other files, when they are not as they should be.

use std::fs;

use crate::driver::Driver;
use crate::support::*;

#[test]
#[cfg(unix)]
fn the_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let driver = Driver::new(triangle(5, "b2"));
    for folder in ["data", "data/games"] {
        assert_eq!(fs::metadata(driver.path(folder)).unwrap().permissions().mode() & 0o777, 0o700);
    }
}

#[test]
#[cfg(unix)]
fn a_lock_that_cannot_be_opened_changes_nothing() {
    for maker in ["mkdir", "mkfifo"] {
        let mut driver = Driver::new(triangle(5, ""));
        fs::create_dir(driver.path("data")).unwrap();
        if std::process::Command::new(maker).arg(driver.path("data/.lock")).status().is_ok() {
            assert_eq!(driver.keys(":b2\n:c2\n:a1\n").kept(), ["b2 c2 a1"]);
        }
    }
}

#[test]
fn a_draft_left_by_a_kill_is_cleared_and_one_in_use_is_not() {
    let mut driver = Driver::new(triangle(5, "b2"));
    let [left, in_use, other] =
        [".game-of-y-abc123", ".game-of-y-def456", ".game-of-y-notes.txt"].map(|name| {
            fs::write(driver.path(name), "{").unwrap();
            driver.path(name)
        });
    let writer = fs::File::open(&in_use).unwrap();
    writer.lock().unwrap();
    driver.keys(":save game.json\n");
    assert_eq!([left.exists(), in_use.exists(), other.exists()], [false, true, true]);
}

#[test]
#[cfg(unix)]
fn a_dangling_link_is_followed_and_a_circle_is_refused() {
    use std::os::unix::fs::symlink;

    let mut driver = Driver::new(triangle(5, "b2"));
    symlink("real.json", driver.path("link.json")).unwrap();
    driver.keys(":save link.json\n");
    assert!(driver.path("link.json").is_symlink());
    assert_eq!(main_line(&read_file(&driver.path("real.json")).game), "b2");

    symlink("circle.json", driver.path("circle.json")).unwrap();
    driver.keys(":save circle.json\n").shows(&["lead in a circle"]);
}

#[test]
fn damaged_settings_are_passed_over_aloud_and_set_aside() {
    for damage in ["{\"theme\": ", "{\"theme\": \"neon\"}", "[]1"] {
        let driver = Driver::new(triangle(5, ""));
        fs::create_dir(driver.path("data")).unwrap();
        fs::write(driver.path("data/settings.json"), damage).unwrap();
        Driver::beside(&driver).shows(&["Your settings were passed over", "settings.json"]).keys("tt");
        assert_eq!(fs::read_to_string(driver.path("data/settings.json.damaged")).unwrap(), damage);
        assert_has(&fs::read_to_string(driver.path("data/settings.json")).unwrap(), &["mono"]);
    }
}

#[test]
fn two_copies_do_not_undo_each_others_settings() {
    let mut driver = Driver::new(triangle(5, ""));
    let mut other = Driver::beside(&driver);
    driver.keys(":players Ada,Ben\n");
    other.keys("t");
    assert_has(&fs::read_to_string(driver.path("data/settings.json")).unwrap(), &["Ada", "lines"]);
}

#[test]
fn the_frozen_sample_of_settings_opens_whole() {
    let driver = Driver::new(triangle(5, ""));
    let frozen = include_str!("../frozen/settings-1.json");
    fs::create_dir(driver.path("data")).unwrap();
    fs::write(driver.path("data/settings.json"), frozen).unwrap();
    Driver::beside(&driver).keys("n\n").shows(&["Official, 55 cells", "Ada to move", "Ben", "5:00"]);
    assert_eq!(fs::read_to_string(driver.path("data/settings.json")).unwrap(), frozen);
}

#[test]
fn nothing_is_written_while_another_copy_has_the_lock_and_nothing_is_lost() {
    let mut driver = Driver::new(triangle(5, "b2"));
    let lock = fs::File::options().write(true).open(driver.path("data/.lock")).unwrap();
    lock.lock().unwrap();
    driver.keys(":c2\n").shows(&["Not kept", "another copy"]).keys("t:a1\n").wait(1.0);
    assert_eq!(driver.kept(), ["b2"]);
    assert!(!driver.path("data/settings.json").exists());

    drop(lock);
    assert!(!driver.wait(1.0).screen().contains("Not kept"));
    assert_eq!(driver.kept(), ["b2 c2 a1"]);
    assert_has(&fs::read_to_string(driver.path("data/settings.json")).unwrap(), &["lines"]);
}

/// A copy of the program that starts with this file in its data folder, and the one that owns the folder.
fn started_with(name: &str, content: &str) -> (Driver, Driver) {
    let owner = Driver::new(triangle(5, ""));
    fs::create_dir(owner.path("data")).unwrap();
    fs::write(owner.path("data").join(name), content).unwrap();
    (Driver::beside(&owner), owner)
}

#[test]
fn unknown_keys_in_the_settings_are_mentioned_and_kept() {
    let (mut driver, owner) = started_with("settings.json", r#"{"volume": [3], "theme": "tiles"}"#);
    driver.shows(&["volume"]).keys("t");
    assert_has(&fs::read_to_string(owner.path("data/settings.json")).unwrap(), &["volume", "lines"]);
}

fn progress_of(players: &str) -> String {
    format!(r#"{{"format": "game-of-y progress", "version": 1, "club": "north", "players": {{{players}}}}}"#)
}

/// Resigning to the computer is an event in a player's progress.
const LOSE_AS_ADA: &str = ":players Ada,Ben\n:computer second 1\n:c3\n:resign Ada\ny";

#[test]
fn progress_waits_for_the_lock_and_keeps_unknown_keys() {
    let before = progress_of(r#""Ada": [{"event": "lesson", "id": "goal", "stars": 3}]"#);
    let (mut driver, owner) = started_with("progress.json", &before);
    let lock = fs::File::create(owner.path("data/.lock")).unwrap();
    lock.lock().unwrap();
    driver.keys(LOSE_AS_ADA).wait(1.0);
    assert_eq!(fs::read_to_string(owner.path("data/progress.json")).unwrap(), before);

    drop(lock);
    driver.wait(1.0);
    assert_has(&fs::read_to_string(owner.path("data/progress.json")).unwrap(), &["north", "stars", "tenths"]);
}

#[test]
fn progress_that_names_a_player_twice_is_refused_and_left_alone() {
    let before = progress_of(r#""Ada": [{"event": "lesson", "id": "goal"}], "Ada": []"#);
    let (mut driver, owner) = started_with("progress.json", &before);
    driver.keys(LOSE_AS_ADA).shows(&["progress.json", "twice"]);
    assert_eq!(fs::read_to_string(owner.path("data/progress.json")).unwrap(), before);
}
