//! The verdict on one move, and how it is told.

use super::analysis::Standing;
use super::criticism::Reader;
use super::fault::{Fault, Reason};
use super::grade::Loss;
use super::odds::Odds;
use super::words::Words;
use crate::engine::answers::RatedMove;
use crate::text::percent;
use crate::y_core::Position;

/// One move. All odds are its player's.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub number: usize,
    pub played: RatedMove,
    pub before: Odds,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug)]
pub struct Mistake {
    pub loss: Loss,
    pub better: RatedMove,
    pub why: Fault,
}

impl Judgement {
    /// `a win rate of 12%, against 64% for c2`, by the rate that the move was marked for.
    pub fn figures(&self, position: &Position) -> Option<String> {
        let Mistake { loss: Loss { rate, .. }, better, .. } = self.mistake.as_ref()?;
        let [own, other] = [&self.played, better].map(|rated| percent(rated.odds().by(*rate)));
        Some(format!("{} of {own}, against {other} for {}", rate.name(), Words(position).mv(better.mv)))
    }

    /// Why the move was a mistake, in the position before it.
    pub fn why(&self, position: &Position, reader: Reader) -> Option<String> {
        let why = &self.mistake.as_ref()?.why;
        let played = Words(position).mv(why.played);
        let reason = match why.reason {
            Reason::Figures => {
                format!("By the engine's estimate, {played} leaves {}.", self.figures(position)?)
            }
            _ => why.in_full(position, reader),
        };
        Some(match Standing::with_best(&self.played) {
            _ if position.opens_under_pie_rule() => reason,
            Standing::ProvenWin => format!("{reason} {played} still wins, but less easily."),
            Standing::Winning => format!("{reason} {played} should still win, but less easily."),
            _ => reason,
        })
    }

    /// The same for somebody who is still looking for the better move.
    pub fn blame(&self, position: &Position) -> Option<String> {
        let Mistake { loss: Loss { rate, .. }, better, why } = self.mistake.as_ref()?;
        let [own, other] = [&self.played, better].map(|rated| percent(rated.odds().by(*rate)));
        let figures = || {
            format!("By the engine's estimate it leaves {} of {own}, and the best move {other}.", rate.name())
        };
        Some(if why.reason.stands_alone() { why.blame(position) } else { figures() })
    }

    pub(super) fn was_lost(&self) -> bool {
        self.mistake.as_ref().is_some_and(|it| Standing::with_best(&it.better).is_lost())
    }

    pub(super) fn is_still_won(&self) -> bool {
        Standing::with_best(&self.played).is_won()
    }
}
