//! The computer as a player.
//!
//! | File | Job |
//! |---|---|
//! | `opening` | The first stone, whether to swap it, and the stones of a handicap |
//! | `levels` | The levels below 6, which are held back on purpose |
//! | `full_strength` | Level 6, in an open, a won and a lost game |
//! | `traps` | The move that a fallible opponent is likeliest to answer wrongly |
//! | `pace` | How much of a clock one move may take |

mod full_strength;
mod levels;
mod opening;
mod pace;
#[cfg(test)]
mod tests;
mod traps;

use std::sync::Arc;

use super::evaluation::network::Network;
use super::limits::Limits;
use super::search::Search;
use crate::level::Level;
use crate::y_core::{Move, Position, Random};
use levels::Weakness;
pub use pace::{USUAL_TIME, time_for_move};

pub struct Opponent {
    level: Level,
    /// For full strength.
    network: Arc<Network>,
    /// Full strength keeps its search from move to move, and with it all that it found.
    search: Option<Search>,
    random: Random,
}

impl Opponent {
    pub fn new(level: Level, seed: u64) -> Self {
        Self { level, network: Network::usual(), search: None, random: Random::new(seed) }
    }

    /// Full strength with other weights, to measure them.
    #[cfg(feature = "internals")]
    pub fn with_network(network: Network, seed: u64) -> Self {
        Self { network: Arc::new(network), ..Self::new(Level::BEST, seed) }
    }

    /// A move for the player whose turn it is; none if the game is over.
    pub fn choose(&mut self, position: &Position, limits: &Limits) -> Option<Move> {
        if position.winner().is_some() {
            return None;
        }
        let Self { network, random, .. } = self;
        if opening::is_beyond_search(position) {
            return opening::most_pivotal(position, limits, random);
        }
        match Weakness::of(self.level, random) {
            None if opening::is_first_stone(position) => opening::first_stone(position, limits, random),
            None => {
                let seed = random.bits();
                let search = self.search.get_or_insert_with(|| Search::new(position, network.clone(), seed));
                search.move_to(position);
                full_strength::choose(search, position, network, limits, random)
            }
            Some(weakness) => {
                // Even the weakest level judges the opening well, so that each game starts fair.
                let brief = opening::brief(position, limits);
                if opening::is_first_stone(position) {
                    opening::first_stone(position, &brief, random)
                } else if opening::is_worth_swapping(position, &brief, random) {
                    Some(Move::Swap)
                } else {
                    weakness.choose(position, limits, random)
                }
            }
        }
    }
}
