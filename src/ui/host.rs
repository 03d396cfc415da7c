//! Runs one screen: finds the action for a key or a click, asks its questions, and adds its footer.

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char, Enter, Esc};
use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;

use super::screen::{AnyScreen, AppState, Context, Dialogs, Frame, Navigation, Screen, ScreenEvent};
use super::shared::Shared;
use super::typing;
use super::widgets::command_line::OpenLine;
use super::widgets::footer::{self, Lead};
use super::widgets::keys::{self, Binding, bind};
use super::widgets::layout::SMALLEST_WINDOW;
use super::widgets::line_edit::Typed;
use super::widgets::pointer::Pointer;
use super::widgets::surface::{Buttons, Surface};
use crate::drawing::canvas::Canvas;
use crate::drawing::theme::PLAIN;
use crate::frontend::Control;

/// The footers of a question and of the command line. A click on an entry presses its key.
const ANSWERS: &[Binding<(), KeyCode>] = &[
    bind("y", &[]).on_click(Some(Char('y'))).always("yes"),
    bind("n", &[]).on_click(Some(Char('n'))).always("no"),
];
const LINE_KEYS: &[Binding<(), KeyCode>] = &[
    bind("enter", &[]).on_click(Some(Enter)).always("ok"),
    bind("esc", &[]).on_click(Some(Esc)).always("cancel"),
];

/// Puts a screen in front of the others.
pub fn open(screen: impl Screen) -> Navigation {
    Navigation::Open(Box::new(Host::new(screen)))
}

pub struct Host<S> {
    pub screen: S,
    dialogs: Dialogs<S>,
}

/// What can be clicked: the screen's own buttons, and the keys of a dialog.
struct Clickable<A> {
    actions: Buttons<A>,
    keys: Buttons<KeyCode>,
}

impl<S: Screen> Host<S> {
    pub fn new(screen: S) -> Self {
        Self { screen, dialogs: Dialogs::default() }
    }

    /// Lets the screen work on its state.
    pub fn with<T>(&mut self, app: &mut AppState, work: impl FnOnce(&mut S, &mut Context<S>) -> T) -> T {
        work(&mut self.screen, &mut Context::new(app, &mut self.dialogs))
    }

    /// Drops the question and the command line.
    pub fn dismiss(&mut self) {
        self.dialogs = Dialogs::default();
    }

    fn act(&mut self, action: Option<S::Action>, app: &mut AppState) {
        if let Some(action) = action {
            self.with(app, |screen, cx| screen.act(action, cx));
        }
    }

    /// Any key that is no answer leaves the question standing.
    fn answer(&mut self, key: KeyEvent, app: &mut AppState) {
        let letter = keys::letter(key);
        let way_out = self.dialogs.question.as_ref().and_then(|question| question.way_out);
        if letter == Some('y') {
            if let Some(question) = self.dialogs.question.take() {
                self.with(app, question.on_yes);
            }
        } else if letter == Some('n') || key.code == Esc {
            self.dialogs.question = None;
        } else if letter.is_some() && letter == way_out {
            self.dialogs.question = None;
            self.press(key, app);
        }
    }

    fn press(&mut self, key: KeyEvent, app: &mut AppState) {
        let action = keys::action(self.screen.keys(), key, &self.screen);
        if app.shared.window.is_too_small() {
            // Nothing may be played blind, so only the way out works.
            if self.dialogs.question.is_none() && action.is_some() && keys::letter(key) == Some('q') {
                app.navigation.push(Navigation::Quit);
            }
        } else if self.dialogs.question.is_some() {
            self.answer(key, app);
        } else if !self.type_text(Typed::Key(key), app) {
            self.act(action, app);
        }
    }

    /// Returns whether the command line, or a text of the screen's own, has taken it.
    fn type_text(&mut self, typed: Typed, app: &mut AppState) -> bool {
        self.with(app, |screen, cx| typing::take(screen, typed, cx) || screen.type_text(typed, cx))
    }

    fn paste(&mut self, text: &str, app: &mut AppState) {
        if self.dialogs.question.is_some() || !self.type_text(Typed::Paste(text), app) {
            app.shared.tell("Pasted text is not taken as keys. Press : first to paste moves or a game.");
        }
    }

    fn point(&mut self, pointer: Pointer, app: &mut AppState) {
        let Pointer::Click(spot) = pointer else {
            if self.dialogs.question.is_none() && self.dialogs.line.get().is_none() {
                self.with(app, |screen, cx| screen.point(pointer, cx));
            }
            return;
        };
        // Drawing the screen again finds the buttons just where the player saw them.
        let mut unseen = Buffer::empty(app.shared.window.area());
        let clickable = self.paint(Canvas::new(&mut unseen, &mut Vec::new()), &app.shared);
        app.shared.notice = None;
        if let Some(key) = clickable.keys.at(spot) {
            self.press(key.into(), app);
        } else if self.dialogs.question.is_none() && self.dialogs.line.give_way_to_click() {
            self.with(app, |screen, cx| match clickable.actions.at(spot) {
                Some(action) => screen.act(action, cx),
                None => screen.point(pointer, cx),
            });
        }
    }

    fn ask_to_quit(&mut self, unsaved: &str, app: &mut AppState) {
        let text = format!("This {unsaved} is not saved. Quit anyway?");
        if self.dialogs.question.as_ref().is_some_and(|question| question.text == text) {
            self.answer(Char('y').into(), app);
        } else {
            self.with(app, |_, cx| cx.ask(text, |_, cx| cx.control(Control::Quit)));
        }
    }

    fn paint(&self, mut canvas: Canvas, shared: &Shared) -> Clickable<S::Action> {
        let mut clickable = Clickable { actions: Buttons::default(), keys: Buttons::default() };
        let (window, line) = (shared.window, self.dialogs.line.get());
        let question = self.dialogs.question.as_ref().map(|question| &*question.text);
        if window.is_too_small() {
            draw_too_small(&mut canvas, question);
            return clickable;
        }
        let (columns, rows) = window.size;
        let mut surface = Surface::new(canvas, &mut clickable.actions);
        let is_typing_a_command = line.is_some_and(|line| line.has_colon);
        let frame = Frame {
            window,
            notice: shared.notice.as_ref(),
            question,
            is_typing_a_command,
            shows_cell_names: shared.settings.shows_cell_names(),
        };
        self.screen.view(&mut surface.part((0, 0), (columns, rows - 1)), &frame);

        let mut last_row = surface.part((1, rows - 1), (columns - 1, 1));
        let dialog = question.map(|text| (Lead::Question(text), ANSWERS));
        if let Some((lead, keys)) = dialog.or_else(|| Some((self.lead_of(line?), LINE_KEYS))) {
            footer::draw(
                &mut last_row.with_buttons(&mut clickable.keys),
                lead,
                keys,
                &(),
                None,
                window.theme,
            );
        } else {
            let status = || Lead::Status(self.screen.status(window.theme));
            let lead = self.screen.prompt().map_or_else(status, |(label, line)| Lead::Prompt(label, line));
            footer::draw(
                &mut last_row,
                lead,
                self.screen.keys(),
                &self.screen,
                self.screen.board(),
                window.theme,
            );
        }
        clickable
    }

    fn lead_of<'a>(&self, line: &'a OpenLine) -> Lead<'a> {
        match typing::what_may_follow(&self.screen, line) {
            Some(rest) => Lead::FirstKey(line.edit.text(), rest),
            None => Lead::Prompt(if line.has_colon { ":" } else { "" }, &line.edit),
        }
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
            ScreenEvent::Reply(reply) => self.with(app, |screen, cx| screen.on_reply(reply, cx)),
            ScreenEvent::Report(report) => self.with(app, |screen, cx| screen.on_report(report, cx)),
            ScreenEvent::Elapsed(time) => self.with(app, |screen, cx| screen.pass_time(time, cx)),
            ScreenEvent::Refresh { is_in_front } => {
                let has_focus =
                    is_in_front && self.dialogs.question.is_none() && !app.shared.window.is_too_small();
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
