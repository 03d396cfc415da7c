//! Chains and sides as players see them. In Hex that is the rhombus with its four borders, and not
//! the triangle that holds it.

use crate::drawing::shape::{Edge, Shape};
use crate::text;
use crate::y_core::{Cell, Color, Position, Side};

/// In the order of [`Shape::borders`].
const HEX_BORDERS: [&str; 4] = ["top", "right", "bottom", "left"];

pub struct Chain {
    /// Sorted.
    pub stones: Vec<Cell>,
    /// In Hex, only the borders of its own colour.
    pub sides: Vec<NamedSide>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedSide {
    pub name: String,
    pub edge: Edge,
    /// From corner to corner.
    pub cells: Vec<Cell>,
}

pub struct Survey<'a> {
    position: &'a Position,
    pub shape: Shape,
    pub sides: Vec<NamedSide>,
}

impl<'a> Survey<'a> {
    pub fn of(position: &'a Position) -> Self {
        let shape = Shape::of(position);
        let named = shape.borders().into_iter().zip(HEX_BORDERS).map(|(border, name_in_hex)| {
            let name =
                if let Edge::Side(side) = border.edge { side.to_string() } else { name_in_hex.to_owned() };
            NamedSide { name, edge: border.edge, cells: border.cells }
        });
        let mut sides: Vec<NamedSide> = named.collect();
        // People say "left and right", and "left and bottom".
        sides.sort_by_key(|side| side.edge != Edge::Side(Side::Left));
        Self { position, shape, sides }
    }

    /// What a side is called in this game.
    pub fn noun(&self) -> &'static str {
        if self.shape.hex_size().is_some() { "border" } else { "side" }
    }

    pub fn sides_of(&self, cell: Cell) -> Vec<NamedSide> {
        self.sides.iter().filter(|side| side.cells.contains(&cell)).cloned().collect()
    }

    /// None for an empty cell.
    pub fn chain_at(&self, cell: Cell) -> Option<Chain> {
        let color = self.position.stone(cell)?;
        let mut stones = vec![cell];
        let mut visited = 0;
        while let Some(&stone) = stones.get(visited) {
            for next in self.shape.neighbors(stone).filter(|&next| self.position.stone(next) == Some(color)) {
                if !stones.contains(&next) {
                    stones.push(next);
                }
            }
            visited += 1;
        }
        stones.sort_unstable();
        let is_reached = |side: &&NamedSide| {
            side.edge != Edge::Goal(color.other())
                && side.cells.iter().any(|cell| stones.binary_search(cell).is_ok())
        };
        Some(Chain { sides: self.sides.iter().filter(is_reached).cloned().collect(), stones })
    }

    pub fn stones(&self, color: Color) -> Vec<Cell> {
        self.shape.cells().filter(|&cell| self.position.stone(cell) == Some(color)).collect()
    }

    /// Those with the most sides first, and of those the longest.
    pub fn chains(&self, color: Color) -> Vec<Chain> {
        let (mut unseen, mut chains) = (self.stones(color), Vec::new());
        while let Some(chain) = unseen.first().and_then(|&stone| self.chain_at(stone)) {
            unseen.retain(|cell| chain.stones.binary_search(cell).is_err());
            chains.push(chain);
        }
        chains.sort_by_key(|chain| std::cmp::Reverse((chain.sides.len(), chain.stones.len())));
        chains
    }

    /// `the left and bottom sides`, or `no side`.
    pub fn phrase(&self, sides: &[NamedSide]) -> String {
        let (noun, names) = (self.noun(), Vec::from_iter(sides.iter().map(|side| &*side.name)));
        match names[..] {
            [] => format!("no {noun}"),
            [name] => format!("the {name} {noun}"),
            [_, _, _] => "all three sides".to_owned(),
            _ => format!("the {} {noun}s", text::listed(&names, "and")),
        }
    }
}
