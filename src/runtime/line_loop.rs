//! Runs the game by lines: waits for a line, the engine, a signal or the clock, and prints what is said.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::Result;

use super::engine_thread::EngineThread;
use super::signals;
use super::waiting::Stopwatch;
use super::wake::Wake;
use crate::date::Date;
use crate::drawing::theme::to_ascii;
use crate::frontend::{Control, Effect, Section, Words};
use crate::input::limits;
use crate::plain::{Input, Plain};
use crate::record::Record;
use crate::seed::fresh_seed;
use crate::store::{Archive, Folders, Origin, Store};
use crate::ui::Message;

enum LineWake {
    /// None at the end of the input.
    Line(Option<String>),
    Other(Wake),
}

impl From<Wake> for LineWake {
    fn from(wake: Wake) -> Self {
        Self::Other(wake)
    }
}

/// Runs the game until the players leave or the input ends, and returns the exit status. It starts in
/// `section`, if one is given.
pub fn play_by_lines(
    mut record: Record,
    origin: Origin,
    archive: Archive,
    is_ascii: bool,
    section: Option<Section>,
) -> Result<u8> {
    let (wake, wakes) = mpsc::channel();
    signals::watch(&wake)?;
    let settings = archive.settings();
    archive.remark_on_settings().into_iter().for_each(crate::text::complain);
    let mut store = Store::new(archive, Folders::of_this_process());
    let source = store.attach(&mut record, origin);
    let mut running = Running {
        plain: Plain::new(record, source, settings, fresh_seed()),
        store,
        engine: EngineThread::new(wake.clone()),
        is_ascii,
        status: None,
    };
    let status = running.run(section, &read_on_request(wake)?, &wakes);
    // The output may be what failed, and the game must be kept all the same.
    let _ = running.tell(Input::Leaving);
    let (replies, lost) = running.store.finish();
    for reply in replies {
        running.plain.update(Input::Store(reply), Date::now());
    }
    running.plain.unsaved().map(Words::last_resort).into_iter().chain(lost).for_each(crate::text::complain);
    Ok(status?)
}

/// Reads one line for each request, so that none is taken while the computer is still to move.
fn read_on_request(wake: Sender<LineWake>) -> io::Result<Sender<()>> {
    let (request, requests) = mpsc::channel();
    let read = move || requests.into_iter().try_for_each(|()| wake.send(LineWake::Line(next_line())).ok());
    thread::Builder::new().spawn(read)?;
    Ok(request)
}

/// The longest line that can mean anything is a pasted game. The rest of a longer one is dropped.
fn next_line() -> Option<String> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let count = (&mut input).take(limits::FILE_BYTES as u64).read_until(b'\n', &mut bytes).ok()?;
    if count == limits::FILE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    (count > 0).then(|| String::from_utf8_lossy(&bytes).into_owned())
}

struct Running {
    plain: Plain,
    store: Store,
    engine: EngineThread<LineWake>,
    is_ascii: bool,
    /// The exit status, once it is time to go.
    status: Option<u8>,
}

impl Running {
    fn run(
        &mut self,
        section: Option<Section>,
        request_line: &Sender<()>,
        wakes: &Receiver<LineWake>,
    ) -> io::Result<u8> {
        self.tell(Input::Start(section))?;
        let (mut stopwatch, mut is_reading) = (Stopwatch::new(), false);
        loop {
            if let Some(status) = self.status {
                return Ok(status);
            }
            if !is_reading && !self.plain.is_busy() {
                is_reading = request_line.send(()).is_ok();
            }
            let (wake, elapsed) = stopwatch
                .wait(wakes, [self.plain.next_tick(), self.store.next_retry()].into_iter().flatten().min());
            self.store.catch_up().into_iter().try_for_each(|reply| self.tell(Input::Store(reply)))?;
            self.tell(Input::Elapsed(elapsed))?;
            match wake {
                Some(LineWake::Line(Some(line))) => {
                    is_reading = false;
                    self.tell(Input::Line(line))?;
                }
                Some(LineWake::Line(None)) => self.status = Some(0),
                Some(LineWake::Other(Wake::Message(Message::Engine(id, report)))) => {
                    self.tell(Input::Engine(id, report))?
                }
                Some(LineWake::Other(Wake::End(status))) => self.status = Some(status),
                Some(LineWake::Other(Wake::Stop)) => {
                    self.tell(Input::Leaving)?;
                    signals::stop(false)?;
                    stopwatch = Stopwatch::new();
                }
                Some(LineWake::Other(_)) | None => {}
            }
        }
    }

    /// A move is written to its file before it is told.
    fn tell(&mut self, input: Input) -> io::Result<()> {
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            for effect in self.plain.update(input, Date::now()) {
                match effect {
                    Effect::File(request) => {
                        inputs.extend(self.store.carry_out(request).into_iter().map(Input::Store))
                    }
                    Effect::Control(Control::Think(job)) => self.engine.switch_to(job)?,
                    Effect::Control(Control::Quit) => self.status = Some(0),
                    Effect::Control(_) => {}
                }
            }
        }
        let mut out = io::stdout().lock();
        for line in self.plain.take_lines() {
            writeln!(out, "{}", if self.is_ascii { line.chars().map(to_ascii).collect() } else { line })?;
        }
        out.flush()
    }
}
