//! What the tests share.

use std::path::{Path, PathBuf};

use game_of_y::internals::Random;
use game_of_y::save::{self, Record};
use game_of_y::y_core::{Board, Cell, Color, Game, Move, Position, Rules, Setup};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_board() -> impl Strategy<Value = Board> {
    prop_oneof![
        (2..13usize).prop_map(Board::triangle),
        (1..6usize).prop_map(|rings| Board::official(2 * rings + 1)),
        (5..11usize, any::<u64>()).prop_map(|(size, seed)| Board::mudcrack(size, seed)),
    ]
    .prop_map(Result::unwrap)
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop_oneof![
        Just(Rules::Standard),
        Just(Rules::Master),
        Just(Rules::Misere),
        (1..10usize).prop_map(Rules::Handicap)
    ]
}

pub fn case(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The rows of a table of cases, without its header.
pub fn table(name: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(case(name)).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

pub fn read_file(path: &Path) -> Record {
    save::read(&std::fs::read(path).unwrap()).unwrap()
}

pub fn read_text(text: &str) -> Record {
    save::read(text.as_bytes()).unwrap()
}

pub fn json(record: &Record) -> String {
    save::to_json(record).unwrap()
}

pub fn play(game: &mut Game, moves: &str) {
    for name in moves.split_whitespace() {
        game.play(game.board().parse_move(name).unwrap()).unwrap();
    }
}

pub fn game_on(board: Board, moves: &str) -> Game {
    let mut game = Game::new(Position::new(board, true));
    play(&mut game, moves);
    game
}

pub fn triangle(size: usize, moves: &str) -> Game {
    game_on(Board::triangle(size).unwrap(), moves)
}

pub fn hex(size: usize, moves: &str) -> Game {
    let (board, setup) = Setup::hex(size).unwrap();
    let mut game = Game::new(Position::with_setup(board, true, &setup).unwrap());
    play(&mut game, moves);
    game
}

/// Black's and White's stones in view, without the frame.
pub fn stones_in_hex(game: &Game) -> [String; 2] {
    let board = game.board();
    let size = board.side(game_of_y::y_core::Side::Left).len().div_ceil(2);
    let (_, frame) = Setup::hex(size).unwrap();
    Color::BOTH.map(|color| {
        let stones = board.cells().filter(|&cell| game.position().stone(cell) == Some(color));
        let played = stones.filter(|cell| !frame.black.contains(cell) && !frame.white.contains(cell));
        Vec::from_iter(played.map(|cell| board.name(cell))).join(" ")
    })
}

/// A game on the triangle, with the pie rule if the rules have it.
pub fn under(rules: Rules, size: usize, moves: &str) -> Game {
    let mut game = Game::new(Position::new(Board::triangle(size).unwrap(), true).with_rules(rules).unwrap());
    play(&mut game, moves);
    game
}

pub fn main_line(game: &Game) -> String {
    game.moves().iter().map(|&mv| game.board().move_name(mv)).collect::<Vec<_>>().join(" ")
}

pub fn random_move(position: &Position, random: &mut Random) -> Option<Move> {
    let moves = position.legal_moves();
    moves.get(random.below(moves.len())).copied()
}

/// The chains that touch all three sides, found by flooding and not by union-find.
pub fn flooded_wins(board: &Board, stone: impl Fn(Cell) -> Option<Color>) -> Vec<(Color, Vec<Cell>)> {
    let mut seen = vec![false; board.cell_count()];
    let mut wins = Vec::new();
    for start in board.cells() {
        let Some(color) = stone(start) else { continue };
        let (mut chain, mut frontier) = (Vec::new(), vec![start]);
        while let Some(cell) = frontier.pop() {
            if stone(cell) == Some(color) && !std::mem::replace(&mut seen[cell.index()], true) {
                chain.push(cell);
                frontier.extend(board.neighbors(cell));
            }
        }
        chain.sort();
        if game_of_y::y_core::Side::ALL
            .iter()
            .all(|&side| board.side(side).iter().any(|cell| chain.contains(cell)))
        {
            wins.push((color, chain));
        }
    }
    wins
}

pub fn assert_one_winner_when_full(board: &Board, seed: u64) {
    let mut random = Random::new(seed);
    for _ in 0..20 {
        let stones: Vec<Color> = board.cells().map(|_| Color::BOTH[random.below(2)]).collect();
        assert_eq!(flooded_wins(board, |cell| Some(stones[cell.index()])).len(), 1);
    }
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
