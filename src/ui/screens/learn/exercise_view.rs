//! The screen on which lessons and puzzles are played.

use crossterm::event::KeyCode::{Char, Enter, Esc, Tab};

use super::exercise::{Exercise, Stage};
use super::exercise_words::words;
use super::problem::ProblemSource;
use crate::drawing::theme::{PLAIN, QUIET, STRONG};
use crate::drawing::{Mark, Notes, Scene};
use crate::engine::Report;
use crate::frontend::{Reply, line};
use crate::text;
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::board::{BoardView, Touch};
use crate::ui::widgets::coach_notes::{add_connections, add_picture, add_region, ghosts};
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{Binding, arrows, bind};
use crate::ui::widgets::layout::Panel;
use crate::ui::widgets::panel::{self, Messages};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crate::y_core::{Cell, IllegalMove, Move};

/// More of a refutation than this would be harder to follow than the position.
const GHOSTS: usize = 5;

pub struct Exercises {
    source: Box<dyn ProblemSource>,
    /// None until the player's progress has been read, which the first problem may depend on.
    now: Option<(Exercise, BoardView)>,
    afterword: String,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    /// Places a stone, takes a wrong one back, or goes on to the next problem.
    Accept,
    TakeBack,
    Next,
    Swap,
    Hint,
    Skip,
    Back,
    Quit,
}

#[rustfmt::skip]
const KEYS: &[Binding<Exercises, Action>] = &[
    bind("←↑↓→", arrows!(Action::Step)).when("move", Exercises::is_to_move).on_click(None),
    bind("enter", &[(Enter, Action::Accept), (Char(' '), Action::Accept)]).when("place", Exercises::is_to_move),
    bind("enter", &[(Enter, Action::TakeBack)]).when("take it back", Exercises::is_refuted).word("undo"),
    bind("enter", &[(Enter, Action::Next)]).when("next", Exercises::is_solved).word("next"),
    bind("x", &[(Char('x'), Action::Swap)]).when("swap", Exercises::may_swap).alone_when("to swap", Exercises::may_swap).word("swap"),
    bind("tab", &[(Tab, Action::Hint)]).when("hint", Exercises::is_to_move).word("hint"),
    bind(".", &[(Char('.'), Action::Skip)]).when("skip", Exercises::may_skip).word("skip"),
    bind("esc", &[(Esc, Action::Back)]).always("back").word("back"),
    bind("q", &[(Char('q'), Action::Quit)]).always("quit").alone("to quit").word("quit"),
];

impl Exercises {
    pub fn new(source: impl ProblemSource + 'static) -> Self {
        Self { source: Box::new(source), now: None, afterword: String::new() }
    }

    fn stage(&self) -> Option<&Stage> {
        self.now.as_ref().map(|(exercise, _)| &exercise.stage)
    }

    fn is_to_move(&self) -> bool {
        matches!(self.stage(), Some(Stage::ToMove))
    }

    fn is_refuted(&self) -> bool {
        matches!(self.stage(), Some(Stage::Refuted { .. }))
    }

    fn is_solved(&self) -> bool {
        matches!(self.stage(), Some(Stage::Solved(_)))
    }

    fn may_skip(&self) -> bool {
        !self.is_solved()
    }

    fn may_swap(&self) -> bool {
        self.is_to_move() && self.now.as_ref().is_some_and(|(exercise, _)| exercise.position.may_swap())
    }

    fn go_on(&mut self, cx: &mut Context<Self>) {
        cx.stop_job();
        let Some(problem) = self.source.next(cx) else { return cx.navigate(Navigation::Close) };
        let board = BoardView::new(&problem.position, cx.window, Panel::Wide);
        self.now = Some((Exercise::new(problem), board));
        self.afterword.clear();
    }

    /// After a wrong move, another takes its place.
    fn play(&mut self, mv: Move, cx: &mut Context<Self>) {
        let Some((exercise, _)) = &mut self.now else { return };
        match exercise.stage {
            Stage::Checking => return cx.tell("The last move is still being checked."),
            Stage::Solved(_) => return cx.tell("This one is solved. Press Enter for the next."),
            Stage::Refuted { .. } => exercise.take_back(),
            Stage::ToMove => {}
        }
        match exercise.play(mv, cx) {
            Ok(()) => {}
            Err(IllegalMove::Occupied) => {
                cx.warn(format!("There is a stone on {}.", exercise.position.board().move_name(mv)))
            }
            Err(cause) => cx.warn(text::sentence(cause)),
        }
    }
}

impl Screen for Exercises {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        let Some((exercise, board)) = &mut self.now else { return cx.navigate(Navigation::Close) };
        match (action, &exercise.stage) {
            (Action::Back, _) => {
                cx.stop_job();
                cx.navigate(Navigation::Close);
            }
            (Action::Quit, _) => cx.navigate(Navigation::Quit),
            (Action::Step(direction), _) => board.step(direction),
            (Action::Accept | Action::Next | Action::Skip, Stage::Solved(_)) => self.go_on(cx),
            (Action::Skip, _) => {
                self.source.note_miss(cx);
                self.go_on(cx);
            }
            (Action::Next, _) => cx.tell("This one is not solved yet. Press . to skip it."),
            (Action::Swap, _) => self.play(Move::Swap, cx),
            (Action::Accept | Action::TakeBack | Action::Hint, Stage::Refuted { .. }) => exercise.take_back(),
            (Action::TakeBack, _) => cx.tell("Only a wrong move can be taken back."),
            (Action::Accept, Stage::ToMove) => {
                let cell = board.cursor();
                self.play(Move::Place(cell), cx);
            }
            (Action::Hint, Stage::ToMove) => {
                exercise.ask_for_hint(cx);
                self.source.note_miss(cx);
            }
            (Action::Accept | Action::Hint, _) => {}
        }
    }

    fn board(&self) -> Option<&BoardView> {
        self.now.as_ref().map(|(_, board)| board)
    }

    fn point_at(&mut self, cell: Cell) {
        if let Some((_, board)) = &mut self.now {
            board.point_at(cell);
        }
    }

    fn enter_line(&mut self, line: &str, cx: &mut Context<Self>) {
        let Some((exercise, _)) = &self.now else { return };
        match line::moves(line, &exercise.position).as_ref().map(|list| (&list.moves[..], list.resigns)) {
            Ok((&[mv], false)) => self.play(mv, cx),
            Ok(_) => cx.warn("Type one cell at a time."),
            Err(cause) => cx.warn(cause),
        }
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if self.now.as_mut().is_some_and(|(_, board)| board.touch(pointer) == Touch::Clicked) {
            self.act(Action::Accept, cx);
        }
    }

    fn on_reply(&mut self, reply: Reply, cx: &mut Context<Self>) {
        if matches!(reply, Reply::Progress(_)) && self.now.is_none() {
            self.go_on(cx);
        }
    }

    fn on_report(&mut self, report: Report, cx: &mut Context<Self>) {
        let Some((exercise, _)) = &mut self.now else { return };
        let was_checking = matches!(exercise.stage, Stage::Checking);
        exercise.on_report(report);
        match exercise.stage {
            Stage::Refuted { .. } if was_checking => self.source.note_miss(cx),
            Stage::Solved(_) if was_checking => self.afterword = self.source.note_solved(cx),
            _ => {}
        }
    }

    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        if let Some((_, board)) = &mut self.now {
            board.fit(cx.window, Panel::Wide);
        }
    }

    fn view(&self, surface: &mut Surface<Action>, frame: &Frame) {
        let Some((exercise, board)) = &self.now else { return };
        let (position, theme) = (&exercise.position, frame.window.theme);
        let ghost = matches!(exercise.stage, Stage::ToMove).then(|| position.color_to_move());
        board.draw(surface, Scene { cell_names: true, ghost, notes: notes(exercise), ..Scene::of(position) });

        let layout = board.layout();
        let canvas = &mut *surface.part(layout.panel_corner, layout.panel_size);
        canvas.line((0, 0), &exercise.problem.title, STRONG);
        canvas.line((0, 1), &exercise.problem.subtitle, QUIET);
        let (headline, rest) = words(exercise, &self.afterword);
        let is_wrong = matches!(exercise.stage, Stage::Refuted { .. });
        let mut messages = Messages::new(frame.notice, frame.question, frame.window);
        messages.add(headline, if is_wrong { theme.alert() } else { theme.accent().bold() });
        messages.add(rest, PLAIN);
        let top = 2 + panel::gap(canvas);
        messages.draw(canvas, top);
    }
}

fn notes(exercise: &Exercise) -> Notes {
    let (position, mut notes) = (&exercise.position, Notes::default());
    match (&exercise.stage, exercise.hinted.and_then(Move::cell)) {
        (Stage::Refuted { line, why }, _) => {
            add_picture(
                &mut notes,
                why.as_ref().map(|fault| fault.reason.picture_of_blame()).unwrap_or_default(),
            );
            notes.ghosts = ghosts(position, &line[..line.len().min(GHOSTS)]);
            notes
                .marks
                .extend(position.moves().last().and_then(|mv| mv.cell()).map(|cell| (cell, Mark::Wrong)));
        }
        (Stage::Solved(links), _) => add_connections(&mut notes, links),
        (Stage::ToMove, Some(cell)) if exercise.hint_steps == 1 => {
            add_region(&mut notes, &exercise.hinted_region(cell))
        }
        (Stage::ToMove, Some(cell)) => notes.marks.push((cell, Mark::Best)),
        (Stage::ToMove | Stage::Checking, _) => {}
    }
    notes
}
