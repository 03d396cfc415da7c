//! The puzzles: what there is, how one is chosen, and what can be done with it.

use std::collections::HashSet;

use game_of_y::engine::{Budget, Engine, Goal};
use game_of_y::internals::coach::Motif;
use game_of_y::internals::{Message, Section};
use game_of_y::y_core::Position;
use serde_json::Value;

use crate::course::{entering, solve_by_hints, stored};
use crate::driver::Driver;
use crate::program::{run, run_json};
use crate::support::*;

#[path = "../../examples/make_puzzles/fingerprint.rs"]
mod fingerprint;

const RELEASED: &str = include_str!("../frozen/puzzle-ids.txt");

fn puzzles() -> Vec<(Position, Value)> {
    let all = run_json("puzzles --json").as_array().unwrap().clone();
    all.into_iter()
        .map(|puzzle| (read_text(&puzzle["game"].to_string()).game.final_position(), puzzle))
        .collect()
}

#[test]
fn there_are_enough_puzzles_and_none_is_the_mirror_image_of_another() {
    let all = puzzles();
    let on = |topology: &str, size: u64| {
        let board = serde_json::json!({"topology": topology, "size": size});
        all.iter().filter(|(_, it)| it["game"]["board"] == board).count()
    };
    assert!(all.len() >= 1200 && on("triangle", 11) >= 250 && on("official", 9) >= 250);
    assert!(all.iter().filter(|(_, it)| it["rating"].as_u64() >= Some(1600)).count() >= 150);
    assert_eq!(
        HashSet::<u64>::from_iter(all.iter().map(|(position, _)| fingerprint::of(position))).len(),
        all.len()
    );
    assert_eq!(HashSet::<&Value>::from_iter(all.iter().map(|(_, puzzle)| &puzzle["id"])).len(), all.len());
    let of = |moves| fingerprint::of(triangle(5, moves).position());
    assert!(of("a1 b1") == of("e1 d1") && of("a1 b1") != of("a1 c1"));
    for (mut position, puzzle) in all {
        for name in puzzle["solution"].as_array().unwrap() {
            position.play(position.board().parse_move(name.as_str().unwrap()).unwrap()).unwrap();
        }
        assert!(puzzle["rating"].as_u64() >= Some(500) && puzzle["themes"][0].is_string());
    }
}

#[test]
fn a_sample_of_the_puzzles_has_exactly_one_winning_move_each() {
    for (position, puzzle) in puzzles().into_iter().step_by(12) {
        let winning = Engine::new(1).solve(&position, Goal::EveryWin, &Budget::unlimited()).winning;
        assert_eq!(
            Vec::from_iter(winning.iter().map(|&mv| position.board().move_name(mv))),
            [puzzle["solution"][0].as_str().unwrap()]
        );
    }
}

#[test]
fn a_hinted_puzzle_counts_as_missed_once() {
    let mut driver = entering(Section::PUZZLES);
    solve_by_hints(driver.shows(&["You, rated 900"]));
    driver.shows(&["This one will come back"]);
    assert_eq!(stored(&driver).matches("\"solved\": false").count(), 1);
}

#[test]
fn released_puzzles_keep_their_ids_and_each_new_one_has_an_idea_to_name() {
    let (old, new): (Vec<_>, Vec<_>) =
        puzzles().into_iter().partition(|(_, it)| RELEASED.contains(it["id"].as_str().unwrap()));
    assert_eq!(old.len(), RELEASED.lines().count());
    for (position, puzzle) in new {
        let parse = |name: &Value| position.board().parse_move(name.as_str().unwrap()).unwrap();
        let solution = Vec::from_iter(puzzle["solution"].as_array().unwrap().iter().map(parse));
        let found = Motif::found_in(&position, &solution);
        let has = |theme: &Value| found.iter().any(|(motif, _)| theme == motif.name());
        assert!(
            puzzle["themes"].as_array().unwrap().iter().all(has) && position.moves().len() > 8,
            "{puzzle}"
        );
    }
}

#[test]
fn a_theme_and_a_rating_filter_the_list() {
    for motif in Motif::ALL.into_iter().filter(|&motif| motif != Motif::Reading) {
        let listed = run_json(&format!("puzzles --json --theme-of {}", motif.name().replace(' ', "-")));
        let has_it = |puzzle: &Value| puzzle["themes"].as_array().unwrap().contains(&motif.name().into());
        assert!(listed.as_array().is_some_and(|all| all.len() >= 60 && all.iter().all(has_it)), "{motif:?}");
    }
    let around = run_json("puzzles --json --theme-of Ladders --rating 1200");
    let is_near = |puzzle: &Value| (1100..=1300).contains(&puzzle["rating"].as_u64().unwrap());
    assert!(around.as_array().is_some_and(|all| !all.is_empty() && all.iter().all(is_near)));
    assert_has(&run("puzzles --theme-of snakes").2, &["the themes are ladder, intrusion"]);
}

#[test]
fn a_theme_is_chosen_on_the_screen_and_its_idea_is_named() {
    let mut driver = entering(Section::PUZZLES);
    driver.keys("t").click("Intrusion").shows(&["The theme is intrusion"]);
    solve_by_hints(&mut driver);
    driver.shows(&["The idea: intrusion", "stepped into your"]).keys("\n").shows(&["The theme is intrusion"]);
    driver.keys("⎋").shows(&["New to Y?"]);
}

#[test]
fn an_unanswered_puzzle_waits_for_the_next_visit() {
    let mut driver = entering(Section::PUZZLES);
    let first = driver.screen();
    let second = driver.keys(".").screen();
    let mut later = Driver::beside(&driver);
    assert!(later.tell(Message::Enter(Section::PUZZLES)).screen() == second && second != first);
}

#[test]
fn a_solved_puzzle_can_be_tried_again_for_nothing_and_opened_as_a_game() {
    let mut driver = Driver::new(triangle(5, "a1 b1"));
    driver.keys(":puzzles\n");
    solve_by_hints(&mut driver);
    solve_by_hints(driver.keys("r").shows(&["to move and win"]));
    assert_eq!(stored(&driver).matches("\"puzzle\"").count(), 1);
    driver.keys("s").shows(&["Looking back"]);
    assert!(driver.kept().len() == 2 && driver.kept().contains(&"a1 b1".to_owned()));
}
