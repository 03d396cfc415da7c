//! Takes the terminal over, and gives it back whatever happens.

use std::hash::{Hash, Hasher};
use std::io::{self, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::basic_colors::BasicColors;

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, in the game's modes until this is dropped or any thread panics.
pub struct Screen {
    /// Driven directly, since ratatui's `Terminal` writes on every frame, asks the terminal questions
    /// whose answers the input thread would take, and aborts if it is dropped after a hang-up.
    backend: CrosstermBackend<BasicColors<Stdout>>,
    frame: Buffer,
    /// A fingerprint of each character on the screen, at a sixth of the memory of a second buffer.
    shown: Vec<u64>,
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
        let screen = Self { backend, frame: Buffer::default(), shown: Vec::new() };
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
        if self.frame.area == area {
            self.frame.reset();
        } else {
            self.frame = Buffer::empty(area);
            self.shown = vec![fingerprint(&Cell::EMPTY); self.frame.content.len()];
            self.backend.clear()?;
        }
        paint(&mut self.frame);
        let mut covered = 0;
        let cells = area.positions().zip(&self.frame.content).zip(&mut self.shown);
        let changes = cells.filter_map(|((spot, cell), shown)| {
            // The column under the right half of a wide character is not written, and holds nothing.
            let is_hidden = covered > 0;
            covered = if is_hidden { covered - 1 } else { cell.symbol().width().saturating_sub(1) };
            let now = if is_hidden { 0 } else { fingerprint(cell) };
            (std::mem::replace(shown, now) != now && !is_hidden).then_some((spot.x, spot.y, cell))
        });
        let mut changes = changes.peekable();
        if changes.peek().is_some() {
            self.backend.draw(changes)?;
            // This also sends the frame.
            self.backend.hide_cursor()?;
        }
        Ok(())
    }

    /// Takes the terminal again, after another program has had it, and draws the next frame whole.
    pub(super) fn reclaim(&mut self) -> io::Result<()> {
        // crossterm skips setting a mode that it believes is still set.
        terminal::disable_raw_mode()?;
        take()?;
        self.frame = Buffer::default();
        Ok(())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// FNV-1a, since the standard hasher would double the time of a frame.
fn fingerprint(cell: &Cell) -> u64 {
    struct Fnv(u64);
    impl Hasher for Fnv {
        fn write(&mut self, bytes: &[u8]) {
            self.0 = bytes
                .iter()
                .fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
        }

        fn write_usize(&mut self, variant: usize) {
            self.write(&[variant as u8]);
        }

        fn finish(&self) -> u64 {
            self.0
        }
    }
    let mut hasher = Fnv(0xcbf2_9ce4_8422_2325);
    (cell.symbol(), cell.fg, cell.bg, cell.modifier).hash(&mut hasher);
    hasher.finish()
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
