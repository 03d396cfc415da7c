//! What can be said for a move, and the sentence for each.

use super::analysis::Standing;
use super::connections::Connection;
use super::odds::{Odds, Rate};
use super::words::{MOST_LISTED, Words};
use crate::text::percent;
use crate::y_core::{Cell, Move, Position};

/// Each is about a move in some position, whose player is "the mover". All but the last three are proven.
#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// A stone here ends the game.
    Finishes(Cell),
    /// The opponent would end the game with a stone on any of these.
    Threatened(Vec<Cell>),
    /// In Master Y, the same for the two stones of one turn.
    FinishesWithTwo([Cell; 2]),
    ThreatenedWithTwo([Cell; 2]),
    /// In misère, a stone on any of these joins the mover's sides.
    Fatal(Vec<Cell>),
    /// Every move but these loses.
    MustPlay(Vec<Cell>),
    /// The opponent's last stone was an `intrusion` into a link. After `answer`, the link is sure again.
    Answers {
        intrusion: Cell,
        answer: Cell,
        link: Connection,
    },
    /// After the mover's stone on `cell`, the mover is sure of this link.
    Connects {
        cell: Cell,
        link: Connection,
    },
    /// After the opponent's stone on `cell`, the opponent is sure of this link.
    OpponentConnects {
        cell: Cell,
        link: Connection,
    },
    /// This move wins against every defence.
    Wins(Move),
    /// An opening stone, and its player's practical odds.
    Opening {
        cell: Cell,
        practical: f32,
    },
    /// The win rate of whoever ends up with the first stone.
    FirstStone {
        cell: Cell,
        win_rate: f32,
    },
    /// The best move's odds, and those of another move.
    Measured {
        best: (Move, Odds),
        other: Option<(Move, Odds)>,
    },
}

impl Words<'_> {
    /// The moves that lose, given those that may not.
    fn outside(self, region: &[Cell]) -> String {
        match region.len() {
            0..=MOST_LISTED => format!("any move but {}", self.listed(region, "or")),
            count => format!("any move outside a region of {count} cells"),
        }
    }

    /// The odds of one move or two, by whichever rate tells them apart better.
    fn measured(self, best: (Move, Odds), other: Option<(Move, Odds)>) -> String {
        /// A smaller lead is within the noise of the estimates.
        const CLEAR_LEAD: f32 = 0.025;
        let leads =
            other.map(|(_, odds)| (best.1.win_rate - odds.win_rate, best.1.practical - odds.practical));
        let clear_leads =
            leads.filter(|&(in_win_rate, in_practice)| in_win_rate.max(in_practice) > CLEAR_LEAD);
        let is_decided = Standing::of_rate(best.1.win_rate) != Standing::Open;
        let is_practical = clear_leads.map_or(is_decided, |(in_win_rate, in_practice)| {
            in_practice > in_win_rate.max(0.0) && (is_decided || in_practice > 0.1)
        });
        let kind = if is_practical { Rate::Practical } else { Rate::Win };
        let (rate, kind) = (|odds: Odds| percent(odds.by(kind)), kind.name());
        let comparison = match other {
            Some((mv, odds)) if rate(odds) != rate(best.1) && clear_leads.is_some() => {
                format!(", against {} for {}", rate(odds), self.mv(mv))
            }
            Some((mv, _)) => format!(", and {} about the same", self.mv(mv)),
            None => String::new(),
        };
        format!("By the engine's estimate, {} has {kind} of {}{comparison}.", self.mv(best.0), rate(best.1))
    }
}

impl Fact {
    /// As the reason why a move that has been made in this position is good.
    pub fn as_praise(&self, position: &Position) -> String {
        let (words, opponent) = (Words(position), position.color_to_move().other());
        match self {
            Self::Threatened(cells) => {
                format!("{opponent} threatened to win at {}.", words.listed(cells, "or"))
            }
            Self::ThreatenedWithTwo(pair) => {
                format!("{opponent} threatened to win with {}.", words.listed(pair, "and"))
            }
            Self::MustPlay(cells) => {
                format!("{opponent} threatened to force a win, and {} would have lost.", words.outside(cells))
            }
            // Figures from another search would only seem to contradict the review's.
            Self::FirstStone { .. } | Self::Measured { .. } => {
                "By the engine's estimate, no other move is much better.".to_owned()
            }
            _ => self.as_advice(position),
        }
    }

    /// As the reason to make a move in this position.
    pub fn as_advice(&self, position: &Position) -> String {
        let (words, opponent) = (Words(position), position.color_to_move().other());
        match self {
            Self::Finishes(cell) => format!("{} wins at once.", words.cell(*cell)),
            Self::Threatened(cells) => {
                format!("{opponent} threatens to win at {}.", words.listed(cells, "or"))
            }
            Self::FinishesWithTwo(pair) => format!("{} win in this turn.", words.listed(pair, "and")),
            Self::ThreatenedWithTwo(pair) => {
                format!("{opponent} threatens to win with {}.", words.listed(pair, "and"))
            }
            Self::Fatal(cells) if cells.len() > MOST_LISTED => {
                format!("A stone on any of {} cells would lose at once.", cells.len())
            }
            Self::Fatal(cells) => format!("A stone on {} would lose at once.", words.listed(cells, "or")),
            Self::MustPlay(cells) => {
                format!("{opponent} threatens to force a win: {} loses.", words.outside(cells))
            }
            Self::Answers { intrusion, answer, link } => format!(
                "{opponent}'s {} attacks the link from {}, and {} keeps it.",
                words.cell(*intrusion),
                words.ends(link),
                words.cell(*answer)
            ),
            Self::Connects { cell, link } if link.from == *cell => {
                format!("A stone there is connected to {} {}.", link.far_end(position), words.means(link))
            }
            Self::Connects { cell, link } => {
                format!(
                    "A stone on {} connects {} {}.",
                    words.cell(*cell),
                    words.ends(link),
                    words.means(link)
                )
            }
            Self::OpponentConnects { cell, link } => {
                format!(
                    "With a stone on {}, {opponent} would connect {} {}.",
                    words.cell(*cell),
                    words.ends(link),
                    words.means(link)
                )
            }
            Self::Wins(mv) => format!("There is no defence against {}.", words.mv(*mv)),
            Self::Opening { cell, practical } => format!(
                "The fairest opening is best: swapped or not, {} leaves practical odds of {}.",
                words.cell(*cell),
                percent(*practical)
            ),
            Self::FirstStone { cell, win_rate } => {
                format!(
                    "Whoever has the stone on {} has an estimated {}.",
                    words.cell(*cell),
                    percent(*win_rate)
                )
            }
            Self::Measured { best, other } => words.measured(*best, *other),
        }
    }
}
