//! What a hint, a coach or a lesson draws on the board.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::text;
use crate::y_core::{Cell, Color, Markup, Side, Symbol};

/// All of it is optional, and any parts may be shown together.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    /// Of two marks on one cell, the later is shown.
    pub marks: Vec<(Cell, Mark)>,
    /// A letter or two, written in place of a cell's name, number or figure.
    pub labels: Vec<(Cell, String)>,
    /// A label hides the symbol of its cell.
    pub symbols: Vec<(Cell, Symbol)>,
    /// Moves that are not played yet. They are drawn as ghost stones, numbered from 1.
    pub ghosts: Vec<(Cell, Color)>,
    pub ties: Vec<Tie>,
}

/// Why a cell is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Part of an area, such as the cells where the mover must play.
    Region,
    /// A cell that a connection needs. Connections are numbered, and each has its own shade.
    Needed(usize),
    Best,
    Wrong,
}

impl Mark {
    /// After so many connections, their shades come round again.
    pub const SHADES: usize = 4;
    pub const ALL: [Self; 7] = [
        Self::Region,
        Self::Needed(0),
        Self::Best,
        Self::Wrong,
        Self::Needed(1),
        Self::Needed(2),
        Self::Needed(3),
    ];
}

/// A connection that is not solid yet. It is drawn as a dashed line in its owner's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tie {
    pub from: Cell,
    pub to: Target,
    pub color: Color,
}

/// Where a tie leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Cell),
    Side(Side),
}

impl Notes {
    /// What a player has put on the board. A label is cut to the two columns that a cell has room for.
    pub fn of_markup(markup: &Markup) -> Self {
        let shortened = |label: &str| {
            let (label, mut columns) = (text::printable(label), 0);
            let fits = |letter: &&str| {
                columns += letter.width();
                columns <= 2
            };
            label.trim().graphemes(true).take_while(fits).collect::<String>()
        };
        Self {
            labels: markup.labels.iter().map(|(&cell, label)| (cell, shortened(label))).collect(),
            symbols: markup.symbols.iter().map(|(&cell, &symbol)| (cell, symbol)).collect(),
            ..Self::default()
        }
    }

    /// Labels on some cells, and nothing else.
    pub fn labelling<T: Into<String>>(labels: impl IntoIterator<Item = (Cell, T)>) -> Self {
        Self {
            labels: labels.into_iter().map(|(cell, label)| (cell, label.into())).collect(),
            ..Self::default()
        }
    }
}
