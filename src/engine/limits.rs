//! When a search or a proof must stop: a budget whose clock has started.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub const MOST_THREADS: usize = 64;

#[derive(Clone, Debug)]
pub struct Limits {
    pub deadline: Option<Instant>,
    /// Simulations of the search, or positions of the solver.
    pub simulations: u64,
    pub threads: usize,
    /// Set from another thread to stop at once.
    pub stop: Arc<AtomicBool>,
}

impl Limits {
    /// No limit.
    pub fn threads(threads: usize) -> Self {
        Self {
            deadline: None,
            simulations: u64::MAX,
            threads: threads.clamp(1, MOST_THREADS),
            stop: Arc::default(),
        }
    }

    /// No limit, on all of the machine's cores.
    pub fn all_cores() -> Self {
        Self::threads(std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// These limits, and at most so much time from now.
    pub fn within(&self, time: Duration) -> Self {
        let deadline = [self.deadline, Instant::now().checked_add(time)].into_iter().flatten().min();
        Self { deadline, ..self.clone() }
    }

    /// These limits, and at most so many simulations.
    pub fn at_most(&self, simulations: u64) -> Self {
        Self { simulations: simulations.min(self.simulations), ..self.clone() }
    }

    /// None if there is no deadline.
    pub fn time_left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub fn is_up(&self) -> bool {
        self.is_stopped() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
