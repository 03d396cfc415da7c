//! One colour's view of a position, and the facts about cells that follow from it on any board.
//!
//! The opponent's stones are gone, and the colour's own chains are turned into links between the
//! empty cells round them. A full board has exactly one winner, so a cell that cannot matter to
//! one colour cannot matter to the other.

use super::set::Set;
use crate::y_core::{Board, Sides};

#[derive(Clone)]
pub(super) struct Outlook<const W: usize> {
    touching: Vec<Set<W>>,
    cell_sides: Vec<Sides>,
    /// For an empty cell: itself, and the empty cells that a stone there would touch by any chain.
    pub links: Vec<Set<W>>,
    /// For an empty cell: the sides that a stone there would reach.
    pub sides: Vec<Sides>,
    /// Each chain's empty neighbours and sides.
    pub chains: Vec<(Set<W>, Sides)>,
    pub empty: Set<W>,
}

impl<const W: usize> Outlook<W> {
    pub fn new(board: &Board) -> Self {
        let touching =
            |cell| board.neighbors(cell).iter().chain([&cell]).map(|other| other.index()).collect();
        let touching: Vec<Set<W>> = board.cells().map(touching).collect();
        let cell_sides: Vec<Sides> = board.cells().map(|cell| board.sides_of(cell)).collect();
        Self {
            links: touching.clone(),
            sides: cell_sides.clone(),
            touching,
            cell_sides,
            chains: Vec::new(),
            empty: Set::EMPTY,
        }
    }

    pub fn set(&mut self, stones: Set<W>, empty: Set<W>) {
        self.empty = empty;
        self.chains.clear();
        for cell in empty.cells() {
            (self.links[cell], self.sides[cell]) = (self.touching[cell] & empty, self.cell_sides[cell]);
        }
        let mut unseen = stones;
        while let Some(first) = unseen.pop() {
            let (mut frontier, mut around, mut sides) = (Set::of(first), Set::EMPTY, Sides::default());
            while let Some(cell) = frontier.pop() {
                (around, sides) = (around | self.touching[cell], sides | self.cell_sides[cell]);
                (frontier, unseen) = (frontier | (around & unseen), unseen - around);
            }
            let liberties = around & empty;
            for cell in liberties.cells() {
                (self.links[cell], self.sides[cell]) =
                    (self.links[cell] | liberties, self.sides[cell] | sides);
            }
            self.chains.push((liberties, sides));
        }
    }

    pub fn has_won(&self) -> bool {
        self.chains.iter().any(|chain| chain.1 == Sides::ALL)
    }

    pub fn winning_cells(&self) -> Set<W> {
        self.empty.cells().filter(|&cell| self.sides[cell] == Sides::ALL).collect()
    }

    /// Whether a stone on `better` does all that one on `worse` would, leaving `ignored` aside.
    #[inline]
    fn covers(&self, better: usize, worse: usize, ignored: Set<W>) -> bool {
        (self.links[worse] - ignored - Set::of(worse)).is_within(self.links[better])
            && self.sides[worse] | self.sides[better] == self.sides[better]
    }

    /// The cells that are no better for this colour than `cell`.
    pub fn dominated_by(&self, cell: usize) -> Set<W> {
        self.empty.cells().filter(|&other| self.covers(cell, other, Set::EMPTY)).collect()
    }

    /// Whether a cell joins nothing that is not joined without it, once the opponent has `lost`.
    pub fn is_useless(&self, cell: usize, lost: Set<W>) -> bool {
        self.sides[cell] != Sides::ALL
            && (self.links[cell] - lost).cells().all(|other| self.covers(other, cell, lost))
    }

    /// A cell that the opponent captures together with this one: whichever of the two this colour
    /// takes, the opponent takes the other and makes it useless.
    pub fn fellow_captive(&self, cell: usize, among: Set<W>) -> Option<usize> {
        // The partner is an end of every missing link, so the first missing link leaves two suspects.
        let witness = self.links[cell].cells().find(|&other| !self.covers(other, cell, Set::EMPTY))?;
        let missing = self.links[cell] - self.links[witness];
        let suspects = if missing.size() == 1 { missing | Set::of(witness) } else { Set::of(witness) };
        (suspects & among)
            .cells()
            .find(|&other| self.is_useless(cell, Set::of(other)) && self.is_useless(other, Set::of(cell)))
    }
}
