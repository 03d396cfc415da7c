//! A position on a simulation's way down, with the key that its node is found by.

use crate::engine::turn::Turn;
use crate::y_core::{Color, Move, Position, Random, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pie {
    /// The next stone may be swapped.
    Opening,
    Offered,
    /// Also when there is no pie rule.
    Settled,
}

pub(super) struct State {
    pub stones: Vec<Option<Color>>,
    pub turn: Turn,
    pub pie: Pie,
    /// Zobrist's hash of the stones.
    hash: u64,
}

fn stone_hash(cell: usize, color: Color) -> u64 {
    Random::new((2 * cell + color as usize) as u64).bits()
}

impl State {
    pub fn of(position: &Position) -> Self {
        let stones = position.stones().to_vec();
        let hashes = stones.iter().enumerate().filter_map(|(cell, &stone)| Some(stone_hash(cell, stone?)));
        let hash = hashes.fold(0, |hash, stone| hash ^ stone);
        let pie = match () {
            _ if position.opens_under_pie_rule() => Pie::Opening,
            _ if position.may_swap() => Pie::Offered,
            _ => Pie::Settled,
        };
        Self { stones, turn: Turn::of(position), pie, hash }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.stones.clone_from(&other.stones);
        (self.turn, self.pie, self.hash) = (other.turn, other.pie, other.hash);
    }

    pub fn play(&mut self, mv: Move) {
        if let Move::Place(cell) = mv {
            self.stones[cell.index()] = Some(self.turn.mover);
            self.hash ^= stone_hash(cell.index(), self.turn.mover);
            self.turn = self.turn.after_stone();
        } else {
            self.turn = self.turn.after_swap();
        }
        self.pie = if self.pie == Pie::Opening { Pie::Offered } else { Pie::Settled };
    }

    /// Equal for positions that play alike, whatever moves led to them.
    pub fn key(&self) -> u64 {
        let rules = match self.turn.rules {
            Rules::Standard | Rules::Handicap(_) => 0,
            Rules::Master => 1,
            Rules::Misere => 2,
        };
        let parts = [self.turn.mover as u8, self.pie as u8, self.turn.stones_left() as u8, rules];
        self.hash ^ u64::from(u32::from_le_bytes(parts))
    }
}
