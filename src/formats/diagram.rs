//! A position as plain text: `X` is Black and `O` is White.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::y_core::{Cell, Color, Point, Position};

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

pub fn draw(position: &Position) -> String {
    match (position.hex_size(), position.board().triangle_size()) {
        (Some(size), _) => rhombus(position, size),
        (None, Some(size)) => {
            labelled_triangle(position, &Vec::from_iter(('a'..='z').take(size)), &Vec::from_iter(1..=size))
        }
        (None, None) => any_board(position),
    }
}

/// Hex, with a1 at the top left. The lower-case letters along each border say whose it is.
fn rhombus(position: &Position, size: usize) -> String {
    let mut rows = vec![Vec::new(); size];
    for (cell, (_, row)) in position.board().grid().filter(|&(_, (letter, row))| letter.max(row) < size) {
        rows[row].push(position.stone(cell).map_or(".", stone_letter));
    }
    let letters: Vec<String> = ('a'..='z').take(size).map(String::from).collect();
    let border = vec!["x"; size].join(" ");
    let mut lines = vec![format!("   {}", letters.join(" ")), format!("    {border}")];
    for (row, cells) in rows.iter().enumerate() {
        lines.push(format!("{:>2$} o {} o", row + 1, cells.join(" "), row + 2));
    }
    lines.push(" ".repeat(size + 5) + &border);
    lines.join("\n") + "\n"
}

/// A triangle, with a letter for each column and a number for each row from the bottom up.
pub fn labelled_triangle(position: &Position, letters: &[char], numbers: &[usize]) -> String {
    let mut rows = vec![Vec::new(); numbers.len()];
    for (cell, (_, row)) in position.board().grid() {
        rows[row].push(position.stone(cell).map_or(".", stone_letter));
    }
    let row =
        |(row, cells): (usize, &Vec<&str>)| format!("{:>2$} {}\n", numbers[row], cells.join(" "), row + 2);
    let letters: Vec<String> = letters.iter().map(char::to_string).collect();
    rows.iter().enumerate().rev().map(row).collect::<String>() + "   " + &letters.join(" ") + "\n"
}

/// Such a board has no rows to label, so each empty cell shows its name.
fn any_board(position: &Position) -> String {
    const MOST_COLUMNS: f64 = 400.0;
    let board = position.board();
    let label = |cell: Cell| position.stone(cell).map_or(board.name(cell), |color| stone_letter(color));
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
