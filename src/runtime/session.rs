//! A model with its files: carries out its requests, and feeds their results back.

use std::collections::VecDeque;
use std::path::PathBuf;

use ratatui::buffer::Buffer;

use super::archive::{Archive, Known};
use super::own_file::OwnFile;
use super::store::Store;
use crate::drawing::canvas::Overlay;
use crate::record::Record;
use crate::ui::{Control, Effect, Message, Model, Source, Theme, Window};

/// Where the first game comes from.
#[derive(Debug)]
pub enum Origin {
    /// Flags, or nothing at all.
    Flags,
    /// A file of the player's, with its bytes.
    File(PathBuf, Vec<u8>),
    /// The data folder.
    Kept(Known),
}

/// The game as it runs, without a terminal.
pub struct Session {
    model: Model,
    store: Store,
    /// What the model has asked of the event loop, until the loop is told.
    controls: Vec<Control>,
}

impl Session {
    /// `window` is in columns and rows, and `seed` starts everything that is random.
    pub fn new(
        record: Record,
        origin: Origin,
        archive: Archive,
        theme: Theme,
        window: (u16, u16),
        seed: u64,
    ) -> Self {
        let (source, kept, own) = match origin {
            Origin::Flags => (Source::Nowhere, None, OwnFile::default()),
            Origin::File(path, content) => {
                let own = OwnFile::opened(&path, content, &record);
                (Source::File(path), None, own)
            }
            Origin::Kept(known) => (Source::Kept, Some(known), OwnFile::default()),
        };
        let window = Window { size: (window.0.into(), window.1.into()), theme, char_size: None };
        let settings =
            archive.settings().cloned().map_err(|cause| format!("Your settings were passed over. {cause}"));
        let model = Model::new(record, source, window, settings.clone().unwrap_or_default(), seed);
        let mut session = Self { model, store: Store::new(archive, kept, own), controls: Vec::new() };
        // Moves that came with the flags are kept before they are shown, like any others.
        session.settle(Message::Elapsed(std::time::Duration::ZERO));
        if let Err(remark) = settings {
            session.settle(Message::Failed(remark));
        }
        session
    }

    /// The game on the board.
    pub fn record(&self) -> &Record {
        self.model.record()
    }

    pub(super) fn model(&self) -> &Model {
        &self.model
    }

    /// Draws the screen's text, and returns its smooth pictures.
    pub fn draw(&self, buffer: &mut Buffer) -> Vec<Overlay> {
        self.model.view(buffer)
    }

    /// Handles a message and all that follows from it. Returns what is left for the event loop to do.
    pub fn handle(&mut self, message: Message) -> Vec<Control> {
        self.settle(message);
        std::mem::take(&mut self.controls)
    }

    fn settle(&mut self, message: Message) {
        let mut messages = VecDeque::from([message]);
        while let Some(message) = messages.pop_front() {
            for effect in self.model.update(message) {
                match effect {
                    Effect::File(request) => messages.extend(self.store.carry_out(request)),
                    Effect::Control(control) => self.controls.push(control),
                }
            }
        }
    }
}
