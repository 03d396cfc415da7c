//! A model with its files: carries out its requests, and feeds their results back.

use std::collections::VecDeque;
use std::time::Duration;

use ratatui::buffer::Buffer;

use crate::date::Date;
use crate::drawing::canvas::Overlay;
use crate::frontend::{Control, Effect, Reply, Words};
use crate::record::Record;
use crate::store::{Origin, Store};
use crate::ui::{Message, Model, Theme, Window};

/// The game as it runs, without a terminal.
pub struct Session {
    model: Model,
    store: Store,
}

impl Session {
    /// Nothing happens until [`start`](Self::start). `window` is in columns and rows, and `seed` starts
    /// everything that is random.
    pub fn new(
        mut record: Record,
        origin: Origin,
        mut store: Store,
        theme: Theme,
        window: (u16, u16),
        seed: u64,
    ) -> Self {
        let source = store.attach(&mut record, origin);
        let window = Window {
            size: (window.0.into(), window.1.into()),
            theme,
            has_true_color: false,
            char_size: None,
        };
        let settings = store.archive().settings();
        Self { model: Model::new(record, source, window, settings, seed), store }
    }

    /// Keeps any moves that came with the flags. The engine may be wanted at once.
    #[must_use]
    pub fn start(&mut self) -> Vec<Control> {
        let mut controls = self.handle(Message::Start);
        if let Some(remark) = self.store.archive().remark_on_settings() {
            controls.extend(self.handle(Message::Store(Reply::Warning(remark))));
        }
        controls
    }

    /// Keeps what is left to keep. Returns what could not be, for standard error.
    pub fn end(&mut self) -> Vec<String> {
        // There is no loop left to do anything more.
        let _ = self.handle(Message::Ending);
        let (replies, lost) = self.store.finish();
        for reply in replies {
            self.model.update(Message::Store(reply), Date::now());
        }
        self.model
            .is_at_risk()
            .then(|| Words::last_resort(self.model.record()))
            .into_iter()
            .chain(lost)
            .collect()
    }

    /// How long until it must be told of passing time, if it must.
    pub(super) fn next_tick(&self) -> Option<Duration> {
        [self.model.next_tick(), self.store.next_retry()].into_iter().flatten().min()
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Draws the screen's text, and returns its smooth pictures.
    pub fn draw(&self, buffer: &mut Buffer) -> Vec<Overlay> {
        self.model.view(buffer)
    }

    /// Handles a message and all that follows from it. Returns what is left for the event loop to do.
    #[must_use]
    pub fn handle(&mut self, message: Message) -> Vec<Control> {
        let late = if matches!(message, Message::Elapsed(_)) { self.store.catch_up() } else { Vec::new() };
        let mut messages: VecDeque<Message> =
            [message].into_iter().chain(late.into_iter().map(Message::Store)).collect();
        let mut controls = Vec::new();
        while let Some(message) = messages.pop_front() {
            for effect in self.model.update(message, Date::now()) {
                match effect {
                    Effect::File(request) => {
                        messages.extend(self.store.carry_out(request).into_iter().map(Message::Store))
                    }
                    Effect::Control(control) => controls.push(control),
                }
            }
        }
        controls
    }
}
