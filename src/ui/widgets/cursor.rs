//! Where the arrow keys lead, on any board.

use crate::drawing::shape::Shape;
use crate::y_core::{Cell, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// In columns and rows.
    pub fn step(self) -> (i32, i32) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cursor {
    pub cell: Cell,
    /// The column that moves up and down keep to, as in an editor.
    column: f64,
}

/// The cosine of the steepest link that still counts as sideways.
const SIDEWAYS: f64 = 0.6;
/// The sine of the flattest link that counts as up or down.
const UPRIGHT: f64 = 0.35;

impl Cursor {
    pub fn at(shape: &Shape, cell: Cell) -> Self {
        Self { cell, column: shape.point(cell).x }
    }

    /// On the allowed cell nearest to the middle of the board.
    pub fn central(shape: &Shape, allowed: impl Fn(Cell) -> bool) -> Self {
        let (middle, spacing) = (shape.middle(), shape.board().mean_spacing());
        let rank =
            |&cell: &Cell| (!allowed(cell), ((shape.point(cell) - middle).length() / spacing * 99.0) as u64);
        Self::at(shape, shape.cells().min_by_key(rank).unwrap_or(Cell::new(0)))
    }

    pub fn moved(self, shape: &Shape, direction: Direction) -> Self {
        let (columns, rows) = direction.step();
        let heading = Point::new(columns.into(), (-rows).into());
        let ahead = |cell: Cell| {
            let step = shape.point(cell) - shape.point(self.cell);
            step.dot(heading) / step.length()
        };
        let neighbors = shape.neighbors(self.cell);
        if rows == 0 {
            let along_row = row_links(shape)
                .into_iter()
                .map(|(left, right)| if columns > 0 { (left, right) } else { (right, left) });
            let next = along_row.filter(|link| link.0 == self.cell).map(|link| link.1).next();
            let nearest = neighbors
                .filter(|&cell| ahead(cell) > SIDEWAYS)
                .max_by(|&a, &b| ahead(a).total_cmp(&ahead(b)));
            return Self::at(shape, next.or(nearest).unwrap_or(self.cell));
        }
        let spacing = shape.board().mean_spacing();
        // Rounding makes the triangle's ties exact, so that they always fall the same way.
        let drift =
            |&cell: &Cell| (((shape.point(cell).x - self.column) / spacing).abs() * 99.0).round() as u64;
        Self {
            cell: neighbors.filter(|&cell| ahead(cell) > UPRIGHT).min_by_key(drift).unwrap_or(self.cell),
            ..self
        }
    }
}

/// Threads the cells into rows, flattest links first, so that left undoes right and no cell is
/// passed over.
fn row_links(shape: &Shape) -> Vec<(Cell, Cell)> {
    let flatness = |&(left, right): &(Cell, Cell)| {
        let step = shape.point(right) - shape.point(left);
        step.x / step.length()
    };
    let mut links: Vec<_> =
        shape.links().flat_map(|(a, b)| [(a, b), (b, a)]).filter(|link| flatness(link) > SIDEWAYS).collect();
    links.sort_by_cached_key(|link| (-1e6 * flatness(link)) as i64);
    let count = shape.board().cell_count();
    let (mut has_next, mut has_previous) = (vec![false; count], vec![false; count]);
    let mut rows = Vec::new();
    for (left, right) in links {
        if !has_next[left.index()] && !has_previous[right.index()] {
            (has_next[left.index()], has_previous[right.index()]) = (true, true);
            rows.push((left, right));
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::y_core::{Board, Position, Setup};

    fn shape_of(board: &Board) -> Shape {
        Shape::of(&Position::new(board.clone(), false))
    }

    #[test]
    fn in_hex_the_arrows_follow_the_picture_and_stay_on_the_rhombus() {
        let (board, setup) = Setup::hex(5).unwrap();
        let shape = Shape::of(&Position::with_setup(board.clone(), false, &setup).unwrap());
        let mut cursor = Cursor::central(&shape, |_| true);
        assert_eq!(board.name(cursor.cell), "c3");
        for (direction, end) in [(Direction::Right, "e3"), (Direction::Down, "d5"), (Direction::Left, "a5")] {
            (0..9).for_each(|_| cursor = cursor.moved(&shape, direction));
            assert_eq!(board.name(cursor.cell), end);
        }
    }

    #[test]
    fn the_arrows_reach_every_cell() {
        let plain =
            [2, 3, 11, 14].map(Board::triangle).into_iter().chain([3, 5, 7, 9, 13].map(Board::official));
        for board in
            plain.chain((0..20).map(|seed| Board::mudcrack(5 + seed as usize % 6, seed))).map(Result::unwrap)
        {
            let shape = shape_of(&board);
            let mut frontier = vec![Cursor::central(&shape, |_| true)];
            let (mut states, mut cells) = (HashSet::new(), HashSet::new());
            while let Some(cursor) = frontier.pop() {
                if cells.len() < board.cell_count() && states.insert((cursor.cell, cursor.column.to_bits())) {
                    cells.insert(cursor.cell);
                    frontier.extend(Direction::ALL.map(|direction| cursor.moved(&shape, direction)));
                }
            }
            assert_eq!(cells.len(), board.cell_count(), "{board}");
        }
    }

    #[test]
    fn the_cursor_remembers_its_column() {
        let board = Board::triangle(11).unwrap();
        let shape = shape_of(&board);
        let mut cursor = Cursor::at(&shape, board.cell("c1").unwrap());
        (0..12).for_each(|_| cursor = cursor.moved(&shape, Direction::Up));
        assert_eq!(board.name(cursor.cell), "a11");
        (0..12).for_each(|_| cursor = cursor.moved(&shape, Direction::Down));
        assert_eq!(board.name(cursor.cell), "c1");
    }
}
