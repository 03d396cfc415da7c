//! Links to the boards of hexworld, trmph and hex-study. The moves are in the link, so nothing is fetched.
//!
//! ```text
//! https://hexworld.org/board/#9c1,c2:se5d7:rb
//! https://hexanna1.github.io/hex-study/y.html#7,c3d2,(b4b3)b2
//! ```

mod read;
mod tokens;
mod write;

pub use read::{is_link, read};
pub use write::{Link, write};
