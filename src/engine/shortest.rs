//! Which stones bring a Y nearest to being finished.

use std::collections::VecDeque;

use crate::y_core::{Cell, Move, Position, Side};

/// The moves that lie on a Y needing the fewest more stones, for the player to move.
pub(super) fn finishing_moves(position: &Position) -> Vec<Move> {
    let board = position.board();
    let cost = |cell: Cell| usize::from(position.stone(cell).is_none());
    let distances = Side::ALL.map(|side| stones_needed(position, side));
    let total = |cell: Cell| {
        Some(distances.iter().map(|to_side| to_side[cell.index()]).sum::<Option<usize>>()? - 2 * cost(cell))
    };
    let Some(least) = board.cells().filter_map(total).min() else { return Vec::new() };
    let mut moves = Vec::new();
    for to_side in &distances {
        let mut frontier: Vec<Cell> = board.cells().filter(|&hub| total(hub) == Some(least)).collect();
        let mut seen = vec![false; board.cell_count()];
        while let Some(cell) = frontier.pop() {
            if !std::mem::replace(&mut seen[cell.index()], true) {
                moves.extend((cost(cell) == 1).then_some(Move::Place(cell)));
                let nearer = to_side[cell.index()].map(|needed| needed - cost(cell));
                frontier.extend(board.neighbors(cell).iter().filter(|next| to_side[next.index()] == nearer));
            }
        }
    }
    moves
}

/// For each cell, how many stones would join it to a side, its own included.
fn stones_needed(position: &Position, side: Side) -> Vec<Option<usize>> {
    let board = position.board();
    let mut needed = vec![None; board.cell_count()];
    // Cells are queued with the cost of reaching them, so the queue stays in order.
    let mut frontier: VecDeque<(Cell, usize)> = board.side(side).iter().map(|&cell| (cell, 0)).collect();
    while let Some((cell, before)) = frontier.pop_front() {
        let stone = position.stone(cell);
        if needed[cell.index()].is_some() || stone == Some(position.color_to_move().other()) {
            continue;
        }
        needed[cell.index()] = Some(before + usize::from(stone.is_none()));
        for &next in board.neighbors(cell) {
            if stone.is_some() {
                frontier.push_front((next, before))
            } else {
                frontier.push_back((next, before + 1))
            }
        }
    }
    needed
}
