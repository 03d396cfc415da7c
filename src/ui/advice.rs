//! What the engine has been asked, and what it has said. Nothing runs unless it was asked for.

use super::message::{Effect, Job};
use super::model::Model;
use super::picture::Rating;
use crate::engine::{self, Candidate, Task, Verdict};
use crate::y_core::{Move, Player, Position};

/// A move that loses this much of its player's chance is a turning point.
const TURNING: f32 = 0.2;
const MOST_TURNING_POINTS: usize = 6;

#[derive(Default)]
pub(super) struct Advice {
    /// The latest job. It stays after it has finished, so that it is not started again.
    pub job: Option<Job>,
    jobs_started: u64,
    /// The position that a hint was asked for, and the answer once it has come.
    pub hint: Option<(Position, Option<Move>)>,
    pub shading: bool,
    /// For the position in view, best first.
    pub ratings: Vec<Candidate>,
    pub review: Option<Review>,
}

impl Advice {
    /// A new game starts with nothing asked for.
    pub fn forget(&mut self) {
        (self.hint, self.shading, self.review) = (None, false, None);
    }
}

pub(super) struct Review {
    /// The end of the game.
    pub position: Position,
    /// For the start and after each move, as far as they have come.
    pub verdicts: Vec<Verdict>,
}

impl Review {
    pub fn is_done(&self) -> bool {
        self.verdicts.len() > self.position.moves().len()
    }

    /// How much of their chance the player of a move lost by it, and the better move.
    pub fn mistake(&self, number: usize) -> Option<(f32, Move)> {
        let (before, after) = (self.verdicts.get(number.checked_sub(1)?)?, self.verdicts.get(number)?);
        let change = after.first_player_wins - before.first_player_wins;
        let loss = if self.position.player_of_move(number) == Player::First { -change } else { change };
        Some((loss, before.best.filter(|&best| best != self.position.moves()[number - 1] && loss > 0.02)?))
    }

    /// The numbers of the costliest moves, in order.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut mistakes: Vec<(usize, f32)> =
            (1..self.verdicts.len()).filter_map(|number| Some((number, self.mistake(number)?.0))).collect();
        mistakes.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut numbers: Vec<usize> =
            mistakes.iter().take(MOST_TURNING_POINTS).filter(|it| it.1 >= TURNING).map(|it| it.0).collect();
        numbers.sort_unstable();
        numbers
    }
}

impl Model {
    /// Whether the next move in the position in view is the computer's to make.
    pub(super) fn is_computers_turn(&self) -> bool {
        let seat = self.record.computer.map(|computer| computer.player);
        !self.game().is_over() && seat == Some(self.game().position().player_to_move())
    }

    /// The review's move in place of the one in view.
    pub(super) fn better_move(&self) -> Option<Move> {
        let review = self.advice.review.as_ref().filter(|_| self.game().on_main_line())?;
        review.mistake(self.position().moves().len()).map(|(_, better)| better)
    }

    pub(super) fn hinted_move(&self) -> Option<Move> {
        self.advice.hint.as_ref()?.1
    }

    /// One entry for each cell.
    pub(super) fn cell_ratings(&self) -> Vec<Option<Rating>> {
        let mut ratings = vec![None; self.position().board().cell_count()];
        let fairest = self.advice.ratings.iter().filter_map(|it| it.win_rate).fold(0.01, f32::max);
        for candidate in &self.advice.ratings {
            if let (Some(cell), Some(win_rate)) = (candidate.mv.cell(), candidate.win_rate) {
                let merit = if self.position().opens_under_pie_rule() {
                    (win_rate / fairest).powi(2)
                } else {
                    win_rate
                };
                ratings[cell.index()] = Some(Rating { win_rate, merit, proven: candidate.proof.is_some() });
            }
        }
        ratings
    }

    fn wanted_task(&self) -> Option<(Task, &Position)> {
        let (game, advice) = (self.game(), &self.advice);
        let position = game.position();
        if !self.is_at_the_board() {
            None
        } else if let Some(computer) =
            self.record.computer.filter(|_| self.is_computers_turn() && game.at_end())
        {
            let clock = game.time_left(computer.player).zip(game.time_control());
            let allowed =
                clock.map(|(left, control)| engine::time_for_move(position, left, control.increment()));
            let time = allowed.map_or(engine::USUAL_TIME, |allowed| allowed.min(engine::USUAL_TIME));
            (!self.record.paused).then_some((Task::Move(computer.level, time), position))
        } else if matches!(advice.hint, Some((_, None))) {
            Some((Task::Hint, position))
        } else if let Some(review) = advice.review.as_ref().filter(|review| !review.is_done()) {
            Some((Task::Review(review.verdicts.len()), &review.position))
        } else {
            (advice.shading && position.winner().is_none()).then_some((Task::Analyse, position))
        }
    }

    /// Drops advice that no longer applies, and starts or stops the engine to suit the model.
    pub(super) fn direct_engine(&mut self) {
        let (game, advice) = (&self.record.game, &mut self.advice);
        advice.hint.take_if(|(position, _)| position != game.position());
        advice.review.take_if(|review| !game.is_over() || review.position.moves() != game.moves());
        let wanted = self.wanted_task();
        let is_same = |job: &Job, (task, position): (Task, &Position)| {
            std::mem::discriminant(&job.task) == std::mem::discriminant(&task) && job.position == *position
        };
        if self
            .advice
            .job
            .as_ref()
            .map_or(wanted.is_none(), |job| wanted.is_some_and(|wanted| is_same(job, wanted)))
        {
            return;
        }
        let job = wanted.map(|(task, position)| Job {
            id: self.advice.jobs_started,
            task,
            position: position.clone(),
        });
        self.effects.push(Effect::Think(job.clone().map(Box::new)));
        self.advice.ratings.clear();
        (self.advice.job, self.advice.jobs_started) = (job, self.advice.jobs_started + 1);
    }
}
