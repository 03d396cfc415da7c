//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use crate::text;

/// How well the computer plays, from 1, for a first game, to 6, full strength.
///
/// ```
/// use game_of_y::engine::Level;
///
/// let level: Level = "2".parse()?;
/// assert!(level < Level::DEFAULT && Level::DEFAULT < Level::BEST);
/// assert_eq!(Level::new(2), Some(level));
/// assert_eq!(level.to_string(), "2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// The level of an opponent for whom none was chosen.
    pub const DEFAULT: Self = Self(3);
    /// Full strength.
    pub const BEST: Self = Self(6);

    /// The level with this whole number, from 1 to 6.
    pub fn new(number: u64) -> Option<Self> {
        (1..=u64::from(Self::BEST.0)).contains(&number).then_some(Self(number as u8))
    }

    /// From 1 to 6. Not public, which leaves room for levels between the whole ones.
    pub(crate) fn number(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Level {
    type Err = InvalidLevel;

    fn from_str(written: &str) -> Result<Self, InvalidLevel> {
        text::whole_number(written).and_then(Self::new).ok_or(InvalidLevel)
    }
}

/// Text that names no [`Level`].
///
/// ```
/// use game_of_y::engine::Level;
///
/// assert_eq!("7".parse::<Level>().unwrap_err().to_string(), "a level is from 1 to 6");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InvalidLevel;

impl fmt::Display for InvalidLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a level is from 1 to {}", Level::BEST)
    }
}

impl std::error::Error for InvalidLevel {}
