//! Where the computer sits, and when it is its turn.

use super::command::Question;
use super::document::Document;
use super::event::{Event, Refusal, Response};
use crate::engine::{Task, USUAL_TIME, time_for_move};
use crate::record::{Computer, Level, Record};
use crate::y_core::{Game, NodeId, Player};

pub(super) struct Seats {
    /// The computer's seat in the variations of a finished game, whose record says who really played.
    study_partner: Option<Computer>,
    /// For the next time that the computer is given a seat.
    last_level: Level,
    /// The position that a move has just made. Away from the end of a game the computer only answers
    /// there, so that looking through a game does not set it off.
    awaits_reply: Option<NodeId>,
}

impl Seats {
    /// `usual_level` is for a game that has no computer.
    pub fn new(record: &Record, usual_level: Level) -> Self {
        let last_level = record.computer.map_or(usual_level, |computer| computer.level);
        Self { study_partner: record.computer, last_level, awaits_reply: None }
    }

    pub fn last_level(&self) -> Level {
        self.last_level
    }

    /// The computer's seat in the position in view.
    pub fn computer(&self, record: &Record) -> Option<Computer> {
        if record.game.is_over() { self.study_partner } else { record.computer }
    }

    /// Whether the computer has the seat of the player to move in view.
    pub fn computer_is_to_move(&self, record: &Record) -> bool {
        self.computer(record).is_some_and(|seat| seat.player == record.game.position().player_to_move())
    }

    /// Whether it is to move now, and not just being looked at.
    pub fn is_computers_turn(&self, record: &Record) -> bool {
        let game = &record.game;
        let is_awaited = game.is_open() || self.awaits_reply == Some(game.view());
        self.computer_is_to_move(record) && is_awaited && !game.shows_an_ending()
    }

    /// The computer's move, if that is due. It takes the usual time, or less if its clock is short.
    pub fn computers_task(&self, record: &Record) -> Option<Task> {
        let Computer { player, level, .. } =
            self.computer(record).filter(|_| self.is_computers_turn(record))?;
        let game = &record.game;
        let clock = game.time_left(player).zip(game.time_controls()).filter(|_| game.is_open());
        let allowed =
            clock.map(|(left, controls)| time_for_move(game.position(), left, controls[player].increment()));
        Some(Task::Move(level, allowed.map_or(USUAL_TIME, |time| time.min(USUAL_TIME))))
    }

    pub fn await_reply(&mut self, game: &Game) {
        self.awaits_reply = Some(game.view());
    }

    /// No reply comes once the players have looked away, nor to a second try at a mistake.
    pub fn follow(&mut self, game: &Game, is_retrying: bool) {
        self.awaits_reply.take_if(|node| is_retrying || *node != game.view());
    }

    pub fn hand_over(&mut self, document: &mut Document) -> Response {
        let (record, game) = (document.record(), document.game());
        let player = game.position().player_to_move();
        // Where the players only look, the computer waits to be asked.
        let is_waiting =
            self.computer_is_to_move(record) && !self.is_computers_turn(record) && !game.shows_an_ending();
        match self.computer(record) {
            Some(computer) if is_waiting => self.change(document, Some(computer)),
            Some(_) => self.unseat(document),
            None if game.shows_an_ending() => Err(Refusal::NoSeatAtTheEnd),
            None if game.is_over() => self.seat(document, player, None),
            None => Ok(vec![Event::Asks(Question::HandOver(player))]),
        }
    }

    pub fn seat(&mut self, document: &mut Document, player: Player, level: Option<Level>) -> Response {
        let level = level.unwrap_or(self.last_level);
        self.change(document, Some(Computer { player, level, is_auto: false }))
    }

    pub fn unseat(&mut self, document: &mut Document) -> Response {
        self.change(document, None)
    }

    fn change(&mut self, document: &mut Document, computer: Option<Computer>) -> Response {
        let before = self.computer(document.record());
        let Some(seat) = computer.or(before) else { return Ok(Vec::new()) };
        (self.study_partner, self.last_level) = (computer, seat.level);
        self.await_reply(document.game());
        match computer {
            // Who played a finished game is part of its record, and stays.
            _ if document.game().is_over() => {}
            _ if computer == before => {}
            Some(computer) => document.edit().seat_computer(computer),
            None => document.edit().unseat_computer(),
        }
        let color = document.game().position().color_of(seat.player);
        Ok(vec![match computer {
            Some(_) => Event::ComputerSeated(color, seat.level),
            None => Event::ComputerLeft(color),
        }])
    }
}
