//! When a search or a proof must stop.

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

    /// A share of the time that is left, and of the simulations.
    pub fn share(&self, share: f64) -> Self {
        let left = self
            .deadline
            .map_or(Duration::MAX, |end| end.saturating_duration_since(Instant::now()).mul_f64(share));
        self.within(left).at_most((self.simulations as f64 * share) as u64)
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    pub fn is_up(&self) -> bool {
        self.is_stopped() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
