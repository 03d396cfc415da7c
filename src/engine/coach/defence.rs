//! The other side of an exercise: it punishes a wrong move, and resists a right one as long as it can.

use super::analysis::analyse;
use super::connections::{Connection, Explanation};
use super::fault::Fault;
use super::judging::followed_by;
use super::odds::Estimator;
use super::reasons::reasons_against;
use crate::engine::answers::RatedMove;
use crate::engine::limits::Limits;
use crate::engine::search::Focus;
use crate::engine::solver::Solver;
use crate::y_core::{Move, Position};

/// Enough to find a line worth showing, and to judge a position that the solver could not.
const SIMULATIONS: u64 = 400;

/// What the defender makes of the pupil's move.
#[derive(Clone, Debug)]
pub enum Defence {
    /// The move was right, and these links show the win plainly. None are needed for a finished Y.
    Beaten(Vec<Connection>),
    /// The move was right, and this is the most stubborn reply.
    Resists(Move),
    /// The move was wrong. The line begins with the reply that wins, and the fault does not give the answer away.
    Refutes { line: Vec<Move>, why: Option<Fault> },
}

/// Answers the last move. With `to_the_end`, the defender plays on even where the win is plain.
pub fn defend(position: &Position, to_the_end: bool, limits: &Limits, seed: u64) -> Option<Defence> {
    if position.winner().is_some() {
        return Some(Defence::Beaten(Vec::new()));
    }
    // Where a swap is open, a plain win is the swapper's.
    if !to_the_end
        && !position.may_swap()
        && let Some(links) = Explanation::of(position).plain_win(position, position.color_to_move().other())
    {
        return Some(Defence::Beaten(links));
    }
    let solution = Solver::new(position).run(limits);
    if solution.to_move_wins == Some(false) {
        // The solver's work tells how hard a move dies, and the practical odds how tricky it looks.
        let work = |mv: Move| {
            solution.losing.binary_search(&mv).map_or(0, |at| solution.work[at].checked_ilog2().unwrap_or(0))
        };
        let moves = Estimator::new(position.board(), seed).odds_of_moves(position, |_| false);
        let best = moves.into_iter().max_by(|(a, a_odds), (b, b_odds)| {
            work(*a).cmp(&work(*b)).then(a_odds.practical.total_cmp(&b_odds.practical))
        });
        return best.map(|(mv, _)| Defence::Resists(mv));
    }
    // A proven reply gets its line from the search. Without a proof in time, the search decides.
    let focus = if solution.winning.is_empty() { Focus::Best } else { Focus::Only(&solution.winning) };
    let mut reply = best_by_search(position, focus, limits, seed)?;
    if !solution.winning.is_empty() {
        (reply.wins, reply.win_rate) = (Some(true), 1.0);
    }
    Some(match reply.win_rate {
        0.5.. => {
            let before = position.after_first(position.moves().len().saturating_sub(1));
            refutation(position, reply, winning_move(&before, limits, seed))
        }
        _ => Defence::Resists(reply.mv),
    })
}

/// Answers a last move that is known to be worse than another, where no proof is in reach.
pub fn punish(position: &Position, better: Move, limits: &Limits, seed: u64) -> Option<Defence> {
    Some(refutation(position, best_by_search(position, Focus::Best, limits, seed)?, Some(better)))
}

fn refutation(after: &Position, reply: RatedMove, better: Option<Move>) -> Defence {
    Defence::Refutes {
        why: better.and_then(|better| fault_of_last_move(after, &reply, better)),
        line: reply.line,
    }
}

/// What is wrong with the move that `reply` refutes, and is not wrong with the better one.
fn fault_of_last_move(after: &Position, reply: &RatedMove, better: Move) -> Option<Fault> {
    let mut position = after.clone();
    let mv = position.undo().filter(|&mv| mv != better)?;
    let played = followed_by(&position, mv, Some(reply.clone()));
    let rated =
        RatedMove { mv: better, win_rate: 1.0, practical: 1.0, visits: 0, wins: None, line: vec![better] };
    let reason = reasons_against(&position, &played, &rated).find(|reason| reason.stands_alone())?;
    Some(Fault { played: mv, better, reason })
}

/// A winning move for the pupil: a proven one, or else the search's best.
pub fn winning_move(position: &Position, limits: &Limits, seed: u64) -> Option<Move> {
    let best = best_by_search(position, Focus::Best, limits, seed)?;
    if best.wins == Some(true) {
        return Some(best.mv);
    }
    Some(Solver::new(position).run(limits).winning.first().copied().unwrap_or(best.mv))
}

fn best_by_search(position: &Position, focus: Focus, limits: &Limits, seed: u64) -> Option<RatedMove> {
    let searching = Limits { deadline: None, ..limits.at_most(SIMULATIONS) };
    analyse(position, focus, &searching, seed).moves.into_iter().next()
}
