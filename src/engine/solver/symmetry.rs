//! The turns and reflections that leave a position as it is, found on any board.

use crate::y_core::{Board, Cell, Position, Side};

/// Each symmetry, the identity included, as the image of every cell.
pub(super) fn symmetries(position: &Position) -> Vec<Vec<Cell>> {
    let board = position.board();
    let maps =
        Side::ALL.into_iter().flat_map(|side| [false, true].map(|mirrored| map_onto(board, side, mirrored)));
    maps.flatten()
        .filter(|map| board.cells().all(|cell| position.stone(cell) == position.stone(map[cell.index()])))
        .collect()
}

/// Lays the first side along another, and follows the faces outwards from there.
fn map_onto(board: &Board, side: Side, mirrored: bool) -> Option<Vec<Cell>> {
    let in_order =
        |cells: &[Cell]| if mirrored { cells.iter().rev().copied().collect() } else { cells.to_vec() };
    let (from, to) = (board.side(Side::Right), in_order(board.side(side)));
    let mut map = vec![None; board.cell_count()];
    let mut frontier = vec![((from[0], from[1]), (to[0], to[1]))];
    while let Some(((cell, neighbor), (image, its_neighbor))) = frontier.pop() {
        match map[cell.index()].replace(image) {
            Some(known) if known == image => continue,
            Some(_) => return None,
            None => {}
        }
        let (ring, other_ring) = (board.neighbors(cell), in_order(board.neighbors(image)));
        if (ring.len(), board.sides_of(cell).count()) != (other_ring.len(), board.sides_of(image).count()) {
            return None;
        }
        let start = ring.iter().position(|&other| other == neighbor)?;
        let other_start = other_ring.iter().position(|&other| other == its_neighbor)?;
        for step in 0..ring.len() {
            frontier.push((
                (ring[(start + step) % ring.len()], cell),
                (other_ring[(other_start + step) % ring.len()], image),
            ));
        }
    }
    map.into_iter().collect()
}
