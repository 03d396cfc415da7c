//! Handicaps, time odds, Master Y and misère at the table.

use game_of_y::internals::Theme;
use game_of_y::y_core::{Player, Rules};

use crate::support::*;

fn table(rules: Rules) -> Table {
    let mut table = Table::new(under(rules, 7, ""));
    table.keys(":players Ada,Ben\n");
    table
}

/// Ends the game with a loss for the named player, and asks for a rematch.
fn loses<'a>(table: &'a mut Table, name: &str) -> &'a mut Table {
    let mut cells = ["a1", "b1", "c1", "d1", "e1"].into_iter();
    while table.session.record().name(table.game().position().player_to_move()) != name {
        table.keys(&format!(":{}\n", cells.next().unwrap()));
    }
    table.keys(":resign\nya")
}

/// The rules, and who moves first.
fn terms(table: &Table) -> (Rules, &str) {
    (table.game().start().rules(), table.session.record().name(Player::First))
}

fn is_asked(table: &Table) -> bool {
    table.screen().contains("y yes")
}

#[test]
fn a_handicap_stays_with_its_person_and_follows_two_wins_running() {
    let mut table = table(Rules::Handicap(1));
    for loser in ["Ada", "Ben", "Ada"] {
        assert!(!is_asked(loses(&mut table, loser)));
        assert_eq!(terms(&table), (Rules::Handicap(1), "Ada"));
    }
    loses(&mut table, "Ada").shows(&["Ben has won 2 games running", "Give Ada 2 stones in place of 1?"]);
    assert_eq!(terms(table.keys("y").shows(&["stone 1 of 2", "won 3"])), (Rules::Handicap(2), "Ada"));

    assert!(!is_asked(loses(&mut table, "Ben")));
    assert_eq!(terms(loses(&mut table, "Ben").keys("n")), (Rules::Handicap(2), "Ada"));
    assert_eq!(terms(loses(&mut table, "Ben").keys("y")), (Rules::Handicap(1), "Ada"));
    loses(loses(&mut table, "Ben"), "Ben")
        .shows(&["Play an even game now?"])
        .keys("y")
        .shows(&["pie rule on"]);
    assert_eq!(terms(loses(&mut table, "Ben")), (Rules::Standard, "Ben"));
}

#[test]
fn no_stone_is_offered_that_the_board_cannot_take() {
    let mut table = Table::new(under(Rules::Handicap(4), 5, ""));
    assert!(!is_asked(loses(loses(&mut table, "Player 1"), "Player 1")));
}

#[test]
fn a_one_sided_series_brings_one_suggestion_even_across_a_save() {
    let lopsided = || {
        let mut table = table(Rules::Standard);
        assert!(!is_asked(loses(loses(&mut table, "Ada"), "Ada")));
        loses(&mut table, "Ada").shows(&["Ben leads 3 to 0", "Give Ada a handicap of 2 stones?"]);
        table
    };
    assert_eq!(terms(lopsided().keys("y")), (Rules::Handicap(2), "Ada"));
    let mut declined = lopsided();
    declined.keys("n:save $/a.json\n:open $/a.json\n");
    for _ in 0..3 {
        assert!(!is_asked(loses(&mut declined, "Ada")));
    }
    assert_has(&json(declined.session.record()), &[r#""version": 1"#]);
}

#[test]
fn a_clock_goes_with_its_person_to_the_rematch() {
    let mut game = triangle(7, "");
    game.set_time_controls("5+3,1+0".parse().ok());
    let mut table = Table::new(game);
    table.keys(":players Ada,Ben\n:c3 swap\n");
    assert_eq!(terms(loses(&mut table, "Ada")), (Rules::Standard, "Ben"));
    assert_eq!(table.game().time_controls(), "1+0,5+3".parse().ok());
}

#[test]
fn master_y_shows_the_stone_groups_the_turns_and_undoes_one_stone() {
    let mut table = table(Rules::Master);
    table.keys(":c3 b5\n").shows(&["Master Y", "Ben to move", "stone 2 of 2"]);
    table.keys(":b2 d1 a5 c2\nu").shows(&["Ben to move", "stone 1 of 2"]);
    let rows: Vec<String> = table.screen().lines().map(|row| row.split_whitespace().collect()).collect();
    assert!(
        ["1●c3", "2●b5b2", "4●d1a5"].iter().all(|turn| rows.iter().any(|row| row.ends_with(turn))),
        "{rows:#?}"
    );
    table.keys("y").think().shows(&["No link is shown in Master Y"]);
}

#[test]
fn the_computer_plays_its_whole_turn_and_undo_goes_back_to_the_persons() {
    let mut table = table(Rules::Master);
    table.keys(":computer second 3\n:c3\n").think().think().shows(&["Ada to move", "stone 1 of 2"]);
    let free: Vec<&str> =
        ["a1", "a7", "g1", "a2", "b1"].into_iter().filter(|&name| !table.moves().contains(name)).collect();
    table.keys(&format!(":{}\n", free[..3].join(" "))).shows(&["one turn at a time"]);
    table.keys(&format!(":{}\n", free[..2].join(" "))).think().think();
    assert_eq!(table.keys("u").shows(&["Ada to move", "stone 2 of 2"]).game().moves().len(), 4);
    assert_eq!(table.keys("r").game().moves().len(), 7);
    // In a variation too it answers with both stones.
    table.keys(&format!(",,,:{}\n", free[2])).think().think();
    assert_eq!((table.game().position().moves().len(), table.job.is_none()), (7, true));
}

#[test]
fn the_computer_places_a_handicap_of_its_own() {
    let mut table = table(Rules::Handicap(3));
    table.keys(":computer first 1\n").think().think().think().shows(&["Ben to move"]);
    assert_eq!((table.game().moves().len(), table.job.is_none()), (3, true));
}

#[test]
fn misere_shows_the_y_as_a_loss() {
    let mut table = Table::themed(under(Rules::Misere, 3, "a1 b1 a2 c1 a3"), Theme::Ascii);
    table.shows(&["Player 2 wins", "Black joined all three sides, and so lost"]);
    assert_eq!(table.screen().matches('!').count(), 3, "{}", table.screen());
}

#[test]
fn the_form_the_list_the_set_up_and_the_help_know_the_rules() {
    let mut table = table(Rules::Standard);
    table
        .keys("n↑↑→→→")
        .shows(&["Handicap", "3 stones"])
        .keys("\n:c3\n")
        .shows(&["Handicap 3", "stone 2 of 3"]);
    table.keys("?").shows(&["up to nine stones"]).keys("⎋o").shows(&["Handicap 3: Triangle"]);
    table.keys("⎋n↑↑↑→").shows(&["Master Y"]).keys("→\n?").shows(&["Whoever connects loses"]);
    table.keys("⎋e→e");
    assert_eq!(terms(&table).0, Rules::Misere);
    table.keys("n↑↑→↓←←←←\n").shows(&["at most 6"]);
}
