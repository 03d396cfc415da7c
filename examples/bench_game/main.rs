//! The speed of the game: frames, start-up, memory, idling, stepping, the list and loading.
//!
//!     cargo build --release && cargo run --release --example bench_game

mod process;

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{Event, KeyCode};
use game_of_y::internals::{Archive, Folders, Message, Origin, Session, Store, Theme, long_study};
use game_of_y::save::{self, Record};
use game_of_y::y_core::{Board, Game, Position};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

const WINDOW: (u16, u16) = (200, 60);

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |share: usize| times[(times.len() - 1) * share / 100].as_secs_f64() * 1000.0;
    println!("{what}: median {:.2} ms, 95th percentile {:.2} ms", at(50), at(95));
}

/// Times each key, from its arrival to the bytes of its frame.
fn frames(game: Game, folder: &Path, keys: impl Iterator<Item = KeyCode>) -> Result<Vec<Duration>> {
    let mut session = Session::new(
        Record::new(game),
        Origin::Flags,
        Store::new(Archive::at(folder), Folders::of_this_process()),
        Theme::Tiles,
        WINDOW,
        1,
    );
    _ = session.start();
    let viewport = Viewport::Fixed(Rect::new(0, 0, WINDOW.0, WINDOW.1));
    let mut terminal =
        Terminal::with_options(CrosstermBackend::new(std::io::sink()), TerminalOptions { viewport })?;
    let press = |key: KeyCode| {
        let start = Instant::now();
        _ = session.handle(Message::Input(Event::Key(key.into())));
        terminal.draw(|frame| _ = session.draw(frame.buffer_mut()))?;
        Ok(start.elapsed())
    };
    keys.map(press).collect()
}

fn game_list(folder: &Path) -> Result<()> {
    let (games, text) = (folder.join("games"), include_str!("../games/official.json"));
    std::fs::create_dir_all(&games)?;
    (0..5000).try_for_each(|number| std::fs::write(games.join(format!("{number}.json")), text))?;
    // On this board no cell begins with the key that opens the list.
    let game = Game::new(Position::new(Board::official(9)?, true));
    let times = frames(game, folder, [KeyCode::Char('o'), KeyCode::Esc].into_iter().cycle().take(40))?;
    report("The list of 5,000 games", times.into_iter().step_by(2).collect());
    Ok(())
}

fn loading() -> Result<()> {
    for variations in [1000, 10_000] {
        let text = save::to_json(&Record::new(long_study(700, variations)))?;
        let load = |_| {
            let start = Instant::now();
            save::read(text.as_bytes()).map(|_| start.elapsed())
        };
        report(
            &format!("Loading 700 moves with {variations} variations"),
            (0..9).map(load).collect::<Result<_, _>>()?,
        );
    }
    Ok(())
}

fn main() -> Result<()> {
    let home = tempfile::TempDir::new()?;
    process::measure(home.path())?;
    let empty = Game::new(Position::new(Board::official(9)?, true));
    let moves = [KeyCode::Enter, KeyCode::Char('u')].into_iter().cycle().take(200);
    report("A move, written to disk, to its frame", frames(empty, home.path(), moves)?);
    let steps = [',', '.'].into_iter().flat_map(|key| [KeyCode::Char(key); 700]);
    report("A step in 700 moves with 1,000 variations", frames(long_study(700, 1000), home.path(), steps)?);
    game_list(home.path())?;
    loading()
}
