//! A colour's sure links in a position, and what one more stone adds to them.

use crate::engine::coach::connections::{Connection, connections_of, touches};
use crate::engine::coach::edges::{counts, steps_from};
use crate::engine::solver::Target;
use crate::y_core::{Cell, Color, Move, Position, Side};

pub(super) struct Links {
    pub position: Position,
    pub color: Color,
    /// The smallest first.
    pub all: Vec<Connection>,
}

impl Links {
    pub fn of(position: &Position, color: Color) -> Self {
        Self { position: position.clone(), color, all: connections_of(position, color) }
    }

    /// After the colour has played on an empty cell, whoever's turn it is.
    pub fn with_stone(&self, cell: Cell) -> Self {
        Self::of(&self.position.with_turn(self.color).after(Move::Place(cell)), self.color)
    }

    /// The link from a stone to a target, of any size. A solid one needs no cells.
    pub fn find(&self, from: Cell, to: Target) -> Option<Connection> {
        if touches(&self.position, from, to) {
            return Some(Connection { color: self.color, from, to, name: None, needs: Vec::new() });
        }
        let found = self.all.iter().find(|link| link.joins(&self.position, from, to))?;
        Some(Connection { from, to, ..found.clone() })
    }

    /// Whether the ends of a link are linked here too, in any way.
    pub fn has(&self, link: &Connection) -> bool {
        self.find(link.from, link.to).is_some()
    }

    /// Those that a person can follow.
    pub fn simple(&self) -> impl Iterator<Item = &Connection> {
        self.all.iter().filter(|link| link.is_worth_showing(&self.position))
    }

    /// The colour's stones, without the frame of Hex.
    pub fn stones(&self) -> impl Iterator<Item = Cell> {
        let Self { position, color, .. } = self;
        position
            .board()
            .cells()
            .filter(|&cell| position.stone(cell) == Some(*color) && !position.is_hex_frame(cell))
    }

    /// The opponent's last stone, and the simple links that it has put in danger.
    pub fn endangered(&self) -> Option<(Cell, Vec<Connection>)> {
        let mut earlier = self.position.clone();
        let intrusion = earlier.undo()?.cell()?;
        let links = Self::of(&earlier, self.color);
        let endangered = links.simple().filter(|link| link.needs.contains(&intrusion) && !self.has(link));
        Some((intrusion, endangered.cloned().collect()))
    }

    /// The simple links that older chains have gained by `after`, whose new stone is on `cell`. Those to a
    /// side come first, and then the smallest.
    pub fn gained(&self, after: &Self, cell: Cell) -> Vec<Connection> {
        let chains = self.chains_near(cell);
        let mut targets: Vec<Target> = Side::ALL.map(Target::Side).to_vec();
        targets.retain(|&side| counts(&self.position, self.color, side));
        targets.extend(chains.iter().map(|&stone| Target::Chain(stone)));
        let mut gained = Vec::new();
        for &from in chains.iter().filter(|&&stone| !self.position.is_hex_frame(stone)) {
            let new_targets = targets.iter().filter(|&&to| self.find(from, to).is_none());
            gained.extend(new_targets.filter_map(|&to| after.find(from, to)));
        }
        gained.retain(|link| link.is_worth_showing(&after.position));
        gained.sort_by_key(|link| (matches!(link.to, Target::Chain(_)), link.needs.len()));
        gained
    }

    /// The simplest link with an end on this very stone, as it leads away from there.
    pub fn of_stone(&self, stone: Cell) -> Option<Connection> {
        let link = self.simple().find(|link| link.stones().any(|end| end == stone))?;
        let to = if link.from == stone { link.to } else { Target::Chain(link.from) };
        Some(Connection { from: stone, to, ..link.clone() })
    }

    /// A bridge from another stone to this one.
    pub fn bridge_to(&self, stone: Cell) -> Option<Connection> {
        let is_bridge =
            |link: &&Connection| link.name == Some("bridge") && link.stones().any(|end| end == stone);
        let link = self.all.iter().find(is_bridge)?;
        Some(Connection {
            from: link.stones().find(|&end| end != stone)?,
            to: Target::Chain(stone),
            ..link.clone()
        })
    }

    /// One stone of each chain: the nearest to a cell. The nearest of all comes first.
    pub fn chains_near(&self, cell: Cell) -> Vec<Cell> {
        let (position, steps) = (&self.position, steps_from(self.position.board(), &[cell]));
        let mut stones: Vec<Cell> =
            position.board().cells().filter(|&cell| position.stone(cell) == Some(self.color)).collect();
        stones.sort_by_key(|stone| steps[stone.index()]);
        let mut chains: Vec<Cell> = Vec::new();
        for stone in stones {
            if !chains.iter().any(|&known| position.are_joined(known, stone)) {
                chains.push(stone);
            }
        }
        chains
    }
}
