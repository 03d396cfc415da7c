//! A GTP program, as a player.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use game_of_y::y_core::Color;

pub struct Engine {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    /// Whether this program calls the stones that move first White.
    white_first: bool,
    pub thinking: Duration,
    pub moves: u32,
}

impl Engine {
    /// `command` is split at spaces. `setup` are GTP commands to send before the first game.
    pub fn start(command: &str, setup: &[String], white_first: bool) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut program = Command::new(words.next().context("a command is empty")?);
        program.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = program.spawn().with_context(|| format!("cannot start {command}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let mut engine = Self {
            child,
            input,
            output: BufReader::new(output),
            white_first,
            thinking: Duration::ZERO,
            moves: 0,
        };
        setup.iter().try_for_each(|line| engine.ask(line).map(drop))?;
        Ok(engine)
    }

    /// The first line of the reply.
    pub fn ask(&mut self, command: &str) -> Result<String> {
        self.input.write_all(format!("{command}\n").as_bytes())?;
        let mut reply: Option<String> = None;
        for line in (&mut self.output).lines() {
            let line = line?;
            match &reply {
                None if line.starts_with(['=', '?']) => reply = Some(line),
                Some(reply) if line.trim().is_empty() && reply.starts_with('=') => {
                    return Ok(reply[1..].trim().to_owned());
                }
                Some(reply) if line.trim().is_empty() => bail!("`{command}` was refused: {reply}"),
                _ => {}
            }
        }
        bail!("the program ended during `{command}`")
    }

    fn color(&self, color: Color) -> &'static str {
        if (color == Color::White) == self.white_first { "b" } else { "w" }
    }

    pub fn play(&mut self, color: Color, name: &str) -> Result<()> {
        self.ask(&format!("play {} {name}", self.color(color))).map(drop)
    }

    pub fn generate(&mut self, color: Color) -> Result<String> {
        let start = Instant::now();
        let reply = self.ask(&format!("genmove {}", self.color(color)))?;
        (self.thinking, self.moves) = (self.thinking + start.elapsed(), self.moves + 1);
        Ok(reply.to_lowercase())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
