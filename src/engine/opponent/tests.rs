use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::engine::solver::Solver;
use crate::engine::{test_positions, triangle};
use crate::y_core::Color;

fn levels() -> impl Iterator<Item = Level> {
    (1..).map_while(Level::new)
}

fn choose(level: Level, seed: u64, position: &Position) -> Move {
    Opponent::new(level, seed).choose(position, &Limits::threads(1).at_most(400)).unwrap()
}

fn wins_in_one(position: &Position, color: Color) -> Vec<Move> {
    let start = Position::from_stones(position.board().clone(), false, position.stones(), color);
    let wins = |&mv: &Move| {
        Some(start.clone()).is_some_and(|mut after| after.play(mv).is_ok() && after.winner().is_some())
    };
    start.legal_moves().into_iter().filter(wins).collect()
}

#[test]
fn no_level_misses_a_win_in_one_or_a_single_threat() {
    let mut cases = [0; 2];
    for position in test_positions(500, 3..18) {
        let [wins, threats] =
            [false, true].map(|other| wins_in_one(&position, position.color_to_move().other_if(other)));
        if !wins.is_empty() || threats.len() == 1 {
            cases[usize::from(wins.is_empty())] += 1;
            let right = if wins.is_empty() { threats } else { wins };
            assert!(levels().all(|level| right.contains(&choose(level, 1, &position))));
        }
    }
    assert!(cases.iter().all(|&count| count >= 10), "{cases:?}");
}

#[test]
fn every_level_swaps_a_strong_stone_and_leaves_a_weak_one() {
    for level in levels() {
        assert_eq!(choose(level, 1, &triangle(7, true, "c3")), Move::Swap);
        assert_ne!(choose(level, 1, &triangle(7, true, "a1")), Move::Swap);
    }
}

#[test]
fn openings_vary_and_avoid_the_middle_and_the_corners() {
    let position = triangle(9, true, "");
    let open = |seed| Opponent::new(Level::DEFAULT, seed).choose(&position, &Limits::threads(1));
    let openings: BTreeSet<&str> = (0..8).filter_map(open).map(|mv| position.board().move_name(mv)).collect();
    assert!(openings.len() >= 3, "{openings:?}");
    assert!(["c4", "d3", "d4", "a1", "i1", "a9"].iter().all(|name| !openings.contains(name)), "{openings:?}");
}

#[test]
fn a_won_game_is_finished_without_dawdling() {
    for level in levels().skip(3) {
        // Black needs three stones to fill its bridges to the sides, and White never interferes.
        let mut position = triangle(7, false, "b2 a1 b3 g1 b4 a7 b5 f1");
        let mut idle = ["e1", "f2", "e2", "d1", "e3"].into_iter();
        while position.winner().is_none() {
            position.advance(choose(level, 1, &position));
            let _ = position.play(position.board().parse_move(idle.next().unwrap()).unwrap());
        }
        assert_eq!((position.winner(), position.moves().len()), (Some(Color::Black), 13), "{level:?}");
    }
}

#[test]
fn full_strength_never_lets_a_proven_win_slip() {
    for position in test_positions(60, 8..22) {
        let mut solver = Solver::new(&position);
        solver.all = true;
        let winning = solver.run(&Limits::threads(1)).winning;
        assert!(winning.is_empty() || winning.contains(&choose(Level::BEST, 1, &position)));
    }
}

#[test]
fn a_move_never_takes_more_than_a_third_of_the_clock() {
    let position = triangle(11, true, "");
    for (left, increment) in
        [(0, 0), (300, 5000), (600_000, 0)].map(|(a, b)| (Duration::from_millis(a), Duration::from_millis(b)))
    {
        assert!(time_for_move(&position, left, increment) <= left / 3);
    }
}

/// How many replies to a move still win for the opponent.
fn winning_replies(position: &Position, mv: Move) -> usize {
    let mut after = position.clone();
    after.advance(mv);
    let mut solver = Solver::new(&after);
    solver.all = true;
    solver.run(&Limits::threads(1)).winning.len()
}

#[test]
fn a_lost_game_is_still_fought() {
    // White's stone wins. After most moves nearly any reply keeps the win; after a few, it takes care.
    for position in [triangle(5, false, "a1 b2"), triangle(7, false, "a1 d2")] {
        assert_eq!(Solver::new(&position).run(&Limits::threads(1)).to_move_wins, Some(false));
        let mut replies: Vec<usize> =
            position.legal_moves().into_iter().map(|mv| winning_replies(&position, mv)).collect();
        replies.sort_unstable();
        let mv = Opponent::new(Level::BEST, 1).choose(&position, &Limits::threads(1).at_most(8000)).unwrap();
        let hardest_quarter = replies[replies.len() / 4];
        assert!(hardest_quarter < replies[replies.len() / 2], "{replies:?}");
        assert!(winning_replies(&position, mv) <= hardest_quarter, "{mv:?} of {replies:?}");
    }
}

#[test]
fn every_level_blocks_one_of_two_threats() {
    let mut cases = 0;
    for position in test_positions(400, 8..18) {
        let mover = position.color_to_move();
        let threats = wins_in_one(&position, mover.other());
        if threats.len() >= 2 && wins_in_one(&position, mover).is_empty() {
            cases += 1;
            for level in levels() {
                assert!(threats.contains(&choose(level, 1, &position)), "{level:?}");
            }
        }
    }
    assert!(cases >= 10, "{cases}");
}

#[test]
fn a_proven_loss_is_resisted_to_the_end() {
    // Black joins the left to the right, and has bridges from there to e3, and from e2 to the bottom.
    let position = triangle(9, false, "a5 a9 b5 a8 c5 i1 d5 h1 e5 a7 e3 b8 e2");
    let name = position.board().move_name(choose(Level::BEST, 1, &position));
    assert!(["d4", "e4", "e1", "f1"].contains(&name), "{name}");
}

#[test]
fn full_strength_spends_all_that_it_is_allowed_on_an_open_game() {
    let position = triangle(13, false, "c3 e5 d7");
    let mut opponent = Opponent::new(Level::BEST, 1);
    opponent.choose(&position, &Limits::threads(1).at_most(400));
    let visits: u32 = opponent.search.unwrap().candidates().iter().map(|candidate| candidate.visits).sum();
    // The first simulation only lists the moves.
    assert_eq!(visits, 399);
}

#[test]
fn master_y_and_a_handicap_open_in_the_very_middle() {
    use crate::y_core::Rules;

    for (rules, seed) in
        [Rules::Master, Rules::Handicap(3)].into_iter().flat_map(|rules| [(rules, 1), (rules, 2)])
    {
        let position = triangle(11, false, "").with_rules(rules).unwrap();
        let mv = Opponent::new(Level::BEST, seed).choose(&position, &Limits::threads(1)).unwrap();
        assert!(["d4", "e4", "d5"].contains(&position.board().move_name(mv)), "{rules}: {mv:?}");
    }
}
