//! The rows of the new-game form, and the game that they describe.

use super::pairing::Pairing;
use crate::club::Results;
use crate::frontend::Section;
use crate::frontend::settings::{Choices, Kind};
use crate::learning::progress::Progress;
use crate::record::{Computer, DEFAULT_NAMES, Record};
use crate::text;
use crate::y_core::{Board, BoardChoice, ByPlayer, Family, Game, Player, Position, Rules, Topology};

const CLOCKS: [&str; 9] = ["", "1+2", "3+2", "5+3", "10+5", "15+10", "30+20", "5+3,1+0", "1+0,5+3"];
const LEVELS: [&str; 7] = ["auto", "1", "2", "3", "4", "5", "6"];
const OPPONENTS: [Option<Player>; 3] = [None, Some(Player::Second), Some(Player::First)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Board,
    Size,
    Seed,
    PieRule,
    Opponent,
    Level,
    Name(Player),
    /// The handicap that the two players' results call for, while the form has another.
    Offer,
    Clock,
    Strict,
    Rules,
    Handicap,
    /// No part of the game: it leads to the course, the puzzles or the progress.
    Learn,
}

impl Row {
    pub fn label(self) -> &'static str {
        match self {
            Self::Board => "Board",
            Self::Size => "Size",
            Self::Seed => "Seed",
            Self::PieRule => "Pie rule",
            Self::Opponent => "Opponent",
            Self::Level => "Level",
            Self::Name(Player::First) => "First",
            Self::Name(Player::Second) => "Second",
            Self::Offer => "Fair game",
            Self::Clock => "Clock",
            Self::Strict => "Strict",
            Self::Rules => "Rules",
            Self::Handicap => "Handicap",
            Self::Learn => "Or learn",
        }
    }

    /// What stands in an empty row.
    pub fn placeholder(self) -> &'static str {
        if let Self::Name(player) = self { ByPlayer::from(DEFAULT_NAMES)[player] } else { "none" }
    }
}

pub struct Form {
    choices: Choices,
    /// The position that the choices start from, or what is wrong with them.
    start: Result<Position, String>,
    /// The board of the game in play, if it came from a file.
    from_file: Option<Board>,
    pairing: Pairing,
    pub section: Section,
}

/// The option after or before the present one, going round at the ends.
fn cycle<T: Copy + PartialEq>(options: &[T], now: T, forward: bool) -> T {
    let step = if forward { 1 } else { options.len() - 1 };
    let at = options.iter().position(|&option| option == now);
    at.map_or(options[0], |at| options[(at + step) % options.len()])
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
        if let Some(family) = choices.kind.family().filter(|family| !family.sizes().contains(&choices.size)) {
            choices.size = family.default_size();
        }
        Self {
            start: start(&choices, from_file.as_ref()),
            choices,
            from_file,
            pairing: Pairing::default(),
            section: Section::Course,
        }
    }

    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn start(&self) -> Result<&Position, &str> {
        self.start.as_ref().map_err(String::as_str)
    }

    /// Looks the two players up.
    pub fn follow(&mut self, results: &Results) {
        self.pairing = Pairing::new(&self.choices, self.start.as_ref().ok(), results);
    }

    /// How the two players have done against each other.
    pub fn players_record(&self) -> Option<&str> {
        self.pairing.record.as_deref()
    }

    /// The rows that the choices so far leave open.
    pub fn rows(&self) -> Vec<Row> {
        let (kind, computer) = (self.choices.kind, self.choices.computer());
        let rows = [
            (Row::Board, true),
            (Row::Size, kind != Kind::File),
            (Row::Seed, kind == Kind::Mudcrack),
            (Row::PieRule, true),
            (Row::Opponent, true),
            (Row::Level, computer.is_some()),
            (Row::Name(Player::First), computer != Some(Player::First)),
            (Row::Name(Player::Second), computer != Some(Player::Second)),
            (Row::Offer, self.pairing.offer.is_some()),
            (Row::Clock, true),
            (Row::Strict, true),
            (Row::Rules, true),
            (Row::Handicap, self.choices.rules == Rules::Standard),
            (Row::Learn, true),
        ];
        rows.into_iter().filter_map(|(row, is_shown)| is_shown.then_some(row)).collect()
    }

    pub fn next_row(&self, row: Row, forward: bool) -> Row {
        cycle(&self.rows(), row, forward)
    }

    /// The text of a row that can be typed in.
    pub fn text(&self, row: Row) -> Option<&str> {
        match row {
            Row::Seed => Some(&self.choices.seed),
            Row::Name(player) => Some(self.choices.name(player)),
            Row::Level => Some(&self.choices.level),
            Row::Clock => Some(&self.choices.clock),
            _ => None,
        }
    }

    pub fn set_text(&mut self, row: Row, text: &str) {
        match row {
            Row::Seed => {
                text.clone_into(&mut self.choices.seed);
                self.start = start(&self.choices, self.from_file.as_ref());
            }
            Row::Name(player) => self.choices.set_name(player, text),
            Row::Level => text.clone_into(&mut self.choices.level),
            Row::Clock => text.clone_into(&mut self.choices.clock),
            _ => {}
        }
    }

    /// Steps a row's value.
    pub fn adjust(&mut self, row: Row, forward: bool) {
        let choices = &mut self.choices;
        match row {
            Row::Board => {
                let mut kinds = Kind::GENERATED.to_vec();
                kinds.extend(self.from_file.is_some().then_some(Kind::File));
                choices.kind = cycle(&kinds, choices.kind, forward);
                choices.size = choices.kind.family().map_or(0, Family::default_size);
            }
            Row::Size => {
                let sizes = choices.kind.family().map_or(vec![0], Family::sizes);
                choices.size = cycle(&sizes, choices.size, forward);
            }
            Row::Seed => {
                let seed = text::whole_number(&choices.seed).unwrap_or(0);
                choices.seed = seed.saturating_add_signed(if forward { 1 } else { -1 }).to_string();
            }
            Row::PieRule => choices.pie_rule ^= choices.rules().allows_pie_rule(),
            Row::Rules => choices.rules = cycle(&Rules::NAMED, choices.rules, forward),
            Row::Handicap => {
                let handicaps = Vec::from_iter(0..=Rules::MOST_HANDICAP);
                choices.handicap = cycle(&handicaps, choices.handicap, forward);
            }
            Row::Opponent => choices.set_computer(cycle(&OPPONENTS, choices.computer(), forward)),
            Row::Level => choices.level = cycle(&LEVELS, &choices.level, forward).to_owned(),
            Row::Clock => choices.clock = cycle(&CLOCKS, &choices.clock, forward).to_owned(),
            Row::Learn => self.section = cycle(&Section::ALL, self.section, forward),
            Row::Strict => choices.strict ^= true,
            Row::Offer => {
                if let Some(offer) = self.pairing.offer.take() {
                    choices.handicap = offer.stones;
                    if offer.to == Player::Second {
                        choices.exchange_seats();
                    }
                }
            }
            Row::Name(_) => {}
        }
        self.start = start(&self.choices, self.from_file.as_ref());
    }

    /// The game that the form describes.
    pub fn record(&self, progress: &Progress) -> Result<Record, String> {
        let choices = &self.choices;
        let mut record = Record::new(Game::new(self.start.clone()?));
        record.is_strict = choices.strict;
        let clock = Some(choices.clock.trim()).filter(|clock| !["", "none"].contains(clock));
        record.game.set_time_controls(clock.map(str::parse).transpose().map_err(|cause| format!("{cause}"))?);
        for player in Player::BOTH.into_iter().filter(|&player| choices.computer() != Some(player)) {
            record.try_set_name(player, choices.name(player))?;
        }
        if let Some(player) = choices.computer() {
            let auto = || progress.of(record.learner(player.other())).auto_level();
            record.seat_computer(Computer::new(player, choices.level.parse()?, auto));
        }
        Ok(record)
    }

    /// A row's value, as it is shown.
    pub fn value(&self, row: Row) -> String {
        let choices = &self.choices;
        match row {
            Row::Board => describe(choices.kind).0.to_owned(),
            Row::Size => choices.size.to_string(),
            Row::PieRule => {
                if choices.pie_rule && choices.rules().allows_pie_rule() { "on" } else { "off" }.to_owned()
            }
            Row::Strict => if choices.strict { "on" } else { "off" }.to_owned(),
            Row::Offer => self.pairing.offer_in_brief(choices),
            Row::Rules => choices.rules.to_string(),
            Row::Handicap if choices.handicap == 0 => String::new(),
            Row::Handicap => text::count(choices.handicap, "stone"),
            Row::Opponent => {
                choices.computer().map_or("a person".to_owned(), |seat| format!("computer, {}", seat.key()))
            }
            Row::Learn => self.section.describe().0.to_owned(),
            Row::Level | Row::Seed | Row::Name(_) | Row::Clock => {
                self.text(row).unwrap_or_default().to_owned()
            }
        }
    }

    pub fn explanation(&self, row: Row) -> &'static str {
        match row {
            Row::Board => describe(self.choices.kind).1,
            Row::Size => "Cells along a side. A small board is a quick game.",
            Row::Seed => "The same number always gives the same board.",
            Row::PieRule if !self.choices.rules().allows_pie_rule() => {
                "Master Y and a game with a handicap have no pie rule."
            }
            Row::PieRule => {
                "The second player may take the first stone as their own, which keeps the opening fair."
            }
            Row::Opponent => "Two people at this keyboard, or you and the computer.",
            Row::Level => {
                "From 1, for a first game, to 6; or type tenths, such as 2.5. Auto follows your results."
            }
            Row::Learn => self.section.describe().1,
            Row::Name(_) => "Type a name.",
            Row::Offer => "Their results call for this. Enter takes it, and seats whoever gets stones first.",
            Row::Strict => {
                "Until a strict game ends, there is no advice, undo, set-up, variation or change of seats."
            }
            Row::Clock => {
                "Minutes each, plus seconds a turn. Choose, or type your own; 5+3,1+0 is one for each player."
            }
            Row::Rules => match self.choices.rules {
                Rules::Master => "After the first stone, each turn is two stones.",
                Rules::Misere => "Whoever joins all three sides loses.",
                _ => "One stone a turn, and the first to join all three sides wins.",
            },
            Row::Handicap => "The first player begins with so many stones. Seat the weaker player first.",
        }
    }
}

fn start(choices: &Choices, from_file: Option<&Board>) -> Result<Position, String> {
    let from_file = || from_file.cloned().map(BoardChoice::Custom);
    let board = choices.board()?.or_else(from_file).ok_or("there is no board from a file")?;
    let start = board.start(choices.pie_rule).map_err(|cause| cause.to_string())?;
    start.with_rules(choices.rules()).map_err(|cause| cause.to_string())
}

/// A kind of board's name, and a line about it.
fn describe(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Triangle => ("Triangle", "The classic board of hexagons."),
        Kind::Official => ("Official", "The bent board with three pentagons, where the middle matters less."),
        Kind::Mudcrack => ("Mudcrack", "An irregular board, different for every seed."),
        Kind::Hex => ("Hex in Y", "The game of Hex: Black joins bottom to top, White left to right."),
        Kind::File => ("From the file", "The board of the game in play."),
    }
}
