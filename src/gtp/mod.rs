//! The Go Text Protocol, version 2, with what the controllers of Hex and Y add to it.

mod clock;
mod coords;
mod history;
#[cfg(test)]
mod tests;
mod wire;

use std::io::{self, BufRead, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::engine::USUAL_TIME;
use crate::text;
use crate::y_core::{BoardChoice, Color, Game, IllegalMove, Move, Position, Rules};
use clock::Clocks;
pub use coords::Coords;
use coords::Names;
use history::{Action, History, without_swap};
use wire::{Reply, Request, SYNTAX_ERROR, color, number, seconds};

const COMMANDS: [&str; 22] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
    "time_settings",
    "time_left",
    "komi",
    "loadsgf",
    "winner",
    "hexgui-analyze_commands",
    "reg_genmove",
    "set_free_handicap",
    "kgs-time_settings",
];
/// The entries of HexGui's Analyze window: the kind of reply, a label and the command.
const ANALYZE_COMMANDS: &str = "string/Show Board/showboard\nstring/Winner/winner";
const UNACCEPTABLE_SIZE: &str = "unacceptable size";

/// Opens a game for `loadsgf`, or says why it cannot.
type Loader = Box<dyn Fn(&Path) -> Result<Game, String>>;

/// A GTP engine round any way of choosing a move within a time.
pub struct Gtp<F> {
    history: History,
    choose: F,
    /// The time for a move; with a clock, the most for one.
    time: Option<Duration>,
    clocks: Clocks,
    coords: Coords,
    names: Names,
    load: Loader,
    /// Whether the last move came from `genmove`.
    moved_last: bool,
}

impl<F: FnMut(&Position, Duration) -> Option<Move>> Gtp<F> {
    pub fn new(start: Position, time: Option<Duration>, choose: F) -> Self {
        Self {
            history: History::new(start),
            choose,
            time,
            clocks: Clocks::default(),
            coords: Coords::Ours,
            names: Names::Ours,
            load: Box::new(|_| Err("this program reads no files".to_owned())),
            moved_last: false,
        }
    }

    /// An error if the board has cells that these coordinates cannot name.
    pub(crate) fn with_coords(mut self, coords: Coords) -> Result<Self, &'static str> {
        self.coords = coords;
        self.begin(History::new(self.history.start().clone()))?;
        Ok(self)
    }

    pub(crate) fn with_loader(self, load: impl Fn(&Path) -> Result<Game, String> + 'static) -> Self {
        Self { load: Box::new(load), ..self }
    }

    /// Answers commands until `quit` or the end of the input.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        while let Some(request) = Request::read(&mut input)? {
            let arguments: Vec<&str> = request.arguments.iter().map(String::as_str).collect();
            let reply = if request.is_cut_short {
                Err("line too long".to_owned())
            } else {
                self.obey(&request.command, &arguments)
            };
            request.answer(&reply, &mut output)?;
            if request.command == "quit" && reply.is_ok() {
                break;
            }
        }
        Ok(())
    }

    fn obey(&mut self, command: &str, arguments: &[&str]) -> Reply {
        match (command, arguments) {
            ("protocol_version", []) => Ok("2".to_owned()),
            ("name", []) => Ok(env!("CARGO_PKG_NAME").to_owned()),
            ("version", []) => Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ("known_command", [name]) => Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", []) => Ok(COMMANDS.join("\n")),
            ("hexgui-analyze_commands", []) => Ok(ANALYZE_COMMANDS.to_owned()),
            ("showboard", []) => Ok(self.picture()),
            ("winner", []) => Ok(self.history.winner().map_or("none", Color::key).to_owned()),
            ("final_score", []) => Ok(format!("{}+", self.history.winner().ok_or("cannot score")?.letter())),
            ("genmove", [who]) => self.generate(color(who)?),
            ("reg_genmove", [who]) => self.decide(color(who)?).map(|(_, name)| name),
            _ => self.obey_silently(command, arguments).map(|()| String::new()),
        }
    }

    /// The commands whose reply is empty.
    fn obey_silently(&mut self, command: &str, arguments: &[&str]) -> Result<(), String> {
        match (command, arguments) {
            ("quit", []) => {}
            // Y has no points for a komi to add to.
            ("komi", [points]) if text::number(points).is_some() => {}
            ("boardsize", [size]) => self.resize(number(size)?)?,
            ("boardsize", [size, same]) if number(size)? == number(same)? => self.resize(number(size)?)?,
            ("boardsize", [_, _]) => return Err(UNACCEPTABLE_SIZE.to_owned()),
            ("clear_board", []) => self.begin(History::new(self.history.start().clone()))?,
            ("loadsgf", [_, ..]) => self.load(arguments)?,
            ("play", [who, word]) if word.eq_ignore_ascii_case("pass") && self.has_ended_in_misere() => {
                self.play(color(who)?, Action::Pass).map_err(|cause| cause.to_string())?;
            }
            ("play", [who, word]) => {
                let (color, action) = (color(who)?, self.action(word)?);
                self.play(color, action).map_err(|cause| format!("illegal move: {cause}"))?;
            }
            ("undo", []) => {
                if self.history.undo().ok_or("cannot undo")? == Action::Move(Move::Swap) {
                    self.clocks.exchange();
                }
                self.moved_last = false;
            }
            ("set_free_handicap", names) => {
                let cells: Result<Vec<_>, _> =
                    names.iter().map(|name| self.names.cell(self.history.position(), name)).collect();
                self.history.place_handicap(&cells.map_err(|_| "bad vertex list")?)?;
            }
            ("time_settings", [main, period, stones]) => {
                self.clocks.set(seconds(main)?, seconds(period)?, number(stones)?);
            }
            ("kgs-time_settings", [system, times @ ..]) => self.clocks.set_for_kgs(system, times)?,
            ("time_left", [who, left, stones]) => {
                // A controller goes on counting after the flag has fallen.
                let [left, stones] = [*left, *stones].map(|word| match text::number(word) {
                    Some(count) if count <= 0.0 => "0",
                    _ => word,
                });
                self.clocks.correct(color(who)?, seconds(left)?, number(stones)?);
            }
            _ if COMMANDS.contains(&command) => return Err(SYNTAX_ERROR.to_owned()),
            _ => return Err("unknown command".to_owned()),
        }
        Ok(())
    }

    /// A blank line would end the reply.
    fn picture(&self) -> String {
        let position = self.history.position();
        let mut diagram = self.names.diagram(position);
        if position.rules() != Rules::Standard {
            diagram += &format!("\n{}", position.rules());
        }
        diagram.lines().filter(|line| !line.trim().is_empty()).map(|line| format!("\n {line}")).collect()
    }

    /// Turns to another game, unless the controller has no names for its cells.
    fn begin(&mut self, history: History) -> Result<(), &'static str> {
        self.names = Names::new(self.coords, history.start())?;
        self.history = history;
        self.clocks.restart();
        self.moved_last = false;
        Ok(())
    }

    /// The kind of board stays as it is.
    fn resize(&mut self, size: u32) -> Result<(), &'static str> {
        let choice = BoardChoice::of(self.history.start()).resized(size as usize).ok_or(UNACCEPTABLE_SIZE)?;
        let start = self.start_on(&choice).map_err(|_| UNACCEPTABLE_SIZE)?;
        self.begin(History::new(start)).map_err(|_| UNACCEPTABLE_SIZE)
    }

    /// Another board, under the rules that the flags chose.
    fn start_on(&self, board: &BoardChoice) -> Result<Position, Box<dyn std::error::Error>> {
        let start = self.history.start();
        Ok(board.start(start.pie_rule())?.with_rules(start.rules())?)
    }

    /// `loadsgf FILE [N]`: the position before move N, or at the end.
    fn load(&mut self, arguments: &[&str]) -> Result<(), String> {
        // The protocol cannot quote, so a name with spaces comes as several words.
        let (name, moves) = match arguments {
            [name @ .., last] if !name.is_empty() && number(last).is_ok() => {
                (name, number(last)?.saturating_sub(1) as usize)
            }
            name => (name, usize::MAX),
        };
        let refuse = |cause: &dyn std::fmt::Display| format!("cannot load file: {cause}");
        let game = (self.load)(Path::new(&name.join(" "))).map_err(|cause| refuse(&cause))?;
        let start = self.start_on(&BoardChoice::of(game.start())).map_err(|cause| refuse(&cause))?;
        let history = History::of_game(start, &game, moves).map_err(|cause| refuse(&cause))?;
        self.begin(history).map_err(|cause| refuse(&cause))
    }

    fn action(&self, word: &str) -> Result<Action, String> {
        // A board file may give a cell any name but `swap` and `resign`, so cells come first.
        match (self.names.cell(self.history.position(), word), &*word.to_lowercase()) {
            (Ok(cell), _) => Ok(Action::Move(Move::Place(cell))),
            (_, "swap" | "swap-sides") => Ok(Action::Move(Move::Swap)),
            (_, "swap-pieces") => Ok(Action::SwapPieces),
            (_, "resign") => Ok(Action::Resign),
            (Err(cause), _) => Err(format!("illegal move: {cause}")),
        }
    }

    fn play(&mut self, color: Color, action: Action) -> Result<(), IllegalMove> {
        self.history.play(color, action)?;
        if action == Action::Move(Move::Swap) {
            self.clocks.exchange();
        }
        self.moved_last = false;
        Ok(())
    }

    /// The winner is then next to move, and passes so that the loser can resign.
    fn has_ended_in_misere(&self) -> bool {
        let position = self.history.position();
        position.rules() == Rules::Misere && position.winner().is_some()
    }

    fn generate(&mut self, color: Color) -> Reply {
        let started = Instant::now();
        let (action, name) = self.decide(color)?;
        // Controllers keep no move for a resignation that they could undo.
        if action != Action::Resign {
            self.clocks.spend(color, started.elapsed());
            self.play(color, action).map_err(|cause| cause.to_string())?;
            self.moved_last = true;
        }
        Ok(name)
    }

    /// What this colour would do, and the controller's word for it. Nothing is played.
    fn decide(&mut self, color: Color) -> Result<(Action, String), String> {
        match self.history.winner() {
            Some(winner) if winner != color => return Ok((Action::Resign, "resign".to_owned())),
            Some(_) if self.has_ended_in_misere() => return Ok((Action::Pass, "pass".to_owned())),
            Some(_) => return Err(IllegalMove::GameOver.to_string()),
            None => {}
        }
        let position = self.position_to_choose_in(color);
        let limits = [self.time, self.clocks.allowed(&position)];
        let time = limits.into_iter().flatten().min().unwrap_or(USUAL_TIME);
        Ok(match (self.choose)(&position, time).ok_or("no move was found")? {
            mv @ Move::Place(cell) => (Action::Move(mv), self.names.name(&position, cell)),
            // HexGui takes a plain `swap` for this one, and its version 0.9 knows no other.
            Move::Swap if self.coords == Coords::Hexgui => (Action::SwapPieces, "swap-pieces".to_owned()),
            Move::Swap => (Action::Move(Move::Swap), "swap".to_owned()),
        })
    }

    /// The position, less any swap that the controller could not follow.
    fn position_to_choose_in(&self, color: Color) -> Position {
        let position = self.history.position_for(color);
        let can_follow = match self.coords {
            Coords::Ours => true,
            Coords::Gogui => false,
            // HexGui 0.10 tells of no swap. It sends `swap-pieces` as a new game with one white
            // stone, and after `swap-sides` it asks us to answer our own stone.
            Coords::Hexgui => !position.may_swap() || (color == Color::White && !self.moved_last),
        };
        let is_pie_open = position.opens_under_pie_rule() || position.may_swap();
        if is_pie_open && !(can_follow && self.history.start().pie_rule()) {
            without_swap(&position, color)
        } else {
            position
        }
    }
}
