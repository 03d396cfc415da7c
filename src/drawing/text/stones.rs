//! Paints round stones on tiles of wood, with a bar between every two that are joined.

use ratatui::style::{Color as Ink, Style};

use super::captions::Captions;
use super::ground::{Ground, Surface};
use super::layers::{Layer, Layers};
use super::plan::{BEAD, Plan};
use super::quadrants::{
    Pixel, Raster, capsule, character_at, character_middle, disc, middle, pixels_of, thread,
};
use super::writing::Writer;
use crate::drawing::canvas::{Canvas, Spot};
use crate::drawing::geometry::between;
use crate::drawing::palette::Palette;
use crate::drawing::scene::{Link, Look, Scene};
use crate::drawing::shape::Border;
use crate::y_core::{Cell, Color, Point};

struct Painter<'a> {
    plan: &'a Plan,
    palette: &'a Palette,
    looks: &'a [Look<'a>],
    captions: &'a Captions<'a>,
    layers: Layers,
}

pub(super) fn paint(
    canvas: &mut Canvas,
    origin: Spot,
    plan: &Plan,
    ground: &Ground,
    scene: &Scene,
    palette: &Palette,
) {
    let (looks, captions) = (&scene.looks(), &Captions::new(plan, scene, true));
    let lights: Vec<Option<Point>> =
        ground.borders.iter().map(|border| Some(plan.centre(contact(scene, border)?))).collect();
    let rim = |spot: Spot, border: usize| {
        // Lighting a whole side would take more bytes than all the rest of a cursor step.
        let is_near = |light: Point| (character_middle(spot) - light).length() < 4.0 * plan.radius() + 4.0;
        palette.border(ground.borders[border].edge, lights[border].is_some_and(is_near))
    };
    let tile =
        |(look, &tone): (&Look, &usize)| match highlight(look, scene, palette).filter(|_| plan.is_lattice) {
            Some(ink) => (Layer::Highlight, ink),
            None => (Layer::Wood, palette.tones[tone]),
        };
    let tiles: Vec<(Layer, Ink)> = looks.iter().zip(&ground.tones).map(tile).collect();
    let layer = |spot: Spot, surface: Surface| match surface {
        Surface::Outside => (Layer::Outside, Ink::Reset),
        Surface::Tile(cell) => tiles[cell.index()],
        Surface::Frame => (Layer::Rim, palette.wood),
        Surface::Rim(border) => (Layer::Rim, rim(spot, border.into())),
    };
    // Only the part of the picture that is in view is painted.
    let corner = ((-origin.0).max(0), (-origin.1).max(0));
    let size = ((plan.size.0 - corner.0).min(canvas.width()), (plan.size.1 - corner.1).min(canvas.height()));
    let empty_board =
        |spot| ground.surface.character(spot).unwrap_or([Surface::Outside; 4]).map(|at| layer(spot, at));
    let layers = Layers(Raster::new(corner, size, empty_board));

    let mut painter = Painter { plan, palette, looks, captions, layers };
    painter.lay_pieces(scene, ground);
    painter.layers.paint(canvas, origin);
    painter.paint_grain(canvas, origin, ground);

    let mut writer = Writer { canvas, origin, plan, palette, captions };
    writer.coordinates(&ground.borders);
    for &cell in &plan.cells {
        let look = &looks[cell.index()];
        writer.cell(cell, look, highlight(look, scene, palette).unwrap_or(tiles[cell.index()].1));
    }
}

/// Where the chain under the cursor meets a border. After a win the winning chain is the only highlight.
fn contact(scene: &Scene, border: &Border) -> Option<Cell> {
    let cursor = scene.cursor.filter(|_| scene.position.winner().is_none() && scene.is_lit(border))?;
    let chain = scene.position.group(cursor);
    let touching: Vec<Cell> = border.cells.iter().copied().filter(|cell| chain.contains(cell)).collect();
    touching.get(touching.len() / 2).copied()
}

/// The colour that points a cell out. On a lattice it fills the tile. Other boards' tiles are too uneven for
/// that, and get a ring.
fn highlight(look: &Look, scene: &Scene, palette: &Palette) -> Option<Ink> {
    match look.mark {
        _ if look.cursor => Some(palette.cursor),
        _ if look.winning => Some(if scene.is_y_losing() { palette.losing } else { palette.winning }),
        Some(mark) if look.stone.or(look.ghost).is_some() => Some(palette.mark(mark)),
        _ => None,
    }
}

impl Painter<'_> {
    fn lay_pieces(&mut self, scene: &Scene, ground: &Ground) {
        for &cell in &self.plan.cells {
            let look = &self.looks[cell.index()];
            if let Some(ink) = highlight(look, scene, self.palette).filter(|_| !self.plan.is_lattice) {
                let ring = disc(self.plan.centre(cell), f64::from(self.plan.stone) / 2.0 + 1.0);
                self.layers.fill(ring, Layer::Highlight, ink);
            }
            match look.stone {
                _ if self.plan.is_beads() => {}
                Some(color) => self.lay_stone(cell, color),
                None => self.lay_empty(cell),
            }
        }
        for link in scene.links() {
            self.lay_bar(link);
        }
        for dash in scene.dashes() {
            let (start, end) = self.plan.ends_of(dash, &ground.borders);
            self.lay_dashes(start, end, self.palette.inks(dash.color).stone);
        }
    }

    /// The last stone played has a dot.
    fn lay_stone(&mut self, cell: Cell, color: Color) {
        let (look, inks) = (self.looks[cell.index()], self.palette.inks(color));
        let (centre, radius) = (self.plan.centre(cell), self.plan.radius());
        self.layers.fill(disc(centre, radius), Layer::Stone, inks.stone);
        if look.last && self.captions.stone(&look).is_none() {
            // The dot's width must be odd or even with the stone's, for it to stand in the middle.
            let dot = match self.plan.stone {
                3 | 5 => 0.5,
                4 | 6 | 8 => 1.0,
                width if width % 2 == 1 => 1.5,
                _ => 2.05,
            };
            self.layers.fill(disc(centre, dot), Layer::Emblem, inks.last_move);
        }
    }

    /// An empty cell's ghost stone, or the disc under its mark or figure.
    fn lay_empty(&mut self, cell: Cell) {
        let look = self.looks[cell.index()];
        let (centre, radius) = (self.plan.centre(cell), self.plan.radius());
        match self.palette.under_caption(&look) {
            Some(ink) if look.ghost.is_some() => self.layers.fill(disc(centre, radius), Layer::Ghost, ink),
            Some(ink) if self.plan.has_discs() => {
                self.layers.fill(disc(centre, 0.8 * radius), Layer::Shade, ink)
            }
            _ => {}
        }
    }

    fn lay_bar(&mut self, Link { from, to, color }: Link) {
        let (start, end, inks) = (self.plan.centre(from), self.plan.centre(to), self.palette.inks(color));
        match self.plan.stone {
            // A bead is smaller than its character, so its bar is of a fainter ink that it can be seen on.
            BEAD => {
                let ends = [from, to].into_iter().flat_map(|cell| pixels_of(self.plan.spot(cell)));
                let is_winning = self.looks[from.index()].winning && self.looks[to.index()].winning;
                let (layer, ink) =
                    if is_winning { (Layer::Stone, inks.stone) } else { (Layer::Thread, inks.faint) };
                self.layers.fill(thread(start, end).chain(ends), layer, ink);
            }
            3 => self.layers.fill(self.clearest_thread(start, end, color), Layer::Thread, inks.stone),
            _ => {
                let half_width = (0.25 * self.plan.radius()).max(0.7);
                self.layers.fill(thread(start, end), Layer::Thread, inks.stone);
                self.layers.fill(capsule(start, end, half_width), Layer::Bar, inks.stone);
            }
        }
    }

    /// A thread swells in a character that has the other colour too, so it steps aside if that helps.
    fn clearest_thread(&self, start: Point, end: Point, color: Color) -> Vec<Pixel> {
        let rival = self.palette.inks(color.other()).stone;
        let clashes = |pixels: &Vec<Pixel>| {
            pixels.iter().filter(|&&pixel| self.layers.has(character_at(middle(pixel)), rival)).count()
        };
        let straight: Vec<Pixel> = thread(start, end).collect();
        if clashes(&straight) == 0 {
            return straight;
        }
        let steps = [(0.5, 0.0), (-0.5, 0.0), (0.0, 0.5), (0.0, -0.5)].map(|(x, y)| Point::new(x, y));
        let aside = steps.map(|step| thread(start + step, end + step).collect());
        [straight].into_iter().chain(aside).min_by_key(clashes).unwrap_or_default()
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

    /// A shade takes a whole character, so only bare wood has one.
    fn paint_grain(&self, canvas: &mut Canvas, origin: Spot, ground: &Ground) {
        let Some(grains) = self.palette.grains else { return };
        for spot in self.layers.0.spots().filter(|&spot| self.layers.is_below(spot, Layer::Wood)) {
            let Some(cell) = ground.tile_at(spot) else { continue };
            let (glyph, ink) = grains[ground.tones[cell.index()]];
            canvas.glyph((spot.0 + origin.0, spot.1 + origin.1), glyph, Style::new().fg(ink));
        }
    }
}
