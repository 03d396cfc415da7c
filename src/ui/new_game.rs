//! The new-game form.

use serde::{Deserialize, Serialize};

use super::line_edit::LineEdit;
use crate::record::{Computer, Level, Record};
use crate::text;
use crate::y_core::{Board, BoardChoice, Family, Game, Player, Position, Topology};

const CLOCKS: [&str; 7] = ["", "1+2", "3+2", "5+3", "10+5", "15+10", "30+20"];

/// What was chosen for a new game. It is remembered between runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Choices {
    kind: Kind,
    size: usize,
    seed: String,
    pie_rule: bool,
    /// The seat that the computer has, from 1; 0 for none.
    computer: usize,
    level: usize,
    names: [String; 2],
    clock: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Triangle,
    Official,
    Mudcrack,
    Hex,
    /// The board of the game in play, which came from a file.
    File,
}

impl Kind {
    fn family(self) -> Option<Family> {
        match self {
            Self::Triangle => Some(Family::Triangle),
            Self::Official => Some(Family::Official),
            Self::Mudcrack => Some(Family::Mudcrack),
            Self::Hex => Some(Family::Hex),
            Self::File => None,
        }
    }

    fn sizes(self) -> Vec<usize> {
        self.family().unwrap_or(Family::Hex).sizes()
    }

    fn default_size(self) -> usize {
        self.family().map_or(7, Family::default_size)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Board,
    Size,
    Seed,
    PieRule,
    Opponent,
    Level,
    Name(Player),
    Clock,
}

impl Choices {
    /// The choices that would start a game like this one.
    pub(super) fn like(record: &Record, spare_seed: u64) -> Self {
        let (kind, size, seed) = match record.game.board().topology() {
            Topology::Triangle { size } => record
                .game
                .hex_size()
                .map_or((Kind::Triangle, size, spare_seed), |size| (Kind::Hex, size, spare_seed)),
            Topology::Official { size } => (Kind::Official, size, spare_seed),
            Topology::Mudcrack { size, seed } => (Kind::Mudcrack, size, seed),
            Topology::Custom => (Kind::File, 0, spare_seed),
        };
        Self {
            kind,
            size,
            seed: seed.to_string(),
            pie_rule: record.game.start().pie_rule(),
            computer: record.computer.map_or(0, |computer| computer.player as usize + 1),
            level: record.computer.map_or(Level::DEFAULT, |computer| computer.level).number(),
            names: Player::BOTH.map(|player| record.given_name(player).unwrap_or_default().to_owned()),
            clock: record.game.time_control().map(|control| control.to_string()).unwrap_or_default(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Form {
    pub choices: Choices,
    pub selected: usize,
    /// The text of the selected row, if it has text.
    pub edit: Option<LineEdit>,
    /// The position that the choices start from, or what is wrong with them.
    pub start: Result<Position, String>,
    from_file: Option<Board>,
}

impl Form {
    pub fn new(mut choices: Choices, in_play: &Board) -> Self {
        let from_file = Some(in_play.clone()).filter(|board| board.topology() == Topology::Custom);
        // Remembered choices come from a file, which may hold anything.
        if from_file.is_some() {
            choices.kind = Kind::File;
        } else if choices.kind == Kind::File {
            choices.kind = Kind::Triangle;
        }
        if !choices.kind.sizes().contains(&choices.size) {
            choices.size = choices.kind.default_size();
        }
        choices.computer = choices.computer.min(2);
        choices.level = choices.level.clamp(1, Level::BEST.number());
        let mut form = Self { choices, selected: 0, edit: None, start: Err(String::new()), from_file };
        form.start = form.position();
        form
    }

    pub fn rows(&self) -> Vec<Row> {
        let Choices { kind, computer, .. } = self.choices;
        let rows = [
            (Row::Board, true),
            (Row::Size, kind != Kind::File),
            (Row::Seed, kind == Kind::Mudcrack),
            (Row::PieRule, true),
            (Row::Opponent, true),
            (Row::Level, computer > 0),
            (Row::Name(Player::First), computer != 1),
            (Row::Name(Player::Second), computer != 2),
            (Row::Clock, true),
        ];
        rows.into_iter().filter_map(|(row, shown)| shown.then_some(row)).collect()
    }

    pub fn row(&self) -> Row {
        self.rows()[self.selected]
    }

    fn text_of(&mut self, row: Row) -> Option<&mut String> {
        match row {
            Row::Seed => Some(&mut self.choices.seed),
            Row::Name(player) => Some(&mut self.choices.names[player as usize]),
            Row::Clock => Some(&mut self.choices.clock),
            _ => None,
        }
    }

    pub fn select(&mut self, index: usize) {
        self.selected = index % self.rows().len();
        self.edit = self.text_of(self.row()).map(|text| LineEdit::offering(text));
    }

    /// Takes over what has been typed.
    pub fn typed(&mut self) {
        let (row, typed) = (self.row(), self.edit.as_ref().map(|edit| edit.text().to_owned()));
        if let (Some(text), Some(typed)) = (self.text_of(row), typed) {
            *text = typed;
        }
        if row == Row::Seed {
            self.start = self.position();
        }
    }

    /// Steps the selected row's value.
    pub fn adjust(&mut self, forward: bool) {
        fn cycle<T: Copy + PartialEq>(options: &[T], now: T, forward: bool) -> T {
            let step = if forward { 1 } else { options.len() - 1 };
            options
                .iter()
                .position(|&option| option == now)
                .map_or(options[0], |at| options[(at + step) % options.len()])
        }
        let row = self.row();
        let choices = &mut self.choices;
        match row {
            Row::Board => {
                let kinds = [Kind::Triangle, Kind::Official, Kind::Mudcrack, Kind::Hex, Kind::File];
                choices.kind =
                    cycle(&kinds[..4 + usize::from(self.from_file.is_some())], choices.kind, forward);
                choices.size = choices.kind.default_size();
            }
            Row::Size => choices.size = cycle(&choices.kind.sizes(), choices.size, forward),
            Row::Seed => {
                let seed = text::whole_number(&choices.seed).unwrap_or(0);
                choices.seed = seed.saturating_add_signed(if forward { 1 } else { -1 }).to_string();
            }
            Row::PieRule => choices.pie_rule = !choices.pie_rule,
            Row::Opponent => choices.computer = cycle(&[0, 2, 1], choices.computer, forward),
            Row::Level => {
                choices.level = cycle(&Vec::from_iter(1..=Level::BEST.number()), choices.level, forward)
            }
            Row::Clock => choices.clock = cycle(&CLOCKS, &choices.clock, forward).to_owned(),
            Row::Name(_) => {}
        }
        self.select(self.selected);
        self.start = self.position();
    }

    fn position(&self) -> Result<Position, String> {
        let Choices { kind, size, pie_rule, .. } = self.choices;
        let seed = text::whole_number(&self.choices.seed).or((kind != Kind::Mudcrack).then_some(0));
        let seed = seed.ok_or("the seed must be a whole number")?;
        let choice = match kind.family() {
            Some(family) => BoardChoice::new(family, Some(size), seed),
            None => BoardChoice::Custom(self.from_file.clone().ok_or("there is no board from a file")?),
        };
        choice.start(pie_rule).map_err(|cause| cause.to_string())
    }

    /// The game that the form describes.
    pub fn record(&self) -> Result<Record, String> {
        let choices = &self.choices;
        let mut record = Record::new(Game::new(self.start.clone()?));
        let clock = Some(choices.clock.trim()).filter(|clock| !["", "none"].contains(clock));
        record.game.set_time_control(clock.map(str::parse).transpose().map_err(|cause| format!("{cause}"))?);
        for player in Player::BOTH.into_iter().filter(|&player| choices.computer != player as usize + 1) {
            record.try_set_name(player, &choices.names[player as usize])?;
        }
        if let (Some(seat), Some(level)) = (choices.computer.checked_sub(1), Level::new(choices.level as u64))
        {
            record.seat_computer(Computer { player: Player::BOTH[seat], level });
        }
        Ok(record)
    }

    /// A row's label, its value, and a line that explains it.
    pub fn describe(&self, row: Row) -> (&'static str, String, &'static str) {
        let choices = &self.choices;
        match row {
            Row::Board => {
                let (name, about) = [
                    ("Triangle", "The classic board of hexagons."),
                    ("Official", "The bent board with three pentagons, where the middle matters less."),
                    ("Mudcrack", "An irregular board, different for every seed."),
                    ("Hex in Y", "The game of Hex: Black joins bottom to top, White left to right."),
                    ("From the file", "The board of the game in play."),
                ][choices.kind as usize];
                ("Board", name.to_owned(), about)
            }
            Row::Size => {
                ("Size", choices.size.to_string(), "Cells along a side. A small board is a quick game.")
            }
            Row::Seed => ("Seed", choices.seed.clone(), "The same number always gives the same board."),
            Row::PieRule => {
                let about =
                    "The second player may take the first stone as their own, which keeps the opening fair.";
                ("Pie rule", if choices.pie_rule { "on" } else { "off" }.to_owned(), about)
            }
            Row::Opponent => {
                let seat = ["a person", "computer, first", "computer, second"][choices.computer];
                ("Opponent", seat.to_owned(), "Two people at this keyboard, or you and the computer.")
            }
            Row::Level => {
                ("Level", choices.level.to_string(), "From 1, for a first game, to 6, full strength.")
            }
            Row::Name(player) => {
                (["First", "Second"][player as usize], choices.names[player as usize].clone(), "Type a name.")
            }
            Row::Clock => (
                "Clock",
                choices.clock.clone(),
                "Minutes each, plus seconds a move. Choose, or type your own.",
            ),
        }
    }
}
