//! The games of self-play: their file, which has a line of JSON for each, and the pool of recent
//! positions that lessons are drawn from.

use std::collections::{HashMap, VecDeque, hash_map};
use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, ensure};
use game_of_y::internals::Random;
use game_of_y::y_core::{Board, Color, Position, Setup};
use serde::{Deserialize, Serialize};

/// How much of a position's value target comes from later in the game. With more, the network learns
/// the luck of single games by heart.
const HINDSIGHT: f32 = 0.75;
/// A plan reaches so many of a player's turns ahead, and each counts this much of the one before.
const PLANNED_TURNS: usize = 5;
const LATER_IN_PLAN: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Family {
    Triangle,
    Official,
    Mudcrack,
    Hex,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BoardName {
    pub kind: Family,
    pub size: usize,
    pub seed: u64,
}

impl BoardName {
    pub fn start(self) -> Result<Position> {
        let (board, setup) = match self.kind {
            Family::Triangle => (Board::triangle(self.size)?, Setup::default()),
            Family::Official => (Board::official(self.size)?, Setup::default()),
            Family::Mudcrack => (Board::mudcrack(self.size, self.seed)?, Setup::default()),
            Family::Hex => Setup::hex(self.size)?,
        };
        Ok(Position::with_setup(board, false, &setup)?)
    }
}

/// Each board's starting position, made when it is first asked for.
#[derive(Default)]
pub struct Starts(HashMap<BoardName, Position>);

impl Starts {
    pub fn of(&mut self, name: BoardName) -> Result<&Position> {
        Ok(match self.0.entry(name) {
            hash_map::Entry::Occupied(known) => known.into_mut(),
            hash_map::Entry::Vacant(new) => new.insert(name.start()?),
        })
    }
}

/// Cells are given by their index. Black moves first, and the colours take turns.
#[derive(Serialize, Deserialize)]
pub struct Game {
    pub board: BoardName,
    /// The moves that were not searched.
    pub opening: Vec<u16>,
    pub turns: Vec<Turn>,
}

/// A move, and what the search found before it, in thousandths.
#[derive(Serialize, Deserialize)]
pub struct Turn {
    pub cell: u16,
    /// The mover's chance to win.
    pub value: u16,
    /// The cells that deserve a share, with their shares.
    pub policy: Vec<(u16, u16)>,
}

impl Turn {
    fn cells(&self) -> impl Iterator<Item = &u16> {
        self.policy.iter().map(|(cell, _)| cell)
    }
}

/// A position, and what the network should say of it.
pub struct Lesson {
    pub stones: Vec<Option<Color>>,
    pub mover: Color,
    /// For each empty cell, in order.
    pub policy: Vec<f32>,
    /// The same for the turns that followed: the opponent's, and the mover's own. All zero where
    /// the game went no further.
    pub plans: [Vec<f32>; 2],
    pub value: f32,
}

pub fn stones(position: &Position) -> Vec<Option<Color>> {
    position.board().cells().map(|cell| position.stone(cell)).collect()
}

/// The file of games. Several programs may add to it while one reads on.
pub struct Log {
    writer: File,
    reader: BufReader<File>,
    line: String,
}

impl Log {
    pub fn open(path: &Path) -> Result<Self> {
        let mut writer = OpenOptions::new().append(true).create(true).open(path)?;
        // Ends any line that a crash cut short, which would spoil the next game too.
        writer.write_all(b"\n")?;
        Ok(Self { writer, reader: BufReader::new(File::open(path)?), line: String::new() })
    }

    pub fn add(&mut self, game: &Game) -> Result<()> {
        // In one write, so that the lines of two programs do not mix.
        Ok(self.writer.write_all((serde_json::to_string(game)? + "\n").as_bytes())?)
    }

    /// The next game that has not been read. An empty or broken line is passed over.
    pub fn next(&mut self) -> Result<Option<Game>> {
        loop {
            self.reader.read_line(&mut self.line)?;
            if !self.line.ends_with('\n') {
                return Ok(None);
            }
            match serde_json::from_str(&std::mem::take(&mut self.line)) {
                Ok(game) => return Ok(Some(game)),
                Err(cause) if cause.is_eof() => {}
                Err(cause) => eprintln!("passing over a game: {cause}"),
            }
        }
    }
}

struct Entry {
    game: Rc<Game>,
    turn: usize,
    value: f32,
}

#[derive(Default)]
pub struct Pool {
    entries: VecDeque<Entry>,
    pub games: usize,
    /// All that were ever added.
    pub positions: usize,
}

impl Pool {
    pub fn add(&mut self, game: Game) {
        (self.games, self.positions) = (self.games + 1, self.positions + game.turns.len());
        let (game, mut later) = (Rc::new(game), None::<f32>);
        for (turn, searched) in game.turns.iter().enumerate().rev() {
            let now = f32::from(searched.value) / 1000.0;
            let value = later.map_or(now, |later| now + HINDSIGHT * (1.0 - later - now));
            self.entries.push_back(Entry { game: game.clone(), turn, value });
            later = Some(value);
        }
        // Old games were played worse, but a small pool would be learned by heart.
        let excess = self.entries.len().saturating_sub(60_000 + self.positions / 3);
        self.entries.drain(..excess);
    }

    pub fn draw(&self, starts: &mut Starts, random: &mut Random) -> Result<(BoardName, Lesson)> {
        let Entry { game, turn, value } = &self.entries[random.below(self.entries.len())];
        let start = starts.of(game.board)?;
        let (mut stones, mut mover) = (stones(start), start.color_to_move());
        let played = game.opening.iter().chain(game.turns[..*turn].iter().map(|turn| &turn.cell));
        let mut named = played.clone().chain(game.turns[*turn..].iter().flat_map(Turn::cells));
        ensure!(
            named.all(|&cell| usize::from(cell) < stones.len()),
            "a game has a cell off {:?}",
            game.board
        );
        for &cell in played {
            (stones[usize::from(cell)], mover) = (Some(mover), mover.other());
        }
        let every_other = |ahead: usize| game.turns.iter().skip(turn + ahead).step_by(2);
        let policy = shares_of_empty_cells(&stones, every_other(0).take(1));
        let plans =
            [1, 2].map(|ahead| shares_of_empty_cells(&stones, every_other(ahead).take(PLANNED_TURNS)));
        Ok((game.board, Lesson { stones, mover, policy, plans, value: *value }))
    }
}

/// The policies of some turns in one, with the first counting most.
fn shares_of_empty_cells<'a>(stones: &[Option<Color>], turns: impl Iterator<Item = &'a Turn>) -> Vec<f32> {
    let (mut by_cell, mut weight) = (vec![0.0; stones.len()], 1.0);
    for turn in turns {
        for &(cell, share) in &turn.policy {
            by_cell[usize::from(cell)] += weight * f32::from(share);
        }
        weight *= LATER_IN_PLAN;
    }
    let total = by_cell.iter().sum::<f32>().max(1.0);
    (0..stones.len()).filter(|&cell| stones[cell].is_none()).map(|cell| by_cell[cell] / total).collect()
}
