//! Random keys, clicks and resizes for the game, and damaged files for the readers.

use crossterm::event::{Event, MouseButton, MouseEventKind};
use game_of_y::internals::{Random, Theme, read_board};
use game_of_y::save;
use game_of_y::y_core::{Game, Position};
use proptest::prelude::*;

use crate::driver::Driver;
use crate::support::*;

fn damage(mut bytes: Vec<u8>, random: &mut Random) -> Vec<u8> {
    const PIECES: [&str; 14] = [
        "(",
        ")",
        ";",
        "[",
        "]",
        "\\",
        "\"",
        "null",
        "-1",
        "9e99",
        "swap",
        "é",
        "\0",
        "18446744073709551615",
    ];
    for _ in 0..=random.below(3) {
        let start = random.below(bytes.len());
        let end = (start + random.below(5)).min(bytes.len());
        let digit = [b'0' + random.below(10) as u8];
        let piece = [PIECES[random.below(PIECES.len())].as_bytes(), &digit, &[]][random.below(3)];
        bytes.splice(start..end, piece.iter().copied());
    }
    bytes
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn whatever_is_pressed_the_game_saves_and_reopens_the_same(board in any_board(), rules in any_rules(), seed: u64) {
        let keys: Vec<char> = "\n\n\n\n\n    ⎋⎋⎋\t⌫⌦←→↑↓hjklxur,,.<>[]gdyycmaenot?:pbwivsfz12+本".chars().collect();
        let mut random = Random::new(seed);
        let standard = Position::new(board, true);
        let start = standard.clone().with_rules(rules).unwrap_or(standard);
        let mut driver = Driver::themed(Game::new(start), Theme::ALL[random.below(4)]);
        for _ in 0..250 {
            let spot = (random.below(usize::from(driver.window.0) + 2) as u16, random.below(usize::from(driver.window.1) + 2) as u16);
            match random.below(30) {
                0 => driver.send(Event::Resize(30 + random.below(90) as u16, 10 + random.below(30) as u16)),
                1..=4 => driver.mouse(MouseEventKind::Down(MouseButton::Left), spot),
                5 => driver.mouse([MouseEventKind::Moved, MouseEventKind::ScrollUp][random.below(2)], spot),
                6 => driver.wait(40.0 * random.fraction()),
                7 => driver.send(Event::Paste("a1\u{1b}\n".into())),
                8 if driver.game().board().cell_count() < 30 => driver.think(),
                _ => driver.keys(&keys[random.below(keys.len())].to_string()),
            };
        }
        let saved = json(driver.record());
        let reopened = read_text(&saved);
        prop_assert_eq!(reopened.game.position(), driver.game().position());
        prop_assert_eq!(reopened.game.outcome(), driver.game().outcome());
        prop_assert_eq!(json(&reopened), saved);
    }

    #[test]
    fn a_damaged_file_is_refused_in_one_line_or_opens_as_a_whole_game(seed: u64) {
        let mut random = Random::new(seed);
        let frozen = include_str!("../frozen/version-1.json");
        let sgf = save::to_sgf(&read_text(frozen)).unwrap();
        let board = std::fs::read_to_string(case("boards/official-3.json")).unwrap();
        let handicap = include_str!("../frozen/version-2-handicap.json");
        let handicap_sgf = "(;RU[Y, handicap 2]SZ[5]TM[300]OT[3 fischer, second player 1+0];B[a1];B[a2];W[b2])";
        for sample in [frozen, include_str!("../frozen/version-1-mudcrack.json"), &sgf, &board, handicap, handicap_sgf].repeat(25) {
            let bytes = damage(sample.into(), &mut random);
            match save::read(&bytes) {
                Ok(record) => prop_assert_eq!(json(&read_text(&json(&record))), json(&record)),
                Err(cause) => prop_assert!(!cause.to_string().contains(char::is_control)),
            }
            if let Ok((board, _)) = read_board(&bytes) {
                assert_one_winner_when_full(&board, seed);
            }
        }
    }
}
