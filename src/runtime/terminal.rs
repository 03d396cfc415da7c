//! Takes the terminal over, and gives it back whatever happens.

use std::io::{self, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::basic_colors::BasicColors;
use super::display::Display;
use super::graphics::{Answer, Graphics, Probe};
use super::reader;
use super::wake::Input;
use crate::drawing::canvas::Overlay;
use crate::drawing::smooth::CharSize;

/// More columns and rows than any screen shows. A window may claim 65535 of each, which no memory holds.
const LARGEST_WINDOW: (u16, u16) = (1200, 400);

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, in the game's modes until this is dropped or any thread panics.
pub struct Terminal {
    /// Holds what is written until the next frame sends it.
    out: BasicColors<Stdout>,
    display: Display,
    probe: Probe,
    /// In columns and rows, as last measured.
    window: (u16, u16),
    /// A character's size, if the system knows it.
    measured: Option<CharSize>,
}

impl Terminal {
    /// Takes the terminal over.
    pub fn open(graphics: Graphics) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore(|| ());
            report(panic);
            // The other threads would go on drawing on a terminal that is no longer theirs.
            std::process::exit(101);
        }));
        // Under NO_COLOR crossterm would also wipe reverse video; the theme leaves colour out.
        style::force_color_output(true);
        let probe = Probe::new(graphics, |name| std::env::var(name).ok());
        let out = BasicColors::new(io::stdout());
        let mut screen = Self { out, display: Display::default(), probe, window: (0, 0), measured: None };
        take()?;
        screen.measure()?;
        Ok(screen)
    }

    /// Starts to read the terminal, on another thread.
    pub(super) fn listen(&self, deliver: impl Fn(Input) + Send + 'static) -> io::Result<()> {
        reader::start(self.probe.unanswered.clone(), deliver)
    }

    /// In columns and rows.
    pub(super) fn size(&self) -> (u16, u16) {
        self.window
    }

    /// The size of a character, if the terminal can show pictures.
    pub(super) fn pixels(&self) -> Option<CharSize> {
        self.probe.verdict(self.measured).map(|(_, char_size)| char_size)
    }

    fn measure(&mut self) -> io::Result<()> {
        let (columns, rows) = terminal::size()?;
        self.window = (columns.min(LARGEST_WINDOW.0), rows.min(LARGEST_WINDOW.1));
        self.measured = terminal::window_size().ok().and_then(|window| {
            let (width, height) = (window.width.checked_div(columns)?, window.height.checked_div(rows)?);
            CharSize::new(width.into(), height.into())
        });
        Ok(())
    }

    /// Measures the window again. A terminal may have lost or moved what it showed, even if it has come
    /// back to its old size, so the next frame is drawn whole.
    pub(super) fn resized(&mut self) -> io::Result<()> {
        self.measure()?;
        self.display.start_over();
        let question = self.probe.after_resize();
        self.ask(question)
    }

    /// Asks whether the terminal has pixels, unless it has been asked. This goes out with the next frame.
    pub(super) fn look_for_pixels(&mut self) -> io::Result<()> {
        let Some(questions) = self.probe.begin() else { return Ok(()) };
        self.display.start_over();
        self.out.write_all(questions.as_bytes())
    }

    pub(super) fn on_answer(&mut self, answer: Answer) -> io::Result<()> {
        let question = self.probe.on_answer(answer, self.window);
        self.ask(question)
    }

    fn ask(&mut self, question: Option<String>) -> io::Result<()> {
        self.out.write_all(question.unwrap_or_default().as_bytes())
    }

    /// It goes out with the next frame.
    pub(super) fn ring_bell(&mut self) -> io::Result<()> {
        self.out.write_all(b"\x07")
    }

    /// By OSC 52, which some terminals ignore.
    pub(super) fn copy(&mut self, text: &str) -> io::Result<()> {
        write!(self.out, "\x1b]52;c;{}\x1b\\", BASE64_STANDARD.encode(text))
    }

    /// The window has come to the front.
    pub(super) fn uncovered(&mut self) {
        self.display.refresh_sixel();
    }

    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer) -> Vec<Overlay>) -> io::Result<()> {
        self.display.set_graphics(&mut self.out, self.probe.verdict(self.measured))?;
        self.display.draw(&mut self.out, Rect::new(0, 0, self.window.0, self.window.1), paint)
    }

    /// Frees the pictures and restores the terminal's modes, once no answer can reach the shell.
    pub(super) fn give_back(&mut self) {
        if TAKEN.load(Ordering::SeqCst) {
            let freed = self
                .display
                .free_pictures(&mut self.out)
                .and_then(|()| self.out.write_all(self.probe.farewell().as_bytes()));
            let is_open = freed.and_then(|()| self.out.flush()).is_ok();
            restore(|| {
                if is_open {
                    self.probe.unanswered.wait();
                }
            });
        }
    }

    /// Takes the terminal again, after another program has had it, and draws the next frame whole.
    pub(super) fn reclaim(&mut self) -> io::Result<()> {
        // crossterm skips setting a mode that it believes is still set.
        terminal::disable_raw_mode()?;
        take()?;
        let question = self.probe.after_return();
        self.ask(question)?;
        self.resized()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.give_back();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    if !TAKEN.swap(true, Ordering::SeqCst) {
        execute!(io::stdout(), EnterAlternateScreen)?;
    }
    // An old Windows console has no bracketed paste, and is still playable.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    execute!(io::stdout(), EnableMouseCapture, cursor::Hide)
}

/// Errors are ignored: the terminal may have closed, and each step is worth trying alone.
fn restore(before_echo_returns: impl FnOnce()) {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableFocusChange);
        let _ = execute!(out, DisableMouseCapture, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = out.flush();
        before_echo_returns();
        let _ = terminal::disable_raw_mode();
    }
}
