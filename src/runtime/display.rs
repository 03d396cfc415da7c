//! Writes only what differs from the frame before: the text first, and then the pictures.

use std::io::{self, Write};

use crossterm::event::EnableFocusChange;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::fingerprint::fingerprint;
use super::graphics::{Layer, Painter, Protocol, ground};
use crate::drawing::canvas::{Overlay, UNDER_PICTURE};
use crate::drawing::smooth::CharSize;

static BLANK: Cell = Cell::EMPTY;

/// What the terminal is showing.
///
/// ratatui's `Terminal` would write on every frame, ask the terminal questions whose answers the input
/// thread would take, and abort if it were dropped after a hang-up.
#[derive(Default)]
pub struct Display {
    frame: Buffer,
    /// A fingerprint of each character on the screen, at a sixth of the memory of a second buffer.
    /// Empty when the screen must be cleared.
    shown: Vec<u64>,
    graphics: Option<(Protocol, CharSize)>,
    /// Made for the first picture, so a game in text does not pay for it.
    painter: Option<Painter>,
    /// xterm.js reports the focus whenever it is asked to, so asking with each repaint would never end.
    has_asked_for_focus: bool,
}

impl Display {
    /// Makes the next frame start from a cleared screen.
    pub fn start_over(&mut self) {
        self.shown.clear();
    }

    /// Says how pictures are to be sent, if at all.
    pub fn set_graphics(
        &mut self,
        out: &mut impl Write,
        graphics: Option<(Protocol, CharSize)>,
    ) -> io::Result<()> {
        let before = std::mem::replace(&mut self.graphics, graphics);
        if before.is_some_and(|(_, size)| graphics.is_none_or(|(_, now)| now != size)) {
            self.start_over();
        }
        if before == graphics { Ok(()) } else { self.free_pictures(out) }
    }

    /// Frees the terminal's images. The next frame sends its pictures whole.
    pub fn free_pictures(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.has_asked_for_focus = false;
        let mut freeing = String::new();
        if let Some(mut painter) = self.painter.take() {
            painter.paint(&[], &mut freeing);
        }
        out.write_all(freeing.as_bytes())
    }

    /// xterm remembers only its last few sixel images, and shows holes when its window is uncovered.
    pub fn refresh_sixel(&mut self) {
        self.painter.take_if(|painter| matches!(painter, Painter::Sixel(_)));
    }

    /// Draws a frame. If it is the one already shown, nothing at all is written.
    pub fn draw(
        &mut self,
        out: &mut impl Write,
        area: Rect,
        paint: impl FnOnce(&mut Buffer) -> Vec<Overlay>,
    ) -> io::Result<()> {
        if self.frame.area == area {
            self.frame.reset();
        } else {
            self.frame = Buffer::empty(area);
            self.start_over();
        }
        let overlays = paint(&mut self.frame);
        let must_clear = self.shown.is_empty();
        let (mut freeing, mut pictures) = (String::new(), String::new());
        if must_clear {
            self.shown = vec![text_print(&BLANK); self.frame.content.len()];
            self.painter.iter_mut().for_each(|painter| painter.paint(&[], &mut freeing));
        }
        self.paint_pictures(&overlays, &mut pictures);
        let changes = changed_text(&self.frame, &overlays, &mut self.shown);
        if !must_clear && changes.is_empty() && pictures.is_empty() {
            return out.flush();
        }

        // A terminal that knows synchronised updates then shows no picture half erased.
        let is_synchronised = self.painter.is_some();
        if is_synchronised {
            queue!(out, BeginSynchronizedUpdate)?;
        }
        if !self.has_asked_for_focus && matches!(self.painter, Some(Painter::Sixel(_))) {
            self.has_asked_for_focus = true;
            queue!(out, EnableFocusChange)?;
        }
        if must_clear {
            out.write_all(freeing.as_bytes())?;
            queue!(out, Clear(ClearType::All))?;
        }
        CrosstermBackend::new(&mut *out).draw(changes.into_iter())?;
        if is_synchronised {
            out.write_all(pictures.as_bytes())?;
            queue!(out, EndSynchronizedUpdate)?;
        }
        queue!(out, cursor::Hide)?;
        out.flush()
    }

    fn paint_pictures(&mut self, overlays: &[Overlay], out: &mut String) {
        let Some((protocol, char_size)) = self.graphics else { return };
        if self.painter.is_none() && !overlays.is_empty() {
            self.painter = Some(Painter::new(protocol));
        }
        // Sixel on the last row would scroll the screen.
        let last_row = self.frame.area.height.saturating_sub(1);
        let layer = |(at, overlay)| {
            let is_visible =
                |spot: Position| spot.y < last_row && shown_at(&self.frame, overlays, spot) == Some(at);
            Layer::new(overlay, char_size, is_visible)
        };
        let layers: Vec<Layer> = overlays.iter().enumerate().map(layer).collect();
        if let Some(painter) = &mut self.painter {
            painter.paint(&layers, out);
        }
    }
}

/// Which overlay a character shows, unless text has been written over it since.
fn shown_at(frame: &Buffer, overlays: &[Overlay], spot: Position) -> Option<usize> {
    frame.cell(spot).filter(|cell| cell.symbol() == UNDER_PICTURE)?;
    overlays.iter().rposition(|overlay| overlay.area.contains(spot))
}

/// The characters to write, which are noted as shown. Under a picture they are blanks, written only
/// when its ground changes, since writing them erases sixel.
fn changed_text<'a>(frame: &'a Buffer, overlays: &[Overlay], shown: &mut [u64]) -> Vec<(u16, u16, &'a Cell)> {
    let grounds: Vec<u64> = overlays.iter().map(ground).collect();
    let mut changes = Vec::new();
    let mut covered = 0;
    for ((spot, cell), shown) in frame.area.positions().zip(&frame.content).zip(shown) {
        // The column under the right half of a wide character is not written, and holds nothing.
        if covered > 0 {
            covered -= 1;
            *shown = 0;
            continue;
        }
        let (cell, print) = if cell.symbol() == UNDER_PICTURE {
            (&BLANK, shown_at(frame, overlays, spot).map_or(0, |at| grounds[at]))
        } else {
            (cell, text_print(cell))
        };
        covered = cell.symbol().width().saturating_sub(1);
        if std::mem::replace(shown, print) != print {
            changes.push((spot.x, spot.y, cell));
        }
    }
    changes
}

fn text_print(cell: &Cell) -> u64 {
    fingerprint((cell.symbol(), cell.fg, cell.bg, cell.modifier))
}
