//! Paints round stones on wood, with a bar between every two that are joined.

use ratatui::style::{Color as Ink, Style};

use super::captions::Captions;
use super::ground::{Ground, Surface};
use super::layers::{Layer, Layers};
use super::plan::{BEAD, Line, Plan};
use super::quadrants::{Pixel, Raster, capsule, character_at, disc, middle, pixels_of, thread};
use crate::drawing::canvas::{Canvas, Spot, width};
use crate::drawing::geometry::between;
use crate::drawing::palette::Palette;
use crate::drawing::scene::{Look, Scene};
use crate::drawing::shape::Edge;
use crate::drawing::theme::{QUIET, STRONG};
use crate::y_core::{Cell, Color, Point};

struct Painter<'a> {
    plan: &'a Plan,
    scene: &'a Scene<'a>,
    palette: &'a Palette,
    origin: Spot,
    looks: Vec<Look<'a>>,
    captions: Captions<'a>,
    layers: Layers,
    border_inks: Vec<Ink>,
}

pub(super) fn paint(
    canvas: &mut Canvas,
    origin: Spot,
    plan: &Plan,
    ground: &Ground,
    scene: &Scene,
    palette: &Palette,
) {
    // After a win the winning line is the only highlight.
    let is_lit = |border| scene.position.winner().is_none() && scene.is_lit(border);
    let border_inks: Vec<Ink> =
        ground.borders.iter().map(|border| palette.border(border.edge, is_lit(border))).collect();
    let layer = |surface: Surface| match surface {
        Surface::Outside => (Layer::Outside, Ink::Reset),
        Surface::Wood => (Layer::Wood, palette.wood),
        Surface::Frame => (Layer::Rim, palette.wood),
        Surface::Rim(border) => (Layer::Rim, border_inks[usize::from(border)]),
    };
    // Only the part of the picture that is in view is painted.
    let corner = ((-origin.0).max(0), (-origin.1).max(0));
    let size = ((plan.size.0 - corner.0).min(canvas.width()), (plan.size.1 - corner.1).min(canvas.height()));
    let empty_board = |spot| ground.surface.character(spot).unwrap_or([Surface::Outside; 4]).map(layer);
    let layers = Layers(Raster::new(corner, size, empty_board));
    let (looks, captions) = (scene.looks(), Captions::new(plan, scene, true));
    let mut painter = Painter { plan, scene, palette, origin, looks, captions, layers, border_inks };

    painter.lay_pixels(ground);
    painter.layers.paint(canvas, origin);
    for &(spot, glyph) in ground.lines.iter().filter(|(spot, _)| painter.layers.is_below(*spot, Layer::Wood))
    {
        canvas.glyph(painter.on_canvas(spot), glyph, Style::new().fg(palette.line));
    }
    painter.write_coordinates(canvas, ground);
    for &cell in &plan.cells {
        match painter.looks[cell.index()].stone {
            Some(color) => painter.write_on_stone(canvas, cell, color),
            None => painter.write_on_empty(canvas, cell),
        }
    }
}

impl Painter<'_> {
    fn on_canvas(&self, spot: Spot) -> Spot {
        (spot.0 + self.origin.0, spot.1 + self.origin.1)
    }

    fn lay_pixels(&mut self, ground: &Ground) {
        for link in self.scene.links() {
            let inks = self.palette.inks(link.color);
            // A bead is smaller than its character, so its bar is of a fainter ink that it can be seen on.
            self.lay_bar(link.from, link.to, if self.plan.is_beads() { inks.faint } else { inks.stone });
        }
        for arm in self.scene.winning_arms() {
            for pair in arm.cells.windows(2) {
                self.lay_bar(pair[0], pair[1], self.ink_of_y());
            }
        }
        if !self.plan.is_beads() {
            self.lay_cells();
        }
        for dash in self.scene.dashes() {
            let (start, end) = self.plan.ends_of(dash, &ground.borders);
            self.lay_dashes(start, end, self.palette.inks(dash.color).stone);
        }
    }

    fn lay_cells(&mut self) {
        for &cell in &self.plan.cells {
            match self.looks[cell.index()].stone {
                Some(color) => self.lay_stone(cell, color),
                None => self.lay_empty(cell),
            }
        }
        for &cell in &self.plan.cells {
            let look = self.looks[cell.index()];
            match look.mark {
                _ if look.cursor => self.lay_halo(cell, self.palette.cursor),
                Some(mark) if look.stone.or(look.ghost).is_some() => {
                    self.lay_halo(cell, self.palette.mark(mark))
                }
                _ => {}
            }
        }
    }

    /// Square dots, with gaps so that nobody takes them for a bar. They keep out of the stones' characters.
    fn lay_dashes(&mut self, start: Point, end: Point, ink: Ink) {
        let count = ((end - start).length() / 2.0).floor().max(1.0);
        for at in 0..count as u32 {
            let point = between(start, end, (f64::from(at) + 0.5) / count);
            let (x, y) = ((2.0 * point.x).round() as i32, point.y.floor() as i32);
            let dot = [(x - 1, y), (x, y)];
            if dot.iter().all(|&pixel| self.layers.is_below(character_at(middle(pixel)), Layer::Dash)) {
                self.layers.fill(dot, Layer::Dash, ink);
            }
        }
    }

    fn lay_bar(&mut self, from: Cell, to: Cell, ink: Ink) {
        let (start, end) = (self.plan.centre(from), self.plan.centre(to));
        self.layers.fill(thread(start, end), Layer::Thread, ink);
        match self.plan.stone {
            BEAD => {
                let ends = [from, to].map(|cell| pixels_of(self.plan.spot(cell)));
                self.layers.fill(ends.into_iter().flatten(), Layer::Thread, ink);
            }
            3 => {}
            _ => self.layers.fill(capsule(start, end, (0.3 * self.plan.radius()).max(0.85)), Layer::Bar, ink),
        }
    }

    fn ink_of_y(&self) -> Ink {
        if self.scene.is_y_losing() { self.palette.losing } else { self.palette.winning }
    }

    /// A winning stone has a ring of the ink that its bars have, and the last one played has a dot.
    fn lay_stone(&mut self, cell: Cell, color: Color) {
        let (look, inks) = (self.looks[cell.index()], self.palette.inks(color));
        let (centre, radius) = (self.plan.centre(cell), self.plan.radius());
        let dot = match self.plan.stone {
            3 | 5 => 0.5,
            7 => 1.4,
            _ => (0.3 * radius).max(1.0),
        };
        if look.winning && !look.last {
            self.layers.fill(disc(centre, radius), Layer::Emblem, self.ink_of_y());
            self.layers.fill(disc(centre, (radius - 1.0).max(dot)), Layer::Emblem, inks.stone);
        } else if look.winning {
            self.layers.fill(disc(centre, radius), Layer::Emblem, inks.stone);
        } else {
            self.layers.fill(disc(centre, radius), Layer::Stone, inks.stone);
        }
        if look.last && self.captions.stone(&look).is_none() {
            self.layers.fill(disc(centre, dot), Layer::Emblem, inks.last_move);
        }
    }

    /// An empty cell's ghost stone, mark or shading. Only a ghost is ever as large as a stone.
    fn lay_empty(&mut self, cell: Cell) {
        let look = self.looks[cell.index()];
        let (centre, radius) = (self.plan.centre(cell), self.plan.radius());
        match self.ground_of_empty(&look) {
            ink if look.cursor || look.ghost.is_some() => {
                self.layers.fill(disc(centre, radius), Layer::Ghost, ink.unwrap_or(self.palette.wood));
            }
            Some(ink) if self.plan.stone >= 6 => {
                self.layers.fill(disc(centre, 0.8 * radius), Layer::Shade, ink)
            }
            None if self.has_pit(cell, &look) => {
                let ink = if look.near_cursor { self.palette.cursor } else { self.palette.line };
                self.layers.fill(disc(centre, 0.5), Layer::Shade, ink);
            }
            _ => {}
        }
    }

    /// A cell with no name has a dot. On a half row, where no letter can stand, the dot is of pixels.
    fn has_pit(&self, cell: Cell, look: &Look) -> bool {
        self.plan.stone % 2 == 1 && !self.plan.is_beads() && self.captions.empty(cell, look).is_none()
    }

    /// A ring round a cell. It keeps out of characters where it would crowd out another colour.
    fn lay_halo(&mut self, cell: Cell, ink: Ink) {
        let (centre, radius) = (self.plan.centre(cell), self.plan.radius());
        let own: Vec<Spot> = disc(centre, radius).map(|pixel| character_at(middle(pixel))).collect();
        let ring: Vec<Pixel> = if self.plan.stone >= 5 {
            disc(centre, 1.1 * radius + 0.5).collect()
        } else {
            // Small stones stand so close that there is room only for a box, half a column wider each way.
            let rows = character_at(centre - Point::new(0.0, radius - 0.5)).1
                ..=character_at(centre + Point::new(0.0, radius - 0.5)).1;
            let is_in_box = |&pixel: &Pixel| {
                rows.contains(&character_at(middle(pixel)).1)
                    && (middle(pixel).x - centre.x).abs() < radius + 0.5
            };
            disc(centre, radius + 2.0).filter(is_in_box).collect()
        };
        let has_room = |&pixel: &Pixel| {
            let spot = character_at(middle(pixel));
            own.contains(&spot) || self.layers.is_below(spot, Layer::Shade)
        };
        let halo: Vec<Pixel> = ring.into_iter().filter(has_room).collect();
        self.layers.fill(halo, Layer::Halo, ink);
    }

    /// What an empty cell's text stands on, if not on the wood.
    fn ground_of_empty(&self, look: &Look) -> Option<Ink> {
        match (look.ghost, look.mark, look.rating) {
            (Some(color), ..) => Some(self.palette.inks(color).faint),
            (None, Some(mark), _) => Some(self.palette.mark(mark)),
            (None, None, rating) => Some(self.palette.rating(rating?.merit)),
        }
    }

    fn write(&self, canvas: &mut Canvas, cell: Cell, text: &str, style: Style) {
        let columns = width(text);
        let start = if self.plan.is_beads() && columns == 2 {
            self.plan.spot(cell)
        } else {
            self.plan.caption_start(cell, columns)
        };
        canvas.text(self.on_canvas(start), text, style);
    }

    fn write_on_stone(&self, canvas: &mut Canvas, cell: Cell, color: Color) {
        let (look, inks) = (&self.looks[cell.index()], self.palette.inks(color));
        let last_move = self.palette.inks(Color::Black).last_move;
        // A bead has no room for a halo or a dot, so its character takes their colour.
        let behind = match look.mark {
            _ if !self.plan.is_beads() => Style::new(),
            _ if look.cursor => Style::new().bg(self.palette.cursor),
            _ if look.last && !look.winning => Style::new().bg(inks.last_move),
            Some(mark) => Style::new().bg(self.palette.mark(mark)),
            None => Style::new(),
        };
        match self.captions.stone(look) {
            Some(text) if look.last => {
                self.write(canvas, cell, &text, STRONG.fg(self.palette.text).bg(last_move))
            }
            Some(text) if look.cursor => self.write(canvas, cell, &text, STRONG.fg(inks.text).bg(inks.stone)),
            Some(text) => self.write(canvas, cell, &text, Style::new().fg(inks.text).bg(inks.stone)),
            None if self.plan.is_beads() => {
                self.write(canvas, cell, if look.last { "◉" } else { "●" }, behind.fg(inks.stone));
            }
            None => {}
        }
    }

    fn write_on_empty(&self, canvas: &mut Canvas, cell: Cell) {
        let (look, palette) = (&self.looks[cell.index()], self.palette);
        let caption = self.captions.empty(cell, look);
        if self.plan.is_beads() && look.cursor {
            let ink = look.ghost.map_or(palette.text, |color| palette.inks(color).stone);
            let text = caption.unwrap_or_else(|| "○".to_owned());
            return self.write(canvas, cell, &text, STRONG.fg(ink).bg(palette.cursor));
        }
        let style = match (look.ghost, self.ground_of_empty(look)) {
            (Some(color), Some(ground)) => STRONG.fg(palette.inks(color).text).bg(ground),
            (None, Some(ground)) => Style::new().fg(palette.text).bg(ground),
            _ if look.near_cursor || look.cursor => STRONG.fg(palette.neighbor).bg(palette.wood),
            _ => Style::new().fg(palette.name).bg(palette.wood),
        };
        // A mark or a figure stands on a tag, unless it has a disc.
        let has_tag = look.ghost.is_none() && self.ground_of_empty(look).is_some() && self.plan.stone < 6;
        match caption {
            _ if has_tag && !self.plan.is_beads() => {
                let columns = self.plan.caption_width.min(4) as usize;
                self.write(canvas, cell, &format!("{:^columns$}", caption.unwrap_or_default()), style);
            }
            Some(text) => self.write(canvas, cell, &text, style),
            None if look.ghost.is_some() || self.has_pit(cell, look) => {}
            None => self.write(canvas, cell, if look.near_cursor { "•" } else { "·" }, style),
        }
    }

    fn write_coordinates(&self, canvas: &mut Canvas, ground: &Ground) {
        for &coordinate in &self.plan.coordinates {
            let (text, has_cursor) = self.captions.coordinate(coordinate);
            let style = match coordinate.line {
                _ if has_cursor => STRONG.fg(self.palette.inks(Color::Black).text).bg(self.palette.cursor),
                Line::Row(_) => QUIET,
                Line::Letter { border, .. } => {
                    let ink = match ground.borders[border].edge {
                        Edge::Goal(color) => self.palette.inks(color).text,
                        Edge::Side(_) => self.palette.text,
                    };
                    Style::new().fg(ink).bg(self.border_inks[border])
                }
            };
            canvas.text(self.on_canvas(coordinate.spot), &text, style);
        }
    }
}
