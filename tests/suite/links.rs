//! Links to the boards of hexworld, trmph and hex-study.

use crossterm::event::Event;
use game_of_y::internals::{Random, write_link};
use game_of_y::save::{self, ReadErrorKind, Record};
use game_of_y::y_core::{Color, Ending, Player};
use proptest::prelude::*;

use crate::driver::Driver;
use crate::program::{run, run_json};
use crate::support::*;

const HEXWORLD: &str = "https://hexworld.org/board/#";
const Y_BOARD: &str = "https://hexanna1.github.io/hex-study/y.html#";

fn on_hexworld(fragment: &str) -> Record {
    read_text(&format!("{HEXWORLD}{fragment}"))
}

#[test]
fn a_swap_of_pieces_leaves_the_stones_of_the_site() {
    let record = on_hexworld("9c1,c2:se5d7:rb");
    assert_eq!(stones_in_hex(&record.game), ["e5", "b3 d7"]);
    let outcome = record.game.outcome().unwrap();
    assert_eq!(
        (outcome.player, outcome.color, outcome.by),
        (Player::Second, Color::White, Ending::Resignation)
    );
    assert_eq!(stones_in_hex(&on_hexworld("9c1,c2:Se5d7").game), ["c2 d7", "e5"]);
    assert_eq!(write_link(&record.game).unwrap().address, format!("{HEXWORLD}9c1,c2:se5d7:rb"));
}

#[test]
fn a_link_is_read_as_people_pass_it_on() {
    for link in [
        "https://trmph.com/hex/board#9,c2e5d7",
        "http://www.trmph.com/hex/board#9,c2e5d7\r\n",
        "<HexWorld.org/board/#9x9r9nc1,c2e5d7>",
        "https://hexworld.org/board/?x=1#9%2Cc2e5\nd7.",
        "https://hexanna1.github.io/hex-study/hex.html#9,c2e5d7:p",
    ] {
        let record = read_text(link);
        assert_eq!(
            (record.game.position(), record.remarks()),
            (hex(9, "c2 e5 d7").position(), vec![]),
            "{link}"
        );
    }
}

#[test]
fn brackets_hold_variations_and_a_comma_marks_the_move_in_view() {
    let mut game = read_text(&format!("{Y_BOARD}7,c3d2,(b4(a1)b3)b2")).game;
    assert_eq!((&*main_line(&game), game.position().moves().len()), ("c3 d2 b2", 2));
    assert_eq!(write_link(&game).unwrap().address, format!("{Y_BOARD}7,c3d2,(b4b3)(a1)b2"));
    assert!(game.look_at(&triangle(7, "c3 b4 b3").moves()));
}

#[test]
fn a_stone_after_a_pass_ends_the_game_there() {
    let record = on_hexworld("9,e5:pc7f3");
    assert_eq!(main_line(&record.game), "e5");
    assert_has(&record.remarks().concat(), &["after the pass at move 2"]);
    assert_eq!(main_line(&on_hexworld("9,e5:p:pc7").game), "e5 c7");
    assert_eq!(stones_in_hex(&on_hexworld("9,:pe5").game), ["", "e5"]);
}

#[test]
fn stones_after_the_win_are_left_out() {
    let record = on_hexworld("2,a1b1a2b2");
    assert_eq!(main_line(&record.game), "a1 b1 a2");
    assert_eq!(record.remarks(), ["left out: the moves after the win at move 3"]);
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (link, cause) in [
        ("https://playhex.org/games/1".to_owned(), "nothing is fetched"),
        (HEXWORLD.to_owned(), "holds no game"),
        (format!("{HEXWORLD}9x7,a1"), "square"),
        (format!("{HEXWORLD}20,a1"), "from 2 to 19"),
        (format!("{HEXWORLD}5,a1f1"), "move 2: there is no cell \"f1\""),
        (format!("{HEXWORLD}5,a1a1"), "move 2 (a1)"),
        (format!("{HEXWORLD}5,a1b"), "\"b\" is not a move"),
        (format!("{Y_BOARD}5,a1(b1"), "brackets"),
        (format!("{HEXWORLD}5,a1\n{HEXWORLD}5,a2"), "several links"),
    ] {
        assert_has(&save::read(link.as_bytes()).unwrap_err().to_string(), &[cause]);
    }
    let endless = format!("{Y_BOARD}5,a1{}", "(".repeat(200_000));
    assert_eq!(save::read(endless.as_bytes()).unwrap_err().kind(), ReadErrorKind::TooLarge);
}

#[test]
fn the_commands_take_a_link_and_give_one() {
    let link = format!("{HEXWORLD}14c1,c2:sn14");
    for game in [link.clone(), format!("--moves {link}"), "--hex 14 --moves c2,swap-pieces,n14".to_owned()] {
        let stones = serde_json::json!({"size": 14, "black": ["n14"], "white": ["b3"]});
        assert_eq!(run_json(&format!("show --json {game}"))["hex"], stones);
        assert_eq!(run(&format!("link {game}")).1, format!("{link}\n"));
    }
    assert_has(&run("link --topology official").2, &["only the triangle and Hex"]);
    assert_has(&run("link --rules master").2, &["standard rules"]);
}

#[test]
fn a_pasted_link_opens_on_enter_and_the_word_shows_it_again() {
    let (link, mut driver) = (format!("{Y_BOARD}7,c3d2b2"), Driver::new(triangle(5, "a1")));
    driver.send(Event::Paste(link.clone()));
    assert_eq!(driver.moves(), "a1");
    driver.keys("\n");
    assert_eq!(driver.kept(), ["a1", "c3 d2 b2"]);
    driver.keys(":link\n").shows(&[&link]);
    assert_eq!(driver.clipboard, link);
}

#[test]
fn a_link_that_drops_variations_says_so() {
    let mut driver = Driver::new(on_hexworld("5,c3d2(b4)").game);
    driver.keys(":link\n").shows(&["variations"]);
    assert_eq!(driver.clipboard, format!("{HEXWORLD}5c1,c3d2"));
    let (_, _, remark) = run(&format!("link {HEXWORLD}5,c3d2(b4)"));
    assert_has(&remark, &["only the main line"]);
    assert_eq!(run(&format!("link {HEXWORLD}5,c3d2")).2, "");
}

#[test]
fn black_begins_the_rematch_of_a_game_with_a_swap_of_pieces() {
    let mut driver = Driver::new(on_hexworld("5,c2:sc3:rb").game);
    driver.keys(":rematch\nb2\n:link\n");
    assert_eq!(driver.clipboard, format!("{HEXWORLD}5c1,b2"));
}

#[test]
fn the_help_opens_on_the_rules_of_hex() {
    Driver::new(on_hexworld("5,c2").game).keys("?").shows(&["Join your two borders"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_game_comes_back_from_its_link(size in 2..=19usize, is_hex: bool, seed: u64) {
        let (mut game, mut random) = (if is_hex { hex(size, "") } else { triangle(size, "") }, Random::new(seed));
        if is_hex && random.below(2) == 0 {
            game = on_hexworld(&format!("{size},:p")).game;
        }
        for _ in 0..random.below(30) {
            let swap = game.position().legal_moves().pop().filter(|_| random.below(2) == 0);
            match swap.or(random_move(game.position(), &mut random)) {
                Some(mv) if random.below(5) > 0 => _ = game.play(mv),
                _ => _ = game.undo(),
            }
        }
        if random.below(2) == 0 {
            _ = game.resign(Player::BOTH[random.below(2)]);
        }
        (0..random.below(3)).for_each(|_| _ = game.step_back());
        let link = write_link(&game).unwrap().address;
        let back = read_text(&link).game;
        prop_assert_eq!((back.position(), back.moves(), back.outcome()), (game.position(), game.moves(), game.outcome()));
        prop_assert_eq!(write_link(&back).unwrap().address, link);
    }

    #[test]
    fn any_link_opens_as_a_game_that_can_be_saved_or_is_refused(
        is_hex: bool,
        fragment in "[0-4]x?,([a-d][0-4]|:[sSp]|:[rf][bw]|[(),%é]){0,8}",
    ) {
        match save::read(format!("{}{fragment}", if is_hex { HEXWORLD } else { Y_BOARD }).as_bytes()) {
            Ok(record) => prop_assert_eq!(json(&read_text(&json(&record))), json(&record)),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }
}
