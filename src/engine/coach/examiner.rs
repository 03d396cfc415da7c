//! A review's looks at single positions.
//!
//! Each is a fixed amount of work on one thread, seeded by the position in its standard form. So it gives
//! the same answer on any machine, in any order, and for any mirror image.

use std::time::Duration;

use super::analysis::analyse_briefly;
use super::mirrors::Mirrors;
use super::odds::{Estimator, Odds};
use crate::engine::answers::RatedMove;
use crate::engine::limits::Limits;
use crate::engine::search::Focus;
use crate::y_core::{Board, Move, Position};

/// For a first look, on a board of up to so many cells. A larger one gets fewer, in proportion.
const SIMULATIONS: u64 = 240;
const USUAL_CELLS: u64 = 100;
const LEAST_SIMULATIONS: u64 = 24;
/// Enough for practical odds that are steady to about a point.
const ROUNDS: usize = 6;

/// The values are shares of work.
#[derive(Clone, Copy)]
pub(super) enum Look {
    First = 1,
    Second = 4,
}

pub(super) struct Examiner<'a> {
    mirrors: Mirrors,
    /// For a first look, in place of the fixed work.
    time: Option<Duration>,
    pub limits: &'a Limits,
}

impl<'a> Examiner<'a> {
    pub fn new(board: &Board, time: Option<Duration>, limits: &'a Limits) -> Self {
        Self { mirrors: Mirrors::of_board(board), time, limits }
    }

    /// For the player to move, without search.
    pub fn odds(&self, position: &Position) -> Odds {
        let image = self.mirrors.to_standard_form(position, None).position(position);
        Estimator::new(image.board(), seed_of(&image)).steady_odds(&image, ROUNDS)
    }

    /// The best move, or the best that is neither `except` nor a mirror image of it. None at the end of a game.
    pub fn best(&self, position: &Position, except: Option<Move>, look: Look) -> Option<RatedMove> {
        let mirror = self.mirrors.to_standard_form(position, except);
        let image = mirror.position(position);
        let mut moves = image.legal_moves();
        if let Some(except) = except {
            let mirrors = Mirrors::of(&image);
            moves.retain(|&mv| mirrors.between(mirror.mv(except), mv).is_none());
        }
        if moves.is_empty() {
            return None;
        }
        let focus = if except.is_some() { Focus::Only(&moves) } else { Focus::Best };
        let analysis = analyse_briefly(&image, focus, &self.limits_of(look, image.board()), seed_of(&image));
        let best = mirror.inverse().rated(analysis.moves.first()?);
        // The best of many rough estimates is mostly the luckiest, so this one is made anew.
        let practical = self.odds(&position.after(best.mv)).for_mover_in(position).practical;
        Some(RatedMove { practical, ..best })
    }

    fn limits_of(&self, look: Look, board: &Board) -> Limits {
        let limits = Limits { threads: 1, ..self.limits.clone() };
        let simulations = SIMULATIONS * USUAL_CELLS / USUAL_CELLS.max(board.cell_count() as u64);
        match self.time {
            Some(time) => limits.within(time.saturating_mul(look as u32)),
            None => limits.at_most(simulations.max(LEAST_SIMULATIONS) * look as u64),
        }
    }
}

/// By FNV-1a, since the standard library's hashes may change.
fn seed_of(position: &Position) -> u64 {
    let stones = position.stones().iter().map(|stone| stone.map_or(0, |color| 1 + color as u64));
    stones.fold(0xcbf2_9ce4_8422_2325, |hash, stone| (hash ^ stone).wrapping_mul(0x0100_0000_01b3))
}
