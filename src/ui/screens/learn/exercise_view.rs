//! The screen on which lessons and puzzles are played.

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc, Tab};

use super::exercise::{Exercise, Stage};
use super::exercise_words::words;
use super::problem::ProblemSource;
use crate::drawing::theme::{PLAIN, QUIET, STRONG};
use crate::drawing::{Mark, Notes, Scene};
use crate::text;
use crate::ui::message::{Control, Reply};
use crate::ui::screen::{Context, Frame, Navigation, Screen};
use crate::ui::widgets::board::{BoardView, Touch};
use crate::ui::widgets::coach_notes::{add_connection, add_region, ghosts};
use crate::ui::widgets::cursor::Direction;
use crate::ui::widgets::keys::{self, Binding, arrows, bind};
use crate::ui::widgets::line_edit::{LineEdit, Typed};
use crate::ui::widgets::panel::{self, Messages};
use crate::ui::widgets::pointer::Pointer;
use crate::ui::widgets::surface::Surface;
use crate::y_core::{IllegalMove, Move};

/// More of a refutation than this would be harder to follow than the position.
const GHOSTS: usize = 5;

pub struct Exercises {
    source: Box<dyn ProblemSource>,
    /// None until the player's progress has been read, which the first problem may depend on.
    now: Option<(Exercise, BoardView)>,
    afterword: String,
    /// The last key, if it was a letter, and the cell's name that is being typed.
    letter: Option<char>,
    typed: Option<LineEdit>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(Direction),
    /// Places a stone, takes a wrong one back, or goes on to the next problem.
    Accept,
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
    bind("enter", &[(Enter, Action::Accept)]).when("take it back", Exercises::is_refuted),
    bind("enter", &[(Enter, Action::Accept)]).when("next", Exercises::is_solved),
    bind("x", &[(Char('x'), Action::Swap)]).when("swap", Exercises::may_swap),
    bind("tab", &[(Tab, Action::Hint)]).when("hint", Exercises::is_to_move),
    bind(".", &[(Char('.'), Action::Skip)]).when("skip", Exercises::may_skip),
    bind("esc", &[(Esc, Action::Back)]).always("back"),
    bind("q", &[(Char('q'), Action::Quit)]).always("quit"),
];

impl Exercises {
    pub fn new(source: impl ProblemSource + 'static) -> Self {
        Self { source: Box::new(source), now: None, afterword: String::new(), letter: None, typed: None }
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
        cx.control(Control::Think(None));
        let Some(problem) = self.source.next(cx) else { return cx.navigate(Navigation::Close) };
        let board = BoardView::new(&problem.position, cx.window);
        self.now = Some((Exercise::new(problem), board));
        self.afterword.clear();
    }

    /// The move that Enter makes: the cell that was typed, or else the one under the cursor.
    fn chosen_move(&mut self) -> Result<Move, String> {
        let (exercise, board) = self.now.as_ref().ok_or("there is no board")?;
        match self.typed.take() {
            Some(typed) => {
                exercise.position.board().parse_move(typed.text()).map_err(|cause| cause.to_string())
            }
            None => Ok(Move::Place(board.cursor())),
        }
    }

    fn play(&mut self, mv: Result<Move, String>, cx: &mut Context<Self>) {
        let Some((exercise, _)) = &mut self.now else { return };
        let played = mv.and_then(|mv| match exercise.play(mv, cx) {
            Err(IllegalMove::Occupied) => {
                Err(format!("there is a stone on {}", exercise.position.board().move_name(mv)))
            }
            result => result.map_err(|cause| cause.to_string()),
        });
        if let Err(cause) = played {
            cx.warn(text::sentence(cause));
        }
    }
}

impl Screen for Exercises {
    type Action = Action;

    fn keys(&self) -> &'static [Binding<Self, Action>] {
        KEYS
    }

    fn act(&mut self, action: Action, cx: &mut Context<Self>) {
        if !matches!(action, Action::Accept) && self.typed.take().is_some() {
            return;
        }
        let Some((exercise, board)) = &mut self.now else { return cx.navigate(Navigation::Close) };
        match (action, &exercise.stage) {
            (Action::Back, _) => {
                cx.control(Control::Think(None));
                cx.navigate(Navigation::Close);
            }
            (Action::Quit, _) => cx.navigate(Navigation::Quit),
            (Action::Step(direction), _) => board.step(direction),
            (Action::Accept | Action::Skip, Stage::Solved(_)) => self.go_on(cx),
            (Action::Skip, _) => {
                self.source.note_miss(cx);
                self.go_on(cx);
            }
            (_, Stage::Refuted { .. }) if self.typed.is_none() => exercise.take_back(),
            (Action::Accept, Stage::ToMove) => {
                let mv = self.chosen_move();
                self.play(mv, cx);
            }
            (Action::Swap, Stage::ToMove) => self.play(Ok(Move::Swap), cx),
            (Action::Hint, Stage::ToMove) => {
                exercise.ask_for_hint(cx);
                self.source.note_miss(cx);
            }
            (Action::Accept | Action::Swap | Action::Hint, _) => {}
        }
    }

    /// As in a game, a letter and a digit begin a cell's name.
    fn type_text(&mut self, typed: Typed, cx: &mut Context<Self>) -> bool {
        let (Typed::Key(key), Some((exercise, board))) = (typed, &mut self.now) else { return false };
        let earlier =
            std::mem::replace(&mut self.letter, keys::letter(key).filter(char::is_ascii_alphabetic));
        match (&mut self.typed, earlier, keys::letter(key).filter(char::is_ascii_digit)) {
            (Some(line), ..) if key.code == Backspace || key.code.as_char().is_some() => {
                _ = cx.edit(line, typed)
            }
            (None, Some(letter), Some(digit))
                if matches!(exercise.stage, Stage::ToMove | Stage::Refuted { .. }) =>
            {
                if matches!(exercise.stage, Stage::Refuted { .. }) {
                    exercise.take_back();
                }
                self.typed = Some(LineEdit::new(&format!("{letter}{digit}")));
            }
            _ => return false,
        }
        if let Some(cell) = self.typed.as_ref().and_then(|line| exercise.position.board().cell(line.text())) {
            board.point_at(cell);
        }
        true
    }

    fn point(&mut self, pointer: Pointer, cx: &mut Context<Self>) {
        if self.now.as_mut().is_some_and(|(_, board)| board.touch(pointer) == Touch::Clicked) {
            self.typed = None;
            self.act(Action::Accept, cx);
        }
    }

    fn hear(&mut self, reply: Reply, cx: &mut Context<Self>) {
        match (reply, &mut self.now) {
            (Reply::ProgressRead, None) => self.go_on(cx),
            (Reply::Thought(id, report), Some((exercise, _))) => {
                let was_checking = matches!(exercise.stage, Stage::Checking);
                exercise.hear(id, report);
                match exercise.stage {
                    Stage::Refuted { .. } if was_checking => self.source.note_miss(cx),
                    Stage::Solved(_) if was_checking => self.afterword = self.source.note_solved(cx),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn refresh(&mut self, _has_focus: bool, cx: &mut Context<Self>) {
        if let Some((_, board)) = &mut self.now {
            board.fit(cx.window);
        }
    }

    fn prompt(&self) -> Option<(&str, &LineEdit)> {
        self.typed.as_ref().map(|line| (":", line))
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
        (Stage::Refuted { line, .. }, _) => {
            notes.ghosts = ghosts(position, &line[..line.len().min(GHOSTS)]);
            notes
                .marks
                .extend(position.moves().last().and_then(|mv| mv.cell()).map(|cell| (cell, Mark::Wrong)));
        }
        (Stage::Solved(links), _) => {
            for link in links {
                add_connection(&mut notes, link);
            }
        }
        (Stage::ToMove, Some(cell)) if exercise.hint_steps == 1 => {
            add_region(&mut notes, &exercise.hinted_region(cell))
        }
        (Stage::ToMove, Some(cell)) => notes.marks.push((cell, Mark::Best)),
        (Stage::ToMove | Stage::Checking, _) => {}
    }
    notes
}
