//! A record as SGF, in HexGui's dialect.

use std::collections::HashMap;

use super::dialect::{self, Style};
use super::game::SgfGame;
use super::markup;
use super::rules::{write_clocks, write_rules};
use super::syntax::{PROGRAM, escape};
use crate::record::Record;
use crate::y_core::{Cell, Color, Ending, Family, Game, NodeId};

/// What the file calls each cell. The stones that make Hex of a triangle have no names.
type Names = HashMap<Cell, String>;

/// None unless the game is on the triangle.
pub fn write(record: &Record) -> Option<String> {
    let game = &record.game;
    let (kind, size) = match game.hex_size() {
        Some(size) => (SgfGame::Hex, size),
        None => {
            (SgfGame::Y, game.board().triangle_size().filter(|&size| Family::Triangle.check(size).is_ok())?)
        }
    };
    let coords = dialect::coords(game.board(), kind, Style::HexGui, size);
    let names: Names = coords.map(|(coord, cell)| (cell, coord.name())).collect();
    Some(header(record, kind, size) + &set_up(game, &names) + &moves(game, &names) + ")\n")
}

fn header(record: &Record, kind: SgfGame, size: usize) -> String {
    let (game, start) = (&record.game, record.game.start());
    let rules = write_rules(kind, start);
    let mut out =
        format!("(;FF[4]GM[11]CA[UTF-8]AP[{PROGRAM}:{}]SZ[{size}]{rules}", env!("CARGO_PKG_VERSION"));
    for color in Color::BOTH {
        out += &format!("P{}[{}]", color.letter(), escape(record.name(start.player_of(color))));
    }
    out.extend(record.started.map(|date| format!("DT[{}]", date.day())));
    if let Some(outcome) = game.outcome() {
        let how = match outcome.by {
            Ending::Connection => "",
            Ending::Resignation => "Resign",
            Ending::Time => "Time",
        };
        out += &format!("RE[{}+{how}]", outcome.color.letter());
    }
    out.extend(game.time_controls().map(write_clocks));
    out
}

/// A node of its own, since HexGui 0.9 ignores stones in the root.
fn set_up(game: &Game, names: &Names) -> String {
    let setup = game.start().as_setup();
    let mut stones = String::new();
    for color in Color::BOTH {
        let named = setup.stones(color).iter().filter_map(|cell| names.get(cell));
        let values: String = named.map(|name| format!("[{name}]")).collect();
        if !values.is_empty() {
            stones += &format!("A{}{values}", color.letter());
        }
    }
    if stones.is_empty() && setup.to_move == Color::Black {
        return String::new();
    }
    format!("\n;{stones}PL[{}]", setup.to_move.letter())
}

fn moves(game: &Game, names: &Names) -> String {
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
            // The standard's `swap-sides` is refused by HexGui 0.9.
            let name = mv.cell().map_or("swap", |cell| &names[&cell]);
            out += &format!("{};{}[{name}]", if node.depth % 10 == 1 { "\n" } else { "" }, color.letter());
            out.extend(node.time_left.map(|left| format!("{}L[{:.3}]", color.letter(), left.as_secs_f64())));
        }
        if !node.comment.is_empty() {
            out += &format!("C[{}]", escape(&node.comment));
        }
        out += &markup::write(&node.markup, |cell| &names[&cell]);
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
