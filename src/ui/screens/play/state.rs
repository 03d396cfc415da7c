//! What the playing screen knows.

use std::path::PathBuf;
use std::time::Duration;

use super::advice::Advice;
use super::first_letter::FirstLetter;
use super::keeping::{Keeping, Source};
use super::prompt::{Prompt, Purpose};
use crate::record::Record;
use crate::ui::message::GameNews;
use crate::ui::shared::Shared;
use crate::ui::widgets::board::BoardView;
use crate::y_core::{Game, Player, Position};

pub struct Play {
    pub(super) record: Record,
    pub(super) keeping: Keeping,
    pub(super) board: BoardView,
    pub(super) prompt: Option<Prompt>,
    pub(super) first_letter: Option<FirstLetter>,
    pub(super) advice: Advice,
    pub(super) move_numbers: bool,
    pub(super) has_focus: bool,
}

impl Play {
    pub fn new(record: Record, source: Source, shared: &mut Shared) -> Self {
        mention_remark(&record, shared);
        Self {
            keeping: Keeping::new(&record, source),
            board: BoardView::new(record.game.position(), shared.window),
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

    /// Whether the next move in the position in view is the computer's to make.
    pub(super) fn is_computers_turn(&self) -> bool {
        !self.game().is_over() && self.record.is_computer(self.position().player_to_move())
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
