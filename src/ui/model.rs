//! The stack of screens, and the routing of messages to them.

use std::time::Duration;

use crossterm::event::{Event, KeyEvent, KeyEventKind};
use ratatui::buffer::Buffer;

use super::host::Host;
use super::message::Message;
use super::screen::{AnyScreen, AppState, Navigation, ScreenEvent};
use super::screens::learn;
use super::screens::play::{self, Play};
use super::shared::Shared;
use super::widgets::keys;
use super::widgets::layout::Window;
use super::widgets::pointer::Pointer;
use crate::date::Date;
use crate::drawing::canvas::{Canvas, Overlay};
use crate::drawing::theme::{self, Theme};
use crate::frontend::{Control, Effect, Reply, Services, Settings, Words};
use crate::record::Record;
use crate::table::{Command, Source};

/// Everything that the front end knows.
pub struct Model {
    /// The game is always there, behind any other screens.
    play: Host<Play>,
    /// The last is the one in front.
    others: Vec<Box<dyn AnyScreen>>,
    app: AppState,
}

impl Model {
    /// `seed` starts everything that is random.
    pub fn new(record: Record, source: Source, window: Window, settings: Settings, seed: u64) -> Self {
        let shared = Shared { window, notice: None, services: Services::new(settings, seed) };
        let play = Host::new(Play::new(record, source, &shared));
        Self { play, others: Vec::new(), app: AppState { shared, navigation: Vec::new() } }
    }

    /// The game on the board.
    pub fn record(&self) -> &Record {
        self.play.screen.record()
    }

    pub fn window(&self) -> Window {
        self.app.shared.window
    }

    /// Whether the game could not be kept, and is in no file.
    pub fn is_at_risk(&self) -> bool {
        self.play.unsaved().is_some()
    }

    /// How long until the screen changes by itself, if it will.
    pub fn next_tick(&self) -> Option<Duration> {
        self.screens().filter_map(AnyScreen::next_tick).min()
    }

    /// The only way to change the model.
    pub(crate) fn update(&mut self, message: Message, now: Date) -> Vec<Effect> {
        self.app.shared.now = now;
        match message {
            Message::Start => self.play.with(&mut self.app, play::start),
            Message::Input(event) => self.receive(event),
            Message::Pixels(char_size) => self.app.shared.window.char_size = char_size,
            Message::TrueColor => self.app.shared.window.has_true_color = true,
            Message::Elapsed(time) => self.tell_all(|_| ScreenEvent::Elapsed(time)),
            Message::Engine(id, report) if self.app.shared.is_latest_job(id) => {
                self.tell_front(ScreenEvent::Report(report))
            }
            Message::Engine(..) => {}
            Message::Store(reply) => self.route(reply),
            Message::Enter(section) => {
                let name = self.record().first_learner().to_owned();
                self.navigate(Navigation::Enter(section, name));
            }
            Message::Suspending => self.command(Command::Flush),
            Message::Ending => self.play.with(&mut self.app, play::end),
        }
        self.change_screens();
        self.tell_all(|is_in_front| ScreenEvent::Refresh { is_in_front });
        self.app.shared.take_effects()
    }

    /// Draws the screen in front, and returns its smooth pictures.
    pub fn view(&self, buffer: &mut Buffer) -> Vec<Overlay> {
        let (shared, mut overlays) = (&self.app.shared, Vec::new());
        self.screens().last().unwrap_or(&self.play).draw(Canvas::new(buffer, &mut overlays), shared);
        if shared.window.theme == Theme::Ascii {
            for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', theme::to_ascii));
            }
        }
        overlays
    }

    /// From the back to the front.
    fn screens(&self) -> impl Iterator<Item = &dyn AnyScreen> {
        let play: &dyn AnyScreen = &self.play;
        [play].into_iter().chain(self.others.iter().map(|screen| &**screen))
    }

    fn command(&mut self, command: Command) {
        self.play.with(&mut self.app, |play, cx| play::send(play, command, cx));
    }

    /// What concerns the game goes to the playing screen, whichever screen is in front.
    fn route(&mut self, reply: Reply) {
        self.app.shared.take_in(&reply);
        match &reply {
            Reply::Warning(cause) => return self.app.shared.warn_too(cause),
            Reply::Autosaved(_) | Reply::Renamed { .. } => {
                return self.play.receive(ScreenEvent::Reply(reply), &mut self.app);
            }
            Reply::Opened(..) => self.return_to_play(),
            Reply::Progress(Err(cause)) => self.app.shared.warn(Words::progress_failure(cause)),
            _ => {}
        }
        self.tell_front(ScreenEvent::Reply(reply));
    }

    fn tell_front(&mut self, event: ScreenEvent) {
        match self.others.last_mut() {
            Some(screen) => screen.receive(event, &mut self.app),
            None => self.play.receive(event, &mut self.app),
        }
    }

    /// From the back to the front, so that the front screen has the last word with the engine.
    fn tell_all(&mut self, event: impl Fn(bool) -> ScreenEvent<'static>) {
        let count = self.others.len();
        self.play.receive(event(count == 0), &mut self.app);
        for (index, screen) in self.others.iter_mut().enumerate() {
            screen.receive(event(index + 1 == count), &mut self.app);
        }
    }

    fn receive(&mut self, event: Event) {
        let window = self.window();
        match event {
            Event::Resize(columns, rows) => self.app.shared.window.size = (columns.into(), rows.into()),
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            _ if window.is_too_small() => {}
            Event::Mouse(mouse) => {
                if let Some(pointer) = Pointer::from_event(mouse) {
                    self.tell_front(ScreenEvent::Pointer(pointer));
                }
            }
            Event::Paste(text) => self.tell_front(ScreenEvent::Paste(text.trim_matches(['\r', '\n']))),
            Event::Key(_) | Event::FocusGained | Event::FocusLost => {}
        }
    }

    /// A few keys work on every screen.
    fn press(&mut self, key: KeyEvent) {
        self.app.shared.notice = None;
        match keys::with_control(key) {
            Some('c') => self.navigate(Navigation::Quit),
            Some('z') => self.app.shared.control(Control::Suspend),
            Some('l') => self.app.shared.control(Control::Repaint),
            _ => self.tell_front(ScreenEvent::Key(key)),
        }
    }

    /// One change may lead to another, as when a click in the help opens the list.
    fn change_screens(&mut self) {
        while !self.app.navigation.is_empty() {
            let next = self.app.navigation.remove(0);
            self.navigate(next);
        }
    }

    fn navigate(&mut self, navigation: Navigation) {
        match navigation {
            Navigation::Open(screen) => self.others.push(screen),
            Navigation::Close => _ = self.others.pop(),
            Navigation::Press(label) => self.tell_front(ScreenEvent::Press(label)),
            Navigation::Begin(record, source) => {
                self.return_to_play();
                self.command(Command::Begin(record, source));
            }
            Navigation::Study(record) => {
                self.return_to_play();
                self.play.with(&mut self.app, |play, cx| play::open_prepared(play, record, cx));
            }
            Navigation::Enter(section, name) => {
                let screen = learn::enter(section, &name, &mut self.app.shared);
                self.navigate(screen);
            }
            Navigation::Quit => match self.screens().filter_map(AnyScreen::unsaved).last() {
                Some(unsaved) => self.tell_front(ScreenEvent::AskToQuit(unsaved)),
                None => self.app.shared.control(Control::Quit),
            },
        }
    }

    fn return_to_play(&mut self) {
        self.others.clear();
        self.play.dismiss();
    }
}
