//! A game in play: commands go in, and events come out. It has no terminal, file, thread or clock.
//!
//! Whose turn it is, what undo means against the computer, and whether a result counts are decided
//! here, for every front end.
//!
//! | File | Job |
//! |---|---|
//! | `command`, `event` | What goes in, and what comes out |
//! | `document`, `autosave` | The record with its revision, and when it must be written |
//! | `moves`, `history` | Playing and resigning; undo, redo and variations |
//! | `seats`, `clock`, `scoring` | The computer's turn; the running clock; whether a result counts |
//! | `marks`, `strict` | The dates, and the marks of aid and study; what a strict game forbids |
//! | `advice`, `coaching`, `job` | What the coach knows; what a wish does; the engine's work |

mod advice;
mod autosave;
mod clock;
mod coaching;
mod command;
mod document;
mod event;
mod history;
mod job;
mod marks;
mod moves;
mod scoring;
mod seats;
mod strict;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use advice::Advice;
pub use clock::is_short as is_short_of_time;
pub use command::{Command, Question, Source, Step, Wish};
pub use event::{Event, Refusal};

use crate::club::person;
use crate::date::Date;
use crate::engine::{Report, Task};
use crate::record::{Level, Record};
use crate::series::{Offer, Reason, Series};
use crate::y_core::{Game, Player, Position};
use autosave::Autosave;
use document::Document;
use event::Response;
use history::Consent;
use job::CurrentJob;
use marks::Marks;
use scoring::Scoring;
use seats::Seats;

pub struct Table {
    document: Document,
    autosave: Autosave,
    seats: Seats,
    scoring: Scoring,
    marks: Marks,
    advice: Advice,
    job: CurrentJob,
    is_attended: bool,
}

impl Table {
    /// Nothing happens until the first command, which is usually [`Command::Attend`].
    pub fn new(mut record: Record, source: Source) -> Self {
        Self {
            marks: Marks::new(&mut record, source),
            autosave: Autosave::new(source),
            seats: Seats::new(&record, Level::DEFAULT),
            scoring: Scoring::new(&record),
            document: Document::new(record, source),
            advice: Advice::default(),
            job: CurrentJob::default(),
            is_attended: false,
        }
    }

    /// The only way to change the table. `now` is for the game's dates.
    pub fn apply(&mut self, command: Command, now: Date) -> Vec<Event> {
        let was_open = self.game().is_open();
        let could_end = !self.game().is_over() && !matches!(command, Command::Begin(..));
        let mut events = self.carry_out(command).unwrap_or_else(|refusal| vec![Event::Refused(refusal)]);
        if was_open {
            let moves = events.iter().filter(|event| matches!(event, Event::Moved { .. })).count();
            self.scoring.note_played(self.document.game(), moves);
        }
        if could_end && self.game().is_over() {
            events.push(Event::Ended);
        }
        events.extend(self.bring_up_to_date(now));
        events
    }

    pub fn record(&self) -> &Record {
        self.document.record()
    }

    pub fn game(&self) -> &Game {
        self.document.game()
    }

    /// The position in view.
    pub fn position(&self) -> &Position {
        self.game().position()
    }

    pub fn advice(&self) -> &Advice {
        &self.advice
    }

    /// Why the game is in no file, while it is not.
    pub fn autosave_failure(&self) -> Option<&str> {
        self.autosave.failure()
    }

    pub fn is_computers_turn(&self) -> bool {
        self.seats.is_computers_turn(self.record())
    }

    /// It waits with its move while the clock is paused.
    pub fn is_computer_thinking(&self) -> bool {
        self.is_computers_turn() && !(self.game().is_open() && self.is_paused())
    }

    /// What the engine was last asked for, while that is still wanted.
    pub fn engine_task(&self) -> Option<Task> {
        self.job.task()
    }

    pub fn is_paused(&self) -> bool {
        self.record().paused && self.game().player_on_clock().is_some()
    }

    /// Whose time is passing.
    pub fn running_clock(&self) -> Option<Player> {
        clock::running(self.record()).filter(|_| self.is_attended)
    }

    /// How long until the running clock shows another second.
    pub fn next_tick(&self) -> Option<Duration> {
        self.game().time_left(self.running_clock()?).map(clock::until_next_second)
    }

    fn carry_out(&mut self, command: Command) -> Response {
        strict::check(&command, self.record())?;
        let Self { document, seats, .. } = self;
        match command {
            Command::Begin(record, source) => Ok(self.begin(*record, source)),
            Command::Rematch { auto_level, history } => self.rematch(auto_level, history),
            Command::Seat(record, handicap) => {
                let offer = handicap.offer(record.game.start(), Reason::EarlierGames);
                Ok(self.begin_with_offer(*record, offer))
            }

            Command::Play(list) => moves::play_for_person(document, seats, &list),
            Command::Resign(player) => moves::offer_resignation(document.record(), player),
            Command::Confirm(Question::Resign(player)) => moves::resign(document, player),
            Command::Pause => clock::pause(document),

            Command::Look(step) => document.look(step),
            Command::Undo => history::undo(document, seats, Consent::NotAsked),
            Command::Confirm(Question::UndoResult) => history::undo(document, seats, Consent::Given),
            Command::Redo => history::redo(document, seats),
            Command::Promote => history::promote(document, Consent::NotAsked),
            Command::Confirm(Question::ReplaceResult) => history::promote(document, Consent::Given),
            Command::Delete => history::delete(document, Consent::NotAsked),
            Command::Confirm(Question::Delete) => history::delete(document, Consent::Given),
            Command::Comment(text) => history::comment(document, &text),
            Command::Mark(markup) => history::mark(document, markup),
            Command::Rename(names)
                if person::has_counted(document.record())
                    && person::would_unseat(document.record(), &names) =>
            {
                Ok(vec![Event::Asks(Question::Rename(names))])
            }
            Command::Rename(names) | Command::Confirm(Question::Rename(names)) => {
                document.edit().set_names(&names);
                Ok(vec![Event::Renamed])
            }
            Command::MendName { old, new } => {
                person::seats_of(document.record(), &old)
                    .into_iter()
                    .for_each(|seat| document.edit().set_name(seat, &new));
                Ok(Vec::new())
            }

            Command::SeatComputer(player, level) => self.reseat(|seats, it| seats.seat(it, player, level)),
            Command::UnseatComputer => self.reseat(Seats::unseat),
            Command::HandOver => self.reseat(Seats::hand_over),
            Command::Confirm(Question::HandOver(player)) => {
                self.carry_out(Command::SeatComputer(player, None))
            }
            Command::Confirm(Question::Handicap(offer)) => {
                let record = document.record().next_game(offer.start, offer.first);
                Ok(self.begin(record, Source::New))
            }

            Command::AdviseAfterAsking(wish)
                if person::would_count(document.record()) && !document.game().is_over() =>
            {
                Ok(vec![Event::Asks(Question::Aid(wish))])
            }
            Command::AdviseAfterAsking(wish) | Command::Confirm(Question::Aid(wish)) => {
                self.carry_out(Command::Advise(wish))
            }
            Command::Advise(Wish::Hint) if seats.is_computers_turn(document.record()) => {
                Err(Refusal::ComputersTurn)
            }
            Command::Advise(wish) => coaching::grant(wish, &mut self.advice, &mut self.document),
            Command::EngineReported(report) => Ok(self.take_report(report)),

            Command::TimePassed(time) => {
                let running = self.running_clock();
                Ok(Vec::from_iter(running.and_then(|player| clock::spend(&mut self.document, player, time))))
            }
            Command::Attend(is_attended) => {
                self.is_attended = is_attended;
                Ok(Vec::new())
            }
            Command::Written(result) => {
                self.autosave.note_result(result);
                Ok(Vec::new())
            }
            Command::Flush => Ok(Vec::from_iter(self.autosave.flush(document.game()))),
        }
    }

    /// Whatever follows from the game is worked out here, after every command, so that none can forget it.
    fn bring_up_to_date(&mut self, now: Date) -> impl Iterator<Item = Event> {
        self.advice.follow(self.document.game());
        self.marks.follow(&mut self.document, self.advice.is_wanted(), now);
        let (record, game) = (self.document.record(), self.document.game());
        self.seats.follow(game, self.advice.retry.is_some());
        let wanted = match self.seats.computers_task(record) {
            _ if !self.is_attended => None,
            Some(task) => self.is_computer_thinking().then_some((task, game.position())),
            None => self.advice.wanted_job(game),
        };
        [self.autosave.follow(&self.document), self.scoring.follow(record), self.job.follow(wanted)]
            .into_iter()
            .flatten()
    }

    fn begin(&mut self, record: Record, source: Source) -> Vec<Event> {
        let seats = Seats::new(&record, self.seats.last_level());
        let stopped = self.job.follow(None);
        *self = Self { seats, is_attended: self.is_attended, ..Self::new(record, source) };
        let began = Event::Began { is_new: matches!(source, Source::New | Source::Prepared) };
        [began].into_iter().chain(stopped).collect()
    }

    /// The game begins as it would without a change of handicap, so a no to that needs nothing more.
    fn begin_with_offer(&mut self, record: Record, offer: Option<Offer>) -> Vec<Event> {
        let question = offer.map(|offer| Event::Asks(Question::Handicap(Box::new(offer))));
        self.begin(record, Source::New).into_iter().chain(question).collect()
    }

    fn rematch(&mut self, auto_level: Level, history: Option<Series>) -> Response {
        if !self.game().is_over() {
            return Err(Refusal::NotOver);
        }
        let (mut rematch, offer) = self.record().rematch(history);
        if let Some(computer) = rematch.computer.as_mut().filter(|computer| computer.is_auto) {
            computer.level = auto_level;
        }
        Ok(self.begin_with_offer(rematch, offer))
    }

    fn reseat(&mut self, change: impl FnOnce(&mut Seats, &mut Document) -> Response) -> Response {
        let before = self.record().computer;
        let events = change(&mut self.seats, &mut self.document)?;
        if self.record().computer != before {
            self.scoring.note_change_of_seats(self.document.record());
            self.marks.note_change_of_seats(self.document.game());
        }
        // The computer is to play on from a second try, not to wait for its verdict.
        self.advice.retry = None;
        Ok(events)
    }

    fn take_report(&mut self, report: Report) -> Vec<Event> {
        match report {
            _ if self.job.task().is_none() => Vec::new(),
            Report::Move(mv) => {
                let moved = moves::play_for_computer(&mut self.document, &mut self.seats, mv);
                Vec::from_iter(moved.inspect(|_| self.marks.note_computers_move()))
            }
            report => coaching::take_report(report, &mut self.advice, self.document.record()),
        }
    }
}
