//! What a screen is, and what it can ask for. A screen sees its own state and [`Shared`], no more.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use crossterm::event::KeyEvent;

use super::shared::Shared;
use super::widgets::board::BoardView;
use super::widgets::command_line::CommandLine;
use super::widgets::keys::{self, Binding};
use super::widgets::layout::Window;
use super::widgets::line_edit::{Edited, LineEdit, Typed};
use super::widgets::panel::Paragraph;
use super::widgets::pointer::Pointer;
use super::widgets::surface::Surface;
use crate::drawing::canvas::Canvas;
use crate::drawing::theme::Theme;
use crate::engine::Report;
use crate::frontend::{Notice, Reply, Section};
use crate::record::Record;
use crate::table::Source;
use crate::y_core::Cell;

/// One screen: its state, its keys, how they change it, and how it looks.
pub trait Screen: Sized + 'static {
    /// What a key or a click on this screen can ask for.
    type Action: Copy + 'static;

    /// The keys that work now, in the footer's order.
    fn keys(&self) -> &'static [Binding<Self, Self::Action>];

    fn act(&mut self, action: Self::Action, cx: &mut Context<Self>);

    /// Draws everything above the footer.
    fn view(&self, surface: &mut Surface<Self::Action>, frame: &Frame);

    /// The board at which cells can be typed now. A screen that has one gets the command line.
    fn board(&self) -> Option<&BoardView> {
        None
    }

    /// Moves the cursor to a cell whose name is being typed.
    fn point_at(&mut self, _cell: Cell) {}

    /// What Tab completes on the command line.
    fn words(&self) -> Vec<String> {
        keys::words(self.keys())
    }

    /// Returns whether the screen completes this command line in a way of its own.
    fn complete(&self, _line: &str, _cx: &mut Context<Self>) -> bool {
        false
    }

    /// A line that is neither a key alone nor the word of a binding.
    fn enter_line(&mut self, _line: &str, _cx: &mut Context<Self>) {}

    /// Offers a key or a paste to the text being typed. Returns whether it was taken.
    fn type_text(&mut self, _typed: Typed, _cx: &mut Context<Self>) -> bool {
        false
    }

    /// The mouse, wherever it is not on a button.
    fn point(&mut self, _pointer: Pointer, _cx: &mut Context<Self>) {}

    fn on_reply(&mut self, _reply: Reply, _cx: &mut Context<Self>) {}

    /// From the engine's latest job.
    fn on_report(&mut self, _report: Report, _cx: &mut Context<Self>) {}

    fn pass_time(&mut self, _time: Duration, _cx: &mut Context<Self>) {}

    /// How long until the screen changes by itself, if it will.
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// Runs after every message, to bring whatever follows from the state up to date. A screen has
    /// the focus while it is in front, asks no question, and fits the window.
    fn refresh(&mut self, _has_focus: bool, _cx: &mut Context<Self>) {}

    /// The label and the text of a line being typed in the footer.
    fn prompt(&self) -> Option<(&str, &LineEdit)> {
        None
    }

    /// What stands in the footer before the keys.
    fn status(&self, _theme: Theme) -> Vec<Paragraph> {
        Vec::new()
    }

    /// What quitting now would lose, such as `game`.
    fn unsaved(&self) -> Option<&'static str> {
        None
    }
}

/// What a screen is drawn with, besides its own state.
pub struct Frame<'a> {
    pub window: Window,
    pub notice: Option<&'a Notice>,
    /// The question in the footer.
    pub question: Option<&'a str>,
    /// Whether the command line was opened with a colon.
    pub is_typing_a_command: bool,
    pub shows_cell_names: bool,
}

/// A change of screens.
pub enum Navigation {
    Open(Box<dyn AnyScreen>),
    /// Closes the screen in front.
    Close,
    /// Does what the key with this label does on the screen in front.
    Press(&'static str),
    /// Puts another game on the board, and closes every other screen.
    Begin(Box<Record>, Source),
    /// The same for a game to study, after asking if the one on the board would be lost.
    Study(Box<Record>),
    /// Opens a section for the learner with this name.
    Enter(Section, String),
    /// Quits, after asking if anything would be lost.
    Quit,
}

/// Everything outside a screen that it may change.
pub struct AppState {
    pub shared: Shared,
    /// Carried out once the screen has finished with its event.
    pub navigation: Vec<Navigation>,
}

/// A screen's way to the rest of the program.
pub struct Context<'a, S> {
    app: &'a mut AppState,
    dialogs: &'a mut Dialogs<S>,
}

/// What may stand in the footer in place of the screen's keys.
pub struct Dialogs<S> {
    pub question: Option<Question<S>>,
    pub line: CommandLine,
}

impl<S> Default for Dialogs<S> {
    fn default() -> Self {
        Self { question: None, line: CommandLine::default() }
    }
}

pub struct Question<S> {
    pub text: String,
    pub on_yes: OnYes<S>,
    /// A key that counts as a no, and then has its usual meaning.
    pub way_out: Option<char>,
}

type OnYes<S> = Box<dyn FnOnce(&mut S, &mut Context<S>)>;

impl<'a, S> Context<'a, S> {
    pub fn new(app: &'a mut AppState, dialogs: &'a mut Dialogs<S>) -> Self {
        Self { app, dialogs }
    }

    /// Asks a question in the footer. Until it is answered, the screen gets no input.
    pub fn ask(&mut self, text: impl Into<String>, on_yes: impl FnOnce(&mut S, &mut Context<S>) + 'static) {
        self.ask_or(text, None, on_yes);
    }

    /// The same, with one of the screen's keys as a third answer.
    pub fn ask_or(
        &mut self,
        text: impl Into<String>,
        way_out: Option<char>,
        on_yes: impl FnOnce(&mut S, &mut Context<S>) + 'static,
    ) {
        self.dialogs.question = Some(Question { text: text.into(), on_yes: Box::new(on_yes), way_out });
    }

    pub fn line(&mut self) -> &mut CommandLine {
        &mut self.dialogs.line
    }

    pub fn edit_line(&mut self, typed: Typed) {
        if let Some(line) = self.dialogs.line.edit() {
            edit(line, typed, &mut self.app.shared);
        }
    }

    pub fn navigate(&mut self, navigation: Navigation) {
        self.app.navigation.push(navigation);
    }

    /// Lets a line of text take what was typed. Returns whether it was for the line.
    pub fn edit(&mut self, line: &mut LineEdit, typed: Typed) -> bool {
        edit(line, typed, self)
    }
}

fn edit(line: &mut LineEdit, typed: Typed, shared: &mut Shared) -> bool {
    let edited = line.take(typed);
    if edited == Edited::Cut {
        shared.warn(format!("The rest was left out: the limit is {} characters.", LineEdit::MOST_CHARS));
    }
    edited != Edited::NotForMe
}

impl<S> Deref for Context<'_, S> {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.app.shared
    }
}

impl<S> DerefMut for Context<'_, S> {
    fn deref_mut(&mut self) -> &mut Shared {
        &mut self.app.shared
    }
}

/// A screen of any type, as the model sees it.
pub trait AnyScreen {
    fn receive(&mut self, event: ScreenEvent, app: &mut AppState);
    fn draw(&self, canvas: Canvas, shared: &Shared);
    fn next_tick(&self) -> Option<Duration>;
    fn unsaved(&self) -> Option<&'static str>;
}

pub enum ScreenEvent<'a> {
    Key(KeyEvent),
    Paste(&'a str),
    Pointer(Pointer),
    /// Does what the key with this label does.
    Press(&'static str),
    Reply(Reply),
    Report(Report),
    Elapsed(Duration),
    Refresh {
        is_in_front: bool,
    },
    /// Asks whether to quit, though this would be lost. Asking twice counts as a yes.
    AskToQuit(&'static str),
}
