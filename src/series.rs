//! The games that two players have played in a row, and the handicap that their results call for.

use crate::y_core::{ByPlayer, Player, Position, Rules};

/// With a handicap, so many wins running bring the offer of another.
const WINS_RUNNING: u32 = 2;
/// A series is one-sided when the leader is so many games ahead, and has so many times as many.
const ONE_SIDED: u32 = 3;
const SUGGESTED_STONES: usize = 2;

/// What came before the game in play, by that game's seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    pub wins: ByPlayer<u32>,
    /// The latest wins running with the present handicap, so at least one of them is 0.
    pub streak: ByPlayer<u32>,
    /// Whether a handicap has come up, after which none is suggested.
    pub knows_handicaps: bool,
}

/// A change of handicap, to put to the players before a game.
#[derive(Clone, Debug)]
pub(crate) struct Offer {
    /// Who has been winning.
    pub leader: Player,
    /// The game as it would be, and who would move first in it.
    pub start: Position,
    pub first: Player,
}

impl Series {
    pub fn has_begun(self) -> bool {
        self.wins != ByPlayer::all(0)
    }

    /// After one more game under these rules.
    pub fn with_win(mut self, winner: Player, rules: Rules) -> Self {
        self.wins[winner] = self.wins[winner].saturating_add(1);
        if rules.handicap() > 0 {
            self.streak[winner] = self.streak[winner].saturating_add(1);
            self.streak[winner.other()] = 0;
        }
        self
    }

    /// `seats` says who of the present players takes each seat.
    pub fn reseated(self, seats: ByPlayer<Player>) -> Self {
        Self {
            wins: seats.map(|player| self.wins[player]),
            streak: seats.map(|player| self.streak[player]),
            ..self
        }
    }

    /// What to offer in place of a game from `start`, if anything.
    pub fn offer(self, start: &Position) -> Option<Offer> {
        match start.rules() {
            Rules::Handicap(stones) => self.adjustment(start, stones),
            Rules::Standard if !self.knows_handicaps => self.suggestion(start),
            _ => None,
        }
    }

    /// The first player has the stones, and gets one more for losing or one less for winning.
    fn adjustment(self, start: &Position, stones: usize) -> Option<Offer> {
        let leader = Player::BOTH.into_iter().find(|&player| self.streak[player] >= WINS_RUNNING)?;
        let stones = if leader == Player::First { stones - 1 } else { stones + 1 };
        Some(Offer { leader, start: with_handicap(start, stones)?, first: Player::First })
    }

    fn suggestion(self, start: &Position) -> Option<Offer> {
        let is_far_ahead = |&player: &Player| {
            let (won, lost) = (self.wins[player], self.wins[player.other()]);
            won >= lost.saturating_add(ONE_SIDED).max(lost.saturating_mul(ONE_SIDED))
        };
        let leader = Player::BOTH.into_iter().find(is_far_ahead)?;
        let start = (1..=SUGGESTED_STONES).rev().find_map(|stones| with_handicap(start, stones))?;
        Some(Offer { leader, start, first: leader.other() })
    }
}

/// With no stones it is an even game, which has the pie rule. None if the board cannot take so many.
fn with_handicap(start: &Position, stones: usize) -> Option<Position> {
    let even = start.restarted(true, start.stones(), start.color_to_move());
    even.with_rules(Rules::Standard.with_handicap(stones).ok()?).ok()
}
