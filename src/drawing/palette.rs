//! The colours of a board in text. What matters to play differs in lightness or in shape, never in hue alone.

use ratatui::style::Color::{self as Ink, Indexed, Rgb};

use crate::drawing::notes::Mark;
use crate::drawing::scene::Look;
use crate::drawing::shape::Edge;
use crate::y_core::{Color, Side};

/// How many tones the tiles have. Four are enough for any map.
pub(super) const TONES: usize = 4;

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
    /// The wood that is no cell's: round the board of Hex, and behind a stone in the panel.
    pub wood: Ink,
    /// The tiles. A board that needs only three takes the first three.
    pub tones: [Ink; TONES],
    /// Where there are too few colours for tones, a shade character and its ink stand in for each.
    pub grains: Option<[(char, Ink); TONES]>,
    pub name: Ink,
    /// Text on the rim, on a mark and on a shaded cell.
    pub text: Ink,
    pub cursor: Ink,
    /// The names of the cursor's neighbours.
    pub neighbor: Ink,
    /// The tiles under the chain that ends the game.
    pub winning: Ink,
    pub losing: Ink,
    /// A region, the best move and a wrong one.
    marks: [Ink; 3],
    /// The cells of connections.
    shades: [Ink; Mark::SHADES],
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
        tones: [Indexed(180), Indexed(222), Indexed(179), Indexed(223)],
        grains: None,
        name: Indexed(239),
        text: Indexed(16),
        cursor: Indexed(27),
        neighbor: Indexed(20),
        winning: Indexed(202),
        losing: Indexed(129),
        marks: [Indexed(228), Indexed(120), Indexed(211)],
        shades: [Indexed(153), Indexed(141), Indexed(73), Indexed(189)],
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

    /// Only the tiles need 24 bits. The rest keeps the shorter codes.
    pub const TRUE_WOOD: Self = Self {
        tones: [Rgb(220, 180, 128), Rgb(235, 202, 154), Rgb(203, 159, 106), Rgb(188, 145, 100)],
        name: Indexed(238),
        ..Self::WOOD
    };

    pub const SIXTEEN: Self = Self {
        wood: Ink::Yellow,
        tones: [Ink::Yellow; TONES],
        grains: Some([(' ', Ink::Yellow), ('░', Ink::White), ('░', Ink::Black), ('░', Ink::Red)]),
        name: Ink::Black,
        text: Ink::Black,
        cursor: Ink::LightBlue,
        neighbor: Ink::Blue,
        winning: Ink::Red,
        losing: Ink::Magenta,
        marks: [Ink::Gray, Ink::LightGreen, Ink::LightMagenta],
        shades: [Ink::LightCyan, Ink::Cyan, Ink::Green, Ink::LightRed],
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
        let [region, best, wrong] = self.marks;
        match mark {
            Mark::Region => region,
            Mark::Needed(link) => self.shades[link % Mark::SHADES],
            Mark::Best => best,
            Mark::Wrong => wrong,
        }
    }

    /// What an empty cell's caption stands on, if not on its tile.
    pub fn under_caption(&self, look: &Look) -> Option<Ink> {
        match (look.ghost, look.mark) {
            (Some(color), _) => Some(self.inks(color).faint),
            (None, Some(mark)) => Some(self.mark(mark)),
            (None, None) => Some(self.rating(look.rating?.merit)),
        }
    }

    fn rating(&self, merit: f32) -> Ink {
        self.ratings[(merit.clamp(0.0, 1.0) * (self.ratings.len() - 1) as f32).round() as usize]
    }
}
