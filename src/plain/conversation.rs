//! The table, with what has been said of it and what the next line will mean.

use std::path::PathBuf;
use std::time::Duration;

use super::advice::Adviser;
use super::narration;
use crate::frontend::line::Verb;
use crate::frontend::setup::SetupDraft;
use crate::frontend::tutor::{Exercise, Tutor};
use crate::frontend::{Section, Services, Settings, Words};
use crate::record::Record;
use crate::table::{Command, Event, Source, Table};
use crate::text;
use crate::y_core::Position;

pub(super) struct Conversation {
    table: Table,
    pub services: Services,
    pub mode: Mode,
    /// The kept games that were listed last, by their numbers from 1.
    pub listed: Vec<PathBuf>,
    /// The section that opens once progress has been read.
    pub entering: Option<Section>,
    /// The position of the lesson's page before this one, which need not be told again.
    pub last_told: Option<Position>,
    adviser: Adviser,
    lines: Vec<String>,
}

/// What the next line will mean.
pub(super) enum Mode {
    Playing,
    /// With what to do after a yes.
    Asking(Box<dyn FnOnce(&mut Conversation)>),
    SettingUp(Box<SetupDraft>),
    /// With the lesson that an empty line starts.
    ChoosingALesson(usize),
    Learning(Box<Tutor>),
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
            entering: None,
            last_told: None,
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

    /// Runs after every input. A question, set-up and learning stop the clocks, as they do on the screen.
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
        match &self.mode {
            Mode::Learning(tutor) => tutor.exercise().is_some_and(Exercise::is_waiting),
            _ => self.adviser.is_waiting(&self.table),
        }
    }

    pub fn next_tick(&self) -> Option<Duration> {
        [self.table.next_tick(), self.adviser.next_tick(&self.table)].into_iter().flatten().min()
    }
}
