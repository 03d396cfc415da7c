//! The themes of puzzles. Each is found by a rule, which also gives the sentence that names the idea.

use std::str::FromStr;

use super::connections::{Connection, Explanation};
use super::words::Words;
use crate::engine::solver::Target;
use crate::text;
use crate::y_core::{Cell, Color, Move, Position, Side};

/// Players know it as a theme. In the code that word means the look of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    Ladder,
    Intrusion,
    DoubleThreat,
    Cut,
    MustPlay,
    DistantBlock,
    EdgeTemplate,
    Bridge,
    Pentagon,
    /// None of the others.
    Reading,
}

impl Motif {
    /// The one that says most about a puzzle comes first.
    pub const ALL: [Self; 10] = [
        Self::Ladder,
        Self::Intrusion,
        Self::DoubleThreat,
        Self::Cut,
        Self::MustPlay,
        Self::DistantBlock,
        Self::EdgeTemplate,
        Self::Bridge,
        Self::Pentagon,
        Self::Reading,
    ];

    /// As it is stored, and given by `puzzles --json`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ladder => "ladder",
            Self::Intrusion => "intrusion",
            Self::DoubleThreat => "double threat",
            Self::Cut => "cut",
            Self::MustPlay => "must-play",
            Self::DistantBlock => "distant block",
            Self::EdgeTemplate => "edge template",
            Self::Bridge => "bridge",
            Self::Pentagon => "pentagon",
            Self::Reading => "reading",
        }
    }

    /// Those that a solution shows, each with a sentence for whoever has found it. Reading has none.
    pub fn found_in(position: &Position, solution: &[Move]) -> Vec<(Self, String)> {
        let Some(solved) = Solved::new(position, solution) else { return Vec::new() };
        Self::ALL.into_iter().filter_map(|motif| Some((motif, solved.sentence(motif)?))).collect()
    }
}

/// In any letter case, with a space, a hyphen or nothing between its words, and perhaps in the plural.
impl FromStr for Motif {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let wanted = letters(written);
        let found = Self::ALL
            .into_iter()
            .find(|it| letters(it.name()) == wanted.strip_suffix('s').unwrap_or(&wanted));
        found.ok_or_else(|| format!("the themes are {}", text::listed(&Self::ALL.map(Self::name), "and")))
    }
}

/// A position with its answer.
struct Solved<'a> {
    position: &'a Position,
    words: Words<'a>,
    /// The stones of both sides, beginning with the answer.
    line: Vec<Cell>,
    answer: Cell,
    opponent: Color,
    must_play: Option<Vec<Cell>>,
    /// The links that have an end on the answer, as they lead away from it.
    links: Vec<Connection>,
}

impl<'a> Solved<'a> {
    fn new(position: &'a Position, solution: &[Move]) -> Option<Self> {
        let answer = solution.first()?.cell().filter(|&cell| position.stone(cell).is_none())?;
        let away_from_the_answer = |link: Connection| match link.to {
            _ if link.from == answer => Some(link),
            Target::Chain(end) if end == answer => {
                Some(Connection { from: answer, to: Target::Chain(link.from), ..link })
            }
            _ => None,
        };
        let links = Explanation::of(&position.after(Move::Place(answer))).connections;
        Some(Self {
            position,
            words: Words(position),
            line: solution.iter().filter_map(|mv| mv.cell()).collect(),
            answer,
            opponent: position.color_to_move().other(),
            must_play: Explanation::of(position).must_play,
            links: links.into_iter().filter_map(away_from_the_answer).collect(),
        })
    }

    fn sentence(&self, motif: Motif) -> Option<String> {
        let Self { position, words, opponent, .. } = *self;
        let answer = words.cell(self.answer);
        match motif {
            Motif::Ladder => self.ladder(),
            Motif::Intrusion => self.intrusion(),
            Motif::DoubleThreat => {
                let mut simple = self.links.iter().filter(|link| link.needs.len() == 2);
                let [first, second] = [simple.next()?, simple.next()?].map(|link| link.far_end(position));
                Some(format!("{answer} makes two links at once, to {first} and to {second}."))
            }
            Motif::Cut => {
                let &[first, second, ..] = &self.opposing_chains()[..] else { return None };
                let stones = words.listed(&[first, second], "and");
                Some(format!("{answer} takes the cell that would join {opponent}'s {stones}."))
            }
            Motif::MustPlay => {
                let region = self.must_play.as_ref().filter(|region| (2..=6).contains(&region.len()))?;
                let cells = words.listed(region, "or");
                Some(format!("{opponent}'s threats left only {cells}, and of those {answer} wins."))
            }
            Motif::DistantBlock => {
                (self.must_play.is_some() && self.opposing_chains().is_empty()).then(|| {
                    format!("{opponent} threatened to force a win, and {answer} stops that from a distance.")
                })
            }
            Motif::EdgeTemplate => {
                let link = self.links.iter().find(|link| link.name.is_some_and(|name| name != "bridge"))?;
                Some(format!("{answer} holds {} {}.", link.far_end(position), words.means(link)))
            }
            Motif::Bridge => {
                let link = self.links.iter().find(|link| link.name == Some("bridge"))?;
                Some(format!("{answer} is linked to {} by a bridge.", link.far_end(position)))
            }
            Motif::Pentagon => position
                .board()
                .is_pentagon(self.answer)
                .then(|| format!("The key cell, {answer}, is one of the three with five neighbours.")),
            Motif::Reading => None,
        }
    }

    /// The solution steps along the second row twice in a row, and is blocked on the first each time.
    fn ladder(&self) -> Option<String> {
        let board = self.position.board();
        let touches = |a: Cell, b: Cell| board.neighbors(a).contains(&b);
        let is_blocked = |step: Cell, block: Cell, side| {
            !board.sides_of(step).contains(side)
                && board.sides_of(block).contains(side)
                && touches(step, block)
        };
        self.line.windows(4).step_by(2).filter(|run| touches(run[0], run[2])).find_map(|run| {
            let is_along =
                |&side: &Side| is_blocked(run[0], run[1], side) && is_blocked(run[2], run[3], side);
            let side =
                self.words.target(Target::Side(Side::ALL.into_iter().find(is_along)?), self.opponent.other());
            let steps = self.words.listed(&[run[0], run[2]], "and");
            Some(format!("The main line runs along {side}, by {steps}, with each step blocked."))
        })
    }

    /// The answer is the other cell of a link of two that the last move stepped into.
    fn intrusion(&self) -> Option<String> {
        let mut earlier = self.position.clone();
        let intrusion = earlier.undo()?.cell()?;
        let is_kept = |link: &Connection| {
            link.color != self.opponent
                && link.needs.len() == 2
                && [self.answer, intrusion].iter().all(|cell| link.needs.contains(cell))
        };
        let link = Explanation::of(&earlier).connections.into_iter().find(is_kept)?;
        let [intrusion, answer] = [intrusion, self.answer].map(|cell| self.words.cell(cell));
        Some(format!("{intrusion} stepped into your {}, and {answer} keeps it.", self.words.link(&link)))
    }

    /// One stone of each of the opponent's chains that the answer touches.
    fn opposing_chains(&self) -> Vec<Cell> {
        let (position, mut chains) = (self.position, Vec::new());
        for &cell in position.board().neighbors(self.answer) {
            let is_new = !chains.iter().any(|&known| position.are_joined(known, cell));
            if position.stone(cell) == Some(self.opponent) && is_new {
                chains.push(cell);
            }
        }
        chains
    }
}
