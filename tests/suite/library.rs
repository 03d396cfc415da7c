//! What the library offers beyond the rules: walking variations, errors, and names as text.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use game_of_y::save::{self, ReadErrorKind as Kind, Record, WriteErrorKind};
use game_of_y::y_core::{Board, Color, Ending, GameNode, IllegalMove, Player, Position, Side};

use crate::support::*;

#[test]
fn every_line_of_a_game_can_be_walked_and_looked_at() {
    let mut game = read_text("(;RU[Y]SZ[5];B[a5](;W[swap];W[a4](;)(;B[a3]))(;W[b5]C[Or this.]))").game;
    fn outline(board: &Board, node: GameNode) -> String {
        let name = node.last_move().map_or("", |mv| board.move_name(mv));
        let variations: String =
            node.variations().map(|first| format!("({})", outline(board, first))).collect();
        let rest = node.continuation().map(|next| format!(" {}", outline(board, next))).unwrap_or_default();
        format!("{name}{variations}{rest}")
    }
    assert_eq!(outline(game.board(), game.root()), " a1(b1) swap a2(a3)");

    let other = game.root().continuation().unwrap().variations().next().unwrap();
    assert_eq!((other.number(), other.player(), other.is_on_main_line()), (2, Some(Player::Second), false));
    assert_eq!(
        (other.parent(), &other.position()),
        (game.root().continuation(), triangle(5, "a1 b1").position())
    );
    let moves = other.moves();
    assert!(game.look_at(&moves) && !game.look_at(&moves[1..]));
    assert_eq!(game.node_in_view().comment(), "Or this.");
}

#[test]
fn the_clocks_in_view_are_those_of_the_time() {
    let mut game = read_file(&case("reported/clock-in-history.json")).game;
    for expected in [[40, 50], [60, 50], [60, 60], [60, 60]] {
        assert_eq!(
            Player::BOTH.map(|player| game.time_left_in_view(player)),
            expected.map(|left| Some(Duration::from_secs(left)))
        );
        game.step_back();
    }
    assert_eq!(game.time_left(Player::First), Some(Duration::from_secs(40)));
}

#[test]
fn deleting_from_the_view_keeps_the_moves_before_it() {
    let mut game = read_file(&case("reported/delete-from-here.json")).game;
    let mut whole = game.clone();
    game.step_back();
    assert!(game.delete_from_view());
    assert_eq!(game.position(), triangle(7, "c3 b3").position());
    assert!(!game.step_forward());
    assert!(whole.delete_variation());
    assert_eq!(whole.position(), triangle(7, "c3").position());
    assert!(!whole.delete_from_view() && !whole.switch_variation(true));
    assert_eq!(main_line(&whole), "c3 d2");
}

#[test]
fn an_error_tells_its_kind_and_line() {
    for (text, kind, line) in [
        ("{\n\"board\": }", Kind::Syntax, 2),
        ("(;SZ[5]\n;B[a1", Kind::Syntax, 2),
        ("{\"format\": \"chess\"}", Kind::Unsupported, 1),
        ("(;GM[1])", Kind::Unsupported, 1),
        ("{\"board\": {},\n\"version\": 99}", Kind::NewerVersion, 2),
        ("{\"board\": {\n\"size\": 99}, \"moves\": []}", Kind::InvalidBoard, 2),
        ("{\"board\": {}, \"moves\": [],\n\"pie_rule\": 7}", Kind::InvalidValue, 2),
        ("{\"board\": {}, \"moves\": [\n\"z9\"]}", Kind::UnknownCell, 2),
        ("{\"board\": {}, \"moves\": [\n\"swap\"]}", Kind::IllegalMove(IllegalMove::SwapOutOfTurn), 2),
        ("(;SZ[5];B[a1]\n\n;B[a2])", Kind::OutOfTurn, 3),
        (&format!("[{}0]", "0,".repeat(400_000)), Kind::TooLarge, 1),
    ] {
        let error = text.parse::<Record>().unwrap_err();
        assert_eq!((error.kind(), error.line()), (kind, Some(line)), "{error}");
    }
    let official = Record::new(game_on(Board::official(5).unwrap(), ""));
    assert_eq!(save::to_sgf(&official).unwrap_err().kind(), WriteErrorKind::UnsupportedBoard);
}

#[test]
fn names_are_read_as_they_are_shown() {
    assert!(Color::BOTH.into_iter().all(|color| color.to_string().parse() == Ok(color)));
    assert!(Player::BOTH.into_iter().all(|player| player.to_string().parse() == Ok(player)));
    assert!(Side::ALL.into_iter().all(|side| side.to_string().parse() == Ok(side)));
    assert_eq!(" Time".parse(), Ok(Ending::Time));
    assert_eq!("red".parse::<Color>().unwrap_err().to_string(), "\"red\" is not black or white");
    assert_eq!(triangle(2, "a2").position().to_string(), "  2 X\n 1 . .\n   a b\n");
}

#[test]
fn equal_positions_hash_alike() {
    let hash = |position: &Position| BuildHasherDefault::<DefaultHasher>::default().hash_one(position);
    let after = |moves| triangle(5, moves).position().clone();
    // Each has a board of its own, and only one of the boards has been laid out.
    let (position, mut undone) = (after("a1 b2 c1"), after("a1 b2 c1 b1"));
    undone.undo();
    undone.board().point(undone.board().side(Side::Right)[0]);
    assert_eq!((&position, hash(&position)), (&undone, hash(&undone)));
    for other in [after("a1 b2"), after("c1 b2 a1"), triangle(6, "a1 b2 c1").position().clone()] {
        assert_ne!(position, other);
        assert_ne!(hash(&position), hash(&other));
    }
}
