//! A position on a simulation's way down, with the key that its node is found by.

use crate::y_core::{Color, Move, Position, Random};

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
    pub mover: Color,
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
        Self { stones, mover: position.color_to_move(), pie, hash }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.stones.clone_from(&other.stones);
        (self.mover, self.pie, self.hash) = (other.mover, other.pie, other.hash);
    }

    pub fn play(&mut self, mv: Move) {
        if let Move::Place(cell) = mv {
            self.stones[cell.index()] = Some(self.mover);
            self.hash ^= stone_hash(cell.index(), self.mover);
            self.mover = self.mover.other();
        }
        self.pie = if self.pie == Pie::Opening { Pie::Offered } else { Pie::Settled };
    }

    /// Equal for positions that play alike, whatever moves led to them.
    pub fn key(&self) -> u64 {
        self.hash ^ (2 * self.pie as u64 + self.mover as u64)
    }
}
