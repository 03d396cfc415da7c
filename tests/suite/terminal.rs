//! The real binary in a pseudo-terminal: modes, signals and job control.

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::TempDir;

use crate::program::{BINARY, SEED};
use crate::support::*;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// F5, which has no meaning and types nothing.
pub const UNUSED_KEY: &str = "\x1b[15~";

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    reader: Box<dyn Read + Send>,
    writer: Box<dyn Write + Send>,
    child: Box<dyn Child + Send + Sync>,
    pub parser: vt100::Parser,
    pub output: Vec<u8>,
    first_modes: String,
}

impl Terminal {
    /// Runs a shell command line, in which `$Y` is the game.
    pub fn run(home: &Path, line: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.env_clear();
        command.args(["-c", line]);
        command.cwd(home);
        ["HOME", "XDG_DATA_HOME"].into_iter().for_each(|name| command.env(name, home));
        command.env("TERM", "xterm-256color");
        command.env("Y", BINARY);
        command.env(SEED.0, SEED.1);
        Self {
            first_modes: format!("{:?}", pair.master.get_termios()),
            child: pair.slave.spawn_command(command).unwrap(),
            reader: pair.master.try_clone_reader().unwrap(),
            writer: pair.master.take_writer().unwrap(),
            master: pair.master,
            parser: vt100::Parser::new(24, 80, 0),
            output: Vec::new(),
        }
    }

    pub fn game(home: &Path, flags: &str) -> Self {
        let mut terminal = Self::run(home, &format!("exec \"$Y\" {flags}"));
        terminal.expect("q quit");
        terminal
    }

    /// Takes in what has been written, waiting up to so many milliseconds for it.
    pub fn read(&mut self, milliseconds: u64) -> usize {
        let descriptor = self.master.as_raw_fd().unwrap();
        let mut watched =
            [filedescriptor::pollfd { fd: descriptor, events: filedescriptor::POLLIN, revents: 0 }];
        let mut bytes = [0; 65536];
        let ready =
            filedescriptor::poll(&mut watched, Some(Duration::from_millis(milliseconds))).unwrap_or(0) > 0;
        let count = if ready { self.reader.read(&mut bytes).unwrap_or(0) } else { 0 };
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "waited for {what} on:\n{}", self.parser.screen().contents());
            self.read(10);
        }
        self
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(text, |terminal| terminal.parser.screen().contents().contains(text))
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.writer.write_all(bytes.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
        self
    }

    pub fn is_restored(&mut self) -> bool {
        let screen = self.parser.screen();
        let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
        !(screen.alternate_screen() || screen.bracketed_paste() || screen.hide_cursor() || mouse)
            && format!("{:?}", self.master.get_termios()) == self.first_modes
    }

    #[track_caller]
    pub fn ends_restored(&mut self) -> u32 {
        self.until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
        self.until("the terminal to come back", Self::is_restored).child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
        }
    }
}

#[test]
fn a_whole_game_is_played_saved_and_reloaded() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "--size 3 --players Ada,Ben");
    terminal.send(":a2\r").expect("press x").send("x").expect("swapped").send("\x1b[A\r").expect("3 a3");
    terminal
        .send("\x1b[B\x1b[C ")
        .expect("4 b2")
        .send("\x1b[<0;13;19M")
        .expect("5 a1")
        .send(":b1\r")
        .expect("Ben wins");
    assert_eq!(terminal.send(":save ~/won.json\r").expect("Saved").send("q").ends_restored(), 0);
    Terminal::game(home.path(), "won.json").expect("Ben wins");
}

#[test]
fn the_terminal_comes_back_after_every_kind_of_ending() {
    let home = TempDir::new().unwrap();
    assert_eq!(Terminal::game(home.path(), "").send("\x03").ends_restored(), 0);
    for (signal, status) in [(Signal::TERM, 143), (Signal::INT, 130), (Signal::HUP, 129)] {
        let mut terminal = Terminal::game(home.path(), "");
        assert!(!terminal.is_restored());
        assert_eq!(terminal.signal(signal).ends_restored(), status);
    }
    assert_eq!(
        Terminal::run(home.path(), "exec \"$Y\" missing.json").expect("missing.json").ends_restored(),
        1
    );
}

/// Runs itself in a pseudo-terminal, where it takes the screen and panics on another thread.
#[test]
fn the_terminal_comes_back_after_a_panic() {
    if std::env::var_os("PANIC_NOW").is_some() {
        let _screen = game_of_y::internals::Terminal::open(Default::default()).unwrap();
        std::thread::spawn(|| panic!("on purpose")).join().unwrap();
    }
    let (home, tests) = (TempDir::new().unwrap(), std::env::current_exe().unwrap());
    let mut terminal =
        Terminal::run(home.path(), &format!("PANIC_NOW=1 exec {tests:?} --nocapture after_a_panic"));
    assert_eq!(terminal.expect("on purpose").ends_restored(), 101);
    assert_has(&String::from_utf8_lossy(&terminal.output), &["\x1b[?1049h", "\x1b[?2004h"]);
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_continuing_repaints() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "--moves c3");
    terminal.send("\x1a").until("the suspension", Terminal::is_restored);
    terminal.until("the repaint", |terminal| {
        terminal.signal(Signal::CONT).parser.screen().contents().contains("1 c3")
    });
    assert_eq!(terminal.send("x").expect("swapped").send("q").ends_restored(), 0);
}

#[test]
fn the_process_ends_when_the_terminal_closes() {
    // The second shell shields the game from SIGHUP, and outlives the terminal to report.
    for line in ["exec \"$Y\"", "trap '' HUP; \"$Y\"; exit 0"] {
        let home = TempDir::new().unwrap();
        let mut terminal = Terminal::run(home.path(), line);
        terminal.expect("q quit");
        let elsewhere = native_pty_system().openpty(PtySize::default()).unwrap();
        (terminal.reader, terminal.writer) = (Box::new(std::io::empty()), Box::new(std::io::sink()));
        terminal.master = elsewhere.master;
        terminal.until("the end", |terminal| terminal.child.try_wait().unwrap().is_some());
    }
}

#[test]
fn every_move_shown_survives_sigkill() {
    let home = TempDir::new().unwrap();
    Terminal::game(home.path(), "").send(":c3\r:d4\r").expect("2 d4").signal(Signal::KILL);
    Terminal::game(home.path(), "").expect("unfinished");
    Terminal::game(home.path(), "--continue")
        .expect("2 d4")
        .send(":e5\r")
        .expect("3 e5")
        .signal(Signal::KILL);
    let games = files_in(&home.path().join("game-of-y/games"));
    assert_eq!(Vec::from_iter(games.iter().map(|path| main_line(&read_file(path).game))), ["c3 d4 e5"]);
}

#[test]
fn on_a_full_disk_the_old_file_stays_whole() {
    let home = TempDir::new().unwrap();
    Terminal::game(home.path(), "--moves c3").send("q").ends_restored();
    let mut terminal = Terminal::run(home.path(), "ulimit -f 0; exec \"$Y\" --continue");
    terminal
        .expect("1 c3")
        .send(":d4\r")
        .expect("Not kept")
        .send("q")
        .expect("Quit anyway?")
        .send("y")
        .expect("c3 d4");
    let games = files_in(&home.path().join("game-of-y/games"));
    assert_eq!((games.len(), &*main_line(&read_file(&games[0]).game)), (1, "c3"));
}

#[test]
fn a_burst_and_a_paste_arrive_whole_and_waiting_writes_nothing() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "");
    terminal.send(&"hl".repeat(1000)).send("\x1b[200~q\r\x1b[201~:a1\r").expect("1 a1");
    while terminal.read(200) > 0 {}
    assert_eq!(terminal.send(UNUSED_KEY).read(300), 0);
}

#[test]
fn the_environment_limits_what_is_written() {
    let home = TempDir::new().unwrap();
    let output = |line| {
        let mut terminal = Terminal::run(home.path(), line);
        terminal.expect("q quit").send("\r?").expect("More keys").send("q").ends_restored();
        String::from_utf8(terminal.output.clone()).unwrap()
    };
    assert!(output("exec \"$Y\" --ascii --players Zoë,本").is_ascii());
    let plain = output("NO_COLOR=1 exec \"$Y\"");
    assert!(plain.contains("\x1b[7m") && !plain.contains("8;5;") && !plain.contains("\x1b[35"));
    let basic = output("TERM=xterm exec \"$Y\"");
    assert!(basic.contains("\x1b[35") && !basic.contains("8;5;"));
}

#[test]
fn the_computer_answers() {
    let home = TempDir::new().unwrap();
    Terminal::game(home.path(), "--size 7 --computer second --level 2").send(":c3\r").expect("2 swap");
}

#[test]
fn the_computer_begins_with_no_input_at_all() {
    let home = TempDir::new().unwrap();
    for variables in ["", "NO_COLOR=1", "TMUX=socket"] {
        let line = format!("{variables} exec \"$Y\" --size 5 --computer first --level 1");
        Terminal::run(home.path(), &line).expect("press x");
    }
    let on_its_turn =
        r#"{"board": {"size": 5}, "moves": "a1 b2", "computer": {"player": "first", "level": 1}}"#;
    let home = TempDir::new().unwrap();
    std::fs::create_dir_all(home.path().join("game-of-y/games")).unwrap();
    std::fs::write(home.path().join("game-of-y/games/1.json"), on_its_turn).unwrap();
    Terminal::run(home.path(), "NO_COLOR=1 exec \"$Y\" --continue").expect("Player 2 to move");
}

#[test]
fn quitting_does_not_wait_for_the_engine() {
    // Shading so large a board goes on for minutes, far longer than the test's patience.
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "--size 15 --no-pie");
    assert_eq!(terminal.send("w").expect("Best:").send("q").ends_restored(), 0);
}

#[test]
fn a_plain_start_remembers_what_was_chosen_in_the_game_and_flags_win() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "--size 5");
    terminal.send("n").expect("New game").send("\x1b[C\r").expect("Official").send(":players Ada,Ben\r");
    assert_eq!(terminal.expect("Ada to move").send("ttt").expect("ascii").send("q").ends_restored(), 0);

    let mut again = Terminal::game(home.path(), "");
    assert!(again.expect("Official").expect("Ada to move").output.is_ascii());
    let mut flagged = Terminal::game(home.path(), "--size 7 --players Cy,Di --theme wood");
    assert!(!flagged.expect("Triangle").expect("Cy to move").output.is_ascii());
    Terminal::game(home.path(), "--moves k1").expect("Triangle");
}

#[test]
fn a_remembered_theme_gives_way_to_no_color() {
    let home = TempDir::new().unwrap();
    std::fs::create_dir(home.path().join("game-of-y")).unwrap();
    std::fs::write(home.path().join("game-of-y/settings.json"), r#"{"theme": "wood"}"#).unwrap();
    let mut terminal = Terminal::run(home.path(), "NO_COLOR=1 exec \"$Y\"");
    assert!(!String::from_utf8_lossy(&terminal.expect("q quit").output).contains("8;5;"));
}

#[test]
fn continuing_notices_what_other_programs_do_to_the_folder() {
    let home = TempDir::new().unwrap();
    let games = home.path().join("game-of-y/games");
    let write = |name: &str, size, moves| {
        let text = json(&game_of_y::save::Record::new(triangle(size, moves)));
        std::fs::write(games.join(name), text).unwrap();
    };
    std::fs::create_dir_all(&games).unwrap();
    write("1.json", 7, "c3");
    write("2.json", 2, "a1 a2 b1");
    Terminal::game(home.path(), "--continue").expect("1 c3");
    write("2.json", 7, "d4");
    Terminal::game(home.path(), "--continue").expect("1 d4");
    write("3.json", 7, "b2");
    Terminal::game(home.path(), "--continue").expect("1 b2");
}

#[test]
fn the_solver_shows_progress_and_stops_on_ctrl_c() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::run(home.path(), "exec \"$Y\" solve --size 15 --no-pie");
    assert_eq!(terminal.expect("moves settled").send("\x03").expect("Stopped after").ends_restored(), 0);
}

#[test]
fn wide_characters_leave_nothing_behind() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "--players 本因坊,Ben --moves c3");
    terminal
        .expect("本因坊")
        .send(":players a b c,x秀策\r")
        .expect("x秀策 to move")
        .expect("a b c     Black");
    terminal.send(":players Ada,Ben\r").expect("Ben to move");
    assert!(!terminal.expect("Ada       Ben").parser.screen().contents().contains(['本', '秀', '策']));
}

#[test]
fn a_suspended_game_can_be_killed() {
    let home = TempDir::new().unwrap();
    let mut terminal = Terminal::game(home.path(), "");
    terminal.send("\x1a").until("the suspension", Terminal::is_restored).signal(Signal::TERM);
    terminal.until("the end", |terminal| terminal.signal(Signal::CONT).child.try_wait().unwrap().is_some());
    assert_eq!(terminal.ends_restored(), 143);
}
