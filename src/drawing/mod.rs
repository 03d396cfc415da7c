//! What a board's picture shows, and the ways to draw it.

pub mod canvas;
#[allow(dead_code)]
mod scene;
#[allow(dead_code)]
pub mod shape;
#[allow(dead_code, unused_imports)]
pub mod smooth;
mod text;
pub mod theme;

pub use scene::{Rating, Scene};
pub use text::{Picture, paint_preview};
