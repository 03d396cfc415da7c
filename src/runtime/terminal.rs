//! Takes the terminal over, and gives it back whatever happens.

use std::io::{self, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::basic_colors::BasicColors;

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, in the game's modes until this is dropped or any thread panics.
pub struct Screen {
    /// Driven directly, since ratatui's `Terminal` writes on every frame, asks the terminal questions
    /// whose answers the input thread would take, and aborts if it is dropped after a hang-up.
    backend: CrosstermBackend<BasicColors<Stdout>>,
    shown: Buffer,
    next: Buffer,
}

impl Screen {
    /// Takes the terminal over.
    pub fn open() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // The other threads would go on drawing on a terminal that is no longer theirs.
            std::process::exit(101);
        }));
        // Under NO_COLOR crossterm would also wipe reverse video; the theme leaves colour out.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(BasicColors::new(io::stdout()));
        let screen = Self { backend, shown: Buffer::default(), next: Buffer::default() };
        take()?;
        Ok(screen)
    }

    pub(super) fn size(&self) -> io::Result<(u16, u16)> {
        terminal::size()
    }

    /// Draws a frame. If it is the one already shown, nothing at all is written.
    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (columns, rows) = self.size()?;
        let area = Rect::new(0, 0, columns, rows);
        if self.shown.area == area {
            self.next.reset();
        } else {
            (self.shown, self.next) = (Buffer::empty(area), Buffer::empty(area));
            self.backend.clear()?;
        }
        paint(&mut self.next);
        let mut changes = self.shown.diff_iter(&self.next).peekable();
        if changes.peek().is_some() {
            self.backend.draw(changes)?;
            // This also sends the frame.
            self.backend.hide_cursor()?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        Ok(())
    }

    /// Takes the terminal again, after another program has had it, and draws the next frame whole.
    pub(super) fn reclaim(&mut self) -> io::Result<()> {
        // crossterm skips setting a mode that it believes is still set.
        terminal::disable_raw_mode()?;
        take()?;
        self.shown = Buffer::default();
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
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
pub(super) fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture, style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = out.flush();
        let _ = terminal::disable_raw_mode();
    }
}
