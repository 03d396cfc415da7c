//! What is certain within one turn of each player, under any rules.

use super::evaluation::graph::{Graph, Kind};
use super::turn::Turn;
use crate::y_core::{Cell, Rules};

/// The cells that would finish a Y within one turn. A single cell is given twice.
type Finish = [Cell; 2];

pub struct Tactics {
    /// Only the shortest.
    wins: Vec<Finish>,
    threats: Vec<Finish>,
    /// In misère, the cells that would finish the mover's own Y.
    fatal: Vec<Cell>,
    stones_left: usize,
}

impl Tactics {
    /// The graph must be from the mover's point of view.
    pub fn of(graph: &Graph, turn: Turn) -> Self {
        let (stones_left, own) = (turn.stones_left(), graph.winning_cells(Kind::Own));
        if turn.rules == Rules::Misere {
            return Self { wins: Vec::new(), threats: Vec::new(), fatal: own, stones_left };
        }
        let alone = |cells: Vec<Cell>| Vec::from_iter(cells.into_iter().map(|cell| [cell; 2]));
        let (mut wins, mut threats) = (alone(own), alone(graph.winning_cells(Kind::Other)));
        if wins.is_empty() && stones_left > 1 {
            wins = graph.winning_pairs(Kind::Own);
        }
        if turn.rules.later_turn() > 1 {
            threats.extend(graph.winning_pairs(Kind::Other));
        }
        Self { wins, threats, fatal: Vec::new(), stones_left }
    }

    /// Whether a stone on a cell wins, if that is certain.
    pub fn verdict(&self, cell: Cell) -> Option<bool> {
        if self.wins.as_flattened().contains(&cell) {
            return Some(true);
        }
        // With a win in hand and stones to spare, a wasted stone need not lose.
        let may_still_win = self.has_a_win() && self.stones_left > 1;
        let is_open_to_a_threat = || !may_still_win && !self.can_stop_threats(&mut vec![cell]);
        (self.fatal.contains(&cell) || (!self.threats.is_empty() && is_open_to_a_threat())).then_some(false)
    }

    /// Whether the mover can finish a winning Y within this turn.
    pub fn has_a_win(&self) -> bool {
        !self.wins.is_empty()
    }

    pub fn blocks_a_threat(&self, cell: Cell) -> bool {
        self.threats.as_flattened().contains(&cell)
    }

    /// Whether the stones that are `placed`, and the rest of the turn, can stand in the way of every threat.
    fn can_stop_threats(&self, placed: &mut Vec<Cell>) -> bool {
        let is_open = |threat: &&Finish| !threat.iter().any(|cell| placed.contains(cell));
        let Some(&threat) = self.threats.iter().find(is_open) else { return true };
        placed.len() < self.stones_left
            && threat.into_iter().any(|block| {
                placed.push(block);
                let stops_all = self.can_stop_threats(placed);
                placed.pop();
                stops_all
            })
    }
}
