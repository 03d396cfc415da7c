//! The engine's jobs for the people at the board, each with the reports that it makes.

use std::time::Duration;

use super::answers::Analysis;
use super::api::Engine;
use super::budget::Budget;
use super::coach::{self, Defence, Explanation, Fact, Judgement, Standing};
use super::limits::Limits;
use super::search::Focus;
use crate::level::Level;
use crate::y_core::{Move, Position};

const HINT_TIME: Duration = Duration::from_secs(1);
/// An exercise is proven in a small part of this, even on a slow machine.
const PROOF_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Choose the computer's move within this time.
    Move(Level, Duration),
    Hint,
    /// Rate every move, better and better.
    Analyse,
    Explain,
    /// Judge a game's moves, from the last back to the first.
    Review,
    /// Judge the last move alone.
    JudgeAttempt,
    /// Answer a move in a lesson or a puzzle.
    Defend {
        to_the_end: bool,
    },
    /// Answer one that a long search has found to be much worse than another.
    Punish {
        better: Move,
    },
    /// Find a winning move in one.
    FindWin,
}

#[derive(Clone, Debug)]
pub enum Report {
    Move(Move),
    Hint(Hint),
    Analysis(Analysis),
    Explanation(Explanation),
    Judgement(Box<Judgement>),
    Attempt(Box<Attempt>),
    Defence(Box<Defence>),
}

/// The first move of the analysis is the one to play.
#[derive(Clone, Debug)]
pub struct Hint {
    pub analysis: Analysis,
    pub why: Fact,
}

/// The verdict on a second try at a mistake.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub is_still_lost: bool,
    /// What can be said for the move.
    pub merit: Fact,
    pub judgement: Judgement,
}

impl Task {
    /// For a review, `position` is the end of the game. A limit on simulations takes the place of the
    /// task's own time, so that a seed repeats the work on a machine of any speed.
    pub fn run(self, position: &Position, limits: &Limits, seed: u64, mut report: impl FnMut(Report)) {
        let within = |time| limits.within(if limits.simulations == u64::MAX { time } else { Duration::MAX });
        match self {
            Self::Move(level, time) => {
                let budget = Budget::left_of(&within(time));
                if let Some(mv) = Engine::new(seed).choose(position, level, &budget) {
                    report(Report::Move(mv));
                }
            }
            Self::Hint => {
                if let Some(hint) = hint(position, &within(HINT_TIME), seed) {
                    report(Report::Hint(hint));
                }
            }
            // It ends when all is proven or the tree is full, so one left on screen stops using the machine.
            Self::Analyse => {
                drop(coach::analyse_until(position, Focus::Every, limits, seed, &mut |so_far, search| {
                    report(Report::Analysis(so_far()));
                    search.is_full()
                }))
            }
            Self::Defend { to_the_end } => {
                if let Some(defence) = coach::defend(position, to_the_end, &within(PROOF_TIME), seed) {
                    report(Report::Defence(Box::new(defence)));
                }
            }
            Self::Punish { better } => {
                if let Some(defence) = coach::punish(position, better, limits, seed) {
                    report(Report::Defence(Box::new(defence)));
                }
            }
            Self::FindWin => {
                if let Some(mv) = coach::winning_move(position, &within(PROOF_TIME), seed) {
                    report(Report::Move(mv));
                }
            }
            Self::Explain => report(Report::Explanation(Explanation::of(position))),
            Self::Review => {
                let tell = |judgement| report(Report::Judgement(Box::new(judgement)));
                coach::judge_moves(position, position.moves().len(), None, limits, tell);
            }
            Self::JudgeAttempt => coach::judge_moves(position, 1, None, limits, |judgement| {
                report(Report::Attempt(Box::new(attempt(position, judgement))));
            }),
        }
    }
}

fn hint(position: &Position, limits: &Limits, seed: u64) -> Option<Hint> {
    let focus = if position.opens_under_pie_rule() { Focus::Every } else { Focus::Best };
    let analysis = coach::analyse(position, focus, limits, seed);
    let why = coach::merit_of(position, analysis.moves.first()?, analysis.moves.get(1));
    Some(Hint { analysis, why })
}

fn attempt(after: &Position, mut judgement: Judgement) -> Attempt {
    let played = &judgement.played;
    // A proven win works, even if another move would be easier to follow up.
    judgement.mistake.take_if(|_| played.wins == Some(true));
    Attempt {
        is_still_lost: Standing::with_best(played).is_lost(),
        merit: coach::merit_of(&after.after_first(judgement.number - 1), played, None),
        judgement,
    }
}
