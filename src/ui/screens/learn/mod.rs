//! The screens for learning: the course, the puzzles, and each player's progress.

mod course;
mod exercise;
mod exercise_view;
mod exercise_words;
mod lesson;
mod problem;
mod progress;
mod puzzles;

use crate::frontend::FileRequest;
use crate::ui::host::open;
use crate::ui::message::Section;
use crate::ui::screen::Navigation;
use crate::ui::shared::Shared;

/// Opens one of the sections for the player with this name.
pub fn enter(section: Section, name: &str, shared: &mut Shared) -> Navigation {
    shared.request(FileRequest::ReadProgress);
    match section {
        Section::Course => open(course::Course::new(name)),
        Section::Puzzles => open(exercise_view::Exercises::new(puzzles::Puzzles::new(name))),
        Section::Progress => {
            shared.request(FileRequest::ReadResults);
            open(progress::ProgressScreen::new(name))
        }
    }
}
