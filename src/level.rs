//! How well the computer plays.

use std::fmt;
use std::str::FromStr;

use crate::text;

/// How well the computer plays, from 1, for a first game, to 6, full strength, in tenths.
///
/// ```
/// use game_of_y::engine::Level;
///
/// let level: Level = "2".parse()?;
/// assert!(level < Level::DEFAULT && Level::DEFAULT < Level::BEST);
/// assert_eq!(Level::new(2), Some(level));
/// assert_eq!(level.to_string(), "2");
/// assert_eq!("2.4".parse::<Level>()?.to_string(), "2.4");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level {
    tenths: i32,
}

impl Level {
    /// The level of an opponent for whom none was chosen.
    pub const DEFAULT: Self = Self { tenths: 30 };
    /// Full strength.
    pub const BEST: Self = Self { tenths: 60 };

    /// The level with this whole number, from 1 to 6.
    pub fn new(number: u64) -> Option<Self> {
        (1..=6).contains(&number).then(|| Self { tenths: 10 * number as i32 })
    }

    /// The level that is nearest to so many tenths.
    pub(crate) fn nearest(tenths: i32) -> Self {
        Self { tenths: tenths.clamp(10, Self::BEST.tenths) }
    }

    pub(crate) fn tenths(self) -> i32 {
        self.tenths
    }

    pub(crate) fn is_whole(self) -> bool {
        self.tenths % 10 == 0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.tenths) / 10.0).fmt(f)
    }
}

impl FromStr for Level {
    type Err = InvalidLevel;

    fn from_str(written: &str) -> Result<Self, InvalidLevel> {
        let tenths = 10.0 * text::number(written).ok_or(InvalidLevel)?;
        let level = Self::nearest(tenths.round() as i32);
        if (f64::from(level.tenths) - tenths).abs() < 1e-6 { Ok(level) } else { Err(InvalidLevel) }
    }
}

/// Text that names no [`Level`].
///
/// ```
/// use game_of_y::engine::Level;
///
/// assert_eq!("7".parse::<Level>().unwrap_err().to_string(), "a level is from 1 to 6, in tenths");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is from 1 to {}, in tenths", Level::BEST)]
#[non_exhaustive]
pub struct InvalidLevel;

/// The level that somebody asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelChoice {
    Fixed(Level),
    /// Whichever suits the person's results.
    Auto,
}

impl FromStr for LevelChoice {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        if written.trim().eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        written.parse().map(Self::Fixed).map_err(|cause: InvalidLevel| format!("{cause}, or auto"))
    }
}
