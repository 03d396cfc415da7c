//! The engine's lines and connections as notes on a board.

use crate::drawing::{self, Mark, Notes, Tie};
use crate::engine::Target;
use crate::engine::coach::{Connection, Picture};
use crate::learning::page::Figure;
use crate::y_core::{Cell, Position};

/// A stone hides its cell's name, so the stones that `text` speaks of have theirs written on them.
pub fn notes_of(Figure { picture, right, wrong }: Figure, position: &Position, text: &str) -> Notes {
    let board = position.board();
    let named = text.split(|c: char| !c.is_alphanumeric()).filter_map(|word| board.cell(word));
    let stones = named.filter(|&cell| position.stone(cell).is_some() && !wrong.contains(&cell));
    let mut notes = Notes::labelling(stones.map(|stone| (stone, board.name(stone))));
    add_picture(&mut notes, picture);
    notes.marks.extend(right.into_iter().map(|cell| (cell, Mark::Best)));
    notes.marks.extend(wrong.into_iter().map(|cell| (cell, Mark::Wrong)));
    notes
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
