//! The labels and symbols that a player has put on cells, to go with a comment.

use std::collections::BTreeMap;

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl Symbol {
    pub const ALL: [Self; 4] = [Self::Triangle, Self::Square, Self::Circle, Self::Cross];

    pub fn key(self) -> &'static str {
        match self {
            Self::Triangle => "triangle",
            Self::Square => "square",
            Self::Circle => "circle",
            Self::Cross => "cross",
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|symbol| text.trim().eq_ignore_ascii_case(symbol.key()))
    }
}

/// A cell may have both a label and a symbol, as in SGF. Only its label is drawn then.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Markup {
    pub labels: BTreeMap<Cell, String>,
    pub symbols: BTreeMap<Cell, Symbol>,
}

impl Markup {
    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.symbols.is_empty()
    }
}
