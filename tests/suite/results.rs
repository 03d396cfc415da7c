//! The `games` and `standings` subcommands, the cache behind them, and the keys that they read.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use game_of_y::save;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::run_in;
use crate::support::{self, assert_has, read_text};

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::create_dir_all(home.path("games")).unwrap();
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("game-of-y").join(name)
    }

    /// A file that was last changed on this day after 1970.
    fn write(&self, day: u64, content: &str) {
        let path = self.path(&format!("games/{day}.json"));
        fs::write(&path, content).unwrap();
        let file = File::options().write(true).open(path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(86_400 * day)).unwrap();
    }

    /// The first player wins, on this day of November.
    fn win(&self, day: u64, players: [&str; 2]) {
        let time = format!("2026-11-{day:02}T19:42:07+01:00");
        let game = json!({"board": {"size": 5}, "players": players, "moves": "b2 resign", "started": time, "ended": time});
        self.write(day, &game.to_string());
    }

    fn run(&self, words: &str) -> String {
        let (status, out, errors) = run_in(self.0.path(), words, "");
        assert_eq!((status, &*errors), (0, ""));
        out
    }

    fn json(&self, words: &str) -> Value {
        serde_json::from_str(&self.run(words)).unwrap()
    }
}

#[test]
fn games_and_standings_print_json_and_tables() {
    let home = Home::new();
    assert_eq!(
        (home.json("games --json"), home.json("standings --json")),
        (json!([]), json!({"players": [], "pairs": []}))
    );
    (1..=3).for_each(|day| home.win(day, ["Ada", "Ben"]));
    home.win(4, ["Cy", "ben"]);
    let newest = json!({
        "file": home.path("games").join("4.json"), "started": "2026-11-04T19:42:07+01:00", "players": ["Cy", "ben"],
        "winner": "Cy", "by": "resignation", "moves": 1, "counts": true,
    });
    assert_eq!(home.json("games --json")[0], newest);
    assert_eq!(home.json("games --json --player BEN --since 2026-11-03").as_array().unwrap().len(), 2);
    let pair = json!({"players": ["Ada", "Ben"], "wins": [3, 0], "handicap": {"to": "Ben", "stones": 2}});
    assert_eq!(home.json("standings --json")["pairs"][0], pair);
    assert_eq!(home.json("standings --json --since 2026-11-04")["players"][0]["name"], "Cy");
    insta::assert_snapshot!(home.run("games") + "\n" + &home.run("standings"));
    assert_eq!(run_in(home.0.path(), "games --since 3/11/2026", "").0, 2);
}

#[test]
fn csv_has_a_mark_for_excel_and_a_name_is_never_a_formula() {
    let home = Home::new();
    home.win(1, ["=2+3", "Zoë \"Z\"; -1"]);
    let rows = "\"'=2+3\",1,1,1662,\"true\"\r\n\"Zoë \"\"Z\"\"; -1\",1,0,1338,\"true\"\r\n";
    assert_eq!(home.run("standings --csv"), format!("\u{feff}name,games,wins,rating,unsure\r\n{rows}"));
    assert_eq!(home.run("games --csv").matches("\"'=2+3\"").count(), 2);
}

#[test]
fn a_damaged_game_is_counted_in_a_remark() {
    let home = Home::new();
    home.win(1, ["Ada", "Ben"]);
    home.write(2, "{\"board\":");
    for _ in 0..2 {
        let (status, out, errors) = run_in(home.0.path(), "standings", "");
        assert_eq!((status, &*errors), (0, "game-of-y: 1 damaged game was passed over\n"));
        assert_has(&out, &["Ada leads Ben 1 to 0"]);
    }
}

#[test]
fn the_cache_spares_reading_and_notices_a_file_that_is_overwritten_in_place() {
    let home = Home::new();
    home.write(1, r#"{"board": {"size": 7}, "moves": "c3"}"#);
    home.win(2, ["Ada", "Ben"]);
    assert_has(&home.run("--plain --continue"), &["played c3"]);

    // Only an answer from the cache can have this name.
    let cache = fs::read_to_string(home.path("cache.jsonl")).unwrap();
    fs::write(home.path("cache.jsonl"), cache.replace("Ada", "Eve") + "\n[1, {\"cut").unwrap();
    assert_has(&home.run("standings"), &["Eve leads Ben"]);

    fs::write(home.path("games/2.json"), r#"{"board": {"size": 7}, "moves": "d4"}"#).unwrap();
    assert_has(&home.run("--plain --continue"), &["played d4"]);
    assert_has(&home.run("standings"), &["No game counts"]);
}

#[test]
fn an_older_folder_is_taken_over() {
    let home = Home::new();
    let old = r#"{"board": {"size": 5}, "players": ["Ada", "Ben"], "moves": "b2 resign"}"#;
    fs::write(home.path("games/20250102-120000.000001-0badcafe.json"), old).unwrap();
    fs::create_dir_all(home.path("index/unfinished")).unwrap();
    for name in ["stamp", "catalogue", "unfinished/gone.json"] {
        fs::write(home.path("index").join(name), "1").unwrap();
    }
    let game = &home.json("games --json")[0];
    let started = chrono::DateTime::parse_from_rfc3339(game["started"].as_str().unwrap()).unwrap();
    assert_eq!(
        (started.to_utc().to_string(), &game["counts"]),
        ("2025-01-02 12:00:00 UTC".to_owned(), &json!(true))
    );
    assert!(!home.path("index").exists());
}

#[test]
fn an_evening_is_played_by_lines_too() {
    let home = Home::new();
    let lines = "club Ada,Ben,Cy\nclub winner\nb2 resign\nclub next\nhint\nb2 resign\nclub end\nrename cy,Cleo\nyes\nstandings today\n";
    let (_, out, _) = run_in(home.0.path(), "--plain --size 5 --strict", lines);
    assert_has(
        &out,
        &[
            "Next: Cy against Ada. Type club next",
            "This game is strict",
            "Cy and Ada share it",
            "Cleo leads Ada 1 to 0",
        ],
    );
}

#[test]
fn the_frozen_sample_with_dates_and_marks_is_written_as_it_was() {
    let frozen = include_str!("../frozen/version-1-dated.json");
    let record = read_text(frozen);
    assert_eq!((support::json(&record), record.remarks()), (frozen.to_owned(), Vec::new()));
    let sgf = save::to_sgf(&record).unwrap();
    assert_has(&sgf, &["DT[2026-11-03]"]);
    assert_has(&support::json(&read_text(&sgf)), &[r#""started": "2026-11-03""#]);
}

#[test]
fn those_keys_in_another_shape_are_kept() {
    let odd = json!({"board": {"size": 5}, "moves": "b2", "started": "Tuesday", "ended": 7, "strict": [1], "aided": "by Cy"});
    let written: Value = serde_json::from_str(&support::json(&read_text(&odd.to_string()))).unwrap();
    assert!(["started", "ended", "strict", "aided"].iter().all(|key| written[key] == odd[key]));

    let home = Home::new();
    home.write(1, &odd.to_string());
    run_in(home.0.path(), "--plain --continue", "resign\nyes\n");
    let kept: Value = serde_json::from_slice(&fs::read(home.path("games/1.json")).unwrap()).unwrap();
    assert!(kept["ended"].is_string() && kept["earlier.ended"] == 7);
}
