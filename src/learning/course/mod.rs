//! The course: short lessons, each played as a few tasks. The player is Black, but for the pie rule.

mod lessons;
mod task;
#[cfg(test)]
mod tests;

pub use lessons::LESSONS;
pub use task::{Objective, diagram};
