//! Why one move was worse than another. Whatever a reason blames the move for does not hold of the better one.

use super::connections::Connection;
use super::idea::Idea;
use crate::engine::solver::{Target, Waste};
use crate::y_core::{Cell, Color, Move};

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub played: Move,
    pub better: Move,
    pub reason: Reason,
}

/// "The mover" made the move. A `stone` was on the board before it, and a `reply` is the engine's choice after it.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    /// One stone would have ended the game, or the two of one turn.
    MissesWin(Vec<Cell>),
    /// The same for the opponent.
    AllowsWin(Vec<Cell>),
    /// In misère, the stone joins the mover's sides.
    Fatal,
    Opening {
        is_too_strong: bool,
        fair: Vec<Cell>,
    },
    /// The first stone should have been swapped, or should not.
    Swap {
        stone: Cell,
    },
    Ladder(LadderFault, Ladder),
    /// The opponent had stepped into a link, which the better move keeps.
    IgnoresIntrusion {
        intrusion: Cell,
        link: Connection,
    },
    /// The move keeps such a link, and the better one lets it go.
    AnswersIntrusion {
        intrusion: Cell,
        link: Connection,
        urgent: Option<Purpose>,
    },
    /// The move is on a cell of a link that was sure already.
    FillsLink {
        link: Connection,
        urgent: Option<Purpose>,
    },
    Wasted(Waste),
    /// The steps to the farthest side, from the move and from the better one.
    FarFromCentre {
        farthest: Target,
        steps: usize,
        better_steps: usize,
    },
    /// The move touches a stone, and the better one stands off, between the stone and an edge.
    BlocksTooClose {
        stone: Cell,
        reply: Cell,
        edge: Target,
    },
    /// The move lies between a stone and one edge, and the better one between it and another.
    BlocksWrongSide {
        stone: Cell,
        blocked: Target,
        holds_it_anyway: bool,
        open: Target,
    },
    /// Only the better move stands between a stone and an edge.
    LeavesWayOpen {
        stone: Cell,
        edge: Target,
    },
    /// Only the better move helps the mover's stone to the edge that it is least likely to reach.
    NeglectsSide {
        stone: Cell,
        held: Option<Connection>,
        weak: Target,
    },
    /// The better move builds and hinders. The move does one of the two, and not the one at `missed`.
    OnePurpose {
        purposes: [Purpose; 2],
        missed: usize,
    },
    AllowsLink {
        reply: Cell,
        link: Connection,
    },
    MissesLink(Connection),
    /// The move touches the mover's stone at one end of the bridge that the better one makes.
    ShortStep(Connection),
    /// The move has no link with the mover's stones, and the better one makes this bridge.
    StandsAlone(Connection),
    /// Every move outside these cells loses.
    OutsideMustPlay(Vec<Cell>),
    /// What one of the engine's lines comes to, and its line after the other move does not.
    InLine {
        line: Vec<(Cell, Color)>,
        outcome: Outcome,
    },
    /// Nothing was found but the odds.
    Figures,
}

/// What a stone achieves.
#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// A new link for older stones.
    Links(Connection),
    /// A bridge from an older stone.
    Bridges(Connection),
    /// It takes the cell that would give the opponent this link.
    Forestalls(Connection),
    /// It steps into this link of the opponent's.
    Intrudes(Connection),
}

/// A ladder, read to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    pub runner: Color,
    pub edge: Target,
    /// The runner's steps, each followed by its block.
    pub line: Vec<(Cell, Color)>,
    /// The runner's last step.
    pub end: Cell,
    pub escapes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderFault {
    /// The mover's own: it is run and fails, or it would escape and is not run.
    RunsDoomed,
    MissesEscaping,
    /// The opponent's: the reply starts one that escapes.
    AllowsEscaping,
    /// The opponent's last move was a step: it would fail and is not blocked, or it escapes and is blocked.
    LetsThrough,
    BlocksInVain,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// After the move, the mover's stone can no longer reach an edge.
    CutOff { stone: Cell, edge: Target, held: Option<Connection> },
    /// After the move, the opponent has this link to an edge.
    OpponentReaches(Connection),
    /// After the better move, the mover has.
    Reaches(Connection),
}

/// What a sentence is about, to be drawn on the board.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub cells: Vec<Cell>,
    pub links: Vec<Connection>,
    pub line: Vec<(Cell, Color)>,
}

impl Purpose {
    pub fn link(&self) -> &Connection {
        let (Self::Links(link) | Self::Bridges(link) | Self::Forestalls(link) | Self::Intrudes(link)) = self;
        link
    }
}

impl Reason {
    pub fn idea(&self) -> Option<Idea> {
        Some(match self {
            Self::MissesWin(_) => Idea::Win,
            Self::AllowsWin(_) => Idea::Threat,
            Self::Fatal => Idea::Fatal,
            Self::Opening { .. } => Idea::Opening,
            Self::Swap { .. } => Idea::Swap,
            Self::Ladder(..) => Idea::Ladder,
            Self::IgnoresIntrusion { .. } => Idea::Intrusion,
            Self::AnswersIntrusion { .. } => Idea::NeedlessAnswer,
            Self::FillsLink { .. } => Idea::SolidLink,
            Self::Wasted(_) => Idea::DeadCell,
            Self::FarFromCentre { .. } => Idea::Centre,
            Self::BlocksTooClose { .. } => Idea::CloseBlock,
            Self::BlocksWrongSide { .. } => Idea::WrongSide,
            Self::LeavesWayOpen { .. }
            | Self::AllowsLink { .. }
            | Self::InLine { outcome: Outcome::OpponentReaches(_), .. } => Idea::Block,
            Self::NeglectsSide { .. } | Self::InLine { .. } => Idea::Side,
            Self::OnePurpose { .. } => Idea::TwoPurposes,
            Self::MissesLink(_) | Self::ShortStep(_) | Self::StandsAlone(_) => Idea::Link,
            Self::OutsideMustPlay(_) => Idea::MustPlay,
            Self::Figures => return None,
        })
    }

    /// Whether it can be told without naming the better move, to somebody who is still looking for that.
    pub fn stands_alone(&self) -> bool {
        !matches!(
            self,
            Self::MissesWin(_)
                | Self::Ladder(LadderFault::MissesEscaping, _)
                | Self::OnePurpose { .. }
                | Self::MissesLink(_)
                | Self::InLine { outcome: Outcome::Reaches(_), .. }
                | Self::Figures
        )
    }

    /// What the blame of the move is about.
    pub fn picture_of_blame(&self) -> Picture {
        let mut picture = Picture::default();
        let Picture { cells, links, line } = &mut picture;
        match self {
            _ if !self.stands_alone() => {}
            Self::AllowsWin(stones) => cells.extend(stones),
            // Its first block is the better move.
            Self::Ladder(LadderFault::LetsThrough, ladder) => {
                cells.extend(ladder.line.first().map(|it| it.0))
            }
            Self::Ladder(_, ladder) => line.extend(&ladder.line),
            Self::IgnoresIntrusion { intrusion: cell, link }
            | Self::AnswersIntrusion { intrusion: cell, link, .. }
            | Self::AllowsLink { reply: cell, link } => {
                cells.push(*cell);
                links.push(link.clone());
            }
            Self::FillsLink { link, .. } => links.push(link.clone()),
            Self::BlocksTooClose { stone, reply, .. } => cells.extend([stone, reply]),
            Self::Wasted(Waste::KilledBy(stone))
            | Self::Swap { stone }
            | Self::BlocksWrongSide { stone, .. }
            | Self::LeavesWayOpen { stone, .. } => cells.push(*stone),
            Self::NeglectsSide { stone, held, .. } => {
                cells.push(*stone);
                links.extend(held.clone());
            }
            Self::InLine { line: moves, outcome } => {
                line.extend(moves);
                match outcome {
                    Outcome::CutOff { stone, .. } => cells.push(*stone),
                    Outcome::OpponentReaches(link) | Outcome::Reaches(link) => links.push(link.clone()),
                }
            }
            _ => {}
        }
        picture
    }

    /// The same with what the better move would have done.
    pub fn picture(&self) -> Picture {
        let mut picture = self.picture_of_blame();
        let Picture { cells, links, line } = &mut picture;
        match self {
            Self::MissesWin(region) | Self::Opening { fair: region, .. } | Self::OutsideMustPlay(region) => {
                cells.extend(region);
            }
            Self::Ladder(_, ladder) => line.clone_from(&ladder.line),
            Self::AnswersIntrusion { urgent, .. } | Self::FillsLink { urgent, .. } => {
                links.extend(urgent.iter().map(|purpose| purpose.link().clone()));
            }
            Self::OnePurpose { purposes, .. } => links.extend(purposes.iter().map(|it| it.link().clone())),
            Self::MissesLink(link) | Self::ShortStep(link) | Self::StandsAlone(link) => {
                links.push(link.clone())
            }
            Self::InLine { line: moves, outcome: Outcome::Reaches(link) } => {
                line.extend(moves);
                links.push(link.clone());
            }
            _ => {}
        }
        picture
    }
}

impl Fault {
    /// Every cell that the sentence is about, beginning with the two moves.
    pub fn cells(&self) -> Vec<Cell> {
        let Picture { cells, links, line } = self.reason.picture();
        let moves = [self.played, self.better].into_iter().filter_map(Move::cell);
        let of_links = links.iter().flat_map(|link| link.stones().chain(link.needs.iter().copied()));
        let mut all = Vec::new();
        for cell in moves.chain(cells).chain(line.into_iter().map(|(cell, _)| cell)).chain(of_links) {
            if !all.contains(&cell) {
                all.push(cell);
            }
        }
        all
    }
}
