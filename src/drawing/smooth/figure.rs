//! The few kinds of figure that every smooth picture is made of. Units are pixels, and `y` points down.

use std::hash::{Hash, Hasher};

use super::colors::Rgb;
use super::font;
use crate::y_core::{Color, Point};

/// Where the light strikes a stone, from its centre, and how far its shading runs from there, in radii.
pub(super) const HIGHLIGHT: Point = Point::new(-0.34, -0.42);
pub(super) const SHADING_REACH: f64 = 1.56;
/// A shadow's opacity, at shares of its radius.
pub(super) const SHADOW_FADE: [(f32, f32); 3] = [(0.68, 0.5), (0.85, 0.2), (1.0, 0.0)];

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// One cell of the board.
    Tile {
        outline: Vec<Point>,
        color: Rgb,
    },
    Area {
        outline: Vec<Point>,
        color: Rgb,
        opacity: f32,
    },
    /// An arm of the winning chain.
    Trail {
        points: Vec<Point>,
        width: f64,
        color: Rgb,
    },
    Dot {
        centre: Point,
        radius: f64,
        color: Rgb,
        opacity: f32,
    },
    Ring {
        centre: Point,
        radius: f64,
        width: f64,
        color: Rgb,
    },
    Shadow {
        centre: Point,
        radius: f64,
    },
    Stone {
        centre: Point,
        radius: f64,
        color: Color,
    },
    /// `size` is the font's em.
    Text {
        centre: Point,
        size: f64,
        text: String,
        color: Rgb,
    },
}

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Frame {
    pub fn right(self) -> i32 {
        self.left + self.width
    }

    pub fn bottom(self) -> i32 {
        self.top + self.height
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right()
            && other.left < self.right()
            && self.top < other.bottom()
            && other.top < self.bottom()
    }
}

impl Figure {
    /// Every pixel that the figure may touch.
    pub fn frame(&self) -> Frame {
        let around = |(low, high): (Point, Point), margin: f64| {
            let (left, top) = ((low.x - margin).floor() as i32, (low.y - margin).floor() as i32);
            let (right, bottom) = ((high.x + margin).ceil() as i32, (high.y + margin).ceil() as i32);
            Frame { left, top, width: right - left, height: bottom - top }
        };
        match *self {
            Self::Tile { ref outline, .. } | Self::Area { ref outline, .. } => {
                around(Point::bounds(outline.iter().copied()), 0.5)
            }
            Self::Trail { ref points, width, .. } => {
                around(Point::bounds(points.iter().copied()), width / 2.0 + 0.5)
            }
            Self::Dot { centre, radius, .. }
            | Self::Shadow { centre, radius }
            | Self::Stone { centre, radius, .. } => around((centre, centre), radius + 0.5),
            Self::Ring { centre, radius, width, .. } => around((centre, centre), radius + width / 2.0 + 0.5),
            Self::Text { centre, size, ref text, .. } => {
                let half = Point::new(font::width(text) / 2.0 + 0.1, 0.7) * size;
                around((centre - half, centre + half), 1.0)
            }
        }
    }
}

/// Figures that look different hash differently, which is how the terminal learns what has changed.
impl Hash for Figure {
    fn hash<H: Hasher>(&self, state: &mut H) {
        fn numbers(state: &mut impl Hasher, points: &[Point], sizes: &[f64]) {
            for number in points.iter().flat_map(|point| [point.x, point.y]).chain(sizes.iter().copied()) {
                state.write_u64(number.to_bits());
            }
        }
        std::mem::discriminant(self).hash(state);
        match *self {
            Self::Tile { ref outline, color } => {
                numbers(state, outline, &[]);
                color.hash(state);
            }
            Self::Area { ref outline, color, opacity } => {
                numbers(state, outline, &[opacity.into()]);
                color.hash(state);
            }
            Self::Trail { ref points, width, color } => {
                numbers(state, points, &[width]);
                color.hash(state);
            }
            Self::Dot { centre, radius, color, opacity } => {
                numbers(state, &[centre], &[radius, opacity.into()]);
                color.hash(state);
            }
            Self::Ring { centre, radius, width, color } => {
                numbers(state, &[centre], &[radius, width]);
                color.hash(state);
            }
            Self::Shadow { centre, radius } => numbers(state, &[centre], &[radius]),
            Self::Stone { centre, radius, color } => {
                numbers(state, &[centre], &[radius]);
                (color == Color::Black).hash(state);
            }
            Self::Text { centre, size, ref text, color } => {
                numbers(state, &[centre], &[size]);
                (text, color).hash(state);
            }
        }
    }
}
