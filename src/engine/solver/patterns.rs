//! Wins that have been proven, kept so that they can be recognised in other positions.
//!
//! A proof uses only some of the winner's stones and some of the empty cells. It holds wherever the
//! winner has those stones and the loser has none of those cells, whatever else is on the board.

use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use super::set::Set;
use super::state::State;
use crate::y_core::{ByColor, Color};

/// The most patterns to keep under one stone. Longer lists take more time than they save.
const LONGEST_LIST: usize = 1024;

#[derive(Clone, Copy, Debug)]
pub(super) struct Pattern<const W: usize> {
    /// The winner's stones, with the winning move if there is one to make. The loser moves next.
    pub stones: Set<W>,
    /// Those stones, and the empty cells that the win needs.
    pub area: Set<W>,
}

/// A way for a colour to win that needs these empty cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Win<const W: usize> {
    pub needs: Set<W>,
    /// Whether it holds even if the opponent moves first.
    pub is_sure: bool,
}

/// The newest patterns that are filed under one stone.
#[derive(Default)]
struct List<const W: usize> {
    patterns: Vec<Pattern<W>>,
    added: usize,
}

pub(super) struct Patterns<const W: usize> {
    /// By cell. Each pattern is filed under one of its stones.
    lists: ByColor<Vec<RwLock<List<W>>>>,
    longest: usize,
}

impl<const W: usize> Patterns<W> {
    pub fn new(cells: usize, bytes: usize) -> Self {
        let lists = || (0..cells).map(|_| RwLock::default()).collect();
        // A list that grows by doubling may take twice its length.
        let longest = (bytes / (4 * cells * size_of::<Pattern<W>>())).clamp(1, LONGEST_LIST);
        Self { lists: ByColor { black: lists(), white: lists() }, longest }
    }

    fn list(&self, color: Color, stone: usize) -> RwLockReadGuard<'_, List<W>> {
        self.lists[color][stone].read().unwrap_or_else(PoisonError::into_inner)
    }

    /// Files a pattern under the least used of `keys`, which are some of its stones.
    pub fn add(&self, winner: Color, pattern: Pattern<W>, keys: Set<W>) {
        let Some(key) = keys.cells().min_by_key(|&stone| self.list(winner, stone).added) else { return };
        let mut list = self.lists[winner][key].write().unwrap_or_else(PoisonError::into_inner);
        let oldest = list.added % self.longest;
        match list.patterns.get_mut(oldest) {
            Some(old) => *old = pattern,
            None => list.patterns.push(pattern),
        }
        list.added += 1;
    }

    /// The patterns that a colour has in a state, or can complete with one stone, smallest first.
    pub fn find(&self, state: &State<W>, color: Color) -> Vec<Win<W>> {
        let mut wins = Vec::new();
        let (own, other) = (state.stones[color], state.stones[color.other()]);
        for stone in own.cells() {
            for pattern in &self.list(color, stone).patterns {
                let missing = pattern.stones - own;
                if ((pattern.area & other) | missing.without_first()).is_empty() {
                    wins.push(Win { needs: pattern.area - own, is_sure: missing.is_empty() });
                }
            }
        }
        wins.sort_by_key(|win| win.needs.size());
        wins
    }
}
