//! A front end's way to the store and the engine: it collects requests, and holds what they have brought.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::club::{Club, Errand};
use super::request::{Control, Effect, FileRequest, Job, Reply};
use super::settings::{Setting, Settings};
use crate::club::person;
use crate::date::Date;
use crate::engine::Task;
use crate::engine::coach::Idea;
use crate::learning::progress::{self, Progress};
use crate::learning::puzzles::{Puzzle, id_of};
use crate::record::Record;
use crate::table::Event;
use crate::y_core::{ByPlayer, Move, Player, Position, Random};

pub struct Services {
    pub settings: Settings,
    /// Empty until somebody has asked for it to be read.
    pub progress: Progress,
    pub club: Club,
    pub random: Random,
    /// As of the message that is being handled.
    pub now: Date,
    latest_job: u64,
    effects: Vec<Effect>,
}

impl Services {
    pub fn new(settings: Settings, seed: u64) -> Self {
        let (progress, random) = (Progress::default(), Random::new(seed));
        Self {
            settings,
            progress,
            club: Club::default(),
            random,
            now: Date::default(),
            latest_job: 0,
            effects: Vec::new(),
        }
    }

    pub fn request(&mut self, request: FileRequest) {
        self.effects.push(Effect::File(request));
    }

    pub fn control(&mut self, control: Control) {
        self.effects.push(Effect::Control(control));
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Changes a setting, for this run and the next.
    pub fn remember(&mut self, setting: Setting) {
        self.settings.apply(setting.clone());
        self.request(FileRequest::Remember(setting));
    }

    /// Adds to a player's progress. It counts for this run even if it cannot be stored.
    pub fn add_progress(&mut self, name: &str, event: progress::Event) {
        self.progress.add(name, event.clone());
        self.request(FileRequest::RecordProgress(name.to_owned(), event));
    }

    /// Takes from a reply whatever is held here.
    pub fn take_in(&mut self, reply: &Reply) {
        match reply {
            Reply::Progress(Ok(progress)) => self.progress.clone_from(progress),
            Reply::Results(results) => self.club.set_results(results.clone()),
            Reply::Evening(evening) => {
                self.club.set_evening(evening.clone());
                // Who is next follows from the results, which an errand has asked for already.
                if evening.is_some() && self.club.errand.is_none() {
                    self.request(FileRequest::ReadResults);
                }
            }
            _ => {}
        }
    }

    /// Has the kept games read, and comes back to the errand with them.
    pub fn with_results(&mut self, errand: Errand) {
        // Another copy of the program may have changed it.
        self.request(FileRequest::ReadEvening);
        if matches!(errand, Errand::Rename(_)) {
            self.request(FileRequest::ReadProgress);
        }
        self.club.errand = Some(errand);
        self.request(FileRequest::ReadResults);
    }

    pub fn save(&mut self, record: &Record, path: Option<PathBuf>, replace: bool) {
        self.request(FileRequest::Save { record: Box::new(record.clone()), path, replace });
    }

    /// Gives the engine a job in place of its present one.
    pub fn start_job(&mut self, task: Task, position: Position) {
        self.latest_job += 1;
        self.control(Control::Think(Some(Box::new(Job { id: self.latest_job, task, position }))));
    }

    pub fn stop_job(&mut self) {
        self.latest_job += 1;
        self.control(Control::Think(None));
    }

    /// A report from any other job is about a position that has changed.
    pub fn is_latest_job(&self, id: u64) -> bool {
        id == self.latest_job
    }

    /// Does for the events of one command all that is not shown.
    pub fn serve(&mut self, events: &[Event], record: &Record) {
        events.iter().for_each(|event| self.serve_one(event, record));
        // What follows two people's game depends on their results, with this one written.
        let has_result = |event: &Event| matches!(event, Event::Began { .. } | Event::Ended | Event::Renamed);
        if events.iter().any(has_result) && record.game.is_over() && person::both(record).is_some() {
            self.request(FileRequest::ReadResults);
        }
    }

    fn serve_one(&mut self, event: &Event, record: &Record) {
        match event {
            Event::Began { is_new } => self.prepare_for(record, *is_new),
            Event::Renamed => self.remember_names(record),
            Event::WantsAutosave => self.request(FileRequest::Autosave(Box::new(record.clone()))),
            Event::WantsClocksSaved => self.request(FileRequest::SaveClocks(Box::new(record.clone()))),
            Event::WantsProgress => self.request(FileRequest::ReadProgress),
            Event::WantsEngine(Some(job)) => self.start_job(job.0, job.1.clone()),
            Event::WantsEngine(None) => self.stop_job(),
            &Event::Counted { person, level, is_auto, won } => {
                let game = progress::Event::Game { tenths: level.tenths(), auto: is_auto, won };
                self.add_progress(record.learner(person), game);
            }
            Event::TurningPoint { position, winning_move } => {
                self.add_puzzle(record.learner(position.player_to_move()), position, *winning_move);
            }
            Event::Reviewed(missed) => self.add_review(record, missed),
            _ => {}
        }
    }

    fn prepare_for(&mut self, record: &Record, is_new: bool) {
        if is_new {
            self.request(FileRequest::Detach);
        }
        // The level of a rematch depends on the earlier results, even if this game does not count.
        if record.computer.is_some_and(|computer| computer.is_auto) {
            self.request(FileRequest::ReadProgress);
        }
    }

    fn remember_names(&mut self, record: &Record) {
        for player in Player::BOTH.into_iter().filter(|&player| !record.is_computer(player)) {
            self.remember(Setting::Name(player, record.given_name(player).unwrap_or_default().to_owned()));
        }
    }

    fn add_review(&mut self, record: &Record, missed: &ByPlayer<Vec<Idea>>) {
        // A game from a file may have no id, and is then known by its moves.
        let game =
            id_of(&record.id.clone().unwrap_or_else(|| record.game.start().spell_line(&record.game.moves())));
        // Two people without names share one record.
        let mut by_name = BTreeMap::<&str, Vec<String>>::new();
        for person in Player::BOTH.into_iter().filter(|&player| !record.is_computer(player)) {
            let names = missed[person].iter().map(|idea| idea.name().to_owned());
            by_name.entry(record.learner(person)).or_default().extend(names);
        }
        for (name, missed) in by_name {
            self.add_progress(name, progress::Event::Review { game: game.clone(), missed });
        }
    }

    fn add_puzzle(&mut self, name: &str, position: &Position, winning_move: Move) {
        let solution = vec![position.board().move_name(winning_move).to_owned()];
        if let Some(puzzle) = Puzzle::own(position, solution, self.progress.of(name).rating()) {
            self.add_progress(name, progress::Event::TurningPoint { puzzle });
        }
    }
}
