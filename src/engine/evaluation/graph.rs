//! A position as the engine sees it: a node for each empty cell, and one for each whole chain.

use std::ops::Range;

use crate::y_core::{Board, Cell, Color, Sides};

/// What stands on a cell, from the point of view of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Empty,
    Own,
    Other,
}

/// In the order that nodes are numbered.
pub const KINDS: [Kind; 3] = [Kind::Empty, Kind::Own, Kind::Other];

impl Kind {
    /// Its place in [`KINDS`].
    #[inline(always)]
    pub const fn number(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Own => 1,
            Self::Other => 2,
        }
    }
}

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

/// Two cells side by side, and the two that touch both.
#[derive(Clone, Copy, Debug)]
struct Diamond {
    waist: [u16; 2],
    tips: [u16; 2],
}

#[derive(Clone, Debug)]
pub struct Graph {
    /// Each cell's neighbours in order, with the outside closing a rim cell's ring. The first two
    /// are repeated at the end, so that `windows(3)` goes all the way round.
    pub rings: Lists,
    diamonds: Vec<Diamond>,
    cell_sides: Vec<Sides>,
    /// By cell. The last entry stands for the outside, which has no kind and no node.
    pub kinds: Vec<Option<Kind>>,
    pub node_of: Vec<u16>,
    /// The cells of each node; an empty cell's node has the same index here.
    members: Lists,
    /// By node.
    pub links: Lists,
    pub sides: Vec<Sides>,
    /// Pairs of nodes, of any kinds, that have two empty cells side by side between them.
    pub bridges: Vec<[u16; 2]>,
    kind_starts: [usize; 4],
    /// By node, while links are made: the last node that was linked to it.
    last_linked_from: Vec<u16>,
}

const NO_NODE: u16 = u16::MAX;

fn diamonds(rings: &Lists, cells: u16) -> Vec<Diamond> {
    let mut diamonds = Vec::new();
    for cell in 0..cells {
        for three in rings.of(cell.into()).windows(3) {
            // Each is met from both cells of its waist, and those with the outside are of no use.
            if cell < three[1] && !three.contains(&cells) {
                diamonds.push(Diamond { waist: [cell, three[1]], tips: [three[0], three[2]] });
            }
        }
    }
    diamonds
}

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
            diamonds: diamonds(&rings, board.cell_count() as u16),
            rings,
            cell_sides: board.cells().map(|cell| board.sides_of(cell)).collect(),
            kinds: vec![None; board.cell_count() + 1],
            node_of: vec![NO_NODE; board.cell_count() + 1],
            members: Lists::new(),
            links: Lists::new(),
            sides: Vec::new(),
            bridges: Vec::new(),
            kind_starts: [0; 4],
            last_linked_from: Vec::new(),
        }
    }

    pub fn set(&mut self, stones: &[Option<Color>], mover: Color) {
        for (kind, &stone) in self.kinds.iter_mut().zip(stones) {
            *kind = Some(match stone {
                None => Kind::Empty,
                Some(color) if color == mover => Kind::Own,
                Some(_) => Kind::Other,
            });
        }
        self.node_of.fill(NO_NODE);
        self.members.clear();
        self.sides.clear();
        for kind in KINDS {
            for cell in 0..stones.len() {
                if self.kinds[cell] == Some(kind) && self.node_of[cell] == NO_NODE {
                    self.add_node(cell as u16, kind);
                }
            }
            self.kind_starts[kind.number() + 1] = self.sides.len();
        }
        self.link_nodes();
        self.find_bridges();
    }

    /// Adds an empty cell, or the whole chain of a stone.
    #[inline(always)]
    fn add_node(&mut self, first: u16, kind: Kind) {
        let Self { rings, cell_sides, kinds, node_of, members, sides, .. } = self;
        let (node, mut touched) = (sides.len() as u16, Sides::default());
        let mut next = members.items.len();
        members.items.push(first);
        node_of[usize::from(first)] = node;
        while let Some(&cell) = members.items.get(next) {
            next += 1;
            touched = touched | cell_sides[usize::from(cell)];
            if kind == Kind::Empty {
                break;
            }
            for &other in &rings.of(cell.into())[2..] {
                if (kinds[usize::from(other)] == Some(kind)) & (node_of[usize::from(other)] == NO_NODE) {
                    node_of[usize::from(other)] = node;
                    members.items.push(other);
                }
            }
        }
        members.end_list();
        sides.push(touched);
    }

    /// Lists each node's neighbours, once each. Every neighbour is written down, and only a new one
    /// is kept, since a branch here would often be mispredicted.
    fn link_nodes(&mut self) {
        let Self { rings, node_of, members, links, last_linked_from, sides, .. } = self;
        // The outside gets the slot after the last node's.
        let outside = sides.len();
        last_linked_from.clear();
        last_linked_from.resize(outside + 1, NO_NODE);
        links.starts.truncate(1);
        links.items.resize(rings.items.len(), 0);
        let (items, last_linked_from, node_of) =
            (&mut links.items[..], &mut last_linked_from[..], &node_of[..]);
        let mut count = 0;
        for node in 0..outside {
            (last_linked_from[node], last_linked_from[outside]) = (node as u16, node as u16);
            for &cell in members.of(node) {
                for &neighbor in &rings.of(cell.into())[2..] {
                    let other = usize::from(node_of[usize::from(neighbor)]).min(outside);
                    items[count] = other as u16;
                    count += usize::from(last_linked_from[other] != node as u16);
                    last_linked_from[other] = node as u16;
                }
            }
            links.starts.push(count as u32);
        }
    }

    /// Without a branch, like [`Self::link_nodes`].
    fn find_bridges(&mut self) {
        let (empties, mut count) = (self.nodes(Kind::Empty).end as u16, 0);
        self.bridges.resize(self.diamonds.len(), [0; 2]);
        let (bridges, node_of) = (&mut self.bridges[..], &self.node_of[..]);
        let nodes = |[a, b]: [u16; 2]| [node_of[usize::from(a)], node_of[usize::from(b)]];
        for diamond in &self.diamonds {
            let (waist, tips) = (nodes(diamond.waist), nodes(diamond.tips));
            bridges[count] = tips;
            count += usize::from((waist[0].max(waist[1]) < empties) & (tips[0] != tips[1]));
        }
        self.bridges.truncate(count);
    }

    #[inline(always)]
    pub fn node_count(&self) -> usize {
        self.sides.len()
    }

    #[inline(always)]
    pub fn nodes(&self, kind: Kind) -> Range<usize> {
        self.kind_starts[kind.number()]..self.kind_starts[kind.number() + 1]
    }

    /// The empty cells, in the order of their nodes.
    #[inline(always)]
    pub fn empty_cells(&self) -> &[u16] {
        &self.members.items[self.nodes(Kind::Empty)]
    }

    /// For each empty cell, the sides that a stone of this kind there would reach.
    fn sides_reached(&self, kind: Kind) -> Vec<Sides> {
        let mut joined = self.sides[self.nodes(Kind::Empty)].to_vec();
        for chain in self.nodes(kind).filter(|&chain| !self.sides[chain].is_empty()) {
            for &link in self.links.of(chain) {
                if let Some(sides) = joined.get_mut(usize::from(link)) {
                    *sides = *sides | self.sides[chain];
                }
            }
        }
        joined
    }

    fn cell_of(&self, node: usize) -> Cell {
        Cell::new(self.empty_cells()[node].into())
    }

    /// The cells where one stone of this kind would join all three sides.
    pub fn winning_cells(&self, kind: Kind) -> Vec<Cell> {
        let reached = self.sides_reached(kind);
        (0..reached.len())
            .filter(|&node| reached[node] == Sides::ALL)
            .map(|node| self.cell_of(node))
            .collect()
    }

    /// The pairs of cells where two stones of this kind would, and neither alone. A pair may be repeated.
    pub fn winning_pairs(&self, kind: Kind) -> Vec<[Cell; 2]> {
        let (reached, mut pairs) = (self.sides_reached(kind), Vec::new());
        // One of the two reaches two sides, and the other touches it or one of its chains.
        for first in (0..reached.len()).filter(|&node| reached[node].count() == 2) {
            let chains = self.links.of(first).iter().filter(|&&link| self.nodes(kind).contains(&link.into()));
            let beyond = chains.flat_map(|&chain| self.links.of(chain.into()));
            for second in self.links.of(first).iter().chain(beyond).map(|&link| usize::from(link)) {
                let completes = |&sides: &Sides| sides != Sides::ALL && sides | reached[first] == Sides::ALL;
                if reached.get(second).is_some_and(completes) {
                    pairs.push([self.cell_of(first), self.cell_of(second)]);
                }
            }
        }
        pairs
    }
}
