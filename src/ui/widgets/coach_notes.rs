//! The engine's lines and connections as notes on a board.

use crate::drawing::{self, Mark, Notes, Tie};
use crate::engine::Target;
use crate::engine::coach::{Connection, Picture};
use crate::y_core::{Cell, Color, Move, Position};

pub fn ghosts(position: &Position, line: &[Move]) -> Vec<(Cell, Color)> {
    let (mut position, mut ghosts) = (position.clone(), Vec::new());
    for &mv in line {
        ghosts.extend(mv.cell().map(|cell| (cell, position.color_to_move())));
        position.advance(mv);
    }
    ghosts
}

pub fn add_region(notes: &mut Notes, cells: &[Cell]) {
    notes.marks.extend(cells.iter().map(|&cell| (cell, Mark::Region)));
}

/// Each gets its own shade. Where two need one cell, the smaller is shown.
pub fn add_connections<'a>(notes: &mut Notes, connections: impl IntoIterator<Item = &'a Connection>) {
    let mut numbered = Vec::from_iter(connections.into_iter().enumerate());
    numbered.sort_by_key(|(_, connection)| std::cmp::Reverse(connection.needs.len()));
    for (number, connection) in numbered {
        notes.ties.push(tie(connection));
        notes.marks.extend(connection.needs.iter().map(|&cell| (cell, Mark::Needed(number))));
    }
}

pub fn add_picture(notes: &mut Notes, Picture { cells, links, line }: Picture) {
    add_connections(notes, &links);
    add_region(notes, &cells);
    notes.ghosts.extend(line);
}

pub fn tie(connection: &Connection) -> Tie {
    let to = match connection.to {
        Target::Chain(stone) => drawing::Target::Cell(stone),
        Target::Side(side) => drawing::Target::Side(side),
    };
    Tie { from: connection.from, to, color: connection.color }
}
