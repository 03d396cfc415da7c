//! The clocks as a controller describes them: a main time, and then periods of overtime in each of
//! which so many stones must be played.

use std::time::Duration;

use super::wire::{SYNTAX_ERROR, number, seconds};
use crate::engine::time_for_move;
use crate::y_core::{ByColor, Color, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Settings {
    /// Nothing was said, but `time_left` may still come.
    #[default]
    Unknown,
    /// Controllers still send `time_left`, with zeros that mean nothing.
    NoLimit,
    Timed {
        main: Duration,
        overtime: Clock,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Clock {
    left: Duration,
    /// The stones to be played in that time; 0 in the main time.
    stones: u32,
}

impl Clock {
    /// An equal share for each stone of a period, less a fifth for the way to the controller and back.
    fn time_for_stone(self) -> Duration {
        self.left.checked_div(self.stones).unwrap_or_default() / 5 * 4
    }
}

#[derive(Default)]
pub(super) struct Clocks {
    settings: Settings,
    clocks: ByColor<Option<Clock>>,
    /// Whether `time_left` counts periods of one stone each, and not the stones of one period.
    is_byo_yomi: bool,
}

impl Clocks {
    /// `time_settings`.
    pub fn set(&mut self, main: Duration, period: Duration, stones: u32) {
        self.settings = match (main.is_zero(), period.is_zero(), stones) {
            // Overtime with no stones is the protocol's way to say that there is no limit.
            (_, false, 0) => Settings::NoLimit,
            // No game can be played in no time at all, so this says that there is no clock.
            (true, true, _) => Settings::Unknown,
            _ => Settings::Timed { main, overtime: Clock { left: period, stones } },
        };
        self.is_byo_yomi = false;
        self.restart();
    }

    /// `kgs-time_settings`.
    pub fn set_for_kgs(&mut self, system: &str, times: &[&str]) -> Result<(), &'static str> {
        match (&*system.to_lowercase(), times) {
            ("none", []) => *self = Self { settings: Settings::NoLimit, ..Self::default() },
            ("absolute", [main]) => self.set(seconds(main)?, Duration::ZERO, 0),
            ("canadian", [main, period, stones]) => {
                self.set(seconds(main)?, seconds(period)?, number(stones)?)
            }
            // The engine never spends more than one period, so it only matters that there is one.
            ("byoyomi", [main, period, periods]) => {
                let period = if number(periods)? > 0 { seconds(period)? } else { Duration::ZERO };
                self.set(seconds(main)?, period, 1);
                self.is_byo_yomi = true;
            }
            _ => return Err(SYNTAX_ERROR),
        }
        Ok(())
    }

    pub fn restart(&mut self) {
        self.clocks = ByColor::all(match self.settings {
            Settings::Timed { main, .. } => Some(Clock { left: main, stones: 0 }),
            Settings::Unknown | Settings::NoLimit => None,
        });
    }

    /// `time_left`.
    pub fn correct(&mut self, color: Color, left: Duration, stones: u32) {
        let stones = if self.is_byo_yomi { stones.min(1) } else { stones };
        if self.settings != Settings::NoLimit {
            self.clocks[color] = Some(Clock { left, stones });
        }
    }

    /// A clock stays with its player when the players exchange colours.
    pub fn exchange(&mut self) {
        std::mem::swap(&mut self.clocks.black, &mut self.clocks.white);
    }

    /// The time for the next move, if there is a clock.
    pub fn allowed(&self, position: &Position) -> Option<Duration> {
        let clock = self.clocks[position.color_to_move()]?;
        Some(match clock.stones {
            0 => time_for_move(position, clock.left, Duration::ZERO).max(self.overtime().time_for_stone()),
            _ => clock.time_for_stone(),
        })
    }

    /// Runs a clock down for one move, since not every controller sends `time_left`.
    pub fn spend(&mut self, color: Color, mut spent: Duration) {
        let overtime = self.overtime();
        let Some(clock) = &mut self.clocks[color] else { return };
        if clock.stones == 0 && spent >= clock.left {
            spent -= clock.left;
            *clock = overtime;
        }
        *clock = match clock.stones {
            // With no settings to go by, the next period can only be guessed: a stone in the time of this one.
            1 if overtime.stones == 0 => *clock,
            1 => overtime,
            stones => Clock { left: clock.left.saturating_sub(spent), stones: stones.saturating_sub(1) },
        };
    }

    fn overtime(&self) -> Clock {
        match self.settings {
            Settings::Timed { overtime, .. } => overtime,
            Settings::Unknown | Settings::NoLimit => Clock::default(),
        }
    }
}
