//! Turns flags or a file into a game.

use anyhow::Result;

use super::args::{BoardArgs, GameArgs, RuleArgs};
use super::usage;
use crate::formats::board_file;
use crate::record::{self, Record};
use crate::runtime::{Origin, files, fresh_seed};
use crate::text;
use crate::y_core::{Board, BoardChoice, Family, Game, NodeId, Player, Position, split_moves};

impl BoardArgs {
    pub fn board(&self) -> Result<Board> {
        Ok(self.start(true)?.board().clone())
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
            let bytes = files::read(path).map_err(|cause| files::blame(path, cause))?;
            let (board, unknown_keys) =
                board_file::read(&bytes).map_err(|cause| files::blame(path, cause))?;
            if let Some(key) = unknown_keys.first() {
                text::complain(files::blame(path, format_args!("the key {} is not used", text::quoted(key))));
            }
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
        self.board.start(!self.no_pie)
    }
}

impl GameArgs {
    pub fn build(&self) -> Result<(Record, Origin)> {
        let (mut record, origin) = match &self.file {
            Some(path) => {
                files::load(path).map(|(record, bytes)| (record, Origin::File(path.clone(), bytes)))?
            }
            None => (Record::new(self.typed_game()?), Origin::Flags),
        };
        self.rename(&mut record);
        Ok((record, origin))
    }

    /// The game for a subcommand, which mentions anything odd in the file on standard error.
    pub fn record(&self) -> Result<Record> {
        let (record, _) = self.build()?;
        if let Some((path, remark)) = self.file.as_ref().zip(record.remark()) {
            text::complain(files::blame(path, remark));
        }
        Ok(record)
    }

    pub fn rename(&self, record: &mut Record) {
        for (player, name) in Player::BOTH.into_iter().zip(self.players.iter().flatten()) {
            record.set_name(player, name);
        }
    }

    fn typed_game(&self) -> Result<Game> {
        let mut game = Game::new(self.rules.build()?);
        let mut last = NodeId::ROOT;
        for name in split_moves(self.moves.as_deref().unwrap_or_default()) {
            last = record::append_written(&mut game, last, name)
                .map_err(|cause| usage(format!("--moves: {cause}")))?;
        }
        game.end_at(last);
        Ok(game)
    }
}
