//! A position as the engine sees it: a node for each empty cell, and one for each whole chain.

use std::ops::Range;

use crate::y_core::{Board, Cell, Color, Sides};

/// What stands on a cell, from the point of view of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Own,
    Other,
    /// Beyond the rim.
    Outside,
}

/// The kinds of node, in the order that they are numbered.
pub const KINDS: [Mark; 3] = [Mark::Empty, Mark::Own, Mark::Other];

/// Lists of indices, stored end to end.
#[derive(Clone, Debug)]
pub struct Lists {
    starts: Vec<u32>,
    items: Vec<u16>,
}

impl Lists {
    fn new() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }

    fn clear(&mut self) {
        self.starts.truncate(1);
        self.items.clear();
    }

    fn end_list(&mut self) {
        self.starts.push(self.items.len() as u32);
    }

    #[inline(always)]
    pub fn of(&self, index: usize) -> &[u16] {
        &self.items[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Graph {
    /// Each cell's neighbours in order, with the outside closing a rim cell's ring. The first two
    /// are repeated at the end, so that `windows(3)` goes all the way round.
    pub rings: Lists,
    cell_sides: Vec<Sides>,
    /// By cell, and last for the outside.
    pub marks: Vec<Mark>,
    pub node_of: Vec<u16>,
    /// The cells of each node; an empty cell's node has the same index here.
    members: Lists,
    /// By node.
    pub links: Lists,
    pub sides: Vec<Sides>,
    kind_starts: [usize; 4],
    last_linked_from: Vec<u16>,
}

const NO_NODE: u16 = u16::MAX;

impl Graph {
    pub fn new(board: &Board) -> Self {
        let mut rings = Lists::new();
        for cell in board.cells() {
            let around = board.neighbors(cell).iter().map(|other| other.index());
            let ring: Vec<usize> = around.chain(board.on_rim(cell).then_some(board.cell_count())).collect();
            rings.items.extend(ring.iter().chain(&ring[..2]).map(|&index| index as u16));
            rings.end_list();
        }
        Self {
            rings,
            cell_sides: board.cells().map(|cell| board.sides_of(cell)).collect(),
            marks: vec![Mark::Outside; board.cell_count() + 1],
            node_of: vec![NO_NODE; board.cell_count() + 1],
            members: Lists::new(),
            links: Lists::new(),
            sides: Vec::new(),
            kind_starts: [0; 4],
            last_linked_from: Vec::new(),
        }
    }

    pub fn set(&mut self, stones: &[Option<Color>], mover: Color) {
        for (mark, stone) in self.marks.iter_mut().zip(stones) {
            *mark = stone.map_or(Mark::Empty, |color| if color == mover { Mark::Own } else { Mark::Other });
        }
        self.node_of.fill(NO_NODE);
        self.members.clear();
        self.sides.clear();
        for kind in KINDS {
            for cell in 0..stones.len() {
                if self.marks[cell] == kind && self.node_of[cell] == NO_NODE {
                    self.add_node(cell, kind);
                }
            }
            self.kind_starts[kind as usize + 1] = self.sides.len();
        }
        self.link_nodes();
    }

    fn add_node(&mut self, first: usize, kind: Mark) {
        let (node, mut sides) = (self.sides.len() as u16, Sides::default());
        let mut next = self.members.items.len();
        self.members.items.push(first as u16);
        self.node_of[first] = node;
        while let Some(&cell) = self.members.items.get(next) {
            next += 1;
            sides = sides | self.cell_sides[usize::from(cell)];
            for &other in if kind == Mark::Empty { &[] } else { &self.rings.of(cell.into())[2..] } {
                if self.marks[usize::from(other)] == kind && self.node_of[usize::from(other)] == NO_NODE {
                    self.node_of[usize::from(other)] = node;
                    self.members.items.push(other);
                }
            }
        }
        self.members.end_list();
        self.sides.push(sides);
    }

    fn link_nodes(&mut self) {
        self.links.clear();
        self.last_linked_from.clear();
        self.last_linked_from.resize(self.sides.len(), NO_NODE);
        for node in 0..self.sides.len() {
            self.last_linked_from[node] = node as u16;
            for &cell in self.members.of(node) {
                for &other in &self.rings.of(cell.into())[2..] {
                    let other = self.node_of[usize::from(other)];
                    if let Some(last) =
                        self.last_linked_from.get_mut(usize::from(other)).filter(|last| **last != node as u16)
                    {
                        *last = node as u16;
                        self.links.items.push(other);
                    }
                }
            }
            self.links.end_list();
        }
    }

    #[inline(always)]
    pub fn node_count(&self) -> usize {
        self.sides.len()
    }

    #[inline(always)]
    pub fn nodes(&self, kind: Mark) -> Range<usize> {
        self.kind_starts[kind as usize]..self.kind_starts[kind as usize + 1]
    }

    /// The empty cells, in the order of their nodes.
    #[inline(always)]
    pub fn empty_cells(&self) -> &[u16] {
        &self.members.items[self.nodes(Mark::Empty)]
    }

    /// The cells where one stone of this kind would join all three sides.
    pub fn winning_cells(&self, kind: Mark) -> impl Iterator<Item = Cell> {
        let chains = self.nodes(kind);
        let wins = move |&node: &usize| {
            let friends = self
                .links
                .of(node)
                .iter()
                .map(|&other| usize::from(other))
                .filter(|other| chains.contains(other));
            friends.fold(self.sides[node], |sides, friend| sides | self.sides[friend]) == Sides::ALL
        };
        self.nodes(Mark::Empty).filter(wins).map(|node| Cell::new(self.empty_cells()[node].into()))
    }
}
