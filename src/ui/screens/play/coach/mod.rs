//! The coach on the playing screen: its keys, its words, and what it draws.

pub mod actions;
pub mod graph;
pub mod lines;
pub mod notes;
pub mod words;
