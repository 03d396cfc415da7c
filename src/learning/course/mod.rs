//! The course: lessons that first show and then ask, and whole games. Its text is in `assets/course`.

mod ideas;
mod lessons;

pub use ideas::lesson_on;
pub use lessons::{Lesson, lessons};
