//! Turns flags or a file into a game.

use std::path::Path;

use anyhow::Result;

use super::args::{BoardArgs, GameArgs, ReadArgs, RuleArgs};
use super::usage::usage;
use crate::formats::{board_file, link};
use crate::input::move_list;
use crate::record::Record;
use crate::save::Wanted;
use crate::seed::fresh_seed;
use crate::store::{Origin, files};
use crate::y_core::{Board, BoardChoice, Family, Game, NodeId, Position};
use crate::{save, text};

impl BoardArgs {
    pub fn board(&self) -> Result<Board> {
        Ok(self.start(true)?.board().clone())
    }

    fn is_given(&self) -> bool {
        let Self { topology, size, seed, board, hex } = self;
        topology.is_some() || size.is_some() || seed.is_some() || board.is_some() || hex.is_some()
    }

    fn start(&self, pie_rule: bool) -> Result<Position> {
        let choice = self.choice()?;
        let start = choice.start(pie_rule).map_err(usage)?;
        if let (BoardChoice::Generated { family: Family::Mudcrack, seed, .. }, None) = (choice, self.seed) {
            text::complain(format_args!("this board is --seed {seed}"));
        }
        Ok(start)
    }

    fn choice(&self) -> Result<BoardChoice> {
        if self.hex.is_some() {
            return Ok(BoardChoice::new(Family::Hex, self.hex, 0));
        }
        if let Some(path) = &self.board {
            let bytes = files::read(path).map_err(|cause| files::file_error(path, cause))?;
            let (board, remarks) =
                board_file::read(&bytes).map_err(|cause| files::file_error(path, cause))?;
            mention(path, remarks);
            return Ok(BoardChoice::Custom(board));
        }
        let family = self.topology.unwrap_or(Family::Triangle);
        if self.seed.is_some() && family != Family::Mudcrack {
            return Err(usage("--seed picks a Mudcrack board, so it needs --topology mudcrack"));
        }
        let seed = self.seed.unwrap_or_else(|| fresh_seed() % 10_000);
        Ok(BoardChoice::new(family, self.size, seed))
    }
}

impl RuleArgs {
    pub fn build(&self) -> Result<Position> {
        self.apply_to(self.board.start(!self.no_pie)?)
    }

    fn apply_to(&self, start: Position) -> Result<Position> {
        let rules = self.rules.unwrap_or_default().with_handicap(self.handicap.unwrap_or(0).into());
        rules.and_then(|rules| start.with_rules(rules)).map_err(|cause| usage(format!("--handicap: {cause}")))
    }
}

impl ReadArgs {
    /// The game in a file, or in the link that stands in place of its name.
    pub fn load(&self, path: &Path) -> Result<(Record, Origin)> {
        let wanted = Wanted { game: self.sgf_game, ..Wanted::numbered(self.game_number) };
        if let Some(link) = as_link(path) {
            let record = save::read_savable(link.as_bytes(), wanted);
            return Ok((record.map_err(|cause| files::file_error(name_of(path), cause))?, Origin::Link));
        }
        let (record, bytes) = files::load(path, wanted)?;
        Ok((record, Origin::File(path.to_owned(), bytes)))
    }

    /// The node that `--move` names, if it is given.
    fn chosen_node(&self, game: &Game) -> Result<Option<NodeId>> {
        let Some(number) = self.move_number else { return Ok(None) };
        let node = game.line_from(NodeId::ROOT).nth(number).ok_or_else(|| {
            usage(format!("--move {number}: the game has only {}", text::count(game.moves().len(), "move")))
        })?;
        Ok(Some(node))
    }

    /// Takes back whatever follows `--move`. Those moves stay, as a variation.
    pub fn end_at_move(&self, game: &mut Game) -> Result<()> {
        if let Some(node) = self.chosen_node(game)? {
            game.end_at(node);
        }
        Ok(())
    }
}

fn as_link(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| link::is_link(text))
}

/// A link is too long to begin a message with.
fn name_of(path: &Path) -> &Path {
    if as_link(path).is_some() { Path::new("the link") } else { path }
}

/// Says on standard error what was dropped or guessed in reading a file.
pub fn mention(path: &Path, remarks: Vec<String>) {
    for remark in remarks {
        text::complain(files::file_error(name_of(path), remark));
    }
}

impl GameArgs {
    /// The game for the screen, where `--move` only chooses what is in view. The `usual` board
    /// stands in where no flag names a board or a move.
    pub fn build(&self, usual: Option<BoardChoice>) -> Result<(Record, Origin)> {
        let (mut record, origin) = match self.source() {
            Some(path) => self.reading.load(path)?,
            None if self.reading.game_number.is_some() => {
                return Err(usage("--game picks a game of an SGF file, so it needs one"));
            }
            None if self.reading.sgf_game.is_some() => {
                return Err(usage(
                    "--as says what an SGF file is, so it needs one; --hex N starts a game of Hex",
                ));
            }
            None => (Record::new(self.typed_game(usual)?), Origin::Flags),
        };
        self.rename(&mut record);
        if let Some(node) = self.reading.chosen_node(&record.game)? {
            record.game.go_to(node);
        }
        Ok((record, origin))
    }

    /// The game for a subcommand, which looks at the end of the main line.
    pub fn record(&self) -> Result<Record> {
        let (mut record, _) = self.build(None)?;
        if let Some(path) = self.source() {
            mention(path, record.remarks());
        }
        self.reading.end_at_move(&mut record.game)?;
        Ok(record)
    }

    /// A file or a link. A link is taken in place of the moves too.
    fn source(&self) -> Option<&Path> {
        self.file.as_deref().or(self.moves.as_deref().filter(|moves| link::is_link(moves)).map(Path::new))
    }

    pub fn rename(&self, record: &mut Record) {
        if let Some(names) = &self.players {
            record.set_names(names);
        }
    }

    fn typed_game(&self, usual: Option<BoardChoice>) -> Result<Game> {
        let start = match usual.filter(|_| self.moves.is_none() && !self.rules.board.is_given()) {
            Some(board) => self.rules.apply_to(board.start(!self.rules.no_pie)?)?,
            None => self.rules.build()?,
        };
        move_list::game(start, self.moves.as_deref().unwrap_or_default())
            .map_err(|cause| usage(format!("--moves: {cause}")))
    }
}
