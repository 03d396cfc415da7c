//! Games of Hex in SGF: HexGui's and Little Golem's, and telling them from Y.

use game_of_y::internals::Random;
use game_of_y::save::{self, Record, SgfGame};
use game_of_y::y_core::{Color, Ending, Game, Player, Position, Setup};
use proptest::prelude::*;

use crate::support::*;

fn hex(size: usize, moves: &str) -> Game {
    let (board, setup) = Setup::hex(size).unwrap();
    let mut game = Game::new(Position::with_setup(board, true, &setup).unwrap());
    play(&mut game, moves);
    game
}

fn as_hex(text: &str) -> Record {
    save::read_as(text.as_bytes(), SgfGame::Hex).unwrap()
}

#[test]
fn a_stone_outside_the_triangle_makes_a_file_hex() {
    for (name, game) in
        [("reported/hex-plainly.sgf", hex(11, "a3 f6 d8 h4")), ("sgf/a-hex-game.sgf", hex(5, "c3 d2 b2"))]
    {
        let record = read_file(&case(name));
        assert_eq!((record.game.position(), record.remarks()), (game.position(), vec![]));
    }
    for elsewhere in ["(;SZ[5];B[a1](;W[a2])(;W[e1]))", "(;SZ[5]AW[a1:b2];B[a3])"] {
        assert_eq!(read_text(elsewhere).game.board(), hex(5, "").board());
    }
}

#[test]
fn a_file_that_could_be_either_is_y_with_a_remark_until_it_is_settled() {
    let bytes = std::fs::read(case("reported/hex-or-y.sgf")).unwrap();
    let guessed = save::read(&bytes).unwrap();
    assert_eq!(main_line(&guessed.game), "a10 swap f6 d4");
    assert_has(&guessed.remarks().concat(), &["may be Hex", "--as hex"]);
    assert!(save::read_as(&bytes, SgfGame::Y).unwrap().remarks().is_empty());
    let told = save::read_as(&bytes, SgfGame::Hex).unwrap();
    assert_eq!(told.game.position(), hex(11, "a2 swap f6 h4").position());
    assert_has(&told.remarks().concat(), &["mirrored"]);
    // The bottom row wins Y, but not Hex for Black, who has a move left there.
    let only_hex = save::read(b"(;SZ[3];B[a3];W[a1];B[b3];W[a2];B[c3];W[b2])").unwrap_err();
    assert_has(&only_hex.to_string(), &["--as hex", "move 6", "already over"]);
}

#[test]
fn what_a_file_states_wins_over_what_is_asked() {
    let record = as_hex("(;RU[Y]SZ[5];B[b4])");
    assert_eq!((&*main_line(&record.game), record.game.board().cell_count()), ("b2", 15));
    assert_has(&record.remarks().concat(), &["--as is not used"]);
    let stated = read_text("(;RU[Hex]SZ[5];B[b4])");
    assert_eq!((stated.game.position(), stated.remarks()), (hex(5, "b4").position(), vec![]));
    assert_has(&save::read(b"(;RU[Y]SZ[5];B[d2])").unwrap_err().to_string(), &["d2 is outside the triangle"]);
}

#[test]
fn every_way_to_write_a_swap_gives_the_same_game() {
    for moves in [
        ";B[a2];W[swap-sides];W[d3];B[b4]",
        ";B[a2];W[SWAP];W[d3];B[b4]",
        ";B[a2];W[swap-pieces];B[c4];W[d2]",
        ";B[a2];W[swap];B[c4];W[d2]",
        "AP[HexGui:0.9];B[a2];W[swap-pieces];W[d3];B[b4]",
        ";W[ab];B[swap];W[cd];B[db]",
    ] {
        assert_eq!(
            as_hex(&format!("(;SZ[5]{moves})")).game.position(),
            hex(5, "a2 swap d3 b4").position(),
            "{moves}"
        );
    }
}

#[test]
fn little_golem_names_its_first_mover_black_and_writes_their_moves_as_white() {
    let game = |result: &str, moves: &str| {
        read_text(&format!(
            "(;FF[4]EV[hex.ld.DEFAULT]PB[Ada]PW[Ben]SZ[13]RE[{result}]SO[littlegolem.net]{moves})"
        ))
    };
    for (result, moves, ours, winner) in [
        ("B", ";W[ac];B[dj];W[ie];B[resign]", "a3 d10 i5", Player::First),
        ("W", ";W[ac];B[swap];W[eg];B[ii];W[resign]", "a3 swap g5 i9", Player::Second),
        ("B", ";W[ac];B[swap];W[eg];B[resign]", "a3 swap g5", Player::First),
        ("W", ";W[ac];B[swap];W[resign]", "a3 swap", Player::Second),
    ] {
        let record = game(result, moves);
        assert_eq!((record.game.position(), record.name(Player::First)), (hex(13, ours).position(), "Ada"));
        assert_eq!(
            record.game.outcome().map(|won| (won.player, won.by)),
            Some((winner, Ending::Resignation))
        );
        assert!(!record.remarks().concat().contains("result"));
    }
    let timed_out = game("B", ";W[ac]");
    assert_eq!(timed_out.game.outcome(), None);
    assert_has(&timed_out.remarks().concat(), &["RE[B]", "unfinished"]);
}

#[test]
fn other_games_without_a_number_and_larger_boards_are_refused() {
    let refusal = |text: &str| save::read(text.as_bytes()).unwrap_err().to_string();
    assert_has(&refusal("(;SZ[9];B[ee];W[cg])"), &["looks like Go"]);
    assert_has(&refusal("(;EV[havannah.in.4]SZ[4]SO[littlegolem.com];W[A1])"), &["havannah"]);
    assert_has(&refusal("(;GM[11]SZ[19];B[s1])"), &["Hex must be from 2 to 13, not 19"]);
}

#[test]
fn a_hex_puzzle_stays_hex_through_a_save() {
    let record = read_text("(;GM[11]SZ[4];AB[d1][a4]AW[c2]PL[W])");
    assert_eq!(record.game.position().color_to_move(), Color::White);
    let sgf = save::to_sgf(&read_text(&json(&record))).unwrap();
    assert_has(&sgf, &["SZ[4]RU[Hex]", "\n;AB[a4][d1]AW[c2]PL[W])"]);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_game_of_y_or_hex_comes_back_from_sgf(size in 2..=13usize, is_hex: bool, seed: u64) {
        let mut game = if is_hex { hex(size, "") } else { triangle(size, "") };
        let mut random = Random::new(seed);
        for _ in 0..random.below(60) {
            match random_move(game.position(), &mut random) {
                Some(mv) if random.below(5) > 0 => _ = game.play(mv),
                _ => _ = game.undo(),
            }
        }
        let record = Record::new(game);
        let back = read_text(&save::to_sgf(&record).unwrap());
        prop_assert_eq!((json(&back), back.remarks()), (json(&record), vec![]));
    }
}
