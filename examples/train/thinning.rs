//! Most nodes have a slope too small to teach much, yet cost as much as any other. So only a sample
//! of them adds to the gradient of a layer's matrices. Each is picked with a chance that follows the size
//! of its slope, and is scaled up by that chance, which leaves the gradient right on average.

use std::ops::Range;

use game_of_y::internals::evaluation::network::{add_scaled, dot};
use game_of_y::internals::evaluation::weights::Row;

use crate::matrices::Rows;

/// The nodes that were picked, and their scaled slopes.
#[derive(Default)]
pub struct Sample {
    pub nodes: Vec<usize>,
    pub slopes: Rows,
    /// The chance that each of them had.
    chances: Vec<f32>,
}

/// Picks the nodes for one layer, over the lessons of one step.
#[derive(Clone)]
pub struct Thinning {
    /// A slope of so many times the mean size is always picked. At zero, all are.
    sure_at: f32,
    total_size: f32,
    seen: f32,
    /// Chances add up here, and a node is picked when they reach one. That is steadier than dice.
    owed: f32,
}

impl Thinning {
    pub fn new(sure_at: f32) -> Self {
        Self { sure_at, total_size: 0.0, seen: 0.0, owed: 0.5 }
    }

    #[inline(always)]
    pub fn pick(&mut self, slopes: &[Row], nodes: Range<usize>, sample: &mut Sample) {
        sample.nodes.clear();
        sample.chances.clear();
        for node in nodes {
            let size = dot(&slopes[node], &slopes[node]).sqrt();
            (self.total_size, self.seen) = (self.total_size + size, self.seen + 1.0);
            let sure_size = self.sure_at * self.total_size / self.seen;
            let chance = if size >= sure_size { 1.0 } else { size / sure_size };
            self.owed += chance;
            if self.owed >= 1.0 {
                self.owed -= 1.0;
                sample.nodes.push(node);
                sample.chances.push(chance);
            }
        }
        sample.slopes.reset(sample.nodes.len());
        for (at, scaled) in sample.slopes.iter_mut().enumerate() {
            add_scaled(scaled, &slopes[sample.nodes[at]], sample.chances[at].recip());
        }
    }
}
