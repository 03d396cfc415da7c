//! Paints the board without colour. Ink may be light or dark, so no shape can be trusted to look black:
//! Black is `X` and White is `O`.

use ratatui::style::Style;

use super::captions::Captions;
use super::ground::Ground;
use super::net;
use super::plan::{Line, Plan};
use super::quadrants::block;
use super::strokes::Strokes;
use crate::drawing::canvas::{Canvas, Spot, width};
use crate::drawing::scene::{Look, Scene};
use crate::drawing::shape::Edge;
use crate::drawing::theme::{PLAIN, QUIET, SELECTED, STRONG, Theme};
use crate::formats::diagram::stone_letter;
use crate::y_core::{Cell, Color};

struct Painter<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    origin: Spot,
    plan: &'a Plan,
    scene: &'a Scene<'a>,
    theme: Theme,
    captions: Captions<'a>,
}

pub(super) fn paint(
    canvas: &mut Canvas,
    origin: Spot,
    plan: &Plan,
    ground: &Ground,
    scene: &Scene,
    theme: Theme,
) {
    let looks = scene.looks();
    let mut painter =
        Painter { canvas, origin, plan, scene, theme, captions: Captions::new(plan, scene, false) };
    for (spot, glyph) in net::plain_links(scene, plan, theme).iter() {
        painter.glyph(spot, glyph, QUIET);
    }
    painter.rim(ground);
    painter.coordinates();
    // From the faintest to the strongest, so that what matters most is never hidden.
    painter.dashes(ground);
    painter.links();
    for &cell in &plan.cells {
        painter.body(cell, &looks[cell.index()]);
        painter.cell(cell, &looks[cell.index()]);
    }
    if let Some(cell) = scene.cursor.filter(|cell| looks[cell.index()].cursor) {
        painter.enclose(cell, &looks[cell.index()], ("[", "]"));
    }
    if let Some(&cell) = plan.cells.iter().find(|cell| looks[cell.index()].last) {
        painter.enclose(cell, &looks[cell.index()], ("(", ")"));
    }
}

impl Painter<'_, '_> {
    fn glyph(&mut self, (x, y): Spot, glyph: char, style: Style) {
        self.canvas.glyph((x + self.origin.0, y + self.origin.1), glyph, Style::reset().patch(style));
    }

    fn text(&mut self, (x, y): Spot, text: &str, style: Style) {
        self.canvas.text((x + self.origin.0, y + self.origin.1), text, style);
    }

    fn rim(&mut self, ground: &Ground) {
        let is_lit: Vec<bool> = ground.borders.iter().map(|border| self.scene.is_lit(border)).collect();
        for spot in ground.surface.spots() {
            let Some((border, chosen)) = ground.rim_at(spot) else { continue };
            // Without colour, only a gap can show where one curved side ends and the next begins.
            let mut around = (-1..=1).flat_map(|x| (-1..=1).map(move |y| (spot.0 + x, spot.1 + y)));
            if !self.plan.is_lattice
                && around.any(|spot| ground.rim_at(spot).is_some_and(|(other, _)| other != border))
            {
                continue;
            }
            let is_thick = chosen.iter().filter(|&&on| on).count() >= 2;
            let glyph = match ground.borders[border].edge {
                Edge::Side(_) if self.theme == Theme::Mono => block(chosen),
                _ if !is_thick => continue,
                Edge::Side(_) => ascii_block(chosen),
                Edge::Goal(Color::Black) => 'x',
                Edge::Goal(Color::White) => 'o',
            };
            self.glyph(spot, glyph, if is_lit[border] { PLAIN } else { QUIET });
        }
    }

    fn coordinates(&mut self) {
        // Scraps of rim between the letters would look like more letters.
        let gap = if self.plan.caption_width > 1 { 2 } else { 1 };
        for coordinate in &self.plan.coordinates {
            if matches!(coordinate.line, Line::Letter { .. }) {
                self.text(
                    (coordinate.spot.0 - gap, coordinate.spot.1),
                    &" ".repeat(2 * gap as usize + 1),
                    PLAIN,
                );
            }
        }
        for &coordinate in &self.plan.coordinates {
            let (text, has_cursor) = self.captions.coordinate(coordinate);
            self.text(coordinate.spot, &text, if has_cursor { SELECTED } else { PLAIN });
        }
    }

    fn dashes(&mut self, ground: &Ground) {
        let mut strokes = Strokes::default();
        for dash in self.scene.dashes() {
            let (start, end) = self.plan.ends_of(dash, &ground.borders);
            strokes.dashed(start, end);
        }
        for (spot, glyph) in strokes.iter() {
            self.glyph(spot, glyph, PLAIN);
        }
    }

    fn links(&mut self) {
        for (spot, glyph) in net::chain_links(self.scene, self.plan, self.theme).iter() {
            self.glyph(spot, glyph, STRONG);
        }
    }

    /// A stone is a disc of its letter, with a clearing for anything that is written on it.
    fn body(&mut self, cell: Cell, look: &Look) {
        let Some(color) = look.stone.filter(|_| !self.plan.is_beads()) else { return };
        let (x, y) = self.plan.spot(cell);
        // It must leave a row between itself and the next, for their line.
        let share = if self.plan.is_lattice { 0.32 } else { 0.29 };
        let radius = (share * f64::from(self.plan.stone)).max(1.0);
        let is_written_on = self.captions.stone(look).is_some();
        for (across, down) in steps_within(radius) {
            let text = if down == 0 && is_written_on { " " } else { letter(color, look) };
            self.text((x + across, y + down), text, STRONG);
        }
    }

    fn caption(&self, cell: Cell, look: &Look) -> String {
        match (look.stone, look.ghost) {
            (Some(color), _) => match self.captions.stone(look) {
                // The letter stays where there is room, since nothing else tells whose stone it is.
                Some(note) if width(&note) < self.plan.caption_width => {
                    format!("{}{note}", stone_letter(color))
                }
                Some(note) => note,
                None => letter(color, look).to_owned(),
            },
            (None, Some(color)) if look.label.is_none() && look.number.is_some() => {
                let letter = if self.plan.caption_width > 1 { stone_letter(color) } else { "" };
                letter.to_lowercase() + &self.captions.empty(cell, look).unwrap_or_default()
            }
            (None, Some(color)) if look.rating.is_none() && look.mark.is_none() && look.label.is_none() => {
                stone_letter(color).to_lowercase()
            }
            (None, _) => {
                let dot = if self.theme == Theme::Ascii { "." } else { "•" };
                self.captions.empty(cell, look).unwrap_or_else(|| dot.to_owned())
            }
        }
    }

    fn start(&self, cell: Cell, caption: &str) -> Spot {
        let (x, y) = self.plan.spot(cell);
        (x - (width(caption) - 1) / 2, y)
    }

    fn cell(&mut self, cell: Cell, look: &Look) {
        let caption = self.caption(cell, look);
        let style = match (look.stone, look.rating) {
            _ if look.cursor || look.mark.is_some() || look.winning && look.number.is_some() => SELECTED,
            (Some(Color::Black), _) if look.number.is_some() => STRONG.underlined(),
            (Some(_), _) => STRONG,
            _ if look.ghost.is_some() => STRONG.underlined(),
            (None, Some(rating)) if rating.merit > 0.6 => STRONG,
            (None, None) if look.near_cursor => PLAIN.underlined(),
            (None, _) => QUIET,
        };
        self.text(self.start(cell, &caption), &caption, style);
    }

    fn enclose(&mut self, cell: Cell, look: &Look, (open, close): (&str, &str)) {
        let style = if look.cursor { SELECTED } else { STRONG };
        let caption = self.caption(cell, look);
        let (x, y) = self.start(cell, &caption);
        self.text((x - 1, y), open, style);
        self.text((x + width(&caption), y), close, style);
    }
}

/// The columns and rows from a character to those within a distance of it.
fn steps_within(radius: f64) -> impl Iterator<Item = Spot> {
    let reach = radius as i32;
    let square =
        (-reach / 2..=reach / 2).flat_map(move |down| (-reach..=reach).map(move |across| (across, down)));
    square.filter(move |&(across, down)| f64::from(across).hypot(f64::from(2 * down)) <= radius)
}

fn letter(color: Color, look: &Look) -> &'static str {
    match color {
        Color::Black if look.winning => "#",
        Color::White if look.winning => "@",
        _ => stone_letter(color),
    }
}

/// The ASCII character that looks most like a part of the rim.
fn ascii_block(chosen: [bool; 4]) -> char {
    match block(chosen) {
        '▟' | '▛' | '▞' => '/',
        '▙' | '▜' | '▚' => '\\',
        '▀' => '"',
        '▄' => '_',
        _ => '|',
    }
}
