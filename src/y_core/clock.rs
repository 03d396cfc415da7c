//! Time controls. The caller says how much time has passed; nothing here reads a clock.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::ByPlayer;

/// Each player's time for the game, and what every turn adds to it. Written `10+5`: minutes, then
/// seconds a turn.
///
/// ```
/// use game_of_y::y_core::TimeControl;
///
/// let control: TimeControl = "1.5+2".parse()?;
/// assert_eq!((control.base().as_secs(), control.increment().as_secs()), (90, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    base: Duration,
    increment: Duration,
}

impl TimeControl {
    /// Both are in seconds, and are kept to the millisecond.
    pub fn new(base: f64, increment: f64) -> Result<Self, InvalidTimeControl> {
        let within_limit =
            |seconds| Self::duration(seconds).filter(|_| seconds <= 6e6).ok_or(InvalidTimeControl);
        let (base, increment) = (within_limit(base)?, within_limit(increment)?);
        if base.is_zero() { Err(InvalidTimeControl) } else { Ok(Self { base, increment }) }
    }

    /// A reading of a clock, to the millisecond, if it is one that a clock can show.
    pub(crate) fn duration(seconds: f64) -> Option<Duration> {
        (0.0..=1e11).contains(&seconds).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
    }

    /// The time that each player starts with.
    pub fn base(self) -> Duration {
        self.base
    }

    /// The time that a turn adds.
    pub fn increment(self) -> Duration {
        self.increment
    }
}

impl FromStr for TimeControl {
    type Err = InvalidTimeControl;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let number = |text: &str| text.trim().parse::<f64>().map_err(|_| InvalidTimeControl);
        Self::new(number(minutes)? * 60.0, number(seconds)?)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let minutes = (self.base.as_secs_f64() / 60.0 * 1e5).round() / 1e5;
        write!(f, "{minutes}+{}", self.increment.as_millis() as f64 / 1000.0)
    }
}

impl FromStr for ByPlayer<TimeControl> {
    type Err = InvalidTimeControl;

    /// Reads one control for both players, or `5+3,1+0` with the first player's first.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, second) = text.split_once(',').unwrap_or((text, text));
        Ok(Self { first: first.parse()?, second: second.parse()? })
    }
}

impl fmt::Display for ByPlayer<TimeControl> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, second } = self;
        if first == second { write!(f, "{first}") } else { write!(f, "{first},{second}") }
    }
}

/// A time control that is misspelt, empty, negative or over 100,000 minutes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InvalidTimeControl;

impl fmt::Display for InvalidTimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "a clock is minutes (over 0, up to 100000) plus seconds a turn, such as 10+5, or 5+3,1+0 for one each",
        )
    }
}

impl std::error::Error for InvalidTimeControl {}
