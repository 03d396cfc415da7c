use super::*;
use crate::engine::{Solver, test_positions, triangle};

fn searched(position: &Position, simulations: u64) -> Search {
    let mut search = Search::new(position, Network::untrained(), 1);
    search.run(&Limits::threads(1).at_most(simulations), Focus::Best);
    search
}

fn check_proofs(position: &Position, candidates: &[Candidate]) {
    let mut solver = Solver::new(position);
    solver.all = true;
    let winning = solver.run(&Limits::threads(1)).winning;
    for candidate in candidates.iter().filter(|candidate| candidate.proof.is_some()) {
        assert_eq!(candidate.proof, Some(winning.contains(&candidate.mv)));
    }
}

#[test]
fn a_seed_and_a_simulation_limit_repeat_a_search() {
    let position = triangle(8, true, "b2");
    let search = |seed| {
        let mut search = Search::new(&position, Network::untrained(), seed);
        assert_eq!(search.run(&Limits::threads(1).at_most(300), Focus::Every), 300);
        search.candidates()
    };
    assert_eq!(search(1), search(1));
    assert_ne!(search(1), search(2));
    assert!(search(1).len() == 36 && search(1).iter().all(|candidate| candidate.win_rate.is_some()));
}

#[test]
fn what_the_search_proves_is_true() {
    let mut proofs = 0;
    for position in test_positions(60, 4..14) {
        let mut search = Search::new(&position, Network::untrained(), 1);
        search.run(&Limits::threads(2).at_most(1500), Focus::Every);
        let candidates = search.candidates();
        check_proofs(&position, &candidates);
        proofs += candidates.iter().filter(|it| it.proof.is_some() && it.visits > 1).count();
    }
    assert!(proofs > 50, "{proofs}");
}

#[test]
fn positions_share_a_key_exactly_when_they_play_alike() {
    let key = |pie_rule, moves| State::of(&triangle(5, pie_rule, moves)).key();
    assert_eq!(key(false, "a1 b2 c1"), key(false, "c1 b2 a1"));
    assert_ne!(key(false, "a1 b2 c1"), key(false, "b2 a1 c1"));
    assert_eq!(key(true, "b2 swap"), key(false, "b2"));
    assert_ne!(key(true, "b2 swap"), key(true, "b2"));
    assert_ne!(key(true, ""), key(false, ""));
}

#[test]
fn a_key_kept_up_move_by_move_is_the_key_of_the_position() {
    let mut position = triangle(5, true, "");
    let mut state = State::of(&position);
    for &mv in triangle(5, true, "b2 swap c2 a4").moves() {
        position.advance(mv);
        state.play(mv);
        assert_eq!(state.key(), State::of(&position).key());
    }
}

#[test]
fn a_search_keeps_what_it_knows_of_the_next_position() {
    let mut position = triangle(8, false, "b2");
    let mut search = searched(&position, 400);
    let best = search.candidates()[0];
    position.advance(best.mv);
    search.move_to(&position);
    let kept = search.candidates();
    assert!(kept.iter().map(|it| it.visits).sum::<u32>() >= best.visits - 1, "{best:?} {kept:?}");
    search.run(&Limits::threads(1).at_most(1), Focus::Best);
    let mut moves: Vec<Move> = search.candidates().iter().map(|it| it.mv).collect();
    moves.sort();
    assert_eq!(moves, position.legal_moves());

    search.move_to(&triangle(8, false, "c3"));
    assert_eq!(search.candidates(), []);
}

#[test]
fn proofs_stay_true_from_move_to_move() {
    for mut position in test_positions(30, 8..15) {
        let mut search = searched(&position, 300);
        while position.winner().is_none() {
            search.move_to(&position);
            search.run(&Limits::threads(1).at_most(100), Focus::Best);
            let candidates = search.candidates();
            check_proofs(&position, &candidates);
            position.advance(candidates[0].mv);
        }
    }
}
