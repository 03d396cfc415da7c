//! What a board's picture shows, and the ways to draw it.

pub mod canvas;
mod geometry;
mod notes;
mod palette;
mod picture;
#[cfg(test)]
mod samples;
mod scene;
pub mod shape;
pub mod smooth;
mod text;
pub mod theme;
mod wrap;

pub use notes::{Mark, Notes, Target, Tie};
pub use picture::Picture;
pub use scene::{Rating, Scene};
