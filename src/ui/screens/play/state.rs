//! What the playing screen knows.

use std::path::PathBuf;
use std::time::Duration;

use super::advice::Advice;
use super::first_letter::FirstLetter;
use super::keeping::{Keeping, Source};
use super::prompt::{Prompt, Purpose};
use crate::engine::coach::Mistake;
use crate::engine::{Task, USUAL_TIME, time_for_move};
use crate::record::{Computer, Level, Record};
use crate::ui::message::GameNews;
use crate::ui::shared::Shared;
use crate::ui::widgets::board::BoardView;
use crate::y_core::{Game, Move, NodeId, Player, Position};

pub struct Play {
    pub(super) record: Record,
    pub(super) keeping: Keeping,
    pub(super) board: BoardView,
    pub(super) prompt: Option<Prompt>,
    pub(super) first_letter: Option<FirstLetter>,
    pub(super) advice: Advice,
    /// The position that a move has just made, away from the end of the game.
    pub(super) awaits_reply: Option<NodeId>,
    /// The computer's seat in the variations of a finished game.
    pub(super) study_partner: Option<Computer>,
    /// For the next time that the computer is given a seat.
    pub(super) last_level: Level,
    /// Whether the result is still to go into the person's progress. After a change of seats it never does.
    pub(super) counts: bool,
    pub(super) move_numbers: bool,
    pub(super) has_focus: bool,
}

impl Play {
    pub fn new(record: Record, source: Source, shared: &mut Shared) -> Self {
        mention_remark(&record, shared);
        Self {
            keeping: Keeping::new(&record, source),
            board: BoardView::new(record.game.position(), shared.window),
            counts: !record.game.is_over(),
            awaits_reply: None,
            study_partner: record.computer,
            last_level: record.computer.map_or(Level::DEFAULT, |computer| computer.level),
            record,
            prompt: None,
            first_letter: None,
            advice: Advice::default(),
            move_numbers: false,
            has_focus: true,
        }
    }

    /// Puts a new game on the board. It is kept from its first move, or at once if `keep` is set.
    pub fn begin(&mut self, record: Record, keep: bool, shared: &mut Shared) {
        self.replace_game(record, Source::Nowhere, shared);
        if keep {
            self.keeping.note_change();
        }
    }

    /// Puts a game on the board that was read from the player's file, or else from the data folder.
    pub fn show_opened(&mut self, record: Record, file: Option<PathBuf>, shared: &mut Shared) {
        self.replace_game(record, file.map_or(Source::Kept, Source::File), shared);
    }

    fn replace_game(&mut self, record: Record, source: Source, shared: &mut Shared) {
        mention_remark(&record, shared);
        self.keeping = Keeping::new(&record, source);
        self.board = BoardView::new(record.game.position(), shared.window);
        (self.awaits_reply, self.study_partner) = (None, record.computer);
        self.counts = !record.game.is_over();
        self.record = record;
        (self.prompt, self.first_letter) = (None, None);
        self.advice.put_away();
    }

    pub fn take_news(&mut self, news: GameNews, shared: &mut Shared) {
        match news {
            GameNews::Kept(result) => self.keeping.note_result(result),
            GameNews::UnfinishedGame => {
                let has_begun = !self.position().moves().is_empty() || self.is_computers_turn();
                if !has_begun && self.has_focus && self.prompt.is_none() && shared.notice.is_none() {
                    shared.tell(
                        "You have an unfinished game. Press o to pick it up, or start with --continue.",
                    );
                }
            }
            GameNews::Suspending => self.keeping.flush(&self.record, shared),
            GameNews::Ending => {
                // Nobody is left to press Enter on a half-typed comment.
                if let Some(prompt) = self.prompt.take().filter(|prompt| prompt.purpose == Purpose::Comment) {
                    self.set_comment(prompt.line.text());
                }
                self.keeping.flush(&self.record, shared);
            }
        }
    }

    pub(super) fn set_comment(&mut self, text: &str) {
        if text.trim() != self.game().comment() {
            self.record.game.set_comment(text.trim());
            self.keeping.note_change();
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub(super) fn game(&self) -> &Game {
        &self.record.game
    }

    /// The position in view.
    pub(super) fn position(&self) -> &Position {
        self.game().position()
    }

    /// Whether the game is under way, with its latest position in view.
    pub(super) fn is_open(&self) -> bool {
        self.game().at_end() && !self.game().is_over()
    }

    /// Whether no move can follow the position in view.
    pub(super) fn shows_an_ending(&self) -> bool {
        self.position().winner().is_some() || (self.game().at_end() && self.game().is_over())
    }

    /// The computer's seat in the position in view.
    pub(super) fn computer(&self) -> Option<Computer> {
        if self.game().is_over() { self.study_partner } else { self.record.computer }
    }

    /// Whether the computer is to move now. Away from the end of an open game it only answers, so
    /// that looking through a game does not set it off.
    pub(super) fn is_computers_turn(&self) -> bool {
        let is_awaited = self.awaits_reply == Some(self.game().view()) && self.advice.retry.is_none();
        let has_the_seat =
            self.computer().is_some_and(|seat| seat.player == self.position().player_to_move());
        has_the_seat && !self.shows_an_ending() && (self.is_open() || is_awaited)
    }

    /// The computer's move, if that is due. It takes the usual time, or less if its clock is short.
    pub(super) fn computers_task(&self) -> Option<Task> {
        let (Computer { player, level, .. }, game) =
            (self.computer().filter(|_| self.is_computers_turn())?, self.game());
        let clock = game.time_left(player).zip(game.time_controls()).filter(|_| self.is_open());
        let allowed =
            clock.map(|(left, controls)| time_for_move(game.position(), left, controls[player].increment()));
        Some(Task::Move(level, allowed.map_or(USUAL_TIME, |time| time.min(USUAL_TIME))))
    }

    /// The review's verdict on the move in view, if that was a mistake.
    pub(super) fn mistake_in_view(&self) -> Option<&Mistake> {
        // The end of the game belongs to the summary, unless it was reached as a lesson.
        let review = self
            .advice
            .review_in_view(self.game())
            .filter(|_| !self.game().at_end() || self.advice.is_on_lesson)?;
        review.mistake(self.position().moves().len())
    }

    /// What is wrong with the second try in view. A short search is noisy, so a try works if it is
    /// the review's own move, or wins back most of what the mistake lost.
    pub(super) fn fault_of_attempt(&self) -> Option<&Mistake> {
        let original = self.advice.review.as_ref()?.mistake(self.advice.retry?.number)?;
        let is_the_better_move = self.position().moves().last() == Some(&original.better.mv);
        let tolerated = (original.cost / 2.0).clamp(0.03, 0.1);
        self.advice
            .in_view
            .attempt
            .as_ref()?
            .mistake
            .as_ref()
            .filter(|it| !is_the_better_move && it.cost > tolerated)
    }

    pub(super) fn lessons(&self) -> Vec<usize> {
        self.advice.review.as_ref().map(|review| review.lessons_of(&self.record)).unwrap_or_default()
    }

    /// The moves that go on from a fork in view, each with a letter. A game in play shows none, and
    /// nor does a second try at a mistake, which they would give away.
    pub(super) fn alternatives(&self) -> Vec<(char, Move, NodeId)> {
        let (game, tree) = (self.game(), self.game().tree());
        if self.is_open() || self.advice.retry.is_some() || game.branches(game.view()).is_empty() {
            return Vec::new();
        }
        let lettered = ('A'..='Z').zip(&tree[game.view()].children);
        lettered.filter_map(|(letter, &node)| Some((letter, tree[node].mv?, node))).collect()
    }

    /// A game is kept only from its first move.
    pub(super) fn note_change_if_begun(&mut self) {
        if !self.game().line_in_view().is_empty() {
            self.keeping.note_change();
        }
    }

    /// Typing a cell is part of a move; every other dialog stops the clock and the engine.
    pub(super) fn is_at_the_board(&self) -> bool {
        self.has_focus && self.prompt.as_ref().is_none_or(|prompt| prompt.purpose == Purpose::Command)
    }

    /// Whose time is passing. The computer waits while a person looks back, and so does its clock.
    pub(super) fn running_clock(&self) -> Option<Player> {
        let player = self.game().player_on_clock()?;
        let waits = self.record.paused || (self.record.is_computer(player) && !self.game().at_end());
        (self.is_at_the_board() && !waits).then_some(player)
    }

    /// Until a digit of the running clock changes.
    pub(super) fn until_the_clock_changes(&self) -> Option<Duration> {
        let left = self.game().time_left(self.running_clock()?)?;
        Some(match left.subsec_nanos() {
            0 => left.min(Duration::from_secs(1)),
            nanoseconds => Duration::new(0, nanoseconds),
        })
    }
}

/// Says what was odd about the file that a game came from.
fn mention_remark(record: &Record, shared: &mut Shared) {
    if let Some(remark) = record.remark() {
        shared.warn(remark);
    }
}
