//! The usual names of connections.
//!
//! An edge template is known by how many of its cells lie in each row. `X` is the stone:
//!
//! ```text
//!   II     ziggurat      IIIb            IVa                IVb
//!                                        . X               . X .
//!             . X        . X .        . . . . .         . . . . . .
//!    X       . . .      . . . .      . . . . . .       . . .   . . .
//!   . .     . . . .    . .   . .    . . . . . . .     . . . . . . . .
//!   ===     =======    =========    =============     ===============
//! ```

use std::collections::VecDeque;

use crate::engine::solver::Target;
use crate::y_core::{Board, Cell, Position};

/// Each template's cells in each row, from the edge up to the stone's row.
const TEMPLATES: [(&str, &[usize]); 5] = [
    ("template II", &[2, 0]),
    ("ziggurat", &[4, 3, 1]),
    ("template IIIb", &[4, 4, 2]),
    ("template IVa", &[7, 6, 5, 1]),
    ("template IVb", &[8, 6, 6, 2]),
];

pub(super) fn name(position: &Position, from: Cell, to: Target, needs: &[Cell]) -> Option<&'static str> {
    let board = position.board();
    let rows = match to {
        Target::Side(side) => steps_from(board, board.side(side)),
        Target::Chain(stone) if position.is_hex_frame(stone) => {
            let frame: Vec<Cell> =
                position.group(stone).into_iter().filter(|&cell| position.is_hex_frame(cell)).collect();
            steps_from(board, &frame).into_iter().map(|steps| steps.saturating_sub(1)).collect()
        }
        Target::Chain(stone) => return is_bridge(board, [from, stone], needs).then_some("bridge"),
    };
    let mut cells_by_row = vec![0; rows[from.index()] + 1];
    for cell in needs {
        *cells_by_row.get_mut(rows[cell.index()])? += 1;
    }
    TEMPLATES.iter().find(|(_, counts)| *counts == cells_by_row).map(|&(name, _)| name)
}

fn is_bridge(board: &Board, stones: [Cell; 2], needs: &[Cell]) -> bool {
    let touches_both = |&cell: &Cell| stones.iter().all(|stone| board.neighbors(cell).contains(stone));
    needs.len() == 2 && needs.iter().all(touches_both)
}

/// For each cell, how many steps it is from the nearest of some others.
pub(super) fn steps_from(board: &Board, cells: &[Cell]) -> Vec<usize> {
    let mut steps = vec![usize::MAX; board.cell_count()];
    let mut queue: VecDeque<(Cell, usize)> = cells.iter().map(|&cell| (cell, 0)).collect();
    while let Some((cell, count)) = queue.pop_front() {
        if steps[cell.index()] == usize::MAX {
            steps[cell.index()] = count;
            queue.extend(board.neighbors(cell).iter().map(|&next| (next, count + 1)));
        }
    }
    steps
}
