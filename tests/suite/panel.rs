//! The column beside the board: the turn, the clocks, its words, and hiding it.

use crossterm::event::Event;
use game_of_y::internals::Theme;
use ratatui::style::Modifier;

use crate::driver::Driver;
use crate::support::*;

fn timed(clock: &str, theme: Theme) -> Driver {
    let mut game = triangle(11, "c3");
    game.set_time_control(clock.parse().ok());
    Driver::themed(game, theme)
}

#[test]
fn the_turn_stands_on_the_colour_of_the_movers_stones() {
    let mut driver = Driver::new(triangle(11, ""));
    let ground = |driver: &Driver| driver.buffer()[driver.find(" to move")].bg;
    let stone = |driver: &Driver| {
        let (x, y) = driver.find("► ●");
        driver.buffer()[(x + 2, y)].fg
    };
    let black = ground(&driver);
    assert_eq!(black, stone(&driver));
    driver.keys("\n");
    assert!(ground(&driver) == stone(&driver) && ground(&driver) != black);
}

#[test]
fn a_pause_is_said_where_the_turn_is_said() {
    let mut driver = timed("5", Theme::Mono);
    driver.keys("p");
    assert_eq!(driver.find("Paused").1 + 1, driver.find("Player 2 to move").1);
}

#[test]
fn short_time_shows_without_colour_and_a_fallen_flag_rings_once() {
    let mut driver = timed("5", Theme::Mono);
    assert!(!driver.wait(269.0).screen().contains("HURRY"));
    driver.wait(1.0).shows(&["HURRY"]);
    assert!(driver.buffer()[driver.find("0:30")].modifier.contains(Modifier::REVERSED));
    assert_eq!(driver.wait(29.0).bells, 0);
    assert_eq!(driver.wait(1.0).wait(1.0).keys(",.").bells, 1);
    assert_eq!(Driver::new(triangle(5, "b2")).keys(":resign\ny").bells, 0);
}

#[test]
fn with_room_both_clocks_are_large_and_of_one_size() {
    let mut driver = timed("10", Theme::Ascii);
    driver.send(Event::Resize(200, 60)).wait(61.0);
    let panel =
        |line: &str| line.get(usize::from(driver.find("Triangle").0)..).unwrap_or_default().to_owned();
    insta::assert_snapshot!(driver.screen().lines().take(24).map(panel).collect::<Vec<_>>().join("\n"));
}

#[test]
fn no_text_of_the_panel_touches_the_edge_of_the_window() {
    for (columns, rows) in [(40, 14), (57, 18), (80, 24), (100, 30), (200, 60)] {
        let mut driver = timed("10+5", Theme::Mono);
        driver
            .send(Event::Resize(columns, rows))
            .keys(":players Wolfeschlegelsteinhausen,本因坊秀策本因坊秀策\n");
        let (buffer, left) = (driver.buffer(), driver.find("►").0);
        let mut edge = (left..columns).map(|x| (x, 0)).chain((0..rows - 1).map(|y| (columns - 1, y)));
        assert!(edge.all(|spot| buffer[spot].symbol() == " "), "{}", driver.screen());
    }
}

#[test]
fn the_default_board_is_whole_in_the_smallest_window() {
    for theme in Theme::ALL {
        let mut driver = Driver::themed(triangle(11, ""), theme);
        let screen = driver.send(Event::Resize(40, 14)).screen();
        // The footer has arrows of its own, and the panel points at the mover.
        let board = Vec::from_iter(screen.lines().take(13).flat_map(|line| line.chars().take(23)));
        assert!(!board.iter().any(|sign| "◄►<>".contains(*sign)), "{screen}");
        assert!(!screen.contains("more") && !screen.contains("scrolls"), "{screen}");
    }
}

#[test]
fn the_names_and_the_panel_can_be_hidden_and_that_is_remembered() {
    let mut driver = Driver::new(triangle(11, "a1"));
    let screen =
        driver.shows(&["k1", "Triangle"]).keys("#|").shows(&["Player 2 to move", "| panel"]).screen();
    assert!(!screen.contains("k1") && !screen.contains("Triangle"));
    driver.keys("\n").shows(&["a1 is occupied"]).keys(":hint\n").shows(&["Looking for a good move"]);
    let mut later = Driver::beside(&driver);
    assert!(!later.screen().contains("k1") && !later.screen().contains("Triangle"));
    later.keys(":names\n:panel\n").shows(&["k1", "Triangle"]);
}

#[test]
fn a_picture_saved_from_the_game_says_when_it_lacks_letters() {
    let mut driver = Driver::new(triangle(3, "a1"));
    assert!(!driver.keys(":save a.png\n").screen().contains("lacks"));
    driver.keys(":players 本因坊,Ben\n:save b.png\n").shows(&["font lacks some letters"]);
}
