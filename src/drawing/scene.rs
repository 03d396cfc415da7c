//! What a picture is to show, whichever way it is drawn.

use std::collections::VecDeque;

use super::notes::{Mark, Notes, Target, Tie};
use super::shape::{Border, Edge, Shape};
use crate::y_core::{Cell, Color, Position, Rules, Side, Symbol};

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

/// A screen fills this in. A picture reads it through `looks`, `links`, `dashes`, `is_lit` and
/// `winning_arms`.
pub struct Scene<'a> {
    pub position: &'a Position,
    pub shape: Shape,
    pub cursor: Option<Cell>,
    /// The colour of the ghost stone that the cursor is on an empty cell. With none it is only a frame.
    pub ghost: Option<Color>,
    pub move_numbers: bool,
    pub cell_names: bool,
    pub notes: Notes,
    /// Empty, or one entry for each cell.
    pub ratings: Vec<Option<Rating>>,
}

/// One cell's part in a scene.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look<'a> {
    pub stone: Option<Color>,
    /// A stone that is not played yet. Only an empty cell has one, and no link joins it.
    pub ghost: Option<Color>,
    /// The number of the stone's move, or the ghost stone's.
    pub number: Option<usize>,
    pub mark: Option<Mark>,
    pub label: Option<&'a str>,
    pub symbol: Option<Symbol>,
    pub rating: Option<Rating>,
    pub cursor: bool,
    /// A neighbour of the cursor's cell.
    pub near_cursor: bool,
    pub last: bool,
    /// On one of the winning arms.
    pub winning: bool,
}

impl Look<'_> {
    /// A label, or else a number.
    pub(super) fn writing(&self) -> Option<String> {
        self.label.map(str::to_owned).or(self.number.map(|number| number.to_string()))
    }

    /// On bare wood a label or a symbol would be lost among the names.
    fn stand_out(&mut self) {
        if self.stone.or(self.ghost).is_none() {
            self.mark = self.mark.or(Some(Mark::Region));
        }
    }
}

/// The bar between two neighbouring stones of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Cell,
    pub to: Cell,
    pub color: Color,
}

/// A dashed line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dash {
    pub from: Cell,
    pub to: DashEnd,
    pub color: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DashEnd {
    Cell(Cell),
    /// The nearest point of a border, which is given by its place in [`Shape::borders`].
    Border(usize),
}

/// A way through the winning chain, from where the arms meet out to one border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arm {
    pub cells: Vec<Cell>,
    /// The border's place in [`Shape::borders`].
    pub border: usize,
}

impl<'a> Scene<'a> {
    pub fn of(position: &'a Position) -> Self {
        Self {
            position,
            shape: Shape::of(position),
            cursor: None,
            ghost: position.winner().is_none().then(|| position.color_to_move()),
            move_numbers: false,
            cell_names: false,
            notes: Notes::default(),
            ratings: Vec::new(),
        }
    }

    /// One for each cell of the board, by its index. Cells that the shape hides are not to be drawn.
    pub fn looks(&self) -> Vec<Look<'_>> {
        let position = self.position;
        let look = |cell: Cell| Look {
            stone: position.stone(cell),
            rating: self.ratings.get(cell.index()).copied().flatten(),
            ..Look::default()
        };
        let mut looks: Vec<Look> = position.board().cells().map(look).collect();
        for (mv, number) in position.moves().iter().zip(1..).filter(|_| self.move_numbers) {
            if let Some(cell) = mv.cell() {
                looks[cell.index()].number = Some(number);
            }
        }
        if let Some(cell) = position.moves().iter().rev().find_map(|mv| mv.cell()) {
            looks[cell.index()].last = true;
        }
        for cell in self.winning_arms().into_iter().flat_map(|arm| arm.cells) {
            looks[cell.index()].winning = true;
            looks[cell.index()].mark = self.is_y_losing().then_some(Mark::Wrong);
        }
        self.add_notes(&mut looks);
        if let Some(cursor) = self.cursor {
            let look = &mut looks[cursor.index()];
            // The cursor rests on the winning stone, where it would only spoil the winning line.
            look.cursor = !(look.last && look.winning);
            look.ghost = look.ghost.or(self.ghost.filter(|_| look.stone.is_none()));
        }
        // Once the game is won, nothing competes with the winning chain.
        if let Some(cursor) = self.cursor.filter(|_| position.winner().is_none()) {
            for cell in self.shape.neighbors(cursor) {
                looks[cell.index()].near_cursor = true;
            }
        }
        looks
    }

    /// Whether the chain that ends the game is to be drawn as a loss: in another colour, and crossed out.
    pub fn is_y_losing(&self) -> bool {
        self.position.rules() == Rules::Misere
    }

    fn add_notes<'s>(&'s self, looks: &mut [Look<'s>]) {
        for &(cell, mark) in &self.notes.marks {
            looks[cell.index()].mark = Some(mark);
        }
        for (&(cell, color), number) in self.notes.ghosts.iter().zip(1..) {
            let look = &mut looks[cell.index()];
            if look.stone.is_none() {
                (look.ghost, look.number) = (Some(color), Some(number));
            }
        }
        for &(cell, symbol) in &self.notes.symbols {
            let look = &mut looks[cell.index()];
            (look.symbol, look.number) = (Some(symbol), None);
            look.stand_out();
        }
        for (cell, label) in &self.notes.labels {
            let look = &mut looks[cell.index()];
            (look.label, look.symbol) = (Some(label.as_str()), None);
            look.stand_out();
        }
    }

    /// The ties, as they are drawn.
    pub fn dashes(&self) -> Vec<Dash> {
        let dash = |&Tie { from, to, color }: &Tie| {
            let border = |side| DashEnd::Border(self.shape.border_towards(side, color));
            // The hidden frame of Hex stands for the side that it lies on.
            let (from, to) = match to {
                Target::Cell(to) if !self.shape.shows(to) => (from, border(Side::Right)),
                Target::Cell(to) if !self.shape.shows(from) => (to, border(Side::Right)),
                Target::Cell(to) => (from, DashEnd::Cell(to)),
                Target::Side(side) => (from, border(side)),
            };
            self.shape.shows(from).then_some(Dash { from, to, color })
        };
        self.notes.ties.iter().filter_map(dash).collect()
    }

    /// Every pair of stones that is joined, and no other.
    pub fn links(&self) -> Vec<Link> {
        let link = |(from, to): (Cell, Cell)| {
            let color = self.position.stone(from)?;
            (self.position.stone(to) == Some(color)).then_some(Link { from, to, color })
        };
        self.shape.links().filter_map(link).collect()
    }

    /// Whether the winning chain, or else the chain under the cursor, reaches a border that counts for it.
    pub fn is_lit(&self, border: &Border) -> bool {
        let position = self.position;
        match (border.edge, position.joined(), self.cursor) {
            (Edge::Side(_), Some(_), _) => true,
            (Edge::Goal(color), Some(winner), _) => color == winner,
            (_, None, None) => false,
            (Edge::Side(side), None, Some(cursor)) => position.sides_reached(cursor).contains(side),
            (Edge::Goal(color), None, Some(cursor)) => {
                position.stone(cursor) == Some(color)
                    && position.group(cursor).iter().any(|cell| border.cells.contains(cell))
            }
        }
    }

    /// The winning Y's three arms, or the two of a game of Hex. Empty while nobody has won.
    pub fn winning_arms(&self) -> Vec<Arm> {
        match self.position.joined() {
            Some(winner) if self.shape.hex_size().is_some() => self.crossing(winner).unwrap_or_default(),
            _ => {
                let arms = self.position.winning_arms().into_iter().flatten();
                arms.zip(0..Side::ALL.len()).map(|(cells, border)| Arm { cells, border }).collect()
            }
        }
    }

    /// The shortest way between a colour's two borders of Hex, by a breadth-first search.
    fn crossing(&self, color: Color) -> Option<Vec<Arm>> {
        let borders = self.shape.borders();
        let near = borders.iter().position(|border| border.edge == Edge::Goal(color))?;
        let far = near + 2;
        let is_own = |cell: &Cell| self.position.stone(*cell) == Some(color);
        let mut queue: VecDeque<Cell> = borders[far].cells.iter().copied().filter(is_own).collect();
        // For each cell that has been reached, the next one on the way to the far border.
        let mut onward = vec![None; self.position.board().cell_count()];
        while let Some(cell) = queue.pop_front() {
            if borders[near].cells.contains(&cell) {
                let way = std::iter::successors(Some(cell), |cell| onward[cell.index()]).collect();
                return Some(vec![Arm { cells: vec![cell], border: near }, Arm { cells: way, border: far }]);
            }
            for next in self.shape.neighbors(cell).filter(is_own) {
                if onward[next.index()].is_none() && !borders[far].cells.contains(&next) {
                    onward[next.index()] = Some(cell);
                    queue.push_back(next);
                }
            }
        }
        None
    }
}
