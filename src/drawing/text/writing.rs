//! Writes on a board in colour: names, figures, coordinates, and the stones that are single characters.

use ratatui::style::{Color as Ink, Style};

use super::captions::Captions;
use super::plan::{Line, Plan};
use crate::drawing::canvas::{Canvas, Spot, width};
use crate::drawing::palette::Palette;
use crate::drawing::scene::Look;
use crate::drawing::shape::{Border, Edge};
use crate::drawing::theme::{PLAIN, QUIET, STRONG};
use crate::y_core::{Cell, Color};

pub(super) struct Writer<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub origin: Spot,
    pub plan: &'a Plan,
    pub palette: &'a Palette,
    pub captions: &'a Captions<'a>,
}

impl Writer<'_, '_> {
    pub fn coordinates(&mut self, borders: &[Border]) {
        for &coordinate in &self.plan.coordinates {
            let (text, has_cursor) = self.captions.coordinate(coordinate);
            let style = match coordinate.line {
                _ if has_cursor => STRONG.fg(self.palette.inks(Color::Black).text).bg(self.palette.cursor),
                Line::Row(_) => QUIET.bg(Ink::Reset),
                Line::Letter { border, .. } => {
                    let ink = match borders[border].edge {
                        Edge::Goal(color) => self.palette.inks(color).text,
                        Edge::Side(_) => self.palette.text,
                    };
                    PLAIN.fg(ink)
                }
            };
            self.text(coordinate.spot, &text, style);
        }
    }

    /// `tile` is the colour that the cell's tile has in this frame.
    pub fn cell(&mut self, cell: Cell, look: &Look, tile: Ink) {
        match look.stone {
            Some(color) => self.on_stone(cell, look, color, tile),
            None => self.on_empty(cell, look, tile),
        }
    }

    fn text(&mut self, (x, y): Spot, text: &str, style: Style) {
        self.canvas.text((x + self.origin.0, y + self.origin.1), text, style);
    }

    fn caption(&mut self, cell: Cell, text: &str, style: Style) {
        let columns = width(text);
        let start = if self.plan.is_beads() && columns == 2 {
            self.plan.spot(cell)
        } else {
            self.plan.caption_start(cell, columns)
        };
        self.text(start, text, style);
    }

    fn on_stone(&mut self, cell: Cell, look: &Look, color: Color, tile: Ink) {
        let inks = self.palette.inks(color);
        let last_move = self.palette.inks(Color::Black).last_move;
        match self.captions.stone(look) {
            // A caption covers a bead whole, so only its background can tell the stone's colour.
            Some(text) if look.last && self.plan.is_beads() => {
                self.caption(cell, &text, STRONG.fg(inks.last_move).bg(inks.stone))
            }
            Some(text) if look.last => self.caption(cell, &text, STRONG.fg(self.palette.text).bg(last_move)),
            Some(text) if look.cursor => self.caption(cell, &text, STRONG.fg(inks.text).bg(inks.stone)),
            Some(text) => self.caption(cell, &text, PLAIN.fg(inks.text).bg(inks.stone)),
            None if self.plan.is_beads() => self.bead(cell, look, color, tile),
            None => {}
        }
    }

    /// A bead has no room for a dot or a ring, so its character takes their colour.
    fn bead(&mut self, cell: Cell, look: &Look, color: Color, tile: Ink) {
        let inks = self.palette.inks(color);
        let style = match look.mark {
            _ if look.cursor => PLAIN.fg(inks.stone).bg(tile),
            // On a background of the winning colour, a bead would be too small to say who has won.
            _ if look.winning => PLAIN.fg(tile).bg(inks.stone),
            _ if look.last => PLAIN.fg(inks.stone).bg(inks.last_move),
            Some(_) => PLAIN.fg(inks.stone).bg(tile),
            None => PLAIN.fg(inks.stone),
        };
        let glyph = match (look.last, look.winning && !look.cursor) {
            (true, _) => "◉",
            (false, true) => "•",
            (false, false) => "●",
        };
        self.caption(cell, glyph, style);
    }

    fn on_empty(&mut self, cell: Cell, look: &Look, tile: Ink) {
        let (palette, caption) = (self.palette, self.captions.empty(cell, look));
        if self.plan.is_beads() && look.cursor {
            let ink = look.ghost.map_or(palette.text, |color| palette.inks(color).stone);
            return self.caption(cell, caption.as_deref().unwrap_or("○"), STRONG.fg(ink).bg(tile));
        }
        let under = palette.under_caption(look);
        let style = match (look.ghost, under) {
            (Some(color), Some(under)) => STRONG.fg(palette.inks(color).text).bg(under),
            (None, Some(under)) => PLAIN.fg(palette.text).bg(under),
            _ if look.cursor => STRONG.fg(palette.inks(Color::Black).text).bg(tile),
            _ if look.near_cursor => STRONG.fg(palette.neighbor).bg(tile),
            _ => PLAIN.fg(palette.name).bg(tile),
        };
        // A mark or a figure stands on a tag, unless it has a disc.
        let has_tag = look.ghost.is_none() && under.is_some() && !self.plan.has_discs();
        match caption {
            _ if has_tag && !self.plan.is_beads() => {
                let columns = self.plan.caption_width.min(4) as usize;
                self.caption(cell, &format!("{:^columns$}", caption.unwrap_or_default()), style);
            }
            Some(text) => self.caption(cell, &text, style),
            None if look.near_cursor && look.ghost.is_none() => self.caption(cell, "•", style),
            None if has_tag => self.caption(cell, " ", style),
            None => {}
        }
    }
}
