//! Union-find over stones, with the sides reached kept on each root.

use super::{Board, Cell, Sides};

/// Joins by size and never compresses paths, so that a stone can be taken off again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Groups {
    entries: Vec<Entry>,
    joins: Vec<Join>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    parent: Cell,
    size: u16,
    sides: Sides,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Join {
    stone: Cell,
    child: Cell,
    root_before: Entry,
}

impl Groups {
    pub fn new(board: &Board) -> Self {
        let alone = |cell| Entry { parent: cell, size: 1, sides: board.sides_of(cell) };
        Self { entries: board.cells().map(alone).collect(), joins: Vec::new() }
    }

    pub fn root(&self, mut cell: Cell) -> Cell {
        while self.entries[cell.index()].parent != cell {
            cell = self.entries[cell.index()].parent;
        }
        cell
    }

    pub fn sides(&self, cell: Cell) -> Sides {
        self.entries[self.root(cell).index()].sides
    }

    /// Joins a stone that was just placed to a friendly neighbour.
    pub fn join(&mut self, stone: Cell, friend: Cell) {
        let (own, other) = (self.root(stone), self.root(friend));
        let is_smaller = self.entries[own.index()].size <= self.entries[other.index()].size;
        let (child, root) = if is_smaller { (own, other) } else { (other, own) };
        if child != root {
            let (small, large) = (self.entries[child.index()], self.entries[root.index()]);
            self.joins.push(Join { stone, child, root_before: large });
            self.entries[child.index()].parent = root;
            self.entries[root.index()] =
                Entry { parent: root, size: small.size + large.size, sides: small.sides | large.sides };
        }
    }

    /// Undoes the joins of the stone that was placed last.
    pub fn remove(&mut self, stone: Cell) {
        while let Some(Join { child, root_before, .. }) = self.joins.pop_if(|join| join.stone == stone) {
            self.entries[root_before.parent.index()] = root_before;
            self.entries[child.index()].parent = child;
        }
    }
}
