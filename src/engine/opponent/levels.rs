//! The levels below the best: a short search on one thread, so that they play alike on every machine.

use std::sync::Arc;

use super::full_strength::{WON, winning_finish};
use crate::engine::evaluation::network::Network;
use crate::engine::limits::Limits;
use crate::engine::search::{Candidate, Focus, Search};
use crate::engine::thinking::put_resistance_first;
use crate::level::Level;
use crate::y_core::{Move, Position, Random};

/// What is spent on checking that a move which finishes the Y keeps the game won.
const FINISHING_SIMULATIONS: u64 = 30;

/// Beyond the last of the styles, each two tenths of a level search so many times as long, counted from
/// one simulation at so many tenths.
const LONGER_SEARCH: f64 = 3.0;
const ONE_SIMULATION: i32 = 42;
/// How much a move away from the last two stones is overlooked by the levels that pick at random.
const FAR_FROM_THE_ACTION: f32 = 0.5;

/// Where the network does not apply, a style that has it makes up for that: it gets so many simulations,
/// and so many more for each of its own.
const IN_PLACE_OF_THE_NETWORK: (u64, u64) = (200, 15);

/// How a level below the best is held back.
#[derive(Clone, Copy)]
pub(super) struct Weakness {
    /// Without the trained network, a level has only the opinion of random games.
    is_trained: bool,
    simulations: u64,
    /// It picks at random among so many of its best moves.
    choices: usize,
}

/// Ways to play, from the weakest up.
const STYLES: [Weakness; 4] = [
    Weakness { is_trained: false, simulations: 1, choices: 7 },
    Weakness { is_trained: false, simulations: 1, choices: 2 },
    Weakness { is_trained: false, simulations: 60, choices: 1 },
    Weakness { is_trained: true, simulations: 1, choices: 1 },
];

/// Levels in tenths, and where they stand among the [`STYLES`], counted from 0. Level 4's place keeps it as
/// strong as it has always been, so it must be measured again for new weights.
const PLACES: [(i32, f64); 5] = [(10, 0.0), (20, 1.0), (30, 2.0), (40, 2.8), (44, 3.0)];

/// Where a level stands among the [`STYLES`], unless it has reached the last of them.
fn place_of(level: Level) -> Option<f64> {
    let above = PLACES.iter().position(|&(tenths, _)| tenths > level.tenths())?;
    let ((start, from), (end, to)) = (PLACES[above - 1], PLACES[above]);
    Some(from + (to - from) * f64::from(level.tenths() - start) / f64::from(end - start))
}

impl Weakness {
    /// For one move; none at full strength. A level at place 1.3 plays three moves in ten in style 2,
    /// and the others in style 1, like a person who sees it only sometimes.
    pub fn of(level: Level, random: &mut Random) -> Option<Self> {
        if level == Level::BEST {
            return None;
        }
        Some(match place_of(level) {
            Some(place) => STYLES[place as usize + usize::from(random.fraction() < place.fract())],
            None => {
                let steps = f64::from(level.tenths() - ONE_SIMULATION) / 2.0;
                Self {
                    simulations: libm::pow(LONGER_SEARCH, steps).round() as u64,
                    ..STYLES[STYLES.len() - 1]
                }
            }
        })
    }

    fn network(self) -> Arc<Network> {
        if self.is_trained { Network::usual() } else { Network::untrained() }
    }

    fn simulations_for(self, position: &Position) -> u64 {
        let (base, factor) = IN_PLACE_OF_THE_NETWORK;
        let lacks_its_network = self.is_trained && !position.is_standard_from_here();
        if lacks_its_network { base + factor * self.simulations } else { self.simulations }
    }

    /// A stone to place. The swap has been judged already.
    pub fn choose(self, position: &Position, limits: &Limits, random: &mut Random) -> Option<Move> {
        let limits = Limits { threads: 1, ..limits.clone() };
        let mut search = Search::new(position, self.network(), random.bits());
        search.run(&limits.at_most(self.simulations_for(position)), Focus::Best);
        let mut candidates = search.candidates();
        candidates.retain(|candidate| candidate.mv != Move::Swap);
        let best = *candidates.first()?;

        // 1. No level is blind to what is certain: it takes a win, and resists a loss.
        if best.proof == Some(false) {
            put_resistance_first(&mut candidates, position);
        }
        if best.proof.is_some() {
            return Some(candidates[0].mv);
        }

        // 2. In a won game every move looks as good as any other, and one at random would taunt.
        if best.win_rate.unwrap_or(search.value()) > WON && position.is_standard_from_here() {
            let finishing = position.finishing_moves(position.color_to_move());
            search.run(&limits.at_most(FINISHING_SIMULATIONS), Focus::Only(&finishing));
            if let Some(mv) = winning_finish(&search, &finishing) {
                return Some(mv);
            }
        }

        // 3. Otherwise any of its favourites, but none that it knows to lose.
        candidates.retain(|candidate| candidate.proof.is_none());
        if self.choices > 1 {
            let appeal = |it: &Candidate| {
                it.prior * if is_near_the_action(position, it.mv) { 1.0 } else { FAR_FROM_THE_ACTION }
            };
            candidates.sort_by(|a, b| appeal(b).total_cmp(&appeal(a)));
        }
        candidates.truncate(self.choices);
        Some(candidates[random.below(candidates.len())].mv)
    }
}

/// Whether a move is within two steps of one of the last two stones, where a beginner looks.
fn is_near_the_action(position: &Position, mv: Move) -> bool {
    let board = position.board();
    let around = mv.cell().map_or(&[][..], |cell| board.neighbors(cell));
    let mut latest = position.moves().iter().rev().take(2).filter_map(|mv| mv.cell());
    latest.any(|stone| around.iter().any(|next| *next == stone || board.neighbors(stone).contains(next)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How a level plays a thousand moves: how many of them with the network, and its longest search with it.
    fn use_of_the_network(tenths: i32) -> (usize, u64) {
        let mut random = Random::new(1);
        let styles = (0..1000).filter_map(|_| Weakness::of(Level::nearest(tenths), &mut random));
        let searches: Vec<u64> = styles.filter(|it| it.is_trained).map(|it| it.simulations).collect();
        (searches.len(), searches.into_iter().max().unwrap_or(0))
    }

    #[test]
    fn from_level_3_each_tenth_uses_the_network_more_often_or_for_longer() {
        let uses: Vec<_> = (30..60).map(use_of_the_network).collect();
        assert!(uses.is_sorted_by(|lower, upper| lower < upper), "{uses:?}");
        assert_eq!([30, 44, 50].map(use_of_the_network), [(0, 0), (1000, 3), (1000, 81)]);
    }
}
