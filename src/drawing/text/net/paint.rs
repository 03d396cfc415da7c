//! Paints the net. Shape alone tells everything apart, so colour is optional.

use ratatui::style::{Color as Ink, Style};

use super::Net;
use super::links::{Link, Strokes};
use crate::drawing::canvas::{Canvas, Spot, width};
use crate::drawing::scene::{Look, Scene};
use crate::drawing::text::{row_number, shifted};
use crate::drawing::theme::{PLAIN, QUIET, STRONG, Theme};
use crate::y_core::{Board, Cell, Color, Side};

impl Net {
    pub fn paint(&self, canvas: &mut Canvas, origin: Spot, scene: &Scene, theme: Theme) {
        let board = scene.position.board();
        let looks = scene.looks();
        if self.roomy {
            self.paint_links(canvas, origin, board, &looks, theme);
        }
        self.label_edges(canvas, origin, board, theme);
        // The cursor goes last, so that nothing hides it.
        let mut cells: Vec<Cell> = board.cells().collect();
        cells.sort_by_key(|cell| (looks[cell.index()].cursor, looks[cell.index()].last));
        for cell in cells {
            let (look, (x, y)) = (&looks[cell.index()], shifted(self.spots[cell.index()], origin));
            let (text, style) = self.point(board, cell, look, theme);
            let start = x - width(&text) / 2;
            let end = canvas.text((start, y), &text, if look.last { style.underlined() } else { style });
            let (open, close, style) = match look {
                Look { cursor: true, .. } => ("[", "]", theme.accent().bold()),
                Look { last: true, number: None, .. } => ("(", ")", theme.alert()),
                _ => continue,
            };
            canvas.text((start - 1, y), open, style);
            canvas.text((end, y), close, style);
        }
    }

    fn paint_links(&self, canvas: &mut Canvas, origin: Spot, board: &Board, looks: &[Look], theme: Theme) {
        let mut strokes = Strokes::default();
        for (a, b) in board.links() {
            let (from, to) = (&looks[a.index()], &looks[b.index()]);
            let link = match (board.sides_of(a) & board.sides_of(b)).iter().next() {
                _ if from.winning && to.winning => Link::Winning,
                _ if from.stone.is_some() && from.stone == to.stone => Link::Friendly,
                // In ASCII a stroke beside a win rate would read as part of the number.
                _ if theme == Theme::Ascii && from.rating.or(to.rating).is_some() => continue,
                _ if from.cursor || to.cursor => Link::Cursor,
                _ if theme == Theme::Ascii => continue,
                side => side.map_or(Link::Plain, Link::Rim),
            };
            let draw = if theme == Theme::Ascii { Strokes::ascii } else { Strokes::braille };
            draw(&mut strokes, self.spots[a.index()], self.spots[b.index()], link);
        }
        for (spot, (link, glyph)) in strokes.0 {
            let style = match link {
                Link::Plain => QUIET,
                Link::Rim(side) => theme.side(side),
                Link::Cursor => theme.accent(),
                Link::Friendly => STRONG,
                Link::Winning => theme.alert(),
            };
            canvas.glyph(shifted(spot, origin), glyph, style);
        }
    }

    /// The triangle has letters and numbers along its edges; other boards name their corners.
    fn label_edges(&self, canvas: &mut Canvas, origin: Spot, board: &Board, theme: Theme) {
        for (cell, (letter, row)) in board.grid().filter(|_| self.edge_labels) {
            let (x, y) = self.spots[cell.index()];
            if letter == 0 {
                row_number(canvas, origin, (x - 1, y), row);
            }
            if row == 0 {
                canvas.text(shifted((x, y + 1), origin), &board.name(cell)[..1], QUIET);
            }
        }
        for side in
            Side::ALL.into_iter().filter(|_| !self.edge_labels && (self.roomy || theme == Theme::Ascii))
        {
            let corner = board.side(side)[0];
            let ((x, y), name) = (self.spots[corner.index()], board.name(corner));
            let spot = [(x + 3, y - 1 + i32::from(y == 0)), (x + 2 - width(name), y + 2), (x - 1, y + 2)]
                [side as usize];
            canvas.text(shifted(spot, origin), name, QUIET);
        }
    }

    fn point(&self, board: &Board, cell: Cell, look: &Look, theme: Theme) -> (String, Style) {
        let pick =
            |unicode: &str, ascii: &str| if theme == Theme::Ascii { ascii } else { unicode }.to_owned();
        let Some(color) = look.stone else {
            return match (look.mark, look.rating) {
                (Some(mark), _) => (mark.to_owned(), theme.colored(Ink::Yellow).reversed()),
                (None, Some(rating)) => {
                    let digits = if self.roomy { rating.percent() } else { rating.percent() / 10 };
                    let style = if rating.merit > 0.6 { theme.colored(Ink::Green) } else { QUIET };
                    (rating.proof_mark().map_or(digits.to_string(), str::to_owned), style)
                }
                _ if board.is_pentagon(cell) => (pick("◇", ":"), PLAIN),
                // ASCII has no lines along the rim, and only the triangle's shape shows its sides.
                _ if theme == Theme::Ascii && board.on_rim(cell) && board.triangle_size().is_none() => {
                    ("+".to_owned(), PLAIN)
                }
                _ => (pick(if self.roomy { "•" } else { "·" }, "."), PLAIN),
            };
        };
        let style = if look.winning {
            theme.alert()
        } else if look.chained {
            theme.accent().bold()
        } else {
            PLAIN
        };
        match (look.number, color) {
            (Some(number), _) => {
                let shown = if self.roomy { number } else { number % 100 };
                (shown.to_string(), if color == Color::Black { style.reversed() } else { style })
            }
            (None, Color::Black) if look.winning => (pick("■", "#"), style),
            (None, Color::White) if look.winning => (pick("□", "@"), style),
            _ => (theme.stone(color).to_owned(), style),
        }
    }
}
