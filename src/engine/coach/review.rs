//! The judgements of a game's moves, and what they add up to.

use super::fact::Fact;
use super::odds::Odds;
use crate::engine::answers::RatedMove;
use crate::record::Record;
use crate::text::{self, percent};
use crate::y_core::{Move, Player, Position};

const LESSONS: usize = 3;
/// Leads to the better move in a comment. Saved games have it, and it marks the comment as a review's.
const BETTER: &str = " Better: ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// A small loss in a game that was lost already. A review keeps a few, as inaccuracies, for a
    /// player who would otherwise have nothing to learn from.
    Slip,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub const WORST_FIRST: [Self; 3] = [Self::Blunder, Self::Mistake, Self::Inaccuracy];

    pub fn name(self) -> &'static str {
        match self {
            Self::Slip | Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    pub fn with_article(self) -> String {
        format!("{} {}", if self <= Self::Inaccuracy { "an" } else { "a" }, self.name())
    }

    /// As in chess.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Slip | Self::Inaccuracy => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }

    /// `2 blunders`.
    pub fn counted(self, count: usize) -> String {
        match (self, count) {
            (Self::Inaccuracy, 0 | 2..) => format!("{count} inaccuracies"),
            _ => text::count(count, self.name()),
        }
    }
}

/// One move. All odds are its player's.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub number: usize,
    pub played: RatedMove,
    pub before: Odds,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug)]
pub struct Mistake {
    pub grade: Grade,
    /// From 0 to 1, of whichever rate it cost more.
    pub cost: f32,
    pub better: RatedMove,
    pub why: Fact,
}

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
        let slip = judgement.mistake.take_if(|mistake| mistake.grade == Grade::Slip);
        self.slips.extend(slip.map(|slip| (judgement.number, slip)));
        self.judgements.push(judgement);
        if self.moves_left() == 0 {
            self.fill_up_with_slips();
        }
    }

    fn fill_up_with_slips(&mut self) {
        self.slips.sort_by(|(_, a), (_, b)| b.cost.total_cmp(&a.cost));
        for (number, slip) in std::mem::take(&mut self.slips) {
            if self.mistakes_of(self.end.player_of_move(number)).count() < LESSONS {
                let at = self.judgements.len() - number;
                self.judgements[at].mistake = Some(Mistake { grade: Grade::Inaccuracy, ..slip });
            }
        }
    }

    fn mistakes_of(&self, player: Player) -> impl Iterator<Item = &Mistake> {
        let is_own = move |&(number, _): &(usize, &Mistake)| self.end.player_of_move(number) == player;
        self.mistakes().filter(is_own).map(|(_, mistake)| mistake)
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

    /// The sentence that says why a move was a mistake.
    pub fn why(&self, number: usize) -> Option<String> {
        Some(self.mistake(number)?.why.as_criticism(&self.end.after_first(number - 1)))
    }

    /// A mistake as a comment in the game.
    pub fn comment(&self, number: usize) -> Option<String> {
        let mistake = self.mistake(number)?;
        let (grade, better) =
            (text::sentence(mistake.grade.name()), self.end.board().move_name(mistake.better.mv));
        Some(format!("{grade} {}{BETTER}{better}.", self.why(number)?))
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
        let count = |grade| self.mistakes_of(player).filter(|mistake| mistake.grade == grade).count();
        let counts = Grade::WORST_FIRST.map(|grade| (grade, count(grade)));
        let parts: Vec<String> = counts
            .iter()
            .filter(|(_, count)| *count > 0)
            .map(|(grade, count)| grade.counted(*count))
            .collect();
        if parts.is_empty() { "no mistakes".to_owned() } else { parts.join(", ") }
    }

    /// The numbers of the few mistakes that teach the most, in the order of play. The loser's count
    /// for more, and so does one with a proven reason. A computer learns nothing from its own.
    pub fn lessons_of(&self, record: &Record) -> Vec<usize> {
        let loser = record.game.outcome().map(|outcome| outcome.player.other());
        let mut weighed: Vec<(usize, f32)> = Vec::new();
        for (number, mistake) in self.mistakes() {
            let player = self.end.player_of_move(number);
            let for_the_loser = if Some(player) == loser { 2.0 } else { 1.0 };
            let for_the_reason = if matches!(mistake.why, Fact::Measured { .. }) { 0.6 } else { 1.0 };
            if !record.is_computer(player) {
                weighed.push((number, mistake.cost * for_the_loser * for_the_reason));
            }
        }
        weighed.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        let mut numbers: Vec<usize> = weighed.into_iter().take(LESSONS).map(|(number, _)| number).collect();
        numbers.sort_unstable();
        numbers
    }

    /// A sentence on the first stone and the answer to it, under the pie rule.
    pub fn opening(&self) -> Option<String> {
        let first = self.judgement(1).filter(|_| self.end.pie_rule())?;
        let stone = self.end.board().move_name(first.played.mv);
        let opening = match &first.mistake {
            Some(Mistake { why: Fact::Opening { is_too_strong: true, .. }, .. }) => {
                format!("{stone} was too strong an opening")
            }
            Some(_) => format!("{stone} was too weak an opening"),
            None => format!("{stone} was a fair opening ({})", percent(first.played.win_rate)),
        };
        let Some(second) = self.judgement(2) else { return Some(opening + ".") };
        let better = second.mistake.as_ref().map(|mistake| mistake.better.mv);
        let answer = match (second.played.mv, better) {
            (Move::Swap, None) => "and swapping it was right",
            (Move::Swap, Some(_)) => "and should not have been swapped",
            (Move::Place(_), Some(Move::Swap)) => "and should have been swapped",
            (Move::Place(_), _) => "and there was no need to swap it",
        };
        Some(format!("{opening}, {answer}."))
    }
}
