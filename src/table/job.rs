//! Keeps the engine on the job that the game calls for.

use std::mem::discriminant;

use super::event::Event;
use crate::engine::Task;
use crate::y_core::Position;

/// The latest job. It stays after it has finished, so that it is not started again.
#[derive(Default)]
pub(super) struct CurrentJob(Option<(Task, Position)>);

impl CurrentJob {
    pub fn task(&self) -> Option<Task> {
        self.0.as_ref().map(|&(task, _)| task)
    }

    pub fn follow(&mut self, wanted: Option<(Task, &Position)>) -> Option<Event> {
        // A task's figures, such as its time, drift while it runs, and are no reason to start over.
        let now = self.0.as_ref().map(|(task, position)| (discriminant(task), position));
        if now == wanted.map(|(task, position)| (discriminant(&task), position)) {
            return None;
        }
        self.0 = wanted.map(|(task, position)| (task, position.clone()));
        Some(Event::WantsEngine(self.0.clone().map(Box::new)))
    }
}
