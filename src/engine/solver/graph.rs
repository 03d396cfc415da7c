//! The game as one colour sees it: a graph of the empty cells.
//!
//! The opponent's stones are gone, and the colour's own chains are turned into links between the
//! empty cells round them. A full board has exactly one winner, so either graph is the whole game.

use super::set::Set;
use crate::y_core::{ByColor, Cell, Color, Position, Side, Sides};

/// Stones of one colour that touch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Chain<const W: usize> {
    /// The empty cells next to it.
    pub liberties: Set<W>,
    pub sides: Sides,
}

#[derive(Clone, Debug)]
pub(super) struct Graph<const W: usize> {
    pub empty: Set<W>,
    /// For an empty cell: itself, and the empty cells that a stone there would touch by any chain.
    pub links: Vec<Set<W>>,
    /// For an empty cell: the sides that a stone there would reach.
    pub sides: Vec<Sides>,
    pub chains: Vec<Chain<W>>,
    /// A side that any chain touching the other two is bound to touch. See [`Self::simplified`].
    pub free_side: Sides,
}

/// The empty cells. The solver knows a cell by its place in this list, so the stones that are
/// already down, such as the frame of a game of Hex, cost it nothing.
pub(super) fn empty_cells(position: &Position) -> Vec<Cell> {
    position.board().cells().filter(|&cell| position.stone(cell).is_none()).collect()
}

impl<const W: usize> Graph<W> {
    /// The graph of a position, and one stone of each of its `chains`.
    pub fn of(position: &Position, color: Color) -> (Self, Vec<Cell>) {
        let (board, cells) = (position.board(), empty_cells(position));
        let empty_around = |cell: Cell| -> Set<W> {
            board.neighbors(cell).iter().filter_map(|other| cells.binary_search(other).ok()).collect()
        };
        let mut graph = Self {
            empty: (0..cells.len()).collect(),
            links: cells.iter().enumerate().map(|(at, &cell)| empty_around(cell) | Set::of(at)).collect(),
            sides: cells.iter().map(|&cell| board.sides_of(cell)).collect(),
            chains: Vec::new(),
            free_side: Sides::default(),
        };
        let mut unseen = Vec::from_iter(board.cells().map(|cell| position.stone(cell) == Some(color)));
        let mut first_stones = Vec::new();
        for first in board.cells() {
            if !unseen[first.index()] {
                continue;
            }
            let (mut frontier, mut liberties) = (vec![first], Set::EMPTY);
            while let Some(stone) = frontier.pop() {
                if std::mem::take(&mut unseen[stone.index()]) {
                    liberties |= empty_around(stone);
                    frontier.extend(board.neighbors(stone));
                }
            }
            graph.add_chain(Chain { liberties, sides: position.sides_reached(first) });
            first_stones.push(first);
        }
        (graph, first_stones)
    }

    /// Both colours' graphs of a position, simplified.
    pub fn both(position: &Position) -> ByColor<Self> {
        let graph = |color| Self::of(position, color).0.simplified();
        ByColor { black: graph(Color::Black), white: graph(Color::White) }
    }

    /// The same game, with only two sides to join where that is all it takes, as in Hex.
    ///
    /// If every cell that reaches one side also reaches a second, the second comes free. What is left
    /// is a path from side to side, for which all the cells along a side are as good as linked.
    fn simplified(mut self) -> Self {
        let comes_with =
            |free: Side, other: Side| free != other && self.along(other).is_within(self.along(free));
        let is_free = |&side: &Side| Side::ALL.into_iter().any(|other| comes_with(side, other));
        let Some(free) = Side::ALL.into_iter().find(is_free) else { return self };
        self.free_side = free.into();
        for side in Side::ALL {
            let liberties = self.along(side);
            if side != free {
                self.add_chain(Chain { liberties, sides: side.into() });
            }
        }
        for cell in self.empty.cells() {
            self.sides[cell] = self.sides[cell] | self.free_side;
        }
        self
    }

    /// Becomes the graph of `start` after more stones: the colour has `stones`, and `empty` is left.
    pub fn set(&mut self, start: &Self, stones: Set<W>, empty: Set<W>) {
        self.empty = empty;
        for cell in empty.cells() {
            self.links[cell] = start.links[cell] & empty;
            self.sides[cell] = start.sides[cell];
        }
        self.chains.clear();
        for chain in &start.chains {
            // A chain that has grown is found again below, from its new stones.
            if !chain.liberties.meets(stones) && chain.liberties.meets(empty) {
                self.chains.push(Chain { liberties: chain.liberties & empty, ..*chain });
            }
        }
        let mut unseen = stones;
        while let Some(first) = unseen.pop() {
            let (mut frontier, mut around, mut sides) = (Set::of(first), Set::EMPTY, Sides::default());
            while let Some(stone) = frontier.pop() {
                around |= start.links[stone];
                sides = sides | start.sides[stone];
                frontier |= around & unseen;
                unseen -= around;
            }
            self.add_chain(Chain { liberties: around & empty, sides });
        }
    }

    fn add_chain(&mut self, chain: Chain<W>) {
        for cell in chain.liberties.cells() {
            self.links[cell] |= chain.liberties;
            self.sides[cell] = self.sides[cell] | chain.sides;
        }
        self.chains.push(chain);
    }

    /// The empty cells where a stone would reach a side.
    pub fn along(&self, side: Side) -> Set<W> {
        self.empty.cells().filter(|&cell| self.sides[cell].contains(side)).collect()
    }

    /// Whether only two sides are to be joined, and these include one of them.
    pub fn ends_a_path(&self, sides: Sides) -> bool {
        !self.free_side.is_empty() && sides | self.free_side != self.free_side
    }

    /// The links, less those along a side where a path ends: having reached it, it need not follow it.
    pub fn useful_links(&self) -> Vec<Set<W>> {
        let mut links = self.links.clone();
        for side in Side::ALL.into_iter().filter(|&side| self.ends_a_path(side.into())) {
            let along = self.along(side);
            for cell in along.cells() {
                links[cell] -= along;
            }
        }
        links
    }

    pub fn has_won(&self) -> bool {
        self.chains.iter().any(|chain| chain.sides == Sides::ALL)
    }

    pub fn winning_cells(&self) -> Set<W> {
        self.empty.cells().filter(|&cell| self.sides[cell] == Sides::ALL).collect()
    }
}
