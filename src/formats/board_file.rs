//! Boards as JSON: whole in a board file, and in a save by name where a name is enough.

use serde_json::{Value, json};

use super::pretty;
use crate::input::{Document, Field, ReadError, encoding, limits};
use crate::y_core::{Board, BoardChoice, Cell, CellSpec, Family, Point, Side, Topology};

/// Reads a board file, and names the keys that it does not use.
pub fn read(bytes: &[u8]) -> Result<(Board, Vec<String>), ReadError> {
    let text = encoding::decode(bytes, None)?;
    let document = Document::parse(&text)?;
    let root = document.root();
    if !root.has("cells") {
        return Err(root.error("this is not a board file: it has no \"cells\""));
    }
    let board = from_reference(&root)?;
    Ok((board, document.into_unknown_keys().into_iter().map(|unknown| unknown.key).collect()))
}

pub fn write(board: &Board) -> String {
    pretty::json(&with_graph(json!({}), board))
}

/// The `board` of a save. It never depends on a generator that could change.
pub fn reference(board: &Board) -> Value {
    match BoardChoice::of_board(board) {
        BoardChoice::Generated { family: family @ Family::Mudcrack, size, seed } => {
            with_graph(json!({"topology": family.key(), "size": size, "seed": seed}), board)
        }
        BoardChoice::Generated { family, size, .. } => json!({"topology": family.key(), "size": size}),
        BoardChoice::Custom(_) => with_graph(json!({"topology": "custom"}), board),
    }
}

fn with_graph(mut object: Value, board: &Board) -> Value {
    let names = |cells: &[Cell]| cells.iter().map(|&cell| board.name(cell)).collect::<Value>();
    let cell = |cell| {
        let Point { x, y } = board.point(cell);
        json!({"name": board.name(cell), "neighbors": names(board.neighbors(cell)), "x": x, "y": y})
    };
    object["cells"] = board.cells().map(cell).collect();
    object["sides"] = Side::ALL.iter().map(|&side| names(board.side(side))).collect();
    object
}

pub fn from_reference(field: &Field) -> Result<Board, ReadError> {
    let parse =
        |name: &str| if name == "custom" { Some(None) } else { Family::parse_topology(name).map(Some) };
    let named =
        field.optional("topology", |name| name.choice("triangle, official, mudcrack or custom", parse))?;
    let Some(family) = named.unwrap_or((!field.has("cells")).then_some(Family::Triangle)) else {
        return graph(field.object(&["topology", "cells", "sides"])?, Topology::Custom);
    };
    let keys = ["topology", "size", "seed", "cells", "sides"];
    field.object(if family == Family::Mudcrack { &keys } else { &keys[..2] })?;
    let size = field.optional("size", Field::whole)?.unwrap_or(family.default_size());
    let refuse = |cause| field.get("size").as_ref().unwrap_or(field).error(cause);
    let seed = if family == Family::Mudcrack { field.require("seed")?.whole()? } else { 0 };
    if family == Family::Mudcrack && field.get("cells").is_some() {
        family.check(size).map_err(refuse)?;
        graph(field, Topology::Mudcrack { size, seed })
    } else {
        let (board, _) = BoardChoice::new(family, Some(size), seed).build().map_err(refuse)?;
        Ok(board)
    }
}

fn graph(field: &Field, topology: Topology) -> Result<Board, ReadError> {
    let list = field.require("cells")?;
    limits::check("cells", list.list()?.len(), Board::MAX_CELLS).map_err(|cause| list.error(cause))?;
    let (mut cells, mut links) = (Vec::new(), 0);
    for item in list.list()? {
        let spec = cell(&item)?;
        links += spec.neighbors.len();
        limits::check("links", links / 2, limits::MOVES).map_err(|cause| item.error(cause))?;
        cells.push(spec);
    }
    let list = field.require("sides")?;
    let sides: Vec<Field> = list.list()?.take(4).collect();
    let [first, second, third] = &sides[..] else {
        return Err(list.error(format_args!("a board has three sides, not {}", list.list()?.len())));
    };
    Board::described(topology, &cells, &[first.names()?, second.names()?, third.names()?])
        .map_err(ReadError::new)
}

fn cell(field: &Field) -> Result<CellSpec, ReadError> {
    field.object(&["name", "neighbors", "x", "y"])?;
    let point = field.optional("x", Field::number)?.zip(field.optional("y", Field::number)?);
    Ok(CellSpec {
        name: field.require("name")?.text()?,
        neighbors: field.require("neighbors")?.names()?,
        point: point.map(|(x, y)| Point { x, y }),
    })
}
