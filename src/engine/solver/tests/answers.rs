//! The solver's answers to whole questions.

use std::collections::HashMap;

use super::boards::{hex, on_every_board};
use crate::engine::limits::Limits;
use crate::engine::solver::{Solution, Solver};
use crate::y_core::{Board, Color, Move, Position, Random};

/// Plain minimax on the rules themselves, the swap included.
fn mover_wins(position: &Position) -> bool {
    fn search(position: &mut Position, known: &mut HashMap<(Vec<Option<Color>>, usize), bool>) -> bool {
        let key = (position.stones().to_vec(), position.moves().len());
        if let Some(wins) =
            position.winner().map(|color| color == position.color_to_move()).or(known.get(&key).copied())
        {
            return wins;
        }
        let wins = position.legal_moves().into_iter().any(|mv| {
            position.advance(mv);
            let wins = !search(position, known);
            position.undo();
            wins
        });
        *known.entry(key).or_insert(wins)
    }
    search(&mut position.clone(), &mut HashMap::new())
}

fn winning_moves(position: &Position) -> Vec<Move> {
    let wins = |&mv: &Move| {
        let mut after = position.clone();
        after.advance(mv);
        !mover_wins(&after)
    };
    position.legal_moves().into_iter().filter(wins).collect()
}

fn solve_all(position: &Position, threads: usize) -> Solution {
    Solver { all: true, ..Solver::new(position) }.run(&Limits::threads(threads))
}

#[test]
fn every_winning_move_is_found_with_and_without_the_pie_rule() {
    let mut random = Random::new(1);
    on_every_board(40, 3..11, |start| {
        let mut position = Position::from_stones(
            start.board().clone(),
            random.below(3) == 0,
            start.stones(),
            start.color_to_move(),
        );
        if random.below(2) == 0 {
            position.advance(position.legal_moves()[0]);
        }
        if position.winner().is_none() {
            let (all, expected) = (solve_all(&position, 1 + random.below(2)), winning_moves(&position));
            assert_eq!(
                (all.complete, all.to_move_wins, &all.winning),
                (true, Some(!expected.is_empty()), &expected)
            );
            let one = Solver::new(&position).run(&Limits::threads(2));
            assert!(one.complete && one.winning.is_empty() == expected.is_empty());
            assert!(one.winning.iter().all(|mv| expected.contains(mv)));
        }
        usize::from(position.winner().is_none())
    });
}

#[test]
fn endings_on_the_largest_boards_are_solved_too() {
    let mut random = Random::new(2);
    for board in [Board::official(9), Board::triangle(19), Board::official(25)].map(Result::unwrap) {
        let mut position = Position::new(board, false);
        while position.winner().is_none() {
            let moves = position.legal_moves();
            position.advance(moves[random.below(moves.len())]);
        }
        let last = position.undo().unwrap();
        assert!(Solver::new(&position).run(&Limits::threads(1)).winning.contains(&last));
        // With the other colour to move, the win in one is a threat that must be stopped or outrun.
        let passed = Position::from_stones(
            position.board().clone(),
            false,
            position.stones(),
            position.color_to_move().other(),
        );
        let replies = Solver { all: true, ..Solver::new(&passed) }.run(&Limits::threads(1).at_most(200));
        assert!(replies.losing.len() + replies.winning.len() + 1 >= passed.legal_moves().len());
    }
}

#[test]
fn the_known_winning_openings_are_found() {
    for line in include_str!("../../../../tests/cases/openings.tsv").lines().skip(1).take(7) {
        let (size, names) = line.split_once('\t').unwrap();
        let position = Position::new(Board::triangle(size.parse().unwrap()).unwrap(), false);
        let mut expected: Vec<Move> =
            names.split(' ').map(|name| position.board().parse_move(name).unwrap()).collect();
        expected.sort();
        assert_eq!(solve_all(&position, 2).winning, expected);
    }
}

#[test]
fn the_first_player_wins_without_the_pie_rule_and_the_second_with_it() {
    for board in [Board::triangle(3), Board::triangle(5), Board::official(3)].map(Result::unwrap) {
        assert_eq!(solve_all(&Position::new(board.clone(), false), 1).to_move_wins, Some(true));
        let mut position = Position::new(board, true);
        assert_eq!(solve_all(&position, 1).to_move_wins, Some(false));
        for opening in position.legal_moves() {
            position.advance(opening);
            assert!(!solve_all(&position, 1).winning.is_empty());
            position.undo();
        }
    }
}

#[test]
fn a_solver_that_is_stopped_does_not_guess() {
    let position = Position::new(Board::triangle(11).unwrap(), false);
    assert_eq!(Solver::new(&position).run(&Limits::threads(2).at_most(50)), Solution::default());
}

#[test]
fn the_known_winning_openings_of_hex_are_found() {
    let position = hex(5);
    let winning = solve_all(&position, 1).winning;
    let names: Vec<&str> = winning.iter().map(|&mv| position.board().move_name(mv)).collect();
    assert_eq!(names.join(" "), "a4 a5 b2 b3 b4 c2 c3 c4 d2 d3 d4 e1 e2");
}

#[test]
fn the_least_memory_is_enough_for_a_right_answer() {
    let position = hex(5);
    let cramped = Solver { all: true, memory: 0, ..Solver::new(&position) }.run(&Limits::threads(16));
    assert_eq!(cramped.winning, solve_all(&position, 1).winning);
}
