//! Runs one screen: finds the action for a key or a click, asks its questions, and adds its footer.

use std::time::Duration;

use crossterm::event::KeyCode::{Char, Esc};
use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;

use super::message::Control;
use super::screen::{AnyScreen, AppState, Context, Frame, Navigation, Question, Screen, ScreenEvent};
use super::shared::Shared;
use super::widgets::footer::{self, Lead};
use super::widgets::keys::{self, Binding, bind};
use super::widgets::layout::SMALLEST_WINDOW;
use super::widgets::line_edit::Typed;
use super::widgets::pointer::Pointer;
use super::widgets::surface::{Buttons, Surface};
use crate::drawing::canvas::Canvas;
use crate::drawing::theme::PLAIN;

const ANSWERS: &[Binding<(), bool>] = &[
    bind("y", &[(Char('y'), true)]).always("yes"),
    bind("n", &[(Char('n'), false), (Esc, false)]).always("no"),
];

/// Puts a screen in front of the others.
pub fn open(screen: impl Screen) -> Navigation {
    Navigation::Open(Box::new(Host::new(screen)))
}

pub struct Host<S> {
    pub screen: S,
    question: Option<Question<S>>,
}

/// What can be clicked: the screen's own buttons, and the answers to a question.
struct Clickable<A> {
    actions: Buttons<A>,
    answers: Buttons<bool>,
}

impl<S: Screen> Host<S> {
    pub fn new(screen: S) -> Self {
        Self { screen, question: None }
    }

    /// Lets the screen work on its state.
    pub fn with<T>(&mut self, app: &mut AppState, work: impl FnOnce(&mut S, &mut Context<S>) -> T) -> T {
        work(&mut self.screen, &mut Context::new(app, &mut self.question))
    }

    /// Drops the question, if one is being asked.
    pub fn dismiss(&mut self) {
        self.question = None;
    }

    fn act(&mut self, action: Option<S::Action>, app: &mut AppState) {
        if let Some(action) = action {
            self.with(app, |screen, cx| screen.act(action, cx));
        }
    }

    fn answer(&mut self, answer: Option<bool>, app: &mut AppState) {
        let Some(is_yes) = answer else { return };
        if let Some(question) = self.question.take().filter(|_| is_yes) {
            self.with(app, question.on_yes);
        }
    }

    fn press(&mut self, key: KeyEvent, app: &mut AppState) {
        let action = keys::action(self.screen.keys(), key);
        if app.shared.window.is_too_small() {
            // Nothing may be played blind, so only the way out works.
            if self.question.is_none() && action.is_some() && keys::letter(key) == Some('q') {
                app.navigation.push(Navigation::Quit);
            }
        } else if self.question.is_some() {
            self.answer(keys::action(ANSWERS, key), app);
        } else if !self.with(app, |screen, cx| screen.type_text(Typed::Key(key), cx)) {
            self.act(action, app);
        }
    }

    fn paste(&mut self, text: &str, app: &mut AppState) {
        let is_taken =
            self.question.is_none() && self.with(app, |screen, cx| screen.type_text(Typed::Paste(text), cx));
        if !is_taken {
            app.shared.tell("Pasted text is not taken as keys. Press : first to paste moves.");
        }
    }

    fn point(&mut self, pointer: Pointer, app: &mut AppState) {
        if let Pointer::Click(spot) = pointer {
            // Drawing the screen again finds the buttons just where the player saw them.
            let mut unseen = Buffer::empty(app.shared.window.area());
            let clickable = self.paint(Canvas::new(&mut unseen, &mut Vec::new()), &app.shared);
            app.shared.notice = None;
            if self.question.is_some() {
                return self.answer(clickable.answers.at(spot), app);
            }
            if let Some(action) = clickable.actions.at(spot) {
                return self.act(Some(action), app);
            }
        }
        if self.question.is_none() {
            self.with(app, |screen, cx| screen.point(pointer, cx));
        }
    }

    fn ask_to_quit(&mut self, unsaved: &str, app: &mut AppState) {
        let text = format!("This {unsaved} is not saved. Quit anyway?");
        if self.question.as_ref().is_some_and(|question| question.text == text) {
            self.answer(Some(true), app);
        } else {
            self.with(app, |_, cx| cx.ask(text, |_, cx| cx.control(Control::Quit)));
        }
    }

    fn paint(&self, mut canvas: Canvas, shared: &Shared) -> Clickable<S::Action> {
        let mut clickable = Clickable { actions: Buttons::default(), answers: Buttons::default() };
        let (window, question) = (shared.window, self.question.as_ref().map(|question| &*question.text));
        if window.is_too_small() {
            draw_too_small(&mut canvas, question);
            return clickable;
        }
        let (columns, rows) = window.size;
        let mut surface = Surface::new(canvas, &mut clickable.actions);
        let frame = Frame { window, notice: shared.notice.as_ref(), question };
        self.screen.view(&mut surface.part((0, 0), (columns, rows - 1)), &frame);

        let mut last_row = surface.part((1, rows - 1), (columns - 1, 1));
        if let Some(question) = question {
            let mut last_row = last_row.with_buttons(&mut clickable.answers);
            footer::draw(&mut last_row, Lead::Question(question), ANSWERS, &(), window.theme);
        } else {
            let lead = self.screen.prompt().map_or(Lead::Nothing, |(label, line)| Lead::Prompt(label, line));
            footer::draw(&mut last_row, lead, self.screen.keys(), &self.screen, window.theme);
        }
        clickable
    }
}

fn draw_too_small(canvas: &mut Canvas, question: Option<&str>) {
    let (columns, rows) = SMALLEST_WINDOW;
    let below = canvas.paragraph(0, &format!("Y needs {columns}x{rows}; this window is too small."), PLAIN);
    if let Some(question) = question {
        canvas.paragraph(below, &format!("{question} Ctrl-C quits."), PLAIN);
    }
}

impl<S: Screen> AnyScreen for Host<S> {
    fn receive(&mut self, event: ScreenEvent, app: &mut AppState) {
        match event {
            ScreenEvent::Key(key) => self.press(key, app),
            ScreenEvent::Paste(text) => self.paste(text, app),
            ScreenEvent::Pointer(pointer) => self.point(pointer, app),
            ScreenEvent::Press(label) => self.act(keys::labelled(self.screen.keys(), label), app),
            ScreenEvent::Reply(reply) => self.with(app, |screen, cx| screen.hear(reply, cx)),
            ScreenEvent::Elapsed(time) => self.with(app, |screen, cx| screen.pass_time(time, cx)),
            ScreenEvent::Refresh { is_in_front } => {
                let has_focus = is_in_front && self.question.is_none() && !app.shared.window.is_too_small();
                self.with(app, |screen, cx| screen.refresh(has_focus, cx));
            }
            ScreenEvent::AskToQuit(unsaved) => self.ask_to_quit(unsaved, app),
        }
    }

    fn draw(&self, canvas: Canvas, shared: &Shared) {
        self.paint(canvas, shared);
    }

    fn next_tick(&self) -> Option<Duration> {
        self.screen.next_tick()
    }

    fn unsaved(&self) -> Option<&'static str> {
        self.screen.unsaved()
    }
}
