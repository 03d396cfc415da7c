//! Which stones bring a Y nearest to being finished.
//!
//! A Y is three paths that meet in a hub, one to each side. The shortest Y has the hub whose paths
//! cross the fewest empty cells. Here White's, `O`, needs the two cells marked `*`:
//!
//! ```text
//!  4    .
//!  3   X *
//!  2  O O X
//!  1 X * X O
//!    a b c d
//! ```

use std::collections::VecDeque;

use super::{Cell, Color, Move, Position, Side};

/// For each cell, how many stones would join it to one side, its own included. None if it is cut off.
type Distances = Vec<Option<usize>>;

impl Position {
    /// The fewest more stones with which a colour could join the sides. None if it is cut off.
    pub(super) fn stones_to_join(&self, color: Color) -> Option<usize> {
        fewest_needed(self, &Side::ALL.map(|side| distances(self, color, side)))
    }

    /// The empty cells that lie on any Y of this colour that needs the fewest more stones.
    pub(crate) fn finishing_moves(&self, color: Color) -> Vec<Move> {
        let to_sides = Side::ALL.map(|side| distances(self, color, side));
        let Some(fewest) = fewest_needed(self, &to_sides) else { return Vec::new() };
        let is_best_hub = |&hub: &Cell| needed_with_hub(self, &to_sides, hub) == Some(fewest);
        let hubs: Vec<Cell> = self.board().cells().filter(is_best_hub).collect();
        let paths = to_sides.iter().flat_map(|to_side| shortest_paths(self, &hubs, to_side));
        paths.filter(|&cell| self.stone(cell).is_none()).map(Move::Place).collect()
    }
}

fn fewest_needed(position: &Position, to_sides: &[Distances; 3]) -> Option<usize> {
    position.board().cells().filter_map(|hub| needed_with_hub(position, to_sides, hub)).min()
}

fn needed_with_hub(position: &Position, to_sides: &[Distances; 3], hub: Cell) -> Option<usize> {
    let paths: Option<usize> = to_sides.iter().map(|to_side| to_side[hub.index()]).sum();
    // All three paths count the hub, which needs filling only once.
    Some(paths? - 2 * cost(position, hub))
}

/// The stones that it takes to pass through a cell that is not the opponent's.
fn cost(position: &Position, cell: Cell) -> usize {
    usize::from(position.stone(cell).is_none())
}

fn distances(position: &Position, color: Color, side: Side) -> Distances {
    let board = position.board();
    let mut distances = vec![None; board.cell_count()];
    // Each cell is queued with the cost of reaching it. Free steps go to the front, so the queue
    // stays sorted and a cell is first met by its cheapest way.
    let mut queue: VecDeque<(Cell, usize)> = board.side(side).iter().map(|&cell| (cell, 0)).collect();
    while let Some((cell, before)) = queue.pop_front() {
        if distances[cell.index()].is_some() || position.stone(cell) == Some(color.other()) {
            continue;
        }
        let distance = before + cost(position, cell);
        distances[cell.index()] = Some(distance);
        for &next in board.neighbors(cell) {
            if distance == before {
                queue.push_front((next, distance));
            } else {
                queue.push_back((next, distance));
            }
        }
    }
    distances
}

/// Every cell on a shortest way from any of the hubs to one side.
fn shortest_paths(position: &Position, hubs: &[Cell], to_side: &Distances) -> Vec<Cell> {
    let board = position.board();
    let mut is_on_path = vec![false; board.cell_count()];
    let mut to_visit = hubs.to_vec();
    while let Some(cell) = to_visit.pop() {
        if is_on_path[cell.index()] {
            continue;
        }
        is_on_path[cell.index()] = true;
        let rest = to_side[cell.index()].map(|distance| distance - cost(position, cell));
        to_visit.extend(board.neighbors(cell).iter().filter(|next| to_side[next.index()] == rest));
    }
    board.cells().filter(|cell| is_on_path[cell.index()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::y_core::Board;

    #[test]
    fn the_cells_of_the_diagram_finish_its_y() {
        let mut position = Position::new(Board::triangle(4).unwrap(), false);
        for name in ["a1", "a2", "c1", "b2", "c2", "d1", "a3"] {
            position.advance(position.board().parse_move(name).unwrap());
        }
        let mut names: Vec<&str> = Vec::new();
        for mv in position.finishing_moves(Color::White) {
            names.push(position.board().move_name(mv));
        }
        names.sort_unstable();
        names.dedup();
        assert_eq!(names, ["b1", "b3"]);
    }
}
