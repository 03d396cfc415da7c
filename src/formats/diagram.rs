//! A position as plain text: `X` is Black and `O` is White.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::y_core::{Board, Cell, Color, Markup, Point, Position, Symbol};

pub fn stone_letter(color: Color) -> &'static str {
    match color {
        Color::Black => "X",
        Color::White => "O",
    }
}

/// The diagram that `game-of-y show` prints: `X` is Black and `O` is White.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&draw(self))
    }
}

pub fn symbol_letter(symbol: Symbol) -> &'static str {
    match symbol {
        Symbol::Triangle => "^",
        Symbol::Square => "#",
        Symbol::Circle => "@",
        Symbol::Cross => "+",
    }
}

/// What stands on a cell, in one column, unless it is empty and has no mark.
type Content<'a> = &'a dyn Fn(Cell) -> Option<&'a str>;

pub fn draw(position: &Position) -> String {
    draw_marked(position, &Markup::default())
}

/// A stone hides its mark. A label that is longer than one letter, or looks like a stone, is shown as `*`.
pub fn draw_marked(position: &Position, markup: &Markup) -> String {
    let fits =
        |label: &str| matches!(label.as_bytes(), [it] if it.is_ascii_graphic() && !b"XO.".contains(it));
    let content = |cell: Cell| {
        let label = markup.labels.get(&cell).map(|label| if fits(label) { label } else { "*" });
        let symbol = markup.symbols.get(&cell).map(|&symbol| symbol_letter(symbol));
        position.stone(cell).map(stone_letter).or(label).or(symbol)
    };
    match position.hex_size().or(position.board().triangle_size()) {
        Some(size) => {
            grid(position, &content, &Vec::from_iter(('a'..='z').take(size)), &Vec::from_iter(1..=size))
        }
        None => any_board(position.board(), &content),
    }
}

/// The triangle or Hex, with a letter for each column and a number for each row from our row 1 on.
pub fn with_coordinates(position: &Position, letters: &[char], numbers: &[usize]) -> String {
    grid(position, &|cell| position.stone(cell).map(stone_letter), letters, numbers)
}

fn grid(position: &Position, content: Content, letters: &[char], numbers: &[usize]) -> String {
    let mut rows = vec![Vec::new(); numbers.len()];
    for (cell, (_, row)) in
        position.board().grid().filter(|&(_, (letter, row))| letter.max(row) < numbers.len())
    {
        rows[row].push(content(cell).unwrap_or("."));
    }
    let rows = Vec::from_iter(numbers.iter().zip(rows).map(|(&number, cells)| (number, cells.join(" "))));
    let letters = Vec::from_iter(letters.iter().map(char::to_string)).join(" ");
    if position.hex_size().is_some() { rhombus(&rows, &letters) } else { triangle(&rows, &letters) }
}

/// Hex, with a1 at the top left. The lower-case letters along each border say whose it is.
fn rhombus(rows: &[(usize, String)], letters: &str) -> String {
    let border = vec!["x"; rows.len()].join(" ");
    let mut lines = vec![format!("   {letters}"), format!("    {border}")];
    for (row, (number, cells)) in rows.iter().enumerate() {
        lines.push(format!("{number:>0$} o {cells} o", row + 2));
    }
    lines.push(" ".repeat(rows.len() + 5) + &border);
    lines.join("\n") + "\n"
}

fn triangle(rows: &[(usize, String)], letters: &str) -> String {
    let line = |(row, (number, cells)): (usize, &(usize, String))| format!("{number:>0$} {cells}\n", row + 2);
    rows.iter().enumerate().rev().map(line).collect::<String>() + "   " + letters + "\n"
}

/// Such a board has no rows to label, so each empty cell shows its name.
fn any_board(board: &Board, content: Content) -> String {
    const MOST_COLUMNS: f64 = 400.0;
    let label = |cell: Cell| content(cell).unwrap_or(board.name(cell));
    let widest = board.cells().map(|cell| board.name(cell).width()).max().unwrap_or(1);
    let closest = board.cells().map(|cell| board.spacing_at(cell)).fold(f64::MAX, f64::min);
    let (low, high) = Point::bounds(board.points().iter().copied());
    let scale = ((widest + 1) as f64 / closest).min(MOST_COLUMNS / (high - low).length());
    let mut spots: Vec<(usize, usize, &str)> = board
        .cells()
        .map(|cell| {
            let point = board.point(cell);
            let column = ((point.x - low.x) * scale).round() as usize + (widest - label(cell).width()) / 2;
            (((high.y - point.y) * scale / 2.0).round() as usize, column, label(cell))
        })
        .collect();
    spots.sort_unstable();
    let mut rows = vec![String::new(); spots.last().map_or(0, |spot| spot.0 + 1)];
    for (row, column, label) in spots {
        let row = &mut rows[row];
        let gap = column.saturating_sub(row.width()).max(usize::from(!row.is_empty()));
        *row += &(" ".repeat(gap) + label);
    }
    rows.join("\n") + "\n"
}

#[test]
fn hex_is_a_rhombus_with_its_borders() {
    use crate::y_core::Setup;

    let (board, setup) = Setup::hex(3).unwrap();
    let mut position = Position::with_setup(board, false, &setup).unwrap();
    for name in ["b1", "a3"] {
        position.play(position.board().parse_move(name).unwrap()).unwrap();
    }
    let lines = ["   a b c", "    x x x", " 1 o . X . o", "  2 o . . . o", "   3 o O . . o", "        x x x"];
    assert_eq!(Vec::from_iter(draw(&position).lines()), lines);
}
