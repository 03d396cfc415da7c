//! A model with its files: carries out effects, and feeds their results back.

use std::collections::VecDeque;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use ratatui::buffer::Buffer;

use super::archive::{self, Archive, Known};
use super::completion;
use super::files;
use super::own_file::{OwnFile, free_name};
use crate::record::Record;
use crate::save;
use crate::ui::{self, Effect, Message, Model, SaveResult, Theme};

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
    archive: Archive,
    /// The game's file in the data folder.
    kept: Option<Known>,
    own: OwnFile,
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
        let model = Model::new(record, theme, window, archive.choices(), seed);
        let mut session = Self { model, archive, kept: None, own: OwnFile::default() };
        match origin {
            Origin::Flags if session.record().game.moves().is_empty() => {}
            Origin::Flags => session.keep_now(),
            Origin::File(path, content) => {
                session.own = OwnFile::opened(&path, content, session.record());
                session.model.opened_from(Some(path));
            }
            Origin::Kept(known) => {
                session.kept = Some(known);
                session.model.opened_from(None);
            }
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

    /// Draws the screen.
    pub fn draw(&self, buffer: &mut Buffer) {
        ui::view(&self.model, buffer);
    }

    /// Handles a message and all that follows from it. Returns the effects that need a terminal.
    pub fn handle(&mut self, message: Message) -> Vec<Effect> {
        let mut messages = VecDeque::from([message]);
        let mut for_terminal = Vec::new();
        while let Some(message) = messages.pop_front() {
            for effect in ui::update(&mut self.model, message) {
                let reply = self.carry_out(effect, &mut for_terminal);
                messages.extend(reply.unwrap_or_else(|cause| Some(Message::Failed(cause.to_string()))));
            }
        }
        for_terminal
    }

    fn carry_out(&mut self, effect: Effect, for_terminal: &mut Vec<Effect>) -> Result<Option<Message>> {
        Ok(match effect {
            Effect::Keep => {
                self.keep_now();
                None
            }
            Effect::KeepClock => {
                self.keep_clock();
                None
            }
            Effect::Detach => {
                (self.kept, self.own) = (None, OwnFile::default());
                None
            }
            Effect::Save { path, replace } => {
                let result = self.own.save(self.model.record(), &path, replace);
                let result = result.map_err(|cause| anyhow!("Not saved. {}", files::blame(&path, cause)))?;
                if self.kept.is_some() && matches!(result, SaveResult::Saved(_)) {
                    // So that the kept copy matches the file. The save itself has succeeded.
                    let _ = self.keep();
                }
                Some(Message::Saved(path, result))
            }
            Effect::SuggestName => Some(Message::Suggested(free_name())),
            Effect::Open(path) => {
                files::require_ordinary(&path).map_err(|cause| files::blame(&path, cause))?;
                let (record, content) = files::load(&path)?;
                (self.kept, self.own) = (None, OwnFile::opened(&path, content, &record));
                Some(Message::Opened(Box::new(record), Some(path)))
            }
            Effect::Resume(path) => {
                let (record, content) = files::load(&path)?;
                (self.kept, self.own) = (Some(Known { path, content }), OwnFile::default());
                Some(Message::Opened(Box::new(record), None))
            }
            Effect::List => Some(Message::Listed(self.archive.list())),
            Effect::Summarise(row, path) => {
                Some(Message::Summarised(row, Box::new(archive::summarise(&path))))
            }
            Effect::Delete(path) => {
                std::fs::remove_file(&path).map_err(|cause| files::blame(&path, cause))?;
                self.kept.take_if(|known| known.path == path);
                None
            }
            Effect::Complete(typed) => {
                let (path, names) = completion::complete(&typed);
                Some(Message::Completed(path, names))
            }
            Effect::Remember(choices) => {
                // A folder that cannot be written is reported at the first move, when it matters.
                let _ = self.archive.remember(&choices);
                None
            }
            other => {
                for_terminal.push(other);
                None
            }
        })
    }

    fn keep(&mut self) -> Result<(), String> {
        let content = save::to_json(self.record()).map_err(|cause| cause.to_string())?.into_bytes();
        // A game that was kept before it was saved goes on in that file, and leaves no stale twin.
        if let Some(opened) = self.own.as_opened.take() {
            self.kept = self.archive.find(opened.into_bytes());
        }
        if self.kept.as_ref().is_none_or(|known| known.content != content) {
            self.kept = Some(self.archive.keep(self.kept.as_ref(), content).map_err(files::plain_cause)?);
        }
        Ok(())
    }

    fn keep_now(&mut self) {
        let result = self.keep();
        self.model.note_keeping(result);
    }

    /// A clock changes without a move, so it is written when the game is left.
    fn keep_clock(&mut self) {
        if self.kept.is_some() && self.record().game.player_on_clock().is_some() {
            // Only some seconds are at stake.
            let _ = self.keep();
        }
    }

    /// Writes what has not been written yet, before the process stops or ends.
    pub(super) fn flush(&mut self) {
        if self.model.is_at_risk() { self.keep_now() } else { self.keep_clock() }
    }
}
