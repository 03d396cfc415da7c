//! Leads a learner through lessons or puzzles. Both front ends send it requests, and show its exercise.

mod exercise;
mod exercise_words;
mod lessons;
mod puzzles;
mod sheet;

pub use exercise::{Exercise, Stage};
pub use sheet::{Manner, Request};

use super::services::Services;
use super::speech::Speech;
use super::words::Notice;
use crate::engine::Report;
use crate::learning::puzzles::Selection;
use crate::record::Record;
use crate::text;
use crate::y_core::{Game, IllegalMove, Move};
use lessons::Lessons;
use puzzles::Puzzles;

pub struct Tutor {
    /// The learner's.
    name: String,
    manner: &'static Manner,
    material: Material,
    /// None before the start, and once there is nothing left.
    exercise: Option<Exercise>,
    /// What is left to say of a solved puzzle.
    afterword: String,
}

enum Material {
    Lessons(Lessons),
    Puzzles(Puzzles),
}

/// What a request has led to, if it was not refused.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    SameSheet,
    NewSheet,
}

impl Tutor {
    pub fn for_lesson(lesson: usize, name: &str, manner: &'static Manner) -> Self {
        Self::new(Material::Lessons(Lessons::starting_at(lesson)), name, manner)
    }

    pub fn for_puzzles(selection: Selection, name: &str, manner: &'static Manner) -> Self {
        Self::new(Material::Puzzles(Puzzles::new(selection)), name, manner)
    }

    fn new(material: Material, name: &str, manner: &'static Manner) -> Self {
        Self { name: name.to_owned(), manner, material, exercise: None, afterword: String::new() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// Sets the sheet that is due. The first call must wait until the learner's progress has been read.
    pub fn set_sheet(&mut self, services: &mut Services) -> Change {
        services.stop_job();
        let sheet = match &mut self.material {
            Material::Lessons(lessons) => lessons.sheet(),
            Material::Puzzles(puzzles) => puzzles.next(&self.name, services),
        };
        self.exercise = sheet.map(Exercise::new);
        self.afterword.clear();
        Change::NewSheet
    }

    pub fn obey(&mut self, request: Request, services: &mut Services) -> Result<Change, Notice> {
        let (is_done, may_step_back, manner) = (self.is_done(), self.may_step_back(), self.manner);
        let Some(exercise) = &mut self.exercise else { return Ok(Change::SameSheet) };
        let refuse = |why: &str, how: &str, purpose: &str| {
            Err(Notice::plain(format!("{why} {}", text::sentence(format_args!("{how} {purpose}")))))
        };
        match (request, &exercise.stage) {
            (Request::Next, _) if !is_done => {
                return refuse("This one is not solved yet.", manner.skip, "to skip it");
            }
            (Request::Next | Request::Skip, _) => return Ok(self.go_on(services)),
            (Request::Previous, _) if may_step_back => return Ok(self.step_back(services)),
            (Request::Previous, _) => return Err(Notice::plain("There is no page before this one.")),
            (_, Stage::Showing) => return refuse("This page only shows something.", manner.next, "to go on"),
            (_, Stage::Checking) => return Err(Notice::plain("The last move is still being checked.")),
            (Request::Again, _) => exercise.start_again(),
            (_, Stage::Solved(_)) => return refuse("This one is solved.", manner.next, "to go on"),
            (Request::TakeBack, Stage::ToMove) => {
                return Err(Notice::plain("Only a wrong move can be taken back."));
            }
            (Request::TakeBack, _) => exercise.take_back(),
            (Request::Hint, stage) => {
                if stage.is_wrong() {
                    exercise.take_back();
                }
                exercise.ask_for_hint(services);
                self.count(false, services);
            }
            (Request::Play(mv), _) => self.play(mv, services)?,
        }
        Ok(Change::SameSheet)
    }

    /// After a wrong move, another takes its place.
    fn play(&mut self, mv: Move, services: &mut Services) -> Result<(), Notice> {
        let Some(exercise) = &mut self.exercise else { return Ok(()) };
        if exercise.stage.is_wrong() {
            exercise.take_back();
        }
        exercise.play(mv, services).map_err(|cause| match cause {
            IllegalMove::Occupied => {
                Notice::warning(format!("There is a stone on {}.", exercise.position.board().move_name(mv)))
            }
            cause => Notice::warning(text::sentence(cause)),
        })?;
        self.note_verdict(services);
        Ok(())
    }

    pub fn on_report(&mut self, report: Report, services: &mut Services) {
        if let Some(exercise) = self.exercise.as_mut().filter(|exercise| exercise.is_waiting()) {
            exercise.on_report(report);
            self.note_verdict(services);
        }
    }

    fn note_verdict(&mut self, services: &mut Services) {
        let Some(stage) = self.exercise().map(|exercise| &exercise.stage) else { return };
        let is_solved = matches!(stage, Stage::Solved(_));
        if is_solved || stage.is_wrong() {
            self.count(is_solved, services);
        }
        match &mut self.material {
            Material::Lessons(lessons) if is_solved => lessons.note_solved(&self.name, services),
            Material::Puzzles(puzzles) if is_solved => {
                self.afterword = puzzles.afterword(&self.name, services)
            }
            _ => {}
        }
    }

    /// Records a puzzle's result, and shows the new rating at once.
    fn count(&mut self, solved: bool, services: &mut Services) {
        if let (Material::Puzzles(puzzles), Some(exercise)) = (&mut self.material, &mut self.exercise) {
            puzzles.count(solved, &self.name, services);
            exercise.sheet.subtitle = puzzles::subtitle(&self.name, services);
        }
    }

    fn go_on(&mut self, services: &mut Services) -> Change {
        // A puzzle that is left without a result has been skipped.
        self.count(false, services);
        if let Material::Lessons(lessons) = &mut self.material {
            lessons.step_forward();
        }
        self.set_sheet(services)
    }

    fn step_back(&mut self, services: &mut Services) -> Change {
        if let Material::Lessons(lessons) = &mut self.material {
            lessons.step_back();
        }
        self.set_sheet(services)
    }

    fn lessons(&self) -> Option<&Lessons> {
        if let Material::Lessons(lessons) = &self.material { Some(lessons) } else { None }
    }

    /// Whether nothing is left to do on this sheet.
    pub fn is_finished(&self) -> bool {
        self.exercise().is_some_and(|exercise| matches!(exercise.stage, Stage::Showing | Stage::Solved(_)))
    }

    fn is_done(&self) -> bool {
        self.is_finished() || self.lessons().is_some_and(Lessons::was_solved)
    }

    pub fn may_step_back(&self) -> bool {
        self.lessons().is_some_and(|lessons| !lessons.is_at_the_start())
    }

    pub fn is_at_the_end_of_a_lesson(&self) -> bool {
        self.is_finished() && self.lessons().is_some_and(Lessons::is_at_the_end)
    }

    pub fn is_setting_puzzles(&self) -> bool {
        self.lessons().is_none()
    }

    /// The puzzles that go with the lesson, or those that are being set.
    pub fn selection(&self) -> Selection {
        match &self.material {
            Material::Lessons(lessons) => Selection::of(lessons.lesson().and_then(|lesson| lesson.motif)),
            Material::Puzzles(puzzles) => puzzles.selection,
        }
    }

    /// A solved puzzle as a game with the moves that were made, in view at the puzzle's position.
    pub fn game_to_study(&self) -> Option<Record> {
        let exercise = self.exercise().filter(|_| self.is_setting_puzzles() && self.is_finished())?;
        let mut game = Game::new(exercise.position.clone());
        game.look_at(exercise.sheet.page.position.moves());
        Some(Record::new(game))
    }

    pub fn speech(&self) -> Option<Speech> {
        let Speech(headline, rest) = exercise_words::words(self.exercise()?, self.manner);
        let ending = match self.lessons() {
            Some(lessons) if self.is_at_the_end_of_a_lesson() => &lessons.farewell(self.manner),
            None if self.is_finished() => &self.afterword,
            _ => "",
        };
        Some(Speech(headline, [&*rest, ending].join("\n\n").trim().to_owned()))
    }
}
