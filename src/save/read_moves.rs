//! A save's main line and variations. Stones and wins are never stored, so every move is judged.

use std::time::Duration;

use super::lines::Line;
use crate::input::{Field, MoveList, ReadError, illegal_move, limits};
use crate::text;
use crate::y_core::{Board, Game, IllegalMove, NodeId, Position, TimeControl, Tree};

pub(super) struct Moves {
    /// Its main line has not been ended yet.
    pub game: Game,
    pub lines: Vec<Line>,
    pub main_line: MoveList,
    /// What the lines hold and a game cannot.
    pub omitted: Vec<String>,
}

/// All lines are gathered before any move is judged, so that their order in the file costs nothing.
pub(super) fn read(root: &Field, start: Position) -> Result<Moves, ReadError> {
    let board = start.board().clone();
    let mut gathered =
        Gathered { board: &board, tree: Tree::new(), lines: Vec::new(), moves: 0, has_spare_times: false };
    let main_line = gathered.add_line(root, NodeId::ROOT)?;
    let mut a_variation_resigns = false;
    for field in root.optional("variations", Field::list)?.into_iter().flatten() {
        let fork = node_at(field.object(&["line", "move", "moves", "times"])?, &gathered.lines)?;
        a_variation_resigns |= gathered.add_line(&field, fork)?.resigns;
    }

    let Gathered { tree, lines, has_spare_times, .. } = gathered;
    let game = match Game::from_tree(start, tree) {
        Ok(game) => game,
        Err((node, cause)) => return Err(refusal(root, &lines, &board, node, cause)?),
    };
    let dropped =
        [(a_variation_resigns, "a resignation in a variation"), (has_spare_times, "times without moves")];
    let omitted =
        dropped.iter().filter(|(is_there, _)| *is_there).map(|(_, what)| what.to_string()).collect();
    Ok(Moves { game, lines, main_line, omitted })
}

struct Gathered<'a> {
    board: &'a Board,
    tree: Tree,
    lines: Vec<Line>,
    moves: usize,
    has_spare_times: bool,
}

impl Gathered<'_> {
    /// Adds the `moves` and `times` of an object after a node.
    fn add_line(&mut self, holder: &Field, fork: NodeId) -> Result<MoveList, ReadError> {
        let after = self.tree[fork].depth;
        let list = match holder.get("moves") {
            None => MoveList::default(),
            Some(field) => {
                let names = field.names()?;
                self.moves += names.len();
                holder.check_limit("moves", self.moves, limits::MOVES)?;
                MoveList::from_words(self.board, names.iter().map(String::as_str), after)
                    .map_err(|(at, error)| field.item(at).locate(error))?
            }
        };
        let mut nodes = vec![fork];
        for (at, &mv) in list.moves.iter().enumerate() {
            nodes.push(self.tree.add(nodes[at], mv));
        }
        let times = holder.optional("times", Field::list)?.into_iter().flatten();
        for (at, time) in times.enumerate().filter(|(_, time)| !time.is_blank()) {
            match nodes.get(at + 1) {
                Some(&node) => self.tree[node].time_left = Some(duration(&time)?),
                None => self.has_spare_times = true,
            }
        }
        self.lines.push(Line { parent: 0, after, nodes });
        Ok(list)
    }
}

/// Finds where in the file an illegal move was written.
fn refusal(
    root: &Field,
    lines: &[Line],
    board: &Board,
    node: NodeId,
    cause: IllegalMove,
) -> Result<ReadError, ReadError> {
    let variations = root.optional("variations", Field::list)?.into_iter().flatten();
    for (line, holder) in lines.iter().zip([root.clone()].into_iter().chain(variations)) {
        if let Some(at) = line.moves().iter().position(|&other| other == node) {
            let moves = holder.require("moves")?;
            let written = moves.names()?.swap_remove(at);
            let name = board.parse_move(&written).map_or(&*written, |mv| board.move_name(mv));
            return Ok(moves.item(at).locate(illegal_move(line.after + at + 1, name, cause)));
        }
    }
    Ok(root.error(cause))
}

/// The node that an object's `line` and `move` name.
pub(super) fn node_at(field: &Field, lines: &[Line]) -> Result<NodeId, ReadError> {
    let line: usize = field.optional("line", Field::whole)?.unwrap_or(0);
    let number: usize = field.require("move")?.whole()?;
    let name = || if line == 0 { "the main line".to_owned() } else { format!("variation {line}") };
    let node = lines.get(line).and_then(|line| line.node(number));
    node.ok_or_else(|| field.error(format_args!("{} has no move {number}", name())))
}

pub(super) fn duration(field: &Field) -> Result<Duration, ReadError> {
    field.choice("a time in seconds", |seconds| TimeControl::duration(text::number(seconds)?))
}
