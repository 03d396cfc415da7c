//! Wins within one turn. Unlike links, they hold under every set of rules.

use crate::engine::coach::fault::Reason;
use crate::engine::evaluation::graph::{Graph, Kind};
use crate::y_core::{Cell, Color, Move, Position, Rules};

fn graph_for(position: &Position, color: Color) -> Graph {
    let mut graph = Graph::new(position.board());
    graph.set(position.stones(), color);
    graph
}

pub(super) fn winning_cells(position: &Position, color: Color) -> Vec<Cell> {
    graph_for(position, color).winning_cells(Kind::Own)
}

pub(super) fn winning_pairs(position: &Position, color: Color) -> Vec<[Cell; 2]> {
    graph_for(position, color).winning_pairs(Kind::Own)
}

/// Stones with which the player to move can end the game in this turn.
fn win_in_this_turn(position: &Position) -> Option<Vec<Cell>> {
    let mover = position.color_to_move();
    let pairs =
        || if position.next_place().ends_turn() { Vec::new() } else { winning_pairs(position, mover) };
    let single = winning_cells(position, mover).first().map(|&cell| vec![cell]);
    single.or_else(|| pairs().first().map(|pair| pair.to_vec()))
}

/// Whether no other move could teach anything: this one keeps a win in hand for the rest of its turn, or the
/// opponent has more wins in one than can be blocked.
pub(in crate::engine::coach) fn is_beyond_choice(position: &Position, mv: Move) -> bool {
    let mover = position.color_to_move();
    if position.rules() == Rules::Misere || position.may_swap() {
        false
    } else if position.next_place().ends_turn() {
        winning_cells(position, mover).is_empty() && winning_cells(position, mover.other()).len() > 1
    } else {
        !winning_cells(&position.after(mv), mover).is_empty()
    }
}

pub(super) fn difference(position: &Position, played: Cell, better: Cell) -> Option<Reason> {
    let [after_played, after_better] = [played, better].map(|cell| position.after(Move::Place(cell)));
    match (position.rules(), after_played.joined(), after_better.joined()) {
        (Rules::Misere, Some(_), None) => return Some(Reason::Fatal),
        (Rules::Misere, ..) | (_, Some(_), _) => return None,
        (_, None, Some(_)) => return Some(Reason::MissesWin(vec![better])),
        (_, None, None) => {}
    }
    match (
        position.next_place().ends_turn(),
        win_in_this_turn(&after_played),
        win_in_this_turn(&after_better),
    ) {
        (true, Some(stones), None) => Some(Reason::AllowsWin(stones)),
        (false, None, Some(rest)) => Some(Reason::MissesWin([vec![better], rest].concat())),
        _ => None,
    }
}
