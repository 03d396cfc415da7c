//! The engine's verdicts on a finished game, and the mistakes that they show.

use crate::engine::Verdict;
use crate::y_core::{Move, Player, Position};

/// A smaller loss of chance than this is within the noise of the search.
const LEAST_MISTAKE: f32 = 0.02;
/// A move that loses this much of its player's chance is a turning point.
const TURNING: f32 = 0.2;
const MOST_TURNING_POINTS: usize = 6;

pub struct Review {
    /// The end of the game.
    pub position: Position,
    /// For the start and after each move, as far as they have come.
    pub verdicts: Vec<Verdict>,
}

#[derive(Clone, Copy)]
pub struct Mistake {
    /// How much of their chance of winning the player lost, from 0 to 1.
    pub loss: f32,
    pub better: Move,
}

impl Review {
    pub fn is_done(&self) -> bool {
        self.verdicts.len() > self.position.moves().len()
    }

    /// What was wrong with the move of this number, if anything.
    pub fn mistake(&self, number: usize) -> Option<Mistake> {
        let (before, after) = (self.verdicts.get(number.checked_sub(1)?)?, self.verdicts.get(number)?);
        let first_players_gain = after.first_player_wins - before.first_player_wins;
        let loss = match self.position.player_of_move(number) {
            Player::First => -first_players_gain,
            Player::Second => first_players_gain,
        };
        let (played, better) = (self.position.moves()[number - 1], before.best?);
        // If the engine would have played the same, the drop only shows that it has seen deeper since.
        (played != better && loss > LEAST_MISTAKE).then_some(Mistake { loss, better })
    }

    /// The numbers of the costliest moves, in the order of play.
    pub fn turning_points(&self) -> Vec<usize> {
        let with_loss = |number| Some((number, self.mistake(number)?.loss));
        let mut points: Vec<(usize, f32)> = (1..self.verdicts.len()).filter_map(with_loss).collect();
        points.retain(|&(_, loss)| loss >= TURNING);
        points.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        points.truncate(MOST_TURNING_POINTS);
        points.sort_by_key(|&(number, _)| number);
        points.into_iter().map(|(number, _)| number).collect()
    }
}
