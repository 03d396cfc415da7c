//! The engine's jobs for the people at the board, each with the reports that it makes.

use std::time::Duration;

use super::api::Engine;
use super::budget::Budget;
use super::evaluation::network::Network;
use super::limits::Limits;
use super::search::{Candidate, Focus, Search};
use super::thinking::Thinking;
use crate::level::Level;
use crate::y_core::{Move, Player, Position};

const HINT_TIME: Duration = Duration::from_secs(1);
/// The most that a review spends on one position.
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
        let budget = Budget::left_of(&limits.within(time));
        if let Some(mv) = Engine::new(seed).choose(position, level, &budget) {
            report(Report::Move(mv));
        }
    }
}

/// Ends when all is proven or the tree is full, so an analysis left on screen stops using the machine.
fn analyse(position: &Position, limits: &Limits, seed: u64, mut report: impl FnMut(Report)) {
    let mut search = Search::new(position, Network::shipped(), seed);
    Thinking::new(&mut search, position, limits).run_until(Focus::Every, |thinking| {
        report(Report::Ratings(thinking.candidates()));
        thinking.search().is_full()
    });
}

fn review(end: &Position, from: usize, limits: &Limits, seed: u64, mut report: impl FnMut(Report)) {
    let mut position = end.clone();
    while position.moves().len() > from {
        position.undo();
    }
    // One search follows the game, so each position starts with what the last one found.
    let mut search = Search::new(&position, Network::shipped(), seed);
    while !limits.is_stopped() {
        let limits = limits.within(REVIEW_TIME).at_most(REVIEW_SIMULATIONS);
        report(Report::Verdict(judge(&mut search, &position, &limits)));
        match end.moves().get(position.moves().len()) {
            Some(&next) => position.advance(next),
            None => return,
        }
    }
}

fn judge(search: &mut Search, position: &Position, limits: &Limits) -> Verdict {
    if let Some(winner) = position.winner() {
        let first_player_wins = f32::from(position.player_of(winner) == Player::First);
        return Verdict { first_player_wins, best: None };
    }
    search.move_to(position);
    let mut thinking = Thinking::new(search, position, limits);
    thinking.run(Focus::Best);
    let best = thinking.best();
    let mover_wins = best.and_then(|best| best.win_rate).unwrap_or(search.value());
    let first_player_wins = match position.player_to_move() {
        Player::First => mover_wins,
        Player::Second => 1.0 - mover_wins,
    };
    Verdict { first_player_wins, best: best.map(|best| best.mv) }
}
