//! One sheet being worked on: the player moves, and the engine answers, refutes or gives in.

use super::sheet::Sheet;
use crate::engine::coach::{Connection, Defence, Fault, Picture};
use crate::engine::{Report, Task};
use crate::frontend::services::Services;
use crate::learning::glossary;
use crate::learning::page::{Figure, Objective, Question};
use crate::y_core::{Cell, IllegalMove, Move, Position};

/// More of a refutation than this would be harder to follow than the position.
const GHOSTS: usize = 5;

pub struct Exercise {
    pub sheet: Sheet,
    pub position: Position,
    pub stage: Stage,
    /// How many steps of the hint have been asked for, and the move that it leads to, once that is known.
    pub(super) hint_steps: usize,
    pub(super) hinted: Option<Move>,
    /// The page's own.
    figure: Figure,
}

pub enum Stage {
    /// The page has no task.
    Showing,
    ToMove,
    Checking,
    /// The wrong move is still on the board.
    Refuted {
        line: Vec<Move>,
        why: Option<Fault>,
    },
    /// The same for a move that is not what the words ask for, perhaps with the lesson's own remark on it.
    Declined(Option<String>),
    /// With the links that make the win plain.
    Solved(Vec<Connection>),
}

impl Stage {
    pub fn is_wrong(&self) -> bool {
        matches!(self, Self::Refuted { .. } | Self::Declined(_))
    }
}

impl Exercise {
    pub(super) fn new(sheet: Sheet) -> Self {
        Self {
            position: sheet.page.position.clone(),
            stage: if sheet.page.task.is_some() { Stage::ToMove } else { Stage::Showing },
            figure: sheet.page.figure(),
            sheet,
            hint_steps: 0,
            hinted: None,
        }
    }

    /// Whether the player has made a move that stands.
    pub(super) fn has_begun(&self) -> bool {
        self.position.moves().len() > self.sheet.page.position.moves().len()
    }

    /// Whether the engine owes an answer or a hint.
    pub fn is_waiting(&self) -> bool {
        matches!(self.stage, Stage::Checking) || (self.hint_steps > 0 && self.hinted.is_none())
    }

    pub(super) fn play(&mut self, mv: Move, services: &mut Services) -> Result<(), IllegalMove> {
        let Some(question) = &self.sheet.page.task else { return Err(IllegalMove::GameOver) };
        let is_first = !self.has_begun();
        self.position.play(mv)?;
        (self.hint_steps, self.hinted) = (0, None);
        services.stop_job();
        self.stage = verdict_by_lists(question, mv).filter(|_| is_first).unwrap_or_else(|| {
            let task = match (question.objective, question.answers.first()) {
                (Objective::JudgedMove, Some(&better)) => Task::Punish { better },
                (objective, _) => Task::Defend { to_the_end: objective != Objective::PlainWin },
            };
            services.start_job(task, self.position.clone());
            Stage::Checking
        });
        Ok(())
    }

    pub(super) fn take_back(&mut self) {
        self.position.undo();
        self.stage = Stage::ToMove;
    }

    pub(super) fn start_again(&mut self) {
        (self.position, self.stage) = (self.sheet.page.position.clone(), Stage::ToMove);
    }

    pub(super) fn ask_for_hint(&mut self, services: &mut Services) {
        self.hint_steps += 1;
        if self.hint_steps > 1 {
            return;
        }
        let answer = self.sheet.page.task.as_ref().and_then(|question| question.answers.first());
        self.hinted = answer.copied().filter(|_| !self.has_begun());
        if self.hinted.is_none() {
            services.start_job(Task::FindWin, self.position.clone());
        }
    }

    pub(super) fn on_report(&mut self, report: Report) {
        match report {
            Report::Move(mv) => self.hinted = Some(mv),
            Report::Defence(defence) if matches!(self.stage, Stage::Checking) => {
                self.stage = self.stage_after(*defence)
            }
            _ => {}
        }
    }

    fn stage_after(&mut self, defence: Defence) -> Stage {
        let objective = self.sheet.page.task.as_ref().map(|question| question.objective);
        match defence {
            Defence::Refutes { line, why } => {
                Stage::Refuted { line, why: why.filter(|fault| self.is_understood(fault)) }
            }
            Defence::Beaten(links) => Stage::Solved(links),
            // The list of answers is proven, so this is a refutation that ran out of time.
            Defence::Resists(reply) if objective == Some(Objective::ProvenMove) => {
                Stage::Refuted { line: vec![reply], why: None }
            }
            Defence::Resists(reply) => {
                self.position.advance(reply);
                Stage::ToMove
            }
        }
    }

    pub(super) fn before_last_move(&self) -> Position {
        self.position.after_first(self.position.moves().len().saturating_sub(1))
    }

    /// Whether the course has taught every term that a fault's sentence uses.
    fn is_understood(&self, fault: &Fault) -> bool {
        let terms = glossary::terms_in(&fault.blame(&self.before_last_move()));
        self.sheet.place.is_none_or(|place| terms.iter().all(|term| term.is_known_by(place)))
    }

    pub fn figure(&self) -> Figure {
        let last_stone = || Vec::from_iter(self.position.moves().last().and_then(|mv| mv.cell()));
        let of = |picture| Figure { picture, ..Figure::default() };
        match (&self.stage, self.hinted.and_then(Move::cell)) {
            (Stage::Refuted { line, why }, _) => {
                let mut picture =
                    why.as_ref().map(|fault| fault.reason.picture_of_blame()).unwrap_or_default();
                // A sentence that tells of a line of its own has that drawn.
                if picture.line.is_empty() {
                    picture.line = self.position.stones_of_line(&line[..line.len().min(GHOSTS)]);
                }
                Figure { wrong: last_stone(), ..of(picture) }
            }
            (Stage::Declined(_), _) => Figure { wrong: last_stone(), ..Figure::default() },
            (Stage::Solved(links), _) => of(Picture { links: links.clone(), ..Picture::default() }),
            (Stage::ToMove, Some(cell)) if self.hint_steps == 1 => {
                of(Picture { cells: self.hinted_region(cell), ..Picture::default() })
            }
            (Stage::ToMove, Some(cell)) => Figure { right: vec![cell], ..Figure::default() },
            _ if self.has_begun() => Figure::default(),
            _ => self.figure.clone(),
        }
    }

    /// The first step of a hint: a few cells round the answer, which does not lie in their middle.
    fn hinted_region(&self, answer: Cell) -> Vec<Cell> {
        // A wider region than the page's own would be no help.
        if !self.has_begun() && self.figure.picture.cells.contains(&answer) {
            return self.figure.picture.cells.clone();
        }
        let board = self.position.board();
        let empty_around = |&centre: &Cell| -> Vec<Cell> {
            let around = board.neighbors(centre).iter().copied().chain([centre]);
            let mut empty = Vec::from_iter(around.filter(|&cell| self.position.stone(cell).is_none()));
            empty.sort_unstable();
            empty
        };
        board.neighbors(answer).iter().map(empty_around).max_by_key(Vec::len).unwrap_or_default()
    }
}

/// For a first move, where the task's own lists settle it without the engine.
fn verdict_by_lists(question: &Question, mv: Move) -> Option<Stage> {
    let is_played_out = matches!(question.objective, Objective::FinishedY | Objective::PlainWin);
    match question.remark_on(mv) {
        _ if question.answers.contains(&mv) => (!is_played_out).then(|| Stage::Solved(Vec::new())),
        Some(remark) => Some(Stage::Declined(Some(remark.to_owned()))),
        None => question.beside_the_point.contains(&mv).then_some(Stage::Declined(None)),
    }
}
