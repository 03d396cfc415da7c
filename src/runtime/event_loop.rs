//! Waits for input, signals and the clock on one channel, and draws when something has happened.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use crossterm::event::Event;

use super::engine_thread::EngineThread;
use super::graphics::Graphics;
use super::session::Session;
use super::signals;
use super::terminal::Terminal;
use super::waiting::Stopwatch;
use super::wake::Wake;
use crate::drawing::theme::has_true_color;
use crate::frontend::Section;
use crate::frontend::{Control, Reply};
use crate::record::Record;
use crate::seed::fresh_seed;
use crate::store::{Archive, Folders, Origin, Store};
use crate::ui::{Message, Theme};

/// A burst of input is drawn at least this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// How long a signal may take to come through its thread.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);

/// Runs the game until the players leave, and returns the exit status. It starts in `section`, if one is given.
pub fn play(
    record: Record,
    origin: Origin,
    archive: Archive,
    theme: Theme,
    graphics: Graphics,
    section: Option<Section>,
) -> Result<u8> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!("playing needs a terminal; --plain plays by lines, and `game-of-y show` prints a game as text");
    }
    let (wake, wakes) = mpsc::channel();
    signals::watch(&wake)?;
    let terminal = Terminal::open(graphics)?;
    let is_plain_start =
        section.is_none() && matches!(origin, Origin::Flags) && record.game.moves().is_empty();
    let store = Store::new(archive.clone(), Folders::of_this_process());
    let session = Session::new(record, origin, store, theme, terminal.size(), fresh_seed());
    let mut running = Running {
        session,
        terminal,
        wakes,
        engine: EngineThread::new(wake.clone()),
        stopwatch: Stopwatch::new(),
        status: None,
    };
    let controls = running.session.start();
    running.obey(controls)?;
    if has_true_color(|name| std::env::var(name).ok()) {
        running.tell(Message::TrueColor)?;
    }
    if let Some(section) = section {
        running.tell(Message::Enter(section))?;
    }
    running.draw()?;
    tidy_in_background(archive, wake.clone(), is_plain_start)?;
    running.terminal.listen(move |input| drop(wake.send(input.into())))?;
    let status = running.run();
    let Running { mut session, terminal, .. } = running;
    let losses = session.end();
    drop(terminal);
    losses.into_iter().for_each(crate::text::complain);
    Ok(status?)
}

/// The archive may be large, and no key must wait for it.
fn tidy_in_background(archive: Archive, wake: Sender<Wake>, is_plain_start: bool) -> io::Result<()> {
    let tidy = move || {
        if archive.tidy() && is_plain_start {
            let _ = wake.send(Wake::Message(Message::Store(Reply::UnfinishedGame)));
        }
    };
    thread::Builder::new().spawn(tidy).map(drop)
}

struct Running {
    session: Session,
    terminal: Terminal,
    wakes: Receiver<Wake>,
    engine: EngineThread<Wake>,
    stopwatch: Stopwatch,
    /// The exit status, once it is time to go.
    status: Option<u8>,
}

impl Running {
    fn draw(&mut self) -> io::Result<()> {
        let (window, pixels) = (self.session.model().window(), self.terminal.pixels());
        if window.wants_pixels() {
            self.terminal.look_for_pixels()?;
        }
        if window.char_size != pixels {
            self.tell(Message::Pixels(pixels))?;
        }
        self.terminal.draw(|buffer| self.session.draw(buffer))
    }

    fn run(&mut self) -> io::Result<u8> {
        loop {
            self.draw()?;
            let (mut next, elapsed) = self.stopwatch.wait(&self.wakes, self.session.next_tick());
            self.tell(Message::Elapsed(elapsed))?;
            while let Some(wake) = next {
                match wake {
                    Wake::End(status) => self.status = Some(status),
                    Wake::Stop => self.suspend(false)?,
                    Wake::Continued => self.repaint()?,
                    Wake::Resized => {
                        self.terminal.resized()?;
                        self.tell_size()?;
                    }
                    Wake::Uncovered => self.terminal.uncovered(),
                    Wake::Answer(answer) => self.terminal.on_answer(answer)?,
                    Wake::Message(message) => self.tell(message)?,
                }
                if let Some(status) = self.status {
                    return Ok(status);
                }
                next = if self.stopwatch.since_last_wait() < LONGEST_BATCH {
                    self.wakes.try_recv().ok()
                } else {
                    None
                };
            }
        }
    }

    fn tell(&mut self, message: Message) -> io::Result<()> {
        let controls = self.session.handle(message);
        self.obey(controls)
    }

    fn obey(&mut self, controls: Vec<Control>) -> io::Result<()> {
        for control in controls {
            match control {
                Control::Quit => self.status = Some(0),
                Control::Suspend => self.suspend(true)?,
                Control::Bell => self.terminal.ring_bell()?,
                Control::Copy(text) => self.terminal.copy(&text)?,
                Control::Repaint => self.repaint()?,
                Control::Think(job) => self.engine.switch_to(job)?,
            }
        }
        Ok(())
    }

    fn suspend(&mut self, whole_job: bool) -> io::Result<()> {
        self.tell(Message::Suspending)?;
        self.terminal.give_back();
        signals::stop(whole_job)?;
        // A job that is killed while it is stopped is continued only to end, and must not take the
        // terminal again: from the background that would stop it once more.
        let mut held = Vec::new();
        loop {
            match self.wakes.recv_timeout(SIGNAL_DELAY) {
                Ok(Wake::Message(message)) => held.push(message),
                Ok(Wake::Answer(answer)) => self.terminal.on_answer(answer)?,
                Ok(Wake::Resized | Wake::Uncovered) => {}
                Ok(Wake::End(status)) => {
                    self.status = Some(status);
                    return Ok(());
                }
                _ => break,
            }
        }
        self.stopwatch = Stopwatch::new();
        self.repaint()?;
        held.into_iter().try_for_each(|message| self.tell(message))
    }

    fn repaint(&mut self) -> io::Result<()> {
        self.terminal.reclaim()?;
        self.tell_size()
    }

    fn tell_size(&mut self) -> io::Result<()> {
        let (columns, rows) = self.terminal.size();
        self.tell(Message::Input(Event::Resize(columns, rows)))
    }
}
