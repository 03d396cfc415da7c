//! What lessons and the glossary are made of: a position with some words, and perhaps a task.

use crate::engine::Target;
use crate::engine::coach::{Explanation, Picture};
use crate::y_core::{Cell, Color, Move, Position};

#[derive(Clone)]
pub struct Page {
    pub position: Position,
    /// Without its links, which are looked for only when the page is shown.
    pub marks: Figure,
    /// The ends of the sure links that are drawn.
    pub links: Vec<(Cell, Target)>,
    pub text: String,
    pub task: Option<Question>,
    /// The terms of the glossary that this page explains.
    pub teaches: Vec<String>,
    /// What the text takes for true, in a form that the engine can check.
    pub claims: Vec<Claim>,
}

/// All that is drawn on top of a position.
#[derive(Clone, Default)]
pub struct Figure {
    pub picture: Picture,
    pub right: Vec<Cell>,
    pub wrong: Vec<Cell>,
}

#[derive(Clone)]
pub struct Question {
    pub objective: Objective,
    /// The first moves that do what the words ask, the most instructive first.
    pub answers: Vec<Move>,
    /// The first moves that do not lose, but do something else.
    pub beside_the_point: Vec<Move>,
    /// What is said to other first moves, in place of the engine's verdict. An empty list stands for all the rest.
    pub remarks: Vec<(Vec<Move>, String)>,
    /// What is said once it is solved.
    pub afterword: String,
}

/// When a task is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objective {
    /// The player has joined all three sides.
    FinishedY,
    /// Simple links to all three sides are sure.
    PlainWin,
    /// The first move is proven to win, however long the rest would take.
    ProvenMove,
    /// The first move is far better than the others by a long search, where no proof is in reach.
    JudgedMove,
    /// The first move is of the kind that the words describe, whoever then wins.
    Pick,
}

#[derive(Clone, Debug)]
#[cfg_attr(
    not(feature = "internals"),
    expect(dead_code, reason = "only `check_course` and the tests check claims")
)]
pub enum Claim {
    /// This colour wins against every defence.
    Proven(Color),
    /// A long search gives this colour a clear lead.
    Favoured(Color),
    /// These moves win, and no other does.
    OnlyWins(Vec<Move>),
    Wins(Vec<Move>),
    Loses(Vec<Move>),
}

impl Page {
    pub fn new(position: Position, text: String) -> Self {
        let (links, teaches, claims) = Default::default();
        Self { position, marks: Figure::default(), links, text, task: None, teaches, claims }
    }

    /// A link is drawn only if the solver finds it, so a page cannot show one that is not sure.
    pub fn figure(&self) -> Figure {
        let mut figure = self.marks.clone();
        if !self.links.is_empty() {
            let explanation = Explanation::of(&self.position);
            let find = |&(from, to): &(Cell, Target)| explanation.link(&self.position, from, to).cloned();
            figure.picture.links = self.links.iter().filter_map(find).collect();
        }
        figure
    }
}

impl Question {
    pub fn new(objective: Objective) -> Self {
        let (answers, beside_the_point, remarks, afterword) = Default::default();
        Self { objective, answers, beside_the_point, remarks, afterword }
    }

    /// For a first move that is no answer.
    pub fn remark_on(&self, mv: Move) -> Option<&str> {
        let remark = self.remarks.iter().find(|(moves, _)| moves.is_empty() || moves.contains(&mv));
        remark.map(|(_, text)| &**text).filter(|_| !self.answers.contains(&mv))
    }
}
