//! What is written on cells and round the board, in every theme.

use super::plan::{Coordinate, Line, Plan};
use crate::drawing::canvas::width;
use crate::drawing::notes::Mark;
use crate::drawing::scene::{Look, Scene};
use crate::formats::diagram::symbol_letter;
use crate::y_core::{Cell, Symbol};

pub(super) struct Captions<'a> {
    plan: &'a Plan,
    scene: &'a Scene<'a>,
    has_color: bool,
    names_fit: bool,
}

impl<'a> Captions<'a> {
    pub fn new(plan: &'a Plan, scene: &'a Scene, has_color: bool) -> Self {
        let mut captions = Self { plan, scene, has_color, names_fit: false };
        // Nearly all must fit: a few names among bare cells would look like marks.
        let fitting = plan.cells.iter().filter(|&&cell| captions.name(cell).is_some()).count();
        captions.names_fit = 5 * fitting >= 4 * plan.cells.len();
        captions
    }

    /// Without colour, stones would be lost among names, so only the cursor's neighbours have theirs.
    fn is_named(&self, look: &Look) -> bool {
        let is_wanted = if self.has_color { self.plan.coordinates.is_empty() } else { look.near_cursor };
        self.scene.cell_names && (self.names_fit && is_wanted || look.cursor && !self.plan.is_beads())
    }

    /// Names are in ASCII, so their length is their width.
    fn name(&self, cell: Cell) -> Option<&'a str> {
        Some(self.scene.shape.board().name(cell)).filter(|name| name.len() as i32 <= self.plan.caption_width)
    }

    /// What is written on an empty cell: a note, a figure or its name, if there is room for one.
    pub fn empty(&self, cell: Cell, look: &Look) -> Option<String> {
        if let Some(writing) = self.writing(look) {
            return Some(writing);
        }
        let sign = self.sign(look);
        let Some(rating) = look.rating else {
            return sign.or(self.name(cell).filter(|_| self.is_named(look))).map(str::to_owned);
        };
        // With a single column, the figure is in tens.
        let percent = if self.plan.caption_width > 1 { rating.percent() } else { rating.percent() / 10 };
        let figure = rating.proof_mark().map_or_else(|| percent.to_string(), str::to_owned);
        let signed = format!("{}{figure}", sign.unwrap_or_default());
        Some(if width(&signed) <= self.plan.caption_width {
            signed
        } else {
            sign.map_or(figure, str::to_owned)
        })
    }

    /// What is written on a stone.
    pub fn stone(&self, look: &Look) -> Option<String> {
        self.writing(look).or(self.sign(look).map(str::to_owned))
    }

    /// A symbol, a label or a number. A number too long for its stone keeps its last digits, as in books of Go.
    fn writing(&self, look: &Look) -> Option<String> {
        if let Some(symbol) = look.symbol {
            return Some(self.symbol(symbol).to_owned());
        }
        match (look.label, look.number) {
            (Some(label), _) if width(label) > self.plan.caption_width => {
                Some(label.chars().next().filter(char::is_ascii).unwrap_or('*').to_string())
            }
            (None, Some(number @ 100..)) if self.plan.stone < 5 => Some(format!("{:02}", number % 100)),
            _ => look.writing(),
        }
    }

    fn symbol(&self, symbol: Symbol) -> &'static str {
        match symbol {
            _ if !self.has_color => symbol_letter(symbol),
            Symbol::Triangle => "▲",
            Symbol::Square => "■",
            Symbol::Circle => "○",
            Symbol::Cross => "×",
        }
    }

    /// What stands for a mark. Where there is colour, that is enough for two of them.
    fn sign(&self, look: &Look) -> Option<&'static str> {
        match (look.mark?, self.has_color) {
            (Mark::Best, true) => Some("★"),
            (Mark::Best, false) => Some("*"),
            (Mark::Wrong, true) => Some("×"),
            (Mark::Wrong, false) => Some("!"),
            (Mark::Needed(link), false) if look.stone.is_none() => {
                Some(["+", "=", "~", "%"][link % Mark::SHADES])
            }
            (Mark::Needed(_) | Mark::Region, _) => None,
        }
    }

    /// A coordinate's text, and whether the cursor is on its line.
    pub fn coordinate(&self, coordinate: Coordinate) -> (String, bool) {
        let cursor = self.scene.cursor.and_then(|cell| self.scene.shape.letter_and_row(cell));
        match coordinate.line {
            Line::Letter { letter, .. } => {
                (char::from(b'a' + letter as u8).to_string(), cursor.is_some_and(|at| at.0 == letter))
            }
            Line::Row(row) => ((row + 1).to_string(), cursor.is_some_and(|at| at.1 == row)),
        }
    }
}
