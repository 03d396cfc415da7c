//! Setting a position up, to play from it.

use crossterm::event::KeyCode::{Backspace, Char, Delete, Enter, Esc, Tab};

use crate::drawing::Scene;
use crate::drawing::theme::QUIET;
use crate::frontend::line;
use crate::record::Record;
use crate::table::Source;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::board::{BoardView, Touch};
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::panel::{self, Messages};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::seats::Seats;
use crate::ui::widgets::surface::Surface;
use crate::y_core::{ByPlayer, Cell, Color, Player, Position};

pub struct SetUp {
    /// The players and their clocks, in a game that starts from the position as it was found.
    record: Record,
    title: String,
    /// People keep their colours, whichever colour is to move.
    colors: ByPlayer<Color>,
    position: Position,
    board: BoardView,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    /// From empty to black, to white, and to empty again.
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
        let found = record.game.position();
        let position = with_stones(found, found.stones(), found.color_to_move());
        Self {
            record: record.next_game(position.clone(), Player::First),
            title: record.game.board_title(),
            colors: ByPlayer::from_fn(|player| found.color_of(player)),
            position,
            board,
        }
    }

    fn player_to_move(&self) -> Player {
        if self.colors.first == self.position.color_to_move() { Player::First } else { Player::Second }
    }

    fn put(&mut self, stone: Option<Color>) {
        let mut stones = self.position.stones().to_vec();
        stones[self.board.cursor().index()] = stone;
        self.position = with_stones(&self.position, &stones, self.position.color_to_move());
    }

    /// Hex keeps its hidden frame, and so stays Hex.
    fn clear(&mut self) {
        let position = &self.position;
        let kept = |cell| position.stone(cell).filter(|_| !self.board.shows(cell));
        let stones: Vec<Option<Color>> = position.board().cells().map(kept).collect();
        self.position = with_stones(position, &stones, position.color_to_move());
    }

    fn play(&self, cx: &mut Context<Self>) {
        if self.position.winner().is_some() {
            return cx.warn("This position is already won. Take a stone off first.");
        }
        // The new game's first seat has the colour to move, so the person with that colour takes it.
        let record = Box::new(self.record.next_game(self.position.clone(), self.player_to_move()));
        // An empty board is not a game yet, and `--continue` must not find it.
        let has_stones = self.position.stones().iter().any(Option::is_some);
        cx.navigate(Navigation::Begin(record, if has_stones { Source::Prepared } else { Source::New }));
    }
}

fn with_stones(position: &Position, stones: &[Option<Color>], to_move: Color) -> Position {
    // Without its handicap it is an even game.
    position.restarted(position.pie_rule() || position.rules().handicap() > 0, stones, to_move)
}

impl Screen for SetUp {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let position = &self.position;
        match action {
            Action::Step(direction) => self.board.step(direction),
            Action::Cycle => self.put(match position.stone(self.board.cursor()) {
                None => Some(Color::Black),
                Some(Color::Black) => Some(Color::White),
                Some(Color::White) => None,
            }),
            Action::Put(stone) => self.put(stone),
            Action::PassTurn => {
                self.position = with_stones(position, position.stones(), position.color_to_move().other());
            }
            Action::Clear => self.clear(),
            Action::Play => self.play(cx),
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
        let list = match line::moves(line, &self.position) {
            Ok(list) => list,
            Err(cause) => return cx.warn(cause),
        };
        let cells = list.moves.iter().map(|mv| mv.cell().filter(|&cell| self.board.shows(cell)));
        let Some(cells) = cells.collect::<Option<Vec<Cell>>>().filter(|_| !list.resigns) else {
            return cx.warn("Only the cells of this board can be set up.");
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
        self.board.fit(cx.window);
    }

    fn unsaved(&self) -> Option<&'static str> {
        (self.position.stones() != self.record.game.start().stones()).then_some("set-up")
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let (position, theme) = (&self.position, frame.window.theme);
        self.board.draw(surface, Scene { cell_names: true, ghost: None, ..Scene::of(position) });

        let layout = self.board.layout();
        let canvas = &mut *surface.part(layout.panel_corner, layout.panel_size);
        let gap = panel::gap(canvas);
        let mut y = panel::heading(canvas, &self.title, position) + gap;
        let seats = Seats {
            is_brief: false,
            record: &self.record,
            colors: self.colors,
            to_move: Some(self.player_to_move()),
        };
        y = seats.draw(canvas, y, theme) + gap;
        y = canvas.paragraph(
            y,
            &format!("Set-up: {} moves", position.color_to_move()),
            theme.accent().bold(),
        );
        y = panel::cell(canvas, y, (position, self.board.cursor()), None, theme) + gap;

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
