//! Setting a position up, to play from it.

use crossterm::event::KeyCode::{Backspace, Char, Delete, Enter, Esc, Tab};

use crate::drawing::Scene;
use crate::drawing::theme::QUIET;
use crate::frontend::setup::SetupDraft;
use crate::record::Record;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::board::{BoardView, Touch};
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::layout::Panel;
use crate::ui::widgets::panel::{self, Messages};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::seats::Seats;
use crate::ui::widgets::surface::Surface;
use crate::y_core::{Cell, Color};

pub struct SetUp {
    draft: SetupDraft,
    title: String,
    board: BoardView,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    Cycle,
    Put(Option<Color>),
    PassTurn,
    Clear,
    Play,
    Cancel,
    Quit,
}

const BLACK: Action = Action::Put(Some(Color::Black));
const WHITE: Action = Action::Put(Some(Color::White));
const EMPTY: Action = Action::Put(None);

#[rustfmt::skip]
const KEYS: &[Binding<SetUp, Action>] = &[
    bind("", arrows!(Action::Step)),
    bind("enter", &[(Enter, Action::Cycle), (Char(' '), Action::Cycle)]).always("cycle"),
    bind("+", &[(Char('+'), BLACK), (Char('b'), BLACK)]).always("black").alone("for a black stone").word("black"),
    bind("-", &[(Char('-'), WHITE), (Char('w'), WHITE)]).always("white").alone("for a white stone").word("white"),
    bind("del", &[(Delete, EMPTY), (Backspace, EMPTY), (Char('x'), EMPTY)]).always("empty").alone("to empty the cell").word("empty"),
    bind("tab", &[(Tab, Action::PassTurn)]).always("turn").word("turn"),
    bind("c", &[(Char('c'), Action::Clear)]).always("clear").alone("to clear the board").word("clear"),
    bind(">", &[(Char('>'), Action::Play), (Char('e'), Action::Play)]).always("play").alone("to play").word("play"),
    bind("esc", &[(Esc, Action::Cancel)]).always("cancel").word("cancel"),
    bind("q", &[(Char('q'), Action::Quit)]).alone("to quit").word("quit"),
];

impl SetUp {
    /// Starts from the position in view.
    pub fn new(record: &Record, board: BoardView) -> Self {
        Self { draft: SetupDraft::new(record), title: record.game.board_title(), board }
    }
}

impl Screen for SetUp {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        match action {
            Action::Step(direction) => self.board.step(direction),
            Action::Cycle => self.draft.cycle(self.board.cursor()),
            Action::Put(stone) => self.draft.put(self.board.cursor(), stone),
            Action::PassTurn => self.draft.pass_turn(),
            Action::Clear => self.draft.clear(),
            Action::Play => match self.draft.game() {
                Ok((record, source)) => cx.navigate(Navigation::Begin(record, source)),
                Err(cause) => cx.warn(cause),
            },
            Action::Cancel => cx.navigate(Navigation::Close),
            Action::Quit => cx.navigate(Navigation::Quit),
        }
    }

    fn board(&self) -> Option<&BoardView> {
        Some(&self.board)
    }

    fn point_at(&mut self, cell: Cell) {
        self.board.point_at(cell);
    }

    fn enter_line(&mut self, line: &str, cx: &mut Context<Self>) {
        let cells = match self.draft.cells_in(line) {
            Ok(cells) => cells,
            Err(cause) => return cx.warn(cause),
        };
        for cell in cells {
            self.board.point_at(cell);
            self.act(Action::Cycle, cx);
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if self.board.touch(pointer) == Touch::Clicked {
            self.act(Action::Cycle, cx);
        }
    }

    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        self.board.fit(cx.window, Panel::Usual);
    }

    fn unsaved(&self) -> Option<&'static str> {
        self.draft.has_changed().then_some("set-up")
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let (position, theme) = (self.draft.position(), frame.window.theme);
        self.board
            .draw(surface, Scene { cell_names: frame.shows_cell_names, ghost: None, ..Scene::of(position) });

        let layout = self.board.layout();
        let canvas = &mut *surface.part(layout.panel_corner, layout.panel_size);
        let gap = panel::gap(canvas);
        let mut y = panel::heading(canvas, &self.title, position) + gap;
        let seats = Seats {
            is_brief: false,
            clock_rows: 1,
            record: self.draft.record(),
            colors: self.draft.colors(),
            to_move: Some(self.draft.player_to_move()),
        };
        y = seats.draw(canvas, y, theme) + gap;
        y = canvas.paragraph(
            y,
            &format!("Set-up: {} moves", position.color_to_move()),
            theme.accent().bold(),
        );
        y = panel::cell(canvas, y, (position, self.board.cursor()), None, theme);

        let mut messages = Messages::new(frame.notice, frame.question, frame.window);
        if frame.is_typing_a_command {
            messages.explain_the_line(&self.board);
        } else {
            messages.add("Place stones of either colour, then press > to play from here.", QUIET);
        }
        messages.mention_scrolling(&self.board);
        messages.draw(canvas, y);
    }
}
