//! Each rule that lets the solver skip work.

use std::sync::atomic::AtomicU64;

use super::boards::{hex, on_every_board};
use super::brute_force::BruteForce;
use crate::engine::limits::Limits;
use crate::engine::solver::connections::{Connections, Effort};
use crate::engine::solver::graph::Graph;
use crate::engine::solver::inferior::InferiorCells;
use crate::engine::solver::node::{Branch, Cost};
use crate::engine::solver::patterns::Pattern;
use crate::engine::solver::prover::{Finding, Prover};
use crate::engine::solver::set::Set;
use crate::engine::solver::shared::Shared;
use crate::engine::solver::state::State;
use crate::engine::solver::symmetry::symmetries;
use crate::y_core::{Board, Color, Position, Random};

/// Runs `check` for each mover, on positions as they are and after two more stones.
fn for_each_state(check: impl Fn(&mut BruteForce, State<1>, &mut InferiorCells<1>) -> usize) {
    on_every_board(60, 6..11, |position| {
        let (start, mut brute, mut cases) = (Graph::both(position), BruteForce::new(position), 0);
        for mover in Color::BOTH {
            for state in [State::start(mover), State::start(mover).after(1).after(4)] {
                let mut inferior = InferiorCells::new(&start);
                inferior.look_at(&state);
                if Color::BOTH.iter().all(|&color| !inferior.graphs[color].has_won()) {
                    cases += check(&mut brute, state, &mut inferior);
                }
            }
        }
        cases
    });
}

#[test]
fn a_dead_cell_never_changes_the_winner() {
    for_each_state(|brute, state, inferior| {
        let dead = inferior.look_at(&state);
        assert!((dead.black | dead.white).cells().all(|cell| !brute.matters(state, cell)));
        (dead.black | dead.white).size() as usize
    });
}

#[test]
fn filling_in_never_changes_the_winner() {
    for_each_state(|brute, state, inferior| {
        let mut filled = state;
        let captured = inferior.fill_in(&mut filled);
        assert_eq!(brute.winner(filled), brute.winner(state));
        (captured.black | captured.white).size() as usize
    });
}

#[test]
fn a_move_is_as_good_without_the_cells_that_it_captures() {
    for_each_state(|brute, state, inferior| {
        let mut cases = 0;
        for cell in inferior.empty(&state).cells() {
            let (after, captured) = (state.after(cell), inferior.captured_by(state.mover, cell));
            assert_eq!(brute.winner(after.with(state.mover, captured)), brute.winner(after));
            cases += captured.size() as usize;
        }
        cases
    });
}

#[test]
fn whoever_can_win_can_do_so_without_an_inferior_move() {
    for_each_state(|brute, state, inferior| {
        let skipped: Set<1> = inferior.inferior_moves(state.mover).iter().map(|it| it.cell).collect();
        let wins = brute.winning_move(state, inferior.empty(&state) - skipped).is_some();
        assert_eq!(wins, brute.winner(state) == state.mover);
        usize::from(wins && !skipped.is_empty())
    });
}

#[test]
fn every_move_outside_the_must_play_region_loses_to_the_cells_that_show_it() {
    for_each_state(|brute, state, inferior| {
        let (opponent, mut cases) = (state.mover.other(), 0);
        for through_cell in [0, 20] {
            let effort = Effort { through_cell, through_chain: 20, steps: 1 << 20 };
            let (graph, captured_by) =
                (&inferior.graphs[opponent], |cell| inferior.captured_by(opponent, cell));
            let must_play = Connections::new(effort, 1 << 16).must_play(graph, graph.empty, captured_by);
            for cell in (graph.empty - must_play.cells).cells() {
                assert_eq!(brute.winner_within(state.after(cell), must_play.needs, state.mover), opponent);
                cases += usize::from(must_play.needs.size() > 4);
            }
        }
        cases
    });
}

/// Proves each move for each colour, and returns how many positions that took.
fn check_proofs(position: &Position) -> usize {
    let (limits, positions) = (Limits::threads(1), AtomicU64::new(0));
    let shared = Shared::<1>::new(position, 1 << 16, &limits, &positions);
    let (mut prover, mut brute) = (Prover::new(&shared), BruteForce::new(position));
    for state in Color::BOTH.map(State::start) {
        for cell in brute.cells.cells() {
            let Some(Finding::Proven(proof)) = prover.try_move(&state, either_way(cell), u32::MAX) else {
                panic!("not proven")
            };
            assert_eq!(
                brute.winner_within(state.after(cell), proof.needs, proof.winner.other()),
                proof.winner
            );
        }
    }
    positions.into_inner() as usize
}

#[test]
fn a_proof_holds_with_every_other_cell_given_to_the_loser() {
    on_every_board(60, 9..13, check_proofs);
}

/// The reply that beats a move, and a set of cells that it wins with and of which none can be spared.
fn refutation(brute: &mut BruteForce, state: State<1>, cell: usize) -> Option<(usize, Set<1>)> {
    let (after, mut needs) = (state.after(cell), brute.cells - Set::of(cell));
    let reply = brute.winning_move(after, needs)?;
    for spared in (needs - Set::of(reply)).cells() {
        if brute.winner_within(after.after(reply), needs - Set::of(spared), state.mover) != state.mover {
            needs -= Set::of(spared);
        }
    }
    Some((reply, needs))
}

#[test]
fn a_proof_that_an_intrusion_did_not_change_holds_without_it() {
    on_every_board(60, 7..11, |position| {
        let (limits, positions) = (Limits::threads(1), AtomicU64::new(0));
        let shared = Shared::<1>::new(position, 1 << 16, &limits, &positions);
        let (mut prover, mut brute, mut cases) = (Prover::new(&shared), BruteForce::new(position), 0);
        for state in Color::BOTH.map(State::start) {
            for cell in brute.cells.cells() {
                let Some((reply, needs)) = refutation(&mut brute, state, cell) else { continue };
                let (winner, stones) = (state.mover.other(), Set::of(reply));
                shared.patterns.add(winner, Pattern { stones, area: needs }, stones);
                if let Some(proof) = prover.loss_despite(&state, cell, needs) {
                    assert_eq!(brute.winner_within(state, proof.needs, state.mover), winner);
                    cases += 1;
                }
            }
        }
        cases
    });
}

/// Empty boards are where moves mirror each other.
#[test]
fn a_proof_from_a_symmetrical_start_holds_too() {
    let boards = [Board::triangle(4), Board::triangle(5), Board::official(3)];
    for position in boards.map(|board| Position::new(board.unwrap(), false)).into_iter().chain([hex(3)]) {
        assert!(check_proofs(&position) > 0);
    }
}

#[test]
fn a_pattern_wins_wherever_it_is_recognised() {
    let mut random = Random::new(1);
    on_every_board(40, 9..13, |position| {
        let (limits, positions) = (Limits::threads(1), AtomicU64::new(0));
        let shared = Shared::<1>::new(position, 1 << 18, &limits, &positions);
        let (mut prover, mut brute, mut cases) = (Prover::new(&shared), BruteForce::new(position), 0);
        let mut cells = Vec::from_iter(brute.cells.cells());
        for &cell in &cells {
            prover.try_move(&State::start(position.color_to_move()), either_way(cell), u32::MAX);
        }
        for stones in (2..7).cycle().take(30) {
            random.shuffle(&mut cells);
            let start = State::start(Color::BOTH[random.below(2)]);
            let state = cells[..stones].iter().fold(start, |state, &cell| state.after(cell));
            for color in Color::BOTH {
                for win in shared.patterns.find(&state, color) {
                    let state = State { mover: color.other_if(win.is_sure), ..state };
                    assert_eq!(brute.winner_within(state, win.needs, color.other()), color);
                    cases += 1;
                }
            }
        }
        cases
    });
}

#[test]
fn a_symmetry_never_changes_the_winner_of_a_full_board() {
    on_every_board(400, 2..9, |position| {
        let (all, mut brute) = (symmetries(&Graph::<1>::both(position).black), BruteForce::new(position));
        let cells = brute.cells;
        let full =
            |black| State::start(Color::Black).with(Color::Black, black).with(Color::White, cells - black);
        for symmetry in &all {
            for black in (0..=cells.0[0]).map(|bits| Set([bits])) {
                assert_eq!(brute.winner(full(black)), brute.winner(full(symmetry.apply(black))));
            }
        }
        all.len()
    });
}

#[test]
fn the_symmetries_of_each_board_are_found() {
    let count = |position: &Position| 1 + symmetries(&Graph::<1>::both(position).black).len();
    let boards = [Board::triangle(6), Board::official(5), Board::mudcrack(9, 1)];
    let mut positions = boards.map(|board| Position::new(board.unwrap(), false));
    assert_eq!(positions.each_ref().map(count), [6, 6, 1]);
    for position in &mut positions {
        position.advance(position.legal_moves()[0]);
    }
    assert_eq!(positions.each_ref().map(count), [2, 2, 1]);
    assert_eq!(count(&hex(7)), 2);
}

/// A move that seems to win or to lose, whatever the truth, since the guess must not change an answer.
fn either_way(cell: usize) -> Branch {
    Branch { cost: Cost { win: (cell % 2) as f32, loss: 0.5 }, ..Branch::forced(cell) }
}
