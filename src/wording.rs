//! How boards and results are put into words for players.

use crate::text;
use crate::y_core::{Ending, Game, Markup, Move, Position, Rules};

impl Game {
    /// The board's name, after any rules that are not the standard ones.
    pub(crate) fn title(&self) -> String {
        match self.start().rules() {
            Rules::Standard => self.board_title(),
            rules => format!("{rules}: {}", self.board_title()),
        }
    }

    /// The board's name, for a heading.
    pub(crate) fn board_title(&self) -> String {
        match self.hex_size() {
            Some(size) => format!("Hex in Y, {size} by {size}"),
            None => self.board().to_string(),
        }
    }

    /// `Marked: A on b4 and a triangle on c3.`, if the position in view has any labels or symbols.
    pub(crate) fn markup_in_words(&self) -> Option<String> {
        let Markup { labels, symbols } = self.markup();
        let labels = labels.iter().map(|(&cell, label)| (text::printable(label), cell));
        let symbols = symbols.iter().map(|(&cell, symbol)| (format!("a {}", symbol.key()), cell));
        let marks =
            labels.chain(symbols).map(|(mark, cell)| format!("{mark} on {}", self.board().name(cell)));
        let marks = Vec::from_iter(marks);
        (!marks.is_empty()).then(|| format!("Marked: {}.", text::listed(&marks, "and")))
    }
}

impl Position {
    /// `stone 1 of 2`, in a turn that has more than one.
    pub(crate) fn stone_phrase(&self) -> Option<String> {
        let (stone, stones) = self.stone_of_turn();
        (stones > 1).then(|| format!("stone {stone} of {stones}"))
    }

    /// Moves from here on, with the stones of one turn joined: `b4 c3+a4 a5+a6`.
    pub(crate) fn spell_line(&self, line: &[Move]) -> String {
        let mut spelt = String::new();
        for (&mv, number) in line.iter().zip(self.moves().len() + 1..) {
            if !spelt.is_empty() {
                spelt.push(if self.turns().place_of(number).stone == 1 { ' ' } else { '+' });
            }
            spelt += self.board().move_name(mv);
        }
        spelt
    }

    /// Why no connection is shown, where the rules are the reason.
    pub(crate) fn why_no_connections(&self) -> Option<&'static str> {
        match self.rules() {
            _ if self.is_standard_from_here() => None,
            Rules::Master => Some("No link is shown in Master Y, where two stones can cut a bridge."),
            Rules::Misere => Some("No link is shown in misère, where nobody wants to connect."),
            _ => Some("No link is shown while several stones of the handicap are to come."),
        }
    }
}

impl Ending {
    /// What follows "wins". A connection shows on the board and needs no words.
    pub(crate) fn phrase(self) -> &'static str {
        match self {
            Self::Connection => "",
            Self::Resignation => " by resignation",
            Self::Time => " on time",
        }
    }
}
