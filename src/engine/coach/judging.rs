//! Judges the moves of a game, from the last back to the first.
//!
//! Going backwards, each position is worth the better of the move that was played, whose worth is
//! known already, and the best other move. So odds fall only where some other move was better, and
//! never because a later search saw deeper.

use std::time::Duration;

use super::analysis::{Standing, analyse};
use super::fact::Fact;
use super::odds::{Estimator, Odds};
use super::reasons::{fault_of, winning_cells};
use super::review::{Grade, Judgement, Mistake};
use crate::engine::answers::RatedMove;
use crate::engine::limits::Limits;
use crate::engine::search::Focus;
use crate::y_core::{Move, Position, Random, Rules};

/// For each move.
pub const USUAL_REVIEW_TIME: Duration = Duration::from_millis(100);
/// The opening and the swap weigh every cell against every other, which takes longer.
const OPENING_FACTOR: u32 = 3;
/// An opening stone that leaves its player less than this is always a mistake.
const UNFAIR: f32 = 0.3;
/// A move with better practical odds is no better if its win rate is lower by more than this.
const TOLERANCE: f32 = 0.03;

/// Judges the last `count` moves that led to `end`, the last first, with so much `time` for each.
pub fn judge_moves(
    end: &Position,
    count: usize,
    time: Duration,
    limits: &Limits,
    seed: u64,
    mut report: impl FnMut(Judgement),
) {
    let (mut position, mut random) = (end.clone(), Random::new(seed));
    let mut look = |position: &Position, focus: Focus| {
        let is_opening = position.opens_under_pie_rule() || position.may_swap();
        let limits = limits.within(time.saturating_mul(if is_opening { OPENING_FACTOR } else { 1 }));
        let analysis = analyse(position, focus, &limits, random.bits());
        analysis.moves.into_iter().next()
    };
    // The best move in the position after the one being judged; none at the end of a game.
    let mut next_best = if end.winner().is_some() { None } else { look(end, Focus::Best) };
    for _ in 0..count {
        let Some(mv) = position.undo() else { return };
        let others: Vec<Move> = position.legal_moves().into_iter().filter(|&other| other != mv).collect();
        let other = look(&position, Focus::Only(&others));
        if limits.is_stopped() {
            return;
        }
        let (judgement, best) = judge(&position, followed_by(&position, mv, next_best), other, seed);
        report(judgement);
        next_best = Some(best);
    }
}

/// A move in a position, rated by the best move after it. There is none if it ends the game.
fn followed_by(position: &Position, mv: Move, reply: Option<RatedMove>) -> RatedMove {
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

/// Also returns the position's best move, with the odds that the position is worth.
fn judge(
    position: &Position,
    played: RatedMove,
    other: Option<RatedMove>,
    seed: u64,
) -> (Judgement, RatedMove) {
    let is_unfair = position.opens_under_pie_rule() && played.win_rate < UNFAIR;
    let better = other
        .clone()
        .filter(|other| is_unfair || is_better(other, &played))
        .filter(|_| !leaves_a_win_in_hand(position, played.mv));
    let best = better.as_ref().unwrap_or(&played);

    // A fallible player does not always find the best move, so the position is worth no more than that.
    let practical = Estimator::new(position.board(), seed).odds(position).practical.min(best.practical);
    let before = Odds { win_rate: best.win_rate.max(played.win_rate), practical };
    // A loss is proven only if every move loses.
    let all_lose = played.wins == Some(false) && other.is_none_or(|other| other.wins == Some(false));
    let wins = best.wins.filter(|&wins| wins || all_lose);
    let worth = RatedMove { win_rate: before.win_rate, practical, wins, ..best.clone() };

    let mistake = better.and_then(|better| {
        let cost = cost(&played, &better, before);
        // However poor the odds were, it is a mistake to end the game with a loss that could wait.
        let loses_at_once = played.wins == Some(false) && played.line.len() == 1 && better.line.len() > 1;
        let grade = grade(cost, &better).max((is_unfair || loses_at_once).then_some(Grade::Mistake))?;
        let why = fault_of(position, &played, &better);
        // Against two wins in one, there is little to learn from any choice.
        let was_hopeless = matches!(&why, Fact::Threatened(cells) if cells.len() > 1);
        (!was_hopeless || grade >= Grade::Mistake).then_some(Mistake { grade, cost, why, better })
    });
    (Judgement { number: position.moves().len() + 1, played, before, mistake }, worth)
}

/// Whether the next stone of the same turn can win, which no other move could improve on.
fn leaves_a_win_in_hand(position: &Position, mv: Move) -> bool {
    if position.next_place().ends_turn() {
        return false;
    }
    let mut after = position.clone();
    after.advance(mv);
    !winning_cells(&after, position.color_to_move()).is_empty()
}

fn is_better(other: &RatedMove, played: &RatedMove) -> bool {
    let gain = other.win_rate - played.win_rate;
    match (other.wins, played.wins) {
        (Some(true), Some(false) | None) if gain > 0.0 => {
            other.practical > played.practical || gain > TOLERANCE
        }
        (Some(false) | None, Some(true)) | (Some(false), None) => false,
        _ => gain > TOLERANCE || (gain > -TOLERANCE && other.practical > played.practical),
    }
}

/// What a move lost, of whichever rate it lost more.
fn cost(played: &RatedMove, better: &RatedMove, before: Odds) -> f32 {
    // While the game is open the win rate speaks, and practical odds count only where they fall.
    let is_open = Standing::with_best(better) == Standing::Open;
    let could_have_had = if is_open { before.practical } else { better.practical };
    (could_have_had - played.practical).max(before.win_rate - played.win_rate)
}

fn grade(cost: f32, better: &RatedMove) -> Option<Grade> {
    match cost {
        0.35.. => Some(Grade::Blunder),
        // Just under 20 points, so that no rounding lets a fall of 20 pass.
        0.199.. => Some(Grade::Mistake),
        0.1.. => Some(Grade::Inaccuracy),
        0.025.. if Standing::with_best(better).is_lost() => Some(Grade::Slip),
        _ => None,
    }
}
