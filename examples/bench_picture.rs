//! The speed and size of the board's picture, from a key to the bytes of its frame.
//!
//!     cargo run --release --example bench_picture

use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{Event, KeyCode};
use game_of_y::internals::{
    Archive, CharSize, Display, Folders, Message, Origin, Protocol, Session, Store, Theme,
};
use game_of_y::save;
use ratatui::layout::Rect;

const SIXEL: Protocol = Protocol::Sixel { registers: 256, background: Some([28, 30, 38]) };
const OUTPUTS: [Output; 4] = [
    Output { name: "sixel", protocol: Some(SIXEL), has_true_color: false },
    Output { name: "kitty", protocol: Some(Protocol::Kitty), has_true_color: false },
    Output { name: "text", protocol: None, has_true_color: false },
    Output { name: "text in 24-bit colour", protocol: None, has_true_color: true },
];
const WINDOWS: [Window; 2] = [
    Window { name: "80×24", size: (80, 24), char_size: (10, 20) },
    Window { name: "4K", size: (240, 67), char_size: (16, 32) },
];
/// Each frame is timed this often, and the best time counts, so that other programs matter little.
const ROUNDS: usize = 15;
/// A walk from the last move across the stones in the middle.
const WALK: &str = "jjhhhhhhkkkklllljjjjjjhhhkkk";

struct Output {
    name: &'static str,
    protocol: Option<Protocol>,
    has_true_color: bool,
}

struct Window {
    name: &'static str,
    /// In columns and rows.
    size: (u16, u16),
    /// In pixels.
    char_size: (u32, u32),
}

#[derive(Clone, Copy)]
struct Cost {
    time: Duration,
    bytes: usize,
}

/// Starts a game, and measures its first frame and then each step of the walk.
fn frames(output: &Output, window: &Window) -> Result<Vec<Cost>> {
    let ((columns, rows), (width, height)) = (window.size, window.char_size);
    let record = save::read(include_bytes!("games/official.json"))?;
    let folder = tempfile::TempDir::new()?;
    let mut session = Session::new(
        record,
        Origin::Flags,
        Store::new(Archive::at(folder.path()), Folders::of_this_process()),
        Theme::Tiles,
        (0, 0),
        1,
    );
    _ = session.start();
    if output.has_true_color {
        _ = session.handle(Message::TrueColor);
    }
    let graphics = output.protocol.zip(CharSize::new(width, height));
    _ = session.handle(Message::Pixels(graphics.map(|(_, char_size)| char_size)));
    let (mut display, mut sent) = (Display::default(), Vec::new());
    display.set_graphics(&mut sent, graphics)?;

    // The resize makes the first frame lay the board out as well.
    let steps = WALK.chars().map(|key| Event::Key(KeyCode::Char(key).into()));
    let mut costs = Vec::new();
    for event in [Event::Resize(columns, rows)].into_iter().chain(steps) {
        sent.clear();
        let start = Instant::now();
        _ = session.handle(Message::Input(event));
        display.draw(&mut sent, Rect::new(0, 0, columns, rows), |buffer| session.draw(buffer))?;
        costs.push(Cost { time: start.elapsed(), bytes: sent.len() });
    }
    Ok(costs)
}

/// The longest time and the most bytes among some frames.
fn worst(costs: &[Cost]) -> String {
    let time = costs.iter().map(|cost| cost.time).max().unwrap_or_default();
    let bytes = costs.iter().map(|cost| cost.bytes).max().unwrap_or_default();
    format!("{:.1} ms, {:.1} kB", time.as_secs_f64() * 1000.0, bytes as f64 / 1000.0)
}

fn main() -> Result<()> {
    println!("| Window | Output | A whole picture | The worst cursor step |\n|---|---|---|---|");
    for window in &WINDOWS {
        for output in &OUTPUTS {
            let mut best = frames(output, window)?;
            for _ in 1..ROUNDS {
                for (best, cost) in best.iter_mut().zip(frames(output, window)?) {
                    best.time = best.time.min(cost.time);
                }
            }
            println!("| {} | {} | {} | {} |", window.name, output.name, worst(&best[..1]), worst(&best[1..]));
        }
    }
    Ok(())
}
