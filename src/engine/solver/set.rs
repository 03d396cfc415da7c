//! Sets of cells as bits.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// Calls `function::<W>(…)`, where `W` words of 64 bits can hold so many cells. Small sets are much
/// faster, but each size is another copy of the solver in the program.
macro_rules! with_sets_for {
    ($cells:expr, $function:ident($($argument:expr),*)) => {
        match $cells {
            ..=64 => $function::<1>($($argument),*),
            65..=128 => $function::<2>($($argument),*),
            129..=384 => $function::<6>($($argument),*),
            _ => $function::<32>($($argument),*),
        }
    };
}
pub(super) use with_sets_for;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Set<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);
    /// Where an intersection starts from. It has more bits than the board has cells.
    pub const FULL: Self = Self([u64::MAX; WORDS]);

    #[inline]
    pub fn of(cell: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[cell / 64 % WORDS] = 1 << (cell % 64);
        set
    }

    #[inline]
    pub fn has(self, cell: usize) -> bool {
        self.0[cell / 64 % WORDS] >> (cell % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn is_single(mut self) -> bool {
        self.pop().is_some() && self.is_empty()
    }

    #[inline]
    pub fn first(mut self) -> Option<usize> {
        self.pop()
    }

    #[inline]
    pub fn without_first(mut self) -> Self {
        if WORDS == 1 {
            self.0[0] &= self.0[0].wrapping_sub(1);
        } else {
            self.pop();
        }
        self
    }

    #[inline]
    pub fn size(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        let bit = self.0[at].trailing_zeros() as usize;
        self.0[at] &= self.0[at] - 1;
        Some(64 * at + bit)
    }

    #[inline]
    pub fn cells(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.pop())
    }

    #[inline]
    fn zip(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for at in 0..WORDS {
            self.0[at] = combine(self.0[at], other.0[at]);
        }
        self
    }
}

impl<const WORDS: usize> FromIterator<usize> for Set<WORDS> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | Self::of(cell))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $assign:ident, $assign_method:ident, $combine:expr) => {
        impl<const WORDS: usize> $name for Set<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $combine)
            }
        }

        impl<const WORDS: usize> $assign for Set<WORDS> {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.zip(other, $combine);
            }
        }
    };
}

operator!(BitAnd, bitand, BitAndAssign, bitand_assign, |a, b| a & b);
operator!(BitOr, bitor, BitOrAssign, bitor_assign, |a, b| a | b);
operator!(Sub, sub, SubAssign, sub_assign, |a, b| a & !b);

impl<const WORDS: usize> Default for Set<WORDS> {
    fn default() -> Self {
        Self::EMPTY
    }
}
