//! Boards as JSON: whole in a board file, and in a save by name where a name is enough.

use serde_json::{Value, json};

use super::pretty;
use crate::input::{Document, Field, ReadError, ReadErrorKind, UnknownKey, encoding, limits};
use crate::y_core::{Board, BoardChoice, Cell, CellSpec, Family, Point, Position, Setup, Side, Topology};

/// Reads a board file, with remarks on whatever was guessed or is not used.
pub fn read(bytes: &[u8]) -> Result<(Board, Vec<String>), ReadError> {
    let decoded = encoding::decode(bytes, None)?;
    let document = Document::parse(&decoded.text)?;
    let root = document.root();
    if !root.has("cells") {
        return Err(root.refuse(ReadErrorKind::Unsupported, "this is not a board file: it has no \"cells\""));
    }
    let (board, _) = from_reference(&root)?;
    let remarks = [
        remark_on_points(&root, &board),
        decoded.remark_on_guess("UTF-8 needs no guess"),
        decoded.damage(),
        UnknownKey::remark(&document.into_unknown_keys(), "not used"),
    ];
    Ok((board, remarks.into_iter().flatten().collect()))
}

/// Says so if a board that was just read from `field` could not use the points there.
pub fn remark_on_points(field: &Field, board: &Board) -> Option<String> {
    let mut cells = field.get("cells")?.list().ok()?;
    let is_unused = !board.is_laid_out() && cells.any(|cell| cell.get("x").or(cell.get("y")).is_some());
    is_unused.then(|| "the board is laid out afresh, since a cell lacks x or y, or links cross".to_owned())
}

pub fn write(board: &Board) -> String {
    pretty::json(&with_graph(json!({}), board))
}

/// The `board` of a save. It never depends on a generator that could change.
pub fn reference(start: &Position) -> Value {
    let board = start.board();
    match if is_named_as_hex(start) { BoardChoice::of(start) } else { BoardChoice::of_board(board) } {
        BoardChoice::Generated { family: family @ Family::Mudcrack, size, seed } => {
            with_graph(json!({"topology": family.key(), "size": size, "seed": seed}), board)
        }
        BoardChoice::Generated { family, size, .. } => json!({"topology": family.key(), "size": size}),
        BoardChoice::Custom(_) => with_graph(json!({"topology": "custom"}), board),
    }
}

/// Hex is saved as the triangle with its frame of stones, unless no triangle of that size can be chosen.
pub fn is_named_as_hex(start: &Position) -> bool {
    start.board().triangle_size().is_some_and(|size| Family::Triangle.check(size).is_err())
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

/// The board, and the stones that its name implies: the frame of Hex.
pub fn from_reference(field: &Field) -> Result<(Board, Setup), ReadError> {
    let parse = |name: &str| match name {
        "custom" => Some(None),
        "hex" => Some(Some(Family::Hex)),
        _ => Family::parse_topology(name).map(Some),
    };
    let named = field
        .optional("topology", |name| name.choice("triangle, official, mudcrack, hex or custom", parse))?;
    let Some(family) = named.unwrap_or((!field.has("cells")).then_some(Family::Triangle)) else {
        let board = graph(field.object(&["topology", "cells", "sides"])?, Topology::Custom)?;
        return Ok((board, Setup::default()));
    };
    let keys = ["topology", "size", "seed", "cells", "sides"];
    field.object(if family == Family::Mudcrack { &keys } else { &keys[..2] })?;
    let size = field.optional("size", Field::whole)?.unwrap_or(family.default_size());
    let refuse =
        |cause| field.get("size").as_ref().unwrap_or(field).refuse(ReadErrorKind::InvalidBoard, cause);
    let seed = if family == Family::Mudcrack { field.require("seed")?.whole()? } else { 0 };
    if family == Family::Mudcrack && field.get("cells").is_some() {
        family.check(size).map_err(refuse)?;
        Ok((graph(field, Topology::Mudcrack { size, seed })?, Setup::default()))
    } else {
        BoardChoice::new(family, Some(size), seed).build().map_err(refuse)
    }
}

fn graph(field: &Field, topology: Topology) -> Result<Board, ReadError> {
    let list = field.require("cells")?;
    list.check_limit("cells", list.list()?.len(), Board::MAX_CELLS)?;
    let (mut cells, mut links) = (Vec::new(), 0);
    for item in list.list()? {
        let spec = cell(&item)?;
        links += spec.neighbors.len();
        item.check_limit("links", links / 2, limits::MOVES)?;
        cells.push(spec);
    }
    let list = field.require("sides")?;
    let sides: Vec<Field> = list.list()?.take(4).collect();
    let [first, second, third] = &sides[..] else {
        let cause = format!("a board has three sides, not {}", list.list()?.len());
        return Err(list.refuse(ReadErrorKind::InvalidBoard, cause));
    };
    Board::described(topology, &cells, &[first.names()?, second.names()?, third.names()?])
        .map_err(|cause| ReadError::new(ReadErrorKind::InvalidBoard, cause))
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
