//! The Go Text Protocol, version 2, with our cell names and Black first.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use crate::engine::time_for_move;
use crate::formats::diagram;
use crate::text;
use crate::y_core::{BoardChoice, Color, Move, Position, TimeControl};

const COMMANDS: [&str; 15] = [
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
];
const LONGEST_LINE: u64 = 1 << 16;
const SYNTAX_ERROR: &str = "syntax error";

/// One side's clock, as the controller has described it.
#[derive(Clone, Copy)]
struct Clock {
    left: Duration,
    /// The stones to be played in that time; 0 in the main time.
    stones: u32,
}

/// A GTP engine round any way of choosing a move within a time.
pub struct Gtp<F> {
    start: Position,
    position: Position,
    choose: F,
    /// The time for a move; with a clock, the most for one.
    time: Option<Duration>,
    /// The main time, and the overtime for one stone.
    settings: Option<(Duration, Duration)>,
    clocks: [Option<Clock>; 2],
}

type Reply = Result<String, String>;

impl<F: FnMut(&Position, Duration) -> Option<Move>> Gtp<F> {
    pub fn new(start: Position, time: Option<Duration>, choose: F) -> Self {
        Self { position: start.clone(), start, choose, time, settings: None, clocks: [None; 2] }
    }

    /// Answers commands until `quit` or the end of the input.
    pub fn serve(&mut self, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        loop {
            let mut bytes = Vec::new();
            if (&mut input).take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(());
            }
            let is_too_long =
                bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") && input.skip_until(b'\n')? > 0;
            let line = String::from_utf8_lossy(&bytes)
                .replace(|c: char| c == '\u{feff}' || (c.is_control() && c != '\t'), "");
            let words: Vec<&str> = line.split('#').next().unwrap_or_default().split_whitespace().collect();
            let (id, words) = match &words[..] {
                [] => continue,
                [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => (*id, rest),
                words => ("", words),
            };
            let (command, arguments) = words
                .split_first()
                .map_or((String::new(), &[][..]), |(name, rest)| (name.to_lowercase(), rest));
            let reply = if is_too_long && !line.contains('#') {
                Err("line too long".to_owned())
            } else {
                self.obey(&command, arguments)
            };
            match &reply {
                Ok(answer) => write!(output, "={id} {answer}\n\n")?,
                Err(cause) => write!(output, "?{id} {cause}\n\n")?,
            }
            output.flush()?;
            if command == "quit" && reply.is_ok() {
                return Ok(());
            }
        }
    }

    fn obey(&mut self, command: &str, arguments: &[&str]) -> Reply {
        match (command, arguments) {
            ("protocol_version", []) => return Ok("2".to_owned()),
            ("name", []) => return Ok(env!("CARGO_PKG_NAME").to_owned()),
            ("version", []) => return Ok(env!("CARGO_PKG_VERSION").to_owned()),
            ("known_command", [name]) => return Ok(COMMANDS.contains(name).to_string()),
            ("list_commands", []) => return Ok(COMMANDS.join("\n")),
            ("showboard", []) => return Ok(self.picture()),
            ("final_score", []) => {
                return self
                    .position
                    .winner()
                    .map(|won| format!("{}+", won.letter()))
                    .ok_or("cannot score".into());
            }
            ("genmove", [color]) => return self.generate(color),
            ("quit", []) => {}
            ("boardsize", [size]) => self.resize(size)?,
            ("boardsize", [size, same]) if number(size)? == number(same)? => self.resize(size)?,
            ("boardsize", [_, _]) => return Err("unacceptable size".to_owned()),
            ("clear_board", []) => self.clear(),
            ("play", [color, name]) => {
                let mv = self
                    .position
                    .board()
                    .parse_move(name)
                    .map_err(|cause| format!("illegal move: {cause}"))?;
                self.check_turn(color)?;
                self.position.play(mv).map_err(|cause| format!("illegal move: {cause}"))?;
            }
            ("undo", []) => _ = self.position.undo().ok_or("cannot undo")?,
            ("time_settings", [main, overtime, stones]) => {
                let (main, overtime, stones) = (seconds(main)?, seconds(overtime)?, number(stones)?);
                // Overtime with no stones is the protocol's way to say that there is no limit.
                self.settings = (stones > 0 || overtime.is_zero()).then(|| (main, overtime / stones.max(1)));
                self.reset_clocks();
            }
            ("time_left", [color, left, stones]) => {
                let color = Color::parse(color).ok_or(SYNTAX_ERROR)?;
                self.clocks[color as usize] = Some(Clock { left: seconds(left)?, stones: number(stones)? });
            }
            _ if COMMANDS.contains(&command) => return Err(SYNTAX_ERROR.to_owned()),
            _ => return Err("unknown command".to_owned()),
        }
        Ok(String::new())
    }

    /// A blank line would end the reply.
    fn picture(&self) -> String {
        diagram::draw(&self.position)
            .lines()
            .map(|line| format!("\n {line}"))
            .filter(|line| !line.trim().is_empty())
            .collect()
    }

    fn clear(&mut self) {
        self.position = self.start.clone();
        self.reset_clocks();
    }

    fn reset_clocks(&mut self) {
        self.clocks = [self.settings.map(|(left, _)| Clock { left, stones: 0 }); 2];
    }

    /// The kind of board stays the one that the flags chose.
    fn resize(&mut self, size: &str) -> Result<(), String> {
        let resized = BoardChoice::of(&self.start).resized(number(size)? as usize);
        let start = resized.and_then(|choice| choice.start(self.start.pie_rule()).ok());
        self.start = start.ok_or("unacceptable size")?;
        self.clear();
        Ok(())
    }

    fn check_turn(&self, color: &str) -> Result<Color, String> {
        let color = Color::parse(color).ok_or(SYNTAX_ERROR)?;
        if self.position.winner().is_none() && color != self.position.color_to_move() {
            return Err(format!("illegal move: it is {}'s turn", color.other()));
        }
        Ok(color)
    }

    fn generate(&mut self, color: &str) -> Reply {
        let color = self.check_turn(color)? as usize;
        let overtime = self.settings.map_or(Duration::ZERO, |(_, overtime)| overtime);
        let allowed = self.clocks[color].map(|clock| match clock.stones {
            0 => time_for_move(&self.position, clock.left, Duration::ZERO).max(overtime / 5 * 4),
            stones => clock.left / stones / 5 * 4,
        });
        let time = [self.time, allowed].into_iter().flatten().min().unwrap_or(crate::engine::USUAL_TIME);
        let started = std::time::Instant::now();
        let chosen = self.position.winner().is_none().then(|| (self.choose)(&self.position, time)).flatten();
        let mv = chosen.filter(|&mv| self.position.play(mv).is_ok()).ok_or("the game is already over")?;
        // Not every controller sends `time_left`.
        if let Some(clock) = &mut self.clocks[color] {
            *clock = match clock.stones {
                1 => Clock { left: Duration::ZERO, stones: 0 },
                stones => Clock {
                    left: clock.left.saturating_sub(started.elapsed()),
                    stones: stones.saturating_sub(1),
                },
            };
        }
        Ok(self.position.board().move_name(mv).to_owned())
    }
}

fn number(word: &str) -> Result<u32, &'static str> {
    word.parse().map_err(|_| SYNTAX_ERROR)
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    text::number(word).and_then(TimeControl::duration).ok_or(SYNTAX_ERROR)
}
