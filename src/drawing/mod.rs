//! What a board's picture shows, and the ways to draw it.

pub mod canvas;
mod scene;
mod text;
pub mod theme;

pub use scene::{Rating, Scene};
pub use text::{Picture, paint_preview};
