//! Follows the engine's lines after both moves, until one has come to something that the other never does.

use super::comparison::{Choice, Comparison};
use super::gains::Links;
use crate::engine::coach::connections::Connection;
use crate::engine::coach::edges::Edge;
use crate::engine::coach::fault::{Outcome, Reason};
use crate::y_core::{Cell, Color, Move, Position};

pub(super) fn difference(it: &Comparison) -> Option<Reason> {
    let (mover, own_stone) = (it.mover(), it.own.main_stone(&it.better));
    let for_the_opponent = || {
        let stone = it.theirs.main_stone(&it.better)?;
        let (line, link) = edge_gained(it, [&it.played, &it.better], mover.other(), stone)?;
        Some(Reason::InLine { line, outcome: Outcome::OpponentReaches(link) })
    };
    let for_the_mover = || {
        let (line, link) = edge_gained(it, [&it.better, &it.played], mover, own_stone?)?;
        Some(Reason::InLine { line, outcome: Outcome::Reaches(link) })
    };
    own_stone.and_then(|stone| cut_off(it, stone)).or_else(for_the_opponent).or_else(for_the_mover)
}

/// The positions along a line, after each of one colour's moves.
fn positions(it: &Comparison, choice: &Choice, color: Color) -> Vec<Position> {
    let (mut now, mut all) = (it.position.clone(), Vec::new());
    for &cell in &choice.line {
        now.advance(Move::Place(cell));
        all.extend((now.stone(cell) == Some(color)).then(|| now.clone()));
    }
    all
}

/// The moves that have led from the comparison's position to a later one.
fn line_to(it: &Comparison, later: &Position) -> Vec<(Cell, Color)> {
    let cells = later.moves()[it.position.moves().len()..].iter().filter_map(|mv| mv.cell());
    cells.filter_map(|cell| Some((cell, later.stone(cell)?))).collect()
}

/// A stone's link to an edge that it gets in the first line, and never in the second, where it ends with
/// fewer edges. The line goes as far as that link.
fn edge_gained(
    it: &Comparison,
    choices: [&Choice; 2],
    color: Color,
    stone: Cell,
) -> Option<(Vec<(Cell, Color)>, Connection)> {
    let (before, edges) =
        if color == it.mover() { (&it.own, &it.own_edges) } else { (&it.theirs, &it.their_edges) };
    let [gaining, other] = choices.map(|choice| {
        Vec::from_iter(positions(it, choice, color).iter().map(|position| Links::of(position, color)))
    });
    let holds = |links: &Links, edge: &Edge| links.find(stone, edge.target).is_some();
    let count = |links: &Links| edges.iter().filter(|edge| holds(links, edge)).count();
    // A line that ends in the colour's win is no better for lacking one link.
    if other.last()?.position.winner() == Some(color) {
        return None;
    }
    let end = gaining.last().filter(|end| Some(count(end)) > other.last().map(count))?;
    let is_gained =
        |edge: &&Edge| holds(end, edge) && !other.iter().chain([&before.links]).any(|it| holds(it, edge));
    let edge = edges.iter().find(is_gained)?;
    let soonest = gaining.iter().find(|links| holds(links, edge))?;
    Some((line_to(it, &soonest.position), soonest.find(stone, edge.target)?))
}

fn cut_off(it: &Comparison, stone: Cell) -> Option<Reason> {
    let [played, better] = [&it.played, &it.better].map(|choice| positions(it, choice, it.mover().other()));
    let stays_open = it.own_edges.iter().all(|edge| better.iter().all(|end| may_reach(end, stone, edge)));
    let lost_edge = |position: &Position| it.own_edges.iter().find(|edge| !may_reach(position, stone, edge));
    let (end, edge) =
        played.iter().filter(|_| stays_open).find_map(|end| Some((end, lost_edge(end)?.target)))?;
    let links = Links::of(end, it.mover());
    let held = it.own_edges.iter().find_map(|edge| links.find(stone, edge.target));
    Some(Reason::InLine { line: line_to(it, end), outcome: Outcome::CutOff { stone, edge, held } })
}

/// Whether a stone has any way to an edge, if the opponent answers each step into a bridge.
fn may_reach(position: &Position, stone: Cell, edge: &Edge) -> bool {
    let (board, opponent) = (position.board(), position.stone(stone).map(Color::other));
    let partners = bridge_cells(position, opponent);
    let (mut is_seen, mut frontier) = (vec![false; board.cell_count()], vec![stone]);
    while let Some(cell) = frontier.pop() {
        if position.stone(cell) == opponent || std::mem::replace(&mut is_seen[cell.index()], true) {
            continue;
        } else if edge.row(cell) == 0 {
            return true;
        }
        frontier.extend(board.neighbors(cell).iter().filter(|&&next| partners[cell.index()] != Some(next)));
    }
    false
}

/// For each cell of a colour's bridges, the other. Of bridges that share a cell, only the first counts.
fn bridge_cells(position: &Position, color: Option<Color>) -> Vec<Option<Cell>> {
    let board = position.board();
    let mut partners = vec![None; board.cell_count()];
    for cell in board.cells() {
        for &other in board.neighbors(cell) {
            let is_free = |it: Cell| position.stone(it).is_none() && partners[it.index()].is_none();
            let mut ends = board.neighbors(cell).iter().filter(|end| board.neighbors(other).contains(end));
            if is_free(cell) && is_free(other) && ends.all(|&end| position.stone(end) == color) {
                (partners[cell.index()], partners[other.index()]) = (Some(other), Some(cell));
            }
        }
    }
    partners
}
