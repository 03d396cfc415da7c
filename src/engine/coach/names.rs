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

use super::edges;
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
    let Some(rows) = edges::rows(position, to) else {
        let is_bridged =
            matches!(to, Target::Chain(stone) if is_bridge(position.board(), [from, stone], needs));
        return is_bridged.then_some("bridge");
    };
    if !hang_together(position.board(), needs) {
        return None;
    }
    let mut cells_by_row = vec![0; rows[from.index()] + 1];
    for cell in needs {
        *cells_by_row.get_mut(rows[cell.index()])? += 1;
    }
    TEMPLATES.iter().find(|(_, counts)| *counts == cells_by_row).map(|&(name, _)| name)
}

/// A long chain can have two separate ways to a side, which are no template.
fn hang_together(board: &Board, cells: &[Cell]) -> bool {
    cells.iter().all(|&cell| board.neighbors(cell).iter().any(|next| cells.contains(next)))
}

fn is_bridge(board: &Board, stones: [Cell; 2], needs: &[Cell]) -> bool {
    let touches_both = |&cell: &Cell| stones.iter().all(|stone| board.neighbors(cell).contains(stone));
    needs.len() == 2 && needs.iter().all(touches_both)
}
