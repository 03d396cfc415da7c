//! The words `label`, `mark` and `erase`. Each returns the markup as it is to become, or a sentence for the player.

use crate::input::limits;
use crate::text;
use crate::y_core::{Cell, Game, Markup, Symbol};

/// `c3 A`. Without a text, the cell gets the first letter that is free.
pub fn label(typed: &str, game: &Game) -> Result<Markup, String> {
    let (cell, label) = cell_and_rest(typed, game, "label b2 A")?;
    limits::check_label(label).map_err(text::sentence)?;
    let mut markup = without(game, cell);
    let mut letters = ('A'..='Z').map(String::from);
    let label = match label {
        "" => letters.find(|letter| !markup.labels.values().any(|used| used == letter)),
        _ => Some(label.to_owned()),
    };
    markup.labels.insert(cell, label.ok_or("Every letter is taken. Say which label you want.")?);
    Ok(markup)
}

/// `c3 square`. Without a symbol, it is a triangle.
pub fn mark(typed: &str, game: &Game) -> Result<Markup, String> {
    let (cell, name) = cell_and_rest(typed, game, "mark b2 circle")?;
    let symbol = if name.is_empty() { Some(Symbol::Triangle) } else { Symbol::parse(name) };
    let mut markup = without(game, cell);
    markup.symbols.insert(cell, symbol.ok_or("A mark is a triangle, a square, a circle or a cross.")?);
    Ok(markup)
}

/// `c3`, or `all`.
pub fn erase(typed: &str, game: &Game) -> Result<Markup, String> {
    if typed.eq_ignore_ascii_case("all") {
        return Ok(Markup::default());
    }
    let (cell, "") = cell_and_rest(typed, game, "erase b2, or erase all")? else {
        return Err("Erase one cell at a time, or say erase all.".to_owned());
    };
    let markup = Some(without(game, cell)).filter(|markup| markup != game.markup());
    markup.ok_or_else(|| format!("{} has no label or mark.", game.board().name(cell)))
}

fn without(game: &Game, cell: Cell) -> Markup {
    let mut markup = game.markup().clone();
    markup.labels.remove(&cell);
    markup.symbols.remove(&cell);
    markup
}

fn cell_and_rest<'a>(typed: &'a str, game: &Game, example: &str) -> Result<(Cell, &'a str), String> {
    let (name, rest) = typed.split_once(' ').unwrap_or((typed, ""));
    if name.is_empty() {
        return Err(format!("Say which cell, as in {example}."));
    }
    Ok((game.start().parse_visible_cell(name).map_err(text::sentence)?, rest.trim()))
}
