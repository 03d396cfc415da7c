//! Hints, connections, odds, and the defence in an exercise.

use super::support::*;
use crate::engine::coach::*;
use crate::engine::evaluation::network::Network;
use crate::engine::solver::Target;
use crate::engine::{Limits, triangle};
use crate::y_core::{Cell, Color, Move, Position, Rules, Setup, Side};

fn is_true(fact: &Fact, position: &Position) -> bool {
    let (mover, opponent) = (position.color_to_move(), position.color_to_move().other());
    match fact {
        Fact::Finishes(cell) => after(position, mover, *cell).winner() == Some(mover),
        Fact::Threatened(cells) => {
            cells.iter().all(|&cell| after(position, opponent, cell).winner() == Some(opponent))
        }
        Fact::MustPlay(cells) => {
            empty_cells(position).into_iter().all(|cell| cells.contains(&cell) || !wins_after(position, cell))
        }
        Fact::Answers { intrusion, answer, link } => {
            position.moves().last() == Some(&Move::Place(*intrusion))
                && holds(&after(position, mover, *answer), link)
        }
        Fact::Connects { cell, link } => link.color == mover && holds(&after(position, mover, *cell), link),
        Fact::OpponentConnects { cell, link } => {
            link.color == opponent && holds(&after(position, opponent, *cell), link)
        }
        Fact::Wins(mv) => wins_after(position, mv.cell().unwrap()),
        Fact::Opening { .. } | Fact::FirstStone { .. } | Fact::Measured { .. } => true,
        // These belong to other rules.
        Fact::FinishesWithTwo(_) | Fact::ThreatenedWithTwo(_) | Fact::Fatal(_) => false,
    }
}

#[test]
fn every_proven_merit_is_true() {
    let mut kinds = std::collections::HashSet::new();
    for position in endgames(80) {
        // A second try at a mistake has its merit told too, and may be any move.
        for rated in analysis(&position, 100).moves.iter().step_by(2) {
            let fact = merit_of(&position, rated, None);
            assert!(is_true(&fact, &position), "{fact:?} in {:?}", position.moves());
            assert!(fact.as_advice(&position).ends_with('.'));
            kinds.insert(std::mem::discriminant(&fact));
        }
    }
    assert!(kinds.len() >= 7, "only {} kinds of fact came up", kinds.len());
}

#[test]
fn every_connection_shown_holds_and_the_main_ones_share_no_cell() {
    for position in endgames(60) {
        let explanation = Explanation::of(&position);
        assert!(explanation.connections.iter().all(|link| holds(&position, link)));
        let main = explanation.main_connections(&position);
        for color in Color::BOTH {
            let mut needed: Vec<Cell> =
                main.iter().filter(|it| it.color == color).flat_map(|it| it.needs.clone()).collect();
            needed.sort_unstable();
            assert!(needed.windows(2).all(|pair| pair[0] != pair[1]));
        }
    }
}

#[test]
fn templates_have_their_usual_names() {
    let name = |moves: &str| {
        let found = Explanation::of(&triangle(13, false, moves)).connections;
        found.into_iter().find(|it| it.color == Color::Black && it.to == Target::Side(Side::Bottom))?.name
    };
    let names = ["f2", "e3", "e3 f1", "e4", "e4 f2"].map(|moves| name(moves).unwrap_or_default());
    assert_eq!(names, ["template II", "ziggurat", "template IIIb", "template IVa", "template IVb"]);
    let two_ways = Explanation::of(&triangle(7, false, "c3 c4 b3 e3 e2 d2 d3")).connections;
    let to_the_right =
        two_ways.iter().find(|it| it.color == Color::Black && it.to == Target::Side(Side::Right));
    assert_eq!(to_the_right.map(|it| (it.needs.len(), it.name)), Some((2, None)));
    assert_eq!(Explanation::of(&triangle(13, false, "c5 a13 d6")).connections[0].name, Some("bridge"));
}

#[test]
fn in_hex_the_frame_is_a_border() {
    let (board, setup) = Setup::hex(7).unwrap();
    let mut position = Position::with_setup(board, false, &setup).unwrap();
    position.play(position.board().parse_move("d5").unwrap()).unwrap();
    let explanation = Explanation::of(&position);
    let main = explanation.main_connections(&position);
    assert_eq!(
        (main[0].name, main[0].far_end(&position)),
        (Some("ziggurat"), "the bottom border".to_owned())
    );
}

#[test]
fn a_bridge_that_is_stepped_into_is_the_reason() {
    let position = triangle(13, false, "c5 a13 d6 c6");
    let answer = rated(&position, "d5");
    let advice = merit_of(&position, &answer, None).as_advice(&position);
    assert_eq!(advice, "White's c6 attacks the link from c5 to d6, and d5 keeps it.");
}

#[test]
fn a_move_that_was_never_searched_has_its_own_rate_and_every_line_is_legal() {
    let position = triangle(9, false, "c3 d4");
    let moves = analysis(&position, 1).moves;
    let rates = || moves.iter().filter(|rated| rated.visits == 0).map(|rated| rated.win_rate);
    assert!(rates().fold(0.0, f32::max) - rates().fold(1.0, f32::min) > 0.2);
    for rated in &moves {
        let mut end = position.clone();
        assert!(rated.line[0] == rated.mv && rated.line.iter().all(|&mv| end.play(mv).is_ok()));
    }
    assert!(moves[0].line.len() >= 6);
}

#[test]
fn calibration_moves_a_rate_away_from_even_and_leaves_proofs_alone() {
    let (position, network) = (triangle(5, false, ""), Network::shipped());
    let shown = |rate| odds::calibrated(rate, &position, &network);
    assert_eq!([0.0, 0.5, 1.0].map(shown), [0.0, 0.5, 1.0]);
    assert!(shown(0.7) > 0.75 && shown(0.7) < shown(0.71));
    assert!((shown(0.3) + shown(0.7) - 1.0).abs() < 1e-6);
    let master = position.clone().with_rules(Rules::Master).unwrap();
    assert_eq!(odds::calibrated(0.7, &master, &network), 0.7);
}

#[test]
fn practical_odds_tell_moves_apart_in_a_lost_game() {
    let lost = analysis(&triangle(11, true, "d4 swap e4 c6 d5 c5"), 200);
    let odds = || lost.moves.iter().map(|rated| rated.practical);
    assert!(lost.is_flat() && lost.standing().is_lost());
    assert!(odds().fold(0.0, f32::max) - odds().fold(1.0, f32::min) > 0.05);
}

#[test]
fn a_plain_win_is_a_win_and_the_defence_knows_right_from_wrong() {
    let mut plain_wins = 0;
    for position in endgames(60) {
        let cells = empty_cells(&position);
        for &cell in cells.iter().step_by(3) {
            let next = after(&position, position.color_to_move(), cell);
            let defence = defend(&next, false, &Limits::threads(1), 1).unwrap();
            assert_eq!(
                !matches!(defence, Defence::Refutes { .. }),
                wins_after(&position, cell),
                "{defence:?}"
            );
            if let Defence::Refutes { why: Some(fault), .. } = &defence {
                assert!(fault.played == Move::Place(cell) && fault.blame(&position).ends_with('.'));
            }
            plain_wins += usize::from(matches!(defence, Defence::Beaten(links) if !links.is_empty()));
        }
    }
    assert!(plain_wins > 10);
}
