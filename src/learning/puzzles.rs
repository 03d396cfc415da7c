//! The puzzles that come with the game. `examples/make_puzzles` makes them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::engine::coach::Motif;
use crate::record::Record;
use crate::y_core::{Board, Game, Move, Position};

/// A rating that is asked for takes in the puzzles that are no further from it than this.
const AROUND: u32 = 100;

/// A position in which the player to move can force a win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub id: String,
    /// A saved game, whose main line ends in the position.
    pub game: serde_json::Value,
    /// The moves of both sides, against the most stubborn defence.
    pub solution: Vec<String>,
    pub rating: u32,
    pub themes: Vec<String>,
}

impl Puzzle {
    /// None if the saved game is damaged or over, which only an edited file of progress can cause.
    pub fn position(&self) -> Option<Position> {
        let game = self.game.to_string().parse::<Record>().ok()?.game;
        (!game.is_over()).then(|| game.final_position())
    }

    /// A position from a player's own game. Equal positions get equal ids.
    pub fn own(position: &Position, solution: Vec<String>, rating: u32) -> Option<Self> {
        /// A large irregular board is stored whole, and a few would fill the file of progress.
        const MOST_BYTES: usize = 20_000;
        let saved = crate::save::to_json(&Record::new(Game::new(position.clone()))).ok()?;
        let game = serde_json::from_str(&saved).ok().filter(|_| saved.len() <= MOST_BYTES)?;
        Some(Self { id: format!("own-{}", id_of(&saved)), game, solution, rating, themes: Vec::new() })
    }

    pub fn moves_of_solution(&self, board: &Board) -> Vec<Move> {
        self.solution.iter().map_while(|name| board.parse_move(name).ok()).collect()
    }

    pub fn is_own(&self) -> bool {
        self.id.starts_with("own-")
    }
}

/// Which puzzles are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    pub motif: Option<Motif>,
    pub rating: Option<u32>,
}

impl Selection {
    pub const ANY: Self = Self::of(None);

    pub const fn of(motif: Option<Motif>) -> Self {
        Self { motif, rating: None }
    }

    /// The shipped puzzles that have the theme, whatever their rating.
    pub fn of_its_theme(self) -> impl Iterator<Item = &'static Puzzle> {
        let has_theme = move |it: &&Puzzle| {
            self.motif.is_none_or(|motif| it.themes.iter().any(|name| name == motif.name()))
        };
        shipped().iter().filter(has_theme)
    }

    /// Those of them that are around the rating.
    pub fn puzzles(self) -> impl Iterator<Item = &'static Puzzle> {
        self.of_its_theme()
            .filter(move |it| self.rating.is_none_or(|rating| it.rating.abs_diff(rating) <= AROUND))
    }
}

/// A short name that follows from the text alone, by FNV-1a, so that progress outlives any new order.
pub fn id_of(text: &str) -> String {
    let hash =
        text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08x}")
}

/// The easiest first. They are read when first needed, not at start-up.
pub fn shipped() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        include_str!("../../assets/puzzles.tsv").lines().skip(1).filter_map(parse).collect()
    });
    &ALL
}

fn parse(line: &str) -> Option<Puzzle> {
    let [id, topology, size, moves, solution, rating, themes] = line.split('\t').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let game = serde_json::json!({
        "format": "game-of-y",
        "version": 1,
        "board": {"topology": topology, "size": size.parse::<usize>().ok()?},
        "pie_rule": true,
        "moves": moves.split(' ').collect::<Vec<_>>(),
    });
    let list = |text: &str, separator| text.split(separator).map(str::to_owned).collect();
    Some(Puzzle {
        id: id.to_owned(),
        game,
        solution: list(solution, ' '),
        rating: rating.parse().ok()?,
        themes: list(themes, ','),
    })
}
