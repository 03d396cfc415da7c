//! Labels and symbols on cells: `LB[b4:A]TR[c3]`.

use super::dialect::Dialect;
use super::syntax::escape;
use crate::input::limits;
use crate::y_core::{Cell, Markup, Symbol};

const LABEL: &str = "LB";
const SYMBOLS: [(&str, Symbol); 4] =
    [("TR", Symbol::Triangle), ("SQ", Symbol::Square), ("CR", Symbol::Circle), ("MA", Symbol::Cross)];

/// One value of a property. None unless that is a label or a symbol, on cells that the board has.
pub(super) fn read(name: &str, value: &str, dialect: &Dialect, is_mirrored: bool) -> Option<Markup> {
    let (board, mut markup) = (dialect.empty.board(), Markup::default());
    if name == LABEL {
        let (cell, label) = value.split_once(':').filter(|(_, label)| !label.trim().is_empty())?;
        limits::check_label(label).ok()?;
        markup.labels.insert(dialect.cell_named(cell, is_mirrored).ok()?, label.to_owned());
    } else {
        let &(_, symbol) = SYMBOLS.iter().find(|entry| entry.0 == name)?;
        for cell in dialect.point_list(value).ok()? {
            markup.symbols.insert(if is_mirrored { board.transposed(cell)? } else { cell }, symbol);
        }
    }
    Some(markup)
}

pub(super) fn write<'a>(markup: &Markup, name: impl Fn(Cell) -> &'a str) -> String {
    let property =
        |key: &str, values: String| if values.is_empty() { values } else { format!("{key}{values}") };
    let label =
        |(&cell, label): (&Cell, &String)| format!("[{}:{}]", name(cell), escape(label).replace(':', "\\:"));
    let mut out = property(LABEL, markup.labels.iter().map(label).collect());
    for (key, symbol) in SYMBOLS {
        let cells = markup.symbols.iter().filter(|(_, it)| **it == symbol);
        out += &property(key, cells.map(|(&cell, _)| format!("[{}]", name(cell))).collect());
    }
    out
}
