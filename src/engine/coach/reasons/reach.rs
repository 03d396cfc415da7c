//! How often each chain reaches each side in random playouts. It tells which chain and which side
//! matter, long before any link is sure.

use crate::engine::coach::edges::Edge;
use crate::engine::evaluation::network::Network;
use crate::engine::evaluation::{Evaluator, LANES};
use crate::y_core::{Cell, Color, Position, Side};

const ROUNDS: u16 = 8;

/// By cell: the share of playouts in which a colour's stone there reaches each of [`Side::ALL`].
pub(super) struct Reach(Vec<[f32; 3]>);

impl Reach {
    pub fn of(position: &Position, color: Color) -> Self {
        let mut evaluator = Evaluator::new(position.board(), 1);
        let mut shares = vec![[0.0; 3]; position.board().cell_count()];
        for _ in 0..ROUNDS {
            evaluator.evaluate(&Network::default(), position.stones(), color);
            for (sides, &node) in shares.iter_mut().zip(&evaluator.graph.node_of) {
                let counts = evaluator.playouts.prospects[usize::from(node)].own.sides;
                for (share, count) in sides.iter_mut().zip(counts) {
                    *share += f32::from(count) / f32::from(ROUNDS * LANES);
                }
            }
        }
        Self(shares)
    }

    pub fn to(&self, stone: Cell, edge: &Edge) -> f32 {
        let mut by_side = Side::ALL.into_iter().zip(self.0[stone.index()]);
        by_side.find(|&(side, _)| side == edge.side).map_or(0.0, |(_, share)| share)
    }

    /// How near a stone is to being part of a Y, from 0 to 1.
    pub fn promise(&self, stone: Cell) -> f32 {
        self.0[stone.index()].iter().product()
    }
}
