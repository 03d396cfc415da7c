//! Differences in where two moves stand: to the centre, to the sides, and in the opponent's way.
//!
//! Distances say where a stone lies, and playouts whether it makes a difference there.

use super::comparison::{Choice, Comparison};
use crate::engine::coach::edges::Edge;
use crate::engine::coach::fault::Reason;
use crate::engine::solver::{Target, Waste, wasted_cells};
use crate::y_core::Cell;

/// The centre is worth a word while at most one cell in so many has a stone.
const CELLS_FOR_A_STONE: usize = 7;
/// In the share of playouts that reach a side: what one move must do more than the other, and what is little.
const CLEAR_EFFECT: f32 = 0.08;
const LITTLE_EFFECT: f32 = 0.04;
/// A stone further off than this is not being blocked.
const FARTHEST_BLOCK: usize = 4;

fn waste(it: &Comparison) -> Option<Waste> {
    let wasted = wasted_cells(it.position);
    let of = |choice: &Choice| wasted.iter().find(|(cell, _)| *cell == choice.cell).map(|&(_, waste)| waste);
    of(&it.played).filter(|_| of(&it.better).is_none())
}

pub(super) fn dead_cell(it: &Comparison) -> Option<Reason> {
    waste(it).filter(|&waste| waste == Waste::Dead).map(Reason::Wasted)
}

/// Many a cell could be killed, so it counts only if that is the engine's reply.
pub(super) fn killed_cell(it: &Comparison) -> Option<Reason> {
    waste(it).filter(|&waste| Some(waste) == it.played.reply().map(Waste::KilledBy)).map(Reason::Wasted)
}

pub(super) fn far_from_centre(it: &Comparison) -> Option<Reason> {
    let stones = it.position.stones().iter().flatten().count();
    let is_early = stones * CELLS_FOR_A_STONE <= it.position.board().cell_count();
    let nearest = |choice: &Choice| it.own_edges.iter().map(|edge| edge.row(choice.cell)).min();
    let farthest = |choice: &Choice| it.own_edges.iter().max_by_key(|edge| edge.row(choice.cell));
    let edge = farthest(&it.played)?;
    let (steps, better_steps) = (edge.row(it.played.cell), farthest(&it.better)?.row(it.better.cell));
    let (row, better_row) = (nearest(&it.played)?, nearest(&it.better)?);
    // One row is worth a word near the rim, and for a first stone, which has no other to work with.
    let is_first_stone = it.own.links.stones().next().is_none();
    let one_row_counts = (row <= 1 && steps >= better_steps + 2) || (row <= 2 && is_first_stone);
    let is_further_out = better_row >= row + if one_row_counts { 1 } else { 2 };
    (is_early && is_further_out && steps > better_steps).then_some(Reason::FarFromCentre {
        farthest: edge.target,
        steps,
        better_steps,
    })
}

/// Whether a move is near a stone, and nearer than that to an edge.
fn is_between(choice: &Choice, stone: Cell, edge: &Edge) -> bool {
    let (steps, gain) = (choice.steps_to(stone), edge.row(stone).saturating_sub(edge.row(choice.cell)));
    // At least half of the way from the stone must lead towards the edge.
    steps <= FARTHEST_BLOCK && 2 * gain >= steps
}

/// How much a move lowers the chance that a stone of the opponent's reaches an edge.
fn hindrance(it: &Comparison, choice: &Choice, stone: Cell, edge: &Edge) -> f32 {
    it.theirs.reach.to(stone, edge) - choice.theirs.reach.to(stone, edge)
}

/// The opponent's stones that matter, the nearest to a move first.
fn their_main_stones(it: &Comparison, near: &Choice) -> Vec<Cell> {
    let mut stones = Vec::from_iter(it.theirs.links.stones().filter(|&stone| it.theirs.is_main(stone)));
    stones.sort_by_key(|&stone| near.steps_to(stone));
    stones
}

/// The edge from which the better move keeps a stone, and the move that was played hardly does.
fn way_left_open<'a>(it: &'a Comparison, stone: Cell) -> Option<&'a Edge> {
    let lead = |edge: &Edge| hindrance(it, &it.better, stone, edge) - hindrance(it, &it.played, stone, edge);
    let is_closed_only_by_better = |edge: &&Edge| {
        is_between(&it.better, stone, edge)
            && !is_between(&it.played, stone, edge)
            && lead(edge) >= CLEAR_EFFECT
            && it.better.theirs.links.find(stone, edge.target).is_none()
    };
    it.their_edges.iter().filter(is_closed_only_by_better).max_by(|a, b| lead(a).total_cmp(&lead(b)))
}

pub(super) fn too_close(it: &Comparison) -> Option<Reason> {
    let reply = it.played.reply().filter(|&reply| it.played.steps_to(reply) <= 2)?;
    let after_reply = it.played.their_links_with(reply)?;
    let too_close_to = |stone: Cell| {
        let stands_off = it.position.group(stone).into_iter().all(|other| it.better.steps_to(other) > 1);
        let is_linked =
            after_reply.find(stone, Target::Chain(reply)).is_some_and(|link| link.needs.len() <= 2);
        let is_passed = |edge: &&Edge| {
            [&it.played, &it.better].into_iter().all(|choice| is_between(choice, stone, edge))
                && edge.row(reply) <= edge.row(it.played.cell)
                && it.better.theirs.links.find(stone, edge.target).is_none()
        };
        let edge = it.their_edges.iter().find(is_passed).filter(|_| stands_off && is_linked)?;
        Some(Reason::BlocksTooClose { stone, reply, edge: edge.target })
    };
    their_main_stones(it, &it.played)
        .into_iter()
        .filter(|&stone| it.played.steps_to(stone) == 1)
        .find_map(too_close_to)
}

pub(super) fn wrong_side(it: &Comparison) -> Option<Reason> {
    let wrong_side_of = |stone: Cell| {
        let open = way_left_open(it, stone)?.target;
        let is_blocked =
            |edge: &&Edge| is_between(&it.played, stone, edge) && !is_between(&it.better, stone, edge);
        let blocked =
            it.their_edges.iter().filter(is_blocked).min_by_key(|edge| edge.row(it.played.cell))?.target;
        let holds_it_anyway = it.played.theirs.links.find(stone, blocked).is_some();
        Some(Reason::BlocksWrongSide { stone, blocked, holds_it_anyway, open })
    };
    their_main_stones(it, &it.played)
        .into_iter()
        .filter(|&stone| it.played.steps_to(stone) <= 2)
        .find_map(wrong_side_of)
}

pub(super) fn open_way(it: &Comparison) -> Option<Reason> {
    let left_open_to = |stone: Cell| {
        let edge = way_left_open(it, stone)
            .filter(|edge| hindrance(it, &it.played, stone, edge) <= LITTLE_EFFECT)?;
        Some(Reason::LeavesWayOpen { stone, edge: edge.target })
    };
    their_main_stones(it, &it.better).into_iter().find_map(left_open_to)
}

pub(super) fn neglected_side(it: &Comparison) -> Option<Reason> {
    let stone = it.own.main_stone(&it.better)?;
    let chance = |edge: &Edge| it.own.reach.to(stone, edge);
    let help = |choice: &Choice, edge: &Edge| choice.own.reach.to(stone, edge) - chance(edge);
    let weak = it.own_edges.iter().min_by(|a, b| chance(a).total_cmp(&chance(b)))?;
    // In playouts a threat elsewhere helps too, but a player would not see it as a step towards the side.
    let is_on_the_way = it.position.group(stone).into_iter().any(|from| is_between(&it.better, from, weak))
        && it.own_edges.iter().all(|edge| edge.target == weak.target || edge.row(it.better.cell) > 0);
    let is_neglected = is_on_the_way
        && help(&it.played, weak) <= LITTLE_EFFECT
        && help(&it.better, weak) - help(&it.played, weak) >= CLEAR_EFFECT
        && weak.row(it.better.cell) < weak.row(it.played.cell)
        && it.played.own.links.find(stone, weak.target).is_none();
    let held = it.own_edges.iter().filter_map(|edge| it.own.links.find(stone, edge.target));
    let held = held.min_by_key(|link| link.needs.len());
    is_neglected.then_some(Reason::NeglectsSide { stone, held, weak: weak.target })
}
