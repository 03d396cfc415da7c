//! What the screens have in common, and the effects that they have asked for.

use super::message::{Control, Effect, FileRequest, Job};
use super::settings::Choices;
use super::widgets::layout::Window;
use super::widgets::panel::Notice;
use crate::engine::Task;
use crate::y_core::{Position, Random};

/// The state that belongs to no one screen.
pub struct Shared {
    pub window: Window,
    /// Shown until the next key or click.
    pub notice: Option<Notice>,
    /// Those of the last new game.
    pub choices: Option<Choices>,
    pub random: Random,
    jobs_started: u64,
    effects: Vec<Effect>,
}

impl Shared {
    pub fn new(window: Window, choices: Option<Choices>, seed: u64) -> Self {
        Self {
            window,
            notice: None,
            choices,
            random: Random::new(seed),
            jobs_started: 0,
            effects: Vec::new(),
        }
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: true });
    }

    pub fn request(&mut self, request: FileRequest) {
        self.effects.push(Effect::File(request));
    }

    pub fn control(&mut self, control: Control) {
        self.effects.push(Effect::Control(control));
    }

    /// Gives the engine a job in place of its present one. The id tells its reports from older ones.
    pub fn start_job(&mut self, task: Task, position: Position) -> Job {
        let job = Job { id: self.jobs_started, task, position };
        self.jobs_started += 1;
        self.control(Control::Think(Some(Box::new(job.clone()))));
        job
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
