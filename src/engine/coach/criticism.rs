//! The sentences for a fault. The first blames the move, and the second tells what the better one does.

use super::fault::{Fault, Ladder, LadderFault, Outcome, Purpose, Reason};
use super::words::{MOST_LISTED, Words};
use crate::engine::solver::{Target, Waste};
use crate::text;
use crate::y_core::{Cell, Color, Move, Position};

/// Who is being told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    /// Whoever made the move.
    Mover,
    Onlooker,
}

impl Fault {
    /// In the position before the move. It is empty where there are only figures.
    pub fn in_full(&self, position: &Position, reader: Reader) -> String {
        let (blame, remedy) = Critic::new(self, position, reader).sentences(&self.reason);
        [blame, remedy].join(" ").trim().to_owned()
    }

    /// The part that does not give the better move away. It is empty unless the reason stands alone.
    pub fn blame(&self, position: &Position) -> String {
        Critic::new(self, position, Reader::Mover).sentences(&self.reason).0
    }
}

struct Critic<'a> {
    words: Words<'a>,
    fault: &'a Fault,
    played: &'a str,
    better: &'a str,
    mover: Color,
    opponent: Color,
    /// `your`, or `Black's`.
    own: String,
}

impl<'a> Critic<'a> {
    fn new(fault: &'a Fault, position: &'a Position, reader: Reader) -> Self {
        let (words, mover) = (Words(position), position.color_to_move());
        let own = if reader == Reader::Mover { "your".to_owned() } else { format!("{mover}'s") };
        let (played, better) = (words.mv(fault.played), words.mv(fault.better));
        Self { words, fault, played, better, mover, opponent: mover.other(), own }
    }

    fn sentences(&self, reason: &Reason) -> (String, String) {
        let Self { words, played, better, opponent, ref own, .. } = *self;
        let (blame, remedy) = (|text: String| (text, String::new()), |text: String| (String::new(), text));
        match reason {
            Reason::MissesWin(cells) => {
                remedy(format!("{} would have won at once.", words.listed(cells, "and")))
            }
            Reason::AllowsWin(cells) => {
                blame(format!("{played} lets {opponent} win at once, with {}.", words.listed(cells, "and")))
            }
            Reason::Fatal => blame(format!("A stone on {played} loses at once.")),
            Reason::Opening { is_too_strong, .. } => self.opening(*is_too_strong),
            Reason::Swap { stone } => self.swap(*stone),
            Reason::Ladder(fault, ladder) => self.ladder(*fault, ladder),
            Reason::IgnoresIntrusion { intrusion, link } => (
                format!(
                    "{} stepped into {own} {}, and {played} does not answer.",
                    self.theirs(*intrusion),
                    words.link(link)
                ),
                format!("{better} keeps the link."),
            ),
            Reason::AnswersIntrusion { intrusion, urgent, .. } => (
                format!(
                    "{played} answers {opponent}'s intrusion at {}, but that could wait.",
                    words.cell(*intrusion)
                ),
                self.urgent(urgent.as_ref()),
            ),
            Reason::FillsLink { link, urgent } => (
                format!("{played} spends a move on {own} {}, which was safe already.", words.link(link)),
                self.urgent(urgent.as_ref()),
            ),
            Reason::Wasted(Waste::Dead) => {
                let goal = words.goal();
                blame(format!("{played} no longer matters: neither player's {goal} can need that cell."))
            }
            Reason::Wasted(Waste::KilledBy(reply)) => blame(format!(
                "{played} is easily made useless: once {opponent} plays {}, no {} can need it.",
                words.cell(*reply),
                words.goal()
            )),
            Reason::FarFromCentre { farthest, steps, better_steps } => (
                format!(
                    "{played} is {}, {steps} steps from {}.",
                    words.place(self.fault.played),
                    self.edge(*farthest)
                ),
                format!(
                    "{better} is nearer the middle, within {} of all three sides.",
                    text::count(*better_steps, "step")
                ),
            ),
            Reason::BlocksTooClose { stone, reply, edge } => (
                format!(
                    "{played} blocks {} from too close: {opponent} steps round it, at {}.",
                    words.cell(*stone),
                    words.cell(*reply)
                ),
                format!("{better} stands off, on the way to {}.", self.their_edge(*edge)),
            ),
            Reason::BlocksWrongSide { stone, blocked, holds_it_anyway, open } => {
                let (stone, blocked) = (self.theirs(*stone), self.their_edge(*blocked));
                let blame = match holds_it_anyway {
                    true => format!("{played} blocks {stone} from {blocked}, which it reaches anyway."),
                    false => format!("{played} blocks {stone} in the wrong direction, from {blocked}."),
                };
                (blame, format!("{better} stands in its way to {}.", self.their_edge(*open)))
            }
            Reason::LeavesWayOpen { stone, edge } => (
                format!(
                    "{played} does little to keep {} from {}.",
                    self.theirs(*stone),
                    self.their_edge(*edge)
                ),
                format!("{better} stands in its way."),
            ),
            Reason::NeglectsSide { stone, held, weak } => {
                let (stone, weak) = (words.cell(*stone), self.edge(*weak));
                let state = match held {
                    Some(link) => {
                        format!("{own} {stone} holds {} already, but may lose {weak}", self.edge(link.to))
                    }
                    None => format!("{own} {stone} is most in danger of losing {weak}"),
                };
                (
                    text::sentence(format!("{state}, and {played} does little about that")),
                    format!("{better} helps it get there."),
                )
            }
            Reason::OnePurpose { purposes: [first, second], missed } => remedy(format!(
                "{better} does two jobs: it {}, and {}. {played} does not do the {}.",
                self.purpose(first),
                self.purpose(second),
                ["first", "second"][*missed]
            )),
            Reason::AllowsLink { reply, link } => (
                format!(
                    "{played} lets {opponent} play {}, which links {} {}.",
                    words.cell(*reply),
                    words.ends(link),
                    words.means(link)
                ),
                self.prevention(*reply),
            ),
            Reason::MissesLink(link) => remedy(format!(
                "{better} links {own} {} {}, and {played} does not.",
                words.ends(link),
                words.means(link)
            )),
            Reason::ShortStep(bridge) => (
                format!("{played} goes only one step from {own} {}.", words.cell(bridge.from)),
                format!("{better} goes two, and a bridge keeps it linked."),
            ),
            Reason::StandsAlone(bridge) => (
                format!("{played} stands alone, with no bridge or template to {own} other stones."),
                format!("{better} is linked to {} by a bridge.", words.cell(bridge.from)),
            ),
            Reason::OutsideMustPlay(region) => (
                format!("{opponent} threatened to force a win, and {played} does not stop it."),
                match region.len() {
                    0..=MOST_LISTED => format!("The defence had to be on {}.", words.listed(region, "or")),
                    count => format!("The defence had to be within {count} cells, as {better} is."),
                },
            ),
            Reason::InLine { line, outcome } => self.in_line(line, outcome),
            Reason::Figures => Default::default(),
        }
    }

    fn opening(&self, is_too_strong: bool) -> (String, String) {
        let Self { words, fault, played, better, .. } = *self;
        let verdict = match is_too_strong {
            true => "too strong an opening: the second player can swap, and have it",
            false => "too weak an opening: the second player can leave it, and take a better cell",
        };
        (
            format!("{played}, {}, is {verdict}.", words.place(fault.played)),
            format!("{better}, {}, is fairer.", words.place(fault.better)),
        )
    }

    fn swap(&self, stone: Cell) -> (String, String) {
        let stone = format!("{}, {},", self.words.cell(stone), self.words.place(Move::Place(stone)));
        match self.fault.played {
            Move::Swap => (
                format!("With best play {stone} was too weak to swap."),
                format!("A reply such as {} is worth more.", self.better),
            ),
            Move::Place(_) => (
                format!("With best play {stone} was worth swapping: it is stronger than any reply to it."),
                String::new(),
            ),
        }
    }

    fn ladder(&self, fault: LadderFault, ladder: &Ladder) -> (String, String) {
        let Self { words, played, better, opponent, .. } = *self;
        let (edge, end) = (words.target(ladder.edge, ladder.runner), words.cell(ladder.end));
        let first = ladder.line.first().map_or(ladder.end, |&(cell, _)| cell);
        match fault {
            LadderFault::RunsDoomed => (
                format!(
                    "{played} runs a ladder that cannot reach {edge}: {opponent} blocks each step, and it ends at {end}."
                ),
                match ladder.line.iter().any(|&(cell, _)| Move::Place(cell) == self.fault.better) {
                    true => format!("It was time to stop pushing, and to jump ahead to {better}."),
                    false => format!("It was time to turn, with {better}."),
                },
            ),
            LadderFault::MissesEscaping => (
                String::new(),
                format!(
                    "{better} runs a ladder along {edge}, which escapes at {end}. {played} does not run it."
                ),
            ),
            LadderFault::AllowsEscaping => (
                format!(
                    "{played} lets {opponent} run a ladder along {edge} from {}, and it escapes at {end}.",
                    words.cell(first)
                ),
                self.prevention(first),
            ),
            LadderFault::LetsThrough => (
                format!("{opponent} was running a ladder along {edge}, and {played} lets it through."),
                format!("Blocked at {better} and at each step, it ends at {end} without getting there."),
            ),
            LadderFault::BlocksInVain => (
                format!(
                    "{played} blocks {opponent}'s ladder along {edge}, but that escapes at {end} all the same."
                ),
                format!("It was time to leave it, for {better}."),
            ),
        }
    }

    fn in_line(&self, line: &[(Cell, Color)], outcome: &Outcome) -> (String, String) {
        let Self { words, played, better, ref own, .. } = *self;
        let moves = Vec::from_iter(line.iter().map(|&(cell, _)| words.cell(cell))).join(" ");
        let when =
            if line.len() > 1 { format!("In the engine's line, {moves}") } else { format!("With {moves}") };
        let avoided = format!("The line after {better} avoids that.");
        match outcome {
            Outcome::CutOff { stone, edge, held } => {
                let holds = held.as_ref().map(|link| format!(" holds {}, but", self.edge(link.to)));
                let (stone, holds, edge) = (words.cell(*stone), holds.unwrap_or_default(), self.edge(*edge));
                (format!("{when}, {own} {stone}{holds} is cut off from {edge}."), avoided)
            }
            Outcome::OpponentReaches(link) => (
                format!("{when}, {} becomes sure of {}.", self.theirs(link.from), self.their_edge(link.to)),
                avoided,
            ),
            Outcome::Reaches(link) => {
                let (stone, edge) = (link.near_end(words.0), self.edge(link.to));
                let missed = format!("The engine's line after {played} does not get that far.");
                (String::new(), format!("{when}, {own} {stone} becomes sure of {edge}. {missed}"))
            }
        }
    }

    /// The remedy for a move that allows a strong reply.
    fn prevention(&self, reply: Cell) -> String {
        match self.fault.better == Move::Place(reply) {
            true => "It was better to take that cell first.".to_owned(),
            false => format!("{} prevents that.", self.better),
        }
    }

    fn urgent(&self, purpose: Option<&Purpose>) -> String {
        let does = purpose.map(|purpose| format!(": it {}", self.purpose(purpose)));
        format!("{} was more urgent{}.", self.better, does.unwrap_or_default())
    }

    fn purpose(&self, purpose: &Purpose) -> String {
        let Self { words, opponent, ref own, .. } = *self;
        match purpose {
            Purpose::Links(link) => format!("links {own} {}", words.ends(link)),
            Purpose::Bridges(link) => format!("makes a bridge from {own} {}", words.cell(link.from)),
            Purpose::Forestalls(link) => {
                format!("takes the cell that would link {opponent}'s {}", words.ends(link))
            }
            Purpose::Intrudes(link) => format!("attacks {opponent}'s {}", words.link(link)),
        }
    }

    /// `White's d4`.
    fn theirs(&self, stone: Cell) -> String {
        format!("{}'s {}", self.opponent, self.words.cell(stone))
    }

    fn edge(&self, edge: Target) -> String {
        self.words.target(edge, self.mover)
    }

    fn their_edge(&self, edge: Target) -> String {
        self.words.target(edge, self.opponent)
    }
}
