//! Undo, variations and clocks, on the game itself.

use std::time::Duration;

use game_of_y::y_core::{Color, Ending, Outcome, Player, TimeControl};

use crate::support::*;

#[test]
fn undo_and_redo_cross_a_swap_and_a_win() {
    let mut game = triangle(2, "a1 swap a2 b1");
    let (won, outcome) = (game.position().clone(), game.outcome());
    assert!(game.undo() && game.outcome().is_none());
    assert!(game.undo() && game.undo() && !game.position().swapped());
    assert!(game.undo() && !game.undo());
    assert_eq!((0..9).take_while(|_| game.redo()).count(), 4);
    assert_eq!((game.position(), game.outcome()), (&won, outcome));
}

#[test]
fn in_a_game_under_way_the_new_line_is_the_game_and_the_old_one_stays() {
    let mut game = triangle(5, "a1 b1 c1");
    assert!(game.step_back() && game.step_back());
    assert_eq!(main_line(&game), "a1 b1 c1");
    play(&mut game, "b2");
    assert_eq!(main_line(&game), "a1 b2");
    assert!(game.switch_variation(true) && game.promote_variation());
    assert_eq!(main_line(&game), "a1 b1 c1");
    assert!(game.switch_variation(false) && game.delete_variation());
    assert!(!game.switch_variation(true) && !game.delete_variation());
}

#[test]
fn a_finished_game_stays_the_main_line_until_its_ending_is_undone() {
    let mut game = triangle(5, "a1 swap c1");
    game.resign(Player::First).unwrap();
    let outcome = Some(Outcome { player: Player::Second, color: Color::Black, by: Ending::Resignation });
    game.step_back();
    play(&mut game, "b2 b3");
    assert_eq!((&*main_line(&game), game.outcome()), ("a1 swap c1", outcome));
    assert!(game.undo());
    assert_eq!((&*main_line(&game), game.outcome()), ("a1 swap c1", None));
    assert!(game.redo());
    assert_eq!(game.outcome(), outcome);
}

#[test]
fn a_clock_follows_its_player_and_undo_puts_it_back() {
    let mut game = triangle(5, "");
    game.set_time_control(Some("1+5".parse().unwrap()));
    let mut spend_then = |seconds, moves| {
        game.spend(Duration::from_secs(seconds));
        play(&mut game, moves);
        Player::BOTH.map(|player| game.time_left(player).unwrap().as_secs())
    };
    assert_eq!(spend_then(30, "b2"), [60, 60]);
    assert_eq!(spend_then(20, "swap"), [60, 45]);
    assert_eq!(spend_then(10, "c2"), [55, 45]);
    assert_eq!(spend_then(45, ""), [55, 0]);
    assert_eq!(
        game.outcome(),
        Some(Outcome { player: Player::First, color: Color::White, by: Ending::Time })
    );
    for left in [[55, 45], [60, 45], [60, 60]] {
        game.undo();
        assert_eq!(Player::BOTH.map(|player| game.time_left(player).unwrap().as_secs()), left);
    }
}

#[test]
fn time_controls_are_minutes_plus_seconds() {
    let control: TimeControl = "0.5 + 2.5".parse().unwrap();
    assert_eq!((control.base(), control.increment()), (Duration::from_secs(30), Duration::from_millis(2500)));
    assert_eq!(control.to_string(), "0.5+2.5");
    for bad in ["", "0+5", "-1", "5+-1", "nan", "inf+1", "1e300", "5+3+1", "ten"] {
        assert!(bad.parse::<TimeControl>().is_err(), "{bad}");
    }
}

#[test]
fn redo_puts_a_resignation_back_where_it_was() {
    let mut game = triangle(5, "b2 c2 b3");
    game.undo();
    game.resign(Player::First).unwrap();
    let outcome = game.outcome();
    assert!(game.undo() && game.undo() && game.redo() && game.redo() && !game.redo());
    assert_eq!((&*main_line(&game), game.outcome()), ("b2 c2", outcome));
}

#[test]
fn only_another_time_control_refills_the_clocks_and_undo_keeps_to_it() {
    let mut game = triangle(5, "");
    game.set_time_control("1".parse().ok());
    play(&mut game, "b2 c2");
    game.spend(Duration::from_secs(10));
    game.set_time_control("1".parse().ok());
    assert_eq!(game.time_left(Player::First), Some(Duration::from_secs(50)));
    game.set_time_control("5".parse().ok());
    game.undo();
    assert_eq!(Player::BOTH.map(|player| game.time_left(player).unwrap().as_secs()), [300, 300]);
}
