//! What there is to learn, and how far each player has come. No screen and no file is touched here.

pub mod auto_level;
pub mod course;
pub mod glossary;
pub mod page;
pub mod progress;
pub mod puzzles;
pub mod script;
