//! Judges the moves of a game, from the last back to the first.
//!
//! Going backwards, the worth of the move that was played is known already, and a first look finds the
//! best other move. If that seems better, a second look gives both the same, longer search, and the move
//! is marked only if it agrees. So odds fall far only at a mark, and never because a later search saw deeper.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use super::examiner::{Examiner, Look};
use super::fault::{Fault, Reason};
use super::grade::{Grade, Loss};
use super::judgement::{Judgement, Mistake};
use super::odds::Odds;
use super::opening::{is_too_strong, rate_openings};
use super::reasons::{is_beyond_choice, reason_against};
use crate::engine::answers::RatedMove;
use crate::engine::limits::Limits;
use crate::y_core::{Move, Position, Rules};

/// The most that the win rate may fall at a move with no mark.
const UNMARKED_FALL: f32 = 0.09;
/// Openings that are this near to the fairest are shown with it.
const AS_FAIR: f32 = 0.02;

/// Judges the last `count` moves that led to `end`, the last first. The work is fixed, unless there is
/// a `time` for the first look at each move.
pub fn judge_moves(
    end: &Position,
    count: usize,
    time: Option<Duration>,
    limits: &Limits,
    mut report: impl FnMut(Judgement),
) {
    let examiner = &Examiner::new(end.board(), time, limits);
    let numbered = end.moves().iter().enumerate().rev().take(count);
    let studies =
        Vec::from_iter(numbered.map(|(earlier, &mv)| Study::new(examiner, end.after_first(earlier), mv)));
    let taken = AtomicUsize::new(0);
    let work_ahead = || {
        while let Some(study) =
            studies.get(taken.fetch_add(1, Ordering::Relaxed)).filter(|_| !limits.is_stopped())
        {
            study.prepare();
        }
    };
    thread::scope(|scope| {
        // Other threads only work out early what this one will ask for, so they change no answer.
        for _ in (0..limits.threads).filter(|_| limits.threads > 1) {
            let _ = thread::Builder::new().spawn_scoped(scope, work_ahead);
        }
        let mut next_best = examiner.best(end, None, Look::Second);
        for study in &studies {
            let (judgement, worth) = study.judge(followed_by(&study.position, study.mv, next_best));
            if limits.is_stopped() {
                return;
            }
            report(judgement);
            next_best = Some(worth);
        }
    });
}

/// A move in a position, rated by the best move after it. There is none if it ends the game.
pub(super) fn followed_by(position: &Position, mv: Move, reply: Option<RatedMove>) -> RatedMove {
    let (Odds { win_rate, practical }, wins) = match &reply {
        Some(reply) => {
            let is_opponents = position.next_place().ends_turn();
            (reply.odds().for_mover_in(position), reply.wins.map(|wins| wins != is_opponents))
        }
        None if position.rules() == Rules::Misere => (Odds::LOST, Some(false)),
        None => (Odds::LOST.reversed(), Some(true)),
    };
    let line = [mv].into_iter().chain(reply.into_iter().flat_map(|reply| reply.line)).collect();
    RatedMove { mv, win_rate, practical, visits: 0, wins, line }
}

/// What can be found out about one move without the rest of the game. Each part is worked out once, when needed.
struct Study<'a> {
    examiner: &'a Examiner<'a>,
    position: Position,
    mv: Move,
    first_look: OnceLock<FirstLook>,
    second_look: OnceLock<Option<SecondLook>>,
}

struct FirstLook {
    /// Before the move, and after it, both without search.
    now: Odds,
    after: Odds,
    other: Option<RatedMove>,
}

struct SecondLook {
    played: RatedMove,
    other: RatedMove,
    reason: OnceLock<Reason>,
}

impl<'a> Study<'a> {
    fn new(examiner: &'a Examiner, position: Position, mv: Move) -> Self {
        Self { examiner, position, mv, first_look: OnceLock::new(), second_look: OnceLock::new() }
    }

    fn first_look(&self) -> &FirstLook {
        let Self { examiner, position, mv, .. } = self;
        self.first_look.get_or_init(|| FirstLook {
            now: examiner.odds(position),
            after: examiner.odds(&position.after(*mv)).for_mover_in(position),
            other: examiner.best(position, Some(*mv), Look::First),
        })
    }

    fn second_look(&self) -> Option<&SecondLook> {
        let Self { examiner, position, mv, .. } = self;
        let look = || {
            let other = examiner.best(position, Some(*mv), Look::Second)?;
            let played = followed_by(position, *mv, examiner.best(&position.after(*mv), None, Look::Second));
            let played = RatedMove { practical: self.first_look().after.practical, ..played };
            Some(SecondLook { played, other, reason: OnceLock::new() })
        };
        self.second_look.get_or_init(look).as_ref()
    }

    fn reason<'s>(&self, look: &'s SecondLook) -> &'s Reason {
        look.reason.get_or_init(|| reason_against(&self.position, &look.played, &look.other))
    }

    /// What a move lost against another, where there was a choice to speak of.
    fn loss(&self, played: &RatedMove, other: &RatedMove) -> Option<Loss> {
        Loss::between(played, other, self.first_look().now)
            .filter(|_| !is_beyond_choice(&self.position, self.mv))
    }

    /// Does the work that judging the move is likely to need.
    fn prepare(&self) {
        if self.position.opens_under_pie_rule() {
            return;
        }
        let FirstLook { after: Odds { win_rate, practical }, other, .. } = self.first_look();
        let guess = RatedMove {
            mv: self.mv,
            win_rate: *win_rate,
            practical: *practical,
            visits: 0,
            wins: None,
            line: Vec::new(),
        };
        if other
            .as_ref()
            .is_some_and(|other| self.loss(&guess, &RatedMove { wins: None, ..other.clone() }).is_some())
            && let Some(look) =
                self.second_look().filter(|look| self.loss(&look.played, &look.other).is_some())
        {
            self.reason(look);
        }
    }

    /// Also returns the position's best move, with the odds that the position is worth.
    fn judge(&self, played: RatedMove) -> (Judgement, RatedMove) {
        if self.position.opens_under_pie_rule() {
            return (self.judge_opening(played.clone()), played);
        }
        let FirstLook { now, other, .. } = self.first_look();
        let is_suspect = other.as_ref().is_some_and(|other| self.loss(&played, other).is_some());
        let second_look = is_suspect.then(|| self.second_look()).flatten();
        let other = second_look.map(|look| &look.other).or(other.as_ref());
        let mistake = second_look.and_then(|look| self.mistake(&played, look));
        let worth = worth(&played, other, mistake.is_some(), *now);
        (Judgement { number: self.position.moves().len() + 1, before: worth.odds(), played, mistake }, worth)
    }

    /// `played` is rated with hindsight, which the other move lacks. So the second look must agree.
    fn mistake(&self, played: &RatedMove, look: &SecondLook) -> Option<Mistake> {
        let loss = self.loss(played, &look.other)?;
        let on_equal_terms = self.loss(&look.played, &look.other).map(|loss| loss.grade);
        let spoils_a_proven_win = look.other.wins == Some(true) && played.win_rate < 0.5;
        (spoils_a_proven_win || on_equal_terms >= Some(loss.grade.min(Grade::Inaccuracy))).then(|| {
            let why = Fault { played: self.mv, better: look.other.mv, reason: self.reason(look).clone() };
            Mistake { loss, better: look.other.clone(), why }
        })
    }

    /// A first stone is measured against the fairest, on the openings' own scale.
    fn judge_opening(&self, played: RatedMove) -> Judgement {
        let Self { examiner, position, mv, .. } = self;
        let mut scale = rate_openings(position, || examiner.limits.is_stopped());
        scale
            .sort_by(|(a, a_odds), (b, b_odds)| b_odds.practical.total_cmp(&a_odds.practical).then(a.cmp(b)));
        let practical = scale.iter().find(|(other, _)| other == mv).map_or(0.0, |(_, odds)| odds.practical);
        let mistake = scale.first().and_then(|&(fairest, Odds { practical: best, .. })| {
            let loss = Loss::of_opening(practical, best)?;
            let fair = scale.iter().filter(|(_, odds)| odds.practical >= best - AS_FAIR);
            let fair = fair.filter_map(|(mv, _)| mv.cell()).collect();
            let reason = Reason::Opening { is_too_strong: is_too_strong(position, *mv), fair };
            let rated =
                followed_by(position, fairest, examiner.best(&position.after(fairest), None, Look::Second));
            let why = Fault { played: *mv, better: fairest, reason };
            Some(Mistake { loss, better: RatedMove { practical: best, ..rated }, why })
        });
        let played = RatedMove { practical, ..played };
        let before = mistake.as_ref().map_or(&played, |mistake| &mistake.better).odds();
        Judgement { number: 1, played, before, mistake }
    }
}

/// A position's best move, with the odds that the position is worth.
fn worth(played: &RatedMove, other: Option<&RatedMove>, is_marked: bool, now: Odds) -> RatedMove {
    let best = other.filter(|other| is_marked || other.win_rate > played.win_rate).unwrap_or(played);
    let most = if is_marked { 1.0 } else { played.win_rate + UNMARKED_FALL };
    let win_rate = best.win_rate.max(played.win_rate).min(most);
    // A fallible player does not always find the best move, so the position is worth no more than that.
    let practical =
        now.practical.min(if is_marked { best.practical } else { played.practical + UNMARKED_FALL });
    // A loss is proven only if every move loses.
    let all_lose = played.wins == Some(false) && other.is_none_or(|other| other.wins == Some(false));
    let wins = best.wins.filter(|&wins| if wins { win_rate >= 1.0 } else { all_lose });
    RatedMove { win_rate, practical, wins, ..best.clone() }
}
