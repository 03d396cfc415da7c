//! The engine's lines and connections as notes on a board.

use crate::drawing::{self, Mark, Notes, Tie};
use crate::engine::Target;
use crate::engine::coach::Connection;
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

pub fn add_connection(notes: &mut Notes, connection: &Connection) {
    notes.ties.push(tie(connection));
    notes.marks.extend(connection.needs.iter().map(|&cell| (cell, Mark::Needed)));
}

pub fn tie(connection: &Connection) -> Tie {
    let to = match connection.to {
        Target::Chain(stone) => drawing::Target::Cell(stone),
        Target::Side(side) => drawing::Target::Side(side),
    };
    Tie { from: connection.from, to, color: connection.color }
}
