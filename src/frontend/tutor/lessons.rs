//! The course's pages, one after another, from any lesson on.

use std::collections::BTreeSet;

use super::sheet::{Manner, Sheet};
use crate::frontend::services::Services;
use crate::learning::course::{Lesson, lessons};
use crate::learning::page::Page;
use crate::learning::progress::Event;
use crate::text;

pub(super) struct Lessons {
    lesson: usize,
    page: usize,
    /// The pages of this lesson whose tasks have been solved.
    solved: BTreeSet<usize>,
}

impl Lessons {
    pub fn starting_at(lesson: usize) -> Self {
        Self { lesson, page: 0, solved: BTreeSet::new() }
    }

    pub fn lesson(&self) -> Option<&'static Lesson> {
        lessons().get(self.lesson)
    }

    fn pages(&self) -> &'static [Page] {
        self.lesson().map_or(&[], |lesson| &lesson.pages)
    }

    /// None after the last lesson.
    pub fn sheet(&self) -> Option<Sheet> {
        Some(Sheet {
            title: self.lesson()?.title.to_owned(),
            subtitle: format!("Lesson {}: {} of {}", self.lesson + 1, self.page + 1, self.pages().len()),
            page: self.pages().get(self.page)?.clone(),
            place: Some((self.lesson, self.page)),
        })
    }

    pub fn is_at_the_start(&self) -> bool {
        self.page == 0
    }

    pub fn is_at_the_end(&self) -> bool {
        self.page + 1 >= self.pages().len()
    }

    pub fn step_forward(&mut self) {
        if self.is_at_the_end() {
            *self = Self::starting_at(self.lesson + 1);
        } else {
            self.page += 1;
        }
    }

    pub fn step_back(&mut self) {
        self.page = self.page.saturating_sub(1);
    }

    /// Whether the task in view was solved before the learner stepped back.
    pub fn was_solved(&self) -> bool {
        self.solved.contains(&self.page)
    }

    fn tasks_left(&self) -> usize {
        self.pages().iter().filter(|page| page.task.is_some()).count() - self.solved.len()
    }

    pub fn note_solved(&mut self, name: &str, services: &mut Services) {
        self.solved.insert(self.page);
        if let Some(lesson) = self.lesson().filter(|_| self.tasks_left() == 0) {
            services.add_progress(name, Event::Lesson { id: lesson.id.to_owned() });
        }
    }

    /// What is said on a lesson's last page.
    pub fn farewell(&self, manner: &Manner) -> String {
        let state = match self.tasks_left() {
            0 => "Lesson done.".to_owned(),
            left => format!("You skipped {}.", text::count(left, "task")),
        };
        let practise = text::sentence(format_args!("{} to practise", manner.practise));
        match lessons().get(self.lesson + 1) {
            Some(next) => format!("{state} Next: {}. {practise}", next.title),
            None => format!("{state} It was the last. {practise}"),
        }
    }
}
