//! A game together with everything about it that is not a rule of Y.

use crate::input::{UnknownKey, limits};
pub use crate::level::Level;
use crate::text;
use crate::y_core::{Game, IllegalMove, Move, NodeId, Outcome, Player, Position};

pub(crate) const DEFAULT_NAMES: [&str; 2] = ["Player 1", "Player 2"];
const COMPUTER_NAME: &str = "Computer";

/// The seat that the computer has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Computer {
    pub player: Player,
    pub level: Level,
}

/// What a saved game holds: the game, the players' names, and the score of their series.
#[derive(Clone, Debug)]
pub struct Record {
    /// The game.
    pub game: Game,
    names: [String; 2],
    pub(crate) computer: Option<Computer>,
    /// Each player's wins in the earlier games of a series.
    pub(crate) series: [u32; 2],
    pub(crate) paused: bool,
    pub(crate) unknown_keys: Vec<UnknownKey>,
    /// What the SGF file that this came from holds and a record cannot.
    pub(crate) left_behind: Vec<String>,
}

impl Record {
    /// A game between `Player 1` and `Player 2`.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            names: DEFAULT_NAMES.map(str::to_owned),
            computer: None,
            series: [0; 2],
            paused: false,
            unknown_keys: Vec::new(),
            left_behind: Vec::new(),
        }
    }

    /// A player's name. It has no control characters.
    pub fn name(&self, player: Player) -> &str {
        &self.names[player as usize]
    }

    /// Names a player. Control characters become spaces, a name is cut at 200 characters, and an
    /// empty one gives the default.
    pub fn set_name(&mut self, player: Player, name: &str) {
        let name = text::printable(&name.trim().chars().take(limits::NAME_CHARS).collect::<String>());
        let name = if name.trim().is_empty() { DEFAULT_NAMES[player as usize] } else { name.trim() };
        name.clone_into(&mut self.names[player as usize]);
    }

    /// Like `set_name`, but refuses to cut a name.
    pub(crate) fn try_set_name(&mut self, player: Player, name: &str) -> Result<(), String> {
        limits::check_name(name)?;
        self.set_name(player, name);
        Ok(())
    }

    /// Names both players from `Ada,Ben`.
    pub(crate) fn set_names(&mut self, pair: &str) -> Result<(), String> {
        let names = split_names(pair)?;
        Player::BOTH.into_iter().for_each(|player| self.set_name(player, &names[player as usize]));
        Ok(())
    }

    /// Gives the computer a seat, and a name unless the seat has one.
    pub(crate) fn seat_computer(&mut self, computer: Computer) {
        if let Some(old) = self.computer.filter(|old| self.name(old.player) == COMPUTER_NAME) {
            self.set_name(old.player, "");
        }
        if self.given_name(computer.player).is_none() {
            self.set_name(computer.player, COMPUTER_NAME);
        }
        self.computer = Some(computer);
    }

    /// A player's name, if somebody chose it.
    pub(crate) fn given_name(&self, player: Player) -> Option<&str> {
        Some(self.name(player)).filter(|name| !DEFAULT_NAMES.contains(name) && *name != COMPUTER_NAME)
    }

    /// A player's wins in the series, this game included.
    pub(crate) fn score(&self, player: Player) -> u32 {
        let won = self.game.outcome().is_some_and(|outcome| outcome.player == player);
        self.series[player as usize].saturating_add(won.into())
    }

    /// The next game of the series, in which the person who is `first` here moves first.
    pub(crate) fn next_game(&self, start: Position, first: Player) -> Self {
        let mut game = Game::new(start);
        game.set_time_control(self.game.time_control());
        let seats = [first, first.other()];
        Self {
            names: seats.map(|player| self.name(player).to_owned()),
            computer: self.computer.map(|seat| Computer { player: seats[seat.player as usize], ..seat }),
            series: seats.map(|player| self.score(player)),
            ..Self::new(game)
        }
    }

    /// `Ada wins`, with the reason unless it is on the board.
    pub(crate) fn describe(&self, outcome: Outcome) -> String {
        format!("{} wins{}", self.name(outcome.player), outcome.by.phrase())
    }

    /// What a reader should be told once, on loading.
    pub(crate) fn remark(&self) -> Option<String> {
        let keys: Vec<String> =
            self.unknown_keys.iter().take(5).map(|unknown| text::quoted(&unknown.key)).collect();
        let count = text::count(self.unknown_keys.len(), "unknown key");
        (!keys.is_empty()).then(|| format!("{count}, kept but not used: {}", keys.join(", ")))
    }
}

pub(crate) fn split_names(pair: &str) -> Result<[String; 2], String> {
    let [first, second] = pair.splitn(3, ',').collect::<Vec<_>>()[..] else {
        return Err("give two names with a comma between them, such as Ada,Ben".to_owned());
    };
    for name in [first, second] {
        limits::check_name(name)?;
    }
    Ok([first, second].map(str::to_owned))
}

/// Adds a written move after a node. The error names the move's number, its text and the cause.
pub(crate) fn append_written(game: &mut Game, parent: NodeId, written: &str) -> Result<NodeId, String> {
    let number = game.tree()[parent].depth + 1;
    let mv: Move = game.board().parse_move(written).map_err(|cause| format!("move {number}: {cause}"))?;
    game.append(parent, mv).map_err(|cause| refusal(number, game.board().move_name(mv), cause))
}

pub(crate) fn refusal(number: usize, name: &str, cause: IllegalMove) -> String {
    format!("move {number} ({name}): {cause}")
}
