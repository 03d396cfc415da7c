//! The course's tasks, one after another, from any lesson on.

use super::problem::{Problem, ProblemSource};
use crate::frontend::Services;
use crate::learning::course::LESSONS;
use crate::learning::progress::Event;

pub struct Lessons {
    name: String,
    lesson: usize,
    /// How many of its tasks have been set, and how many solved.
    set: usize,
    solved: usize,
}

impl Lessons {
    pub fn starting_at(lesson: usize, name: &str) -> Self {
        Self { name: name.to_owned(), lesson, set: 0, solved: 0 }
    }
}

impl ProblemSource for Lessons {
    fn next(&mut self, _services: &mut Services) -> Option<Problem> {
        if self.set == LESSONS.get(self.lesson)?.tasks.len() {
            (self.lesson, self.set, self.solved) = (self.lesson + 1, 0, 0);
        }
        let lesson = LESSONS.get(self.lesson)?;
        let task = &lesson.tasks[self.set];
        self.set += 1;
        let position = task.position()?;
        Some(Problem {
            first_answer: task.answers(position.board()).first().copied(),
            position,
            goal: task.goal,
            title: lesson.title.to_owned(),
            subtitle: format!("Lesson {}: {} of {}", self.lesson + 1, self.set, lesson.tasks.len()),
            prompt: task.prompt.to_owned(),
            teaching: lesson.teaching,
        })
    }

    fn note_solved(&mut self, services: &mut Services) -> String {
        let lesson = &LESSONS[self.lesson];
        self.solved += 1;
        if self.solved < lesson.tasks.len() {
            return String::new();
        }
        services.add_progress(&self.name, Event::Lesson { id: lesson.id.to_owned() });
        match LESSONS.get(self.lesson + 1) {
            Some(next) => format!("Lesson done. Next: {}.", next.title),
            None => "That was the last lesson. The puzzles go on from here.".to_owned(),
        }
    }
}
