//! Typing at a board, as a slow typist does: the same on every screen, and with no timer.

use std::fs;

use crossterm::event::{Event, MouseEventKind};
use game_of_y::internals::{Message, Section, Theme};
use game_of_y::y_core::{Color, Game, Player, Position, Setup};

use crate::driver::Driver;
use crate::support::*;

fn opened(name: &str) -> Driver {
    let mut driver = Driver::new(triangle(5, ""));
    fs::copy(case("reported").join(name), driver.path(name)).unwrap();
    driver.keys(&format!(":open {name}\n"));
    driver
}

fn results(driver: &Driver) -> [usize; 2] {
    let progress = fs::read_to_string(driver.path("data/progress.json")).unwrap_or_default();
    ["\"won\": true", "\"won\": false"].map(|result| progress.matches(result).count())
}

#[test]
fn a_whole_game_is_typed_at_one_key_every_two_seconds() {
    for size in [11, 26] {
        // Black takes the bottom row, which needs every letter. White begins with a swap.
        let letters = ('a'..='z').take(size);
        let mut moves: Vec<String> =
            letters.flat_map(|letter| [format!("{letter}1"), format!("{letter}2")]).collect();
        moves.pop();
        moves.insert(1, "swap".to_owned());
        let mut driver = Driver::new(triangle(size, ""));
        for mv in &moves {
            driver.slowly(&if mv == "swap" {
                format!("x{}", if size == 26 { "\n" } else { "" })
            } else {
                format!("{mv}\n")
            });
            assert!(driver.job.is_none() && !driver.has_quit, "{mv}");
        }
        assert_eq!(driver.shows(&["Player 2 wins"]).kept(), [moves.join(" ")]);
        assert!(!driver.path("data/settings.json").exists());
    }
}

#[test]
fn a_letter_that_begins_a_cell_only_opens_the_line() {
    for letter in ('a'..='z').chain('A'..='Z').filter(|letter| !"hjkl".contains(*letter)) {
        let mut driver = Driver::new(triangle(26, "a10 b10 c10"));
        let (record, screen) = (json(driver.record()), driver.screen());
        driver.slowly(&letter.to_string()).shows(&[&format!("{0}…  {0}1", letter.to_ascii_lowercase())]);
        assert!(driver.job.is_none() && !driver.has_quit, "{letter}");
        assert_eq!((json(driver.keys("⎋").record()), driver.screen()), (record, screen));
    }
}

#[test]
fn the_line_and_the_footer_say_what_enter_does() {
    let mut driver = Driver::new(triangle(11, "a1 a2"));
    driver.send(Event::Resize(120, 30)).shows(&["i⏎ hint", "u undo"]);
    assert!(driver.keys("i").shows(&["i…  i1 to i3, or Enter for a hint"]).job.is_none());
    assert!(driver.keys("\n").job.is_some());
    assert!(!driver.keys("a").shows(&["a…  a1 to a11"]).screen().contains("rematch"));
    driver.keys("⎋:resign\ny").shows(&["a⏎ rematch"]).keys("?→").shows(&["e⏎  set a position up"]);
    Driver::themed(triangle(2, "a1 a2 b1"), Theme::Ascii).shows(&["a+enter rematch"]);
    Driver::new(triangle(26, "c3")).shows(&["press x and Enter to swap", "q⏎ quit"]);
}

#[test]
fn the_cursor_letters_move_at_once_and_a_digit_makes_them_a_name_however_late() {
    let mut driver = Driver::new(triangle(11, ""));
    driver.keys("a1").shows(&["a1 empty"]).keys("⎋l").shows(&["b1 empty"]).keys("h").shows(&["a1 empty"]);
    driver.wait(600.0).mouse(MouseEventKind::Moved, (1, 1));
    assert_eq!(driver.slowly("3\n").moves(), "h3");
    // No cell of this board begins with l, and a key in between ends the wait.
    assert_eq!(driver.slowly("l2\nh→2\n").shows(&["There is no cell \"2\""]).moves(), "h3");
}

#[test]
fn a_stray_character_never_lets_enter_place_a_stone() {
    for typed in ["у2\n", "bé\n", "é\n", "7\n", "1\n", "/\n", "f⌫\n"] {
        let mut driver = Driver::new(triangle(11, ""));
        assert_eq!(driver.slowly(typed).moves(), "", "{typed}");
    }
    Driver::new(triangle(11, "")).keys("у2\n").shows(&["no cell \"у2\"", "another layout"]);
    Driver::new(triangle(11, "")).keys("flip\n").shows(&["\"flip\" is not a cell or a command"]);
}

#[test]
fn an_arrow_or_a_click_closes_a_line_of_one_letter() {
    let mut driver = Driver::new(triangle(11, ""));
    assert_eq!(driver.keys("a1⎋i→\n").moves(), "b1");
    assert_eq!(driver.keys("i").click("g3").moves(), "b1 g3");
    assert_eq!(driver.keys("c2").click("a9").click("enter ok").moves(), "b1 g3 c2");
    assert!(driver.job.is_none());
}

#[test]
fn the_hidden_frame_of_hex_has_no_letters() {
    let (board, setup) = Setup::hex(5).unwrap();
    let mut driver = Driver::new(Game::new(Position::with_setup(board, false, &setup).unwrap()));
    assert!(driver.keys("e").shows(&["e…  e1 to e5"]).keys("⎋i").job.is_some());
}

#[test]
fn every_action_has_a_word_and_tab_completes_it() {
    let mut driver = Driver::new(triangle(11, "a1 a2 a3"));
    driver
        .keys(":\t")
        .shows(&["rematch", "setup", "undo"])
        .keys("re\t")
        .shows(&["redo rematch rename resign retry review"]);
    assert_eq!(driver.keys("⎋:un\t\n").moves(), "a1 a2");
    assert_eq!(driver.keys(":REDO\ncomm\t5 stars\n").game().comment(), "5 stars");
    assert!(driver.keys(":hint\n").job.is_some());
    driver.keys(":undo twice\n").shows(&["nothing after it"]).keys(":setup\n").shows(&["Set-up"]);
    assert!(driver.keys(":cancel\n:quit\n").has_quit);
}

#[test]
fn after_a_colon_w_saves_and_alone_it_shows_the_odds() {
    let mut driver = Driver::new(triangle(26, "c3"));
    assert!(driver.keys(":w\n").shows(&["Save as:"]).keys("⎋w\n").job.is_some());
}

#[test]
fn a_player_resigns_by_name_on_either_turn() {
    let mut driver = Driver::new(triangle(7, "c3 d3"));
    driver.keys(":players Dev,Eve\n:resign Zed\n").shows(&["The players are Dev and Eve"]);
    driver
        .keys(":resign eve\n")
        .shows(&["Eve, do you resign?"])
        .keys("y")
        .shows(&["Dev wins by resignation"]);
}

#[test]
fn typing_takes_time_off_the_clock_and_gives_none_back() {
    let mut game = triangle(26, "");
    game.set_time_control("1".parse().ok());
    let mut driver = Driver::new(game);
    driver.keys("a1\n").wait(10.0).slowly("u2⎋p2⎋");
    assert_eq!(driver.game().time_left(Player::Second).map(|left| left.as_secs()), Some(38));
}

#[test]
fn in_set_up_a_name_cycles_its_cell_and_nothing_else() {
    let mut driver = Driver::new(triangle(11, "e5 a1"));
    driver.keys("e\n").slowly("e4\nc3\nc3\nb2⎋-→+>");
    let start = driver.game().start();
    let stones =
        ["e5", "a1", "e4", "c3", "b2", "c2"].map(|name| start.stone(start.board().cell(name).unwrap()));
    assert_eq!(
        stones,
        [Color::Black, Color::White, Color::Black, Color::White, Color::White, Color::Black].map(Some)
    );
}

#[test]
fn a_lesson_is_typed_in_the_same_way() {
    let mut driver = Driver::new(triangle(11, ""));
    driver.tell(Message::Enter(Section::Course)).keys("\n....").slowly("у2\n").shows(&["no cell"]);
    driver.slowly("a").shows(&["a…  a1 to a5"]).slowly("5\n").think().shows(&["a5 loses"]);
    driver.slowly("c1\n").think().shows(&["Solved!"]).keys(":next\n").shows(&["Lesson 1: 6 of"]);
}

#[test]
fn a_cell_typed_after_the_end_counts_nothing_again() {
    let mut driver = Driver::new(triangle(5, ""));
    driver.keys("n↓↓↓→↓auto\nb2\n:resign\ny").slowly("a1⎋a1⎋a1\n").shows(&["The game is over"]);
    assert_eq!(results(&driver), [0, 1]);
}

#[test]
fn a_cell_typed_in_a_winning_variation_records_no_win() {
    let mut driver = opened("winning-variation.json");
    driver.slowly("g1⎋⎋:resign\ny");
    assert_eq!(results(&driver), [0, 1]);
}

#[test]
fn a_retry_can_be_typed() {
    let mut driver = opened("review-retry.json");
    driver.keys("v").think().keys("v\t").shows(&["Find a better move"]);
    driver.slowly("a2\n").shows(&["Checking that move"]);
    assert!(!driver.think().screen().contains("Checking") && driver.screen().contains("retry"));
}

#[test]
fn undo_asks_before_it_erases_a_result_and_offers_to_look_back() {
    let mut driver = Driver::new(triangle(5, "b2 c2"));
    driver.keys(":resign\nyu").shows(&["Take the result back?", "Press , to look back"]);
    driver.keys(",").shows(&["Looking back at move 1 of 2"]).keys("⎋un").shows(&["wins by resignation"]);
    assert!(driver.keys("uy").game().outcome().is_none());
}
