//! Which game a file holds, whose conventions it follows, and what it calls the cells.
//!
//! HexGui draws Y inside a Hex board with row 1 at the apex, so our rows are turned over. Hex keeps
//! its names, which are those of the rhombus inside our triangle.
//!
//! ```text
//!  HexGui's Y     ours          Hex, in both
//!     a1           a3               a3  b3  c3
//!   a2  b2       a2  b2           a2  b2  c2
//! a3  b3  c3   a1  b1  c1       a1  b1  c1
//! ```

use std::collections::HashMap;

use super::game::SgfGame;
use super::rules;
use super::syntax::Collection;
use crate::input::{ReadError, ReadErrorKind as Kind};
use crate::text::{self, quoted};
use crate::y_core::{Board, BoardChoice, Cell, Color, Family, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    HexGui,
    /// Y with our cell names. White moves first, and there is no pie rule.
    Morat,
    /// Hex with cells such as `ac`. The first mover's moves are `W`, though `PB` and `RE[B]` mean them.
    LittleGolem,
}

/// A cell as a file writes it. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Coord {
    pub letter: usize,
    pub row: usize,
}

impl Coord {
    /// Reads `c2`, or `cb` as in Go.
    pub fn parse(written: &str) -> Option<Self> {
        let index =
            |byte: u8| byte.is_ascii_alphabetic().then(|| usize::from(byte.to_ascii_lowercase() - b'a'));
        let (letter, row) = written.trim().split_at_checked(1)?;
        let row = match row.as_bytes() {
            &[byte] if byte.is_ascii_alphabetic() => index(byte)?,
            _ => row.trim().parse::<usize>().ok()?.checked_sub(1)?,
        };
        Some(Self { letter: index(letter.as_bytes()[0])?, row })
    }

    /// The least and the greatest corner of a rectangle such as `a1:c3`. One cell is both.
    pub fn parse_rectangle(written: &str) -> Option<(Self, Self)> {
        let (from, to) = written.split_once(':').unwrap_or((written, written));
        let (from, to) = (Self::parse(from)?, Self::parse(to)?);
        let corner = |pick: fn(usize, usize) -> usize| Self {
            letter: pick(from.letter, to.letter),
            row: pick(from.row, to.row),
        };
        Some((corner(usize::min), corner(usize::max)))
    }

    /// Reflected in the long diagonal, which exchanges Black's sides of Hex with White's.
    pub fn mirrored(self) -> Self {
        Self { letter: self.row, row: self.letter }
    }

    pub fn name(self) -> String {
        format!("{}{}", char::from(b'a' + self.letter as u8), self.row + 1)
    }
}

/// Every cell that a file can name, with its coordinates there.
pub(super) fn coords(
    board: &Board,
    game: SgfGame,
    style: Style,
    size: usize,
) -> impl Iterator<Item = (Coord, Cell)> {
    let turned_over = game == SgfGame::Y && style != Style::Morat;
    let in_play = board.grid().filter(move |&(_, (letter, row))| letter < size && row < size);
    in_play.map(move |(cell, (letter, row))| {
        (Coord { letter, row: if turned_over { size - 1 - row } else { row } }, cell)
    })
}

pub(super) struct Dialect {
    pub game: SgfGame,
    pub style: Style,
    /// Whether nothing told Y from Hex.
    pub is_guess: bool,
    pub size: usize,
    /// The board before the file's own stones.
    pub empty: Position,
    cells: HashMap<Coord, Cell>,
}

impl Dialect {
    /// What the file states comes first, then what was `asked` for, then what its stones show.
    pub fn of(file: &Collection, asked: Option<SgfGame>) -> Result<Self, ReadError> {
        let is_morat = is_morat(file)?;
        let size = size(file)?;
        let stated = if is_morat { Some(SgfGame::Y) } else { game_in_rules(file) };
        let told = stated.or(asked);
        if told.is_none() && file.get(0, "GM").is_none() {
            refuse_other_games(file)?;
        }
        let looks_like_hex = || {
            file.is_from_playhex()
                || is_little_golem(file)
                || has_letter_rows(file)
                || leaves_the_triangle(file, size)
        };
        let known = told.or_else(|| looks_like_hex().then_some(SgfGame::Hex));
        let game = known.unwrap_or(SgfGame::Y);
        let (family, style) = match game {
            SgfGame::Y if is_morat => (Family::Triangle, Style::Morat),
            SgfGame::Y => (Family::Triangle, Style::HexGui),
            SgfGame::Hex if is_little_golem(file) => (Family::Hex, Style::LittleGolem),
            SgfGame::Hex => (Family::Hex, Style::HexGui),
        };
        let pie_rule = !is_morat && rules::has_pie_rule(&lower_case(file, "RU"));
        let empty = BoardChoice::new(family, Some(size), 0).start(pie_rule);
        let empty = empty.map_err(|cause| ReadError::new(Kind::InvalidBoard, cause))?;
        let cells = coords(empty.board(), game, style, size).collect();
        Ok(Self { game, style, is_guess: known.is_none(), size, empty, cells })
    }

    /// Whether the file's first mover is White, where ours is Black.
    pub fn exchanges_colors(&self) -> bool {
        self.style != Style::HexGui
    }

    fn cell(&self, coord: Coord) -> Result<Cell, ReadError> {
        match self.cells.get(&coord) {
            Some(&cell) => Ok(cell),
            None if self.style == Style::HexGui && coord.letter.max(coord.row) < self.size => {
                let cause =
                    format!("{} is outside the triangle, so this looks like a game of Hex", coord.name());
                Err(ReadError::new(Kind::UnknownCell, cause))
            }
            None => Err(no_such_cell(&coord.name())),
        }
    }

    /// The cell that a file names, or its mirror image. An error names what the file has.
    pub fn cell_named(&self, written: &str, is_mirrored: bool) -> Result<Cell, ReadError> {
        let coord = Coord::parse(written).ok_or_else(|| no_such_cell(written))?;
        self.cell(coord)?;
        self.cell(if is_mirrored { coord.mirrored() } else { coord })
    }

    /// The cells of one value: none, one, or a rectangle such as `a1:c3`.
    pub fn point_list(&self, written: &str) -> Result<Vec<Cell>, ReadError> {
        if written.trim().is_empty() {
            return Ok(Vec::new());
        }
        let (least, greatest) = Coord::parse_rectangle(written).ok_or_else(|| no_such_cell(written))?;
        let column = |letter| (least.row..=greatest.row).map(move |row| Coord { letter, row });
        (least.letter..=greatest.letter).flat_map(column).map(|coord| self.cell(coord)).collect()
    }
}

fn no_such_cell(written: &str) -> ReadError {
    ReadError::new(
        Kind::UnknownCell,
        format_args!("there is no cell {} on this board", quoted(written.trim())),
    )
}

/// A property of the root, or nothing.
fn lower_case(file: &Collection, property: &str) -> String {
    file.get(0, property).unwrap_or_default().trim().to_lowercase()
}

fn is_morat(file: &Collection) -> Result<bool, ReadError> {
    match file.get(0, "GM") {
        None => Ok(false),
        Some(game) if text::whole_number(&game) == Some(11) => Ok(false),
        Some(game) if game.trim().eq_ignore_ascii_case("y") => Ok(true),
        Some(game) => {
            let cause = format!("this is not a game of Y or Hex: GM is {}, not 11 or y", quoted(&game));
            Err(ReadError::new(Kind::Unsupported, cause))
        }
    }
}

fn size(file: &Collection) -> Result<usize, ReadError> {
    let Some(written) = file.get(0, "SZ") else { return Ok(Family::Triangle.default_size()) };
    let (columns, rows) = written.split_once(':').unwrap_or((&written, &written));
    let side = text::whole_number(columns).filter(|&side| text::whole_number(rows) == Some(side));
    side.and_then(|side| usize::try_from(side).ok()).ok_or_else(|| {
        let cause = format!("SZ must be one number, the board's side, not {}", quoted(&written));
        ReadError::new(Kind::InvalidBoard, cause)
    })
}

fn game_in_rules(file: &Collection) -> Option<SgfGame> {
    let rules = lower_case(file, "RU");
    let first_word = rules.split(|c: char| !c.is_alphanumeric()).next()?;
    SgfGame::ALL.into_iter().find(|game| game.key() == first_word)
}

/// Go needs no `GM`, and Little Golem writes none for any of its games.
fn refuse_other_games(file: &Collection) -> Result<(), ReadError> {
    let event = lower_case(file, "EV");
    let other = match event.split_once('.') {
        Some((game, _)) if lower_case(file, "SO").contains("littlegolem") && !game.starts_with("hex") => {
            quoted(game)
        }
        _ if has_letter_rows(file) && !is_little_golem(file) && !event.starts_with("hex") => "Go".to_owned(),
        _ => return Ok(()),
    };
    let cause =
        format!("this is not a game of Y: it has no GM, and looks like {other}; --as hex reads it as Hex");
    Err(ReadError::new(Kind::Unsupported, cause))
}

/// Whether a cell is written with two letters.
fn is_letter_pair(written: &str) -> bool {
    matches!(written.trim().as_bytes(), [a, b] if a.is_ascii_alphabetic() && b.is_ascii_alphabetic())
}

fn has_letter_rows(file: &Collection) -> bool {
    let first = file.stones().next();
    first.is_some_and(|stone| stone.split(':').all(is_letter_pair))
}

fn is_little_golem(file: &Collection) -> bool {
    let first_move = (0..file.nodes.len()).find_map(|node| file.written_move(node));
    let is_set_up = (0..file.nodes.len()).any(|node| file.sets_up(node));
    match first_move {
        Some((Color::White, cell)) if is_letter_pair(&cell) => !is_set_up,
        Some((Color::Black, _)) => false,
        // A game that was given up before its first stone.
        _ => lower_case(file, "SO").contains("littlegolem"),
    }
}

fn leaves_the_triangle(file: &Collection, size: usize) -> bool {
    let mut rectangles = file.stones().filter_map(|written| Coord::parse_rectangle(&written));
    rectangles
        .any(|(least, greatest)| greatest.letter > least.row && greatest.letter.max(greatest.row) < size)
}
