//! Gives each tile a shade that none of its neighbours has.

use crate::y_core::{Board, Cell, Random};

const SHADES: usize = 4;

/// Three shades on the triangle. Elsewhere four, about equally common so that none looks like a
/// marking, and a fifth only where the search gives up.
pub(super) fn pick(board: &Board) -> Vec<usize> {
    if board.triangle_size().is_some() {
        return board.grid().map(|(_, (letter, row))| (letter + 2 * row) % 3).collect();
    }
    let mut random = Random::new(1);
    let mut shades = vec![SHADES; board.cell_count()];
    let mut waiting: Vec<Cell> = board.cells().collect();
    for _ in 0..200 * board.cell_count() {
        let Some(cell) = waiting.pop() else { break };
        let neighbors = board.neighbors(cell);
        let clashes = |shade: usize| neighbors.iter().filter(|other| shades[other.index()] == shade).count();
        // A free shade if there is one; otherwise one is taken from neighbours, who try again.
        let cost = |&shade: &usize| clashes(shade).min(1) * 1000 + clashes(shade) * 60 + random.below(100);
        let shade = (0..SHADES).min_by_key(cost).unwrap_or(0);
        for &other in neighbors {
            if shades[other.index()] == shade {
                shades[other.index()] = SHADES;
                waiting.push(other);
            }
        }
        shades[cell.index()] = shade;
    }
    shades
}
