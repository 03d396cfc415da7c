//! What is remembered from one run to the next.

use serde::{Deserialize, Serialize};

use crate::record::{Level, Record};
use crate::y_core::{BoardChoice, Family, Player};

/// What was chosen for a new game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub(super) kind: Kind,
    pub(super) size: usize,
    pub(super) seed: String,
    pub(super) pie_rule: bool,
    /// The seat that the computer has, from 1; 0 for none.
    computer: usize,
    pub(super) level: usize,
    names: [String; 2],
    pub(super) clock: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Kind {
    Triangle,
    Official,
    Mudcrack,
    Hex,
    /// The board of the game in play, which came from a file.
    File,
}

impl Kind {
    pub const GENERATED: [Self; 4] = [Self::Triangle, Self::Official, Self::Mudcrack, Self::Hex];

    pub fn family(self) -> Option<Family> {
        match self {
            Self::Triangle => Some(Family::Triangle),
            Self::Official => Some(Family::Official),
            Self::Mudcrack => Some(Family::Mudcrack),
            Self::Hex => Some(Family::Hex),
            Self::File => None,
        }
    }

    fn of(family: Family) -> Self {
        Self::GENERATED.into_iter().find(|kind| kind.family() == Some(family)).unwrap_or(Self::Triangle)
    }
}

impl Choices {
    /// The choices that would start a game like this one.
    pub(super) fn like(record: &Record, spare_seed: u64) -> Self {
        let (kind, size, seed) = match BoardChoice::of(record.game.start()) {
            BoardChoice::Generated { family: Family::Mudcrack, size, seed } => (Kind::Mudcrack, size, seed),
            BoardChoice::Generated { family, size, .. } => (Kind::of(family), size, spare_seed),
            BoardChoice::Custom(_) => (Kind::File, 0, spare_seed),
        };
        let mut choices = Self {
            kind,
            size,
            seed: seed.to_string(),
            pie_rule: record.game.start().pie_rule(),
            computer: 0,
            level: record.computer.map_or(Level::DEFAULT, |computer| computer.level).number(),
            names: Player::BOTH.map(|player| record.given_name(player).unwrap_or_default().to_owned()),
            clock: record.game.time_control().map(|control| control.to_string()).unwrap_or_default(),
        };
        choices.set_computer(record.computer.map(|computer| computer.player));
        choices
    }

    pub(super) fn computer(&self) -> Option<Player> {
        match self.computer {
            0 => None,
            1 => Some(Player::First),
            _ => Some(Player::Second),
        }
    }

    pub(super) fn set_computer(&mut self, seat: Option<Player>) {
        self.computer = match seat {
            None => 0,
            Some(Player::First) => 1,
            Some(Player::Second) => 2,
        };
    }

    pub(super) fn name(&self, player: Player) -> &str {
        let [first, second] = &self.names;
        if player == Player::First { first } else { second }
    }

    pub(super) fn set_name(&mut self, player: Player, name: &str) {
        let [first, second] = &mut self.names;
        name.clone_into(if player == Player::First { first } else { second });
    }
}
