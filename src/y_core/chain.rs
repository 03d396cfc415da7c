//! The Y inside a winning chain.

use std::collections::VecDeque;

use super::{Cell, Position, Side};

impl Position {
    /// The three shortest arms of the winning chain, each from a shared hub to one of [`Side::ALL`].
    pub(crate) fn winning_arms(&self) -> Option<[Vec<Cell>; 3]> {
        let group = self.winning_group();
        let distances = Side::ALL.map(|side| self.distances_from(side, &group));
        let total = |cell: &Cell| distances.iter().filter_map(|to_side| to_side[cell.index()]).sum::<usize>();
        let hub = group.iter().copied().min_by_key(total)?;
        Some(distances.map(|to_side| {
            let nearer = |cell: &Cell| {
                let wanted = to_side[cell.index()]?.checked_sub(1)?;
                let around = self.board().neighbors(*cell);
                around.iter().copied().find(|next| to_side[next.index()] == Some(wanted))
            };
            std::iter::successors(Some(hub), nearer).collect()
        }))
    }

    /// How many steps each stone of a sorted group is from a side, going by the group alone.
    fn distances_from(&self, side: Side, group: &[Cell]) -> Vec<Option<usize>> {
        let board = self.board();
        let mut distances = vec![None; board.cell_count()];
        let mut frontier: VecDeque<(Cell, usize)> = board.side(side).iter().map(|&cell| (cell, 0)).collect();
        while let Some((cell, distance)) = frontier.pop_front() {
            if distances[cell.index()].is_none() && group.binary_search(&cell).is_ok() {
                distances[cell.index()] = Some(distance);
                frontier.extend(board.neighbors(cell).iter().map(|&next| (next, distance + 1)));
            }
        }
        distances
    }
}
