//! The official board. The corners of the triangle at its heart are the three pentagons.

use super::rings::Rings;
use super::{Family, Topology};
use crate::y_core::{Board, BoardError};

impl Board {
    /// The board with three pentagons and `size` cells on a side: odd, from 3 to 25. Size 9 is the
    /// commercial board of 93 cells.
    pub fn official(size: usize) -> Result<Self, BoardError> {
        Family::Official.check(size)?;
        Rings::new(size, size / 2).board(Topology::Official { size }, &[])
    }
}
