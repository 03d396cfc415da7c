//! The engine's jobs for the people at the board, each with the reports that it makes.

use std::time::Duration;

use super::evaluation::network::Network;
use super::opponent::{is_worth_solving, solver};
use super::{Candidate, Focus, Limits, Opponent, Search};
use crate::record::Level;
use crate::y_core::{Move, Player, Position};

const HINT_TIME: Duration = Duration::from_secs(1);
const REPORT_EVERY: Duration = Duration::from_millis(200);
const LONGEST_PROOF: Duration = Duration::from_secs(4);
const REVIEW_TIME: Duration = Duration::from_millis(300);
const REVIEW_SIMULATIONS: u64 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Choose the computer's move within this time.
    Move(Level, Duration),
    Hint,
    /// Rate every move, better and better.
    Analyse,
    /// Judge the positions of a game, from the one after so many moves.
    Review(usize),
}

#[derive(Clone, Debug)]
pub enum Report {
    Move(Move),
    Ratings(Vec<Candidate>),
    /// The next position of the game under review.
    Verdict(Verdict),
}

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub first_player_wins: f32,
    /// None when the game is over.
    pub best: Option<Move>,
}

impl Task {
    /// For a review, `position` is the end of the game.
    pub fn run(self, position: &Position, limits: &Limits, seed: u64, mut report: impl FnMut(Report)) {
        let (level, time) = match self {
            Self::Move(level, time) => (level, time),
            Self::Hint => (Level::BEST, HINT_TIME),
            Self::Analyse => return analyse(position, limits, seed, report),
            Self::Review(from) => return review(position, from, limits, seed, report),
        };
        Opponent::new(level, seed)
            .choose(position, &limits.within(time))
            .into_iter()
            .for_each(|mv| report(Report::Move(mv)));
    }
}

/// Asks the solver about every move, if it has a fair chance, and tells the search its answers.
pub fn prove_what_can_be(search: &mut Search, position: &Position, limits: &Limits) {
    let candidates = search.candidates();
    // Before the first stone the pie rule makes every opening a proven loss, which helps nobody.
    if is_worth_solving(&candidates) && !position.opens_under_pie_rule() {
        let mut solver = solver(position, &candidates);
        solver.all = true;
        let solution = solver.run(limits);
        solution.winning.iter().for_each(|&mv| search.learn(mv, true));
        solution.losing.iter().for_each(|&mv| search.learn(mv, false));
    }
}

/// Ends when all is proven or the tree is full, so an analysis left on screen stops using the machine.
fn analyse(position: &Position, limits: &Limits, seed: u64, mut report: impl FnMut(Report)) {
    let mut search = Search::new(position, Network::shipped(), seed);
    let mut left = limits.simulations;
    for round in 1u32.. {
        let done = search.run(&limits.within(REPORT_EVERY).at_most(left), Focus::Every);
        left = left.saturating_sub(done);
        let proof_time = REPORT_EVERY * round / 2;
        if round.is_power_of_two() && proof_time < LONGEST_PROOF {
            prove_what_can_be(&mut search, position, &limits.within(proof_time));
        }
        report(Report::Ratings(search.candidates()));
        if done == 0 || left == 0 || limits.is_up() || search.is_full() {
            return;
        }
    }
}

fn review(end: &Position, from: usize, limits: &Limits, seed: u64, mut report: impl FnMut(Report)) {
    let mut position = end.clone();
    end.moves().iter().skip(from).for_each(|_| _ = position.undo());
    let mut search = Search::new(&position, Network::shipped(), seed);
    for next in end.moves().iter().skip(from).map(Some).chain([None]).take_while(|_| !limits.is_stopped()) {
        let (mut mover_wins, mut best) =
            (f32::from(position.winner() == Some(position.color_to_move())), None);
        if position.winner().is_none() {
            search.move_to(&position);
            search.run(&limits.within(REVIEW_TIME).at_most(REVIEW_SIMULATIONS), Focus::Best);
            let top = search.candidates().first().copied();
            (mover_wins, best) =
                (top.and_then(|top| top.win_rate).unwrap_or(search.value()), top.map(|top| top.mv));
        }
        let first_player_wins =
            if position.player_to_move() == Player::First { mover_wins } else { 1.0 - mover_wins };
        report(Report::Verdict(Verdict { first_player_wins, best }));
        next.into_iter().for_each(|&mv| position.advance(mv));
    }
}
