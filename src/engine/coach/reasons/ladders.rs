//! Ladders. A chain on the second or third row threatens to go down a row, is blocked, and steps along.
//!
//! ```text
//!    X 1 3 5 .        Black is X, and runs 1 3 5. White blocks at 2 4 6.
//!   O O 2 4 6 .
//!   ====side====
//! ```

use super::comparison::Comparison;
use super::gains::Links;
use crate::engine::coach::connections::touches;
use crate::engine::coach::edges::Edge;
use crate::engine::coach::fault::{Ladder, LadderFault, Reason};
use crate::y_core::{Cell, Color, Move, Position};

/// Fewer steps than this, with those that were made already, are no ladder yet.
const LEAST_STEPS: usize = 3;

/// The ladder that a colour's stone on an empty cell would run, along any of its edges.
fn ladder_from(position: &Position, runner: Color, first: Cell, edges: &[Edge]) -> Option<Ladder> {
    edges.iter().find_map(|edge| read(position, runner, first, edge))
}

fn read(position: &Position, runner: Color, first: Cell, edge: &Edge) -> Option<Ladder> {
    let (board, row) = (position.board(), edge.row(first));
    if position.stone(first).is_some() || !(1..=2).contains(&row) {
        return None;
    }
    let behind = steps_behind(position, runner, first, edge);
    let (mut now, mut line, mut step) = (position.with_turn(runner), Vec::new(), first);
    let end = loop {
        now.advance(Move::Place(step));
        line.push((step, runner));
        let is_way_down = |&cell: &Cell| edge.row(cell) < row && now.stone(cell) != Some(runner.other());
        let ways_down = Vec::from_iter(board.neighbors(step).iter().copied().filter(is_way_down));
        let meets_a_friend = || {
            let is_ahead = |&cell: &Cell| position.stone(cell) == Some(runner) && edge.row(cell) <= row;
            line.len() > 1 && board.neighbors(step).iter().any(is_ahead)
        };
        // Only a step with one way down can be blocked.
        let &[block] = &ways_down[..] else { break step };
        if now.stone(block).is_some() || now.winner().is_some() || meets_a_friend() {
            break step;
        }
        now.advance(Move::Place(block));
        line.push((block, runner.other()));
        let is_next = |&&cell: &&Cell| {
            edge.row(cell) == row && now.stone(cell).is_none() && board.neighbors(block).contains(&cell)
        };
        match board.neighbors(step).iter().find(is_next) {
            Some(&next) if now.winner().is_none() => step = next,
            _ => break step,
        }
    };
    let was_blocked = line.len() > 1;
    if behind == 0 || !was_blocked || behind + line.len().div_ceil(2) < LEAST_STEPS {
        return None;
    }
    let is_there_already = touches(&position.with_turn(runner).after(Move::Place(first)), first, edge.target);
    let escapes = Links::of(&now, runner).find(first, edge.target).is_some();
    // One that has met a friend, or got past the blocks, and is still not sure of the edge is no ladder any more.
    let is_clear = escapes || line.last().is_some_and(|&(_, color)| color != runner);
    (is_clear && !is_there_already).then_some(Ladder { runner, edge: edge.target, line, end, escapes })
}

/// How many of the runner's stones lead up to a cell along its row, each with a block below it.
fn steps_behind(position: &Position, runner: Color, first: Cell, edge: &Edge) -> usize {
    let (board, row) = (position.board(), edge.row(first));
    let is_blocked = |stone: Cell| {
        let mut below = board.neighbors(stone).iter().filter(|&&cell| edge.row(cell) < row);
        below.all(|&cell| position.stone(cell) == Some(runner.other()))
    };
    let is_step =
        |cell: Cell| edge.row(cell) == row && position.stone(cell) == Some(runner) && is_blocked(cell);
    let mut steps = vec![first];
    while let Some(&next) =
        board.neighbors(steps[steps.len() - 1]).iter().find(|&&cell| is_step(cell) && !steps.contains(&cell))
    {
        steps.push(next);
    }
    steps.len() - 1
}

/// The mover runs a ladder that fails, or misses one that escapes.
pub(super) fn own(it: &Comparison) -> Option<Reason> {
    let [played, better] = [&it.played, &it.better]
        .map(|choice| ladder_from(it.position, it.mover(), choice.cell, &it.own_edges));
    match (played, better) {
        (Some(played), better) if !played.escapes && better.as_ref().is_none_or(|better| better.escapes) => {
            Some(Reason::Ladder(LadderFault::RunsDoomed, played))
        }
        (None, Some(better)) if better.escapes => {
            let mut chain = it.position.board().neighbors(it.better.cell).iter();
            let gets_there_too = chain.any(|&stone| {
                it.position.stone(stone) == Some(it.mover())
                    && it.played.own.links.find(stone, better.edge).is_some()
            });
            (!gets_there_too).then_some(Reason::Ladder(LadderFault::MissesEscaping, better))
        }
        _ => None,
    }
}

/// The opponent's last move was a step of a ladder.
pub(super) fn running_against(it: &Comparison) -> Option<Reason> {
    let mut earlier = it.position.clone();
    let step = earlier.undo()?.cell()?;
    let ladder = ladder_from(&earlier, it.mover().other(), step, &it.their_edges)?;
    let &(block, _) = ladder.line.get(1)?;
    let gets_through =
        || it.played.their_links_with(block).is_some_and(|links| links.find(step, ladder.edge).is_some());
    match ladder.escapes {
        true if it.played.cell == block => Some(Reason::Ladder(LadderFault::BlocksInVain, ladder)),
        false if it.better.cell == block && gets_through() => {
            Some(Reason::Ladder(LadderFault::LetsThrough, ladder))
        }
        _ => None,
    }
}

/// The reply begins a ladder that escapes.
pub(super) fn allowed(it: &Comparison) -> Option<Reason> {
    let (runner, reply) = (it.mover().other(), it.played.reply()?);
    let ladder = ladder_from(it.played.position(), runner, reply, &it.their_edges).filter(|it| it.escapes)?;
    let escapes_anyway =
        ladder_from(it.better.position(), runner, reply, &it.their_edges).is_some_and(|it| it.escapes);
    let is_linked_anyway =
        it.better.their_links_with(reply).is_some_and(|links| links.find(reply, ladder.edge).is_some());
    (!escapes_anyway && !is_linked_anyway).then_some(Reason::Ladder(LadderFault::AllowsEscaping, ladder))
}
