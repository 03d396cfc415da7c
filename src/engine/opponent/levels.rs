//! Levels 1 to 5: a short search on one thread, so that they play alike on every machine.

use std::sync::Arc;

use super::full_strength::{WON, winning_finish};
use crate::engine::evaluation::network::Network;
use crate::engine::limits::Limits;
use crate::engine::search::{Focus, Search};
use crate::engine::shortest::finishing_moves;
use crate::engine::thinking::put_blocks_first;
use crate::level::Level;
use crate::y_core::{Move, Position, Random};

/// What is spent on checking that a move which finishes the Y keeps the game won.
const FINISHING_SIMULATIONS: u64 = 30;

/// How a level below the best is held back.
#[derive(Clone, Copy)]
pub(super) struct Weakness {
    /// Without the trained network, a level has only the opinion of random games.
    is_trained: bool,
    simulations: u64,
    /// It picks at random among so many of its best moves.
    choices: usize,
}

impl Weakness {
    /// None for full strength.
    pub fn of(level: Level) -> Option<Self> {
        match level.number() {
            1 => Some(Self { is_trained: false, simulations: 1, choices: 7 }),
            2 => Some(Self { is_trained: false, simulations: 1, choices: 2 }),
            3 => Some(Self { is_trained: false, simulations: 60, choices: 1 }),
            4 => Some(Self { is_trained: true, simulations: 1, choices: 1 }),
            5 => Some(Self { is_trained: true, simulations: 60, choices: 1 }),
            _ => None,
        }
    }

    pub fn network(self) -> Arc<Network> {
        if self.is_trained { Network::shipped() } else { Network::untrained() }
    }

    /// A stone to place. The swap has been judged already.
    pub fn choose(
        self,
        position: &Position,
        network: &Arc<Network>,
        limits: &Limits,
        random: &mut Random,
    ) -> Option<Move> {
        let limits = Limits { threads: 1, ..limits.clone() };
        let mut search = Search::new(position, network.clone(), random.bits());
        search.run(&limits.at_most(self.simulations), Focus::Best);
        let mut candidates = search.candidates();
        candidates.retain(|candidate| candidate.mv != Move::Swap);
        let best = *candidates.first()?;

        // 1. No level is blind to what is certain: it takes a win, and resists a loss.
        if best.proof == Some(false) {
            put_blocks_first(&mut candidates, position);
        }
        if best.proof.is_some() {
            return Some(candidates[0].mv);
        }

        // 2. In a won game every move looks as good as any other, and one at random would taunt.
        if best.win_rate.unwrap_or(search.value()) > WON {
            let finishing = finishing_moves(position, position.color_to_move());
            search.run(&limits.at_most(FINISHING_SIMULATIONS), Focus::Only(&finishing));
            if let Some(mv) = winning_finish(&search, &finishing) {
                return Some(mv);
            }
        }

        // 3. Otherwise any of its favourites, but none that it knows to lose.
        candidates.retain(|candidate| candidate.proof.is_none());
        candidates.truncate(self.choices);
        Some(candidates[random.below(candidates.len())].mv)
    }
}
