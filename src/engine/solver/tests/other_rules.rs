//! All that the engine calls proven under Master Y, misère and a handicap, against plain minimax.

use std::collections::{HashMap, HashSet};

use super::boards::on_every_board;
use crate::engine::coach::{self, Explanation, Fault, Reason};
use crate::engine::{Budget, Engine, Goal, Level, Limits};
use crate::y_core::{Cell, Color, Move, Player, Position, Random, Rules};

/// Knows only what `Position` does.
#[derive(Default)]
struct Minimax(HashMap<(Vec<Option<Color>>, usize), Player>);

impl Minimax {
    fn winner(&mut self, position: &mut Position) -> Player {
        if let Some(color) = position.winner() {
            return position.player_of(color);
        }
        // The number of moves tells a game with a swap from one without.
        let key = (position.stones().to_vec(), position.moves().len());
        if let Some(&winner) = self.0.get(&key) {
            return winner;
        }
        let mover = position.player_to_move();
        let wins = position.legal_moves().into_iter().any(|mv| self.wins(position, mv));
        *self.0.entry(key).or_insert(if wins { mover } else { mover.other() })
    }

    fn wins(&mut self, position: &mut Position, mv: Move) -> bool {
        let mover = position.player_to_move();
        position.advance(mv);
        let winner = self.winner(position);
        position.undo();
        winner == mover
    }
}

fn winning_moves(position: &Position) -> Vec<Move> {
    let (mut minimax, mut trial) = (Minimax::default(), position.clone());
    position.legal_moves().into_iter().filter(|&mv| minimax.wins(&mut trial, mv)).collect()
}

/// Runs `check` on unfinished positions of every board and rule set, up to three moves into their games.
fn under_every_rule_set(count: usize, empty: std::ops::Range<usize>, mut check: impl FnMut(&Position)) {
    let mut random = Random::new(1);
    for rules in [Rules::Master, Rules::Misere, Rules::Handicap(1), Rules::Handicap(2)] {
        // Few crowded boards can take a handicap.
        on_every_board(count * (1 + 4 * rules.handicap()), empty.clone(), |stones| {
            let start = stones.restarted(random.below(2) == 0, stones.stones(), stones.color_to_move());
            let Ok(mut position) = start.with_rules(rules) else { return 0 };
            for _ in 0..random.below(4 - rules.handicap()) {
                let moves = position.legal_moves();
                if let Some(&mv) = moves.get(random.below(moves.len())) {
                    position.advance(mv);
                }
            }
            if position.winner().is_some() {
                return 0;
            }
            check(&position);
            1
        });
    }
}

#[test]
fn solve_finds_every_winning_move() {
    under_every_rule_set(25, 7..13, |position| {
        let (expected, budget) = (winning_moves(position), Budget::unlimited().with_memory(1 << 20));
        let all = Engine::new(1).solve(position, Goal::EveryWin, &budget);
        let context = format!("{:?} {:?}\n{position}", position.rules(), position.moves());
        assert_eq!((&all.winning, all.complete), (&expected, true), "{context}");
        let one = Engine::new(1).solve(position, Goal::OneWin, &budget);
        assert_eq!(one.to_move_wins, Some(!expected.is_empty()), "{context}");
        assert!(one.winning.iter().all(|mv| expected.contains(mv)), "{context}");
    });
}

#[test]
fn what_an_analysis_proves_is_true_and_no_connection_is_claimed() {
    let mut proofs = 0;
    under_every_rule_set(25, 7..12, |position| {
        let expected = winning_moves(position);
        for rated in Engine::new(1).analyze(position, &Budget::unlimited().with_simulations(60)).moves {
            assert!(
                rated.wins.is_none_or(|wins| wins == expected.contains(&rated.mv)),
                "{rated:?}\n{position}"
            );
            assert!((0.0..=1.0).contains(&rated.win_rate) && (0.0..=1.0).contains(&rated.practical));
            proofs += usize::from(rated.wins.is_some());
        }
        if !position.is_standard_from_here() {
            assert_eq!(Explanation::of(position), Explanation { connections: Vec::new(), must_play: None });
        }
    });
    assert!(proofs > 1000, "{proofs}");
}

fn joins(position: &Position, color: Color, cells: &[Cell]) -> bool {
    let mut stones = position.stones().to_vec();
    for cell in cells {
        assert!(stones[cell.index()].replace(color).is_none());
    }
    position.restarted(false, &stones, color).joined() == Some(color)
}

/// Of the fault of the last move that led to `after`.
fn is_true(fault: &Fault, after: &Position) -> bool {
    let before = after.after_first(after.moves().len() - 1);
    let (mover, is_turn_over) = (before.color_to_move(), before.next_place().ends_turn());
    let (is_misere, is_master) = (before.rules() == Rules::Misere, before.rules() == Rules::Master);
    let (played, better) = (Vec::from_iter(fault.played.cell()), before.after(fault.better));
    match &fault.reason {
        Reason::MissesWin(cells) => {
            let is_missed = cells.iter().all(|&cell| after.stone(cell).is_none());
            let fits_the_turn = cells.len() == 1 || (is_master && !is_turn_over);
            !is_misere && is_missed && fits_the_turn && joins(&before, mover, cells)
        }
        Reason::AllowsWin(cells) => {
            let is_blocked = cells.iter().any(|&cell| better.stone(cell).is_some());
            let fits_the_turn = is_turn_over && (cells.len() == 1 || is_master);
            !is_misere && is_blocked && fits_the_turn && joins(after, mover.other(), cells)
        }
        Reason::Fatal => is_misere && joins(&before, mover, &played) && better.joined().is_none(),
        Reason::Opening { .. } | Reason::Swap { .. } | Reason::Figures => true,
        // Those that rest on connections.
        _ => before.is_standard_from_here(),
    }
}

#[test]
fn a_review_of_a_random_ending_says_only_what_is_true() {
    let (mut random, mut kinds) = (Random::new(2), HashSet::new());
    under_every_rule_set(20, 6..10, |position| {
        let mut end = position.clone();
        while let moves @ [_, ..] = &end.legal_moves()[..] {
            end.advance(moves[random.below(moves.len())]);
        }
        let limits = Limits::threads(1).at_most(30);
        coach::judge_moves(&end, end.moves().len(), None, &limits, |judgement| {
            let wins = winning_moves(&end.after_first(judgement.number - 1)).contains(&judgement.played.mv);
            assert!(judgement.played.wins.is_none_or(|proven| proven == wins), "{judgement:?}\n{end}");
            if let Some(mistake) = judgement.mistake {
                assert!(is_true(&mistake.why, &end.after_first(judgement.number)), "{mistake:?}\n{end}");
                kinds.insert(std::mem::discriminant(&mistake.why.reason));
            }
        });
    });
    assert!(kinds.len() >= 7, "only {} kinds of fact came up", kinds.len());
}

#[test]
fn every_level_takes_a_win_within_its_turn_and_spares_itself_a_loss_at_once() {
    under_every_rule_set(25, 5..12, |position| {
        let (mover, mut engine) = (position.player_to_move(), Engine::new(1));
        let winner = |end: &Position| end.winner().map(|color| end.player_of(color));
        let mut endings = vec![position.clone()];
        for _ in 0..position.next_place().stones_left() {
            endings = endings.iter().flat_map(successors).collect();
        }
        for level in (1..=6).filter_map(Level::new) {
            let mut end = position.clone();
            while end.winner().is_none() && end.player_to_move() == mover {
                end.play(engine.choose(&end, level, &Budget::unlimited().with_simulations(20)).unwrap())
                    .unwrap();
            }
            let could_win = endings.iter().any(|end| winner(end) == Some(mover));
            let must_lose = endings.iter().all(|end| winner(end) == Some(mover.other()));
            let expected = if could_win { Some(mover) } else { must_lose.then_some(mover.other()) };
            assert_eq!(winner(&end), expected, "level {level}, {:?}\n{position}", position.rules());
        }
    });
}

/// A finished game is its own.
fn successors(position: &Position) -> Vec<Position> {
    let after = |mv| {
        let mut next = position.clone();
        next.advance(mv);
        next
    };
    if position.winner().is_some() {
        vec![position.clone()]
    } else {
        position.legal_moves().into_iter().map(after).collect()
    }
}
