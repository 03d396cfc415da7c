//! Plain minimax, which knows only the rules of the game.

use std::collections::HashMap;

use crate::engine::solver::set::Set;
use crate::engine::solver::state::State;
use crate::y_core::{Cell, Color, Position};

/// A game in which the colours take turns to fill some cells, and the filled board is judged.
pub struct BruteForce {
    pub cells: Set<1>,
    /// By the cells that Black ends up with.
    winners: Vec<Color>,
    known: HashMap<(u64, u64, Color), Color>,
}

impl BruteForce {
    /// The game of Y from a position. Playing on after a Y is made never changes the winner.
    pub fn new(position: &Position) -> Self {
        let empty: Vec<Cell> =
            position.board().cells().filter(|&cell| position.stone(cell).is_none()).collect();
        Self::with_goal(position, &empty, |end| end.winner().unwrap())
    }

    pub fn with_goal(position: &Position, cells: &[Cell], judge: impl Fn(&Position) -> Color) -> Self {
        let winner = |black: usize| {
            let mut stones = position.stones().to_vec();
            for (at, cell) in cells.iter().enumerate() {
                stones[cell.index()] = Some(if black >> at & 1 == 1 { Color::Black } else { Color::White });
            }
            judge(&Position::from_stones(position.board().clone(), false, &stones, Color::Black))
        };
        let winners = (0..1 << cells.len()).map(winner).collect();
        Self { cells: (0..cells.len()).collect(), winners, known: HashMap::new() }
    }

    pub fn winner(&mut self, state: State<1>) -> Color {
        let (black, empty) = (state.stones.black.0[0], self.cells - state.taken());
        let (least, most) = (self.winners[black as usize], self.winners[(black | empty.0[0]) as usize]);
        if least == most {
            return least;
        }
        let key = (black, empty.0[0], state.mover);
        if let Some(&winner) = self.known.get(&key) {
            return winner;
        }
        let winner = state.mover.other_if(self.winning_move(state, empty).is_none());
        self.known.insert(key, winner);
        winner
    }

    pub fn winning_move(&mut self, state: State<1>, among: Set<1>) -> Option<usize> {
        among.cells().find(|&cell| self.winner(state.after(cell)) == state.mover)
    }

    /// The winner if `loser` is given every empty cell but those `kept`.
    pub fn winner_within(&mut self, state: State<1>, kept: Set<1>, loser: Color) -> Color {
        self.winner(state.with(loser, self.cells - state.taken() - kept))
    }

    /// Whether the colour of a cell matters in any way of filling the board.
    pub fn matters(&self, state: State<1>, cell: usize) -> bool {
        let State { stones, .. } = state;
        let fillings = (0..self.winners.len()).filter(|&black| {
            let black = Set([black as u64]);
            stones.black.is_within(black) && !stones.white.meets(black)
        });
        fillings.into_iter().any(|black| self.winners[black] != self.winners[black ^ 1 << cell])
    }
}
