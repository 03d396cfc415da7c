//! What a board's picture shows, and the ways to draw it.

pub mod canvas;
mod picture;
#[allow(dead_code)]
mod scene;
#[allow(dead_code)]
pub mod shape;
pub mod smooth;
mod text;
pub mod theme;

pub use picture::Picture;
pub use scene::{Rating, Scene};
