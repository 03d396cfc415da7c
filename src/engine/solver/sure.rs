//! What is certain in a position without any search of moves, in a form to show to players.

use super::connections::{Connections, Effort};
use super::ends::End;
use super::graph::{Graph, empty_cells};
use super::inferior::InferiorCells;
use super::set::with_sets_for;
use super::state::State;
use super::symmetry::symmetries;
use crate::y_core::{Cell, Color, Position, Side};

/// Enough for the edge templates up to the fourth row. The smallest carriers are found first, so on
/// a large, open board it is the largest that are missed.
const EFFORT: Effort = Effort { through_cell: u32::MAX, through_chain: u32::MAX, steps: 4_000_000 };
const BYTES: usize = 16 << 20;

/// What a chain is connected to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Another chain, by its first stone in the board's order.
    Chain(Cell),
    Side(Side),
}

/// A link that its owner can make even if the opponent moves first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SureConnection {
    /// The first stone of a chain, in the board's order.
    pub from: Cell,
    pub to: Target,
    /// The only empty cells that it takes, sorted. It may also pass through the owner's other chains.
    pub needs: Vec<Cell>,
}

/// A colour's sure connections from chain to chain and from chain to side, smallest first.
///
/// Each pair comes once, with the smallest carrier that was found; a side that a chain already
/// touches is left out. Each connection is certain alone, but two that share a cell may not both be
/// kept. The work is bounded and reads no clock, so a position always gives the same list.
/// A connection needs an answer to each single stone, so under other rules there are none.
pub fn sure_connections(position: &Position, color: Color) -> Vec<SureConnection> {
    if !position.is_standard_from_here() {
        return Vec::new();
    }
    with_sets_for!(empty_cells(position).len(), find_connections(position, color))
}

/// The cells where the mover must play, sorted: a stone anywhere else is proven to lose. It is empty
/// if every stone loses, and None if no threat was found, the game is over, or its rules are not standard.
pub fn must_play(position: &Position) -> Option<Vec<Cell>> {
    if position.winner().is_some() || !position.is_standard_from_here() {
        return None;
    }
    with_sets_for!(empty_cells(position).len(), find_must_play(position))
}

/// Why the mover's stone on a cell would count for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waste {
    /// However the board is filled, the cell's colour does not change the winner.
    Dead,
    /// That holds once the opponent has answered here.
    KilledBy(Cell),
}

/// The empty cells that are known to be wasted on the mover, under the standard rules.
pub fn wasted_cells(position: &Position) -> Vec<(Cell, Waste)> {
    with_sets_for!(empty_cells(position).len(), find_wasted_cells(position))
}

/// The ways to exchange the empty cells that leave the game as it is. Each has every cell's image, and
/// the stones stay where they are.
pub fn mirrors(position: &Position) -> Vec<Vec<Cell>> {
    with_sets_for!(empty_cells(position).len(), find_mirrors(position))
}

fn find_wasted_cells<const W: usize>(position: &Position) -> Vec<(Cell, Waste)> {
    let (start, mover, cells) = (Graph::<W>::both(position), position.color_to_move(), empty_cells(position));
    let mut inferior = InferiorCells::new(&start);
    let dead = inferior.look_at(&State::start(mover));
    let dead = dead.black | dead.white;
    let killed = inferior.reversible(mover).filter(|it| !dead.has(it.cell));
    let killed = killed.map(|it| (cells[it.cell], Waste::KilledBy(cells[it.because_of])));
    dead.cells().map(|at| (cells[at], Waste::Dead)).chain(killed).collect()
}

fn find_mirrors<const W: usize>(position: &Position) -> Vec<Vec<Cell>> {
    let (cells, mut mirrors) = (empty_cells(position), Vec::new());
    for symmetry in symmetries(&Graph::<W>::both(position).black) {
        let mut images = Vec::from_iter(position.board().cells());
        for (cell, &image) in cells.iter().zip(&symmetry.image) {
            images[cell.index()] = cells[image];
        }
        mirrors.push(images);
    }
    mirrors
}

fn find_connections<const W: usize>(position: &Position, color: Color) -> Vec<SureConnection> {
    let (graph, first_stones) = Graph::<W>::of(position, color);
    let (cells, mut found) = (empty_cells(position), Vec::new());
    for (a, b, carrier) in Connections::new(EFFORT, BYTES).list(&graph) {
        let (from, to) = match (a, b) {
            (End::Chain(a), End::Chain(b)) => (a, Target::Chain(first_stones[b])),
            (End::Sides(sides), End::Chain(chain)) if sides.count() == 1 && !carrier.is_empty() => {
                let Some(side) = sides.iter().next() else { continue };
                (chain, Target::Side(side))
            }
            _ => continue,
        };
        let needs = carrier.cells().map(|at| cells[at]).collect();
        found.push(SureConnection { from: first_stones[from], to, needs });
    }
    found.sort_by_key(|connection| (connection.needs.len(), connection.from));
    found
}

fn find_must_play<const W: usize>(position: &Position) -> Option<Vec<Cell>> {
    let (start, mover) = (Graph::<W>::both(position), position.color_to_move());
    let mut inferior = InferiorCells::new(&start);
    inferior.look_at(&State::start(mover));
    let (graph, cells) = (&start[mover.other()], empty_cells(position));
    let captured_by = |cell| inferior.captured_by(mover.other(), cell);
    let must_play = Connections::new(EFFORT, BYTES).must_play(graph, graph.empty, captured_by).cells;
    (must_play != graph.empty).then(|| must_play.cells().map(|at| cells[at]).collect())
}
