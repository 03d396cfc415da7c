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

/// Stones for one of two players, who must then move first. With none, it is an even game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub to: Player,
    pub stones: usize,
}

/// Why a handicap is called for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Leads {
        leader: Player,
        won: u32,
        lost: u32,
    },
    WinsRunning(Player, u32),
    /// It is where the two left off.
    EarlierGames,
}

/// A change of handicap, to put to the players before a game.
#[derive(Clone, Debug)]
pub(crate) struct Offer {
    pub reason: Reason,
    /// The game as it would be, and who would move first in it.
    pub start: Position,
    pub first: Player,
}

impl Series {
    pub fn has_begun(self) -> bool {
        self.wins != ByPlayer::all(0)
    }

    /// After one more game, which had a handicap of so many stones.
    pub fn with_win(mut self, winner: Player, stones: usize) -> Self {
        self.wins[winner] = self.wins[winner].saturating_add(1);
        if stones > 0 {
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

    /// The handicap that should follow this one, if it should change.
    pub fn change_from(self, now: Handicap) -> Option<(Handicap, Reason)> {
        match now.stones {
            0 if self.knows_handicaps => None,
            0 => self.suggestion(),
            _ => self.adjustment(now),
        }
    }

    /// Whoever has the stones gets one more for losing, or one less for winning.
    fn adjustment(self, now: Handicap) -> Option<(Handicap, Reason)> {
        let leader = Player::BOTH.into_iter().find(|&player| self.streak[player] >= WINS_RUNNING)?;
        let stones = if leader == now.to { now.stones - 1 } else { now.stones + 1 };
        (stones <= Rules::MOST_HANDICAP)
            .then_some((Handicap { stones, ..now }, Reason::WinsRunning(leader, self.streak[leader])))
    }

    fn suggestion(self) -> Option<(Handicap, Reason)> {
        Player::BOTH.into_iter().find_map(|leader| {
            let (won, lost) = (self.wins[leader], self.wins[leader.other()]);
            let is_far_ahead = won >= lost.saturating_add(ONE_SIDED).max(lost.saturating_mul(ONE_SIDED));
            let handicap = Handicap { to: leader.other(), stones: SUGGESTED_STONES };
            is_far_ahead.then_some((handicap, Reason::Leads { leader, won, lost }))
        })
    }
}

impl Handicap {
    pub const EVEN: Self = Self { to: Player::First, stones: 0 };

    pub(crate) fn of(start: &Position) -> Self {
        Self { to: Player::First, stones: start.rules().handicap() }
    }

    /// The same handicap, when `seats` says who of the present players takes each seat.
    pub(crate) fn reseated(self, seats: ByPlayer<Player>) -> Self {
        if self.stones == 0 { Self::EVEN } else { Self { to: seats[self.to], ..self } }
    }

    /// A game to play in place of one from `start`, with as many of the stones as its board can take.
    /// None if that would change nothing, or if its rules allow no handicap.
    pub(crate) fn offer(self, start: &Position, reason: Reason) -> Option<Offer> {
        if !matches!(start.rules(), Rules::Standard | Rules::Handicap(_)) {
            return None;
        }
        let offered = (0..=self.stones).rev().find_map(|stones| with_handicap(start, stones))?;
        let first = if offered.rules() == Rules::Standard { Player::First } else { self.to };
        (offered.rules() != start.rules() || first != Player::First).then_some(Offer {
            reason,
            start: offered,
            first,
        })
    }
}

/// With no stones it is an even game, which has the pie rule. None if the board cannot take so many.
fn with_handicap(start: &Position, stones: usize) -> Option<Position> {
    let even = start.restarted(true, start.stones(), start.color_to_move());
    even.with_rules(Rules::Standard.with_handicap(stones).ok()?).ok()
}
