//! A save's labels and symbols: `[{"line": 0, "move": 1, "cell": "b4", "label": "A"}]`.

use serde_json::{Value, json};

use super::lines::Line;
use super::read_moves::node_at;
use crate::input::{Field, ReadError, ReadErrorKind as Kind, limits};
use crate::y_core::{Cell, Game, Symbol};

pub(super) const KEY: &str = "cell_marks";

/// An earlier file may have the key in another shape. It is an unknown key then.
pub(super) fn has_its_shape(field: &Field) -> bool {
    field.list().is_ok_and(|mut marks| marks.all(|mark| mark.has("cell") && mark.has("move")))
}

pub(super) fn read(list: &Field, lines: &[Line], game: &mut Game) -> Result<(), ReadError> {
    list.check_limit("marks", list.list()?.len(), limits::MARKS)?;
    for mark in list.list()? {
        let node = node_at(mark.object(&["line", "move", "cell", "label", "symbol"])?, lines)?;
        let name = mark.require("cell")?;
        let cell = game.start().parse_visible_cell(&name.text()?);
        let cell = cell.map_err(|cause| name.refuse(Kind::UnknownCell, cause))?;
        let symbol = |field: &Field| field.choice("triangle, square, circle or cross", Symbol::parse);
        let markup = game.markup_at(node);
        markup.symbols.extend(mark.optional("symbol", symbol)?.map(|symbol| (cell, symbol)));
        if let Some(label) = mark.optional("label", Field::text)?.filter(|label| !label.trim().is_empty()) {
            limits::check_label(&label).map_err(|cause| mark.refuse(Kind::TooLarge, cause))?;
            markup.labels.insert(cell, label);
        }
    }
    Ok(())
}

pub(super) fn write(game: &Game, lines: &[Line]) -> Vec<Value> {
    let mut marks = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        for node in line.own_nodes(index).iter().map(|&node| &game.tree()[node]) {
            let mark = |cell: Cell, key: &str, value: &str| json!({"line": index, "move": node.depth, "cell": game.board().name(cell), key: value});
            marks.extend(node.markup.labels.iter().map(|(&cell, label)| mark(cell, "label", label)));
            marks.extend(node.markup.symbols.iter().map(|(&cell, it)| mark(cell, "symbol", it.key())));
        }
    }
    marks
}
