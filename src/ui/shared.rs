//! What the screens have in common, and the effects that they have asked for.

use super::message::{Control, Effect, FileRequest, Job};
use super::settings::{Setting, Settings};
use super::widgets::layout::Window;
use super::widgets::panel::Notice;
use crate::engine::Task;
use crate::learning::progress::{Event, Progress};
use crate::y_core::{Position, Random};

/// The state that belongs to no one screen.
pub struct Shared {
    pub window: Window,
    /// Shown until the next key or click.
    pub notice: Option<Notice>,
    pub settings: Settings,
    /// Empty until a screen has asked for it to be read.
    pub progress: Progress,
    pub random: Random,
    jobs_started: u64,
    effects: Vec<Effect>,
}

impl Shared {
    pub fn new(window: Window, settings: Settings, seed: u64) -> Self {
        Self {
            window,
            notice: None,
            settings,
            progress: Progress::default(),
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

    /// Warns, without hiding a warning that has not been read yet.
    pub fn warn_too(&mut self, text: &str) {
        match self.notice.take().filter(|notice| notice.is_warning && notice.text != text) {
            Some(earlier) => self.warn(format!("{} {text}", earlier.text)),
            None => self.warn(text),
        }
    }

    pub fn request(&mut self, request: FileRequest) {
        self.effects.push(Effect::File(request));
    }

    /// Changes a setting, for this run and the next.
    pub fn remember(&mut self, setting: Setting) {
        self.settings.apply(setting.clone());
        self.request(FileRequest::Remember(setting));
    }

    /// Adds to a player's progress. It counts for this run even if it cannot be stored.
    pub fn record(&mut self, name: &str, event: Event) {
        self.progress.add(name, event.clone());
        self.request(FileRequest::RecordProgress(name.to_owned(), event));
    }

    pub fn is_quitting(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Control(Control::Quit)))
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
