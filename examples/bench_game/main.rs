//! The speed of the game: frames, start-up, memory, idling, stepping, the kept games and loading.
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

/// Twenty people's games, a minute apart. Each screen is opened once before it is timed, to fill the cache.
fn kept_games(folder: &Path) -> Result<()> {
    let games = folder.join("games");
    let mut game: serde_json::Value = serde_json::from_str(include_str!("../games/official.json"))?;
    game["ending"] = serde_json::json!({"by": "resignation", "winner": "first"});
    std::fs::create_dir_all(&games)?;
    for number in 0..20_000 {
        let time = chrono::Utc::now() - chrono::TimeDelta::minutes(number);
        (game["started"], game["ended"]) = (time.to_rfc3339().into(), time.to_rfc3339().into());
        game["players"] =
            [number % 20, (number + 1 + number / 20 % 19) % 20].map(|it| format!("P{it}")).to_vec().into();
        std::fs::write(games.join(format!("{}.json", time.format("%Y%m%d-%H%M%S%.6f"))), game.to_string())?;
    }
    for (what, line) in [("standings", ":standings"), ("list", ":open")] {
        let keys = Vec::from_iter(line.chars().map(KeyCode::Char).chain([KeyCode::Enter, KeyCode::Esc]));
        let empty = Game::new(Position::new(Board::official(9)?, true));
        let times = frames(empty, folder, keys.repeat(11).into_iter())?;
        let openings = Vec::from_iter(times.into_iter().skip(line.len()).step_by(keys.len()));
        println!("The {what} of 20,000 games, first time: {:.0} ms", openings[0].as_secs_f64() * 1000.0);
        report(&format!("The {what} of 20,000 games"), openings[1..].to_vec());
    }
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
    kept_games(home.path())?;
    loading()
}
