//! What a newcomer tries: typing a cell's name, asking for help, and finding a game again.

use crossterm::event::Event;
use game_of_y::internals::{GameNews, Message};

use crate::support::*;

#[test]
fn every_letter_of_the_board_begins_a_name_and_does_nothing_else() {
    for letter in 'a'..='y' {
        let mut driver = Driver::new(triangle(26, "a10 b10 c10"));
        driver.keys("u").wait(1.0);
        driver.keys(&letter.to_string()).wait(0.9);
        assert!(driver.job.is_none() && !driver.has_quit, "{letter}");
        driver.keys("2\n").wait(2.0).shows(&["Player 2 to move"]);
        let line = format!("a10 b10 {letter}2");
        assert_eq!((driver.moves(), driver.kept()), (line.clone(), vec![line]));
        assert!(
            driver.job.is_none() && !driver.has_quit && !driver.path("data/settings.json").exists(),
            "{letter}"
        );
    }
}

#[test]
fn a_swap_is_taken_back_when_x_begins_a_name() {
    assert_eq!(Driver::new(triangle(26, "c3")).keys("x2\n").moves(), "c3 x2");
}

#[test]
fn a_letter_alone_keeps_its_meaning() {
    let mut driver = Driver::new(triangle(19, "c3 d4"));
    driver.keys("e").shows(&["Set"]).keys("⎋").keys("c").wait(1.0).keys("5 stars\n");
    assert_eq!((driver.game().comment(), &*driver.moves()), ("5 stars", "c3 d4"));
    assert!(driver.keys("i").shows(&["A number now names a cell"]).job.is_none());
    assert!(driver.wait(1.0).job.is_some());
    assert!(!driver.keys("q").has_quit && driver.wait(1.0).has_quit);
}

#[test]
fn the_key_after_a_waiting_quit_places_no_stone() {
    let mut driver = Driver::new(triangle(19, ""));
    assert!(driver.keys("q\n").has_quit);
    assert_eq!(driver.moves(), "");
}

#[test]
fn the_cursor_keys_stay_instant_and_a_typed_cell_moves_the_cursor() {
    let mut driver = Driver::new(triangle(11, ""));
    driver.keys("a1").shows(&["a1 empty"]).keys("⎋l").shows(&["b1 empty"]).keys("h").shows(&["a1 empty"]);
    assert_eq!(driver.keys("a10\n").moves(), "a10");
}

#[test]
fn the_help_opens_on_the_goal_and_five_keys() {
    let mut driver = Driver::new(triangle(11, ""));
    driver.keys("?").shows(&[
        "Join all three sides",
        "move the cursor",
        "place a stone",
        "swap",
        "undo",
        "quit",
    ]);
    assert!(!driver.screen().contains("variation") && !driver.screen().contains("↓ more"));
    driver.keys("→").shows(&["Playing", "Advice", "Games and files", "switch variation", "next theme"]);
}

#[test]
fn the_panel_says_who_won_and_how() {
    let mut driver = Driver::new(triangle(2, "a1 a2 b1"));
    driver.keys("↑").shows(&["Player 1 wins", "Black joined all three sides in 3 moves"]);
    assert!(!driver.screen().contains("chain of"));
}

#[test]
fn a_large_window_shows_the_best_chains() {
    let mut driver = Driver::new(triangle(11, "a1 d4 a2 d5 c3"));
    driver.send(Event::Resize(160, 50)).shows(&["Best chains", "2 at left bottom", "2 at no side yet"]);
}

#[test]
fn the_prompt_takes_a_resignation_in_a_list_and_a_pasted_game() {
    let mut driver = Driver::new(triangle(7, ""));
    driver.keys(":c3 d4 b2 resign\n").shows(&["Player 1 wins by resignation"]);
    driver.keys(":").send(Event::Paste("(;RU[Y]SZ[5]PB[Ada]DT[2024]\n;B[b4];W[c5])\n".into())).keys("\n");
    driver.shows(&["Ada to move", "DT"]);
    assert_eq!(driver.kept(), ["b2 c1", "c3 d4 b2"]);
    driver.keys(":(;B[\n").shows(&["That game cannot be read"]);
}

#[test]
fn typing_in_the_list_filters_by_name_board_and_date() {
    let mut driver = Driver::new(triangle(7, "c3"));
    driver.keys(":players Ada,Ben\nn→\n:players Cy,Di\n:a1\no").shows(&["1 of 2"]);
    driver.keys("ada").shows(&["1 of 1 that match", "Ada v Ben"]);
    driver.keys("⌫⌫⌫official").shows(&["1 of 1 that match", "Cy v Di"]);
    driver.keys(" ben").shows(&["No game has that name"]);
    let today = chrono::Local::now().format("%Y-").to_string();
    assert_eq!(driver.keys(&format!("⎋o{today} BEN\n")).moves(), "c3");
}

#[test]
fn a_comment_is_limited_in_characters_and_says_when_it_is_cut() {
    let mut driver = Driver::new(triangle(7, "c3"));
    driver.keys("c").send(Event::Paste("é".repeat(99_999))).keys("é");
    assert!(!driver.screen().contains("left out"));
    driver.keys("é").shows(&["The rest was left out"]).keys("\n");
    assert_eq!(driver.game().comment(), "é".repeat(100_000));
}

#[test]
fn a_half_typed_comment_is_kept_when_the_process_ends() {
    let mut driver = Driver::new(triangle(7, "c3"));
    driver.keys("chalf a thou").tell(Message::Game(GameNews::Ending));
    assert_eq!(read_file(&files_in(&driver.path("data/games"))[0]).game.comment(), "half a thou");
}

#[test]
fn looking_back_shows_the_clocks_as_they_were() {
    let mut driver = Driver::new(read_file(&case("reported/clock-in-history.json")).game);
    assert_eq!(driver.shows(&["0:40", "0:50"]).keys(",,").screen().matches("1:00").count(), 2);
}

#[test]
fn deleting_keeps_the_moves_before_the_one_in_view() {
    let mut driver = Driver::new(read_file(&case("reported/delete-from-here.json")).game);
    driver.keys("dy").shows(&["b3", "b4", "A variation"]);
    assert_eq!((driver.game().position().moves().len(), driver.game().clone().step_forward()), (3, false));
}
