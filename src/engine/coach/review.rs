//! The judgements of a game's moves, and what they add up to.

use std::collections::HashSet;

use super::criticism::Reader;
use super::fault::{Fault, LadderFault, Reason};
use super::grade::{Grade, Loss};
use super::idea::Idea;
use super::judgement::{Judgement, Mistake};
use super::odds::Odds;
use crate::record::Record;
use crate::text::{self, percent};
use crate::y_core::{Cell, Move, Player, Position};

const LESSONS: usize = 3;
/// Leads to the better move in a comment. Saved games have it, and it marks the comment as a review's.
const BETTER: &str = " Better: ";

#[derive(Clone, Debug)]
pub struct Review {
    /// The end of the game.
    pub end: Position,
    /// The last move's first, as far back as they have come.
    judgements: Vec<Judgement>,
    /// With their moves' numbers. They are held back until the whole game has been judged.
    slips: Vec<(usize, Mistake)>,
}

impl Review {
    pub fn new(end: Position) -> Self {
        Self { end, judgements: Vec::new(), slips: Vec::new() }
    }

    /// Takes the judgement of the latest move that has none.
    pub fn add(&mut self, mut judgement: Judgement) {
        if judgement.number != self.moves_left() {
            return;
        }
        // In a decided game, a small loss with only figures for a reason teaches next to nothing.
        let is_idle = |it: &Mistake| it.loss.is_small() && it.why.reason.idea().is_none();
        let (was_lost, is_still_won) = (judgement.was_lost(), judgement.is_still_won());
        judgement.mistake.take_if(|it| is_still_won && is_idle(it));
        let slip = judgement.mistake.take_if(|it| it.loss.grade == Grade::Slip || (was_lost && is_idle(it)));
        self.slips.extend(slip.map(|slip| (judgement.number, slip)));
        self.judgements.push(judgement);
        if self.moves_left() == 0 {
            self.fill_up_with_slips();
        }
    }

    fn fill_up_with_slips(&mut self) {
        self.slips.sort_by(|(_, a), (_, b)| b.loss.cost.total_cmp(&a.loss.cost));
        self.slips.sort_by_key(|(_, slip)| slip.why.reason.idea().is_none());
        // The place to turn from a ladder is its earliest.
        self.slips.sort_by_key(|(number, slip)| doomed_ladder(slip).map_or(usize::MAX, |_| *number));
        for (number, slip) in std::mem::take(&mut self.slips) {
            let marks = Vec::from_iter(self.mistakes_of(self.end.player_of_move(number)));
            // A ladder that fails loses a little at each step, so it is told once, however many marks there are.
            let is_new_ladder =
                doomed_ladder(&slip).is_some_and(|end| marks.iter().all(|it| doomed_ladder(it) != Some(end)));
            if marks.len() < LESSONS || is_new_ladder {
                let at = self.judgements.len() - number;
                self.judgements[at].mistake =
                    Some(Mistake { loss: Loss { grade: Grade::Inaccuracy, ..slip.loss }, ..slip });
            }
        }
    }

    fn mistakes_of(&self, player: Player) -> impl Iterator<Item = &Mistake> {
        let is_own = move |&(number, _): &(usize, &Mistake)| self.end.player_of_move(number) == player;
        self.mistakes().filter(is_own).map(|(_, mistake)| mistake)
    }

    /// One for each of a player's marks that has any. A move that was missed again and again counts once.
    pub fn ideas_missed_by(&self, player: Player) -> Vec<Idea> {
        let mut answers = HashSet::new();
        let mistakes = self.mistakes_of(player).filter(|mistake| answers.insert(mistake.better.mv));
        mistakes.filter_map(|mistake| mistake.why.reason.idea()).collect()
    }

    /// How many moves, from the first on, are still to be judged.
    pub fn moves_left(&self) -> usize {
        self.end.moves().len() - self.judgements.len()
    }

    pub fn judgement(&self, number: usize) -> Option<&Judgement> {
        self.judgements.get(self.end.moves().len().checked_sub(number)?)
    }

    pub fn mistake(&self, number: usize) -> Option<&Mistake> {
        self.judgement(number)?.mistake.as_ref()
    }

    /// In the order of play.
    pub fn judgements(&self) -> impl Iterator<Item = &Judgement> {
        self.judgements.iter().rev()
    }

    /// With their numbers, in the order of play.
    pub fn mistakes(&self) -> impl Iterator<Item = (usize, &Mistake)> {
        self.judgements().filter_map(|judgement| Some((judgement.number, judgement.mistake.as_ref()?)))
    }

    /// Why a move was a mistake, as it is said to whoever made it. The computer is not spoken to.
    pub fn why(&self, number: usize, record: &Record) -> Option<String> {
        let is_computers = record.is_computer(self.end.player_of_move(number));
        let reader = if is_computers { Reader::Onlooker } else { Reader::Mover };
        self.judgement(number)?.why(&self.end.after_first(number - 1), reader)
    }

    /// A mistake as a comment in the game.
    pub fn comment(&self, number: usize) -> Option<String> {
        let mistake = self.mistake(number)?;
        let (grade, better) =
            (text::sentence(mistake.loss.grade.name()), self.end.board().move_name(mistake.better.mv));
        let why = self.judgement(number)?.why(&self.end.after_first(number - 1), Reader::Onlooker)?;
        Some(format!("{grade} {why}{BETTER}{better}."))
    }

    /// A second review may word a comment otherwise, and must not add its own.
    pub fn has_commented(comment: &str) -> bool {
        comment.contains(BETTER)
    }

    /// The first player's odds after so many moves.
    pub fn first_players_odds(&self, moves: usize) -> Option<Odds> {
        let (number, odds) = match self.judgement(moves + 1) {
            Some(next) => (moves + 1, next.before),
            None => (moves, self.judgement(moves)?.played.odds()),
        };
        Some(if self.end.player_of_move(number) == Player::First { odds } else { odds.reversed() })
    }

    /// `1 blunder, 2 mistakes`, or `no mistakes`.
    pub fn tally(&self, player: Player) -> String {
        let count = |grade| self.mistakes_of(player).filter(|mistake| mistake.loss.grade == grade).count();
        let counts = Grade::WORST_FIRST.map(|grade| (grade, count(grade)));
        let parts: Vec<String> = counts
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|(grade, count)| grade.counted(*count))
            .collect();
        if parts.is_empty() { "no mistakes".to_owned() } else { parts.join(", ") }
    }

    /// The numbers of the few mistakes that teach the most, in the order of play. The loser's count
    /// for more, and so does one with an idea. A computer learns nothing from its own.
    pub fn lessons_of(&self, record: &Record) -> Vec<usize> {
        let loser = record.game.outcome().map(|outcome| outcome.player.other());
        let mut weighed: Vec<(usize, f32)> = Vec::new();
        for (number, mistake) in self.mistakes() {
            let player = self.end.player_of_move(number);
            let for_the_loser = if Some(player) == loser { 2.0 } else { 1.0 };
            let for_the_reason = if mistake.why.reason.idea().is_some() { 1.0 } else { 0.5 };
            if !record.is_computer(player) {
                weighed.push((number, mistake.loss.cost * for_the_loser * for_the_reason));
            }
        }
        // A move in a game that was decided is a lesson only where there is no other.
        let mattered = |&(number, _): &(usize, f32)| {
            self.judgement(number).is_some_and(|it| !it.was_lost() && !it.is_still_won())
                || (number == 1 && self.end.pie_rule())
        };
        if weighed.iter().any(mattered) {
            weighed.retain(mattered);
        }
        weighed.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        // Where one move was missed again and again, it is asked for once.
        let mut answers = HashSet::new();
        weighed.retain(|&(number, _)| answers.insert(self.mistake(number).map(|it| it.better.mv)));
        let mut numbers: Vec<usize> = weighed.into_iter().take(LESSONS).map(|(number, _)| number).collect();
        numbers.sort_unstable();
        numbers
    }

    /// A sentence on the first stone and the answer to it, under the pie rule.
    pub fn opening(&self) -> Option<String> {
        let first = self.judgement(1).filter(|_| self.end.pie_rule())?;
        let stone = self.end.board().move_name(first.played.mv);
        let opening = match &first.mistake {
            Some(Mistake {
                why: Fault { reason: Reason::Opening { is_too_strong: true, .. }, .. }, ..
            }) => {
                format!("{stone} was too strong an opening")
            }
            Some(_) => format!("{stone} was too weak an opening"),
            None => format!("{stone} was a fair opening ({} in practice)", percent(first.played.practical)),
        };
        let Some(second) = self.judgement(2) else { return Some(opening + ".") };
        let better = second.mistake.as_ref().map(|mistake| mistake.better.mv);
        // The opening is judged by practical odds and the swap by best play, which may well disagree.
        let but = if first.mistake.is_none() { "but with best play it" } else { "and" };
        let answer = match (second.played.mv, better) {
            (Move::Swap, None) => "and swapping it was right".to_owned(),
            (Move::Swap, Some(_)) => format!("{but} should not have been swapped"),
            (Move::Place(_), Some(Move::Swap)) => format!("{but} should have been swapped"),
            (Move::Place(_), _) => "and there was no need to swap it".to_owned(),
        };
        Some(format!("{opening}, {answer}."))
    }
}

/// Where the ladder ends, if the mistake was to run one that fails.
fn doomed_ladder(mistake: &Mistake) -> Option<Cell> {
    match &mistake.why.reason {
        Reason::Ladder(LadderFault::RunsDoomed, ladder) => Some(ladder.end),
        _ => None,
    }
}
