//! The new-game form, clocks, rematches, going over a game, the list, and set-ups.

use game_of_y::internals::Theme;
use game_of_y::y_core::{Color, Player, Topology};

use crate::support::*;

fn timed() -> Table {
    let mut game = triangle(5, "");
    game.set_time_control(Some("1+5".parse().unwrap()));
    Table::new(game)
}

#[test]
fn the_form_starts_what_was_chosen_and_remembers_it() {
    let mut table = Table::themed(triangle(11, ""), Theme::Ascii);
    insta::assert_snapshot!("new_game", table.keys("n→↓←↓→↓↓Ada\tBen\t3+2").screen());
    table.keys("\n").shows(&["Official, 55 cells", "no pie rule", "Ada to move", "Ben", "3:00"]);
    let mut later = Table::beside(&table);
    assert_eq!(later.keys("n").click("Start").game().board().topology(), Topology::Official { size: 7 });
    later.keys("n↑↑↑↑soon\n").shows(&["A clock is minutes"]);
}

#[test]
fn every_board_on_the_form_plays_saves_and_reloads() {
    for (keys, title) in [("n→→↓↓12", "Mudcrack 9, seed 12"), ("n←", "Hex in Y, 7 by 7")] {
        let mut table = Table::new(triangle(5, ""));
        let before = table.keys(keys).keys("\n\nx:save $/a.json\n").shows(&[title]).game().position().clone();
        assert_eq!(table.keys("n\n:open $/a.json\n").game().position(), &before);
    }
}

#[test]
fn the_clock_runs_only_at_the_board() {
    let mut table = timed();
    table.wait(9.0).keys("\n").wait(10.0).shows(&["1:00", "0:50"]);
    for (open, close) in [("?", "⎋"), ("p", "p"), ("n", "⎋"), ("o", "⎋"), (":resign\n", "n"), ("s", "⎋")]
    {
        table.keys(open).wait(99.0).keys(close).shows(&["0:50"]);
    }
    table
        .keys(":")
        .wait(0.5)
        .shows(&["0:50"])
        .wait(0.5)
        .shows(&["0:49"])
        .wait(49.0)
        .shows(&["Player 1 wins on time"]);
    assert!(read_file(&files_in(&table.path("data/games"))[0]).game.outcome().is_some());
}

#[test]
fn a_series_follows_the_person() {
    let mut table = timed();
    table
        .keys(":players Ada,Ben\n\n:resign\n")
        .shows(&["Ben, do you resign?"])
        .keys("y")
        .shows(&["Ada wins by resignation"]);
    table.keys("a").shows(&["Ben to move", "1:00"]).keys("\n:resign\nya\n:resign\ny:save $/a.json\n");
    let saved: serde_json::Value =
        serde_json::from_slice(&std::fs::read(table.path("a.json")).unwrap()).unwrap();
    assert_eq!((&saved["players"][0], saved["series"].to_string()), (&"Ada".into(), "[1,1]".to_owned()));
    table.shows(&["won 2", "won 1"]);
    assert_eq!(table.kept().len(), 3);
}

#[test]
fn going_over_a_finished_game_destroys_nothing() {
    let mut table = Table::themed(triangle(5, "b2 a1 a3 c2 b3"), Theme::Ascii);
    table.keys(":resign\ny").click("2 a1").shows(&["move 2 of 5"]).keys(":c3 c1\ncWorth a try\nm");
    insta::assert_snapshot!("variation", table.screen());
    table.keys(":save $/a.json\nn\n:open $/a.json\n").shows(&["A variation", "Worth a try"]);
    assert_eq!(table.keys("u<>").moves(), "b2 a1 a3 c2 b3");
    assert_eq!(table.keys("]g").shows(&["ending back"]).keys("y").moves(), "b2 a1 c3 c1");
    assert!(!table.keys("]dy>").screen().contains('+'));
}

#[test]
fn the_list_opens_and_deletes_games() {
    let mut table = Table::new(triangle(5, "b2"));
    table.keys("n\n:players Ada,Ben\n:a1 a2\n:resign\nyo").shows(&[
        "Ada v Ben",
        "Ben won",
        "1 move so far",
        "Triangle, 5 a side",
    ]);
    assert_eq!(table.click("Player 1 v").click("Player 1 v").moves(), "b2");
    table.keys("o⌦").shows(&["for good?"]).keys("n");
    assert_eq!(table.kept().len(), 2);
    assert_eq!(table.keys("⌦y").shows(&["1 of 1"]).kept(), ["b2"]);
}

#[test]
fn a_position_can_be_set_up_and_played_from() {
    let mut table = Table::new(triangle(5, "b2"));
    table.keys("elwq").shows(&["set-up is not saved"]).keys("nhh\n\te").shows(&["Player 1 to move"]);
    let start = table.game().start();
    let stones = ["a2", "b2", "c2"].map(|name| start.stone(start.board().cell(name).unwrap()));
    assert_eq!(stones, [Color::Black, Color::Black, Color::White].map(Some));
    assert_eq!(start.color_of(Player::First), Color::Black);
    assert_eq!(table.kept(), ["", "b2"]);
}

#[test]
fn every_help_page_is_whole_at_80_by_24_and_scrolls_in_less() {
    let mut table = Table::new(triangle(5, ""));
    table.keys("?");
    for _ in 0..7 {
        assert!(!table.keys("→").screen().contains("↓ more"));
    }
    table
        .click("Learn")
        .shows(&["Short lessons"])
        .click("More keys")
        .send(crossterm::event::Event::Resize(50, 16));
    table.shows(&["↓ more"]).keys(&"j".repeat(40)).click("save to a file").shows(&["Save as:"]);
}

#[test]
fn people_keep_their_colours_through_a_set_up() {
    let mut table = Table::new(triangle(5, "b2"));
    table.keys(":players Ada,Ben\nee").shows(&["Ben to move"]);
    assert_eq!(table.game().start().color_of(Player::First), Color::White);
}

#[test]
fn a_long_comment_leaves_the_moves_in_sight_and_can_be_read_whole() {
    let mut table = Table::new(triangle(11, "a1 a2 a3"));
    table.keys(&format!("cstart {}end\n", "word ".repeat(150))).shows(&["3 a3*", "c shows more"]);
    let panel = |table: &mut Table| table.screen().lines().take(23).collect::<String>();
    assert!(panel(table.keys("c")).contains(" end"));
    table.send(crossterm::event::Event::Key(crossterm::event::KeyCode::Home.into()));
    assert!(panel(&mut table).contains("start word"));
}

#[test]
fn undo_takes_back_nothing_that_is_out_of_sight() {
    let mut table = Table::new(triangle(5, "b2 c2 b3"));
    assert_eq!(table.keys(",,u").shows(&["Undo works at the end"]).moves(), "b2 c2 b3");
    assert!(table.keys("⎋:resign\ny<u").game().outcome().is_some());
}

#[test]
fn an_empty_set_up_is_not_kept() {
    assert!(Table::new(triangle(5, "")).keys("ee").kept().is_empty());
}
