//! The smooth picture's colours. What matters to play differs in lightness or in shape, not in hue alone.

use crate::drawing::notes::Mark;
use crate::drawing::shape::Edge;
use crate::y_core::{Color, Side};

/// Red, green and blue.
pub type Rgb = [u8; 3];

pub const WHITE: Rgb = [255, 255, 255];
pub const WOOD: Rgb = [224, 186, 128];
pub const PENTAGON: Rgb = [207, 163, 102];
pub const GROOVE: Rgb = [163, 120, 69];
/// Light enough to show on a dark terminal, and dark enough to show on a light one.
pub const FRAME: Rgb = [107, 77, 46];
pub const SHADOW: Rgb = [46, 26, 8];
pub const NAME: Rgb = [99, 66, 31];
pub const INK: Rgb = [20, 20, 23];
pub const CURSOR: Rgb = [0, 122, 255];
pub const LAST_MOVE: Rgb = [240, 74, 36];
pub const WINNING: Rgb = [255, 158, 0];
pub const LOSING: Rgb = [196, 64, 224];
pub const GHOST_OPACITY: f32 = 0.66;
/// From bad to good: purple to green reads alike with every common colour blindness.
pub const RATING: [Rgb; 7] = [
    [153, 112, 171],
    [181, 145, 189],
    [212, 184, 204],
    [227, 217, 196],
    [189, 222, 168],
    [135, 207, 135],
    [82, 191, 107],
];

/// The cells of connections.
const SHADES: [Rgb; Mark::SHADES] = [[174, 203, 222], [178, 156, 222], [104, 178, 180], [222, 220, 240]];

/// A marked cell's tile.
pub fn mark(mark: Mark) -> Rgb {
    match mark {
        Mark::Region => [250, 226, 128],
        Mark::Needed(link) => SHADES[link % Mark::SHADES],
        Mark::Best => [135, 214, 140],
        Mark::Wrong => [214, 120, 150],
    }
}

pub fn dash(color: Color) -> Rgb {
    match color {
        Color::Black => body(color),
        Color::White => WHITE,
    }
}

pub fn border(edge: Edge) -> Rgb {
    match edge {
        Edge::Side(Side::Right) => [51, 125, 191],
        Edge::Side(Side::Bottom) => [214, 112, 148],
        Edge::Side(Side::Left) => [38, 158, 125],
        Edge::Goal(color) => body(color),
    }
}

/// A stone's colour where the light neither strikes nor leaves it, and the colour of its links.
pub fn body(color: Color) -> Rgb {
    match color {
        Color::Black => [26, 27, 31],
        Color::White => [237, 235, 230],
    }
}

/// What is written on a stone.
pub fn ink_on(color: Color) -> Rgb {
    match color {
        Color::Black => WHITE,
        Color::White => INK,
    }
}

/// A stone's colours, at shares of the way from its highlight to its far edge.
pub fn shading(color: Color) -> [(f32, Rgb); 4] {
    match color {
        Color::Black => {
            [(0.0, [122, 125, 135]), (0.28, [59, 61, 69]), (0.62, body(color)), (1.0, [10, 10, 13])]
        }
        Color::White => [(0.0, WHITE), (0.35, [250, 249, 246]), (0.68, body(color)), (1.0, [196, 192, 184])],
    }
}

/// The colour a share of the way from one to another.
pub fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|at| (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share).round() as u8)
}
