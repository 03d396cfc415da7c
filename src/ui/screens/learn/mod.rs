//! The screens for learning: the course, the puzzles, the glossary, and each player's progress.

mod course;
mod glossary;
mod progress;
mod themes;
mod tutor;

use crate::frontend::{FileRequest, Section};
use crate::ui::host::open;
use crate::ui::screen::Navigation;
use crate::ui::shared::Shared;
use glossary::Glossary;
use tutor::TutorScreen;

/// The screen for one of the sections, for the player with this name.
pub fn enter(section: Section, name: &str, shared: &mut Shared) -> Navigation {
    if !matches!(section, Section::Glossary(_)) {
        shared.request(FileRequest::ReadProgress);
    }
    match section {
        Section::Course => open(course::Course::new(name)),
        Section::Lesson(lesson) => open(TutorScreen::for_lesson(lesson, name)),
        Section::Puzzles(selection) => open(TutorScreen::for_puzzles(selection, name)),
        Section::Glossary(title) => open(Glossary::at(title, name)),
        Section::Progress => {
            shared.request(FileRequest::ReadResults);
            open(progress::ProgressScreen::new(name))
        }
    }
}

/// The glossary, with the terms of something that has been said first.
pub fn explain(said: &str, name: &str) -> Navigation {
    open(Glossary::for_text(said, name))
}
