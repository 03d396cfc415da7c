//! The computer as a player: its levels, its openings, and when it turns to the solver.

#[cfg(test)]
mod tests;
mod traps;

use std::sync::Arc;
use std::time::Duration;

use super::evaluation::network::Network;
use super::shortest::finishing_moves;
use super::{Candidate, Focus, Limits, Search, Solver};
use crate::record::Level;
use crate::y_core::{Move, Position, Random};

/// What a move takes at full strength, when no clock says otherwise.
pub const USUAL_TIME: Duration = Duration::from_secs(2);
/// Above this win rate a game counts as won, and the quickest way to finish it is tried.
const WON: f32 = 0.98;
/// Below this win rate a game counts as lost, and traps are set. Any sooner, they throw away real
/// chances against a strong opponent.
const LOST: f32 = 0.04;
/// The solver is asked above this win rate, or with this few moves left.
const LIKELY_WON: f32 = 0.9;
const FEW_MOVES: usize = 40;
const SOLVER_BYTES: usize = 32 << 20;
/// Openings this close to the best are all played, for variety.
const OPENING_MARGIN: f32 = 0.05;

/// How a level below the best is held back.
struct Handicap {
    /// Without the network, a level has only the playouts' opinion.
    learned: bool,
    simulations: u64,
    /// It picks at random among so many of its best moves.
    choices: usize,
}

const HANDICAPS: [Handicap; 5] = [
    Handicap { learned: false, simulations: 1, choices: 7 },
    Handicap { learned: false, simulations: 1, choices: 2 },
    Handicap { learned: false, simulations: 60, choices: 1 },
    Handicap { learned: true, simulations: 1, choices: 1 },
    Handicap { learned: true, simulations: 60, choices: 1 },
];

pub struct Opponent {
    handicap: Option<&'static Handicap>,
    network: Arc<Network>,
    /// Kept from move to move, so that the tree is reused.
    search: Option<Search>,
    random: Random,
}

/// The time for one move, given the clock.
pub fn time_for_move(position: &Position, left: Duration, increment: Duration) -> Duration {
    let moves_to_come = (position.legal_moves().len() / 3).max(8) as u32;
    (left / moves_to_come).saturating_add(increment / 4 * 3).min(left / 3)
}

impl Opponent {
    pub fn new(level: Level, seed: u64) -> Self {
        let handicap = HANDICAPS.get(level.number() - 1);
        let learned = handicap.is_none_or(|handicap| handicap.learned);
        let network = if learned { Network::shipped() } else { Network::untrained() };
        Self { handicap, network, search: None, random: Random::new(seed) }
    }

    /// Full strength with other weights, to measure them.
    pub fn with_network(network: Network, seed: u64) -> Self {
        Self { network: Arc::new(network), ..Self::new(Level::BEST, seed) }
    }

    /// A move for the player whose turn it is; none if the game is over.
    pub fn choose(&mut self, position: &Position, limits: &Limits) -> Option<Move> {
        if position.winner().is_some() {
            return None;
        } else if position.opens_under_pie_rule() || position.stones().iter().all(Option::is_none) {
            return self.open(position, limits);
        }
        let seed = self.random.bits();
        let mut search =
            self.search.take().unwrap_or_else(|| Search::new(position, self.network.clone(), seed));
        search.move_to(position);
        let mv = match self.handicap {
            None => {
                let mv = self.at_full_strength(&mut search, position, limits);
                self.search = Some(search);
                mv
            }
            Some(handicap) => self.held_back(handicap, &mut search, position, limits),
        };
        mv.map(|candidate| candidate.mv)
    }

    /// Every level judges the pie rule with the network, so that each game starts fair.
    fn judge_opening(&mut self, position: &Position, limits: &Limits) -> Vec<Candidate> {
        let effort =
            if self.handicap.is_some() { 30 * position.board().cell_count() as u64 } else { u64::MAX };
        let mut search = Search::new(position, Network::shipped(), self.random.bits());
        search.run(&limits.at_most(effort), if position.may_swap() { Focus::Best } else { Focus::Every });
        search.candidates()
    }

    fn open(&mut self, position: &Position, limits: &Limits) -> Option<Move> {
        let mut candidates = self.judge_opening(position, limits);
        let best = *candidates.first()?;
        if best.proof.is_some() {
            return Some(best.mv);
        }
        let margin = if position.pie_rule() { OPENING_MARGIN } else { OPENING_MARGIN / 5.0 };
        candidates.retain(|other| other.win_rate.unwrap_or(0.0) >= best.win_rate.unwrap_or(0.0) - margin);
        Some(candidates[self.random.below(candidates.len())].mv)
    }

    fn at_full_strength(
        &mut self,
        search: &mut Search,
        position: &Position,
        limits: &Limits,
    ) -> Option<Candidate> {
        let quarter = search.run(&limits.share(0.25), Focus::Best);
        let mut candidates = search.candidates();
        if candidates.get(1).is_none_or(|second| second.proof.is_some()) || candidates[0].proof.is_some() {
            return candidates.first().copied();
        }
        if candidates[0].win_rate < Some(LOST) && !position.may_swap() && quarter >= traps::COST {
            return traps::best_trap(position, &candidates, &self.network, limits, &mut self.random)
                .or(Some(candidates[0]));
        }
        let finishing = if candidates[0].win_rate > Some(WON) {
            finish(search, position, &limits.share(0.2))
        } else {
            None
        };
        if is_worth_solving(&candidates) {
            candidates
                .sort_by_key(|candidate| finishing.is_none_or(|finishing| finishing.mv != candidate.mv));
            let solution = solver(position, &candidates).run(&limits.share(0.25));
            if let Some(&winning) =
                candidates.iter().find(|candidate| solution.winning.contains(&candidate.mv))
            {
                return Some(winning);
            } else if solution.to_move_wins.is_none() {
                // When everything loses, the search still knows which move is hardest to answer.
                solution.losing.iter().for_each(|&mv| search.learn(mv, false));
            }
            if let Some(finishing) = finishing.filter(|finishing| !solution.losing.contains(&finishing.mv)) {
                return Some(finishing);
            }
        }
        for quarters_left in [3, 2, 1] {
            let [best, second, ..] = search.candidates()[..] else { break };
            if u64::from(best.visits.saturating_sub(second.visits)) > quarters_left * quarter {
                break;
            }
            let slice =
                Limits { simulations: limits.simulations / 4, ..limits.share(1.0 / quarters_left as f64) };
            search.run(&slice, Focus::Best);
        }
        search.candidates().first().copied()
    }

    fn held_back(
        &mut self,
        handicap: &Handicap,
        search: &mut Search,
        position: &Position,
        limits: &Limits,
    ) -> Option<Candidate> {
        if position.may_swap() {
            let best = self.judge_opening(position, limits).first().copied();
            if best.is_some_and(|best| best.mv == Move::Swap) {
                return best;
            }
        }
        let limits = Limits { threads: 1, ..limits.clone() };
        search.run(&limits.at_most(handicap.simulations), Focus::Best);
        let mut candidates = search.candidates();
        candidates.retain(|candidate| candidate.mv != Move::Swap);
        let best = *candidates.first()?;
        if best.proof.is_some() {
            return Some(best);
        }
        candidates.retain(|candidate| candidate.proof.is_none());
        let pick = candidates[self.random.below(handicap.choices.min(candidates.len()))];
        let is_won = best.win_rate.unwrap_or(search.value()) > WON;
        is_won.then(|| finish(search, position, &limits.at_most(30))).flatten().or(Some(pick))
    }
}

/// A move on the shortest way to a Y, if one of them keeps the game won.
fn finish(search: &mut Search, position: &Position, limits: &Limits) -> Option<Candidate> {
    let moves = finishing_moves(position);
    search.run(limits, Focus::Only(&moves));
    search.candidates().into_iter().find(|it| moves.contains(&it.mv)).filter(|it| it.win_rate > Some(WON))
}

/// Whether the solver has a fair chance here.
pub(super) fn is_worth_solving(candidates: &[Candidate]) -> bool {
    candidates.len() <= FEW_MOVES || candidates.first().is_some_and(|best| best.win_rate > Some(LIKELY_WON))
}

pub(super) fn solver<'a>(position: &'a Position, candidates: &[Candidate]) -> Solver<'a> {
    let mut solver = Solver::new(position);
    (solver.memory, solver.preferred) =
        (SOLVER_BYTES, candidates.iter().map(|candidate| candidate.mv).collect());
    solver
}
