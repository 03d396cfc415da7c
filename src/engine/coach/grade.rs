//! How much a move lost, and what that is called.

use super::analysis::Standing;
use super::odds::{Odds, Rate};
use crate::engine::answers::RatedMove;
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// A small loss in a game that was lost already. A review keeps a few, as inaccuracies, for a
    /// player who would otherwise have nothing to learn from.
    Slip,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const WORST_FIRST: [Self; 3] = [Self::Blunder, Self::Mistake, Self::Inaccuracy];

    /// For a loss in a game that is still worth playing for.
    fn of_cost(cost: f32) -> Option<Self> {
        match cost {
            0.35.. => Some(Self::Blunder),
            // Just under 20 points, so that no rounding lets a fall of 20 pass.
            0.199.. => Some(Self::Mistake),
            0.1.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Slip | Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    pub fn with_article(self) -> String {
        format!("{} {}", if self <= Self::Inaccuracy { "an" } else { "a" }, self.name())
    }

    /// As in chess.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Slip | Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }

    /// `2 blunders`.
    pub fn counted(self, count: usize) -> String {
        match (self, count) {
            (Self::Inaccuracy, 0 | 2..) => format!("{count} inaccuracies"),
            _ => text::count(count, self.name()),
        }
    }
}

/// What a move lost against a better one.
#[derive(Clone, Copy, Debug)]
pub struct Loss {
    pub grade: Grade,
    /// From 0 to 1, of the rate that it cost more of.
    pub cost: f32,
    pub rate: Rate,
}

impl Loss {
    const LEAST_SLIP: f32 = 0.025;

    /// Whether it is less than a mistake, whatever the standing of the game.
    pub(super) fn is_small(self) -> bool {
        self.grade < Grade::Mistake && Grade::of_cost(self.cost) < Some(Grade::Mistake)
    }

    /// From the practical odds of an opening and of the fairest. One stone moves those little, and they are
    /// measured finely, so each point counts as two.
    pub(super) fn of_opening(played: f32, fairest: f32) -> Option<Self> {
        let grade = Grade::of_cost(2.0 * (fairest - played))?.min(Grade::Mistake);
        Some(Self { grade, cost: fairest - played, rate: Rate::Practical })
    }

    /// None unless `other` is better by enough for a mark. `now` are the odds before either move.
    pub(super) fn between(played: &RatedMove, other: &RatedMove, now: Odds) -> Option<Self> {
        let is_proven_worse =
            matches!((other.wins, played.wins), (Some(false) | None, Some(true)) | (Some(false), None));
        let looks_worse = (100.0 * other.win_rate).round() < (100.0 * played.win_rate).round();
        if is_proven_worse || looks_worse {
            return None;
        }
        // While the game is open the win rate speaks, and practical odds count only where they fall.
        let standing = Standing::with_best(other);
        let could_have_had =
            if standing == Standing::Open { now.practical.min(other.practical) } else { other.practical };
        let (in_win_rate, in_practice) =
            (other.win_rate - played.win_rate, could_have_had - played.practical);
        let (cost, rate) = if in_win_rate >= in_practice {
            (in_win_rate, Rate::Win)
        } else {
            (in_practice, Rate::Practical)
        };
        let slip = (standing.is_lost() && cost >= Self::LEAST_SLIP).then_some(Grade::Slip);
        // However poor the odds were, it is a mistake to end the game with a loss that could wait.
        let loses_at_once = played.wins == Some(false) && played.line.len() == 1 && other.line.len() > 1;
        let grade = Grade::of_cost(cost).or(slip).max(loses_at_once.then_some(Grade::Mistake))?;
        // A move that keeps the win has only made it harder.
        let most = if Standing::with_best(played).is_won() { Grade::Inaccuracy } else { Grade::Blunder };
        Some(Self { grade: grade.min(most), cost, rate })
    }
}
