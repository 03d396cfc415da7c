//! The three sides of a board. A corner lies on two.
//!
//! ```text
//!        *
//!  left / \ right
//!      *---*
//!      bottom
//! ```

use std::fmt;
use std::ops::{BitAnd, BitOr};
use std::str::FromStr;

use super::UnknownName;

/// One side of a board, as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// From the top corner to the bottom right.
    Right,
    /// From the bottom right corner to the bottom left.
    Bottom,
    /// From the bottom left corner to the top.
    Left,
}

impl Side {
    /// Clockwise from the top corner.
    pub const ALL: [Self; 3] = [Self::Right, Self::Bottom, Self::Left];

    /// The next side clockwise, which starts at the corner where this one ends.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Right => Self::Bottom,
            Self::Bottom => Self::Left,
            Self::Left => Self::Right,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Right => "right",
            Self::Bottom => "bottom",
            Self::Left => "left",
        })
    }
}

impl FromStr for Side {
    type Err = UnknownName;

    /// Reads `right`, `bottom` or `left`, in either case.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.into_iter().find(|side| text.trim().eq_ignore_ascii_case(&side.to_string()));
        found.ok_or_else(|| UnknownName::new(text, "right, bottom or left"))
    }
}

/// A set of sides.
///
/// ```
/// use game_of_y::y_core::{Side, Sides};
///
/// let top_corner = Sides::from_iter([Side::Left, Side::Right]);
/// assert_eq!(top_corner.to_string(), "right, left");
/// assert_eq!(top_corner | Side::Bottom.into(), Sides::ALL);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(u8);

impl Sides {
    /// All three: what a winning chain touches.
    pub const ALL: Self = Self(0b111);

    /// Whether the side is in the set.
    pub fn contains(self, side: Side) -> bool {
        !(self & side.into()).is_empty()
    }

    /// Whether the set has no side.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many sides are in the set.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The sides in the set, clockwise from the top corner.
    pub fn iter(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.contains(side))
    }
}

impl From<Side> for Sides {
    fn from(side: Side) -> Self {
        Self(1 << side as u8)
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides.into_iter().fold(Self::default(), |set, side| set | side.into())
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.iter().map(|side| side.to_string()).collect();
        f.pad(&names.join(", "))
    }
}

impl BitOr for Sides {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Sides {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
