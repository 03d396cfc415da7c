//! The two games that an SGF file may hold.

/// The games that share SGF's `GM[11]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SgfGame {
    /// Y, on the triangle.
    Y,
    /// Hex, which is held as a position of Y: see [`Setup::hex`](crate::y_core::Setup::hex).
    Hex,
}

impl SgfGame {
    pub(crate) const ALL: [Self; 2] = [Self::Y, Self::Hex];

    /// The name in `--as`.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Y => "y",
            Self::Hex => "hex",
        }
    }

    /// The name in `RU`.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Y => "Y",
            Self::Hex => "Hex",
        }
    }
}
