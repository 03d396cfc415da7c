//! 256 playouts side by side: bit k of every word belongs to playout k.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::y_core::Random;

pub const LANES: u16 = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Lanes(pub [u64; 4]);

impl Lanes {
    pub const NONE: Self = Self([0; 4]);
    pub const ALL: Self = Self([u64::MAX; 4]);

    #[inline(always)]
    pub fn all_if(condition: bool) -> Self {
        Self([0u64.wrapping_sub(condition.into()); 4])
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let (Self(a), Self(b)) = (self, other);
        Self([combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])])
    }

    /// How many lanes are set.
    #[inline(always)]
    pub fn count(&self) -> u16 {
        let Self([a, b, c, d]) = self;
        (a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()) as u16
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, u64::$method)
            }
        }
    };
}

operator!(BitAnd, bitand);
operator!(BitOr, bitor);
operator!(BitXor, bitxor);

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// Four xorshift128+ generators in step: a coin for every lane.
pub struct Coins(Lanes, Lanes);

impl Coins {
    pub fn new(random: &mut Random) -> Self {
        let mut seed = || Lanes([(); 4].map(|()| random.bits() | 1));
        Self(seed(), seed())
    }

    #[inline(always)]
    pub fn toss(&mut self) -> Lanes {
        let next = self.0.zip(self.1, |old, new| {
            let mixed = old ^ (old << 23);
            mixed ^ new ^ (mixed >> 18) ^ (new >> 5)
        });
        *self = Self(self.1, next);
        self.0.zip(self.1, u64::wrapping_add)
    }
}
