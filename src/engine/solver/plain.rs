//! The solver for positions that are not standard Y: Master Y, misère, and a handicap being placed.
//!
//! Connections and captures prove nothing there, so this is minimax on one thread. While many cells
//! are empty it goes by [`Tactics`], and the evaluation orders the moves. The last few are played out
//! on their [`Fillings`]. Once a handicap is down, the usual solver takes over.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::Solver;
use super::fillings::Fillings;
use super::graph::empty_cells;
use crate::engine::evaluation::Evaluator;
use crate::engine::evaluation::network::Network;
use crate::engine::limits::Limits;
use crate::engine::tactics::Tactics;
use crate::engine::turn::Turn;
use crate::y_core::{Cell, Color, Move, Position, Rules};

/// The most empty cells that are made into a table. It is lower in tests, so that brute force can also
/// check the search above it.
const FEW_CELLS: usize = if cfg!(test) { 8 } else { 20 };
/// What an entry takes besides its key's own bytes, with the room that a hash table leaves spare and
/// needs while it grows.
const ENTRY_BYTES: usize = 250;

#[derive(PartialEq, Eq, Hash)]
enum Key {
    /// The number of stones tells whose turn it is.
    Stones(Vec<Option<Color>>),
    /// With the mover, and the stones left in the turn.
    Fillings(Fillings, Color, usize),
}

struct Minimax<'a> {
    solver: &'a Solver<'a>,
    limits: &'a Limits,
    position: Position,
    winners: HashMap<Key, Color>,
    bytes: usize,
    evaluator: Evaluator,
    network: Arc<Network>,
}

/// A limit was reached.
struct Stopped;

/// Gives the moves of the solver's position their verdicts.
pub(super) fn search(solver: &Solver, limits: &Limits) {
    let position = solver.position;
    let mut minimax = Minimax {
        solver,
        limits,
        position: position.clone(),
        winners: HashMap::new(),
        bytes: 0,
        evaluator: Evaluator::new(position.board(), 1),
        network: Network::usual(),
    };
    let mut moves = minimax.ordered_moves();
    let rank = |cell: Cell| solver.preferred.iter().position(|&mv| mv == Move::Place(cell));
    moves.sort_by_cached_key(|&(cell, _)| rank(cell).unwrap_or(usize::MAX));
    for (cell, wins) in &mut moves {
        // Whichever colour wins after the first stone, the second player may choose to have it.
        *wins = wins.or(position.opens_under_pie_rule().then_some(false));
        solver.verdicts.lock()[cell.index()].wins = *wins;
    }
    let (cells, turn) = (empty_cells(position), Turn::of(position));
    let fillings = minimax.fillings();
    let mut failed = Vec::new();
    for cell in unproven(moves) {
        if solver.solution().complete {
            return;
        }
        let (before, at) = (solver.positions(), cells.partition_point(|&other| other < cell));
        let winner = match &fillings {
            Some(fillings) => minimax.try_filling(fillings, turn, at, &mut failed),
            None => minimax.winner_after(cell),
        };
        let Ok(winner) = winner else { return };
        let verdict = &mut solver.verdicts.lock()[cell.index()];
        verdict.wins = Some(winner == turn.mover);
        verdict.work = solver.positions() - before;
    }
}

fn unproven(moves: Vec<(Cell, Option<bool>)>) -> impl Iterator<Item = Cell> {
    moves.into_iter().filter(|(_, wins)| wins.is_none()).map(|(cell, _)| cell)
}

impl Minimax<'_> {
    /// Every empty cell, the likeliest to win first, with what is certain of it.
    fn ordered_moves(&mut self) -> Vec<(Cell, Option<bool>)> {
        let turn = Turn::of(&self.position);
        self.evaluator.evaluate_turn(&self.network, self.position.stones(), turn);
        let Evaluator { graph, policy, .. } = &self.evaluator;
        let tactics = Tactics::of(graph, turn);
        let cells = graph.empty_cells().iter().map(|&cell| Cell::new(cell.into()));
        let mut liked: Vec<(Cell, f32)> = cells.zip(policy.iter().copied()).collect();
        liked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        liked.into_iter().map(|(cell, _)| (cell, tactics.verdict(cell))).collect()
    }

    fn winner_after(&mut self, cell: Cell) -> Result<Color, Stopped> {
        self.position.advance(Move::Place(cell));
        let winner = self.position.winner().map_or_else(|| self.winner(), Ok);
        self.position.undo();
        winner
    }

    /// Of a position that is not finished.
    fn winner(&mut self) -> Result<Color, Stopped> {
        let key = Key::Stones(self.position.stones().to_vec());
        if let Some(&winner) = self.winners.get(&key) {
            return Ok(winner);
        }
        self.count_position()?;
        let winner = if self.position.is_standard_from_here() {
            self.hand_over()?
        } else if let Some(fillings) = self.fillings() {
            self.winner_of_fillings(fillings, Turn::of(&self.position))?
        } else {
            self.try_moves()?
        };
        self.remember(key, winner);
        Ok(winner)
    }

    fn fillings(&mut self) -> Option<Fillings> {
        let are_few = empty_cells(&self.position).len() <= FEW_CELLS;
        are_few.then(|| Fillings::of(&self.position, &mut self.evaluator))
    }

    fn try_moves(&mut self) -> Result<Color, Stopped> {
        let (mover, moves) = (self.position.color_to_move(), self.ordered_moves());
        if moves.iter().any(|&(_, wins)| wins == Some(true)) {
            return Ok(mover);
        }
        for cell in unproven(moves) {
            if self.winner_after(cell)? == mover {
                return Ok(mover);
            }
        }
        Ok(mover.other())
    }

    /// Asks the usual solver.
    fn hand_over(&mut self) -> Result<Color, Stopped> {
        let mut solver = Solver::new(&self.position);
        solver.memory = self.solver.memory / 2;
        let solution = solver.run(&self.limits.at_most(self.limits.simulations - self.solver.positions()));
        self.solver.positions.fetch_add(solver.positions(), Relaxed);
        Ok(self.position.color_to_move().other_if(!solution.to_move_wins.ok_or(Stopped)?))
    }

    /// The winner after a stone on one of the table's cells. `failed` has those that were tried and lose.
    ///
    /// Of two cells, the stronger is as good a move as the other, or in misère the weaker: whoever has a
    /// way to win with one can exchange the two in it.
    fn try_filling(
        &mut self,
        fillings: &Fillings,
        turn: Turn,
        cell: usize,
        failed: &mut Vec<usize>,
    ) -> Result<Color, Stopped> {
        let is_as_good = |&other: &usize| match turn.rules {
            Rules::Misere => fillings.is_as_strong(cell, other),
            _ => fillings.is_as_strong(other, cell),
        };
        if failed.iter().any(is_as_good) {
            return Ok(turn.mover.other());
        }
        let winner = self.winner_of_fillings(fillings.after(cell, turn.mover), turn.after_stone())?;
        failed.extend((winner != turn.mover).then_some(cell));
        Ok(winner)
    }

    fn winner_of_fillings(&mut self, mut fillings: Fillings, mut turn: Turn) -> Result<Color, Stopped> {
        let is_misere = turn.rules == Rules::Misere;
        // A dead cell is the weakest of all. So misère fills those first, and other rules never need to.
        for cell in (0..fillings.cells()).rev() {
            if fillings.is_dead(cell) {
                fillings = fillings.after(cell, turn.mover);
                turn = if is_misere { turn.after_stone() } else { turn };
            }
        }
        if let Some(owner) = fillings.owner() {
            return Ok(turn.rules.winner_if_joined(owner));
        }
        let key = Key::Fillings(fillings.clone(), turn.mover, turn.stones_left());
        if let Some(&winner) = self.winners.get(&key) {
            return Ok(winner);
        }
        self.count_position()?;
        let mut cells = Vec::from_iter(0..fillings.cells());
        let weights = Vec::from_iter(cells.iter().map(|&cell| fillings.weight(cell)));
        cells.sort_by_key(|&cell| if is_misere { weights[cell] } else { u32::MAX - weights[cell] });
        let (mut winner, mut failed) = (turn.mover.other(), Vec::new());
        for cell in cells {
            winner = self.try_filling(&fillings, turn, cell, &mut failed)?;
            if winner == turn.mover {
                break;
            }
        }
        self.remember(key, winner);
        Ok(winner)
    }

    /// A full table starts afresh. Half of the memory is for the usual solver, if that is needed.
    fn remember(&mut self, key: Key, winner: Color) {
        self.bytes += ENTRY_BYTES
            + match &key {
                Key::Stones(stones) => stones.len(),
                Key::Fillings(fillings, ..) => fillings.bytes(),
            };
        self.winners.insert(key, winner);
        if self.bytes > self.solver.memory / 2 {
            (self.winners, self.bytes) = (HashMap::new(), 0);
        }
    }

    fn count_position(&self) -> Result<(), Stopped> {
        if self.solver.positions() >= self.limits.simulations || self.limits.is_up() {
            return Err(Stopped);
        }
        self.solver.positions.fetch_add(1, Relaxed);
        Ok(())
    }
}
