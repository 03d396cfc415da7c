//! Screens keep to their own state.

use game_of_y::internals::Theme;

use crate::support::*;

#[test]
fn advice_stays_behind_when_a_position_is_set_up() {
    let plain = Table::themed(triangle(5, "b2 a1"), Theme::Ascii).keys(":resign\nyec").screen();
    for asked in ["i", "w", ":resign\nyv"] {
        let mut table = Table::themed(triangle(5, "b2 a1"), Theme::Ascii);
        let screen = table.keys(asked).think().keys("ec").screen();
        for leak in ["Hint", "*", "Best", "odds", " W ", " L "] {
            assert_eq!(screen.contains(leak), plain.contains(leak), "{leak} after {asked}:\n{screen}");
        }
        assert!(table.job.is_none());
    }
}

#[test]
fn the_set_up_shows_people_with_the_colours_that_they_will_play() {
    let seats = |table: &Table| {
        let row_of = |word| table.find(word).1;
        [row_of("Kid ") == row_of("Black"), row_of("Dad ") == row_of("White")]
    };
    let mut table = Table::new(triangle(5, ""));
    table.keys(":players Kid,Dad\neb→b\t").shows(&["Set-up: White moves"]);
    assert_eq!((seats(&table), table.find("►").1), ([true, true], table.find("Dad").1));
    table.keys("e").shows(&["Dad to move"]);
    assert_eq!(table.find("Dad ").1, table.find("White").1);
}

#[test]
fn every_command_that_takes_a_path_completes_it() {
    for command in ["w", "save", "open", "W"] {
        let mut table = Table::new(triangle(5, "b2"));
        std::fs::write(table.path("long name.json"), "").unwrap();
        table.keys(&format!(":{command} $/lon\t")).shows(&["long name.json"]);
    }
}
