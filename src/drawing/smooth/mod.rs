//! The board as a smooth picture: in the terminal's pixels, as SVG and as PNG.
//!
//! ```text
//! Shape → Plan ─┐                     ┌→ svg
//!               ├→ compose → Figures ─┤
//!        Scene ─┘                     └→ raster → a PNG, or the terminal
//! ```

pub mod colors;
mod compose;
pub mod figure;
mod font;
mod page;
mod picture;
mod plan;
pub mod raster;
pub(super) mod svg;
#[cfg(test)]
mod tests;

pub use page::Page;
pub use picture::{CharSize, Picture};
