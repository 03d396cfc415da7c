//! What a caller allows the engine for one question, and a way to stop it sooner.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::limits::{Limits, MOST_THREADS};

const USUAL_MEMORY: usize = 256 << 20;
/// The engine stops a little early, so that it has answered by the time that it was given: by a
/// fiftieth of that time, and at most by this.
const LONGEST_WIND_DOWN: Duration = Duration::from_millis(20);

/// What the engine may spend on one question. The first limit that is reached ends the work.
///
/// Time counts from each call, so one budget serves a whole game.
///
/// ```
/// use std::time::Duration;
/// use game_of_y::engine::{Budget, Engine};
/// use game_of_y::y_core::{Board, Position};
///
/// let budget = Budget::unlimited().with_time(Duration::from_secs(1)).with_simulations(100);
/// let analysis = Engine::new(1).analyze(&Position::new(Board::triangle(11)?, true), &budget);
/// assert!(analysis.simulations <= 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Budget {
    time: Duration,
    simulations: u64,
    threads: usize,
    pub(super) memory: usize,
    stop: Stop,
}

impl Budget {
    /// One thread, which works until it has a proof or is stopped.
    pub fn unlimited() -> Self {
        Self {
            time: Duration::MAX,
            simulations: u64::MAX,
            threads: 1,
            memory: USUAL_MEMORY,
            stop: Stop::new(),
        }
    }

    /// At most so much time.
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// At most so many simulations of the search, or positions of the solver. With one thread and
    /// no limit of time, a seed then gives the same answers on every run of one release.
    pub fn with_simulations(self, simulations: u64) -> Self {
        Self { simulations, ..self }
    }

    /// So many threads, held to between 1 and 64.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, MOST_THREADS), ..self }
    }

    /// One thread for each of the machine's cores.
    pub fn with_all_cores(self) -> Self {
        self.with_threads(Limits::all_cores().threads)
    }

    /// At most so many bytes for [`Engine::solve`](super::Engine::solve), in place of 256 MB.
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Ends the work as soon as this is stopped.
    pub fn with_stop(self, stop: &Stop) -> Self {
        Self { stop: stop.clone(), ..self }
    }

    /// What remains of limits whose clock is running.
    pub(super) fn left_of(limits: &Limits) -> Self {
        Self::unlimited()
            .with_time(limits.time_left().unwrap_or(Duration::MAX))
            .with_simulations(limits.simulations)
            .with_threads(limits.threads)
            .with_stop(&Stop(limits.stop.clone()))
    }

    /// Starts the clock.
    pub(crate) fn start(&self) -> Limits {
        let wind_down = LONGEST_WIND_DOWN.min(self.time / 50);
        let limits = Limits { stop: self.stop.0.clone(), ..Limits::threads(self.threads) };
        limits.within(self.time - wind_down).at_most(self.simulations)
    }
}

/// Stops the engine from another thread. It then answers with what it has found so far.
///
/// Clones share one switch, which stays off once it is stopped.
///
/// ```
/// use game_of_y::engine::{Budget, Engine, Goal, Stop};
/// use game_of_y::y_core::{Board, Position};
///
/// let far_too_hard = Position::new(Board::triangle(19)?, false);
/// let stop = Stop::new();
/// let budget = Budget::unlimited().with_stop(&stop);
/// let solving = std::thread::spawn(move || Engine::new(1).solve(&far_too_hard, Goal::OneWin, &budget));
/// stop.stop();
/// assert_eq!(solving.join().unwrap().to_move_wins, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(pub(crate) Arc<AtomicBool>);

impl Stop {
    /// A switch that has not been stopped.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks all work that has this switch to end. It does not wait.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
