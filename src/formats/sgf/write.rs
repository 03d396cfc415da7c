//! A record as SGF, in HexGui's dialect.

use super::syntax::escape;
use super::turn_row;
use crate::record::Record;
use crate::y_core::{Color, Ending, Game, NodeId, Setup};

pub fn write(record: &Record) -> Result<String, String> {
    let game = &record.game;
    let Some(size) = game.board().triangle_size() else {
        return Err(format!("SGF can only hold the triangle, not this board ({}); use .json", game.board()));
    };
    let names: Vec<String> = game
        .board()
        .grid()
        .map(|(cell, (_, row))| format!("{}{}", &game.board().name(cell)[..1], turn_row(row + 1, size)))
        .collect();
    Ok(header(record, size, &names) + &moves(game, &names) + ")\n")
}

fn header(record: &Record, size: usize, names: &[String]) -> String {
    let (game, start) = (&record.game, record.game.start());
    let rules = if start.pie_rule() { "Y" } else { "Y, no pie" };
    let mut out =
        format!("(;FF[4]GM[11]CA[UTF-8]AP[game-of-y:{}]SZ[{size}]RU[{rules}]", env!("CARGO_PKG_VERSION"));
    for color in Color::BOTH {
        out += &format!("P{}[{}]", color.letter(), escape(record.name(start.player_of(color))));
    }
    if let Some(outcome) = game.outcome() {
        let how = match outcome.by {
            Ending::Connection => "",
            Ending::Resignation => "Resign",
            Ending::Time => "Time",
        };
        out += &format!("RE[{}+{how}]", outcome.color.letter());
    }
    if let Some(control) = game.time_control() {
        out +=
            &format!("TM[{}]OT[{} fischer]", control.base().as_secs_f32(), control.increment().as_secs_f32());
    }
    let setup = start.as_setup();
    for color in Color::BOTH.into_iter().filter(|&color| !setup.stones(color).is_empty()) {
        out += &format!("\nA{}", color.letter());
        out.extend(setup.stones(color).iter().map(|cell| format!("[{}]", names[cell.index()])));
    }
    if setup != Setup::default() {
        out += &format!("PL[{}]", setup.to_move.letter());
    }
    out
}

fn moves(game: &Game, names: &[String]) -> String {
    enum Piece {
        Text(&'static str),
        Node(NodeId),
    }
    let mut out = String::new();
    let mut pending = vec![Piece::Node(NodeId::ROOT)];
    while let Some(piece) = pending.pop() {
        let id = match piece {
            Piece::Text(text) => {
                out += text;
                continue;
            }
            Piece::Node(id) => id,
        };
        let node = &game.tree()[id];
        if let (Some(mv), Some(mover)) = (node.mv, node.mover) {
            let color = mover.color;
            let name = mv.cell().map_or("swap-sides", |cell| &names[cell.index()]);
            out += &format!("{};{}[{name}]", if node.depth % 10 == 1 { "\n" } else { "" }, color.letter());
            out.extend(node.time_left.map(|left| format!("{}L[{:.3}]", color.letter(), left.as_secs_f64())));
        }
        if !node.comment.is_empty() {
            out += &format!("C[{}]", escape(&node.comment));
        }
        if game.branches(id).is_empty() {
            pending.extend(game.next_in_line(id).map(Piece::Node));
            continue;
        }
        if id == game.end() {
            // An empty first variation keeps moves that were taken back out of the main line.
            out += "(;)";
        }
        for &child in node.children.iter().rev() {
            pending.extend([Piece::Text(")"), Piece::Node(child), Piece::Text("(")]);
        }
    }
    out
}
