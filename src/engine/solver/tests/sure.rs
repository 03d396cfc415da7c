//! The connections and the must-play region that players are shown.

use super::boards::on_every_board;
use super::brute_force::BruteForce;
use crate::engine::solver::graph::empty_cells;
use crate::engine::solver::set::Set;
use crate::engine::solver::state::State;
use crate::engine::solver::{SureConnection, Target, must_play, sure_connections};
use crate::engine::triangle;
use crate::y_core::{Board, Color, Position, Setup, Side};

/// Whether the owner makes a connection, moving second and using only the cells that it needs.
fn holds(position: &Position, color: Color, connection: &SureConnection) -> bool {
    let is_made = |end: &Position| match connection.to {
        Target::Chain(stone) => end.group(connection.from).contains(&stone),
        Target::Side(side) => end.sides_reached(connection.from).contains(side),
    };
    let mut brute = BruteForce::with_goal(position, &connection.needs, |end| color.other_if(!is_made(end)));
    brute.winner(State::start(color.other())) == color
}

#[test]
fn every_sure_connection_can_be_made_with_its_cells_alone() {
    on_every_board(40, 8..15, |position| {
        let mut cases = 0;
        for color in Color::BOTH {
            for connection in sure_connections(position, color) {
                assert_eq!(position.stone(connection.from), Some(color));
                assert!(connection.needs.len() >= 2);
                assert!(connection.needs.iter().all(|&cell| position.stone(cell).is_none()));
                assert!(holds(position, color, &connection), "{connection:?}");
                cases += usize::from(connection.needs.len() > 2);
            }
        }
        cases
    });
}

#[test]
fn every_move_outside_the_must_play_region_loses() {
    on_every_board(40, 6..12, |position| {
        let Some(region) = must_play(position) else { return 0 };
        let cells = empty_cells(position);
        let outside: Set<1> = (0..cells.len()).filter(|&at| !region.contains(&cells[at])).collect();
        assert!(!outside.is_empty());
        assert_eq!(
            BruteForce::new(position).winning_move(State::start(position.color_to_move()), outside),
            None
        );
        1
    });
    assert_eq!(must_play(&triangle(13, false, "")), None);
}

/// How many cells a lone black stone on a triangle of 13 needs to reach the bottom.
fn template_size(black: &str, white: &[&str]) -> Option<usize> {
    let board = Board::triangle(13).unwrap();
    let cells = |names: &[&str]| names.iter().map(|name| board.cell(name).unwrap()).collect();
    let setup = Setup { black: cells(&[black]), white: cells(white), to_move: Color::White };
    let found = sure_connections(&Position::with_setup(board, false, &setup).unwrap(), Color::Black);
    found.iter().find(|it| it.to == Target::Side(Side::Bottom)).map(|it| it.needs.len())
}

#[test]
fn the_edge_templates_up_to_the_fourth_row_are_found() {
    assert_eq!(template_size("f2", &[]), Some(2), "II");
    assert_eq!(template_size("e3", &[]), Some(8), "the ziggurat");
    assert_eq!(template_size("e3", &["f1"]), Some(10), "III-b");
    assert_eq!(template_size("e4", &[]), Some(19), "IV-a");
    assert_eq!(template_size("e4", &["d4", "f4"]), None, "no room");
    assert_eq!(template_size("e4", &["f2"]), Some(22), "IV-b");
}

#[test]
fn a_chain_on_two_sides_has_its_link_to_the_third() {
    let position = triangle(5, false, "a3 a2 b3 c2 c3 a5 b2");
    let found = sure_connections(&position, Color::Black);
    let needs = Vec::from_iter(found[0].needs.iter().map(|&cell| position.board().name(cell)));
    assert_eq!((found[0].to, needs), (Target::Side(Side::Bottom), vec!["b1", "c1"]));
}

#[test]
fn a_bridge_names_its_chains_and_its_cells() {
    let position = triangle(13, false, "c5 a13 d6");
    let cell = |name| position.board().cell(name).unwrap();
    let bridge = SureConnection {
        from: cell("c5"),
        to: Target::Chain(cell("d6")),
        needs: vec![cell("c6"), cell("d5")],
    };
    assert_eq!(sure_connections(&position, Color::Black)[0], bridge);
}
