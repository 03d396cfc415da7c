//! One problem being solved: the player moves, and the engine answers, refutes or gives in.

use super::problem::Problem;
use crate::engine::coach::{Connection, Defence, Fault};
use crate::engine::{Report, Task};
use crate::frontend::Services;
use crate::learning::course::Objective;
use crate::y_core::{Cell, IllegalMove, Move, Position};

pub struct Exercise {
    pub problem: Problem,
    pub position: Position,
    pub stage: Stage,
    /// How many steps of the hint have been asked for, and the move that it leads to, once that is known.
    pub hint_steps: usize,
    pub hinted: Option<Move>,
}

pub enum Stage {
    ToMove,
    Checking,
    /// The wrong move is still on the board.
    Refuted {
        line: Vec<Move>,
        why: Option<Fault>,
    },
    /// With the links that make the win plain.
    Solved(Vec<Connection>),
}

impl Exercise {
    pub fn new(problem: Problem) -> Self {
        Self {
            position: problem.position.clone(),
            problem,
            stage: Stage::ToMove,
            hint_steps: 0,
            hinted: None,
        }
    }

    /// Whether the player has made a right move yet.
    pub fn has_begun(&self) -> bool {
        self.position.moves().len() > self.problem.position.moves().len()
    }

    pub fn play(&mut self, mv: Move, services: &mut Services) -> Result<(), IllegalMove> {
        self.position.play(mv)?;
        (self.stage, self.hint_steps, self.hinted) = (Stage::Checking, 0, None);
        // A first stone is judged by whether it would be worth swapping, not by who wins after that.
        let mut judged = self.position.clone();
        if self.problem.goal == Objective::FairOpening {
            judged.advance(Move::Swap);
        }
        let task = Task::Defend { to_the_end: self.problem.goal == Objective::FinishedY };
        services.start_job(task, judged);
        Ok(())
    }

    pub fn take_back(&mut self) {
        self.position.undo();
        self.stage = Stage::ToMove;
    }

    pub fn ask_for_hint(&mut self, services: &mut Services) {
        self.hint_steps += 1;
        if self.hint_steps > 1 {
            return;
        }
        self.hinted = self.problem.first_answer.filter(|_| !self.has_begun());
        if self.hinted.is_none() {
            services.start_job(Task::FindWin, self.position.clone());
        }
    }

    /// The first step of a hint: a few cells round the answer, which does not lie in their middle.
    pub fn hinted_region(&self, answer: Cell) -> Vec<Cell> {
        let board = self.position.board();
        let empty_around = |&centre: &Cell| -> Vec<Cell> {
            let around = board.neighbors(centre).iter().copied().chain([centre]);
            around.filter(|&cell| self.position.stone(cell).is_none()).collect()
        };
        board.neighbors(answer).iter().map(empty_around).max_by_key(Vec::len).unwrap_or_default()
    }

    pub fn on_report(&mut self, report: Report) {
        match report {
            Report::Move(mv) => self.hinted = Some(mv),
            Report::Defence(defence) if matches!(self.stage, Stage::Checking) => {
                self.stage = self.stage_after(*defence)
            }
            _ => {}
        }
    }

    fn stage_after(&mut self, defence: Defence) -> Stage {
        match (self.problem.goal, defence) {
            // The engine has defended the opener's seat after a swap, so its verdict is turned round.
            (Objective::FairOpening, Defence::Refutes { .. }) => Stage::Solved(Vec::new()),
            (Objective::FairOpening, _) => Stage::Refuted { line: vec![Move::Swap], why: None },
            (_, Defence::Refutes { line, why }) => Stage::Refuted { line, why },
            (_, Defence::Beaten(links)) => Stage::Solved(links),
            (Objective::FirstMove, Defence::Resists(_)) => Stage::Solved(Vec::new()),
            (_, Defence::Resists(reply)) => {
                self.position.advance(reply);
                Stage::ToMove
            }
        }
    }
}
