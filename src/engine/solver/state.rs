//! Positions and proofs, as the solver keeps them.

use super::set::Set;
use crate::y_core::{ByColor, Color};

/// The stones that have been added to the position being solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State<const W: usize> {
    pub stones: ByColor<Set<W>>,
    pub mover: Color,
}

impl<const W: usize> State<W> {
    pub fn start(mover: Color) -> Self {
        Self { stones: ByColor::all(Set::EMPTY), mover }
    }

    pub fn taken(&self) -> Set<W> {
        self.stones.black | self.stones.white
    }

    pub fn with(mut self, color: Color, cells: Set<W>) -> Self {
        self.stones[color] |= cells;
        self
    }

    pub fn after(self, cell: usize) -> Self {
        Self { mover: self.mover.other(), ..self.with(self.mover, Set::of(cell)) }
    }

    pub fn hash(&self) -> usize {
        let words = self.stones.black.0.into_iter().chain(self.stones.white.0);
        let mix = |hash: u64, word: u64| (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
        let mixed = mix(words.fold(u64::from(self.mover == Color::White), mix), 0);
        (mixed.wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Proof<const W: usize> {
    pub winner: Color,
    /// The winner still wins if every other empty cell is given to the loser.
    pub needs: Set<W>,
}
