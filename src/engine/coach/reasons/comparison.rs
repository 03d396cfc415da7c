//! Two moves in one position, with what each colour has before and after each.

use super::gains::Links;
use super::reach::Reach;
use crate::engine::answers::RatedMove;
use crate::engine::coach::analysis::{Standing, lengthen};
use crate::engine::coach::edges::{Edge, steps_from};
use crate::y_core::{Cell, Color, Move, Position};

/// A person can follow so many moves of a line.
const LINE_LENGTH: usize = 8;
/// Chains whose promise is this near to the best one's are as much the colour's hope.
const AS_PROMISING: f32 = 0.8;

pub(super) struct Comparison<'a> {
    pub position: &'a Position,
    pub own: Outlook,
    pub theirs: Outlook,
    pub own_edges: Vec<Edge>,
    pub their_edges: Vec<Edge>,
    pub played: Choice,
    pub better: Choice,
}

/// How one colour stands in one position.
pub(super) struct Outlook {
    pub links: Links,
    pub reach: Reach,
}

/// One of the two moves, and the position after it.
pub(super) struct Choice {
    pub cell: Cell,
    /// The engine's, beginning with the move.
    pub line: Vec<Cell>,
    pub is_lost: bool,
    pub own: Outlook,
    pub theirs: Outlook,
    /// Each cell's steps from the move.
    steps: Vec<usize>,
}

impl<'a> Comparison<'a> {
    /// None unless both moves are stones, in a game of single turns that goes on after each.
    pub fn new(position: &'a Position, played: &RatedMove, better: &RatedMove) -> Option<Self> {
        if !position.is_standard_from_here() || position.opens_under_pie_rule() {
            return None;
        }
        let mover = position.color_to_move();
        Some(Self {
            played: Choice::new(position, played)?,
            better: Choice::new(position, better)?,
            position,
            own: Outlook::new(position, mover),
            theirs: Outlook::new(position, mover.other()),
            own_edges: Edge::all(position, mover),
            their_edges: Edge::all(position, mover.other()),
        })
    }

    pub fn mover(&self) -> Color {
        self.position.color_to_move()
    }
}

impl Outlook {
    fn new(position: &Position, color: Color) -> Self {
        Self { links: Links::of(position, color), reach: Reach::of(position, color) }
    }

    /// Of the stones that the colour's hopes rest on, the nearest to a move.
    pub fn main_stone(&self, near: &Choice) -> Option<Cell> {
        self.links.stones().filter(|&stone| self.is_main(stone)).min_by_key(|&stone| near.steps_to(stone))
    }

    pub fn is_main(&self, stone: Cell) -> bool {
        let best = self.links.stones().map(|other| self.reach.promise(other)).fold(0.0, f32::max);
        self.reach.promise(stone) >= AS_PROMISING * best
    }
}

impl Choice {
    fn new(position: &Position, rated: &RatedMove) -> Option<Self> {
        let (cell, after) = (rated.mv.cell()?, position.after(rated.mv));
        if after.winner().is_some() {
            return None;
        }
        let mut line = rated.line.clone();
        lengthen(&mut line, position, LINE_LENGTH);
        Some(Self {
            cell,
            line: line.into_iter().take(LINE_LENGTH).map_while(Move::cell).collect(),
            is_lost: Standing::with_best(rated).is_lost(),
            own: Outlook::new(&after, position.color_to_move()),
            theirs: Outlook::new(&after, after.color_to_move()),
            steps: steps_from(position.board(), &[cell]),
        })
    }

    pub fn position(&self) -> &Position {
        &self.own.links.position
    }

    pub fn reply(&self) -> Option<Cell> {
        self.line.get(1).copied()
    }

    pub fn steps_to(&self, cell: Cell) -> usize {
        self.steps[cell.index()]
    }

    /// The opponent's links after a stone on a cell, if that is still empty.
    pub fn their_links_with(&self, cell: Cell) -> Option<Links> {
        self.position().stone(cell).is_none().then(|| self.theirs.links.with_stone(cell))
    }
}
