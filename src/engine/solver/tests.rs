//! The solver and each of its pruning rules, against brute force on every kind of board.

use std::collections::HashMap;

use super::connections::Connections;
use super::outlook::Outlook;
use super::set::Set;
use super::*;
use crate::engine::test_positions;
use crate::y_core::{Board, Color, Random};

/// Plain minimax on the rules themselves.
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

fn winner(board: &Board, state: State<1>) -> Color {
    let stone =
        |cell: Cell| Color::BOTH.into_iter().find(|&color| state.stones[color as usize].has(cell.index()));
    let position =
        Position::from_stones(board.clone(), false, &Vec::from_iter(board.cells().map(stone)), state.mover);
    state.mover.other_if(!mover_wins(&position))
}

/// Calls `check` for each colour of many small positions. It returns how many cases it found.
fn for_each_outlook(check: impl Fn(&Board, State<1>, Color, &Outlook<1>) -> usize) {
    let mut cases = [0; 3];
    for position in test_positions(600, 4..10) {
        let (board, state) = (position.board(), State::of(&position));
        for color in Color::BOTH {
            let mut outlook = Outlook::new(board);
            outlook.set(
                state.stones[color as usize],
                (0..board.cell_count()).filter(|&at| position.stones()[at].is_none()).collect(),
            );
            let kind = ["Triangle", "Official", "Mudcrack"]
                .iter()
                .position(|name| board.to_string().starts_with(name));
            cases[kind.unwrap()] += check(board, state, color, &outlook);
        }
    }
    assert!(cases.iter().all(|&count| count >= 20), "too few cases: {cases:?}");
}

/// Whether `holds` is true of every way to colour some cells.
fn in_every_filling(state: State<1>, cells: Set<1>, holds: impl Fn(State<1>) -> bool) -> bool {
    (0..1 << cells.size()).all(|bits: usize| {
        holds(
            cells
                .cells()
                .enumerate()
                .fold(state, |state, (at, cell)| state.with(Color::BOTH[bits >> at & 1], Set::of(cell))),
        )
    })
}

#[test]
fn a_useless_cell_never_changes_the_winner() {
    for_each_outlook(|board, state, _, outlook| {
        let Some(cell) = outlook.empty.cells().find(|&cell| outlook.is_useless(cell, Set::EMPTY)) else {
            return 0;
        };
        let either = |full: State<1>| Color::BOTH.map(|color| winner(board, full.with(color, Set::of(cell))));
        assert!(
            in_every_filling(state, outlook.empty - Set::of(cell), |full| either(full)[0] == either(full)[1])
        );
        1
    });
}

#[test]
fn filling_a_captured_pair_never_changes_the_winner() {
    for_each_outlook(|board, state, color, outlook| {
        let pairs = outlook
            .empty
            .cells()
            .filter_map(|cell| Some(Set::of(cell) | Set::of(outlook.fellow_captive(cell, outlook.empty)?)));
        pairs
            .map(|pair| assert_eq!(winner(board, state.with(color.other(), pair)), winner(board, state)))
            .count()
    });
}

#[test]
fn a_dominated_move_never_wins_where_its_better_loses() {
    for_each_outlook(|board, state, color, outlook| {
        let state = State { mover: color, ..state };
        let wins: Set<1> =
            outlook.empty.cells().filter(|&cell| winner(board, state.after(cell)) == color).collect();
        let dominated = (outlook.empty - wins).cells().map(|cell| outlook.dominated_by(cell) - Set::of(cell));
        dominated
            .inspect(|&cells| assert!((cells & wins).is_empty()))
            .map(|cells| cells.size() as usize)
            .sum()
    });
}

#[test]
fn a_virtual_connection_wins_with_its_carrier_alone() {
    for_each_outlook(|board, state, color, outlook| {
        let mut found = 0;
        Connections::default().search(outlook, |carrier| {
            assert_eq!(
                winner(board, State { mover: color, ..state.with(color.other(), outlook.empty - carrier) }),
                color
            );
            found += usize::from(carrier.size() > 2);
            false
        });
        found
    });
}

#[test]
fn a_proof_holds_with_every_other_cell_given_to_the_loser() {
    for_each_outlook(|board, state, color, outlook| {
        let (state, table) = (State { mover: color, ..state }, Table::new(1 << 16));
        let proof = Prover::new(board, &table, &|| false).prove(state).unwrap();
        assert_eq!(
            winner(board, state.with(proof.winner.other(), outlook.empty - proof.needs)),
            proof.winner
        );
        1
    });
}

#[test]
fn symmetries_keep_links_and_corners() {
    let count = |position: &Position| {
        let (board, maps) = (position.board(), symmetry::symmetries(position));
        for map in &maps {
            assert!(board.links().all(|(a, b)| board.neighbors(map[a.index()]).contains(&map[b.index()])));
            assert!(
                board
                    .cells()
                    .all(|cell| board.sides_of(cell).count() == board.sides_of(map[cell.index()]).count())
            );
        }
        maps.len()
    };
    let boards = [Board::triangle(2), Board::triangle(6), Board::official(5), Board::mudcrack(9, 1)];
    let mut positions = boards.map(|board| Position::new(board.unwrap(), false));
    assert_eq!(positions.each_ref().map(count), [6, 6, 6, 1]);
    positions.iter_mut().for_each(|position| position.advance(position.legal_moves()[0]));
    assert_eq!(positions.each_ref().map(count), [2, 2, 2, 1]);
}

fn solve_all(position: &Position, threads: usize) -> Solution {
    Solver { all: true, ..Solver::new(position) }.run(&Limits::threads(threads))
}

#[test]
fn every_winning_move_is_found_with_and_without_the_pie_rule() {
    let mut random = Random::new(1);
    for start in test_positions(240, 3..12) {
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
    }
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
    for line in include_str!("../../../tests/cases/openings.tsv").lines().skip(1).take(5) {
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
