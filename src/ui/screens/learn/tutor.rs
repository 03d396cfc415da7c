//! The screen on which lessons are shown, and tasks and puzzles are played.

use crossterm::event::KeyCode::{Char, Enter, Esc, PageDown, PageUp, Tab};

use super::glossary::Glossary;
use super::themes::Themes;
use crate::drawing::Scene;
use crate::drawing::theme::{PLAIN, QUIET, STRONG};
use crate::engine::Report;
use crate::frontend::speech::Speech;
use crate::frontend::tutor::{Change, Exercise, Manner, Request, Stage, Tutor};
use crate::frontend::{Reply, Section, line};
use crate::learning::puzzles::Selection;
use crate::ui::host::open;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::board::{BoardView, Touch};
use crate::ui::widgets::coach_notes::notes_of;
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::layout::Panel;
use crate::ui::widgets::panel::{self, Messages};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crate::y_core::{Cell, Move};

const MANNER: Manner = Manner {
    place: "click a cell, or type its name and Enter",
    swap: "press x",
    hint: "press Tab",
    next: "press Enter",
    skip: "press .",
    practise: "press p",
};

pub struct TutorScreen {
    tutor: Tutor,
    /// None until the player's progress has been read, which the first sheet may depend on.
    board: Option<BoardView>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    /// Places a stone, takes a wrong one back, or goes on.
    Accept,
    Ask(Request),
    Practise,
    Themes,
    Study,
    Glossary,
    Back,
    Quit,
}

use Action::Ask;

#[rustfmt::skip]
const KEYS: &[Binding<TutorScreen, Action>] = &[
    bind("←↑↓→", arrows!(Action::Step)).when("move", is_to_move).on_click(None),
    bind("enter", &[(Enter, Action::Accept), (Char(' '), Action::Accept)]).when("place", is_to_move),
    bind("enter", &[(Enter, Ask(Request::TakeBack))]).when("take it back", is_wrong).word("undo"),
    bind("enter", &[(Enter, Ask(Request::Next))]).when("next", |it: &TutorScreen| it.tutor.is_finished()).word("next"),
    bind("x", &[(Char('x'), Ask(Request::Play(Move::Swap)))]).when("swap", may_swap).alone_when("to swap", may_swap).word("swap"),
    bind("tab", &[(Tab, Ask(Request::Hint))]).when("hint", |it| is_to_move(it) || is_wrong(it)).word("hint"),
    bind(".", &[(Char('.'), Ask(Request::Skip)), (PageDown, Ask(Request::Skip))]).when("skip", |it: &TutorScreen| !it.tutor.is_finished()).word("skip"),
    bind("p", &[(Char('p'), Action::Practise)]).when("puzzles", |it: &TutorScreen| it.tutor.is_at_the_end_of_a_lesson()).only_then().word("puzzles"),
    bind("r", &[(Char('r'), Ask(Request::Again))]).when("again", is_solved).only_then().alone_when("to try again", is_solved).word("again"),
    bind("s", &[(Char('s'), Action::Study)]).when("study", may_study).only_then().alone_when("to study it", may_study).word("study"),
    bind("t", &[(Char('t'), Action::Themes)]).when("theme", |it: &TutorScreen| it.tutor.is_setting_puzzles()).only_then().alone("for a theme").word("theme"),
    bind("/", &[(Char('/'), Action::Glossary)]).always("glossary").word("glossary"),
    bind(",", &[(Char(','), Ask(Request::Previous)), (PageUp, Ask(Request::Previous))]).when("previous", |it: &TutorScreen| it.tutor.may_step_back()).word("previous"),
    bind("esc", &[(Esc, Action::Back)]).always("back").word("back"),
    bind("q", &[(Char('q'), Action::Quit)]).always("quit").alone("to quit").word("quit"),
];

fn stage(screen: &TutorScreen) -> Option<&Stage> {
    screen.tutor.exercise().map(|exercise| &exercise.stage)
}

fn is_to_move(screen: &TutorScreen) -> bool {
    matches!(stage(screen), Some(Stage::ToMove))
}

fn is_wrong(screen: &TutorScreen) -> bool {
    stage(screen).is_some_and(Stage::is_wrong)
}

fn is_solved(screen: &TutorScreen) -> bool {
    matches!(stage(screen), Some(Stage::Solved(_)))
}

fn may_study(screen: &TutorScreen) -> bool {
    is_solved(screen) && screen.tutor.is_setting_puzzles()
}

fn may_swap(screen: &TutorScreen) -> bool {
    is_to_move(screen) && screen.tutor.exercise().is_some_and(|exercise| exercise.position.may_swap())
}

impl TutorScreen {
    pub fn for_lesson(lesson: usize, name: &str) -> Self {
        Self { tutor: Tutor::for_lesson(lesson, name, &MANNER), board: None }
    }

    pub fn for_puzzles(selection: Selection, name: &str) -> Self {
        Self { tutor: Tutor::for_puzzles(selection, name, &MANNER), board: None }
    }

    fn ask(&mut self, request: Request, cx: &mut Context<Self>) {
        match self.tutor.obey(request, cx) {
            Ok(Change::NewSheet) => self.lay_out(cx),
            Ok(Change::SameSheet) => {}
            Err(notice) => cx.notice = Some(notice),
        }
    }

    fn lay_out(&mut self, cx: &mut Context<Self>) {
        match self.tutor.exercise() {
            Some(exercise) => self.board = Some(BoardView::new(&exercise.position, cx.window, Panel::Wide)),
            None => cx.navigate(Navigation::Close),
        }
    }

    /// A page that only shows something has no cursor, so left and right turn the page.
    fn step(&mut self, direction: Direction, cx: &mut Context<Self>) {
        let is_showing = matches!(stage(self), Some(Stage::Showing));
        match (direction, &mut self.board) {
            (Direction::Left, Some(board)) if is_showing && !board.scrolls() => {
                self.ask(Request::Previous, cx)
            }
            (Direction::Right, Some(board)) if is_showing && !board.scrolls() => self.ask(Request::Next, cx),
            (_, Some(board)) => board.step(direction),
            (_, None) => {}
        }
    }

    fn accept(&mut self, cx: &mut Context<Self>) {
        match &self.board {
            _ if self.tutor.is_finished() => self.ask(Request::Next, cx),
            _ if is_wrong(self) => self.ask(Request::TakeBack, cx),
            Some(board) if is_to_move(self) => self.ask(Request::Play(Move::Place(board.cursor())), cx),
            _ => {}
        }
    }
}

impl Screen for TutorScreen {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let (name, selection) = (self.tutor.name(), self.tutor.selection());
        match action {
            Action::Step(direction) => self.step(direction, cx),
            Action::Accept => self.accept(cx),
            Action::Ask(request) => self.ask(request, cx),
            Action::Back => {
                cx.stop_job();
                cx.navigate(Navigation::Close);
            }
            Action::Quit => cx.navigate(Navigation::Quit),
            // The engine's answer would go to the screen in front.
            _ if self.tutor.exercise().is_some_and(Exercise::is_waiting) => {
                cx.tell("The engine is still thinking.")
            }
            Action::Practise | Action::Themes if self.tutor.is_setting_puzzles() => {
                cx.navigate(open(Themes::new(selection, name)))
            }
            Action::Practise | Action::Themes => {
                cx.navigate(Navigation::Enter(Section::Puzzles(selection), name.to_owned()))
            }
            Action::Study => match self.tutor.game_to_study() {
                Some(record) => cx.navigate(Navigation::Study(Box::new(record))),
                None => cx.tell("Only a solved puzzle can be opened as a game."),
            },
            Action::Glossary => {
                let said = self.tutor.speech().map(Speech::in_one).unwrap_or_default();
                cx.navigate(open(Glossary::for_text(&said, name)));
            }
        }
    }

    fn board(&self) -> Option<&BoardView> {
        self.board.as_ref()
    }

    fn point_at(&mut self, cell: Cell) {
        if let Some(board) = &mut self.board {
            board.point_at(cell);
        }
    }

    fn enter_line(&mut self, line: &str, cx: &mut Context<Self>) {
        let Some(exercise) = self.tutor.exercise() else { return };
        match line::one_move(line, &exercise.position) {
            Ok(mv) => self.ask(Request::Play(mv), cx),
            Err(cause) => cx.warn(cause),
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if self.board.as_mut().is_some_and(|board| board.touch(pointer) == Touch::Clicked) {
            self.accept(cx);
        }
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        if matches!(reply, Reply::Progress(_)) && self.board.is_none() {
            self.tutor.set_sheet(cx);
            self.lay_out(cx);
        }
    }

    fn on_report(&mut self, report: Report, cx: &mut Context<Self>) {
        self.tutor.on_report(report, cx);
    }

    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        if let Some(board) = &mut self.board {
            board.fit(cx.window, Panel::Wide);
        }
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let (Some(exercise), Some(board)) = (self.tutor.exercise(), &self.board) else { return };
        let (position, theme) = (&exercise.position, frame.window.theme);
        let ghost = is_to_move(self).then(|| position.color_to_move());
        let Speech(headline, rest) = self.tutor.speech().unwrap_or_default();
        let notes = notes_of(exercise.figure(), position, &format!("{headline} {rest}"));
        let scene = Scene { cell_names: true, ghost, notes, ..Scene::of(position) };
        if self.tutor.is_finished() && !board.scrolls() {
            board.draw_still(surface, scene);
        } else {
            board.draw(surface, scene);
        }

        let layout = board.layout();
        let canvas = &mut *surface.part(layout.panel_corner, layout.panel_size);
        canvas.line((0, 0), &exercise.sheet.title, STRONG);
        canvas.line((0, 1), &exercise.sheet.subtitle, QUIET);
        let mut messages = Messages::new(frame.notice, frame.question, frame.window);
        messages.insist_on(headline, if is_wrong(self) { theme.alert() } else { theme.accent().bold() });
        messages.insist_on(rest, PLAIN);
        let top = 2 + panel::gap(canvas);
        messages.draw(canvas, top);
    }
}
