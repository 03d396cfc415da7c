//! The position that a file's game starts from.

use super::dialect::Dialect;
use super::game::SgfGame;
use super::rules::read_rules;
use super::syntax::Collection;
use super::words::{PASSES, plain_word};
use crate::input::{ReadError, ReadErrorKind};
use crate::y_core::{Color, Position};

pub(super) struct Start {
    pub position: Position,
    /// The last of the file's nodes that sets the position up. The game's moves come no earlier.
    pub last_node: usize,
}

/// Stones may be set up in any node of the main line, up to and including the first move's.
pub(super) fn read(file: &Collection, dialect: &Dialect) -> Result<Start, ReadError> {
    let ours = |color: Color| color.other_if(dialect.exchanges_colors());
    let first_move = file.main_line().find(|&node| file.written_move(node).is_some());
    let before_play = file.main_line().take_while(|&node| first_move.is_none_or(|first| node <= first));
    let last_node = before_play.filter(|&node| file.sets_up(node)).last().unwrap_or(0);

    let mut stones = dialect.empty.stones().to_vec();
    let mut to_move = None;
    for node in 0..=last_node {
        for (name, value) in file.properties(node) {
            let stone = match &*name {
                "AB" => Some(ours(Color::Black)),
                "AW" => Some(ours(Color::White)),
                "AE" => None,
                "PL" => {
                    to_move = Some(ours(color_to_play(&value).map_err(|error| file.locate(node, error))?));
                    continue;
                }
                _ => continue,
            };
            let refuse = |error: ReadError| file.locate(node, error.prefixed(format_args!("in {name}, ")));
            for cell in dialect.point_list(&value).map_err(refuse)? {
                stones[cell.index()] = stone;
            }
        }
    }

    // Without PL, the first move that is no pass shows whose turn it is. On Y's empty board that must be Black's.
    let either_may_start = dialect.game == SgfGame::Hex || stones != dialect.empty.stones();
    let mut moves = file.main_line().filter_map(|node| file.written_move(node));
    let first_played = moves.find(|(_, written)| !PASSES.contains(&&*plain_word(written)));
    let first_mover = first_played.filter(|_| either_may_start).map(|(color, _)| ours(color));
    let to_move = to_move.or(first_mover).unwrap_or_default();
    let empty = &dialect.empty;
    let rules = read_rules(&file.get(0, "RU").unwrap_or_default());
    let position = empty.restarted(empty.pie_rule(), &stones, to_move).with_rules(rules);
    let refuse =
        |cause| file.locate(0, ReadError::new(ReadErrorKind::InvalidValue, format_args!("in RU, {cause}")));
    Ok(Start { position: position.map_err(refuse)?, last_node })
}

fn color_to_play(written: &str) -> Result<Color, ReadError> {
    match written.trim() {
        // Old SGF numbers the colours.
        "1" => Ok(Color::Black),
        "2" => Ok(Color::White),
        name => {
            Color::parse(name).ok_or_else(|| ReadError::new(ReadErrorKind::InvalidValue, "PL must be B or W"))
        }
    }
}
