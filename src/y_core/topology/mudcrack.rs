//! Irregular boards, made by flipping the links between the rings of a regular one.
//!
//! ```text
//! c - b      c - b
//! | / |  ->  | \ |
//! a - d      a - d
//! ```

use super::rings::{RingCoord, Rings};
use super::{Family, Topology};
use crate::y_core::{Board, BoardError, Point, Random};

const TRIES_PER_CELL: usize = 40;
/// How far a point may stray, as a share of the distance to its nearest neighbour.
const JITTER: f64 = 0.13;

impl Board {
    /// An irregular board with `size` cells on a side, from 5 to 19. Most inner cells have six
    /// neighbours and the others five or seven. A seed gives the same board on every platform.
    pub fn mudcrack(size: usize, seed: u64) -> Result<Self, BoardError> {
        Family::Mudcrack.check(size)?;
        let mut random = Random::new(seed);
        let mut rings = Rings::new(size, (size / 3).max(2));
        crack(&mut rings, &mut random);
        let topology = Topology::Mudcrack { size, seed };
        let even = rings.board(topology, &[])?;
        let mut points = Vec::new();
        for cell in even.cells() {
            let step = Point::new(2.0 * random.fraction() - 1.0, 2.0 * random.fraction() - 1.0);
            let reach = if even.on_rim(cell) { JITTER / 2.0 } else { JITTER };
            points.push((even.point(cell) + step * (reach * even.spacing_at(cell))).rounded());
        }
        rings.board(topology, &points)
    }
}

/// Flips links at random, while inner cells keep five to seven neighbours, rim cells three to five,
/// and not too many inner cells are odd: other than six.
fn crack(rings: &mut Rings, random: &mut Random) {
    let inner: Vec<RingCoord> = rings.links.keys().copied().filter(|coord| coord.0 > 0).collect();
    let most_odd = (inner.len() * 28 / 100).max(7);
    let mut odd = inner.iter().filter(|coord| rings.links[coord].len() != 6).count();
    for attempt in 0.. {
        let has_a_seven = || inner.iter().any(|coord| rings.links[coord].len() == 7);
        if attempt >= TRIES_PER_CELL * inner.len() && has_a_seven() {
            break;
        }
        let Some([a, b, c, d]) = pick_flip(rings, inner[random.below(inner.len())], random) else { continue };
        let changes = [(a, -1), (b, -1), (c, 1), (d, 1)].map(|(coord, change)| {
            let before = rings.links[&coord].len();
            (coord.0 > 0, before, before.saturating_add_signed(change))
        });
        let in_range =
            changes.iter().all(|&(inside, _, after)| after.abs_diff(if inside { 6 } else { 4 }) <= 1);
        let odd_after = changes
            .iter()
            .filter(|change| change.0)
            .fold(odd, |odd, &(_, before, after)| odd + usize::from(after != 6) - usize::from(before != 6));
        if in_range && odd_after <= most_odd {
            rings.unlink(a, b);
            rings.link(c, d);
            odd = odd_after;
        }
    }
}

/// A link from `a` and the one to replace it. Both join two rings, so the cells' names stay true.
fn pick_flip(rings: &Rings, a: RingCoord, random: &mut Random) -> Option<[RingCoord; 4]> {
    let around = &rings.links[&a];
    let b = *around.iter().nth(random.below(around.len()))?;
    let beside: Vec<RingCoord> = around.intersection(&rings.links[&b]).copied().collect();
    let [c, d] = beside[..] else { return None };
    (a.0 != b.0 && c.0 != d.0 && !rings.links[&c].contains(&d)).then_some([a, b, c, d])
}
