//! What is remembered from one run to the next: whatever was chosen inside the game.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::club::person;
use crate::drawing::theme::Theme;
use crate::record::{Level, Record};
use crate::text;
use crate::y_core::{BoardChoice, Family, Player, Rules};

/// Each part is absent until it has been chosen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    theme: Option<String>,
    /// The first player's first. An empty one is the default.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    names: Option<[String; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    new_game: Option<Choices>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cell_names: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    panel: Option<bool>,
}

/// One thing that was chosen. Only that is written, so two copies of the program do not undo each other.
#[derive(Clone, Debug)]
pub enum Setting {
    Theme(Theme),
    Name(Player, String),
    NewGame(Choices),
    CellNames(bool),
    Panel(bool),
    Renamed(Renaming),
}

/// A person's name as it was misspelt, and as it should be.
#[derive(Clone, Debug)]
pub struct Renaming {
    pub old: String,
    pub new: String,
}

impl Settings {
    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = Some(theme.name().to_owned()),
            Setting::Name(player, name) => *of_player(self.names.get_or_insert_default(), player) = name,
            Setting::CellNames(are_shown) => self.cell_names = Some(are_shown),
            Setting::Panel(is_shown) => self.panel = Some(is_shown),
            Setting::Renamed(Renaming { old, new }) => {
                let in_form = self.new_game.iter_mut().map(|choices| &mut choices.names);
                for name in
                    self.names.iter_mut().chain(in_form).flatten().filter(|name| person::is_same(name, &old))
                {
                    name.clone_from(&new);
                }
            }
            Setting::NewGame(choices) => {
                self.names = Some(choices.names.clone());
                self.new_game = Some(choices);
            }
        }
    }

    /// Names what is wrong with settings that were read from a file.
    pub fn check(&self) -> Result<(), String> {
        if let Some(name) = self.theme.as_ref().filter(|_| self.theme().is_none()) {
            return Err(format!("there is no theme {}", text::quoted(name)));
        }
        match self.new_game.as_ref().map(Choices::board).transpose()? {
            Some(Some(BoardChoice::Generated { family, size, .. })) => {
                family.check(size).map_err(|cause| cause.to_string())
            }
            _ => Ok(()),
        }
    }

    pub fn theme(&self) -> Option<Theme> {
        Theme::from_str(self.theme.as_ref()?, true).ok()
    }

    pub(crate) fn shows_cell_names(&self) -> bool {
        self.cell_names.unwrap_or(true)
    }

    pub(crate) fn shows_panel(&self) -> bool {
        self.panel.unwrap_or(true)
    }

    pub(crate) fn board(&self) -> Option<BoardChoice> {
        self.new_game.as_ref()?.board().ok()?
    }

    pub(crate) fn mentions(&self, name: &str) -> bool {
        self.names.iter().flatten().any(|it| person::is_same(it, name))
    }

    /// Gives the people at the board their names.
    pub fn name_players(&self, record: &mut Record) {
        if let Some(names) = &self.names {
            record.set_names(names);
        }
    }

    /// The last new game's choices, with the latest names.
    pub(crate) fn new_game(&self) -> Option<Choices> {
        let choices = self.new_game.clone()?;
        Some(Choices { names: self.names.clone().unwrap_or(choices.names.clone()), ..choices })
    }
}

fn of_player([first, second]: &mut [String; 2], player: Player) -> &mut String {
    if player == Player::First { first } else { second }
}

/// What was chosen for a new game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choices {
    pub(crate) kind: Kind,
    pub(crate) size: usize,
    pub(crate) seed: String,
    pub(crate) pie_rule: bool,
    /// The seat that the computer has, from 1; 0 for none.
    computer: usize,
    /// The first release wrote a number here.
    #[serde(deserialize_with = "text_or_number")]
    pub(crate) level: String,
    names: [String; 2],
    pub(crate) clock: String,
    /// Without the handicap, which is remembered while other rules are looked at.
    #[serde(default, serialize_with = "write_rules", deserialize_with = "read_rules")]
    pub(crate) rules: Rules,
    #[serde(default)]
    pub(crate) handicap: usize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) strict: bool,
}

fn write_rules<S: serde::Serializer>(rules: &Rules, output: S) -> Result<S::Ok, S::Error> {
    output.serialize_str(rules.key())
}

fn read_rules<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Rules, D::Error> {
    let name = String::deserialize(input)?;
    Rules::parse(&name)
        .ok_or_else(|| serde::de::Error::custom(format!("there are no rules {}", text::quoted(&name))))
}

fn text_or_number<'de, D: serde::Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let value = serde_json::Value::deserialize(input)?;
    Ok(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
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
    pub(crate) fn like(record: &Record, spare_seed: u64) -> Self {
        let (kind, size, seed) = match BoardChoice::of(record.game.start()) {
            BoardChoice::Generated { family: Family::Mudcrack, size, seed } => (Kind::Mudcrack, size, seed),
            BoardChoice::Generated { family, size, .. } => (Kind::of(family), size, spare_seed),
            BoardChoice::Custom(_) => (Kind::File, 0, spare_seed),
        };
        let rules = record.game.start().rules();
        let mut choices = Self {
            kind,
            size,
            seed: seed.to_string(),
            pie_rule: record.game.start().pie_rule() || !rules.allows_pie_rule(),
            computer: 0,
            level: match record.computer {
                Some(computer) if computer.is_auto => "auto".to_owned(),
                computer => computer.map_or(Level::DEFAULT, |computer| computer.level).to_string(),
            },
            names: Player::BOTH.map(|player| record.given_name(player).unwrap_or_default().to_owned()),
            clock: record.game.time_controls().map(|controls| controls.to_string()).unwrap_or_default(),
            rules: if rules.handicap() > 0 { Rules::Standard } else { rules },
            handicap: rules.handicap(),
            strict: record.is_strict,
        };
        choices.set_computer(record.computer.map(|computer| computer.player));
        choices
    }

    /// None for a board from a file, which the choices do not hold.
    pub(crate) fn board(&self) -> Result<Option<BoardChoice>, String> {
        let seed = match self.kind {
            Kind::Mudcrack => text::whole_number(&self.seed).ok_or("the seed must be a whole number")?,
            _ => 0,
        };
        Ok(self.kind.family().map(|family| BoardChoice::new(family, Some(self.size), seed)))
    }

    /// With the handicap, if they can have one.
    pub(crate) fn rules(&self) -> Rules {
        self.rules.with_handicap(self.handicap).unwrap_or(self.rules)
    }

    pub(crate) fn computer(&self) -> Option<Player> {
        match self.computer {
            0 => None,
            1 => Some(Player::First),
            _ => Some(Player::Second),
        }
    }

    pub(crate) fn set_computer(&mut self, seat: Option<Player>) {
        self.computer = match seat {
            None => 0,
            Some(Player::First) => 1,
            Some(Player::Second) => 2,
        };
    }

    pub(crate) fn name(&self, player: Player) -> &str {
        let [first, second] = &self.names;
        if player == Player::First { first } else { second }
    }

    /// A clock belongs to its person, and goes along.
    pub(crate) fn exchange_seats(&mut self) {
        self.names.reverse();
        self.clock = self.clock.rsplit(',').collect::<Vec<_>>().join(",");
    }

    pub(crate) fn set_name(&mut self, player: Player, name: &str) {
        name.clone_into(of_player(&mut self.names, player));
    }
}
