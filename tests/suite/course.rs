//! The lessons and the glossary, on the screen and by lines.

use std::fs;

use game_of_y::internals::course::{Objective, lessons};
use game_of_y::internals::{Message, Section};
use tempfile::TempDir;

use crate::driver::Driver;
use crate::program::run_in;
use crate::support::*;

#[path = "../../examples/check_course/proofs.rs"]
mod proofs;

pub fn entering(section: Section) -> Driver {
    let mut driver = Driver::new(triangle(11, ""));
    driver.tell(Message::Enter(section));
    driver
}

/// The file of progress.
pub fn stored(driver: &Driver) -> String {
    fs::read_to_string(driver.path("data/progress.json")).unwrap_or_default()
}

/// Plays the hinted move until the exercise is solved.
pub fn solve_by_hints(driver: &mut Driver) {
    for _ in 0..20 {
        if driver.screen().contains("Solved!") {
            return;
        }
        let screen = driver.keys("\t\t").think().screen();
        let hinted: String =
            screen.split("Hint: ").nth(1).unwrap().chars().take_while(char::is_ascii_alphanumeric).collect();
        driver.keys(&if hinted == "swap" { "x".to_owned() } else { hinted + "\n" }).think();
    }
    panic!("the hints did not solve:\n{}", driver.screen());
}

/// At one of a lesson's tasks. Both are counted from 1.
fn at_task(lesson: usize, task: usize) -> Driver {
    let pages = (0..).zip(&lessons()[lesson - 1].pages);
    let (page, _) = pages.filter(|(_, page)| page.task.is_some()).nth(task - 1).unwrap();
    let mut driver = entering(Section::Lesson(lesson - 1));
    driver.keys(&".".repeat(page));
    driver
}

#[test]
fn the_whole_course_can_be_played_and_each_page_is_whole_at_80_by_24() {
    let mut driver = entering(Section::Course);
    driver.shows(&["0 of 30 done"]).keys("\n");
    for lesson in lessons() {
        for page in &lesson.pages {
            // Words that are too long for the panel cover its title.
            assert!(!driver.shows(&[lesson.title, &page.text]).screen().contains("▼ more"));
            if page.task.is_some() {
                solve_by_hints(&mut driver);
            }
            driver.shows(&[lesson.title]).keys("\n");
        }
    }
    driver.shows(&["30 of 30 done"]);
    assert!(driver.kept().is_empty());
}

/// `examples/check_course` checks the rest, which takes minutes.
#[test]
fn the_solver_confirms_every_task_that_is_not_judged_and_every_claim_of_the_first_part() {
    let budget = proofs::budget();
    for lesson in lessons() {
        for page in &lesson.pages {
            let task = page.task.iter().filter(|task| task.objective != Objective::JudgedMove);
            let claims = page.claims.iter().filter(|_| lesson.part == lessons()[0].part);
            let of_task = task.map(|task| proofs::check_task(&page.position, task, &budget));
            for result in
                of_task.chain(claims.map(|claim| proofs::check_claim(&page.position, claim, &budget)))
            {
                assert_eq!(result, Ok(()), "{}: {}", lesson.id, page.text);
            }
        }
    }
}

#[test]
fn a_demonstration_is_stepped_through_and_takes_no_moves() {
    let mut driver = entering(Section::Lesson(0));
    driver.shows(&["Lesson 1: 1 of 7"]).keys("b3\n").shows(&["only shows something", "1 of 7"]);
    driver.keys("\n→ ").shows(&["4 of 7"]).keys("←,").shows(&["2 of 7"]);
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back() {
    let mut driver = at_task(1, 1);
    driver.keys("a5\n").think().shows(&["a5 loses: White plays c1", "take it back"]);
    driver.keys("\n").shows(&["a5"]).keys("\t").shows(&["one of the marked cells"]);
    driver.keys("c1\n").think().shows(&["Solved!", "Black has joined all three sides"]);
}

#[test]
fn a_wrong_move_is_explained_from_the_learners_side() {
    let mut driver = at_task(10, 1);
    driver.keys("b4\n").think().shows(&["b4 loses: White plays"]);
    assert!(!driver.screen().contains("Black"), "{}", driver.screen());
}

#[test]
fn a_task_accepts_only_what_its_words_ask_for() {
    at_task(5, 1)
        .keys("a1\n")
        .shows(&["a1 is not it", "A corner is hopeless"])
        .keys("c1\n")
        .shows(&["Solved!"]);
    at_task(1, 3).keys("d1\n").shows(&["d1 wins too, but it is not what this task asks for"]);
}

#[test]
fn a_task_that_the_engine_judges_says_so() {
    let mut driver = at_task(17, 1);
    driver.shows(&["it is not proven"]).keys("a9\n").think().shows(&["a9 is much worse, by the engine"]);
}

#[test]
fn a_wrong_move_in_an_early_lesson_is_not_told_in_later_terms() {
    for cell in ["a1", "a2", "b2", "b5", "d1", "d2", "f1", "g1"] {
        let screen = at_task(6, 3).keys(&format!("{cell}\n")).think().shows(&["loses"]).screen();
        assert!(
            !["bridge", "link", "ziggurat", "template"].iter().any(|term| screen.contains(term)),
            "{screen}"
        );
    }
}

#[test]
fn a_lesson_with_a_skipped_task_is_not_done_and_every_lesson_leads_to_its_puzzles() {
    let mut driver = at_task(8, 3);
    solve_by_hints(&mut driver);
    driver.shows(&["You skipped 2 tasks"]).keys("p").shows(&["The theme is intrusion"]);
    assert!(!stored(&driver).contains("lesson"));
}

#[test]
fn the_glossary_opens_at_what_the_coach_has_just_said_and_leads_to_its_lesson() {
    let mut driver = Driver::new(triangle(7, "a7 c3"));
    driver.keys("y").think().keys("/").shows(&["Just said", "► Forced win"]);
    driver.keys("↓").shows(&["► Ziggurat", "by eight cells"]);
    driver.keys("l").shows(&["► Ladder"]).keys("\n").shows(&["Lesson 11"]).keys("⎋⎋");
    driver
        .keys(":glossary dead cell\n")
        .shows(&["no Y can need"])
        .keys("⎋:glossary banana\n")
        .shows(&["does not have"]);
}

/// What is said to a script whose lines are parted by `;`.
fn by_lines(home: &TempDir, arguments: &str, script: &str) -> String {
    let (status, out, errors) = run_in(home.path(), arguments, &script.replace(';', "\n"));
    assert_eq!((status, &*errors), (0, ""), "{out}");
    out
}

#[test]
fn a_lesson_is_done_by_lines() {
    let home = TempDir::new().unwrap();
    let out = by_lines(
        &home,
        "learn --plain",
        "99;help;2;;;;;b4;hint;a1;;glossary;near a5;a5;;e1;glossary zig;game",
    );
    insta::assert_snapshot!(out);
    assert_has(&by_lines(&home, "progress --plain", ""), &["Lessons: 1 of 30 done."]);
}

#[test]
fn puzzles_are_played_by_lines_beside_a_game() {
    let out = by_lines(&TempDir::new().unwrap(), "--plain", "c3;puzzles ladder;hint;study;skip;game;last");
    let told = [
        "The theme is ladder",
        "Black has",
        "Marked: ",
        "Only a solved puzzle",
        "back at the game",
        "played c3",
    ];
    assert_has(&out, &told);
    assert_eq!(out.matches("to move and win").count(), 3);
}
