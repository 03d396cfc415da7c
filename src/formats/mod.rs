//! The formats other than the JSON save.

pub mod board_file;
pub mod diagram;
pub mod link;
pub mod pretty;
pub mod sgf;
