//! The names that controllers give to the cells of a triangle.
//!
//! ```text
//!       ours           hexgui          gogui
//!        a3              a1         as ours, but after
//!      a2  b2          a2  b2       h comes j
//!    a1  b1  c1      a3  b3  c3
//! ```

use clap::ValueEnum;

use crate::formats::diagram;
use crate::text;
use crate::y_core::{Cell, Position};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
const GO_LETTERS: &str = "abcdefghjklmnopqrstuvwxyz";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Coords {
    /// The names that the game shows
    #[default]
    Ours,
    /// For HexGui, whose row 1 is the apex
    Hexgui,
    /// For Go programs, which skip the letter I
    Gogui,
}

/// A controller's names for the cells of one board.
pub(super) enum Names {
    Ours,
    /// Each column's letter, and each row's number from the bottom up.
    Grid {
        letters: Vec<char>,
        numbers: Vec<usize>,
    },
}

impl Names {
    /// For the board that a game starts on; an error if the controller cannot name its cells.
    pub fn new(coords: Coords, start: &Position) -> Result<Self, &'static str> {
        let (letters, is_upside_down) = match coords {
            Coords::Ours => return Ok(Self::Ours),
            // HexGui's Hex board is ours as it stands.
            Coords::Hexgui => (LETTERS, start.hex_size().is_none()),
            Coords::Gogui => (GO_LETTERS, false),
        };
        let size = start
            .hex_size()
            .or(start.board().triangle_size())
            .ok_or("these cell names fit only the triangle and Hex")?;
        if size > letters.len() {
            return Err("without the letter I there are only 25 columns");
        }
        let numbers = (1..=size).map(|row| if is_upside_down { size + 1 - row } else { row }).collect();
        Ok(Self::Grid { letters: letters.chars().take(size).collect(), numbers })
    }

    pub fn name(&self, position: &Position, cell: Cell) -> String {
        let board = position.board();
        match (self, board.grid().nth(cell.index())) {
            (Self::Grid { letters, numbers }, Some((_, (column, row)))) if !position.is_hex_frame(cell) => {
                format!("{}{}", letters[column], numbers[row])
            }
            _ => board.name(cell).to_owned(),
        }
    }

    pub fn cell(&self, position: &Position, name: &str) -> Result<Cell, String> {
        let board = position.board();
        let found = match self {
            Self::Ours => position.parse_visible_cell(name).ok(),
            Self::Grid { letters, numbers } => split(name).and_then(|wanted| {
                let mut grid = board.grid();
                grid.find(|&(_, (column, row))| {
                    letters.get(column).zip(numbers.get(row)) == Some((&wanted.0, &wanted.1))
                })
                .map(|(cell, _)| cell)
            }),
        };
        found.ok_or_else(|| format!("there is no cell {} on this board", text::quoted(name)))
    }

    pub fn diagram(&self, position: &Position) -> String {
        match self {
            Self::Ours => diagram::draw(position),
            Self::Grid { letters, numbers } => diagram::with_coordinates(position, letters, numbers),
        }
    }
}

fn split(name: &str) -> Option<(char, usize)> {
    let mut characters = name.chars();
    Some((characters.next()?.to_ascii_lowercase(), characters.as_str().parse().ok()?))
}
