//! Depth-first search in which every result carries the empty cells that the winner needs. Once a
//! move has failed, only cells inside the opponent's proof can still help.

use std::sync::Arc;

use super::connections::Connections;
use super::outlook::Outlook;
use super::set::Set;
use super::table::Table;
use crate::engine::evaluation::Evaluator;
use crate::engine::evaluation::network::Network;
use crate::y_core::{Board, Color, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct State<const W: usize> {
    /// By colour.
    pub stones: [Set<W>; 2],
    pub mover: Color,
}

impl<const W: usize> State<W> {
    pub fn of(position: &Position) -> Self {
        let setup = position.as_setup();
        Self {
            stones: Color::BOTH.map(|color| setup.stones(color).iter().map(|cell| cell.index()).collect()),
            mover: setup.to_move,
        }
    }

    pub fn with(mut self, color: Color, cells: Set<W>) -> Self {
        self.stones[color as usize] = self.stones[color as usize] | cells;
        self
    }

    pub fn after(self, cell: usize) -> Self {
        Self { mover: self.mover.other(), ..self.with(self.mover, Set::of(cell)) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Proof<const W: usize> {
    pub winner: Color,
    /// The winner still wins if every other empty cell is given to the loser.
    pub needs: Set<W>,
}

pub(super) struct Prover<'a, const W: usize> {
    table: &'a Table<W>,
    /// Called for each position searched; true abandons the proof.
    must_stop: &'a (dyn Fn() -> bool + Sync),
    cells: Set<W>,
    outlooks: [Outlook<W>; 2],
    connections: Connections<W>,
    network: Arc<Network>,
    evaluator: Evaluator,
    stones: Vec<Option<Color>>,
}

impl<'a, const W: usize> Prover<'a, W> {
    pub fn new(board: &Board, table: &'a Table<W>, must_stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self {
            table,
            must_stop,
            cells: (0..board.cell_count()).collect(),
            outlooks: [Outlook::new(board), Outlook::new(board)],
            connections: Connections::default(),
            network: Network::shipped(),
            evaluator: Evaluator::new(board, 1),
            stones: vec![None; board.cell_count()],
        }
    }

    pub fn empty(&self, state: &State<W>) -> Set<W> {
        self.cells - state.stones[0] - state.stones[1]
    }

    pub fn outlook(&mut self, state: &State<W>, color: Color) -> &Outlook<W> {
        let empty = self.empty(state);
        self.outlooks[color as usize].set(state.stones[color as usize], empty);
        &self.outlooks[color as usize]
    }

    /// None if it was stopped.
    pub fn prove(&mut self, mut state: State<W>) -> Option<Proof<W>> {
        let mut captured = [Set::EMPTY; 2];
        let proof = match self.fill_in(&mut state, &mut captured).or_else(|| self.table.get(&state)) {
            Some(proof) => proof,
            None => self.search(state).inspect(|&proof| self.table.put(state, proof))?,
        };
        Some(Proof { needs: proof.needs | captured[proof.winner as usize], ..proof })
    }

    /// Fills useless and captured cells until none is left, or the game is plainly decided.
    fn fill_in(&mut self, state: &mut State<W>, captured: &mut [Set<W>; 2]) -> Option<Proof<W>> {
        loop {
            if let Some(winner) = Color::BOTH.into_iter().find(|&color| self.outlook(state, color).has_won())
            {
                return Some(Proof { winner, needs: Set::EMPTY });
            } else if let Some(cell) = self.outlooks[state.mover as usize].winning_cells().pop() {
                return Some(Proof { winner: state.mover, needs: Set::of(cell) });
            }
            let before = *state;
            for color in Color::BOTH {
                let (outlook, taker) = (&self.outlooks[color as usize], color.other());
                for cell in self.empty(state).cells() {
                    let open = self.empty(state);
                    if open.has(cell) && outlook.is_useless(cell, Set::EMPTY) {
                        *state = state.with(taker, Set::of(cell));
                    } else if let Some(fellow) =
                        open.has(cell).then(|| outlook.fellow_captive(cell, open)).flatten()
                    {
                        let pair = Set::of(cell) | Set::of(fellow);
                        (*state, captured[taker as usize]) =
                            (state.with(taker, pair), captured[taker as usize] | pair);
                    }
                }
            }
            if *state == before {
                return None;
            }
        }
    }

    /// The outlooks must be those of `state`.
    fn search(&mut self, state: State<W>) -> Option<Proof<W>> {
        if (self.must_stop)() {
            return None;
        }
        let (mover, opponent) = (state.mover, state.mover.other());
        // The mover must spoil every way in which the opponent would win.
        let (mut candidates, mut needs) = (self.empty(&state), Set::EMPTY);
        self.connections.search(&self.outlooks[opponent as usize], |threat| {
            if !candidates.is_within(threat) {
                (candidates, needs) = (candidates & threat, needs | threat);
            }
            candidates.is_empty()
        });
        for cell in self.in_order(&state, candidates) {
            if candidates.has(cell) {
                let reply = self.prove(state.after(cell))?;
                if reply.winner == mover {
                    return Some(Proof { winner: mover, needs: reply.needs | Set::of(cell) });
                }
                (candidates, needs) = (candidates & reply.needs, needs | reply.needs);
                // Against a dominated move the opponent's proof holds with the two cells exchanged.
                let dominated = self.outlook(&state, mover).dominated_by(cell) & candidates;
                if !dominated.is_empty() {
                    (candidates, needs) = (candidates - dominated, needs | Set::of(cell));
                }
            }
        }
        Some(Proof { winner: opponent, needs })
    }

    /// The candidates, likeliest to win first. The order decides the speed, never the answer.
    pub fn in_order(&mut self, state: &State<W>, candidates: Set<W>) -> Vec<usize> {
        if candidates.size() < 2 {
            return candidates.cells().collect();
        }
        for (cell, stone) in self.stones.iter_mut().enumerate() {
            *stone = Color::BOTH.into_iter().find(|&color| state.stones[color as usize].has(cell));
        }
        self.evaluator.evaluate(&self.network, &self.stones, state.mover);
        let Evaluator { graph, policy, .. } = &self.evaluator;
        let mut cells: Vec<usize> = candidates.cells().collect();
        cells.sort_unstable_by(|&a, &b| {
            policy[usize::from(graph.node_of[b])].total_cmp(&policy[usize::from(graph.node_of[a])])
        });
        cells
    }
}
