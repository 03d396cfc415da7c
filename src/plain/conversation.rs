//! The table, with what has been said of it and what the next line will mean.

use std::path::PathBuf;
use std::time::Duration;

use super::advice::Adviser;
use super::narration;
use crate::frontend::line::Verb;
use crate::frontend::setup::SetupDraft;
use crate::frontend::{Services, Settings, Words};
use crate::record::Record;
use crate::table::{Command, Event, Source, Table};
use crate::text;

pub(super) struct Conversation {
    table: Table,
    pub services: Services,
    pub mode: Mode,
    /// The kept games that were listed last, by their numbers from 1.
    pub listed: Vec<PathBuf>,
    adviser: Adviser,
    lines: Vec<String>,
}

/// What the next line will mean.
pub(super) enum Mode {
    Playing,
    /// With what to do after a yes.
    Asking(Box<dyn FnOnce(&mut Conversation)>),
    SettingUp(Box<SetupDraft>),
}

fn words(table: &Table) -> Words<'_> {
    Words { table, how: &|verb: Verb| format!("type {}", verb.word()) }
}

impl Conversation {
    pub fn new(record: Record, source: Source, settings: Settings, seed: u64) -> Self {
        Self {
            table: Table::new(record, source),
            services: Services::new(settings, seed),
            mode: Mode::Playing,
            listed: Vec::new(),
            adviser: Adviser::default(),
            lines: Vec::new(),
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Lends the services together with the game on the board.
    pub fn with_record<T>(&mut self, work: impl FnOnce(&mut Services, &Record) -> T) -> T {
        work(&mut self.services, self.table.record())
    }

    pub fn words(&self) -> Words<'_> {
        words(&self.table)
    }

    /// All output passes through here, which lets no control character by.
    pub fn say(&mut self, text: impl AsRef<str>) {
        self.lines.extend(text.as_ref().lines().map(text::printable));
    }

    pub fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }

    pub fn ask(&mut self, question: &str, on_yes: impl FnOnce(&mut Self) + 'static) {
        self.say(format!("{question} Type yes or no."));
        self.mode = Mode::Asking(Box::new(on_yes));
    }

    pub fn send(&mut self, command: Command) {
        let done = narration::Deed::of(&command, &self.table);
        if matches!(command, Command::Advise(_)) {
            self.adviser.expect_an_answer();
        }
        let events = self.table.apply(command, self.services.now);
        if let Some(sentences) = done.and_then(|done| done.describe(&events, &self.words())) {
            self.say(sentences);
        }
        self.narrate(events);
    }

    pub fn narrate(&mut self, events: Vec<Event>) {
        for sentences in narration::describe(&events, &self.words()) {
            self.say(sentences);
        }
        self.services.serve(&events, self.table.record());
        for event in events {
            if let Event::Asks(question) = event {
                self.ask(&self.words().question(&question), |talk| talk.send(Command::Confirm(question)));
            }
        }
    }

    /// Leaving a game needs no question, unless it could not be kept.
    pub fn leave_game(&mut self, leave: impl FnOnce(&mut Self) + 'static) {
        self.send(Command::Flush);
        match self.table.autosave_failure() {
            Some(_) => self.ask(Words::LEAVE_UNSAVED, leave),
            None => leave(self),
        }
    }

    pub fn pass_time(&mut self, time: Duration) {
        self.adviser.pass_time(time, &self.table);
        self.send(Command::TimePassed(time));
    }

    /// Runs after every input. A question and set-up stop the clocks, as they do on the screen.
    pub fn settle(&mut self) {
        self.send(Command::Attend(matches!(self.mode, Mode::Playing)));
        if self.is_busy() || !matches!(self.mode, Mode::Playing) {
            return;
        }
        if let Some(advice) = self.adviser.news(&words(&self.table)) {
            self.say(advice);
        }
        if let Some(wish) = Adviser::to_turn_off(&self.table) {
            let events = self.table.apply(Command::Advise(wish), self.services.now);
            self.narrate(events);
            // What stood behind it has been said before.
            self.adviser.news(&words(&self.table));
        }
    }

    pub fn is_busy(&self) -> bool {
        self.adviser.is_waiting(&self.table)
    }

    pub fn next_tick(&self) -> Option<Duration> {
        [self.table.next_tick(), self.adviser.next_tick(&self.table)].into_iter().flatten().min()
    }
}
