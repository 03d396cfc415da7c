//! Asking the engine, and taking in its reports.

use crate::engine::{Report, Task};
use crate::ui::action::Action;
use crate::ui::advice::Review;
use crate::ui::model::Model;
use crate::y_core::Game;

impl Model {
    pub(super) fn ask_engine(&mut self, action: Action) {
        let is_over = self.position().winner().is_some() || (self.game().at_end() && self.game().is_over());
        match action {
            Action::Hint if is_over => self.tell("The game is over. Press v to review it."),
            Action::Hint if self.is_computers_turn() => self.tell("It is the computer's turn."),
            Action::Hint => self.advice.hint = Some((self.position().clone(), None)),
            Action::Shading => (self.advice.shading, self.advice.hint) = (!self.advice.shading, None),
            Action::Review => self.review(),
            _ => self.show_better_move(),
        }
    }

    fn review(&mut self) {
        let Some(review) = &self.advice.review else {
            if self.game().is_over() {
                self.advice.review =
                    Some(Review { position: self.game().final_position(), verdicts: Vec::new() });
            } else {
                self.tell("A review is for a finished game. For now, i gives a hint and w shades the cells.");
            }
            return;
        };
        let (points, now) = (review.turning_points(), self.position().moves().len());
        match points.iter().find(|&&number| number > now).or(points.first()) {
            Some(&number) => self.look(|game| game.go_to(game.tree().path(game.end())[number - 1])),
            None if review.is_done() => self.tell("No single move turned this game."),
            None => {}
        }
    }

    /// The game is over, so the better move becomes a variation and replaces nothing.
    fn show_better_move(&mut self) {
        let Some(better) = self.better_move() else {
            return self.tell("There is no better move to show here. After a game, v reviews it.");
        };
        self.look(Game::step_back);
        self.make_move(better);
    }

    /// A report from any job but the latest is about a position that has changed.
    pub(super) fn hear(&mut self, id: u64, report: Report) {
        let Some(task) = self.advice.job.as_ref().filter(|job| job.id == id).map(|job| job.task) else {
            return;
        };
        match (report, &mut self.advice.hint, &mut self.advice.review) {
            (Report::Move(mv), Some((_, answer)), _) if task == Task::Hint => {
                *answer = Some(mv);
                mv.cell().into_iter().for_each(|cell| self.point_at(cell));
            }
            (Report::Move(mv), ..) => {
                // The person's cursor stays where they put it, unless the stone could be out of sight.
                let cursor = self.cursor;
                self.make_move(mv);
                if self.hidden() == (0, 0) {
                    self.cursor = cursor;
                }
            }
            (Report::Ratings(ratings), ..) => self.advice.ratings = ratings,
            (Report::Verdict(verdict), _, Some(review)) => review.verdicts.push(verdict),
            (Report::Verdict(_), _, None) => {}
        }
    }
}
