//! Answers to questions about the board, for a player who does not see it.

use std::collections::BTreeSet;

use crate::drawing::shape::Edge;
use crate::formats::diagram;
use crate::frontend::chains::{NamedSide, Survey};
use crate::text;
use crate::y_core::{Cell, Color, Position};

/// The answer, if the line is such a question.
pub fn answer(word: &str, rest: &str, position: &Position) -> Option<String> {
    let board = BoardWords { survey: Survey::of(position), position };
    Some(match (word, rest) {
        ("stones", "") => Color::BOTH.map(|color| board.stones(color)).join("\n"),
        ("chains", "") => Color::BOTH.map(|color| board.chains(color)).join("\n"),
        ("sides", "") => board.sides(),
        ("board", "") => diagram::draw(position),
        ("near", name) => {
            board.cell(name).map_or_else(|| board.no_such_cell(word, name), |cell| board.near(cell))
        }
        ("cells", which) => board.cells(which),
        _ => return None,
    })
}

struct BoardWords<'a> {
    position: &'a Position,
    survey: Survey<'a>,
}

impl BoardWords<'_> {
    fn name(&self, cell: Cell) -> &str {
        self.position.board().name(cell)
    }

    fn names(&self, cells: &[Cell]) -> String {
        text::listed(&Vec::from_iter(cells.iter().map(|&cell| self.name(cell))), "and")
    }

    fn cell(&self, name: &str) -> Option<Cell> {
        self.position.board().cell(name).filter(|&cell| self.survey.shape.shows(cell))
    }

    fn no_such_cell(&self, word: &str, name: &str) -> String {
        match (name, self.survey.shape.cells().next()) {
            ("", Some(first)) => format!("Name a cell after {word}, as in {word} {}.", self.name(first)),
            _ => format!("There is no cell {} on this board.", text::quoted(name)),
        }
    }

    /// `c3 black`.
    fn with_content(&self, cell: Cell) -> String {
        format!("{} {}", self.name(cell), self.position.stone(cell).map_or("empty", Color::key))
    }

    /// The same, but an empty cell is only named.
    fn with_stone(&self, cell: Cell) -> String {
        if self.position.stone(cell).is_some() { self.with_content(cell) } else { self.name(cell).to_owned() }
    }

    fn stones(&self, color: Color) -> String {
        match &self.survey.stones(color)[..] {
            [] => format!("{color} has no stones."),
            stones => format!("{color} has {}: {}.", text::count(stones.len(), "stone"), self.names(stones)),
        }
    }

    fn chains(&self, color: Color) -> String {
        let mut chains = self.survey.chains(color);
        let is_lone = |stones: usize, sides: usize| stones == 1 && sides == 0;
        let lone = chains.extract_if(.., |chain| is_lone(chain.stones.len(), chain.sides.len()));
        let lone: Vec<Cell> = lone.flat_map(|chain| chain.stones).collect();
        let mut lines = Vec::new();
        for chain in &chains {
            let noun = if chain.stones.len() == 1 { "stone" } else { "chain" };
            lines.push(format!(
                "{color}'s {noun} {} reaches {}.",
                self.names(&chain.stones),
                self.survey.phrase(&chain.sides)
            ));
        }
        if !lone.is_empty() {
            let stones = if lone.len() == 1 { "a single stone" } else { "single stones" };
            lines.push(format!(
                "{color} has {stones} on no {} at {}.",
                self.survey.noun(),
                self.names(&lone)
            ));
        }
        if lines.is_empty() { self.stones(color) } else { lines.join("\n") }
    }

    /// How the cells are named, and which lie on each side.
    fn sides(&self) -> String {
        let mut lines = vec![self.naming().to_owned()];
        for side in &self.survey.sides {
            let owner = if let Edge::Goal(color) = side.edge {
                format!(", which is {color}'s,")
            } else {
                String::new()
            };
            lines.push(format!(
                "The {} {}{owner} is {}.",
                side.name,
                self.survey.noun(),
                self.names(&side.cells)
            ));
        }
        let board = self.position.board();
        let pentagons: Vec<Cell> = board.cells().filter(|&cell| board.is_pentagon(cell)).collect();
        if !pentagons.is_empty() {
            lines.push(format!("The pentagons, with five neighbours each, are {}.", self.names(&pentagons)));
        }
        lines.join("\n")
    }

    fn naming(&self) -> &'static str {
        use crate::y_core::Topology::{Custom, Triangle};

        match self.position.board().topology() {
            _ if self.survey.shape.hex_size().is_some() => {
                "The letter is the column from the left, and the number is the row from the top."
            }
            Triangle { .. } => {
                "The number is the row from the bottom, and the letter is the place in that row from the left."
            }
            Custom => "The cells have the names that their board file gives them.",
            _ => "The letter is the ring, with ring a outermost, and the numbers go clockwise from the top.",
        }
    }

    fn near(&self, cell: Cell) -> String {
        let (name, survey) = (self.name(cell), &self.survey);
        let content = self.position.stone(cell).map_or("empty", Color::key);
        let mut lines =
            vec![format!("{name} is {content}, and lies on {}.", survey.phrase(&survey.sides_of(cell)))];
        if let Some(chain) = survey.chain_at(cell).filter(|chain| chain.stones.len() > 1) {
            lines.push(format!(
                "Its chain of {} stones reaches {}.",
                chain.stones.len(),
                survey.phrase(&chain.sides)
            ));
        }
        let around = Vec::from_iter(self.clockwise(cell).into_iter().map(|next| self.with_stone(next)));
        lines.push(format!("Clockwise, its neighbours are {}.", text::listed(&around, "and")));
        let bridges = self.bridges(cell);
        if !bridges.is_empty() {
            lines.push(format!("Open bridges lead to {}.", bridges.join("; to ")));
        }
        lines.extend(survey.sides.iter().filter_map(|side| self.way_to(side, cell)));
        lines.join("\n")
    }

    /// How far a side is, whatever stands in the way, and which neighbours lie towards it.
    fn way_to(&self, side: &NamedSide, cell: Cell) -> Option<String> {
        let shape = &self.survey.shape;
        let (mut reached, mut steps) = (BTreeSet::from_iter(side.cells.iter().copied()), 0);
        let mut towards = Vec::new();
        while !reached.contains(&cell) && steps < self.position.board().cell_count() {
            towards = Vec::from_iter(self.clockwise(cell).into_iter().filter(|next| reached.contains(next)));
            reached.extend(Vec::from_iter(reached.iter().flat_map(|&inner| shape.neighbors(inner))));
            steps += 1;
        }
        let towards = Vec::from_iter(towards.into_iter().map(|next| self.name(next)));
        let (noun, steps) = (self.survey.noun(), text::count(steps, "step"));
        (!towards.is_empty()).then(|| {
            format!("The {} {noun} is {steps} away, by {}.", side.name, text::listed(&towards, "or"))
        })
    }

    /// From straight up.
    fn clockwise(&self, cell: Cell) -> Vec<Cell> {
        let shape = &self.survey.shape;
        let bearing = |next: Cell| {
            let step = shape.point(next) - shape.point(cell);
            // The slight turn keeps a neighbour that is straight above from coming last.
            (step.x.atan2(step.y) + 1e-6).rem_euclid(std::f64::consts::TAU)
        };
        let mut neighbors: Vec<Cell> = shape.neighbors(cell).collect();
        neighbors.sort_by(|&a, &b| bearing(a).total_cmp(&bearing(b)));
        neighbors
    }

    /// On a bent board nobody can work these out from the names.
    fn bridges(&self, cell: Cell) -> Vec<String> {
        let shape = &self.survey.shape;
        let opponent = self.position.stone(cell).map(Color::other);
        let is_friendly = |&far: &Cell| opponent.is_none() || self.position.stone(far) != opponent;
        let is_apart = |&far: &Cell| far != cell && shape.neighbors(cell).all(|next| next != far);
        let describe = |far: Cell| {
            let is_between = |&next: &Cell| {
                self.position.stone(next).is_none() && shape.neighbors(far).any(|it| it == next)
            };
            let between: Vec<Cell> = shape.neighbors(cell).filter(is_between).collect();
            (between.len() == 2).then(|| format!("{}, across {}", self.with_stone(far), self.names(&between)))
        };
        shape.cells().filter(is_apart).filter(is_friendly).filter_map(describe).collect()
    }

    /// The cells with one letter, or with one number: a ring, a column or a row.
    fn cells(&self, which: &str) -> String {
        let which = which.to_lowercase();
        let is_meant = |&cell: &Cell| {
            let name = self.name(cell);
            let letters = name.trim_end_matches(|c: char| c.is_ascii_digit());
            letters == which || name[letters.len()..] == which
        };
        let cells: Vec<Cell> = self.survey.shape.cells().filter(is_meant).collect();
        let (Some(&first), Some(&last), false) = (cells.first(), cells.last(), which.is_empty()) else {
            return "Name one of this board's letters or numbers after cells, as in cells a.".to_owned();
        };
        let taken = cells.iter().filter(|&&cell| self.position.stone(cell).is_some());
        let taken = Vec::from_iter(taken.map(|&cell| self.with_content(cell)));
        let range = if first == last {
            format!("On {}", self.name(first))
        } else {
            format!("From {} to {}", self.name(first), self.name(last))
        };
        match taken[..] {
            [] => format!("{range} there is no stone."),
            _ => format!("{range} the stones are {}.", text::listed(&taken, "and")),
        }
    }
}
