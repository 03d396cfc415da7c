//! What a picture is to show, whichever way it is drawn.

use crate::y_core::{Cell, Color, Position, Sides};

/// What the engine thinks of an empty cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub win_rate: f32,
    /// From 0 to 1. It follows the win rate, except for an opening, which is best when it is fair.
    pub merit: f32,
    pub proven: bool,
}

impl Rating {
    /// `W` or `L` for what is proven.
    pub(super) fn proof_mark(self) -> Option<&'static str> {
        self.proven.then_some(if self.win_rate > 0.5 { "W" } else { "L" })
    }

    pub(super) fn percent(self) -> u8 {
        ((self.win_rate * 100.0).round() as u8).clamp(1, 99)
    }
}

pub struct Scene<'a> {
    pub position: &'a Position,
    pub cursor: Option<Cell>,
    pub move_numbers: bool,
    pub cell_names: bool,
    /// Cells that are pointed out, each with a mark.
    pub marks: Vec<(Cell, &'static str)>,
    /// Empty, or one entry for each cell.
    pub ratings: Vec<Option<Rating>>,
}

/// One cell's part in a scene.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    pub stone: Option<Color>,
    pub number: Option<usize>,
    pub mark: Option<&'static str>,
    pub rating: Option<Rating>,
    pub cursor: bool,
    pub last: bool,
    /// In the chain under the cursor.
    pub chained: bool,
    /// On the Y that joins the three sides.
    pub winning: bool,
}

impl<'a> Scene<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self {
            position,
            cursor: None,
            move_numbers: false,
            cell_names: false,
            marks: Vec::new(),
            ratings: Vec::new(),
        }
    }

    pub(super) fn lit_sides(&self) -> Sides {
        let reached = self.cursor.map(|cell| self.position.sides_reached(cell)).unwrap_or_default();
        if self.position.winner().is_some() { Sides::ALL } else { reached }
    }

    pub(super) fn looks(&self) -> Vec<Look> {
        let position = self.position;
        let look = |cell: Cell| Look {
            stone: position.stone(cell),
            rating: self.ratings.get(cell.index()).copied().flatten(),
            cursor: self.cursor == Some(cell),
            ..Look::default()
        };
        let mut looks: Vec<Look> = position.board().cells().map(look).collect();
        let placed = position.moves().iter().zip(1..).filter_map(|(mv, number)| Some((mv.cell()?, number)));
        for (cell, number) in placed.clone().filter(|_| self.move_numbers) {
            looks[cell.index()].number = Some(number);
        }
        if let Some((cell, _)) = placed.last() {
            looks[cell.index()].last = true;
        }
        for cell in position.winning_arms().into_iter().flatten().flatten() {
            looks[cell.index()].winning = true;
        }
        let chain = self.cursor.filter(|_| position.winner().is_none()).map(|cell| position.group(cell));
        chain.into_iter().flatten().for_each(|cell| looks[cell.index()].chained = true);
        self.marks.iter().for_each(|&(cell, mark)| looks[cell.index()].mark = Some(mark));
        looks
    }
}
