//! Everything that the front end knows.

use std::path::PathBuf;
use std::time::Duration;

use super::advice::Advice;
use super::canvas::Spot;
use super::cursor::Cursor;
use super::game_list::GameList;
use super::layout::{self, Layout};
use super::line_edit::LineEdit;
use super::message::Effect;
use super::new_game::{Choices, Form};
use super::picture::Picture;
use super::theme::Theme;
use crate::record::Record;
use crate::y_core::{Cell, Game, Player, Position, Random};

pub struct Model {
    pub(super) record: Record,
    /// Where `s` saves to.
    pub(super) file: Option<PathBuf>,
    pub(super) mode: Mode,
    pub(super) cursor: Cursor,
    pub(super) theme: Theme,
    pub(super) window: Spot,
    pub(super) picture: Picture,
    /// How much of the picture is out of sight to the left and above.
    pub(super) scroll: Spot,
    pub(super) move_numbers: bool,
    /// Shown until the next key or click.
    pub(super) notice: Option<Notice>,
    /// Why the game is in no file, while it is not.
    pub(super) at_risk: Option<String>,
    pub(super) choices: Option<Choices>,
    pub(super) advice: Advice,
    pub(super) random: Random,
    pub(super) effects: Vec<Effect>,
}

#[derive(Clone, Debug, Default)]
pub(super) enum Mode {
    #[default]
    Play,
    Prompt(Prompt),
    /// A question, asked over the screen that it came from.
    Confirm {
        question: String,
        deed: Deed,
        over: Box<Mode>,
    },
    Help(HelpPage),
    NewGame(Box<Form>),
    Games(GameList),
    /// The position being set up.
    Setup(Position),
}

#[derive(Clone, Debug)]
pub(super) struct Prompt {
    pub purpose: Purpose,
    pub edit: LineEdit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Command,
    SaveAs,
    Comment,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct HelpPage {
    /// 0 is the keys; the lessons follow.
    pub page: usize,
    pub scroll: i32,
}

/// Something that may need a yes first.
#[derive(Clone, Debug)]
pub(super) enum Deed {
    Quit,
    NewGame,
    ListGames,
    Open(PathBuf),
    Rematch,
    SetUp,
    Replace(PathBuf),
    Resign(Player),
    Promote,
    DeleteVariation,
    DeleteGame(PathBuf),
}

#[derive(Clone, Debug)]
pub(super) struct Notice {
    pub text: String,
    pub is_warning: bool,
}

impl Model {
    /// `choices` are those of the last new game, and `seed` starts everything that is random.
    pub fn new(
        record: Record,
        theme: Theme,
        window: (u16, u16),
        choices: Option<Choices>,
        seed: u64,
    ) -> Self {
        let window = (window.0.into(), window.1.into());
        let mut model = Self {
            picture: Picture::new(record.game.board(), theme, layout::board_room(window)),
            cursor: opening_cursor(record.game.position()),
            record,
            file: None,
            mode: Mode::Play,
            theme,
            window,
            scroll: (0, 0),
            move_numbers: false,
            notice: None,
            at_risk: None,
            choices,
            advice: Advice::default(),
            random: Random::new(seed),
            effects: Vec::new(),
        };
        model.scroll_to_cursor();
        model
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn is_at_risk(&self) -> bool {
        self.at_risk.is_some()
    }

    /// Takes in how writing the game to the data folder went.
    pub fn note_keeping(&mut self, result: Result<(), String>) {
        self.at_risk = result.err();
    }

    /// Says which file the game came from, and mentions anything odd about it.
    pub fn opened_from(&mut self, file: Option<PathBuf>) {
        self.file = file;
        if let Some(remark) = self.record.remark() {
            self.warn(format!("The file has {remark}"));
        }
    }

    /// How long until a digit of the running clock changes, if one is running.
    pub fn next_tick(&self) -> Option<Duration> {
        let left = self.game().time_left(self.running_clock()?)?;
        Some(if left.subsec_nanos() == 0 {
            left.min(Duration::from_secs(1))
        } else {
            Duration::new(0, left.subsec_nanos())
        })
    }

    /// Typing a cell is part of a move; every other dialog stops the clock and the engine.
    pub(super) fn is_at_the_board(&self) -> bool {
        matches!(self.mode, Mode::Play | Mode::Prompt(Prompt { purpose: Purpose::Command, .. }))
            && !layout::is_too_small(self.window)
    }

    /// Whose time is passing. The computer waits while a person looks back, and so does its clock.
    pub(super) fn running_clock(&self) -> Option<Player> {
        let waits = |&player: &Player| {
            !self.game().at_end() && self.record.computer.is_some_and(|seat| seat.player == player)
        };
        self.game()
            .player_on_clock()
            .filter(|player| self.is_at_the_board() && !self.record.paused && !waits(player))
    }

    pub(super) fn game(&self) -> &Game {
        &self.record.game
    }

    /// The mode whose screen is drawn, under any question.
    pub(super) fn screen(&self) -> &Mode {
        if let Mode::Confirm { over, .. } = &self.mode { over } else { &self.mode }
    }

    /// The position on the screen.
    pub(super) fn position(&self) -> &Position {
        if let Mode::Setup(position) = self.screen() { position } else { self.game().position() }
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::new(self.window, self.picture.size())
    }

    pub(super) fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false });
    }

    pub(super) fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: true });
    }

    /// Puts another game on the board.
    pub(super) fn replace_game(&mut self, record: Record) {
        self.record = record;
        self.advice.forget();
        self.cursor = opening_cursor(self.game().position());
        (self.mode, self.file, self.at_risk) = (Mode::Play, None, None);
        self.redraw_picture();
    }

    pub(super) fn redraw_picture(&mut self) {
        self.picture = Picture::new(self.game().board(), self.theme, layout::board_room(self.window));
        self.scroll_to_cursor();
    }

    pub(super) fn point_at(&mut self, cell: Cell) {
        self.cursor = Cursor::at(self.game().board(), cell);
        self.scroll_to_cursor();
    }

    pub(super) fn scroll_to_cursor(&mut self) {
        let (spot, shown) = (self.picture.spot(self.cursor.cell), self.layout().board_size);
        let follow =
            |scroll: i32, at: i32, shown: i32| scroll.min(at - shown / 4).max(at + shown / 4 + 1 - shown);
        self.scroll_to((follow(self.scroll.0, spot.0, shown.0), follow(self.scroll.1, spot.1, shown.1)));
    }

    pub(super) fn scroll_to(&mut self, (x, y): Spot) {
        let hidden = self.hidden();
        self.scroll = (x.clamp(0, hidden.0), y.clamp(0, hidden.1));
    }

    /// How many columns and rows of the picture do not fit.
    pub(super) fn hidden(&self) -> Spot {
        let (whole, shown) = (self.picture.size(), self.layout().board_size);
        (whole.0 - shown.0, whole.1 - shown.1)
    }

    pub(super) fn cell_under(&self, spot: Spot) -> Option<Cell> {
        let (x, y) = self.layout().within_board(spot)?;
        self.picture.cell_at((x + self.scroll.0, y + self.scroll.1))
    }
}

fn opening_cursor(position: &Position) -> Cursor {
    match position.moves().iter().rev().find_map(|mv| mv.cell()) {
        Some(last) => Cursor::at(position.board(), last),
        None => Cursor::central(position.board(), |cell| position.stone(cell).is_none()),
    }
}
