//! What can be said of a move, and the sentence for each.

use super::analysis::Standing;
use super::connections::Connection;
use super::odds::Odds;
use crate::engine::solver::Target;
use crate::text::{self, percent};
use crate::y_core::{Cell, Color, Move, Position, Side};

/// A region of more cells than this is counted, not listed.
const MOST_LISTED: usize = 5;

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
    /// The opponent holds one of a link's two cells, and can take the `other`.
    HalfBroken {
        other: Cell,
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
    /// An opening stone, and its player's win rate.
    Opening {
        cell: Cell,
        win_rate: f32,
        is_too_strong: bool,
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

/// Puts cells, moves and links into words, in the position before the move.
struct Words<'a>(&'a Position);

impl Words<'_> {
    fn cell(&self, cell: Cell) -> &str {
        self.0.board().name(cell)
    }

    fn mv(&self, mv: Move) -> &str {
        if mv == Move::Swap { "the swap" } else { self.0.board().move_name(mv) }
    }

    /// `a1, b2 or c3`.
    fn any_of(&self, cells: &[Cell]) -> String {
        text::listed(&Vec::from_iter(cells.iter().map(|&cell| self.cell(cell))), "or")
    }

    /// `a1 and b2`.
    fn both(&self, pair: &[Cell; 2]) -> String {
        text::listed(&pair.map(|cell| self.cell(cell)), "and")
    }

    /// The moves that lose, given those that may not.
    fn outside(&self, region: &[Cell]) -> String {
        match region.len() {
            0..=MOST_LISTED => format!("any move but {}", self.any_of(region)),
            count => format!("any move outside a region of {count} cells"),
        }
    }

    /// `c4 to the left side`.
    fn ends(&self, link: &Connection) -> String {
        format!("{} to {}", self.cell(link.from), link.far_end(self.0))
    }

    /// `by a ziggurat`, or whatever else makes it sure.
    fn means(&self, link: &Connection) -> String {
        match link.name {
            _ if link.needs.is_empty() => "solidly".to_owned(),
            Some(name) if name.starts_with("template") => format!("by {name}"),
            Some(name) => format!("by a {name}"),
            None => "for certain".to_owned(),
        }
    }

    /// The odds of one move or two, by whichever rate tells them apart better.
    fn measured(&self, best: (Move, Odds), other: Option<(Move, Odds)>, verb: &str) -> String {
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
        let rate = |odds: Odds| percent(if is_practical { odds.practical } else { odds.win_rate });
        let kind = if is_practical { "practical odds" } else { "a win rate" };
        let comparison = match other {
            Some((mv, odds)) if rate(odds) != rate(best.1) && clear_leads.is_some() => {
                format!(", against {} for {}", rate(odds), self.mv(mv))
            }
            Some((mv, _)) => format!(", and {} about the same", self.mv(mv)),
            None => String::new(),
        };
        format!(
            "By the engine's estimate, {} {verb} {kind} of {}{comparison}.",
            self.mv(best.0),
            rate(best.1)
        )
    }
}

impl Connection {
    /// `d2`, or `the left side`. Hex has borders in place of sides and frames.
    pub fn far_end(&self, position: &Position) -> String {
        let border = match (self.to, self.color) {
            (Target::Chain(stone), _) if !position.is_hex_frame(stone) => {
                return position.board().name(stone).to_owned();
            }
            (Target::Side(side), _) if position.hex_size().is_none() => return format!("the {side} side"),
            // Hex is drawn with row 1, the triangle's bottom, at the top.
            (Target::Side(Side::Bottom), _) => "top",
            (Target::Side(Side::Left), _) => "left",
            (Target::Chain(_), Color::Black) => "bottom",
            (Target::Chain(_), Color::White) | (Target::Side(Side::Right), _) => "right",
        };
        format!("the {border} border")
    }
}

impl Fact {
    /// As the reason to make a move in this position.
    pub fn as_advice(&self, position: &Position) -> String {
        let (words, opponent) = (Words(position), position.color_to_move().other());
        match self {
            Self::Finishes(cell) => format!("{} wins at once.", words.cell(*cell)),
            Self::Threatened(cells) => format!("{opponent} threatens to win at {}.", words.any_of(cells)),
            Self::FinishesWithTwo(pair) => format!("{} win in this turn.", words.both(pair)),
            Self::ThreatenedWithTwo(pair) => {
                format!("{opponent} threatens to win with {}.", words.both(pair))
            }
            Self::Fatal(cells) if cells.len() > MOST_LISTED => {
                format!("A stone on any of {} cells would lose at once.", cells.len())
            }
            Self::Fatal(cells) => format!("A stone on {} would lose at once.", words.any_of(cells)),
            Self::MustPlay(cells) => {
                format!("{opponent} threatens to force a win: {} loses.", words.outside(cells))
            }
            Self::Answers { intrusion, answer, link } => format!(
                "{opponent}'s {} attacks the link from {}, and {} keeps it.",
                words.cell(*intrusion),
                words.ends(link),
                words.cell(*answer)
            ),
            Self::HalfBroken { other, link } => {
                format!("{opponent} can break the link from {} at {}.", words.ends(link), words.cell(*other))
            }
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
            Self::Opening { cell, win_rate, .. } => format!(
                "The fairest opening is best: swapped or not, {} leaves an estimated {}.",
                words.cell(*cell),
                percent(*win_rate)
            ),
            Self::FirstStone { cell, win_rate } => {
                format!(
                    "Whoever has the stone on {} has an estimated {}.",
                    words.cell(*cell),
                    percent(*win_rate)
                )
            }
            Self::Measured { best, other } => words.measured(*best, *other, "has"),
        }
    }

    /// As the reason why another move in this position was a mistake.
    pub fn as_criticism(&self, position: &Position) -> String {
        let (words, opponent) = (Words(position), position.color_to_move().other());
        match self {
            Self::Finishes(cell) => format!("{} would have won at once.", words.cell(*cell)),
            Self::Threatened(cells) if cells.len() > 1 => {
                format!(
                    "{opponent} could already win at {}; only a block left the hope of an oversight.",
                    words.any_of(cells)
                )
            }
            Self::Threatened(cells) => {
                format!("This lets {opponent} win at once at {}.", words.any_of(cells))
            }
            Self::FinishesWithTwo(pair) => format!("{} would have won in that turn.", words.both(pair)),
            Self::ThreatenedWithTwo(pair) => format!("This lets {opponent} win with {}.", words.both(pair)),
            Self::Fatal(cells) => format!("A stone on {} loses at once.", words.any_of(cells)),
            Self::MustPlay(cells) => {
                format!("{opponent} threatened to force a win, and {} loses.", words.outside(cells))
            }
            Self::Answers { intrusion, answer, link } => format!(
                "{opponent}'s {} attacked the link from {}, and {} would have kept it.",
                words.cell(*intrusion),
                words.ends(link),
                words.cell(*answer)
            ),
            Self::HalfBroken { other, link } => {
                let name = link.name.filter(|&name| name == "bridge").unwrap_or("direct link");
                format!(
                    "This lets {opponent} break the {name} from {} at {}.",
                    words.ends(link),
                    words.cell(*other)
                )
            }
            Self::Connects { cell, link } => {
                format!(
                    "A stone on {} would have connected {} {}.",
                    words.cell(*cell),
                    words.ends(link),
                    words.means(link)
                )
            }
            Self::OpponentConnects { cell, link } => {
                format!(
                    "This lets {opponent} play {}, which connects {} {}.",
                    words.cell(*cell),
                    words.ends(link),
                    words.means(link)
                )
            }
            Self::Wins(mv) => format!("There was no defence against {}.", words.mv(*mv)),
            Self::Opening { cell, win_rate, is_too_strong } => {
                let (fault, choice) =
                    if *is_too_strong { ("strong", "swapping it") } else { ("weak", "leaving it") };
                let (cell, theirs) = (words.cell(*cell), percent(1.0 - win_rate));
                format!(
                    "{cell} was too {fault} an opening: {choice} gives the second player an estimated {theirs}."
                )
            }
            Self::FirstStone { cell, win_rate } => {
                let verdict = if *win_rate > 0.5 { "worth swapping" } else { "not worth swapping" };
                format!(
                    "The stone on {} was {verdict}: its owner has an estimated {}.",
                    words.cell(*cell),
                    percent(*win_rate)
                )
            }
            Self::Measured { best, other } => words.measured(*best, *other, "had"),
        }
    }
}
