//! The course: short lessons, each played as a few tasks. The player is Black, but for the pie rule.

mod ideas;
mod lessons;
mod task;
#[cfg(test)]
mod tests;

pub use ideas::lesson_on;
pub use lessons::LESSONS;
pub use task::{Objective, diagram};
