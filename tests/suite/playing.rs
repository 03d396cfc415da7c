//! The playing screen, by keys and mouse.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use game_of_y::internals::{Display, Message, Theme};
use game_of_y::y_core::Board;
use ratatui::layout::Rect;
use ratatui::style::Color as Ink;

use crate::driver::Driver;
use crate::support::*;

#[test]
fn a_game_from_the_first_stone_to_the_win() {
    let mut driver = Driver::themed(triangle(5, ""), Theme::Ascii);
    insta::assert_snapshot!("offered_swap", driver.keys("\n").screen());
    insta::assert_snapshot!("swapped", driver.keys("x").screen());
    insta::assert_snapshot!("won", driver.keys("l :a2 b3 c1 a4 d1 c3 e1\n").screen());
    driver
        .shows(&["Player 2 wins"])
        .keys("uy")
        .shows(&["Player 2 to move"])
        .keys("r")
        .shows(&["Player 2 wins"]);
}

#[test]
fn the_default_screens() {
    insta::assert_snapshot!("triangle", Driver::new(triangle(11, "c3 d4 c4")).screen());
    let official = || game_on(Board::official(9).unwrap(), "d7 swap d5 e3 f3");
    insta::assert_snapshot!("official", Driver::new(official()).screen());
    insta::assert_snapshot!("official_mono", Driver::themed(official(), Theme::Mono).keys("kk").screen());
    insta::assert_snapshot!("help", Driver::new(official()).keys("?").screen());
}

#[test]
fn a_refused_move_gets_a_message_and_the_turn_stays() {
    let mut driver = Driver::new(triangle(5, "b2"));
    driver.keys("\n").shows(&["b2 is occupied", "Player 2 to move"]);
    driver.keys(":q9\n").shows(&["no cell \"q9\""]);
    driver.keys(":a1 a2 b2\n").shows(&["Move 4 (b2)"]);
    assert_eq!(driver.moves(), "b2");
}

#[test]
fn the_mouse_hovers_places_and_presses_the_footer() {
    let mut driver = Driver::new(triangle(11, ""));
    driver.mouse(MouseEventKind::Moved, driver.find("g3")).shows(&["g3 empty"]);
    driver.click("b9").click("x swap").click("k1");
    assert_eq!(driver.moves(), "b9 swap k1");
    assert_eq!(driver.click("u undo").moves(), "b9 swap");
}

#[test]
fn the_cursor_on_a_stone_shows_its_chain_and_sides() {
    let mut driver = Driver::new(triangle(11, "a2 e5 b2 e6 b1"));
    driver.shows(&["b1 chain of 3", "on the left and bottom sides"]);
    let (rim, right_rim) = ((8, 22), (32, 0));
    let (on_chain, elsewhere) = (driver.buffer(), driver.keys("lll").buffer());
    assert_ne!(on_chain[rim], elsewhere[rim]);
    assert_eq!(on_chain[right_rim], elsewhere[right_rim]);
}

#[test]
fn pastes_releases_and_modified_letters_are_not_keys() {
    let mut driver = Driver::new(triangle(5, "b2 c2"));
    let undo = KeyCode::Char('u');
    driver.send(Event::Paste("uuq\n".into()));
    driver.send(Event::Key(KeyEvent::new(undo, KeyModifiers::CONTROL)));
    driver.send(Event::Key(KeyEvent::new(undo, KeyModifiers::ALT)));
    driver.send(Event::Key(KeyEvent::new_with_kind(undo, KeyModifiers::NONE, KeyEventKind::Release)));
    driver.keys(":").send(Event::Paste("a1\na2\n".into()));
    assert_eq!((&*driver.moves(), driver.has_quit), ("b2 c2", false));
    assert_eq!(driver.keys("\n").moves(), "b2 c2 a1 a2");
}

#[test]
fn a_large_board_scrolls_with_the_cursor_and_says_so() {
    let mut driver = Driver::themed(triangle(26, ""), Theme::Ascii);
    driver.shows(&["scrolls", "v more"]).keys(&"j".repeat(26)).shows(&["m1 empty", "[x]", "^ more"]);
}

#[test]
fn a_small_window_says_what_it_needs_and_takes_no_moves() {
    let mut driver = Driver::new(triangle(5, ""));
    driver.send(Event::Resize(30, 8)).shows(&["needs 40x14"]).keys("\n");
    assert_eq!(driver.moves(), "");
    assert!(driver.keys("q").has_quit);
}

#[test]
fn every_screen_draws_at_every_extreme_size() {
    for (theme, keys) in Theme::ALL.into_iter().flat_map(|theme| {
        ["", "?", "?←", "n→", "o", ":", "e\n", "i", "é", ":resign\n"].map(|keys| (theme, keys))
    }) {
        let mut driver = Driver::themed(game_on(Board::official(9).unwrap(), "a1 b1"), theme);
        driver.keys(keys);
        let huge = (theme == Theme::Tiles).then_some((1000, 500));
        for (columns, rows) in
            [(0, 0), (1, 1), (0, 50), (39, 14), (40, 14), (1000, 14), (40, 500)].into_iter().chain(huge)
        {
            let buffer = driver.send(Event::Resize(columns, rows)).buffer();
            assert!(columns < 40 || buffer.content.iter().any(|cell| cell.symbol() != " "));
        }
    }
}

#[test]
fn the_plain_themes_keep_their_promises() {
    for keys in ["", "?", "?→", "n", "o", ":players Zoë,本因坊\n"] {
        let screen = |theme| Driver::themed(triangle(7, "a1 b1"), theme).keys(keys).buffer().content;
        assert!(screen(Theme::Ascii).iter().all(|cell| cell.symbol().is_ascii()));
        assert!(screen(Theme::Mono).iter().all(|cell| (cell.fg, cell.bg) == (Ink::Reset, Ink::Reset)));
        assert!(screen(Theme::Lines).iter().all(|cell| !matches!(cell.fg, Ink::Indexed(_) | Ink::Rgb(..))));
        assert!(screen(Theme::Tiles).iter().all(|cell| !matches!(cell.fg, Ink::Rgb(..))));
    }
    Driver::themed(triangle(5, "a1 b2"), Theme::Mono).keys("l").shows(&["XXX", "(O)", "[x]"]);
}

#[test]
fn only_the_wood_theme_uses_true_color_and_only_where_it_is_announced() {
    for theme in Theme::ALL {
        let mut driver = Driver::themed(triangle(7, "a1 b1"), theme);
        let uses_it =
            |driver: &Driver| driver.buffer().content.iter().any(|cell| matches!(cell.bg, Ink::Rgb(..)));
        assert!(!uses_it(&driver));
        assert_eq!(uses_it(driver.tell(Message::TrueColor)), theme == Theme::Tiles);
    }
}

/// The worst step is onto a chain that lights two sides.
#[test]
fn a_cursor_step_takes_few_bytes_even_in_true_color() {
    let official = || game_on(Board::official(9).unwrap(), "a1 d5 b1 e3 c1 f3 d1 c3");
    for theme in Theme::ALL {
        for game in [triangle(11, "a11 c5 a10 d3 a9 e4 b8 b6"), official()] {
            let (mut driver, mut display) = (Driver::themed(game, theme), Display::default());
            driver.tell(Message::TrueColor);
            let mut bytes_after = |key: char| {
                let (session, mut sent) = (&driver.keys(&key.to_string()).session, Vec::new());
                display.draw(&mut sent, Rect::new(0, 0, 80, 24), |buffer| session.draw(buffer)).unwrap();
                sent.len()
            };
            bytes_after('↓');
            let worst = "↑↑↑↑↑↑←←→→↓↓←←→→↓↓↓←←←↓↓→→→→→↑↑".chars().map(bytes_after).max().unwrap();
            assert!(worst < 2500, "{worst} bytes in {theme:?}");
        }
    }
}

#[test]
fn any_name_keeps_the_panel_in_line() {
    let mut driver = Driver::new(triangle(11, "a1"));
    let columns = |driver: &Driver| ["Black", "White"].map(|color| driver.find(color).0);
    let before = columns(&driver);
    driver
        .keys(":players 本因坊秀策本因坊秀策,Zoe\u{308} Wolfeschlegelsteinhausen\n")
        .shows(&["本因坊", "Zoe\u{308}"]);
    assert_eq!(columns(&driver), before);
}

#[test]
fn a_tall_window_puts_the_panel_under_a_wide_board() {
    let mut driver = Driver::new(triangle(9, ""));
    driver.send(Event::Resize(60, 60));
    let (left, right) = (driver.find("a1"), driver.find("i1"));
    assert!(right.0 - left.0 >= 48 && driver.find("Player 1 to move").1 > left.1);
    assert_eq!(driver.click("c4").moves(), "c4");
}

#[test]
fn hex_stays_a_rhombus_when_it_is_set_up_afresh() {
    let (board, setup) = game_of_y::y_core::Setup::hex(5).unwrap();
    let start = game_of_y::y_core::Position::with_setup(board, false, &setup).unwrap();
    let mut driver = Driver::new(game_of_y::y_core::Game::new(start.clone()));
    driver.keys("\ne\nc\n\t>");
    assert_eq!(driver.game().position(), &start);
    assert!(driver.find("a1").1 < driver.find("a5").1 && driver.find("a1").0 < driver.find("a5").0);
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
    driver.send(Event::Resize(160, 50)).shows(&[
        "Best chains",
        "2 stones on the left",
        "2 stones on no side yet",
    ]);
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
