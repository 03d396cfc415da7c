//! Search, then prove: how the opponent, the advice and the subcommands all spend their time.
//!
//! The search goes in steps. Between them the solver gets a turn, when it has a fair chance, and
//! the search takes over whatever it proves. The solver starts afresh each time, so each of its
//! turns is as long as all the steps before it, and comes four times as late as the last.
//!
//! ```text
//! search  1 2     3 4 5 6 7 8                 9 10 11 …
//! solver      ===             ===============
//! ```

use std::cmp::Reverse;
use std::time::Duration;

use super::limits::Limits;
use super::search::{Candidate, Focus, Search, put_surest_first};
use super::solver::{Solution, Solver};
use crate::y_core::{Move, Position, Rules};

/// The limits are cut into so many steps, unless those would be too long to report after each.
const STEPS: u32 = 8;
const LONGEST_STEP: Duration = Duration::from_millis(200);
/// The steps that it takes to have an opinion worth acting on.
const FIRST_LOOK: u32 = 2;
/// The solver's longest turn, in steps, which is also its last.
const LONGEST_PROOF: u32 = 20;
/// The solver has a fair chance above this win rate, or with this few moves left.
const LIKELY_WON: f32 = 0.9;
const FEW_MOVES: usize = 40;
/// The same where the rules leave it little to prune by, and a likely win is no help.
const FEW_MOVES_TO_TRY_ALL: usize = 20;
/// A refutation of at most so many positions says nothing of how stubborn the move is.
const LITTLE_WORK: u64 = 16;
const SOLVER_BYTES: usize = 32 << 20;

/// The work on one position, which must not be finished.
pub(super) struct Thinking<'a> {
    search: &'a mut Search,
    position: &'a Position,
    limits: &'a Limits,
    /// None where only simulations are limited: then no clock is read, and a seed repeats the work.
    step_time: Option<Duration>,
    step_simulations: u64,
    steps: u32,
    simulations: u64,
    /// The step after which the solver may have its next turn.
    next_proof: u32,
    /// What the solver found in its latest turn.
    solution: Solution,
}

impl<'a> Thinking<'a> {
    pub fn new(search: &'a mut Search, position: &'a Position, limits: &'a Limits) -> Self {
        let step_time = match limits.time_left() {
            Some(time) => Some(LONGEST_STEP.min(time / STEPS)),
            None if limits.simulations == u64::MAX => Some(LONGEST_STEP),
            None => None,
        };
        Self {
            search,
            position,
            limits,
            step_time,
            step_simulations: limits.simulations.div_ceil(STEPS.into()),
            steps: 0,
            simulations: 0,
            next_proof: FIRST_LOOK,
            solution: Solution::default(),
        }
    }

    pub fn search(&self) -> &Search {
        self.search
    }

    pub fn simulations(&self) -> u64 {
        self.simulations
    }

    /// About how many more simulations one thread could do within the limits.
    pub fn simulations_left(&self) -> u64 {
        let by_count = self.limits.simulations.saturating_sub(self.simulations);
        let Some((left, step)) = self.limits.time_left().zip(self.step_time) else { return by_count };
        let thread_steps = f64::from(self.steps.max(1)) * self.limits.threads as f64;
        let by_time = self.simulations as f64 / thread_steps * left.div_duration_f64(step);
        by_count.min(by_time as u64)
    }

    /// Searches just enough to have an opinion, without the solver.
    pub fn glance(&mut self, focus: Focus) {
        for _ in 0..FIRST_LOOK {
            self.step(focus);
        }
    }

    /// Goes on until a limit is reached or nothing is left to find out, and asks after each step
    /// whether that is enough.
    pub fn run_until(&mut self, focus: Focus, mut is_enough: impl FnMut(&Self) -> bool) {
        loop {
            if self.steps >= self.next_proof && self.is_worth_solving() {
                let turn = self.steps.min(LONGEST_PROOF);
                self.next_proof = if turn == LONGEST_PROOF { u32::MAX } else { 4 * self.steps };
                self.prove(focus, turn);
            }
            let can_go_on = self.step(focus);
            if is_enough(self) || !can_go_on {
                return;
            }
        }
    }

    /// Every legal move, best first. Where all are proven to lose, the most stubborn is the best.
    pub fn candidates(&self) -> Vec<Candidate> {
        let mut candidates = self.search.candidates();
        put_surest_first(&mut candidates, self.search.value());
        if are_all_lost(&candidates) {
            put_resistance_first(&mut candidates, self.position);
            candidates.sort_by_key(|candidate| Reverse(self.work_to_refute(candidate.mv)));
        }
        candidates
    }

    /// The move to play.
    pub fn best(&mut self) -> Option<Candidate> {
        // The search can prove a loss alone, but only the solver measures how hard each move dies.
        if are_all_lost(&self.search.candidates()) && self.solution.to_move_wins.is_none() {
            self.prove(Focus::Best, STEPS / 2);
        }
        self.candidates().first().copied()
    }

    /// Whether every move fell so easily that the solver's work cannot tell which is the most stubborn.
    pub fn is_lost_at_a_glance(&self) -> bool {
        self.solution.to_move_wins == Some(false)
            && self.solution.work.iter().all(|&work| work <= LITTLE_WORK)
    }

    /// A move that the solver could not refute at all is the hardest.
    fn work_to_refute(&self, mv: Move) -> u64 {
        let Solution { losing, work, .. } = &self.solution;
        losing.binary_search(&mv).map_or(u64::MAX, |at| work[at])
    }

    /// The limits for so many steps from now.
    fn limits_for(&self, steps: u32) -> Limits {
        let time = self.step_time.map_or(Duration::MAX, |step| step * steps);
        self.limits.within(time).at_most(self.step_simulations.saturating_mul(steps.into()))
    }

    /// One step of the search. Returns whether another could find out more.
    fn step(&mut self, focus: Focus) -> bool {
        let step = self.limits_for(1).at_most(self.limits.simulations.saturating_sub(self.simulations));
        let done = self.search.run(&step, focus);
        self.simulations += done;
        self.steps = self.steps.saturating_add(1);
        // On a busy machine a short step can pass before the search has begun.
        let is_settled = done == 0 && !step.is_up();
        !is_settled && !self.limits.is_up() && self.simulations < self.limits.simulations
    }

    fn is_worth_solving(&self) -> bool {
        let candidates = self.search.candidates();
        let is_likely_won = candidates.first().is_some_and(|best| best.win_rate > Some(LIKELY_WON));
        let is_open = candidates.iter().any(|candidate| candidate.proof.is_none());
        let has_a_chance = match self.position.is_standard_from_here() {
            true => is_likely_won || candidates.len() <= FEW_MOVES,
            false => candidates.len() <= FEW_MOVES_TO_TRY_ALL,
        };
        // Before the first stone the pie rule makes every opening a proven loss, which helps nobody.
        is_open && has_a_chance && !self.position.opens_under_pie_rule()
    }

    /// Gives the solver a turn of so many steps, and tells the search its answers.
    fn prove(&mut self, focus: Focus, steps: u32) {
        if self.limits.is_up() {
            return;
        }
        let mut solver = Solver::new(self.position);
        solver.memory = SOLVER_BYTES;
        solver.preferred = self.candidates().iter().map(|candidate| candidate.mv).collect();
        match focus {
            Focus::Best => {}
            Focus::Every => solver.all = true,
            Focus::Only(moves) => solver.preferred.sort_by_key(|mv| !moves.contains(mv)),
        }
        self.solution = solver.run(&self.limits_for(steps));
        for &mv in &self.solution.winning {
            self.search.learn(mv, true);
        }
        for &mv in &self.solution.losing {
            self.search.learn(mv, false);
        }
    }
}

fn are_all_lost(candidates: &[Candidate]) -> bool {
    candidates.iter().all(|candidate| candidate.proof == Some(false))
}

/// Puts first the moves that stand in the way of the opponent's shortest Y, or in misère keep away from
/// the mover's own. They lose too, but only to the right answer.
pub(super) fn put_resistance_first(candidates: &mut [Candidate], position: &Position) {
    let is_misere = position.rules() == Rules::Misere;
    let on_the_y = position.finishing_moves(position.color_to_move().other_if(!is_misere));
    candidates.sort_by_key(|candidate| on_the_y.contains(&candidate.mv) == is_misere);
}
