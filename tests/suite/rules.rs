//! The rules of a position.

use game_of_y::internals::Random;
use game_of_y::y_core::{Board, Color, IllegalMove, Move, Player, Position, Setup, SetupError, Side};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn the_listed_games_end_on_their_last_move_with_their_winner() {
    for row in table("games.tsv") {
        let size = row[1].parse().unwrap();
        let board = if row[0] == "triangle" { Board::triangle(size) } else { Board::official(size) };
        let outcome = game_on(board.unwrap(), &row[4]).outcome().unwrap();
        assert_eq!(format!("{:?} {:?}", outcome.color, outcome.player).to_lowercase(), row[2..4].join(" "));
    }
}

#[test]
fn a_swap_leaves_the_stone_and_exchanges_the_colours() {
    let game = triangle(5, "b2 swap");
    let position = game.position();
    assert_eq!(position.stone(game.board().cell("b2").unwrap()), Some(Color::Black));
    assert_eq!((position.player_to_move(), position.color_to_move()), (Player::First, Color::White));
    assert_eq!(position.player_of(Color::Black), Player::Second);
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let far = Move::Place(Board::triangle(26).unwrap().cell("z1").unwrap());
    let a1 = Move::Place(Board::triangle(2).unwrap().cell("a1").unwrap());
    let mut without_pie = Position::new(Board::triangle(5).unwrap(), false);
    without_pie.play(a1).unwrap();
    for (mut position, mv, cause) in [
        (triangle(5, "a1").final_position(), a1, IllegalMove::Occupied),
        (triangle(5, "").final_position(), far, IllegalMove::OffBoard),
        (triangle(5, "").final_position(), Move::Swap, IllegalMove::SwapOutOfTurn),
        (triangle(5, "a1 swap").final_position(), Move::Swap, IllegalMove::SwapOutOfTurn),
        (triangle(3, "a2 c1 b2 a3 b1").final_position(), a1, IllegalMove::GameOver),
        (without_pie, Move::Swap, IllegalMove::NoPieRule),
    ] {
        let before = position.clone();
        assert_eq!(position.play(mv), Err(cause));
        assert_eq!(position, before);
    }
}

#[test]
fn in_a_set_up_the_first_player_has_the_colour_to_move_and_the_swap_follows() {
    let board = Board::triangle(5).unwrap();
    let [a1, b2] = ["a1", "b2"].map(|name| board.cell(name).unwrap());
    let setup = Setup { black: vec![a1], white: vec![], to_move: Color::White };
    let mut position = Position::with_setup(board.clone(), true, &setup).unwrap();
    position.play(Move::Place(b2)).unwrap();
    position.play(Move::Swap).unwrap();
    assert_eq!((position.stone(b2), position.color_of(Player::First)), (Some(Color::White), Color::Black));
    let twice = Setup { white: vec![a1], ..setup };
    assert_eq!(Position::with_setup(board, true, &twice), Err(SetupError::Twice("a1".to_owned())));
}

/// Whether a colour joins its two edges of a Hex board, which is given by letter and row.
fn wins_hex(stones: &[Vec<Option<Color>>], color: Color) -> bool {
    let size = stones.len() as i32;
    let turn =
        |(along, across): (i32, i32)| if color == Color::Black { (across, along) } else { (along, across) };
    let mut reached: Vec<(i32, i32)> = Vec::new();
    let mut frontier: Vec<(i32, i32)> = (0..size).map(|across| turn((0, across))).collect();
    while let Some((x, y)) = frontier.pop() {
        let inside = (0..size).contains(&x) && (0..size).contains(&y);
        if inside && stones[x as usize][y as usize] == Some(color) && !reached.contains(&(x, y)) {
            reached.push((x, y));
            frontier.extend(
                [(1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1)].map(|(dx, dy)| (x + dx, y + dy)),
            );
        }
    }
    reached.into_iter().any(|place| turn(place).0 == size - 1)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn union_find_agrees_with_a_flood_and_undo_restores_everything(board in any_board(), seed: u64) {
        let mut random = Random::new(seed);
        let mut position = Position::new(board.clone(), true);
        let mut earlier = Vec::new();
        while let Some(mv) = random_move(&position, &mut random) {
            earlier.push((position.clone(), mv));
            position.play(mv).unwrap();
            let found = Vec::from_iter(position.winner().map(|color| (color, position.winning_group())));
            prop_assert_eq!(found, flooded_wins(&board, |cell| position.stone(cell)));
        }
        prop_assert!(position.winner().is_some());
        while let Some((before, mv)) = earlier.pop() {
            prop_assert_eq!(position.undo(), Some(mv));
            prop_assert_eq!(&position, &before);
        }
    }

    #[test]
    fn every_full_board_has_exactly_one_winner(board in any_board(), seed: u64) {
        assert_one_winner_when_full(&board, seed);
    }

    #[test]
    fn a_whole_side_alone_wins_and_less_does_not(board in any_board(), side in 0..3usize) {
        let cells = board.side(Side::ALL[side]);
        for (white, winner) in [(cells, Some(Color::White)), (&cells[1..], None)] {
            let setup = Setup { white: white.to_vec(), ..Setup::default() };
            prop_assert_eq!(Position::with_setup(board.clone(), true, &setup).unwrap().winner(), winner);
        }
    }

    #[test]
    fn hex_in_y_is_won_exactly_when_hex_is(size in 2..=13usize, seed: u64) {
        let (board, setup) = Setup::hex(size).unwrap();
        let mut position = Position::with_setup(board.clone(), true, &setup).unwrap();
        prop_assert_eq!(position.legal_moves().len(), size * size);
        let mut random = Random::new(seed);
        while let Some(mv) = random_move(&position, &mut random) {
            position.play(mv).unwrap();
            let column = |letter| (1..=size).map(|row| position.stone(board.cell(&format!("{letter}{row}")).unwrap())).collect();
            let stones: Vec<Vec<_>> = ('a'..='z').take(size).map(column).collect();
            prop_assert_eq!(position.winner(), Color::BOTH.into_iter().find(|&color| wins_hex(&stones, color)));
        }
    }
}
