//! The real game with its real files, driven without a terminal.

use std::path::{Path, PathBuf};
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use game_of_y::internals::{Archive, Control, Folders, Job, Limits, Message, Origin, Session, Store, Theme};
use game_of_y::save::Record;
use game_of_y::y_core::Game;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::support::*;

pub struct Driver {
    pub session: Session,
    /// Its home and its working directory.
    pub folder: TempDir,
    pub window: (u16, u16),
    pub has_quit: bool,
    pub bells: usize,
    pub clipboard: String,
    /// What the engine would be working on.
    pub job: Option<Box<Job>>,
}

impl Driver {
    pub fn new(game: Game) -> Self {
        Self::themed(game, Theme::Tiles)
    }

    pub fn themed(game: Game, theme: Theme) -> Self {
        let folder = TempDir::new().unwrap();
        Self::start(game, theme, &folder.path().join("data"), folder, 1)
    }

    /// Another copy of the program, with the same data folder.
    pub fn beside(other: &Self) -> Self {
        Self::start(triangle(11, ""), Theme::Tiles, &other.path("data"), TempDir::new().unwrap(), 2)
    }

    fn start(game: Game, theme: Theme, data: &Path, folder: TempDir, seed: u64) -> Self {
        let folders = Folders { home: Some(folder.path().to_owned()), working: folder.path().to_owned() };
        let (store, window) = (Store::new(Archive::at(data), folders), (80, 24));
        let mut session = Session::new(Record::new(game), Origin::Flags, store, theme, window, seed);
        let controls = session.start();
        let mut driver =
            Self { session, folder, window, has_quit: false, bells: 0, clipboard: String::new(), job: None };
        driver.obey(controls);
        driver
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn game(&self) -> &Game {
        &self.record().game
    }

    pub fn record(&self) -> &Record {
        self.session.model().record()
    }

    pub fn moves(&self) -> String {
        main_line(self.game())
    }

    /// The main lines of the kept games, sorted.
    pub fn kept(&self) -> Vec<String> {
        let mut lines: Vec<String> =
            files_in(&self.path("data/games")).iter().map(|path| main_line(&read_file(path).game)).collect();
        lines.sort();
        lines
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        if let Event::Resize(columns, rows) = event {
            self.window = (columns, rows);
        }
        self.tell(Message::Input(event))
    }

    pub fn tell(&mut self, message: Message) -> &mut Self {
        let controls = self.session.handle(message);
        self.obey(controls)
    }

    fn obey(&mut self, controls: Vec<Control>) -> &mut Self {
        for control in controls {
            match control {
                Control::Copy(text) => self.clipboard = text,
                Control::Bell => self.bells += 1,
                Control::Quit => self.has_quit = true,
                Control::Think(job) => self.job = job,
                _ => {}
            }
        }
        self
    }

    /// Lets the engine finish its job, repeatably.
    pub fn think(&mut self) -> &mut Self {
        if let Some(job) = self.job.clone() {
            let limits = Limits::threads(1).at_most(200);
            job.task.run(&job.position, &limits, 1, |report| _ = self.tell(Message::Engine(job.id, report)));
        }
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.tell(Message::Elapsed(Duration::from_secs_f64(seconds)))
    }

    /// Types a script. `\n` is Enter, `⎋` Esc, `⌫` Backspace, and `⌦` Delete.
    pub fn keys(&mut self, script: &str) -> &mut Self {
        for c in script.chars() {
            let code = match c {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '⌦' => KeyCode::Delete,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                c => KeyCode::Char(c),
            };
            self.send(Event::Key(KeyEvent::from(code)));
        }
        self
    }

    /// The same, with two seconds after each key.
    pub fn slowly(&mut self, script: &str) -> &mut Self {
        for key in script.chars() {
            self.keys(&key.to_string()).wait(2.0);
        }
        self
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Where some text first stands on the screen.
    #[track_caller]
    pub fn find(&self, label: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find(label)?].width() as u16, row)));
        found.unwrap_or_else(|| panic!("{label:?} is not in:\n{screen}"))
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), self.find(label))
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.window.0, self.window.1));
        self.session.draw(&mut buffer);
        buffer
    }

    pub fn screen(&self) -> String {
        self.text_from(0)
    }

    fn text_from(&self, first_column: u16) -> String {
        let buffer = self.buffer();
        let row = |y| {
            let mut line = String::new();
            let mut x = first_column;
            while x < self.window.0 {
                line += buffer[(x, y)].symbol();
                x += buffer[(x, y)].symbol().width().max(1) as u16;
            }
            line.trim_end().to_owned() + "\n"
        };
        (0..self.window.1).map(row).collect()
    }

    /// Asserts that the phrases are on the screen, or wrapped over several lines of the panel.
    #[track_caller]
    pub fn shows(&mut self, phrases: &[&str]) -> &mut Self {
        let squeeze = |text: &str| text.split_whitespace().collect::<String>();
        let screen = self.screen();
        for phrase in phrases {
            let mut panels = (40..self.window.0.min(62)).map(|column| squeeze(&self.text_from(column)));
            let wrapped = || panels.any(|panel| panel.contains(&squeeze(phrase)));
            assert!(screen.contains(phrase) || { wrapped }(), "{phrase:?} is not in:\n{screen}");
        }
        self
    }
}
