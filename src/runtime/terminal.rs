//! Takes the terminal over, and gives it back whatever happens.

use std::io::{self, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use super::basic_colors::BasicColors;

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, in the game's modes until this is dropped or any thread panics.
pub struct Screen {
    /// Never dropped: its destructor prints to a terminal that may be gone, and aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BasicColors<Stdout>>>>,
    shown: Buffer,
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
        let terminal = Terminal::with_options(backend, TerminalOptions { viewport: Viewport::Fullscreen })?;
        let screen = Self { terminal: ManuallyDrop::new(terminal), shown: Buffer::default() };
        take()?;
        Ok(screen)
    }

    pub(super) fn size(&self) -> io::Result<(u16, u16)> {
        self.terminal.size().map(|size| (size.width, size.height))
    }

    /// Draws a frame. If it is the one already shown, nothing at all is written.
    pub(super) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (columns, rows) = self.size()?;
        let mut next = Buffer::empty(Rect::new(0, 0, columns, rows));
        paint(&mut next);
        if next != self.shown {
            self.terminal.draw(|frame| {
                // After a resize in this very moment, the next frame is on its way.
                if frame.area() == next.area {
                    frame.buffer_mut().content.clone_from(&next.content);
                }
            })?;
            self.shown = next;
        }
        Ok(())
    }

    /// Takes the terminal again, after another program has had it, and draws the next frame whole.
    pub(super) fn reclaim(&mut self) -> io::Result<()> {
        // crossterm skips setting a mode that it believes is still set.
        terminal::disable_raw_mode()?;
        take()?;
        self.shown = Buffer::default();
        // `Terminal::clear` would wait for an answer that the input thread takes.
        let (columns, rows) = self.size()?;
        self.terminal.resize(Rect::new(0, 0, columns, rows))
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
