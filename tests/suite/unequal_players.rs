//! Handicaps, time odds, Master Y and misère at the table.

use game_of_y::internals::Theme;
use game_of_y::y_core::{Player, Rules};

use crate::driver::Driver;
use crate::support::*;

fn table(rules: Rules) -> Driver {
    let mut driver = Driver::new(under(rules, 7, ""));
    driver.keys(":players Ada,Ben\n");
    driver
}

/// Ends the game with a loss for the named player, and asks for a rematch.
fn loses<'a>(driver: &'a mut Driver, name: &str) -> &'a mut Driver {
    let mut cells = ["a1", "b1", "c1", "d1", "e1"].into_iter();
    while driver.record().name(driver.game().position().player_to_move()) != name {
        driver.keys(&format!(":{}\n", cells.next().unwrap()));
    }
    driver.keys(":resign\nya\n")
}

/// The rules, and who moves first.
fn terms(driver: &Driver) -> (Rules, &str) {
    (driver.game().start().rules(), driver.record().name(Player::First))
}

fn is_asked(driver: &Driver) -> bool {
    driver.screen().contains("y yes")
}

#[test]
fn a_handicap_stays_with_its_person_and_follows_two_wins_running() {
    let mut driver = table(Rules::Handicap(1));
    for loser in ["Ada", "Ben", "Ada"] {
        assert!(!is_asked(loses(&mut driver, loser)));
        assert_eq!(terms(&driver), (Rules::Handicap(1), "Ada"));
    }
    loses(&mut driver, "Ada").shows(&["Ben has won 2 games running", "Give Ada 2 stones in place of 1?"]);
    assert_eq!(terms(driver.keys("y").shows(&["stone 1 of 2", "won 3"])), (Rules::Handicap(2), "Ada"));

    assert!(!is_asked(loses(&mut driver, "Ben")));
    assert_eq!(terms(loses(&mut driver, "Ben").keys("n")), (Rules::Handicap(2), "Ada"));
    assert_eq!(terms(loses(&mut driver, "Ben").keys("y")), (Rules::Handicap(1), "Ada"));
    loses(loses(&mut driver, "Ben"), "Ben")
        .shows(&["Play an even game now?"])
        .keys("y")
        .shows(&["pie rule on"]);
    assert_eq!(terms(loses(&mut driver, "Ben")), (Rules::Standard, "Ben"));
}

#[test]
fn no_stone_is_offered_that_the_board_cannot_take() {
    let mut driver = Driver::new(under(Rules::Handicap(4), 5, ""));
    assert!(!is_asked(loses(loses(&mut driver, "Player 1"), "Player 1")));
}

#[test]
fn a_one_sided_series_brings_one_suggestion_even_across_a_save() {
    let lopsided = || {
        let mut driver = table(Rules::Standard);
        assert!(!is_asked(loses(loses(&mut driver, "Ada"), "Ada")));
        loses(&mut driver, "Ada").shows(&["Ben leads 3 to 0", "Give Ada a handicap of 2 stones?"]);
        driver
    };
    assert_eq!(terms(lopsided().keys("y")), (Rules::Handicap(2), "Ada"));
    let mut declined = lopsided();
    declined.keys("n:save a.json\n:open a.json\n");
    for _ in 0..3 {
        assert!(!is_asked(loses(&mut declined, "Ada")));
    }
    assert_has(&json(declined.record()), &[r#""version": 1"#]);
}

#[test]
fn a_clock_goes_with_its_person_to_the_rematch() {
    let mut game = triangle(7, "");
    game.set_time_controls("5+3,1+0".parse().ok());
    let mut driver = Driver::new(game);
    driver.keys(":players Ada,Ben\n:c3 swap\n");
    assert_eq!(terms(loses(&mut driver, "Ada")), (Rules::Standard, "Ben"));
    assert_eq!(driver.game().time_controls(), "1+0,5+3".parse().ok());
}

#[test]
fn master_y_shows_the_stone_groups_the_turns_and_undoes_one_stone() {
    let mut driver = table(Rules::Master);
    driver.keys(":c3 b5\n").shows(&["Master Y", "Ben to move", "stone 2 of 2"]);
    driver.keys(":b2 d1 a5 c2\nu").shows(&["Ben to move", "stone 1 of 2"]);
    let rows: Vec<String> = driver.screen().lines().map(|row| row.split_whitespace().collect()).collect();
    assert!(
        ["1●c3", "2●b5b2", "4●d1a5"].iter().all(|turn| rows.iter().any(|row| row.ends_with(turn))),
        "{rows:#?}"
    );
    driver.keys(":links\n").think().shows(&["No link is shown in Master Y"]);
}

#[test]
fn the_computer_plays_its_whole_turn_and_undo_goes_back_to_the_persons() {
    let mut driver = table(Rules::Master);
    driver.keys(":computer second 3\n:c3\n").think().think().shows(&["Ada to move", "stone 1 of 2"]);
    let free: Vec<&str> =
        ["a1", "a7", "g1", "a2", "b1"].into_iter().filter(|&name| !driver.moves().contains(name)).collect();
    driver.keys(&format!(":{}\n", free[..3].join(" "))).shows(&["one turn at a time"]);
    driver.keys(&format!(":{}\n", free[..2].join(" "))).think().think();
    assert_eq!(driver.keys("u").shows(&["Ada to move", "stone 2 of 2"]).game().moves().len(), 4);
    assert_eq!(driver.keys("r").game().moves().len(), 7);
    // In a variation too it answers with both stones.
    driver.keys(&format!(",,,:{}\n", free[2])).think().think();
    assert_eq!((driver.game().position().moves().len(), driver.job.is_none()), (7, true));
}

#[test]
fn the_computer_places_a_handicap_of_its_own() {
    let mut driver = table(Rules::Handicap(3));
    driver.keys(":computer first 1\n").think().think().think().shows(&["Ben to move"]);
    assert_eq!((driver.game().moves().len(), driver.job.is_none()), (3, true));
}

#[test]
fn misere_shows_the_y_as_a_loss() {
    let mut driver = Driver::themed(under(Rules::Misere, 3, "a1 b1 a2 c1 a3"), Theme::Ascii);
    driver.shows(&["Player 2 wins", "Black joined all three sides, and so lost"]);
    assert_eq!(driver.screen().matches('!').count(), 3, "{}", driver.screen());
}

#[test]
fn the_form_the_list_the_set_up_and_the_help_know_the_rules() {
    let mut driver = table(Rules::Standard);
    driver
        .keys("n↑↑→→→")
        .shows(&["Handicap", "3 stones"])
        .keys("\n:c3\n")
        .shows(&["Handicap 3", "stone 2 of 3"]);
    driver.keys("?").shows(&["up to nine stones"]).keys("⎋o").shows(&["Handicap 3: Triangle"]);
    driver.keys("⎋n↑↑↑→").shows(&["Master Y"]).keys("→\n?").shows(&["Whoever connects loses"]);
    driver.keys("⎋e\n→>");
    assert_eq!(terms(&driver).0, Rules::Misere);
    driver.keys("n↑↑→↓←←←←\n").shows(&["at most 6"]);
}
