//! What a colour must reach: the three sides, or in Hex its two borders.

use std::collections::VecDeque;

use crate::engine::solver::Target;
use crate::y_core::{Board, Cell, Color, Position, Side};

pub(super) struct Edge {
    pub target: Target,
    /// The side of the triangle that it is, or that a frame of Hex leads to.
    pub side: Side,
    rows: Vec<usize>,
}

impl Edge {
    pub fn all(position: &Position, color: Color) -> Vec<Self> {
        let is_frame = |&cell: &Cell| position.stone(cell) == Some(color) && position.is_hex_frame(cell);
        let frame = position.hex_size().and_then(|_| position.board().cells().find(is_frame));
        let sides = Side::ALL.map(|side| (Target::Side(side), side)).into_iter();
        let targets = sides.filter(|&(target, _)| counts(position, color, target));
        let targets = targets.chain(frame.map(|stone| (Target::Chain(stone), Side::Right)));
        targets
            .filter_map(|(target, side)| Some(Self { target, side, rows: rows(position, target)? }))
            .collect()
    }

    /// A cell's steps from the edge. The cells on it are in row 0.
    pub fn row(&self, cell: Cell) -> usize {
        self.rows[cell.index()]
    }
}

/// A cell's steps from the nearest edge of either colour.
pub(super) fn steps_from_the_rim(position: &Position, cell: Cell) -> usize {
    let edges = Color::BOTH.into_iter().flat_map(|color| Edge::all(position, color));
    edges.map(|edge| edge.row(cell)).min().unwrap_or(0)
}

/// In Hex a colour needs only one side of the triangle: its frame of stones holds the other two.
pub(super) fn counts(position: &Position, color: Color, target: Target) -> bool {
    match (target, color) {
        (Target::Chain(_), _)
        | (Target::Side(Side::Bottom), Color::Black)
        | (Target::Side(Side::Left), Color::White) => true,
        (Target::Side(_), _) => position.hex_size().is_none(),
    }
}

/// Each cell's steps from a side or a border. None for an ordinary chain.
pub(super) fn rows(position: &Position, target: Target) -> Option<Vec<usize>> {
    let board = position.board();
    match target {
        Target::Side(side) => Some(steps_from(board, board.side(side))),
        Target::Chain(stone) if position.is_hex_frame(stone) => {
            let frame: Vec<Cell> =
                position.group(stone).into_iter().filter(|&cell| position.is_hex_frame(cell)).collect();
            Some(steps_from(board, &frame).into_iter().map(|steps| steps.saturating_sub(1)).collect())
        }
        Target::Chain(_) => None,
    }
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
