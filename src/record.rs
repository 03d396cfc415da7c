//! A game together with everything about it that is not a rule of Y.

use crate::date::Date;
use crate::input::{UnknownKey, limits};
pub use crate::level::Level;
use crate::level::LevelChoice;
use crate::series::{Handicap, Offer, Series};
use crate::text;
use crate::y_core::{BoardChoice, ByPlayer, Color, Ending, Game, Outcome, Player, Position, Rules};

pub(crate) const DEFAULT_NAMES: [&str; 2] = ["Player 1", "Player 2"];
const COMPUTER_NAME: &str = "Computer";
/// What the program calls a seat that nobody has named.
pub(crate) const STAND_IN_NAMES: [&str; 3] = [DEFAULT_NAMES[0], DEFAULT_NAMES[1], COMPUTER_NAME];
/// Whose progress it is, for a person with no name.
const NO_NAME: &str = "You";

/// The seat that the computer has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Computer {
    pub player: Player,
    pub level: Level,
    /// Whether the level follows the person's results.
    pub is_auto: bool,
}

impl Computer {
    /// `auto` is the level that suits the person now.
    pub fn new(player: Player, choice: LevelChoice, auto: impl FnOnce() -> Level) -> Self {
        match choice {
            LevelChoice::Fixed(level) => Self { player, level, is_auto: false },
            LevelChoice::Auto => Self { player, level: auto(), is_auto: true },
        }
    }
}

/// What a saved game holds: the game, the players' names, and the score of their series.
///
/// ```
/// use game_of_y::{save::Record, y_core::Player};
///
/// let mut record: Record = "(;RU[Y]SZ[5]PB[Ada]PC[Leeds];B[b4])".parse()?;
/// record.set_name(Player::Second, "Ben");
/// assert_eq!(Player::BOTH.map(|player| record.name(player)), ["Ada", "Ben"]);
/// assert_eq!(record.remarks(), ["left out: PC"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// The game.
    pub game: Game,
    names: ByPlayer<String>,
    pub(crate) computer: Option<Computer>,
    pub(crate) series: Series,
    pub(crate) paused: bool,
    /// The first move, and the end.
    pub(crate) started: Option<Date>,
    pub(crate) ended: Option<Date>,
    /// Given at the first move, and the same in every copy of the game.
    pub(crate) id: Option<String>,
    pub(crate) is_strict: bool,
    /// Whether advice was shown, or the computer moved for a person, before the end.
    pub(crate) is_aided: bool,
    /// Whether it came finished from a file, or its main line was changed after its end.
    pub(crate) is_studied: bool,
    pub(crate) unknown_keys: Vec<UnknownKey>,
    /// What the file that this came from holds and a record cannot.
    pub(crate) omitted: Vec<String>,
    /// What had to be guessed in reading that file.
    pub(crate) guesses: Vec<String>,
}

impl Record {
    /// A game between `Player 1` and `Player 2`.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            names: ByPlayer::from(DEFAULT_NAMES).map(str::to_owned),
            computer: None,
            series: Series::default(),
            paused: false,
            started: None,
            ended: None,
            id: None,
            is_strict: false,
            is_aided: false,
            is_studied: false,
            unknown_keys: Vec::new(),
            omitted: Vec::new(),
            guesses: Vec::new(),
        }
    }

    /// A player's name. It has no control characters.
    pub fn name(&self, player: Player) -> &str {
        &self.names[player]
    }

    /// Names a player. Control characters become spaces, a name is cut at 200 characters, and an
    /// empty one gives the default.
    pub fn set_name(&mut self, player: Player, name: &str) {
        let name = text::printable(&name.trim().chars().take(limits::NAME_CHARS).collect::<String>());
        let name = if name.trim().is_empty() { ByPlayer::from(DEFAULT_NAMES)[player] } else { name.trim() };
        name.clone_into(&mut self.names[player]);
    }

    /// Like `set_name`, but refuses to cut a name.
    pub(crate) fn try_set_name(&mut self, player: Player, name: &str) -> Result<(), String> {
        limits::check_name(name)?;
        self.set_name(player, name);
        Ok(())
    }

    /// The first player's first.
    pub(crate) fn set_names(&mut self, names: &[String; 2]) {
        for (player, name) in Player::BOTH.into_iter().zip(names) {
            self.set_name(player, name);
        }
    }

    /// Gives the computer a seat, and a name unless the seat has one.
    pub(crate) fn seat_computer(&mut self, computer: Computer) {
        self.unseat_computer();
        if self.given_name(computer.player).is_none() {
            self.set_name(computer.player, COMPUTER_NAME);
        }
        self.computer = Some(computer);
    }

    pub(crate) fn unseat_computer(&mut self) {
        if let Some(old) = self.computer.take().filter(|old| self.name(old.player) == COMPUTER_NAME) {
            self.set_name(old.player, "");
        }
    }

    pub(crate) fn is_computer(&self, player: Player) -> bool {
        self.computer.is_some_and(|computer| computer.player == player)
    }

    /// A player's name, if somebody chose it.
    pub(crate) fn given_name(&self, player: Player) -> Option<&str> {
        Some(self.name(player)).filter(|name| !STAND_IN_NAMES.contains(name))
    }

    /// The name under which a person's progress is kept.
    pub(crate) fn learner(&self, player: Player) -> &str {
        self.given_name(player).unwrap_or(NO_NAME)
    }

    /// The first person at the board.
    pub(crate) fn first_learner(&self) -> &str {
        self.learner(if self.is_computer(Player::First) { Player::Second } else { Player::First })
    }

    /// A strict game is free to study once it has ended, even if that ending is then taken back.
    pub(crate) fn is_strict_now(&self) -> bool {
        self.is_strict && !self.is_studied && !self.game.is_over()
    }

    /// The series, this game included.
    fn series_so_far(&self) -> Series {
        let stones = self.game.start().rules().handicap();
        self.game.outcome().map_or(self.series, |outcome| self.series.with_win(outcome.player, stones))
    }

    /// A player's wins in the series, this game included.
    pub(crate) fn score(&self, player: Player) -> u32 {
        self.series_so_far().wins[player]
    }

    /// The next game of the series, in which the person who is `first` here moves first. Names, clocks
    /// and scores go with the people.
    pub(crate) fn next_game(&self, start: Position, first: Player) -> Self {
        let seats = ByPlayer { first, second: first.other() };
        let mut series = self.series_so_far().reseated(seats);
        let (before, now) = (self.game.start().rules(), start.rules());
        if before != now {
            series.streak = ByPlayer::all(0);
            series.knows_handicaps = true;
        }
        let mut game = Game::new(start);
        game.set_time_controls(
            self.game.time_controls().map(|controls| seats.map(|player| controls[player])),
        );
        Self {
            names: seats.map(|player| self.name(player).to_owned()),
            computer: self.computer.map(|seat| Computer { player: seats[seat.player], ..seat }),
            series,
            is_strict: self.is_strict,
            ..Self::new(game)
        }
    }

    /// Where another game like this one starts. White begins on Hex's empty board only to show a site's
    /// pass or swap of pieces, so there Black begins again.
    fn start_again(&self) -> Position {
        let start = self.game.start();
        let is_empty_hex = start.hex_size().is_some() && start.looks_empty();
        if is_empty_hex { start.with_turn(Color::Black) } else { start.clone() }
    }

    /// A game on the same terms between the same people, in the same seats, with no score yet.
    pub(crate) fn like(other: &Self) -> Self {
        Self { series: Series::default(), ..other.next_game(other.start_again(), Player::First) }
    }

    /// An even game between two other people, on this one's board and by its rules.
    pub(crate) fn between(&self, names: &[String; 2]) -> Self {
        let (start, rules) = (self.game.start(), self.game.start().rules());
        let has_handicap = rules.handicap() > 0;
        let empty = BoardChoice::of(start).start(start.pie_rule() || has_handicap).ok();
        let even =
            empty.and_then(|empty| empty.with_rules(if has_handicap { Rules::Standard } else { rules }).ok());
        let mut record =
            Self { is_strict: self.is_strict, ..Self::new(Game::new(even.unwrap_or(start.clone()))) };
        record
            .game
            .set_time_controls(self.game.time_controls().map(|controls| ByPlayer::all(controls.first)));
        record.set_names(names);
        record
    }

    /// The same game again, and the change of handicap that is called for. The other player moves first,
    /// unless that would pass a handicap on. `history` stands in for the series, by this game's seats.
    pub(crate) fn rematch(&self, history: Option<Series>) -> (Self, Option<Offer>) {
        let start = self.game.start();
        let now = Handicap::of(start);
        let first = if now.stones > 0 { Player::First } else { Player::Second };
        let mut rematch = self.next_game(self.start_again(), first);
        let series = history.map_or(rematch.series, |history| Series {
            knows_handicaps: rematch.series.knows_handicaps,
            ..history.reseated(ByPlayer { first, second: first.other() })
        });
        // A level that follows the person's results evens the games out by itself.
        let is_levelled = self.computer.is_some_and(|seat| seat.is_auto) && now.stones == 0;
        let change = series.change_from(now).filter(|_| !is_levelled);
        let offer = change.and_then(|(handicap, reason)| handicap.offer(start, reason));
        // A first handicap is suggested only once.
        rematch.series.knows_handicaps |= offer.is_some();
        (rematch, offer)
    }

    /// `Ada wins`, with the reason unless it is a winning Y.
    pub(crate) fn describe(&self, outcome: Outcome) -> String {
        let name = self.name(outcome.player);
        match (self.game.start().rules(), outcome.by) {
            (Rules::Misere, Ending::Connection) => {
                format!("{name} wins, since {} joined the sides", outcome.color.other())
            }
            (_, by) => format!("{name} wins{}", by.phrase()),
        }
    }

    /// Whatever was guessed, dropped or not understood in the file that this was read from. Each is a
    /// phrase to show to whoever opened it.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = self.guesses.clone();
        if !self.omitted.is_empty() {
            remarks.push(format!("left out: {}", self.omitted.join("; ")));
        }
        remarks.extend(UnknownKey::remark(&self.unknown_keys, "kept but not used"));
        remarks
    }

    /// All the remarks as sentences, for the screen.
    pub(crate) fn remark(&self) -> Option<String> {
        let sentences: Vec<String> = self.remarks().iter().map(text::sentence).collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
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
