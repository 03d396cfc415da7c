//! What is still to be written to the data folder. Nothing is written without the lock, and no key
//! waits long for it: while another copy of the program has it, the writes wait here.

use std::time::Duration;

use crate::club::Evening;
use crate::frontend::Setting;
use crate::learning::progress::{Event, Progress};
use crate::record::Record;

/// How long a write holds everything else up, how often it is then tried, and how long quitting waits.
const FIRST_WAIT: Duration = Duration::from_millis(100);
const RETRY_EVERY: Duration = Duration::from_millis(50);
pub(super) const LAST_WAIT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Backlog {
    /// Only the latest state of the game matters.
    pub game: Option<Box<Record>>,
    /// Each with its player's name.
    pub progress: Vec<(String, Event)>,
    pub settings: Vec<Setting>,
    /// The club evening as it now is, which is None once it has ended.
    pub evening: Option<Option<Evening>>,
    /// Whether the lock was refused the last time.
    was_refused: bool,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.game.is_none() && self.progress.is_empty() && self.settings.is_empty() && self.evening.is_none()
    }

    /// How long to wait for the lock now. Once it has been refused, it is only tried.
    pub fn patience(&self) -> Duration {
        if self.was_refused { Duration::ZERO } else { FIRST_WAIT }
    }

    pub fn note_refusal(&mut self) {
        self.was_refused = true;
    }

    pub fn next_retry(&self) -> Option<Duration> {
        (!self.is_empty()).then_some(RETRY_EVERY)
    }

    /// The players' progress as it will be.
    pub fn added_to(&self, mut stored: Progress) -> Progress {
        for (name, event) in &self.progress {
            stored.add(name, event.clone());
        }
        stored
    }
}
