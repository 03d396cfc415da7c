//! The colours of a board in text. What matters to play differs in lightness or in shape, never in hue alone.

use ratatui::style::Color::{self as Ink, Indexed};

use crate::drawing::notes::Mark;
use crate::drawing::shape::Edge;
use crate::y_core::{Color, Side};

/// The inks that go with one colour of stone.
pub(super) struct StoneInks {
    pub stone: Ink,
    /// A ghost stone, and the bar behind beads.
    pub faint: Ink,
    /// Text on the stone.
    pub text: Ink,
    pub last_move: Ink,
    /// A border of Hex, and the same when it is lit.
    border: (Ink, Ink),
}

pub(super) struct Palette {
    pub wood: Ink,
    pub line: Ink,
    pub name: Ink,
    /// Text on the rim, on a mark and on a shaded cell.
    pub text: Ink,
    pub cursor: Ink,
    /// The names of the cursor's neighbours.
    pub neighbor: Ink,
    pub winning: Ink,
    pub losing: Ink,
    /// A region, a needed cell, the best move and a wrong one.
    marks: [Ink; 4],
    black: StoneInks,
    white: StoneInks,
    /// Right, bottom and left, each plain and lit.
    sides: [(Ink, Ink); 3],
    /// From bad to good.
    ratings: &'static [Ink],
}

impl Palette {
    /// From the fixed part of the 256 colours, which no colour scheme changes.
    pub const WOOD: Self = Self {
        wood: Indexed(180),
        line: Indexed(137),
        name: Indexed(239),
        text: Indexed(16),
        cursor: Indexed(27),
        neighbor: Indexed(20),
        winning: Indexed(202),
        losing: Indexed(129),
        marks: [Indexed(228), Indexed(153), Indexed(120), Indexed(211)],
        black: StoneInks {
            stone: Indexed(233),
            faint: Indexed(241),
            text: Indexed(231),
            last_move: Indexed(209),
            border: (Indexed(235), Indexed(19)),
        },
        white: StoneInks {
            stone: Indexed(231),
            faint: Indexed(188),
            text: Indexed(16),
            last_move: Indexed(166),
            border: (Indexed(255), Indexed(159)),
        },
        sides: [(Indexed(32), Indexed(45)), (Indexed(168), Indexed(213)), (Indexed(36), Indexed(48))],
        // Purple to green reads alike with every common colour blindness.
        ratings: &[
            Indexed(133),
            Indexed(139),
            Indexed(182),
            Indexed(188),
            Indexed(151),
            Indexed(114),
            Indexed(77),
        ],
    };

    pub const SIXTEEN: Self = Self {
        wood: Ink::Yellow,
        line: Ink::Black,
        name: Ink::Black,
        text: Ink::Black,
        cursor: Ink::LightBlue,
        neighbor: Ink::Blue,
        winning: Ink::Red,
        losing: Ink::Magenta,
        marks: [Ink::Gray, Ink::LightCyan, Ink::LightGreen, Ink::LightMagenta],
        black: StoneInks {
            stone: Ink::Black,
            faint: Ink::DarkGray,
            text: Ink::White,
            last_move: Ink::LightRed,
            border: (Ink::Black, Ink::DarkGray),
        },
        white: StoneInks {
            stone: Ink::White,
            faint: Ink::Gray,
            text: Ink::Black,
            last_move: Ink::Red,
            border: (Ink::White, Ink::LightCyan),
        },
        sides: [
            (Ink::LightBlue, Ink::LightCyan),
            (Ink::Magenta, Ink::LightMagenta),
            (Ink::Green, Ink::LightGreen),
        ],
        ratings: &[Ink::LightMagenta, Ink::Gray, Ink::LightGreen],
    };

    pub fn inks(&self, color: Color) -> &StoneInks {
        match color {
            Color::Black => &self.black,
            Color::White => &self.white,
        }
    }

    pub fn border(&self, edge: Edge, is_lit: bool) -> Ink {
        let [right, bottom, left] = self.sides;
        let (plain, lit) = match edge {
            Edge::Side(Side::Right) => right,
            Edge::Side(Side::Bottom) => bottom,
            Edge::Side(Side::Left) => left,
            Edge::Goal(color) => self.inks(color).border,
        };
        if is_lit { lit } else { plain }
    }

    pub fn mark(&self, mark: Mark) -> Ink {
        let [region, needed, best, wrong] = self.marks;
        match mark {
            Mark::Region => region,
            Mark::Needed => needed,
            Mark::Best => best,
            Mark::Wrong => wrong,
        }
    }

    pub fn rating(&self, merit: f32) -> Ink {
        self.ratings[(merit.clamp(0.0, 1.0) * (self.ratings.len() - 1) as f32).round() as usize]
    }
}
