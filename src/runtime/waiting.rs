//! Waits for the next thing to happen, and says how much time has passed at the board.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

pub(super) struct Stopwatch {
    /// The moment up to which the game has been told of passing time.
    counted_to: Instant,
}

impl Stopwatch {
    pub fn new() -> Self {
        Self { counted_to: Instant::now() }
    }

    pub fn since_last_wait(&self) -> Duration {
        self.counted_to.elapsed()
    }

    /// Returns at the next `tick` at the latest, with the time since the last return.
    pub fn wait<T>(&mut self, wakes: &Receiver<T>, tick: Option<Duration>) -> (Option<T>, Duration) {
        let wake = match tick {
            Some(tick) => wakes.recv_timeout(tick.saturating_sub(self.since_last_wait())).ok(),
            None => wakes.recv().ok(),
        };
        let since = std::mem::replace(&mut self.counted_to, Instant::now());
        (wake, time_at_the_board(self.counted_to - since, tick))
    }
}

/// SIGSTOP cannot be caught, but it shows: the loop wakes long after the tick that it asked for.
/// Nobody could move meanwhile, so that time is not counted.
fn time_at_the_board(waited: Duration, tick: Option<Duration>) -> Duration {
    const LATEST_WAKING: Duration = Duration::from_millis(500);
    if tick.is_some_and(|tick| waited > tick + LATEST_WAKING) { Duration::ZERO } else { waited }
}

#[test]
fn time_in_a_stopped_process_is_not_counted() {
    let [second, minute] = [1, 60].map(Duration::from_secs);
    assert_eq!(time_at_the_board(minute, Some(second)), Duration::ZERO);
    assert_eq!(time_at_the_board(second * 11 / 10, Some(second)), second * 11 / 10);
    assert_eq!(time_at_the_board(minute, None), minute);
}
