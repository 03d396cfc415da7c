//! The ways to play: how many stones a turn has, and what joining the sides brings.

use std::fmt;
use std::str::FromStr;

use super::{Color, UnknownName};

/// The rules of a game. Each can be played on any board.
///
/// ```
/// use game_of_y::y_core::{Board, Color, Position, Rules};
///
/// let mut position = Position::new(Board::triangle(5)?, true).with_rules(Rules::Master)?;
/// for name in ["b2", "a1"] {
///     position.play(position.board().parse_move(name)?)?;
/// }
/// assert_eq!((position.color_to_move(), position.stone_of_turn()), (Color::White, (2, 2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// One stone a turn, and the first to join all three sides wins.
    #[default]
    Standard,
    /// The same, but the first turn is so many stones, from 1 to 9. There is no pie rule.
    Handicap(usize),
    /// The first turn is one stone, and every later one is two. There is no pie rule.
    Master,
    /// Whoever joins all three sides loses.
    Misere,
}

impl Rules {
    /// Those that go by a name alone.
    pub(crate) const NAMED: [Self; 3] = [Self::Standard, Self::Master, Self::Misere];
    pub(crate) const MOST_HANDICAP: usize = 9;

    /// These rules with a handicap of so many stones, where 0 changes nothing.
    pub(crate) fn with_handicap(self, stones: usize) -> Result<Self, RulesError> {
        match self {
            _ if stones == 0 => Ok(self),
            Self::Standard | Self::Handicap(_) => Ok(Self::Handicap(stones)),
            Self::Master | Self::Misere => Err(RulesError::HandicapNeedsStandard),
        }
    }

    /// The stones of the handicap; 0 if there is none.
    pub(crate) fn handicap(self) -> usize {
        if let Self::Handicap(stones) = self { stones } else { 0 }
    }

    /// The name in files, flags and `--json` output, beside which a handicap stands on its own.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::Standard | Self::Handicap(_) => "standard",
            Self::Master => "master",
            Self::Misere => "misere",
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let name = text.trim().to_lowercase().replace('è', "e");
        Self::NAMED.into_iter().find(|rules| rules.key() == name.trim_end_matches(" y"))
    }

    pub(crate) fn allows_pie_rule(self) -> bool {
        matches!(self, Self::Standard | Self::Misere)
    }

    pub(super) fn first_turn(self) -> usize {
        self.handicap().max(1)
    }

    /// The stones of every turn but the first.
    pub(crate) fn later_turn(self) -> usize {
        if self == Self::Master { 2 } else { 1 }
    }

    /// Who has won, once this colour has joined the sides.
    pub(crate) fn winner_if_joined(self, color: Color) -> Color {
        color.other_if(self == Self::Misere)
    }
}

/// `Standard`, `Handicap 3`, `Master Y` or `Misère`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Standard => f.pad("Standard"),
            Self::Handicap(stones) => f.pad(&format!("Handicap {stones}")),
            Self::Master => f.pad("Master Y"),
            Self::Misere => f.pad("Misère"),
        }
    }
}

impl FromStr for Rules {
    type Err = UnknownName;

    /// Reads what `Display` writes, and `master` and `misere`, in either case.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let stones =
            text.trim().to_lowercase().strip_prefix("handicap").and_then(|it| it.trim().parse().ok());
        let rules = Self::parse(text).or(stones.map(Self::Handicap));
        rules.ok_or_else(|| UnknownName::new(text, "standard, master, misere or a handicap"))
    }
}

/// Why a game cannot be played by some [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// A move has been made.
    GameBegun,
    /// A handicap is not from 1 to 9.
    HandicapOutOfRange,
    /// A handicap was asked for together with Master Y or misère.
    HandicapNeedsStandard,
    /// The handicap alone could join the sides.
    HandicapJoinsSides {
        /// The fewest stones that can.
        needed: usize,
    },
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameBegun => f.write_str("the rules cannot change once a move has been made"),
            Self::HandicapOutOfRange => write!(f, "a handicap is from 1 to {} stones", Rules::MOST_HANDICAP),
            Self::HandicapNeedsStandard => f.write_str("a handicap goes only with the standard rules"),
            Self::HandicapJoinsSides { needed: 0 | 1 } => {
                f.write_str("any handicap could join the sides of this board")
            }
            Self::HandicapJoinsSides { needed } => write!(
                f,
                "{needed} stones can join the sides of this board, so a handicap is at most {}",
                needed - 1
            ),
        }
    }
}

impl std::error::Error for RulesError {}
