//! Level 6. It thinks for all of its time, unless its move is forced or the result is proven.
//!
//! A win rate says little once it is near 0 or 1, since every move then gets about the same. So a
//! won game is finished by the shortest way that keeps it won, and in a lost one traps are set.

use std::sync::Arc;

use super::traps;
use crate::engine::evaluation::network::Network;
use crate::engine::limits::Limits;
use crate::engine::search::{Focus, Search};
use crate::engine::thinking::Thinking;
use crate::y_core::{Move, Position, Random};

/// Above this win rate a game counts as won.
pub(super) const WON: f32 = 0.98;
/// Below this win rate a game counts as lost. Any sooner, traps throw away real chances against a
/// strong opponent.
const LOST: f32 = 0.04;

pub(super) fn choose(
    search: &mut Search,
    position: &Position,
    network: &Arc<Network>,
    limits: &Limits,
    random: &mut Random,
) -> Option<Move> {
    let mut thinking = Thinking::new(search, position, limits);

    // 1. See how the game stands.
    thinking.glance(Focus::Best);
    if is_decided(thinking.search()) {
        return settle(&mut thinking, position, limits);
    }

    // 2. If it is won, try to end it soon. This and the traps need the network's sure judgement.
    let is_standard = position.is_standard_from_here();
    if is_standard
        && win_rate(thinking.search()) > WON
        && let Some(mv) = finish(&mut thinking, position)
    {
        return Some(mv);
    }

    // 3. Search and prove. While the game looks lost, keep back what the traps will need.
    let is_time_for_traps = |thinking: &Thinking| {
        let is_lost = is_standard && win_rate(thinking.search()) < LOST && !position.may_swap();
        is_lost && (traps::LEAST_COST..=traps::FULL_COST).contains(&thinking.simulations_left())
    };
    thinking.run_until(Focus::Best, |thinking| is_decided(thinking.search()) || is_time_for_traps(thinking));

    // 4. Set a trap, unless the loss is proven: then the best move is the most stubborn one.
    if !is_decided(thinking.search())
        && is_time_for_traps(&thinking)
        && let Some(trap) = traps::best_trap(position, &thinking.candidates(), network, limits, random)
    {
        return Some(trap);
    }
    settle(&mut thinking, position, limits)
}

/// The search's best move, or in a game that is plainly lost the one that leaves the fewest ways to win it.
fn settle(thinking: &mut Thinking, position: &Position, limits: &Limits) -> Option<Move> {
    let best = thinking.best()?.mv;
    if position.is_standard_from_here() && thinking.is_lost_at_a_glance() {
        return traps::fewest_answers(position, &thinking.candidates(), limits).or(Some(best));
    }
    Some(best)
}

/// Whether more thought cannot change the move: the result is proven, or all moves but one lose.
fn is_decided(search: &Search) -> bool {
    match search.candidates()[..] {
        [best, second, ..] => best.proof.is_some() || second.proof.is_some(),
        _ => true,
    }
}

/// The chance of the player to move, after the best move.
fn win_rate(search: &Search) -> f32 {
    search.candidates().first().and_then(|best| best.win_rate).unwrap_or(search.value())
}

/// A move on the shortest way to a Y, if one stands up to all the thought that is left.
fn finish(thinking: &mut Thinking, position: &Position) -> Option<Move> {
    let finishing = position.finishing_moves(position.color_to_move());
    let favourite = thinking.candidates().first()?.mv;
    thinking.glance(Focus::Only(&finishing));
    let mv = winning_finish(thinking.search(), &finishing)?;
    let is_refuted = |thinking: &Thinking| winning_finish(thinking.search(), &[mv]).is_none();
    thinking.run_until(Focus::Only(&[mv]), |thinking| is_decided(thinking.search()) || is_refuted(thinking));
    let best = thinking.best()?;
    if best.proof == Some(true) {
        Some(best.mv)
    } else if !is_refuted(thinking) {
        Some(mv)
    } else {
        // The refuted move has had most of the visits, so the search would still rank it first.
        let is_sound = winning_finish(thinking.search(), &[favourite]).is_some();
        is_sound.then_some(favourite)
    }
}

/// The best of some moves, if the game is still won after it.
pub(super) fn winning_finish(search: &Search, moves: &[Move]) -> Option<Move> {
    let best = search.candidates().into_iter().find(|candidate| moves.contains(&candidate.mv))?;
    (best.win_rate > Some(WON)).then_some(best.mv)
}
