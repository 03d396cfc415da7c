//! A position that is being set up, and the game that would start from it.

use super::line;
use crate::record::Record;
use crate::table::Source;
use crate::y_core::{ByPlayer, Cell, Color, Player, Position};

pub struct SetupDraft {
    /// The players and their clocks, in a game that starts from the position as it was found.
    record: Record,
    /// People keep their colours, whichever colour is to move.
    colors: ByPlayer<Color>,
    position: Position,
}

impl SetupDraft {
    /// Starts from the position in view.
    pub fn new(record: &Record) -> Self {
        let found = record.game.position();
        let position = with_stones(found, found.stones(), found.color_to_move());
        let colors = ByPlayer::from_fn(|player| found.color_of(player));
        Self { record: record.next_game(position.clone(), Player::First), colors, position }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn colors(&self) -> ByPlayer<Color> {
        self.colors
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn has_changed(&self) -> bool {
        self.position.stones() != self.record.game.start().stones()
    }

    pub fn player_to_move(&self) -> Player {
        if self.colors.first == self.position.color_to_move() { Player::First } else { Player::Second }
    }

    /// The cells that a line names. The error is a sentence for the player.
    pub fn cells_in(&self, typed: &str) -> Result<Vec<Cell>, String> {
        let list = line::moves(typed, &self.position)?;
        let cells = list.moves.iter().map(|mv| mv.cell().filter(|&cell| !self.position.is_hex_frame(cell)));
        let cells = cells.collect::<Option<Vec<Cell>>>().filter(|_| !list.resigns);
        cells.ok_or_else(|| "Only the cells of this board can be set up.".to_owned())
    }

    pub fn put(&mut self, cell: Cell, stone: Option<Color>) {
        let mut stones = self.position.stones().to_vec();
        stones[cell.index()] = stone;
        self.position = with_stones(&self.position, &stones, self.position.color_to_move());
    }

    /// From empty to black, to white, and to empty again.
    pub fn cycle(&mut self, cell: Cell) {
        let next = match self.position.stone(cell) {
            None => Some(Color::Black),
            Some(Color::Black) => Some(Color::White),
            Some(Color::White) => None,
        };
        self.put(cell, next);
    }

    pub fn pass_turn(&mut self) {
        self.position =
            with_stones(&self.position, self.position.stones(), self.position.color_to_move().other());
    }

    /// Hex keeps its hidden frame, and so stays Hex.
    pub fn clear(&mut self) {
        let position = &self.position;
        let kept = |cell| position.stone(cell).filter(|_| position.is_hex_frame(cell));
        let stones: Vec<Option<Color>> = position.board().cells().map(kept).collect();
        self.position = with_stones(position, &stones, position.color_to_move());
    }

    /// The game from here. The error is a sentence for the player.
    pub fn game(&self) -> Result<(Box<Record>, Source), &'static str> {
        if self.position.winner().is_some() {
            return Err("This position is already won. Take a stone off first.");
        }
        // The new game's first seat has the colour to move, so the person with that colour takes it.
        let mut record = self.record.next_game(self.position.clone(), self.player_to_move());
        record.is_strict = false;
        // An empty board is not a game yet, and `--continue` must not find it.
        let has_stones = self.position.stones().iter().any(Option::is_some);
        Ok((Box::new(record), if has_stones { Source::Prepared } else { Source::New }))
    }
}

fn with_stones(position: &Position, stones: &[Option<Color>], to_move: Color) -> Position {
    // Without its handicap it is an even game.
    position.restarted(position.pie_rule() || position.rules().handicap() > 0, stones, to_move)
}
