//! The lessons, in their order.

use std::sync::LazyLock;

use anyhow::Result;

use crate::engine::coach::Motif;
use crate::learning::page::Page;
use crate::learning::script::{self, Chapter};

const PARTS: [(&str, &str); 3] = [
    ("First steps", include_str!("../../../assets/course/first-steps.txt")),
    ("On the full boards", include_str!("../../../assets/course/full-boards.txt")),
    ("Whole games", include_str!("../../../assets/course/whole-games.txt")),
];

pub struct Lesson {
    /// Its name in the file of progress, which must never change.
    pub id: &'static str,
    pub title: &'static str,
    /// The title of the part of the course that it is in.
    pub part: &'static str,
    /// The theme of the puzzles that practise it.
    pub motif: Option<Motif>,
    pub pages: Vec<Page>,
}

/// They are read when first needed, not at start-up.
pub fn lessons() -> &'static [Lesson] {
    static ALL: LazyLock<Vec<Lesson>> = LazyLock::new(|| read().unwrap_or_default());
    &ALL
}

fn read() -> Result<Vec<Lesson>> {
    let mut lessons = Vec::new();
    for (part, text) in PARTS {
        for Chapter { id, title, topic, pages } in script::read(text)? {
            let motif = (!topic.is_empty()).then(|| topic.parse()).transpose().map_err(anyhow::Error::msg)?;
            lessons.push(Lesson { id, title, part, motif, pages });
        }
    }
    Ok(lessons)
}

#[test]
fn every_lesson_shows_before_it_asks_and_every_link_that_it_draws_is_sure() {
    for Lesson { id, pages, .. } in read().unwrap() {
        assert!(pages[..2].iter().all(|page| page.task.is_none()), "{id}");
        assert!(pages.iter().filter(|page| page.task.is_some()).count() >= 2, "{id}");
        for page in pages {
            assert_eq!(page.figure().picture.links.len(), page.links.len(), "{id}: {}", page.text);
        }
    }
}

#[test]
fn the_released_lessons_keep_their_ids() {
    let released = "goal corners no-draws pie-rule fair-openings centre bridges intrusions templates distant-blocks \
                    ladders ladder-escapes double-threats must-play pentagons";
    assert!(released.split(' ').eq(lessons().iter().map(|lesson| lesson.id).take(15)));
}
