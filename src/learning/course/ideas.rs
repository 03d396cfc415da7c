//! The lesson that teaches each of the coach's ideas.

use super::lessons::lessons;
use crate::engine::coach::Idea;

/// Its place among the lessons. The course has none on misère.
pub fn lesson_on(idea: Idea) -> Option<usize> {
    let id = match idea {
        Idea::Win => "goal",
        Idea::Threat | Idea::Block => "no-draws",
        Idea::Fatal => return None,
        Idea::Opening => "fair-openings",
        Idea::Swap => "pie-rule",
        Idea::Ladder => "ladders",
        Idea::Intrusion => "intrusions",
        Idea::NeedlessAnswer => "ignoring-intrusions",
        Idea::SolidLink | Idea::Link => "bridges",
        Idea::Centre => "centre",
        Idea::CloseBlock | Idea::WrongSide => "distant-blocks",
        Idea::Side => "weakest-side",
        Idea::TwoPurposes => "two-purposes",
        Idea::DeadCell | Idea::MustPlay => "must-play",
    };
    lessons().iter().position(|lesson| lesson.id == id)
}

#[test]
fn every_idea_of_the_standard_game_has_a_lesson() {
    assert!(Idea::all().into_iter().all(|idea| lesson_on(idea).is_some() != (idea == Idea::Fatal)));
}
