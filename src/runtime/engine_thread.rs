//! Runs the engine off the UI thread, one task at a time.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use super::wake::Wake;
use crate::engine::{Limits, Task};
use crate::frontend::Job;
use crate::seed::fresh_seed;
use crate::ui::Message;

/// An instant reply is easy to miss, so the computer waits this long unless its clock is short.
const COURTESY: Duration = Duration::from_millis(300);

pub(super) struct EngineThread<W> {
    wake: Sender<W>,
    stop: Arc<AtomicBool>,
}

impl<W: From<Wake> + Send + 'static> EngineThread<W> {
    pub fn new(wake: Sender<W>) -> Self {
        Self { wake, stop: Arc::default() }
    }

    /// Stops the task that is running, without waiting for it, and starts the next if there is one.
    pub fn switch_to(&mut self, job: Option<Box<Job>>) -> io::Result<()> {
        self.stop.store(true, Ordering::Relaxed);
        let Some(Job { id, task, position }) = job.map(|job| *job) else { return Ok(()) };
        let (wake, limits) = (self.wake.clone(), Limits::all_cores());
        self.stop = limits.stop.clone();
        let earliest = Instant::now()
            + match task {
                Task::Move(_, time) => COURTESY.min(time / 4),
                Task::Defend { .. } => COURTESY,
                _ => Duration::ZERO,
            };
        let send = move |report| {
            thread::sleep(earliest.saturating_duration_since(Instant::now()));
            let _ = wake.send(Wake::Message(Message::Engine(id, report)).into());
        };
        thread::Builder::new().spawn(move || task.run(&position, &limits, fresh_seed(), send)).map(drop)
    }
}
