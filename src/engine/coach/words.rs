//! Cells, moves and links as parts of a sentence.

use super::connections::Connection;
use super::edges::{counts, steps_from_the_rim};
use crate::engine::solver::Target;
use crate::text;
use crate::y_core::{Cell, Color, Move, Position, Side};

/// A region of more cells than this is counted, not listed.
pub(super) const MOST_LISTED: usize = 5;

/// In the position before the move.
#[derive(Clone, Copy)]
pub(super) struct Words<'a>(pub &'a Position);

impl<'a> Words<'a> {
    pub fn cell(self, cell: Cell) -> &'a str {
        self.0.board().name(cell)
    }

    pub fn mv(self, mv: Move) -> &'a str {
        if mv == Move::Swap { "the swap" } else { self.0.board().move_name(mv) }
    }

    /// What the players are trying to make.
    pub fn goal(self) -> &'static str {
        if self.0.hex_size().is_some() { "winning chain" } else { "Y" }
    }

    /// `a1, b2 or c3`, with `or` for `last`.
    pub fn listed(self, cells: &[Cell], last: &str) -> String {
        text::listed(&Vec::from_iter(cells.iter().map(|&cell| self.cell(cell))), last)
    }

    /// `d2`, or `the left side`. Hex has borders in place of sides and frames.
    pub fn target(self, target: Target, color: Color) -> String {
        let name = self.target_name(target, color);
        match target {
            Target::Chain(stone) if !self.0.is_hex_frame(stone) => name,
            _ if self.0.hex_size().is_some() => format!("the {name} border"),
            _ => format!("the {name} side"),
        }
    }

    /// `d2`, or `left`.
    fn target_name(self, target: Target, color: Color) -> String {
        let border = match (target, color) {
            (Target::Chain(stone), _) if !self.0.is_hex_frame(stone) => self.cell(stone),
            (Target::Side(side), _) if self.0.hex_size().is_none() => return side.to_string(),
            // Hex is drawn with row 1, the triangle's bottom, at the top.
            (Target::Side(Side::Bottom), _) => "top",
            (Target::Side(Side::Left), _) => "left",
            (Target::Chain(_), Color::Black) => "bottom",
            (Target::Chain(_), Color::White) | (Target::Side(Side::Right), _) => "right",
        };
        border.to_owned()
    }

    /// `c4 to the left side`.
    pub fn ends(self, link: &Connection) -> String {
        format!("{} to {}", link.near_end(self.0), link.far_end(self.0))
    }

    /// `ziggurat from c3 to the left side`.
    pub fn link(self, link: &Connection) -> String {
        format!("{} from {}", link.name.unwrap_or("link"), self.ends(link))
    }

    /// `by a ziggurat`, or whatever else makes it sure.
    pub fn means(self, link: &Connection) -> String {
        match link.name {
            _ if link.needs.is_empty() => "by a solid chain".to_owned(),
            Some(name) if name.starts_with("template") => format!("by {name}"),
            Some(name) => format!("by a {name}"),
            None => "for certain".to_owned(),
        }
    }

    /// `on the second row`.
    pub fn place(self, mv: Move) -> &'static str {
        const PLACES: [&str; 4] =
            ["on the rim", "on the second row", "on the third row", "on the fourth row"];
        let steps = mv.cell().map(|cell| steps_from_the_rim(self.0, cell));
        steps.and_then(|steps| PLACES.get(steps)).unwrap_or(&"far from the rim")
    }
}

impl Connection {
    /// Both ends by their bare names, such as `d2` and `left`. None if the far end is a side of the triangle
    /// that means nothing to this colour in Hex.
    pub fn end_names(&self, position: &Position) -> Option<[String; 2]> {
        let ends = [Target::Chain(self.from), self.to];
        counts(position, self.color, self.to)
            .then(|| ends.map(|end| Words(position).target_name(end, self.color)))
    }

    /// `c4`, or in Hex perhaps `the bottom border`.
    pub fn near_end(&self, position: &Position) -> String {
        Words(position).target(Target::Chain(self.from), self.color)
    }

    /// `d2`, or `the left side`.
    pub fn far_end(&self, position: &Position) -> String {
        Words(position).target(self.to, self.color)
    }
}
