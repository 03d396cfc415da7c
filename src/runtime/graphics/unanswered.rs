//! Whether the terminal still owes an answer, and for how long it is waited for.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A terminal that has said nothing for this long never will.
const SILENCE: Duration = Duration::from_secs(5);
/// The longest that leaving waits for an answer, which the shell would otherwise get.
const PATIENCE: Duration = Duration::from_secs(1);

/// The rounds of questions that are still open. The thread that reads the terminal closes them.
#[derive(Default)]
pub struct Unanswered {
    rounds: Mutex<Rounds>,
    closed: Condvar,
}

#[derive(Default)]
struct Rounds {
    open: usize,
    /// When the terminal was last asked, or last went on answering.
    quiet_since: Option<Instant>,
}

impl Rounds {
    /// How much longer an answer may take.
    fn time_left(&self) -> Duration {
        let since = self.quiet_since.filter(|_| self.open > 0);
        since.map_or(Duration::ZERO, |since| SILENCE.saturating_sub(since.elapsed()))
    }
}

#[cfg_attr(not(unix), allow(dead_code))]
impl Unanswered {
    fn rounds(&self) -> MutexGuard<'_, Rounds> {
        self.rounds.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How much longer an answer may take. It is zero when none is due.
    pub fn time_left(&self) -> Duration {
        self.rounds().time_left()
    }

    pub fn open_one(&self) {
        let mut rounds = self.rounds();
        // A round that has met with silence must not keep the later ones open.
        let still_open = if rounds.time_left().is_zero() { 0 } else { rounds.open };
        *rounds = Rounds { open: still_open + 1, quiet_since: Some(Instant::now()) };
    }

    /// A terminal that is still answering, however slowly, is not silent.
    pub fn extend(&self) {
        let mut rounds = self.rounds();
        if !rounds.time_left().is_zero() {
            rounds.quiet_since = Some(Instant::now());
        }
    }

    pub fn close_one(&self) {
        let mut rounds = self.rounds();
        rounds.open = rounds.open.saturating_sub(1);
        self.closed.notify_all();
    }

    pub fn give_up(&self) {
        self.rounds().open = 0;
        self.closed.notify_all();
    }

    /// Waits a little for the answers that are due, and then expects them no more.
    pub fn wait(&self) {
        let rounds = self.rounds();
        let limit = rounds.time_left().min(PATIENCE);
        drop(self.closed.wait_timeout_while(rounds, limit, |rounds| rounds.open > 0));
        self.give_up();
    }
}

#[test]
fn a_round_that_was_never_answered_is_forgotten() {
    let unanswered = Unanswered::default();
    *unanswered.rounds() = Rounds { open: 1, quiet_since: Instant::now().checked_sub(SILENCE) };
    unanswered.extend();
    assert!(unanswered.time_left().is_zero());
    unanswered.open_one();
    unanswered.close_one();
    assert!(unanswered.time_left().is_zero());
}
