//! The screens for learning: the course, the puzzles, and each player's progress.

mod course;
mod exercise;
mod exercise_view;
mod exercise_words;
mod lesson;
mod progress;
mod puzzles;
mod series;

use crate::ui::host::open;
use crate::ui::message::{FileRequest, Room};
use crate::ui::screen::Navigation;
use crate::ui::shared::Shared;

/// Opens one of the rooms for the player with this name.
pub fn enter(room: Room, name: &str, shared: &mut Shared) -> Navigation {
    shared.request(FileRequest::ReadProgress);
    match room {
        Room::Course => open(course::Course::new(name)),
        Room::Puzzles => open(exercise_view::Exercises::new(puzzles::Puzzles::new(name))),
        Room::Progress => open(progress::ProgressScreen::new(name)),
    }
}
