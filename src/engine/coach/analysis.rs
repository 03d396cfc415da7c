//! Every move's odds and line, in the order that they are advised.
//!
//! In an open game the best move is the search's. In a decided one many moves have the same win
//! rate, and among those the best is the one with the best practical odds.

use std::collections::HashMap;
use std::time::Duration;

use super::connections::must_play;
use super::mirrors::Mirrors;
use super::odds::{Estimator, Odds, calibrated};
use super::opening::rate_openings;
use crate::engine::answers::{Analysis, RatedMove};
use crate::engine::evaluation::network::Network;
use crate::engine::limits::Limits;
use crate::engine::search::{Focus, Search};
use crate::engine::thinking::Thinking;
use crate::y_core::{Move, Position, Random};

/// A game is decided once the best move's win rate is this near to 0 or 1.
const DECIDED: f32 = 0.1;
/// Win rates that are this close are as good as each other.
const LEVEL_WITH: f32 = 0.03;
/// So many lines are shown, and are made this long where the search has not gone so far.
const LINES: usize = 3;
const LINE_LENGTH: usize = 6;
/// The best move is as good as always among so many of the network's favourites.
const LIKELY_MOVES: usize = 64;

/// How the game stands for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    ProvenWin,
    Winning,
    Open,
    Losing,
    ProvenLoss,
}

impl Standing {
    pub fn is_lost(self) -> bool {
        matches!(self, Self::Losing | Self::ProvenLoss)
    }

    pub(super) fn is_won(self) -> bool {
        matches!(self, Self::Winning | Self::ProvenWin)
    }

    pub fn with_best(best: &RatedMove) -> Self {
        match best.wins {
            Some(true) => Self::ProvenWin,
            Some(false) => Self::ProvenLoss,
            None => Self::of_rate(best.win_rate),
        }
    }

    pub(super) fn of_rate(win_rate: f32) -> Self {
        match win_rate {
            ..DECIDED => Self::Losing,
            _ if win_rate > 1.0 - DECIDED => Self::Winning,
            _ => Self::Open,
        }
    }
}

impl RatedMove {
    pub(crate) fn odds(&self) -> Odds {
        Odds { win_rate: self.win_rate, practical: self.practical }
    }

    /// The rate to show, given [`Analysis::is_flat`].
    pub(crate) fn figure(&self, is_flat: bool) -> f32 {
        if is_flat { self.practical } else { self.win_rate }
    }
}

impl Analysis {
    pub(crate) fn standing(&self) -> Standing {
        self.moves.first().map_or(Standing::ProvenLoss, Standing::with_best)
    }

    /// Whether the win rate fails to tell most moves from the best, so that practical odds say more.
    /// Openings are always shown by those.
    pub(crate) fn is_flat(&self) -> bool {
        let best = self.moves.first().map_or(0.0, |best| best.win_rate);
        let level = self.moves.iter().filter(|other| best - other.win_rate < DECIDED).count();
        self.is_opening || (self.standing() != Standing::Open && 2 * level > self.moves.len())
    }
}

/// Analyses a position that is not finished.
pub fn analyse(position: &Position, focus: Focus, limits: &Limits, seed: u64) -> Analysis {
    analyse_until(position, focus, limits, seed, &mut |_, _| false)
}

/// Hears how to get the analysis so far, and answers whether that is enough.
type Listener<'a> = &'a mut dyn FnMut(&dyn Fn() -> Analysis, &Search) -> bool;

/// The same for whoever wants only the best move: the unlikely ones are rated roughly.
pub(super) fn analyse_briefly(position: &Position, focus: Focus, limits: &Limits, seed: u64) -> Analysis {
    analyse_with(position, focus, limits, seed, LIKELY_MOVES, &mut |_, _| false)
}

/// The same as [`analyse`], asking after each step of the search whether to stop.
pub fn analyse_until(
    position: &Position,
    focus: Focus,
    limits: &Limits,
    seed: u64,
    is_enough: Listener,
) -> Analysis {
    analyse_with(position, focus, limits, seed, usize::MAX, is_enough)
}

fn analyse_with(
    position: &Position,
    focus: Focus,
    limits: &Limits,
    seed: u64,
    most_estimates: usize,
    is_enough: Listener,
) -> Analysis {
    let mut random = Random::new(seed);
    let for_estimates = limits.time_left().map_or(limits.clone(), |time| limits.within(time / 2));
    let mut estimator = Estimator::new(position.board(), random.bits());
    let estimates = match position.opens_under_pie_rule() {
        true => rate_openings(position, || for_estimates.is_up()),
        false => estimator.odds_of_moves(position, |done| done >= most_estimates || for_estimates.is_up()),
    };
    let (estimates, mirrors) = (HashMap::from_iter(estimates), Mirrors::of(position));

    let mut search = Search::new(position, Network::usual(), random.bits());
    rule_out_losses(&mut search, position, limits);
    let mut thinking = Thinking::new(&mut search, position, limits);
    let so_far = |thinking: &Thinking| {
        let moves = mirrors.share_ratings(rated_moves(thinking, position, focus, &estimates));
        summarise(moves, position, thinking.simulations())
    };
    thinking.run_until(focus, |thinking| is_enough(&|| so_far(thinking), thinking.search()));
    so_far(&thinking)
}

/// Tells the search which moves the connections alone prove to lose, unless time is too short for that.
fn rule_out_losses(search: &mut Search, position: &Position, limits: &Limits) {
    const LEAST_TIME: Duration = Duration::from_millis(50);
    if limits.time_left().is_some_and(|time| time < LEAST_TIME) {
        return;
    }
    let Some(region) = must_play(position) else { return };
    // The first simulation lists the moves.
    search.run(&limits.at_most(1), Focus::Best);
    for mv in position.legal_moves() {
        if mv.cell().is_some_and(|cell| !region.contains(&cell)) {
            search.learn(mv, false);
        }
    }
}

fn rated_moves(
    thinking: &Thinking,
    position: &Position,
    focus: Focus,
    estimates: &HashMap<Move, Odds>,
) -> Vec<RatedMove> {
    let (mut moves, network) = (Vec::new(), Network::usual());
    for candidate in thinking.candidates().into_iter().filter(|candidate| focus.includes(candidate.mv)) {
        let estimate = estimates[&candidate.mv];
        moves.push(RatedMove {
            mv: candidate.mv,
            win_rate: calibrated(candidate.win_rate.unwrap_or(estimate.win_rate), position, &network),
            practical: estimate.practical,
            visits: candidate.visits.into(),
            wins: candidate.proof,
            line: thinking.search().line(candidate.mv),
        });
    }
    moves
}

fn summarise(mut moves: Vec<RatedMove>, position: &Position, simulations: u64) -> Analysis {
    let is_opening = position.opens_under_pie_rule();
    if is_opening {
        moves.sort_by(|a, b| b.practical.total_cmp(&a.practical).then(a.mv.cmp(&b.mv)));
    } else {
        put_practical_moves_first(&mut moves);
    }
    for rated in moves.iter_mut().take(LINES) {
        lengthen(&mut rated.line, position, LINE_LENGTH);
    }
    Analysis { moves, simulations, is_opening }
}

/// In a decided game, orders the moves that keep the result by their practical odds.
fn put_practical_moves_first(moves: &mut [RatedMove]) {
    let Some(best) = moves.first().cloned() else { return };
    let is_as_good = |other: &RatedMove| {
        let is_level = other.wins == best.wins && other.win_rate > best.win_rate - LEVEL_WITH;
        match Standing::with_best(&best) {
            Standing::Open => false,
            // A win is not risked on a move that the search has hardly tried.
            Standing::Winning => is_level && 10 * other.visits >= best.visits,
            Standing::ProvenWin | Standing::Losing | Standing::ProvenLoss => is_level,
        }
    };
    let rank = |rated: &RatedMove| if is_as_good(rated) { rated.practical } else { -1.0 };
    moves.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
}

/// Goes on with the network's first choices, where a proof or a short search has left a line short.
pub(super) fn lengthen(line: &mut Vec<Move>, position: &Position, length: usize) {
    /// On a larger board these few evaluations would overrun a short time limit.
    const MOST_CELLS: usize = 500;
    let mut end = position.clone();
    for &mv in &*line {
        end.advance(mv);
    }
    let mut search = Search::new(position, Network::usual(), 0);
    while line.len() < length && end.winner().is_none() && end.board().cell_count() <= MOST_CELLS {
        search.move_to(&end);
        search.run(&Limits::threads(1).at_most(1), Focus::Best);
        let Some(next) = search.candidates().first().map(|best| best.mv) else { return };
        end.advance(next);
        line.push(next);
    }
}
