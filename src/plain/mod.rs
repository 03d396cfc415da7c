//! The front end of lines and sentences, for screen readers, braille lines and scripts. It reads a
//! line, answers, and never redraws. Like the screens, it touches no file, clock or thread.

mod advice;
mod board_words;
mod club;
mod conversation;
mod help;
mod input;
mod kept_games;
mod learning;
mod learning_words;
mod narration;
mod replies;
mod setup;

use std::time::Duration;

use crate::date::Date;
use crate::engine::Report;
use crate::frontend::{Effect, FileRequest, Reply, Section, Settings};
use crate::record::Record;
use crate::table::{Command, Event, Source};
use conversation::{Conversation, Mode};

/// Something that happened.
#[derive(Debug)]
pub enum Input {
    /// The first input, with the section to begin in.
    Start(Option<Section>),
    Line(String),
    Elapsed(Duration),
    /// A report from the job with this id.
    Engine(u64, Report),
    Store(Reply),
    /// The process is about to stop or to end.
    Leaving,
}

pub struct Plain(Conversation);

impl Plain {
    pub fn new(record: Record, source: Source, settings: Settings, seed: u64) -> Self {
        Self(Conversation::new(record, source, settings, seed))
    }

    /// The only way to change it.
    pub fn update(&mut self, input: Input, now: Date) -> Vec<Effect> {
        let talk = &mut self.0;
        talk.services.now = now;
        match input {
            Input::Start(Some(section)) => learning::enter(talk, section),
            Input::Start(None) => {
                talk.services.request(FileRequest::ReadEvening);
                talk.narrate(vec![Event::Began { is_new: false }]);
                talk.say("Type a cell's name to play there, or help for the other words.");
            }
            Input::Line(line) => input::obey(talk, &line),
            Input::Elapsed(time) => talk.pass_time(time),
            Input::Engine(id, report) if talk.services.is_latest_job(id) => {
                match std::mem::replace(&mut talk.mode, Mode::Playing) {
                    Mode::Learning(tutor) => learning::on_report(talk, tutor, report),
                    mode => {
                        talk.mode = mode;
                        talk.send(Command::EngineReported(report))
                    }
                }
            }
            Input::Engine(..) => {}
            Input::Store(reply) => replies::take(talk, reply),
            Input::Leaving => talk.send(Command::Flush),
        }
        talk.settle();
        talk.services.take_effects()
    }

    /// What has been said since the last call, a line at a time.
    pub fn take_lines(&mut self) -> Vec<String> {
        self.0.take_lines()
    }

    /// While the engine owes a move or an answer, the next line must wait.
    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    /// How long until it must be told of passing time, if it must.
    pub fn next_tick(&self) -> Option<Duration> {
        self.0.next_tick()
    }

    /// The game, if it could not be kept and is in no file.
    pub fn unsaved(&self) -> Option<&Record> {
        self.0.table().autosave_failure().map(|_| self.0.table().record())
    }
}
