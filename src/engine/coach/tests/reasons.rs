//! A reason is a difference: it holds of the move that was played, and not of the better one.

use std::collections::HashSet;
use std::mem::discriminant;

use super::claims::{applies, check_claims};
use super::support::*;
use crate::engine::coach::criticism::Reader;
use crate::engine::coach::reasons::reasons_against;
use crate::engine::coach::{Fault, Reason};
use crate::engine::{RatedMove, triangle};
use crate::y_core::{Board, Position, Random, Setup};

/// Checks every reason that is found, and not only the first. Returns them.
fn checked_reasons(position: &Position, played: &RatedMove, better: &RatedMove) -> Vec<Reason> {
    let reasons = Vec::from_iter(reasons_against(position, played, better));
    let [played_cell, better_cell] = [played, better].map(|rated| rated.mv.cell().unwrap());
    for reason in &reasons {
        let fault = Fault { played: played.mv, better: better.mv, reason: reason.clone() };
        let sentence = fault.in_full(position, Reader::Mover);
        let case = format!("{sentence}\n{position}");
        assert!(applies(reason, position, played, better_cell), "it is not true: {case}");
        assert!(!applies(reason, position, better, better_cell), "it is true of the better move too: {case}");
        check_claims(reason, position, played_cell, better_cell);
        // The mover is spoken to, and never named as if it were somebody else.
        assert!(
            sentence.ends_with('.') && !sentence.contains(&position.color_to_move().to_string()),
            "{case}"
        );
        assert_eq!(fault.blame(position).is_empty(), !reason.stands_alone(), "{case}");
    }
    reasons
}

#[test]
fn every_reason_in_generated_games_is_a_difference() {
    let (mut random, mut kinds) = (Random::new(1), HashSet::new());
    for game in 0..60 {
        let (board, setup) = match game % 5 {
            0 => (Board::triangle(6).unwrap(), Setup::default()),
            1 => (Board::triangle(8).unwrap(), Setup::default()),
            2 => (Board::official(5).unwrap(), Setup::default()),
            3 => (Board::mudcrack(7, game).unwrap(), Setup::default()),
            _ => Setup::hex(5).unwrap(),
        };
        let mut position = Position::with_setup(board, false, &setup).unwrap();
        while position.winner().is_none() {
            let moves = analysis(&position, 16).moves;
            // Mostly one of the first few, as a weak player would choose.
            let among = if random.below(4) == 0 { moves.len() } else { moves.len().min(4) };
            let played = &moves[random.below(among)];
            if played.mv != moves[0].mv {
                for reason in checked_reasons(&position, played, &moves[0]) {
                    let outcome = if let Reason::InLine { outcome, .. } = &reason {
                        Some(discriminant(outcome))
                    } else {
                        None
                    };
                    kinds.insert((discriminant(&reason), outcome));
                }
            }
            position.advance(played.mv);
        }
    }
    // All but those of the pie rule, of misère and of figures, with three for the engine's lines.
    assert_eq!(kinds.len(), 21);
}

/// The first reason's sentence, checked. Each move is given with its line.
fn sentence(position: &Position, played: &str, better: &str) -> String {
    let [played, better] = [played, better].map(|line| rated(position, line));
    let reason = checked_reasons(position, &played, &better).remove(0);
    Fault { played: played.mv, better: better.mv, reason }.in_full(position, Reader::Mover)
}

#[test]
fn a_bridge_that_is_stepped_into_may_need_an_answer_or_not() {
    let position = triangle(13, false, "c5 a13 d6 c6");
    assert_eq!(
        sentence(&position, "k1 d5", "d5"),
        "White's c6 stepped into your bridge from c5 to d6, and k1 does not answer. d5 keeps the link."
    );
    assert!(sentence(&position, "d5", "g3").starts_with("d5 answers White's intrusion at c6, but"));
}

#[test]
fn a_safe_bridge_needs_no_stone() {
    let said = sentence(&triangle(13, false, "c5 a13 d6 m1"), "c6", "h3");
    assert!(
        said.starts_with("c6 spends a move on your bridge from c5 to d6, which was safe already."),
        "{said}"
    );
}

#[test]
fn a_link_that_the_better_move_allows_too_is_no_reason() {
    let position = triangle(11, true, "d2 d3 e4 f4");
    let (played, better) = (rated(&position, "d6 f2"), rated(&position, "c5 f2"));
    assert!(
        checked_reasons(&position, &played, &better)
            .iter()
            .all(|it| !matches!(it, Reason::AllowsLink { .. }))
    );
}

#[test]
fn a_ladder_is_read_to_its_end_for_both_players() {
    // White runs along the second row from e2 towards the corner. With a white stone on a2 it escapes.
    let ladder = |ahead: &str, then: &str| triangle(11, false, &format!("d3 e3 f2 {ahead} f1 e2 e1 {then}"));
    assert_eq!(
        sentence(&ladder("a11", ""), "d2", "c5"),
        "d2 runs a ladder that cannot reach the bottom side: Black blocks each step, and it ends at a2. \
         It was time to turn, with c5."
    );
    assert_eq!(
        sentence(&ladder("a11", "d2"), "c5", "d1"),
        "White was running a ladder along the bottom side, and c5 lets it through. \
         Blocked at d1 and at each step, it ends at a2 without getting there."
    );
    assert_eq!(
        sentence(&ladder("a2", "d2"), "d1", "c5"),
        "d1 blocks White's ladder along the bottom side, but that escapes at b2 all the same. \
         It was time to leave it, for c5."
    );
    assert_eq!(
        sentence(&ladder("a2", ""), "a10", "d2"),
        "d2 runs a ladder along the bottom side, which escapes at b2. a10 does not run it."
    );
    assert_eq!(
        sentence(&ladder("a2", "a11"), "e4 d2", "d2"),
        "e4 lets White run a ladder along the bottom side from d2, and it escapes at b2. It was better to take that cell first."
    );
}

#[test]
fn a_move_on_another_rim_is_not_said_to_help_a_stone_to_its_side() {
    for (size, moves, played, better) in [
        (11, "a1 d5 d6 e5 c5 c6 c4 e3 d4 e4 g4 b7 e6 f5 b3 e2 c2 b8", "h2", "f1"),
        (9, "c2 c4 d4 d2 e4 b6 b5 c5 f3 b7 e2 d1 f2 c3", "g2", "b8"),
    ] {
        let position = triangle(size, false, moves);
        let reasons = checked_reasons(&position, &rated(&position, played), &rated(&position, better));
        assert!(!reasons.iter().any(|reason| matches!(reason, Reason::NeglectsSide { .. })), "{better}");
    }
}
