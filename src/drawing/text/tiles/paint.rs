//! Colours the tiles and writes on them.

use std::collections::HashSet;

use ratatui::style::{Color as Ink, Style};

use super::Tiles;
use super::grid::Pixel;
use crate::drawing::canvas::{Canvas, Spot, width};
use crate::drawing::scene::{Look, Scene};
use crate::drawing::text::{row_number, shifted};
use crate::drawing::theme::palette;
use crate::y_core::{Board, Cell, Point, Side};

impl Tiles {
    pub fn paint(&self, canvas: &mut Canvas, origin: Spot, scene: &Scene) {
        let board = scene.position.board();
        let looks = scene.looks();
        let won = scene.position.winner().is_some();
        let fills: Vec<Ink> =
            looks.iter().zip(&self.shades).map(|(look, &shade)| fill(look, shade)).collect();
        let lit = scene.lit_sides();
        let bands = Side::ALL
            .map(|side| if lit.contains(side) { palette::LIT_BANDS } else { palette::BANDS }[side as usize]);
        let stroke = self.winning_stroke(scene, &looks);
        let is_rated = |cell: Cell| looks[cell.index()].rating.is_some() && !looks[cell.index()].cursor;
        let ink = |spot: Spot| match self.grid.get(spot) {
            Pixel::Outside => None,
            Pixel::Band(side) => Some(bands[side as usize]),
            Pixel::Tile(_) if won && stroke.contains(&spot) => Some(palette::WINNING),
            // Rated tiles may have their neighbours' colour, so they get an outline.
            Pixel::Tile(cell) if is_rated(cell) && self.is_seam(spot, is_rated) => Some(palette::SEAM),
            Pixel::Tile(cell) => Some(fills[cell.index()]),
        };
        let (columns, rows) = self.size();
        for y in (-origin.1).max(0)..rows.min(canvas.height() - origin.1) {
            for x in (-origin.0).max(0)..columns.min(canvas.width() - origin.0) {
                let (glyph, style) = match (ink((x, 2 * y)), ink((x, 2 * y + 1))) {
                    (None, None) => continue,
                    // A space hides the gap that some terminals leave between lines.
                    (Some(top), Some(bottom)) if top == bottom => (' ', Style::new().bg(top)),
                    (Some(top), bottom) => ('▀', Style::new().fg(top).bg(bottom.unwrap_or(Ink::Reset))),
                    (None, Some(bottom)) => ('▄', Style::new().fg(bottom)),
                };
                canvas.glyph(shifted((x, y), origin), glyph, style);
            }
        }
        let names = scene.cell_names && !won && self.names_fit(board);
        for (cell, look) in board.cells().zip(&looks) {
            let Some(label) = self.labels[cell.index()] else { continue };
            let fill = fills[cell.index()];
            let (choices, style) = caption(board, cell, look, names, fill);
            // With no outline between them, win rates that fill their tiles would run together.
            let margin = i32::from(look.rating.is_some() && !self.is_roomy());
            if let Some(text) = choices.iter().find(|text| width(text) + margin <= label.width) {
                let start = (label.start.0 + (label.width - width(text)) / 2, label.start.1);
                canvas.text(shifted(start, origin), text, style.bg(fill));
            }
        }
        if self.edge_labels {
            self.label_edges(canvas, origin, board);
        }
    }

    fn is_roomy(&self) -> bool {
        (self.grid.width * self.grid.height) as usize > 20 * self.labels.len()
    }

    /// Whether a pixel borders another such tile to its right or below it. Tiny tiles have none to spare.
    fn is_seam(&self, (x, y): Spot, counts: impl Fn(Cell) -> bool) -> bool {
        let is_other = |pixel: Pixel| pixel != self.grid.get((x, y)) && pixel.cell().is_some_and(&counts);
        self.is_roomy() && (is_other(self.grid.get((x + 1, y))) || is_other(self.grid.get((x, y + 1))))
    }

    /// Names go on all tiles or on none, and only when most have a margin round them.
    fn names_fit(&self, board: &Board) -> bool {
        let spare =
            |cell: Cell| self.labels[cell.index()].map_or(-1, |label| label.width - width(board.name(cell)));
        board.cells().filter(|&cell| spare(cell) >= 3).count() * 10 >= board.cell_count() * 8
    }

    fn label_edges(&self, canvas: &mut Canvas, origin: Spot, board: &Board) {
        for (cell, (letter, row)) in board.grid() {
            let Some(label) = self.labels[cell.index()] else { continue };
            if letter == 0 {
                let y = label.start.1;
                let is_clear =
                    |x: &i32| [2 * y, 2 * y + 1].iter().all(|&y| self.grid.get((*x, y)) == Pixel::Outside);
                row_number(canvas, origin, ((0..label.start.0).take_while(is_clear).count() as i32, y), row);
            }
            if row == 0 {
                let spot = (label.start.0 + (label.width - 1) / 2, self.size().1 - 1);
                canvas.text(shifted(spot, origin), &board.name(cell)[..1], Style::new().fg(palette::INK));
            }
        }
    }

    /// The pixels of a line through the winning Y, out to the three bands.
    fn winning_stroke(&self, scene: &Scene, looks: &[Look]) -> HashSet<Spot> {
        let Some(arms) = scene.position.winning_arms() else { return HashSet::new() };
        let mut sums = vec![(Point::default(), 0f64); looks.len()];
        let mut shores: [Vec<Point>; 3] = Default::default();
        for spot in self.grid.spots() {
            let Some(cell) = self.grid.get(spot).cell().filter(|cell| looks[cell.index()].winning) else {
                continue;
            };
            let point = Point::new(spot.0.into(), spot.1.into());
            sums[cell.index()] = (sums[cell.index()].0 + point, sums[cell.index()].1 + 1.0);
            for side in Side::ALL {
                if arms[side as usize].last() == Some(&cell)
                    && self.grid.beside(spot).contains(&Pixel::Band(side))
                {
                    shores[side as usize].push(point);
                }
            }
        }
        let thickness = (sums[arms[0][0].index()].1.sqrt() / 4.0).round().max(1.0) as i32;
        let mut stroke = HashSet::new();
        for (arm, shore) in arms.iter().zip(shores) {
            let centres = arm.iter().map(|cell| sums[cell.index()]).filter(|sum| sum.1 > 0.0);
            let points: Vec<Point> = centres
                .map(|(sum, count)| sum * (1.0 / count))
                .chain(shore.get(shore.len() / 2).copied())
                .collect();
            for leg in points.windows(2) {
                let steps = (2.0 * (leg[1] - leg[0]).length()).ceil().max(1.0);
                for step in 0..=steps as i32 {
                    let at = leg[0] + (leg[1] - leg[0]) * (f64::from(step) / steps);
                    let [x, y] =
                        [at.x, at.y].map(|middle| (middle - f64::from(thickness - 1) / 2.0).round() as i32);
                    stroke.extend(
                        (0..thickness.pow(2)).map(|part| (x + part % thickness, y + part / thickness)),
                    );
                }
            }
        }
        stroke.retain(|&spot| self.grid.get(spot).cell().is_some_and(|cell| looks[cell.index()].winning));
        stroke
    }
}

fn fill(look: &Look, shade: usize) -> Ink {
    match (look.stone, look.rating) {
        (Some(color), _) => palette::STONES[color as usize][shade % 3],
        _ if look.cursor => palette::CURSOR,
        _ if look.mark.is_some() => palette::MARKED[shade % 3],
        (None, Some(rating)) => palette::RATING[(rating.merit.clamp(0.0, 1.0) * 6.0).round() as usize],
        (None, None) => palette::EMPTY[shade],
    }
}

/// What to write on a tile, longest first; the first that fits is used.
fn caption(board: &Board, cell: Cell, look: &Look, names: bool, fill: Ink) -> (Vec<String>, Style) {
    let name = board.name(cell);
    let texts = |texts: &[&str]| texts.iter().map(|&text| text.to_owned()).collect();
    let dark = Style::new().fg(palette::INK);
    let Some(color) = look.stone else {
        let quiet = Style::new().fg(palette::NAME);
        return match (look.mark, look.rating) {
            (Some(mark), None) => (texts(&[mark]), dark.bold()),
            (_, Some(rating)) => {
                let rate = rating.proof_mark().map_or(rating.percent().to_string(), str::to_owned);
                let mark = look.mark.unwrap_or_default();
                // A tile too small for its figure keeps a dot, so that cells of one colour can be counted.
                (vec![format!("{mark}{rate}"), rate, look.mark.unwrap_or("·").to_owned()], dark)
            }
            _ if look.cursor => (texts(&[name, "+"]), dark),
            _ if board.is_pentagon(cell) && names => (vec![format!("◆{name}"), "◆".to_owned()], quiet),
            _ if board.is_pentagon(cell) => (texts(&["◆"]), quiet),
            _ if names => (texts(&[name]), quiet),
            _ => (Vec::new(), quiet),
        };
    };
    let number = look.number.map(|number| number.to_string());
    let (middle, ink) = match look.mark.or(number.as_deref()) {
        Some(text) if look.last => (text, palette::LAST_MOVE[color as usize]),
        Some(text) => (text, palette::STONES[color.other() as usize][0]),
        None if look.winning && !look.cursor => ("", fill),
        None if look.last => ("●", palette::LAST_MOVE[color as usize]),
        None if look.chained => ("•", palette::CURSOR_INK[color as usize]),
        None => ("", fill),
    };
    if look.cursor {
        let ink = if look.last { ink } else { palette::CURSOR_INK[color as usize] };
        let unframed = number.clone().unwrap_or_else(|| "[]".to_owned());
        return (vec![format!("[{middle:1}]"), unframed, "+".to_owned()], Style::new().fg(ink).bold());
    }
    // A number too long for its tile keeps its last digits, as in books of Go.
    let short = number.as_deref().map_or(middle, |number| &number[number.len().saturating_sub(2)..]);
    (texts(&[middle, short]), Style::new().fg(ink))
}
